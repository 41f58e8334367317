//===- Gen7InstParser.h - From text to HWInst -------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_ASMPARSER_GEN7INSTPARSER_H
#define LLVM_LIB_TARGET_GEN7_ASMPARSER_GEN7INSTPARSER_H

#include "MCTargetDesc/Gen7HWInst.h"
#include "MCTargetDesc/Gen7Operations.h"
#include "llvm/Support/SMLoc.h"

namespace llvm {

class MCAsmParser;

/// Moves the lexer to \p Position, in the buffer that it is reading.
void resumeLexingAt(MCAsmParser &Parser, const char *Position);

/// Parses and validates one instruction.
///
/// Mesa's syntax does not divide into LLVM's tokens: "0x3f800000F" is a float,
/// "1Q" an option, and a send may run over two lines. So this reads characters,
/// and hands the lexer back for expressions and when it is done.
class Gen7InstParser {
public:
  Gen7InstParser(MCAsmParser &Parser, const MCSubtargetInfo &STI, SMLoc Start);

  /// Reports any error. Leaves the lexer at the end of the statement.
  std::optional<Gen7::HWInst> parse();

private:
  // Characters. Each of these first skips blanks and /* comments */.
  SMLoc getLoc();
  bool startsWith(StringRef Text);
  bool consume(StringRef Text);
  StringRef peekWord();
  StringRef takeWord();
  bool atEndOfStatement();

  // As in LLVM's parsers, these return true after reporting an error.
  bool error(SMLoc Loc, const Twine &Message);
  bool error(StringRef Word, const Twine &Message);
  bool expect(StringRef Text);
  bool parseNumber(uint8_t &Value, StringRef What);
  bool parseExpression(const MCExpr *&Value, bool InParentheses);
  bool parseFlag(StringRef Register, StringRef Half);
  bool parsePredicate();
  bool parseModifiers(StringRef Suffixes);
  bool parseOperation();
  bool parseIndirectAddress(Gen7::HWOperand &Operand);
  bool parseRegion(Gen7::HWOperand &Operand);
  bool parseChannels(Gen7::HWOperand &Operand);
  bool parseType(Gen7::DataType &Type);
  bool parseRegister(Gen7::HWOperand &Operand);
  bool parseFloat(StringRef Text, Gen7::HWOperand &Operand);
  bool parseImmediate(Gen7::HWOperand &Operand);
  bool parseOperand(Gen7::HWOperand &Operand);
  bool parseTarget(Gen7::HWTarget &Target);
  bool parseJumpTarget();
  bool parseExplanation();
  bool parseMessage();
  bool parseOperands();
  bool parseOption();
  bool parseOptions();
  bool parseStatement();

  bool startsImmediate();
  bool startsOperand();
  std::optional<Gen7::SharedFunction> consumeSharedFunction();
  SMLoc &getOperandLoc(const Gen7::HWOperand &Operand);

  MCAsmParser &Parser;
  const MCSubtargetInfo &STI;
  SMLoc Start;
  /// To the end of the buffer.
  StringRef Rest;

  Gen7::HWInst I;
  Gen7::Syntax Operands = Gen7::Syntax::Bare;
  bool HasFlag = false;
  /// The destination, then the sources.
  std::array<SMLoc, 4> OperandLocs;
  /// The first source region that has only a vertical stride.
  SMLoc Align16Region;
};

} // namespace llvm

#endif // LLVM_LIB_TARGET_GEN7_ASMPARSER_GEN7INSTPARSER_H
