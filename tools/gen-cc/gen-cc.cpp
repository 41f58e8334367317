//===- gen-cc.cpp - The Gen7 compiler -------------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Compiles OpenCL C, IR, SPIR-V or assembly to an object. Everything is made
/// in memory, and files are written only once all of it has succeeded.
//===----------------------------------------------------------------------===//

#include "Accuracy.h"
#include "Backend.h"
#include "Files.h"
#include "Frontend.h"
#include "Locations.h"
#include "SPIRV.h"
#include "gen7/Passes.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/ProgramStack.h"
#include "llvm/Support/SourceMgr.h"
#include <csignal>
#include <sys/mman.h>
#include <unistd.h>

using namespace llvm;
using namespace gencc;

static constexpr int ExitFailure = 1, ExitBadOption = 2;

namespace {
enum class Language { OpenCL, IR, SPIRV, Assembly };

/// Prints LLVM's diagnostics in the form that Clang gives its own.
struct Reporter : DiagnosticHandler {
  Reporter(const Options &Opts, raw_ostream &Log) : Opts(Opts), Log(Log) {}

  bool handleDiagnostics(const DiagnosticInfo &Info) override;
  bool isPassedOptRemarkEnabled(StringRef Pass) const override {
    return Opts.PassedRemarks && Opts.PassedRemarks->match(Pass);
  }
  bool isMissedOptRemarkEnabled(StringRef Pass) const override {
    return Opts.MissedRemarks && Opts.MissedRemarks->match(Pass);
  }
  bool isAnalysisRemarkEnabled(StringRef Pass) const override {
    return Opts.AnalysisRemarks && Opts.AnalysisRemarks->match(Pass);
  }
  bool isAnyRemarkEnabled() const override {
    return Opts.PassedRemarks || Opts.MissedRemarks || Opts.AnalysisRemarks;
  }

  const Options &Opts;
  raw_ostream &Log;
};

/// Makes the output from the inputs.
class Compilation {
public:
  Compilation(const Options &Opts, TargetMachine &TM);
  std::optional<Bytes> run(ArrayRef<MemoryBufferRef> Inputs);

  std::string LogText, Lookups;
  std::vector<std::string> Dependencies;

private:
  std::unique_ptr<Module> load(MemoryBufferRef Input);
  std::unique_ptr<Module> loadSource(MemoryBufferRef Input);
  std::unique_ptr<Module> loadSPIRV(MemoryBufferRef Input);
  std::unique_ptr<Module> loadIR(MemoryBufferRef Input);
  bool link(Module &Program, std::unique_ptr<Module> Unit, StringRef Name);
  Bytes emit(Module &M);

  const Options &Opts;
  TargetMachine &TM;
  /// Whether a source has locations only for the sake of errors.
  bool HasThinLocations = false;
  raw_string_ostream Log{LogText};
  LLVMContext Context;
};
} // namespace

bool Reporter::handleDiagnostics(const DiagnosticInfo &Info) {
  // LLVMContext filters no remarks of machine passes.
  const auto *Remark = dyn_cast<DiagnosticInfoOptimizationBase>(&Info);
  if (Remark && !Remark->isEnabled())
    return true;
  if (Info.getSeverity() == DS_Warning && !Opts.Warnings)
    return true;
  std::string Text;
  raw_string_ostream TextStream(Text);
  DiagnosticPrinterRawOStream Printer(TextStream);
  // Its own print would add Clang's cookie for the place, as if it were a line.
  if (const auto *Asm = dyn_cast<DiagnosticInfoInlineAsm>(&Info))
    Printer << Asm->getMsgStr();
  else
    Info.print(Printer);

  // The severity goes after the location, which print puts first.
  std::string Where = "gen-cc";
  StringRef Message = StringRef(Text).rtrim('\n');
  Message.consume_front("<unknown>:0: ");
  if (Remark || isa<DiagnosticInfoGenericWithLoc, DiagnosticInfoUnsupported,
                    DiagnosticInfoResourceLimit>(Info)) {
    const auto &Located =
        static_cast<const DiagnosticInfoWithLocationBase &>(Info);
    Message.consume_front(Located.getLocationStr() + ": ");
    if (Located.isLocationAvailable())
      Where = Located.getLocationStr();
  }
  Log << Where << ": "
      << LLVMContext::getDiagnosticMessagePrefix(Info.getSeverity()) << ": "
      << Message;
  if (Remark)
    Log << " [" << Remark->getPassName() << ']';
  Log << '\n';
  return true;
}

