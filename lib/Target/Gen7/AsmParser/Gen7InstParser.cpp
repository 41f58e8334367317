//===- Gen7InstParser.cpp - From text to HWInst ---------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "AsmParser/Gen7InstParser.h"
#include "MCTargetDesc/Gen7FixupKinds.h"
#include "MCTargetDesc/Gen7Spellings.h"
#include "gen7/ObjectFormat.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace llvm::Gen7;

static StringRef getBufferAround(const SourceMgr &Sources, SMLoc Loc) {
  // Each use of a macro adds a buffer, so searching from the first is slow.
  StringRef Newest =
      Sources.getMemoryBuffer(Sources.getNumBuffers())->getBuffer();
  if (Newest.begin() <= Loc.getPointer() && Loc.getPointer() <= Newest.end())
    return Newest;
  return Sources.getMemoryBuffer(Sources.FindBufferContainingLoc(Loc))
      ->getBuffer();
}

void llvm::resumeLexingAt(MCAsmParser &Parser, const char *Position) {
  SMLoc Loc = SMLoc::getFromPointer(Position);
  // The lexer yields the end of a file's last statement only once.
  if (Parser.getTok().getLoc() == Loc)
    return;
  AsmLexer &Lexer = Parser.getLexer();
  Lexer.setBuffer(getBufferAround(Parser.getSourceManager(), Loc), Position);
  Lexer.Lex();
}

Gen7InstParser::Gen7InstParser(MCAsmParser &Parser, const MCSubtargetInfo &STI,
                               SMLoc Start)
    : Parser(Parser), STI(STI), Start(Start) {
  StringRef Buffer = getBufferAround(Parser.getSourceManager(), Start);
  Rest = Buffer.drop_front(Start.getPointer() - Buffer.begin());
}

//===----------------------------------------------------------------------===//
// Characters
//===----------------------------------------------------------------------===//

static bool isWordCharacter(char C) { return isAlnum(C) || C == '_'; }

SMLoc Gen7InstParser::getLoc() {
  while (true) {
    Rest = Rest.ltrim(" \t");
    size_t End = Rest.starts_with("/*") ? Rest.find("*/", 2) : StringRef::npos;
    if (End == StringRef::npos)
      return SMLoc::getFromPointer(Rest.begin());
    Rest = Rest.drop_front(End + 2);
  }
}

bool Gen7InstParser::startsWith(StringRef Text) {
  getLoc();
  return Rest.starts_with(Text);
}

bool Gen7InstParser::consume(StringRef Text) {
  getLoc();
  return Rest.consume_front(Text);
}

StringRef Gen7InstParser::peekWord() {
  getLoc();
  return Rest.take_while(isWordCharacter);
}

StringRef Gen7InstParser::takeWord() {
  StringRef Word = peekWord();
  Rest = Rest.drop_front(Word.size());
  return Word;
}

bool Gen7InstParser::atEndOfStatement() {
  return startsWith("//") || Rest.empty() ||
         StringRef(";\r\n").contains(Rest.front());
}

bool Gen7InstParser::error(SMLoc Loc, const Twine &Message) {
  return Parser.Error(Loc, Message);
}

bool Gen7InstParser::error(StringRef Word, const Twine &Message) {
  return error(SMLoc::getFromPointer(Word.begin()), Message);
}

bool Gen7InstParser::expect(StringRef Text) {
  return !consume(Text) && error(getLoc(), "expected '" + Text + "'");
}

bool Gen7InstParser::parseNumber(uint8_t &Value, StringRef What) {
  StringRef Word = takeWord();
  if (Word.empty() || !all_of(Word, isDigit))
    return error(Word, "expected the " + What);
  return (Word.getAsInteger(10, Value) || Value == HWRegion::VxH) &&
         error(Word, "the " + What + " is too large");
}

bool Gen7InstParser::parseExpression(const MCExpr *&Value, bool InParentheses) {
  resumeLexingAt(Parser, getLoc().getPointer());
  SMLoc End;
  if (InParentheses ? Parser.parsePrimaryExpr(Value, End)
                    : Parser.parseExpression(Value, End))
    return true;
  Rest = Rest.substr(Parser.getTok().getLoc().getPointer() - Rest.begin());
  return false;
}

//===----------------------------------------------------------------------===//
// The predicate and the operation
//===----------------------------------------------------------------------===//

