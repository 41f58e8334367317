//===- ThreadTest.cpp - A host that compiles on several threads -----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Host.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SourceMgr.h"
#include <future>
#include <gtest/gtest.h>
#include <thread>

using namespace llvm;

static void appendDiagnostic(const DiagnosticInfo *Info, void *Log) {
  if (Info->getSeverity() == DS_Remark)
    return;
  raw_string_ostream OS(*static_cast<std::string *>(Log));
  DiagnosticPrinterRawOStream Printer(OS);
  Info->print(Printer);
}

/// The diagnostics, or else the assembly, of \p Source. Its kernel, @k, is
/// given the attribute \p Setting, as NAME=VALUE, if there is one.
static std::string compileModule(StringRef Chip, StringRef Source,
                                 StringRef Setting = "") {
  LLVMContext Context;
  std::string Log;
  Context.setDiagnosticHandlerCallBack(appendDiagnostic, &Log);
  SMDiagnostic Problem;
  std::unique_ptr<Module> M = parseAssemblyString(Source, Problem, Context);
  if (!M)
    return Problem.getMessage().str();
  if (auto [Name, Value] = Setting.split('='); !Name.empty())
    M->getFunction("k")->addFnAttr(Name, Value);

  std::unique_ptr<TargetMachine> Machine = createMachine(Chip);
  M->setDataLayout(Machine->createDataLayout());
  SmallString<0> Text;
  raw_svector_ostream OS(Text);
  legacy::PassManager Passes;
  Machine->addPassesToEmitFile(Passes, OS, nullptr,
                               CodeGenFileType::AssemblyFile);
  Passes.run(*M);
  return Log.empty() ? std::string(Text) : Log;
}

static std::string compile(StringRef Chip, const std::string &Callee) {
  return compileModule(Chip, "declare spir_func float @" + Callee + R"((float)
      define spir_kernel void @k(ptr addrspace(1) %out, float %x) {
        %y = call spir_func float @)" +
                                 Callee + R"((float %x)
        store float %y, ptr addrspace(1) %out
        ret void
      })");
}

TEST(Threads, CompileAtOnce) {
  initializeTarget();

  struct Job {
    const char *Chip, *Callee;
    std::future<std::string> Result;
  };
  std::vector<Job> Jobs;
  for (const char *Chip : {"ivb", "byt", "hsw"})
    for (const char *Callee : {"_Z3sinf", "_Z3logf", "missing"})
      Jobs.push_back({Chip, Callee,
                      std::async(std::launch::async, compile, Chip, Callee)});

  for (Job &Each : Jobs) {
    std::string Result = Each.Result.get();
    bool IsValid = Each.Callee != StringRef("missing");
    EXPECT_TRUE(StringRef(Result).contains(IsValid ? "EOT" : "'missing'"))
        << Result;
    EXPECT_EQ(Result, compile(Each.Chip, Each.Callee));
  }
}

/// A kernel that holds too many values for 32 registers.
static std::string getCrowdedKernel() {
  std::string Loads, Stores;
  for (unsigned N = 0; N < 40; ++N) {
    Loads += formatv("%v{0} = load volatile i32, ptr addrspace(1) %p\n"
                     "%w{0} = xor i32 %v{0}, %id\n",
                     N);
    Stores += formatv("store volatile i32 %w{0}, ptr addrspace(1) %p\n", N);
  }
  return R"(
      declare spir_func i32 @_Z12get_local_idj(i32)
      define spir_kernel void @k(ptr addrspace(1) %data) {
        %id = call spir_func i32 @_Z12get_local_idj(i32 0)
        %p = getelementptr i32, ptr addrspace(1) %data, i32 %id
      )" +
         Loads + Stores + "ret void }";
}

static void expectSettingsStayApart(StringRef First, StringRef Second) {
  initializeTarget();
  const std::string Source = getCrowdedKernel();
  std::string FirstAlone = compileModule("ivb", Source, First);
  std::string SecondAlone = compileModule("ivb", Source, Second);
  ASSERT_TRUE(StringRef(FirstAlone).contains("EOT")) << FirstAlone;
  ASSERT_TRUE(StringRef(SecondAlone).contains("EOT")) << SecondAlone;
  ASSERT_NE(FirstAlone, SecondAlone);

  // Several rounds, so that the threads overlap however they start.
  auto Repeat = [&](StringRef Setting, const std::string &Expected) {
    for (unsigned Round = 0; Round < 8; ++Round)
      ASSERT_EQ(compileModule("ivb", Source, Setting), Expected)
          << Setting.str();
  };
  std::thread Other(Repeat, First, FirstAlone);
  Repeat(Second, SecondAlone);
  Other.join();
}

TEST(Threads, DifferInWidth) {
  expectSettingsStayApart("gen7-simd=8", "gen7-simd=16");
}

TEST(Threads, DifferInRegisters) {
  expectSettingsStayApart("gen7-max-grf=32", "gen7-max-grf=128");
}

TEST(Threads, DifferInSchedulers) {
  expectSettingsStayApart("gen7-schedule=none", "gen7-schedule=both");
}
