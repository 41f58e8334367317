//===- Gen7AsmParser.cpp - The assembler ----------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Connects the instruction parser to LLVM's assembler, and parses the
/// metadata:
///
///   .gen7_chip hsw
///   .gen7_kernel fill
///     .simd 16
///     .argument global, name="out"
///     .surface argument, index=0
///   .end_gen7_kernel
//===----------------------------------------------------------------------===//

#include "AsmParser/Gen7InstParser.h"
#include "MCTargetDesc/Gen7MCTargetDesc.h"
#include "MCTargetDesc/Gen7Metadata.h"
#include "MCTargetDesc/Gen7TargetStreamer.h"
#include "TargetInfo/Gen7TargetInfo.h"
#include "gen7/LLVMReleases.h"
#include "gen7/ObjectChecks.h"
#include "gen7/Target.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCSymbol.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;
using namespace llvm::Gen7;

namespace {

class Gen7AsmParser : public MCTargetAsmParser {
public:
  Gen7AsmParser(const MCSubtargetInfo &STI, MCAsmParser &,
                const MCInstrInfo &MII
                    GEN7_BEFORE_23(, const MCTargetOptions &Options))
      : MCTargetAsmParser(GEN7_BEFORE_23(Options, ) STI, MII) {}

  void onBeginOfFile() override;
  void onEndOfFile() override;
  ParseStatus parseDirective(AsmToken Directive) override;

  /// An instruction may start with its predicate.
  bool tokenIsStartOfStatement(AsmToken::TokenKind Kind) override {
    return Kind == AsmToken::LParen;
  }
  /// ".local_bytes = 64" would define a symbol, and leave the field unset.
  bool equalIsAsmAssignment() override { return !Kernel; }
  bool parseInstruction(ParseInstructionInfo &, StringRef Name, SMLoc Loc,
                        OperandVector &) override;
  bool matchAndEmitInstruction(SMLoc Loc, unsigned &Opcode, OperandVector &,
                               MCStreamer &Out, uint64_t &, bool) override;

  // Only call frame directives name a register, and there are no frames.
  bool parseRegister(MCRegister &, SMLoc &, SMLoc &) override {
    return TokError("Gen7 has no call frame information");
  }
  ParseStatus tryParseRegister(MCRegister &, SMLoc &, SMLoc &) override {
    return ParseStatus::NoMatch;
  }
  void convertToMapAndConstraints(unsigned, const OperandVector &) override {}

private:
  Gen7TargetStreamer *getTargetStreamer() {
    return static_cast<Gen7TargetStreamer *>(getStreamer().getTargetStreamer());
  }

  bool parseValue(uint32_t &Value);
  bool parseValue(bool &Value);
  bool parseValue(std::string &Text);
  bool parseValue(std::array<uint32_t, 3> &Values);
  template <typename Record> bool parseValue(std::vector<Record> &List);
  template <typename Record> bool parseKeyAndValue(Record &R);

  bool parseChip();
  bool parseKernelStart(SMLoc Loc);
  ParseStatus parseKernelField(StringRef Name);
  bool parseKernelEnd(SMLoc Loc);

  std::optional<HWInst> Parsed;
  /// Whether code or an earlier directive has settled the chip.
  bool ChipIsFixed = false;
  /// The kernel whose directives are being read.
  std::optional<gen7::KernelInfo> Kernel;
  bool HasBadField = false;
  MapVector<MCSymbol *, SMLoc> KernelSymbols;
};

} // namespace

void Gen7AsmParser::onBeginOfFile() {
  constexpr StringLiteral ByteOrderMark = "\xef\xbb\xbf";
  // The buffer ends with a null character.
  const char *Start = getTok().getLoc().getPointer();
  if (getTok().is(AsmToken::Error) &&
      !strncmp(Start, ByteOrderMark.data(), ByteOrderMark.size()))
    resumeLexingAt(getParser(), Start + ByteOrderMark.size());
}

void Gen7AsmParser::onEndOfFile() {
  if (Kernel)
    Error(KernelSymbols.back().second, "missing .end_gen7_kernel");
  for (auto [Symbol, Loc] : KernelSymbols) {
    if (Symbol->isInSection() && Symbol->getSection().getName() == ".text")
      getStreamer().emitSymbolAttribute(Symbol, MCSA_ELF_TypeFunction);
    else
      Error(Loc, "kernel '" + Symbol->getName() + "' has no label in .text");
  }
  // LLVM would print such a name in a form that it reads as another.
  for (StringRef Name : getContext().getSymbols().keys())
    if (Name.contains('\n'))
      Error(SMLoc(), "the symbol that starts with '" + Name.split('\n').first +
                         "' spans lines; is a closing quote missing?");
}

bool Gen7AsmParser::parseInstruction(ParseInstructionInfo &, StringRef Name,
                                     SMLoc Loc, OperandVector &) {
  Parsed.reset();
  // Mesa's listings mark each block with "START B1 <-B0" and "END B1 ->B2".
  if ((Name == "start" || Name == "end") && isUpper(*Loc.getPointer())) {
    getParser().eatToEndOfStatement();
    return false;
  }
  Parsed = Gen7InstParser(getParser(), getSTI(), Loc).parse();
  parseOptionalToken(AsmToken::EndOfStatement);
  return !Parsed;
}

bool Gen7AsmParser::matchAndEmitInstruction(SMLoc Loc, unsigned &Opcode,
                                            OperandVector &, MCStreamer &Out,
                                            uint64_t &, bool) {
  if (!Parsed)
    return false;
  MCInst MI = Parsed->toMCInst();
  MI.setLoc(Loc);
  Opcode = MI.getOpcode();
  Out.emitInstruction(MI, getSTI());
  ChipIsFixed = true;
  return false;
}