static Language getLanguage(MemoryBufferRef Input) {
  std::string Extension =
      sys::path::extension(Input.getBufferIdentifier()).lower();
  ArrayRef<uint8_t> Contents = arrayRefFromStringRef(Input.getBuffer());
  if (Extension == ".ll" || Extension == ".bc" ||
      (Contents.size() >= 4 && isBitcode(Contents.begin(), Contents.end())))
    return Language::IR;
  if (Extension == ".spv" || isSPIRV(Input.getBuffer()))
    return Language::SPIRV;
  return Extension == ".s" ? Language::Assembly : Language::OpenCL;
}

/// Names what a parser would only stumble over. Empty if there is nothing.
static StringRef findWrongFormat(MemoryBufferRef Input) {
  StringRef Contents = Input.getBuffer();
  if (Contents.starts_with(ELF::ElfMagic))
    return "this is an object; gen-cc takes OpenCL C, IR or assembly";
  if (hasUTF16ByteOrderMark(ArrayRef(Contents.data(), Contents.size())))
    return "this is UTF-16; save it as UTF-8";
  if (Contents.empty() && Input.getBufferIdentifier().ends_with(".bc"))
    return "the file is empty";
  return "";
}

/// Clang skips a byte order mark; LLVM's own parsers do not.
static MemoryBufferRef skipByteOrderMark(MemoryBufferRef Input) {
  StringRef Text = Input.getBuffer();
  Text.consume_front("\xEF\xBB\xBF");
  return {Text, Input.getBufferIdentifier()};
}

Compilation::Compilation(const Options &Opts, TargetMachine &TM)
    : Opts(Opts), TM(TM) {
  Context.setDiagnosticHandler(std::make_unique<Reporter>(Opts, Log),
                               /*RespectFilters=*/true);
}

std::unique_ptr<Module> Compilation::loadSource(MemoryBufferRef Input) {
  bool HasRemarks = Context.getDiagHandlerPtr()->isAnyRemarkEnabled();
  std::unique_ptr<Module> M = compileOpenCL(
      Opts,
      {Input, HasRemarks || Opts.reachesTarget(), Log, Dependencies, Lookups},
      Context);
  if (M && Opts.reachesTarget() && !HasRemarks && !Opts.DebugInfo) {
    thinLocations(*M);
    HasThinLocations = true;
  }
  return M;
}

std::unique_ptr<Module> Compilation::loadSPIRV(MemoryBufferRef Input) {
  auto Bitcode = translateSPIRV(Input);
  if (!Bitcode) {
    Log << Input.getBufferIdentifier()
        << ": error: " << toString(Bitcode.takeError()) << '\n';
    return nullptr;
  }
  std::unique_ptr<Module> M = loadIR(**Bitcode);
  if (M && !Opts.RoundsCorrectly)
    allowOpenCLAccuracy(*M);
  return M;
}

std::unique_ptr<Module> Compilation::load(MemoryBufferRef Input) {
  switch (getLanguage(Input)) {
  case Language::OpenCL:
    return loadSource(Input);
  case Language::SPIRV:
    return loadSPIRV(Input);
  default:
    return loadIR(Input);
  }
}