bool Gen7InstParser::parseFlag(StringRef Register, StringRef Half) {
  if ((Register != "f0" && Register != "f1") || (Half != "0" && Half != "1"))
    return error(Register, "expected f0.0, f0.1, f1.0 or f1.1");
  unsigned Flag = (Register == "f1") * 2 + (Half == "1");
  if (HasFlag && Flag != I.Flag)
    return error(Register, "the predicate and the conditional modifier must "
                           "use the same flag");
  I.Flag = Flag;
  HasFlag = true;
  return false;
}

bool Gen7InstParser::parsePredicate() {
  if (!consume("("))
    return false;
  I.InvertPredicate = !consume("+") && consume("-");
  StringRef Register = takeWord();
  if (parseFlag(Register, consume(".") ? takeWord() : "0"))
    return true;

  I.Predicate = Predication::Normal;
  if (consume(".")) {
    StringRef Name = takeWord();
    std::optional<Predication> Predicate = parseName<Predication>(Name);
    if (!Predicate || Name.empty())
      return error(Name, "unknown predicate control '" + Name + "'");
    I.Predicate = *Predicate;
  }
  return expect(")");
}

/// As in Mesa's assembler, "e" and "ne" also mean "z" and "nz".
static std::optional<Condition> parseCondition(StringRef Name) {
  return StringSwitch<std::optional<Condition>>(Name)
      .Case("e", Condition::Zero)
      .Case("ne", Condition::NotZero)
      .Default(parseName<Condition>(Name));
}

bool Gen7InstParser::parseModifiers(StringRef Suffixes) {
  auto Next = [&] {
    StringRef Word = Suffixes.substr(1).take_while(isWordCharacter);
    Suffixes = Suffixes.substr(1 + Word.size());
    return Word;
  };
  while (!Suffixes.empty()) {
    StringRef Name = Next();
    std::optional<Condition> Cond = parseCondition(Name);
    if (Name == "sat") {
      I.Saturate = true;
    } else if (Name == "breakpoint") {
      I.Breakpoint = true;
    } else if (Cond && !Name.empty() && I.Cond == Condition::None) {
      I.Cond = *Cond;
      if (!Suffixes.starts_with(".f"))
        continue;
      StringRef Register = Next();
      if (parseFlag(Register, Suffixes.empty() ? "0" : Next()))
        return true;
    } else {
      return error(Name, "unexpected modifier '" + Name + "'");
    }
  }
  return false;
}

bool Gen7InstParser::parseOperation() {
  StringRef Mnemonic = takeWord();
  const OperationInfo *Info = findOperation(Mnemonic);
  if (!Info)
    return error(Mnemonic, "unknown instruction '" + Mnemonic + "'");
  I.Operation = Info->Operation;
  Operands = Info->Operands;
  I.Align16 = Operands == Syntax::Ternary;
  if (Operands == Syntax::Bare)
    return HasFlag && error(Start, "this instruction cannot be predicated");

  StringRef Suffixes =
      Rest.take_while([](char C) { return isWordCharacter(C) || C == '.'; });
  Rest = Rest.drop_front(Suffixes.size());
  if (parseModifiers(Suffixes))
    return true;

  if (Operands == Syntax::Math) {
    StringRef Name = takeWord();
    std::optional<MathFunction> Function = parseName<MathFunction>(Name);
    if (!Function)
      return error(Name, "unknown math function '" + Name + "'");
    I.Function = *Function;
  }
  return expect("(") || parseNumber(I.ExecSize, "execution size") ||
         expect(")");
}

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

SMLoc &Gen7InstParser::getOperandLoc(const HWOperand &Operand) {
  return OperandLocs[&Operand == &I.Dst ? 0 : 1 + (&Operand - I.Src.data())];
}

bool Gen7InstParser::parseIndirectAddress(HWOperand &Operand) {
  Operand.Indirect = true;
  if (expect("a0") ||
      (consume(".") && parseNumber(Operand.AddressWord, "word of a0")))
    return true;
  if (consume("]"))
    return false;
  consume("+");
  SMLoc Loc = getLoc();
  if (Rest.consumeInteger(10, Operand.Displacement))
    return error(Loc, "expected a displacement in [-512, 511], or ']'");
  return expect("]");
}

