//===- ProgramTest.cpp - Builds, binaries and the cache -------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Fixture.h"
#include "HostSupport/Files.h"
#include "HostSupport/Text.h"
#include <sys/resource.h>

using namespace gen7;
using namespace gen7::test;
namespace fs = std::filesystem;

namespace {

constexpr char StoreValue[] = "kernel void k(global uint *p) { *p = VALUE; }";
constexpr char StoreIncluded[] =
    "#include \"value.h\"\nkernel void k(global uint *p) { *p = VALUE; }";

struct Programs : Driver {
  ~Programs() override {
    for (const char *Name : {"GEN7_BUILD_OPTIONS", "GEN7_CACHE_MEGABYTES"})
      unsetenv(Name);
  }

  /// What the kernel `k` stores.
  cl_uint run(cl_program Program) const {
    Owned Kernel = make(clCreateKernel, Program, "k");
    Owned Out = upload({0});
    setArguments(Kernel, Out);
    EXPECT_OK(launch(Kernel, 1));
    return download(Out)[0];
  }

  cl_uint evaluate(const char *Source, const std::string &Options) const {
    Owned Program = fromSource(Source);
    EXPECT_OK(build(Program, Options)) << logOf(Program);
    return run(Program);
  }

  /// Whether a build ran the compiler.
  bool compiles(const char *Source, const std::string &Options) const {
    auto CountChildFaults = [] {
      rusage Children = {};
      getrusage(RUSAGE_CHILDREN, &Children);
      return Children.ru_minflt;
    };
    long Before = CountChildFaults();
    EXPECT_OK(build(fromSource(Source), Options));
    return CountChildFaults() != Before;
  }

  std::string logOf(cl_program Program) const {
    return queryText(clGetProgramBuildInfo, Program, Device,
                     CL_PROGRAM_BUILD_LOG);
  }

  static std::string binaryOf(cl_program Program) {
    std::string Bytes(
        query<size_t>(clGetProgramInfo, Program, CL_PROGRAM_BINARY_SIZES), 0);
    char *Target = Bytes.data();
    EXPECT_OK(clGetProgramInfo(Program, CL_PROGRAM_BINARIES, sizeof(Target),
                               static_cast<void *>(&Target), nullptr));
    return Bytes;
  }

  Owned<cl_program> compile(const char *Source,
                            cl_program Header = nullptr) const {
    Owned Program = fromSource(Source);
    const char *Name = "lib/api.h";
    EXPECT_OK(clCompileProgram(Program, 0, nullptr, "", Header ? 1 : 0,
                               Header ? &Header : nullptr,
                               Header ? &Name : nullptr, nullptr, nullptr))
        << logOf(Program);
    return Program;
  }

  Owned<cl_program> link(const std::vector<cl_program> &Inputs,
                         const char *Options, cl_int Wanted = CL_SUCCESS) {
    cl_int Code = CL_SUCCESS;
    Owned Linked(clLinkProgram(Context, 0, nullptr, Options, Inputs.size(),
                               Inputs.data(), nullptr, nullptr, &Code));
    EXPECT_EQ(Code, Wanted);
    return Linked;
  }

  /// Returns the option that finds the header.
  std::string writeHeader(const char *Name, int Value) const {
    fs::path Home = Folder.path() / Name;
    fs::create_directories(Home);
    writeFile(Home / "value.h", concat("#define VALUE ", Value));
    return concat(" -I\"", Home.string(), "\"");
  }

  static std::vector<fs::path> listCache() {
    return {fs::directory_iterator(getCacheFolder() / "gen7"), {}};
  }

  TemporaryFolder Folder;
};

TEST_F(Programs, ErrorsReachTheLog) {
  Owned Program = fromSource("kernel void k() {\n  oops;\n}");
  EXPECT_EQ(build(Program), CL_BUILD_PROGRAM_FAILURE);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, ":2:3: error:", logOf(Program));
  EXPECT_EQ(codeOf(clCreateKernel, Program, "k"),
            CL_INVALID_PROGRAM_EXECUTABLE);
  for (const char *Options : {"-o /dev/null", "-cl-nonsense", "-D", "-I\"a"})
    EXPECT_EQ(build(Program, Options), CL_INVALID_BUILD_OPTIONS) << Options;
}