std::unique_ptr<Module> Compilation::loadIR(MemoryBufferRef Input) {
  StringRef Name = Input.getBufferIdentifier();
  // Arguments are named after their values if there is no metadata.
  Context.setDiscardValueNames(false);
  SMDiagnostic Problem;
  std::unique_ptr<Module> M =
      parseIR(skipByteOrderMark(Input), Problem, Context);
  if (!M) {
    Problem.print(nullptr, Log);
    return nullptr;
  }
  std::string Faults;
  raw_string_ostream FaultStream(Faults);
  if (verifyModule(*M, &FaultStream)) {
    Log << Name << ": error: the IR is not valid: " << Faults;
    return nullptr;
  }
  if (M->getDataLayoutStr().empty())
    M->setDataLayout(M->getTargetTriple().isSPIROrSPIRV() &&
                             M->getTargetTriple().isArch64Bit()
                         ? DataLayout(M->getTargetTriple().computeDataLayout())
                         : TM.createDataLayout());
  // The linker would only warn.
  if (Error Err = gen7::checkTriple(*M)) {
    Log << Name << ": error: " << toString(std::move(Err)) << '\n';
    return nullptr;
  }
  if (Opts.RoundsCorrectly)
    requireCorrectRounding(*M);
  else if (isInexactSPIR(*M))
    allowOpenCLAccuracy(*M);
  return M;
}

bool Compilation::link(Module &Program, std::unique_ptr<Module> Unit,
                       StringRef Name) {
  // The linker would only warn, and lay out the unit's structures anew.
  unsigned Bits = Unit->getDataLayout().getPointerSizeInBits();
  if (Bits != Program.getDataLayout().getPointerSizeInBits()) {
    Log << Name << ": error: this has " << Bits
        << "-bit pointers, and the inputs before it do not\n";
    return false;
  }
  Unit->setTargetTriple(Program.getTargetTriple());
  return !Linker::linkModules(Program, std::move(Unit));
}

Bytes Compilation::emit(Module &M) {
  if (Opts.Goal == Options::Product::Code)
    return generateCode(M, TM, Opts.Text);
  if (Opts.Goal == Options::Product::PreparedIR)
    gen7::prepareModule(M, TM);
  // An input that is IR may have brought debug information of its own.
  if (HasThinLocations && M.debug_compile_units().empty())
    StripDebugInfo(M);
  Bytes IR;
  raw_svector_ostream OS(IR);
  if (Opts.Text)
    OS << M;
  else
    WriteBitcodeToFile(M, OS);
  return IR;
}

std::optional<Bytes> Compilation::run(ArrayRef<MemoryBufferRef> Inputs) {
  std::unique_ptr<Module> Program;
  for (MemoryBufferRef Input : Inputs) {
    if (StringRef Problem = findWrongFormat(Input); !Problem.empty()) {
      Log << Input.getBufferIdentifier() << ": error: " << Problem << '\n';
      return std::nullopt;
    }
    if (getLanguage(Input) == Language::Assembly) {
      if (Inputs.size() == 1 && Opts.Goal == Options::Product::Code &&
          !Opts.Text)
        return assemble(skipByteOrderMark(Input), TM, Log);
      Log << Input.getBufferIdentifier()
          << ": error: assembly can only be made into an object, on its own\n";
      return std::nullopt;
    }
    std::unique_ptr<Module> M = load(Input);
    if (!M)
      return std::nullopt;
    if (Opts.NonUniformGroups && getLanguage(Input) != Language::IR)
      for (Function &F : *M)
        if (F.getCallingConv() == CallingConv::SPIR_KERNEL)
          F.addFnAttr("gen7-non-uniform-groups");
    if (!Program)
      Program = std::move(M);
    else if (!link(*Program, std::move(M), Input.getBufferIdentifier()))
      return std::nullopt;
  }

  Bytes Output = emit(*Program);
  if (Context.getDiagHandlerPtr()->HasErrors)
    return std::nullopt;
  return Output;
}