bool Gen7InstParser::parseRegion(HWOperand &Operand) {
  HWRegion &Region = Operand.Region;
  SMLoc Loc = getLoc();
  if (expect("<"))
    return true;
  if (&Operand == &I.Dst)
    return parseNumber(Region.HStride, "stride") || expect(">");

  if (consume("VxH"))
    Region.VStride = HWRegion::VxH;
  else if (parseNumber(Region.VStride, "vertical stride"))
    return true;
  if (consume(">")) {
    Operand = Operand.region(Region.VStride, 4, 1);
    if (!Align16Region.isValid())
      Align16Region = Loc;
    return false;
  }
  return expect(",") || parseNumber(Region.Width, "width") || expect(",") ||
         parseNumber(Region.HStride, "horizontal stride") || expect(">");
}

bool Gen7InstParser::parseChannels(HWOperand &Operand) {
  if (!Rest.consume_front("."))
    return false;
  StringRef Names =
      Rest.take_while([](char C) { return ChannelNames.contains(C); });
  Rest = Rest.drop_front(Names.size());

  if (&Operand == &I.Dst) {
    Operand.WriteMask = 0;
    for (char Name : Names) {
      unsigned Bit = 1 << ChannelNames.find(Name);
      if (Bit <= Operand.WriteMask)
        return error(Names,
                     "a write mask names channels once, in the order xyzw");
      Operand.WriteMask |= Bit;
    }
    return false;
  }

  if (Names.size() != 1 && Names.size() != 4)
    return error(Names, "a swizzle names one channel or four");
  Operand.Swizzle = 0;
  for (unsigned Channel = 0; Channel < 4; ++Channel)
    Operand.Swizzle |= ChannelNames.find(Names[Channel % Names.size()])
                       << 2 * Channel;
  return false;
}

bool Gen7InstParser::parseType(DataType &Type) {
  StringRef Name = takeWord();
  std::optional<DataType> Parsed = parseName<DataType>(Name);
  if (!Parsed)
    return error(Name, "expected a type");
  Type = *Parsed;
  return false;
}

bool Gen7InstParser::parseRegister(HWOperand &Operand) {
  StringRef Name = takeWord();
  StringRef Digits = Name.substr(1);
  uint8_t Element = 0;
  if (std::optional<ArchReg> Reg = parseName<ArchReg>(Name)) {
    Operand.Number = uint8_t(*Reg);
  } else if (Name.starts_with("g") && all_of(Digits, isDigit) &&
             (!Digits.empty() || startsWith("["))) {
    Operand.File = RegFile::General;
    if (Digits.empty() && (expect("[") || parseIndirectAddress(Operand)))
      return true;
    if (!Digits.empty() && Digits.getAsInteger(10, Operand.Number))
      return error(Name, "the last register is g127");
  } else {
    return error(Name, Name.empty() ? Twine("expected an operand")
                                    : "unknown register '" + Name + "'");
  }

  if (!Operand.Indirect && Rest.consume_front(".") &&
      parseNumber(Element, "sub-register"))
    return true;
  if ((Operand.isNull() || Operand.is(ArchReg::IP)) && !Element &&
      !startsWith("<")) {
    if (&Operand != &I.Dst)
      Operand = Operand.scalar();
    return false;
  }
  if (parseRegion(Operand) || parseChannels(Operand) || parseType(Operand.Type))
    return true;

  unsigned Byte = Element * getTypeSize(Operand.Type);
  if (Byte >= gen7::RegisterBytes)
    return error(Name, "the register has no such sub-register");
  Operand.Byte = Byte;
  return false;
}

/// The text of a number and its type, such as "-1.5e+3F".
static StringRef takeNumber(StringRef Text) {
  size_t End = Text.starts_with("-");
  bool IsHex = Text.substr(End).starts_with("0x");
  for (; End < Text.size(); ++End) {
    bool IsExponentSign = !IsHex && End > 0 && Text[End - 1] == 'e' &&
                          (Text[End] == '+' || Text[End] == '-');
    if (!isAlnum(Text[End]) && Text[End] != '.' && !IsExponentSign)
      break;
  }
  return Text.take_front(End);
}

/// D and F are also digits, so a hexadecimal number can end like any type.
static std::optional<DataType> consumeTypeSuffix(StringRef &Number) {
  // The longer suffix first: "1UD" also ends like a D.
  for (StringRef Suffix : {Number.take_back(2), Number.take_back(1)}) {
    std::optional<DataType> Type = parseName<DataType>(Suffix);
    if (Type && Type != DataType::DF) {
      Number = Number.drop_back(Suffix.size());
      return Type;
    }
  }
  return std::nullopt;
}