TEST_F(Programs, OptionsAreNotGivenToAShell) {
  EXPECT_EQ(evaluate(StoreValue, "-D \"VALUE=1 | 2; *p += 4\" -DX=$(false)"),
            7u);
  EXPECT_EQ(evaluate(StoreValue, R"-(-DVALUE=sizeof(\"a\ b\"))-"), 4u);
  EXPECT_EQ(evaluate(StoreValue, R"(-I "" -DVALUE=8 "")"), 8u);
}

TEST_F(Programs, SourceAsEditorsSaveIt) {
  EXPECT_EQ(evaluate("\xEF\xBB\xBF#define VALUE \\\r\n 3\r\n"
                     "kernel void k(global uint *p) { *p = VALUE; } // é",
                     ""),
            3u);
}

TEST_F(Programs, OptionsFromTheEnvironment) {
  for (cl_uint Value : {5, 6}) {
    setenv("GEN7_BUILD_OPTIONS", concat("-DVALUE=", Value).c_str(), 1);
    EXPECT_EQ(evaluate(StoreValue, ""), Value);
  }
}

TEST_F(Programs, Binaries) {
  Owned Original = fromSource(StoreValue);
  EXPECT_OK(build(Original, "-DVALUE=8"));
  std::string Binary = binaryOf(Original);
  Owned Copy = fromBinary(Binary);
  EXPECT_OK(build(Copy));
  EXPECT_EQ(run(Copy), 8u);
  size_t Size = Binary.size() - 1;
  const auto *Bytes = reinterpret_cast<const cl_uchar *>(Binary.data());
  EXPECT_EQ(codeOf(clCreateProgramWithBinary, Context, 1, &Device, &Size,
                   &Bytes, nullptr),
            CL_INVALID_BINARY);
}

TEST_F(Programs, CompileAndLink) {
  Owned Main = compile("#include <lib/api.h>\n"
                       "kernel void k(global uint *p) { *p = triple(3); }",
                       fromSource("uint triple(uint);"));
  Owned Helper = compile("uint triple(uint x) { return 3 * x; }");
  Owned Library = fromBinary(binaryOf(link({Helper}, "-create-library")));
  EXPECT_EQ(run(link({Main, Library}, "")), 9u);
  EXPECT_PRED_FORMAT2(testing::IsSubstring,
                      "calls 'triple', which is not defined",
                      logOf(link({Main}, "", CL_LINK_PROGRAM_FAILURE)));
}

TEST_F(Programs, EmbeddedHeaderComesBeforeFiles) {
  fs::path Before = fs::current_path();
  fs::current_path(Folder.path());
  fs::create_directory("lib");
  writeFile("lib/api.h", "#define A 10");
  writeFile("file.h", "#define B 2");
  Owned Main = compile("#include \"lib/api.h\"\n#include \"file.h\"\n"
                       "kernel void k(global uint *p) { *p = A + B; }",
                       fromSource("#define A 50"));
  fs::current_path(Before);
  EXPECT_EQ(run(link({Main}, "")), 52u);
}

TEST_F(Programs, LinkedProgramIsTheApplications) {
  Owned Main = compile("kernel void k() {}");
  EXPECT_EQ(build(link({Main}, "")), CL_INVALID_OPERATION);
  cl_int Released = CL_INVALID_VALUE;
  cl_program Input = Main;
  auto Release = [](cl_program Linked, void *Code) {
    *static_cast<cl_int *>(Code) = clReleaseProgram(Linked);
  };
  clLinkProgram(Context, 0, nullptr, "", 1, &Input, Release, &Released,
                nullptr);
  EXPECT_OK(Released);
}

TEST_F(Programs, DamagedBitcodeIsNoBinary) {
  const std::string Good = binaryOf(compile("kernel void k() {}"));
  for (size_t At = 1; At < Good.size(); ++At) {
    std::string Altered = Good;
    Altered[At] ^= 1;
    for (const std::string &Binary : {Altered, Good.substr(0, At)}) {
      size_t Size = Binary.size();
      const auto *Bytes = reinterpret_cast<const cl_uchar *>(Binary.data());
      ASSERT_EQ(codeOf(clCreateProgramWithBinary, Context, 1, &Device, &Size,
                       &Bytes, nullptr),
                CL_INVALID_BINARY);
    }
  }
}