static Error writeStatistics(const Options &Opts, const TargetMachine &TM,
                             StringRef Output) {
  std::optional<Bytes> Object =
      Opts.Text ? assemble({Output, Opts.Output}, TM, errs()) : Bytes(Output);
  if (!Object)
    return createStringError("cannot assemble the output for --stats");
  Expected<std::string> Table = tabulateStatistics(*Object);
  return Table ? writeFile(Opts.StatsFile, *Table) : Table.takeError();
}

static int compile(const Options &Opts) {
  ExitOnError Check("gen-cc: error: ", ExitFailure);
  Check(checkOutputs(Opts, Opts.Inputs));
  std::vector<std::unique_ptr<MemoryBuffer>> Files;
  std::vector<MemoryBufferRef> Inputs;
  for (const std::string &Path : Opts.Inputs) {
    auto File = MemoryBuffer::getFileOrSTDIN(Path);
    if (!File)
      Check(createFileError(Path, File.getError()));
    Inputs.push_back(*Files.emplace_back(std::move(*File)));
  }

  std::unique_ptr<TargetMachine> TM = createTargetMachine(Opts);
  auto Job = std::make_unique<Compilation>(Opts, *TM);
  std::optional<Bytes> Output = Job->run(Inputs);
  errs() << Job->LogText;
  if (!Output)
    return ExitFailure;

  Check(checkOutputs(Opts, Job->Dependencies));
  if (!Opts.StatsFile.empty())
    Check(writeStatistics(Opts, *TM, *Output));
  if (!Opts.DependencyFile.empty())
    Check(writeFile(Opts.DependencyFile,
                    formatDependencies(Opts.Output, Job->Dependencies)));
  if (!Opts.LookupFile.empty())
    Check(writeFile(Opts.LookupFile, Job->Lookups));
  // Last, so that make never takes a failed run for a finished one.
  Check(writeFile(Opts.Output, *Output));
  BuryPointer(std::move(Job));
  return 0;
}

/// Must not allocate. No output has been written that would need removing.
[[noreturn]] static void exitOutOfMemory() {
  StringRef Message = "gen-cc: error: out of memory\n";
  std::ignore = write(STDERR_FILENO, Message.data(), Message.size());
  _exit(ExitFailure);
}

/// LLVM takes a thread that cannot have its stack for a bug.
static void checkRoomForStack(size_t Bytes) {
  // For the guard page and the thread's own records.
  Bytes += 1 << 20;
  void *Room = mmap(nullptr, Bytes, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
  if (Room == MAP_FAILED)
    exitOutOfMemory();
  munmap(Room, Bytes);
}

/// LLVM's analyses recurse along chains of dependent instructions, which may be
/// as long as a kernel. Only the pages that are touched take memory.
static unsigned getStackBytes() {
  return std::min<uint64_t>(1U << 30,
                            getAddressSpaceLimit().value_or(UINT64_MAX) / 8);
}

int main(int Argc, char **Argv) {
  // InitLLVM sends the failures of operator new here too.
  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { exitOutOfMemory(); });
  InitLLVM Init(Argc, Argv);
  // A write past the limit then fails like any other.
  std::signal(SIGXFSZ, SIG_IGN);
  setBugReportMsg(
      "This is a bug in gen-cc. Please report it with the source.\n");
  registerTarget();
  Options Opts = ExitOnError("gen-cc: error: ", ExitBadOption)(
      parseOptions(ArrayRef<const char *>(Argv + 1, Argv + Argc)));
  switch (Opts.Goal) {
  case Options::Product::Help:
    printHelp(outs());
    return 0;
  case Options::Product::Version:
    outs() << "gen-cc " GEN7_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
    return 0;
  default:
    checkRoomForStack(getStackBytes());
    return runOnNewStack(getStackBytes(),
                         function_ref<int()>([&] { return compile(Opts); }));
  }
}
