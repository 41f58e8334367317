//===- Compiler.cpp - Run gen-cc ------------------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Compiler.h"
#include "HostSupport/Files.h"
#include "HostSupport/Process.h"
#include "Platform.h"
#include <algorithm>
#include <dlfcn.h>
#include <set>

using namespace gen7;
namespace fs = std::filesystem;

/// gen-cc's exit status for an option that it does not know.
static constexpr int BadOptionStatus = 2;

template <typename... Ts>
[[noreturn]] static void refuseOption(const Ts &...Problem) {
  throw BuildError{concat("error: ", Problem..., "\n"), /*IsBadOption=*/true};
}

/// Splits at white space outside double quotes. A backslash makes the next
/// character ordinary, if it is one of \p Escapable.
static std::vector<std::string>
splitWords(std::string_view Text, std::string_view Escapable, bool HasQuotes) {
  std::vector<std::string> Words(1);
  bool Quoted = false;
  for (size_t I = 0; I < Text.size(); ++I) {
    char C = Text[I];
    if (C == '\\' && I + 1 < Text.size() &&
        Escapable.find(Text[I + 1]) != Text.npos)
      Words.back() += Text[++I];
    else if (C == '"' && HasQuotes)
      Quoted = !Quoted;
    else if (Quoted || std::string_view(" \t\r\n").find(C) == Text.npos)
      Words.back() += C;
    else if (!Words.back().empty())
      Words.emplace_back();
  }
  if (Quoted)
    refuseOption("the options have an unmatched quote");
  if (Words.back().empty())
    Words.pop_back();
  return Words;
}

/// gen-cc judges the details. This keeps out its options that name other inputs
/// and outputs.
static bool isAllowed(std::string_view Word, BuildOptions::Step Use) {
  if (Use == BuildOptions::Linking)
    return Word == "-create-library" || Word == "-enable-link-options" ||
           startsWith(Word, "-cl-") || startsWith(Word, "-gen7-");
  for (const char *Prefix : {"-D", "-U", "-I", "-O", "-W", "-cl-", "-gen7-"})
    if (startsWith(Word, Prefix))
      return true;
  return Word == "-w" || Word == "-g";
}

static std::vector<std::string> parseOptions(std::string_view Text) {
  std::vector<std::string> Options;
  bool WantsValue = false;
  for (const std::string &Word :
       splitWords(Text, "\" \\", /*HasQuotes=*/true)) {
    (WantsValue ? Options.back() : Options.emplace_back()) += Word;
    WantsValue = !WantsValue && (Word == "-D" || Word == "-U" || Word == "-I");
  }
  if (WantsValue)
    refuseOption(Options.back(), " needs a value");
  return Options;
}

BuildOptions::BuildOptions(const std::string &Text, Step Use)
    : Words(parseOptions(Text)) {
  for (const std::string &Word : Words)
    if (!isAllowed(Word, Use))
      refuseOption("unknown option '", Word, "'");
  if (has("-enable-link-options") && !has("-create-library"))
    refuseOption("-enable-link-options needs -create-library");

  const char *Extra = getenv("GEN7_BUILD_OPTIONS");
  for (const std::string &Word : parseOptions(Extra ? Extra : "")) {
    if (!isAllowed(Word, Compiling))
      refuseOption("unknown option '", Word, "' in GEN7_BUILD_OPTIONS");
    if (isAllowed(Word, Use))
      Words.push_back(Word);
  }
}

bool BuildOptions::has(std::string_view Word) const {
  return std::count(Words.begin(), Words.end(), Word);
}

/// The folder of this library. It is found as the library loads, because the
/// application may change directory later.
static const fs::path &getLibraryFolder() {
  static const fs::path &Folder = *new fs::path([] {
    Dl_info Self = {};
    dladdr(reinterpret_cast<void *>(getLibraryFolder), &Self);
    std::error_code Ignored;
    return fs::canonical(Self.dli_fname, Ignored).parent_path();
  }());
  return Folder;
}

[[gnu::constructor]] static void findLibraryFolder() { getLibraryFolder(); }

static fs::path getCompilerPath() {
  return getLibraryFolder().parent_path() / "bin" / "gen-cc";
}

/// Changes when the compiler is upgraded, and also when it is rebuilt. To ask
/// it would take longer than all the rest of a cached build.
static std::string identifyCompiler() {
  std::string Identity = GEN7_VERSION;
  // If one is missing, running the compiler says so.
  std::error_code Missing;
  for (const fs::path &File :
       {getCompilerPath(), getLibraryFolder() / "libLLVMGen7.so",
        fs::path(GEN7_LLVM_LIBRARY)})
    Identity +=
        concat(" ", fs::file_size(File, Missing), " ",
               fs::last_write_time(File, Missing).time_since_epoch().count());
  return Identity;
}