TEST_F(Programs, CacheIsKeyedBySourceAndOptions) {
  EXPECT_TRUE(compiles(StoreValue, "-DVALUE=20"));
  EXPECT_FALSE(compiles(StoreValue, "-DVALUE=20"));
  EXPECT_EQ(evaluate(StoreValue, "-DVALUE=20"), 20u);
  EXPECT_EQ(evaluate(StoreValue, "-DVALUE=21"), 21u);
  EXPECT_EQ(evaluate("kernel void k(global uint *p) { *p = VALUE + 2; }",
                     "-DVALUE=20"),
            22u);
}

TEST_F(Programs, CacheKeepsWarnings) {
  const char *Source = "#warning careful\nkernel void k() {}";
  for (int Time = 0; Time < 2; ++Time) {
    Owned Program = fromSource(Source);
    EXPECT_OK(build(Program));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "warning: careful",
                        logOf(Program));
    EXPECT_FALSE(compiles(Source, ""));
  }
}

TEST_F(Programs, EditedOrHiddenHeaderRebuilds) {
  const char *Awkward = "é $x #1";
  std::string Options =
      concat(" -I", Folder.path() / "first") + writeHeader(Awkward, 1);
  EXPECT_EQ(evaluate(StoreIncluded, Options), 1u);
  EXPECT_FALSE(compiles(StoreIncluded, Options));
  writeHeader(Awkward, 2);
  EXPECT_EQ(evaluate(StoreIncluded, Options), 2u);
  writeHeader("first", 3);
  EXPECT_EQ(evaluate(StoreIncluded, Options), 3u);
}

TEST_F(Programs, HeaderThatAppearsRebuilds) {
  const char *Source = R"(
    #if __has_include("../late/value.h")
    #define VALUE 2
    #else
    #define VALUE 1
    #endif
    kernel void k(global uint *p) { *p = VALUE; })";
  std::string Options = writeHeader("early", 0);
  EXPECT_EQ(evaluate(Source, Options), 1u);
  EXPECT_FALSE(compiles(Source, Options));
  writeHeader("late", 0);
  EXPECT_EQ(evaluate(Source, Options), 2u);
}

TEST_F(Programs, TheTimeIsNotCached) {
  for (int Time = 0; Time < 2; ++Time)
    EXPECT_TRUE(compiles(StoreValue, "-DVALUE=__TIME__[7]"));
}

TEST_F(Programs, DamagedEntryIsRebuilt) {
  EXPECT_TRUE(compiles(StoreValue, "-DVALUE=30"));
  for (bool Truncate : {false, true}) {
    for (const fs::path &Entry : listCache()) {
      std::string Bytes = readFile(Entry);
      Bytes[Bytes.size() / 2] ^= 1;
      writeFile(Entry, Truncate ? Bytes.substr(0, 5) : Bytes);
    }
    EXPECT_TRUE(compiles(StoreValue, "-DVALUE=30"));
    EXPECT_FALSE(compiles(StoreValue, "-DVALUE=30"));
  }
}

TEST_F(Programs, CacheKeepsToItsLimit) {
  const char *Large = "constant uint t[100000] = {VALUE};"
                      "kernel void k(global uint *p) { *p = t[*p]; }";
  setenv("GEN7_CACHE_MEGABYTES", "1", 1);
  for (const char *Options : {"-DVALUE=1", "-DVALUE=2", "-DVALUE=3"})
    EXPECT_TRUE(compiles(Large, Options));
  uintmax_t Total = 0;
  for (const fs::path &Entry : listCache())
    Total += fs::file_size(Entry);
  EXPECT_LE(Total, 1u << 20);
  EXPECT_FALSE(compiles(Large, "-DVALUE=3"));
  EXPECT_TRUE(compiles(Large, "-DVALUE=1"));
  setenv("GEN7_CACHE_MEGABYTES", "0", 1);
  EXPECT_TRUE(compiles(Large, "-DVALUE=1"));
}

TEST_F(Programs, EightThreadsBuildAtOnce) {
  runOnEightThreads([&](unsigned Thread) {
    EXPECT_EQ(evaluate(StoreValue, concat("-DVALUE=", 40 + Thread % 2)),
              40 + Thread % 2);
  });
}

// One build in fifty runs the compiler, and the rest come from the cache.
TEST_F(Programs, AThousandBuildsLeakNothing) {
  evaluate(StoreValue, "-DVALUE=50");
  Resources Before = Resources::now();
  for (cl_uint I = 0; I < 1000; ++I)
    ASSERT_EQ(evaluate(StoreValue, concat("-DVALUE=", 100 + I / 50)),
              100 + I / 50);
  Before.expectUnchanged();
}

} // namespace
