//===- Backend.cpp - IR or assembly to an object --------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Backend.h"
#include "gen7/EmptyLibrary.h"
#include "gen7/LLVMReleases.h"
#include "gen7/ObjectFields.h"
#include "gen7/Target.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCObjectWriter.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace gencc;

void gencc::registerTarget() {
  LLVMInitializeGen7TargetInfo();
  LLVMInitializeGen7Target();
  LLVMInitializeGen7TargetMC();
  LLVMInitializeGen7AsmPrinter();
  LLVMInitializeGen7AsmParser();
}

std::unique_ptr<TargetMachine> gencc::createTargetMachine(const Options &Opts) {
  Triple Spir("spir");
  std::string Error;
  const Target *Gen7 = TargetRegistry::lookupTarget("gen7", Spir, Error);
  if (!Gen7)
    reportFatalInternalError(Twine(Error));
  TargetOptions TargetOpts;
  TargetOpts.MCOptions.AsmVerbose = true;
  return std::unique_ptr<TargetMachine>(Gen7->createTargetMachine(
      Spir, Opts.Chip, "", TargetOpts, std::nullopt, std::nullopt, Opts.Level));
}

Bytes gencc::generateCode(Module &M, TargetMachine &TM, bool Text) {
  Bytes Code;
  raw_svector_ostream OS(Code);
  legacy::PassManager Passes;
  Passes.add(new TargetLibraryInfoWrapperPass(gen7::describeEmptyLibrary()));
  if (TM.addPassesToEmitFile(Passes, OS, nullptr,
                             Text ? CodeGenFileType::AssemblyFile
                                  : CodeGenFileType::ObjectFile))
    reportFatalInternalError("the target cannot emit this kind of file");
  Passes.run(M);
  return Code;
}

std::optional<Bytes> gencc::assemble(MemoryBufferRef Source,
                                     const TargetMachine &TM,
                                     raw_ostream &Log) {
  const Target &Gen7 = TM.getTarget();
  const MCSubtargetInfo &STI = gen7::release::deref(TM.getMCSubtargetInfo());
  const MCTargetOptions &MCOptions = TM.Options.MCOptions;
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(
      MemoryBuffer::getMemBufferCopy(Source.getBuffer(),
                                     Source.getBufferIdentifier()),
      SMLoc());
  Sources.setDiagHandler(
      [](const SMDiagnostic &Diagnostic, void *OS) {
        Diagnostic.print(nullptr, *static_cast<raw_ostream *>(OS));
      },
      &Log);
  MCContext Context(TM.getTargetTriple(), TM.getMCAsmInfo(),
                    TM.getMCRegisterInfo(), TM.getMCSubtargetInfo(),
                    &Sources GEN7_BEFORE_23(, &MCOptions));
  std::unique_ptr<MCObjectFileInfo> FileInfo(
      Gen7.createMCObjectFileInfo(Context, /*PIC=*/false));
  Context.setObjectFileInfo(FileInfo.get());

  Bytes Object;
  raw_svector_ostream OS(Object);
  std::unique_ptr<MCAsmBackend> Backend(Gen7.createMCAsmBackend(
      STI, gen7::release::deref(TM.getMCRegisterInfo()), MCOptions));
  std::unique_ptr<MCObjectWriter> Writer = Backend->createObjectWriter(OS);
  std::unique_ptr<MCCodeEmitter> Emitter(
      Gen7.createMCCodeEmitter(*TM.getMCInstrInfo(), Context));
  std::unique_ptr<MCStreamer> Streamer(Gen7.createMCObjectStreamer(
      TM.getTargetTriple(), Context, std::move(Backend), std::move(Writer),
      std::move(Emitter), STI));
  std::unique_ptr<MCAsmParser> Parser(createMCAsmParser(
      Sources, Context, *Streamer, gen7::release::deref(TM.getMCAsmInfo())));
  std::unique_ptr<MCTargetAsmParser> TargetParser(Gen7.createMCAsmParser(
      STI, *Parser, *TM.getMCInstrInfo() GEN7_BEFORE_23(, MCOptions)));
  Parser->setTargetParser(*TargetParser);
  if (Parser->Run(/*NoInitialTextSection=*/false))
    return std::nullopt;
  return Object;
}

static Expected<json::Value> readMetadata(const object::ELF32LEFile &File) {
  auto Sections = File.sections();
  if (!Sections)
    return Sections.takeError();
  for (const auto &Section : *Sections) {
    if (Section.sh_type != ELF::SHT_NOTE)
      continue;
    Error Err = Error::success();
    StringRef Description;
    for (const auto &Note : File.notes(Section, Err))
      if (Note.getName() == gen7::NoteOwner &&
          Note.getType() == gen7::NoteTypeMetadata)
        Description = Note.getDescAsStringRef(/*Align=*/4);
    if (Err)
      return Err;
    if (!Description.empty())
      return json::parse(Description);
  }
  return json::Object();
}

/// Reads the names, the numbers and the list of kernels, and skips the rest.
template <typename Record>
static void readFigures(const json::Value &From, Record &Into) {
  const json::Object *Members = From.getAsObject();
  if (!Members)
    return;
  gen7::forEachField(Into, [&](StringRef Key, auto &Field) {
    using Type = std::remove_reference_t<decltype(Field)>;
    if constexpr (std::is_same_v<Type, uint32_t>) {
      Field = Members->getInteger(Key).value_or(0);
    } else if constexpr (std::is_same_v<Type, std::string>) {
      Field = Members->getString(Key).value_or("");
    } else if constexpr (std::is_same_v<Type, std::vector<gen7::KernelInfo>>) {
      if (const json::Array *Kernels = Members->getArray(Key))
        for (const json::Value &Kernel : *Kernels)
          readFigures(Kernel, Field.emplace_back());
    }
  });
}

Expected<std::string> gencc::tabulateStatistics(StringRef Object) {
  auto File = object::ELF32LEObjectFile::create({Object, "object"});
  if (!File)
    return File.takeError();
  Expected<json::Value> Metadata = readMetadata(File->getELFFile());
  if (!Metadata)
    return Metadata.takeError();
  StringMap<uint64_t> Sizes;
  for (const object::ELFSymbolRef &Symbol : File->symbols()) {
    Expected<StringRef> Name = Symbol.getName();
    if (!Name)
      return Name.takeError();
    Sizes[*Name] = Symbol.getSize();
  }

  std::string Table = "kernel\tsimd\tinstructions\tcode_bytes\tsends\t"
                      "spill_sends\tscratch_bytes\n";
  gen7::ObjectInfo Info;
  readFigures(*Metadata, Info);
  for (const gen7::KernelInfo &K : Info.Kernels)
    Table += formatv("{0}\t{1}\t{2}\t{3}\t{4}\t{5}\t{6}\n", K.Name, K.Simd,
                     K.Instructions, Sizes.lookup(K.Name), K.Sends,
                     K.SpillSends, K.ScratchBytes);
  return Table;
}