bool Gen7InstParser::startsImmediate() {
  if (startsWith("("))
    return !startsWith("(abs)");
  StringRef Number = takeNumber(Rest);
  Number.consume_front("-");
  return Number == "infF" || Number == "nanF" ||
         (!Number.empty() && isDigit(Number.front()));
}

/// As opposed to a label, which may be a number such as "1f".
bool Gen7InstParser::startsOperand() {
  getLoc();
  StringRef Word = takeNumber(Rest);
  StringRef After = Rest.drop_front(Word.size());
  return After.starts_with("<") || After.starts_with("[") ||
         After.starts_with("(") ||
         (startsImmediate() && consumeTypeSuffix(Word));
}

bool Gen7InstParser::parseFloat(StringRef Text, HWOperand &Operand) {
  APFloat Value(I.Operation == Op::Dim ? APFloat::IEEEdouble()
                                       : APFloat::IEEEsingle());
  Expected<APFloat::opStatus> Status =
      Value.convertFromString(Text, APFloat::rmNearestTiesToEven);
  if (!Status)
    return error(Text, "invalid number: " + toString(Status.takeError()));
  Operand.Bits = Value.bitcastToAPInt().getZExtValue();
  return (*Status & APFloat::opOverflow) &&
         error(Text, "the value does not fit its type");
}

bool Gen7InstParser::parseImmediate(HWOperand &Operand) {
  SMLoc Loc = getLoc();
  DataType Type;
  uint64_t Magnitude;
  bool IsNegative, IsBits = true;
  if (startsWith("(")) {
    const MCExpr *Expression;
    int64_t Value;
    if (parseExpression(Expression, /*InParentheses=*/true) || parseType(Type))
      return true;
    if (!Expression->evaluateAsAbsolute(Value) || isFloat(Type))
      return error(Loc, "expected a constant integer");
    IsNegative = Value < 0;
    Magnitude = IsNegative ? -uint64_t(Value) : Value;
  } else {
    StringRef Number = takeNumber(Rest);
    Rest = Rest.drop_front(Number.size());
    std::optional<DataType> Suffix = consumeTypeSuffix(Number);
    if (!Suffix)
      return error(Loc, "an immediate must end with its type");
    Type = *Suffix;
    StringRef Digits = Number;
    IsNegative = Digits.consume_front("-");
    IsBits = Digits.consume_front("0x");
    if (Type == DataType::F && !IsBits) {
      Operand = HWOperand::immF(0);
      return parseFloat(Number, Operand);
    }
    if (Digits.getAsInteger(IsBits ? 16 : 10, Magnitude))
      return error(Loc, "invalid number");
  }

  // Hexadecimal gives the bits, so it may set the sign bit.
  bool IsSigned = Type == DataType::D || Type == DataType::W;
  bool IsWord = Type == DataType::W || Type == DataType::UW;
  unsigned Width = I.Operation == Op::Dim ? 64 : IsWord ? 16 : 32;
  uint64_t Limit = maxUIntN(Width);
  if (IsNegative)
    Limit = IsSigned ? Limit / 2 + 1 : 0;
  else if (IsSigned && !IsBits)
    Limit /= 2;
  if (Magnitude > Limit || (IsNegative && isFloat(Type)))
    return error(Loc, "the value does not fit its type");
  Operand = HWOperand::imm(Type, IsNegative ? -Magnitude : Magnitude);
  if (I.Operation == Op::Dim && Type == DataType::F)
    Operand.Bits = Magnitude;
  return false;
}

bool Gen7InstParser::parseOperand(HWOperand &Operand) {
  getOperandLoc(Operand) = getLoc();
  if (startsImmediate())
    return parseImmediate(Operand);
  Operand.Negate = consume("-");
  Operand.Abs = consume("(abs)");
  return parseRegister(Operand);
}