namespace {

/// One run of the compiler, with a folder for its files.
class Invocation {
public:
  explicit Invocation(const BuildOptions &Options) : Options(Options) {}

  void add(std::initializer_list<std::string> Words) {
    Command.insert(Command.end(), Words);
  }
  fs::path pathOf(const fs::path &Name) const { return Folder.path() / Name; }

  fs::path addFile(const fs::path &Name, std::string_view Contents) const {
    fs::create_directories(pathOf(Name).parent_path());
    writeFile(pathOf(Name), Contents);
    return pathOf(Name);
  }

  /// Source comes on standard input, so that its #include "..." starts from the
  /// application's directory.
  Compiled runOnSource(std::string_view Source) {
    add({"-"});
    return run(addFile("source", Source));
  }

  Compiled run(const fs::path &Input = "/dev/null") {
    Command.insert(Command.end(), Options.Words.begin(), Options.Words.end());
    add({"-o", pathOf("output")});
    ProcessResult Result = runProcess(Command, Input);
    if (Result.ExitStatus != 0 || !fs::exists(pathOf("output")))
      throw BuildError{Result.Output, Result.ExitStatus == BadOptionStatus};
    return {readFile(pathOf("output")), Result.Output};
  }

private:
  const BuildOptions &Options;
  TemporaryFolder Folder;
  std::vector<std::string> Command = {
      getCompilerPath(), concat("-mcpu=", getDevice().Limits.Chip)};
};

} // namespace

/// The prerequisites of a rule in Make's syntax.
static std::vector<std::string> parseDependencies(std::string_view Rule) {
  std::vector<std::string> Files;
  bool PastTarget = false;
  for (std::string &Word : splitWords(Rule, " #", /*HasQuotes=*/false)) {
    for (size_t At = 0; (At = Word.find("$$", At)) != Word.npos; ++At)
      Word.erase(At, 1);
    if (PastTarget && Word != "\\")
      Files.push_back(Word);
    PastTarget |= Word.back() == ':';
  }
  return Files;
}

/// Adds the places where a new file could hide one of \p Files.
static std::vector<std::string> addRivals(const std::vector<std::string> &Files,
                                          const BuildOptions &Options) {
  std::set<fs::path> Folders = {"."};
  for (const std::string &Word : Options.Words)
    if (startsWith(Word, "-I"))
      Folders.insert(Word.substr(2));
  std::set<fs::path> Searched = Folders;
  for (const std::string &File : Files)
    Searched.insert(fs::path(File).parent_path());

  std::set<std::string> All(Files.begin(), Files.end());
  for (const std::string &File : Files) {
    for (const fs::path &Home : Folders) {
      fs::path Name = fs::path(File).lexically_normal().lexically_relative(
          Home.lexically_normal());
      if (Name.empty() || *Name.begin() == "..")
        continue;
      for (const fs::path &Folder : Searched)
        All.insert(Folder / Name);
    }
  }
  return {All.begin(), All.end()};
}

Compiled gen7::buildSource(const std::string &Source,
                           const BuildOptions &Options) {
  std::vector<std::string> Key = {identifyCompiler(), getDevice().Limits.Chip,
                                  Source};
  Key.insert(Key.end(), Options.Words.begin(), Options.Words.end());
  CacheEntry Entry(Key);
  if (std::optional<Compiled> Cached = Entry.load())
    return *Cached;

  Invocation Compiler(Options);
  fs::path Rule = Compiler.pathOf("dependencies");
  Compiler.add({"-MD", "-MF", Rule});
  Compiled Result = Compiler.runOnSource(Source);
  Entry.store(Result, addRivals(parseDependencies(readFile(Rule)), Options));
  return Result;
}

Compiled
gen7::compileSource(const std::string &Source, const BuildOptions &Options,
                    const std::map<std::string, std::string> &Headers) {
  Invocation Compiler(Options);
  for (const auto &[Name, Contents] : Headers) {
    fs::path Relative = fs::path(Name).lexically_normal();
    if (Relative.empty() || Relative.is_absolute() || *Relative.begin() == "..")
      throw BuildError{
          concat("error: the header name '", Name,
                 "' is not a relative path that stays in its folder\n")};
    Compiler.addFile("include" / Relative, Contents);
  }
  Compiler.add(
      {"-c", "-emit-llvm", "-I" + Compiler.pathOf("include").string()});
  if (Headers.empty())
    return Compiler.runOnSource(Source);
  // #include "..." starts beside the source, and these headers must come first.
  Compiler.add({"-I.", Compiler.addFile("include/<source>.cl", Source)});
  return Compiler.run();
}

Compiled gen7::linkBitcode(const std::vector<std::string> &Modules,
                           const BuildOptions &Options) {
  Invocation Compiler(Options);
  for (size_t I = 0; I < Modules.size(); ++I)
    Compiler.add({Compiler.addFile(concat("input", I, ".bc"), Modules[I])});
  return Compiler.run();
}
