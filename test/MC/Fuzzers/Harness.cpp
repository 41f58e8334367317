//===- Harness.cpp - The MC layer in one process --------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Harness.h"
#include "gen7/LLVMReleases.h"
#include "gen7/Target.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCObjectWriter.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/FormattedStream.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

static const Target &getTarget() {
  static const Target *Registered = [] {
    LLVMInitializeGen7TargetInfo();
    LLVMInitializeGen7TargetMC();
    LLVMInitializeGen7AsmParser();
    LLVMInitializeGen7Disassembler();
    std::string Error;
    return TargetRegistry::lookupTarget(Triple("gen7"), Error);
  }();
  return *Registered;
}

namespace {

struct Machine {
  explicit Machine(StringRef Chip)
      : STI(T.createMCSubtargetInfo(TT, Chip, "")) {
    Sources.setDiagHandler([](const SMDiagnostic &, void *) {});
    Ctx.setDiagnosticHandler([](auto &&...) {});
    Ctx.setObjectFileInfo(FileInfo.get());
  }

  std::unique_ptr<MCInstPrinter> createPrinter() const {
    return std::unique_ptr<MCInstPrinter>(
        T.createMCInstPrinter(TT, 0, *MAI, *MII, *MRI));
  }

  const Target &T = getTarget();
  Triple TT{"gen7"};
  MCTargetOptions Options;
  SourceMgr Sources;
  std::unique_ptr<MCSubtargetInfo> STI;
  std::unique_ptr<MCRegisterInfo> MRI{T.createMCRegInfo(TT)};
  std::unique_ptr<MCAsmInfo> MAI{T.createMCAsmInfo(*MRI, TT, Options)};
  std::unique_ptr<MCInstrInfo> MII{T.createMCInstrInfo()};
  MCContext Ctx{
      TT, GEN7_BEFORE_23(MAI.get(), MRI.get(), STI.get(), &Sources, &Options)
              GEN7_SINCE_23(*MAI, *MRI, *STI, &Sources)};
  std::unique_ptr<MCObjectFileInfo> FileInfo{
      T.createMCObjectFileInfo(Ctx, /*PIC=*/false)};
};

} // namespace

static MCStreamer *createStreamer(Machine &M, gen7::Output Kind,
                                  raw_pwrite_stream &OS) {
  if (Kind == gen7::Output::Text)
    return M.T.createAsmStreamer(M.Ctx,
                                 std::make_unique<formatted_raw_ostream>(OS),
                                 M.createPrinter(), nullptr, nullptr);
  std::unique_ptr<MCAsmBackend> Backend(
      M.T.createMCAsmBackend(*M.STI, *M.MRI, M.Options));
  std::unique_ptr<MCObjectWriter> Writer = Backend->createObjectWriter(OS);
  return M.T.createMCObjectStreamer(
      M.TT, M.Ctx, std::move(Backend), std::move(Writer),
      std::unique_ptr<MCCodeEmitter>(M.T.createMCCodeEmitter(*M.MII, M.Ctx)),
      *M.STI);
}

std::optional<std::string> gen7::assemble(StringRef Chip, StringRef Source,
                                          Output Kind) {
  Machine M(Chip);
  M.Sources.AddNewSourceBuffer(MemoryBuffer::getMemBufferCopy(Source), SMLoc());
  SmallString<0> Result;
  {
    raw_svector_ostream OS(Result);
    std::unique_ptr<MCStreamer> Streamer(createStreamer(M, Kind, OS));
    std::unique_ptr<MCAsmParser> Parser(
        createMCAsmParser(M.Sources, M.Ctx, *Streamer, *M.MAI));
    std::unique_ptr<MCTargetAsmParser> TargetParser(M.T.createMCAsmParser(
        *M.STI, *Parser, *M.MII GEN7_BEFORE_23(, M.Options)));
    Parser->setTargetParser(*TargetParser);
    if (Parser->Run(/*NoInitialTextSection=*/false))
      return std::nullopt;
  }
  return std::string(Result);
}

std::string gen7::disassemble(StringRef Chip, ArrayRef<uint8_t> Code,
                              bool Labels) {
  Machine M(Chip);
  std::unique_ptr<MCDisassembler> Decoder(
      M.T.createMCDisassembler(*M.STI, M.Ctx));
  std::unique_ptr<MCInstPrinter> Printer = M.createPrinter();
  uint64_t Size = 0;
  if (Labels) {
    SymbolInfoTy Symbol(0, "kernel", 0);
    cantFail(Decoder->onSymbolStart(Symbol, Size, Code, 0));
  }

  std::string Text;
  raw_string_ostream OS(Text);
  for (uint64_t Address = 0; Address < Code.size(); Address += Size) {
    MCInst MI;
    MCDisassembler::DecodeStatus Status = Decoder->getInstruction(
        MI, Size, Code.drop_front(Address), Address, nulls());
    expect(Size > 0, "the disassembler does not advance", Text);
    if (Status == MCDisassembler::Fail)
      continue;
    raw_ostream &Line = Status == MCDisassembler::Success ? OS : nulls();
    Printer->printInst(&MI, Address, "", *M.STI, Line);
    Line << '\n';
  }
  return Text;
}

void gen7::expect(bool Holds, StringRef What, StringRef Text) {
  if (Holds)
    return;
  errs() << What << ":\n" << Text;
  std::abort();
}