bool Gen7InstParser::parseTarget(HWTarget &Target) {
  SMLoc Loc = getLoc();
  // ".+32" needs no label, and so prints as it was written.
  StringRef After = Rest;
  if ((After.consume_front(".+") ||
       (After.starts_with(".-") && After.consume_front("."))) &&
      !After.consumeInteger(0, Target.Distance)) {
    StringRef Whole = std::exchange(Rest, After);
    if (atEndOfStatement() || startsWith("{") || startsWith("UIP"))
      return false;
    Rest = Whole;
    Target.Distance = 0;
  }
  if (atEndOfStatement() || startsWith("{"))
    return error(Loc, "expected a label");
  if (parseExpression(Target.Label, /*InParentheses=*/false))
    return true;
  return isa<MCConstantExpr>(Target.Label) &&
         error(Loc, "expected a label, or a distance in bytes such as .+32");
}

/// Mesa prints the offset of jmpi as it is encoded.
bool Gen7InstParser::parseJumpTarget() {
  HWOperand &Offset = I.Src[0];
  if (I.Operation != Op::Calla && !startsOperand())
    return parseTarget(I.JIP);
  if (parseOperand(Offset))
    return true;
  if (Offset.isNull())
    return error(getOperandLoc(Offset), "a source cannot be null");
  if (I.Operation == Op::Calla || !Offset.isImm() || Offset.Type != DataType::D)
    return false;

  const OffsetField &Field = OffsetField::get(getJIPFixup(I.Operation, STI));
  if (!isIntN(Field.Width, int32_t(Offset.Bits)))
    return error(getOperandLoc(Offset), "the branch offset is out of range");
  I.JIP.Distance = Field.decode(Offset.Bits);
  Offset = {};
  return false;
}

//===----------------------------------------------------------------------===//
// Messages
//===----------------------------------------------------------------------===//

/// In Mesa's listings the name is on the next line, before "MsgDesc:".
std::optional<SharedFunction> Gen7InstParser::consumeSharedFunction() {
  getLoc();
  StringRef Line = Rest;
  bool OnNextLine = Line.consume_front("\r\n") || Line.consume_front("\n");
  for (const auto &[Function, Name] : getSpellings<SharedFunction>()) {
    StringRef After = Line.ltrim(" \t");
    if (!After.consume_front(Name) ||
        !After.take_while(isWordCharacter).empty() ||
        (OnNextLine && !After.ltrim(" \t").starts_with("MsgDesc:")))
      continue;
    Rest = After;
    return Function;
  }
  return std::nullopt;
}

/// The explanation is a comment, but it would be too easy to change a length
/// there alone.
bool Gen7InstParser::parseExplanation() {
  while (!atEndOfStatement() && !startsWith("{")) {
    StringRef Word = takeWord();
    if (Word.empty())
      Rest = Rest.drop_front();
    if ((Word != "mlen" && Word != "rlen") || !I.Src[1].isNull())
      continue;
    unsigned Actual = Word == "mlen" ? I.Msg.getPayloadRegisters()
                                     : I.Msg.getReplyRegisters();
    if (takeWord() != utostr(Actual))
      return error(Word, "the descriptor has " + Word + " " + Twine(Actual));
  }
  return false;
}

bool Gen7InstParser::parseMessage() {
  HWOperand &Register = I.Src[1];
  SMLoc Loc = getOperandLoc(Register) = getLoc();
  uint32_t &Descriptor = I.Msg.Descriptor;
  if (startsWith("a0")) {
    if (parseRegister(Register))
      return true;
    // Mesa goes on to print the bits of that operand.
    if (startsWith("0x") && !takeWord().getAsInteger(0, Descriptor))
      Descriptor &= Message::EndOfThreadBit;
  } else if (startsWith("(")) {
    const MCExpr *Expression;
    int64_t Value;
    if (parseExpression(Expression, /*InParentheses=*/true))
      return true;
    if (!Expression->evaluateAsAbsolute(Value) || !isUInt<32>(Value))
      return error(Loc, "expected a 32-bit descriptor or a0");
    Descriptor = Value;
  } else if (takeWord().getAsInteger(0, Descriptor)) {
    return error(Loc, "expected a 32-bit descriptor or a0");
  }

  std::optional<SharedFunction> Function = consumeSharedFunction();
  if (!Function)
    return error(getLoc(), "expected a shared function, such as 'data'");
  I.Msg.Function = *Function;
  return consume("MsgDesc:") && parseExplanation();
}

//===----------------------------------------------------------------------===//
// The whole instruction
//===----------------------------------------------------------------------===//