//===----------------------------------------------------------------------===//
// Directives
//===----------------------------------------------------------------------===//

bool Gen7AsmParser::parseValue(uint32_t &Value) {
  SMLoc Loc = getTok().getLoc();
  int64_t Number;
  if (getParser().parseAbsoluteExpression(Number))
    return true;
  Value = Number;
  return check(!isUInt<32>(Number), Loc, "expected a 32-bit unsigned value");
}

bool Gen7AsmParser::parseValue(bool &Value) {
  SMLoc Loc = getTok().getLoc();
  uint32_t Number;
  if (parseValue(Number))
    return true;
  Value = Number;
  return check(Number > 1, Loc, "expected 0 or 1");
}

bool Gen7AsmParser::parseValue(std::string &Text) {
  SMLoc Loc = getTok().getLoc();
  return getParser().parseEscapedString(Text) ||
         check(!json::isUTF8(Text), Loc, "the string is not valid UTF-8");
}

bool Gen7AsmParser::parseValue(std::array<uint32_t, 3> &Values) {
  return parseValue(Values[0]) || getParser().parseComma() ||
         parseValue(Values[1]) || getParser().parseComma() ||
         parseValue(Values[2]);
}

template <typename Record> bool Gen7AsmParser::parseKeyAndValue(Record &R) {
  AsmToken Name = getTok();
  std::optional<bool> Failed;
  SmallVector<StringRef> Keys;
  forEachField(R, [&](StringRef Key, auto &Field) {
    if constexpr (!std::is_enum_v<std::decay_t<decltype(Field)>>) {
      Keys.push_back(Key);
      if (Name.getString() != Key)
        return;
      Lex();
      Failed = parseToken(AsmToken::Equal, "expected '='") || parseValue(Field);
    }
  });
  return Failed ? *Failed : TokError("expected one of " + join(Keys, ", "));
}

template <typename Record>
bool Gen7AsmParser::parseValue(std::vector<Record> &List) {
  Record R;
  if (!parseKind(getTok().getString(), R.Kind))
    return TokError("expected one of " + join(getKindNames(R.Kind), ", "));
  Lex();
  while (parseOptionalToken(AsmToken::Comma))
    if (parseKeyAndValue(R))
      return true;
  List.push_back(R);
  return false;
}

bool Gen7AsmParser::parseChip() {
  StringRef Chip = getTok().getString();
  if (!getSTI().isCPUStringValid(Chip))
    return TokError("expected ivb, byt or hsw");
  if (ChipIsFixed && Chip != getSTI().getCPU())
    return TokError("the code so far is for " + getSTI().getCPU());
  Lex();
  if (parseEOL())
    return true;

  std::unique_ptr<MCSubtargetInfo> NewSTI(
      createGen7MCSubtargetInfo(getSTI().getTargetTriple(), Chip, ""));
  STI = &getContext().getSubtargetCopy(*NewSTI);
  ChipIsFixed = true;
  if (Gen7TargetStreamer *Streamer = getTargetStreamer())
    Streamer->emitChip(Chip);
  return false;
}

bool Gen7AsmParser::parseKernelStart(SMLoc Loc) {
  if (Kernel)
    return Error(Loc, "missing .end_gen7_kernel before this");
  SMLoc NameLoc = getTok().getLoc();
  std::string Name;
  if (getTok().is(AsmToken::Identifier)) {
    Name = getTok().getIdentifier();
    Lex();
  } else if (getTok().is(AsmToken::String) && parseValue(Name)) {
    return true;
  }
  if (check(Name.empty(), NameLoc, "expected the kernel's name") || parseEOL())
    return true;

  Kernel.emplace();
  HasBadField = false;
  Kernel->Name = Name;
  return !KernelSymbols.insert({getContext().getOrCreateSymbol(Name), Loc})
              .second &&
         Error(NameLoc, "kernel '" + Name + "' is already described");
}

ParseStatus Gen7AsmParser::parseKernelField(StringRef Name) {
  ParseStatus Status = ParseStatus::NoMatch;
  forEachField(*Kernel, [&](StringRef Key, auto &Field) {
    if (Key != "name" && Name == getDirectiveName(Key, Field))
      Status = parseValue(Field) || parseEOL();
  });
  HasBadField |= Status.isFailure();
  return Status;
}

bool Gen7AsmParser::parseKernelEnd(SMLoc Loc) {
  if (!Kernel)
    return Error(Loc, "missing .gen7_kernel before this");
  if (Gen7TargetStreamer *Streamer = getTargetStreamer())
    Streamer->emitKernelInfo(*Kernel);
  if (std::string Problem = gen7::findInconsistency(*Kernel);
      !HasBadField && !Problem.empty())
    Error(Loc, "kernel '" + Kernel->Name + "' " + Problem);
  Kernel.reset();
  return parseEOL();
}

ParseStatus Gen7AsmParser::parseDirective(AsmToken Directive) {
  StringRef Name = Directive.getString().drop_front();
  SMLoc Loc = Directive.getLoc();
  if (Name == "gen7_chip")
    return parseChip();
  if (Name == "gen7_kernel")
    return parseKernelStart(Loc);
  if (Name == "end_gen7_kernel")
    return parseKernelEnd(Loc);
  return Kernel ? parseKernelField(Name) : ParseStatus::NoMatch;
}

extern "C" LLVM_EXTERNAL_VISIBILITY void LLVMInitializeGen7AsmParser() {
  RegisterMCAsmParser<Gen7AsmParser> Parser(getTheGen7Target());
}