bool Gen7InstParser::parseOperands() {
  switch (Operands) {
  case Syntax::Bare:
    return false;
  case Syntax::Branch:
    return expect("JIP:") || parseTarget(I.JIP);
  case Syntax::BranchWithUIP:
    return expect("JIP:") || parseTarget(I.JIP) || expect("UIP:") ||
           parseTarget(I.UIP);
  case Syntax::Jump:
    return parseJumpTarget();
  case Syntax::Call:
    return parseOperand(I.Dst) || parseJumpTarget();
  case Syntax::Wait:
    return parseOperand(I.Dst);
  default:
    break;
  }

  if (parseOperand(I.Dst) || parseOperand(I.Src[0]))
    return true;
  if (Operands == Syntax::Unary)
    return false;
  if (Operands == Syntax::Send)
    return parseMessage();
  if (I.Operation == Op::Add && I.Dst.is(ArchReg::IP) && !startsOperand()) {
    if (parseTarget(I.JIP))
      return true;
    I.Src[1] = HWOperand::imm(DataType::D, I.JIP.Distance);
    return !isInt<32>(std::exchange(I.JIP.Distance, 0)) &&
           error(Start, "the branch offset is out of range");
  }
  if (Operands == Syntax::Math && I.getSources().size() == 1 &&
      (atEndOfStatement() || startsWith("{"))) {
    I.Src[1] = HWOperand::null(I.Src[0].Type);
    return false;
  }
  return parseOperand(I.Src[1]) ||
         (Operands == Syntax::Ternary && parseOperand(I.Src[2]));
}

bool Gen7InstParser::parseOption() {
  StringRef Name = takeWord();
  if (Name.empty())
    return error(Name, "expected an option or '}'");
  if (Operands == Syntax::Bare && Name != "compacted")
    return error(Name, "the only option of this instruction is 'compacted'");

  if (bool *Option = StringSwitch<bool *>(Name)
                         .Case("WE_all", &I.NoMask)
                         .Case("NoDDClr", &I.NoDDClear)
                         .Case("NoDDChk", &I.NoDDCheck)
                         .Case("AccWrEnable", &I.AccWrite)
                         .Case("compacted", &I.Compacted)
                         .Default(nullptr)) {
    *Option = true;
    return false;
  }

  unsigned Channels = StringSwitch<unsigned>(Name.substr(1))
                          .Case("N", 4)
                          .Case("Q", 8)
                          .Case("H", 16)
                          .Default(0);
  unsigned Ordinal = Name.front() - '0';
  if (Channels && Ordinal >= 1 && Ordinal <= 32 / Channels)
    I.Group = (Ordinal - 1) * Channels;
  else if (Name == "align1" || Name == "align16")
    I.Align16 = Name == "align16";
  else if (Name == "EOT")
    I.Msg.Descriptor |= Message::EndOfThreadBit;
  else if (std::optional<ThreadControl> Thread = parseName<ThreadControl>(Name))
    I.Thread = *Thread;
  else
    return error(Name, "unknown option '" + Name + "'");
  return false;
}

bool Gen7InstParser::parseOptions() {
  if (!consume("{"))
    return false;
  while (!consume("}")) {
    if (parseOption())
      return true;
    consume(",");
  }
  return false;
}

bool Gen7InstParser::parseStatement() {
  if (parsePredicate() || parseOperation() || parseOperands() || parseOptions())
    return true;
  if (!atEndOfStatement())
    return error(getLoc(), "expected the end of the instruction");
  if (Align16Region.isValid() && !I.Align16)
    return error(Align16Region, "an align1 region has three numbers");

  std::optional<Violation> Broken = validate(I, STI);
  if (!Broken)
    return false;
  SMLoc Loc = Broken->Culprit ? getOperandLoc(*Broken->Culprit) : Start;
  if (!Loc.isValid())
    Loc = Start;
  return Broken->IsHazard ? Parser.Warning(Loc, Broken->Rule)
                          : error(Loc, Broken->Rule);
}

std::optional<HWInst> Gen7InstParser::parse() {
  bool Failed = parseStatement();
  do {
    while (!atEndOfStatement())
      Rest = Rest.drop_front();
  } while (Failed && Operands == Syntax::Send && consumeSharedFunction());

  // The line end after a semicolon would count as an empty statement.
  StringRef Separator = Rest;
  if (!consume(";") || !atEndOfStatement() || Rest.empty())
    Rest = Separator;
  resumeLexingAt(Parser, Rest.begin());
  return Failed ? std::nullopt : std::optional(I);
}
