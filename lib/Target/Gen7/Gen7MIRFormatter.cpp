//===- Gen7MIRFormatter.cpp - Immediate operands as words -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7MIRFormatter.h"
#include "Gen7Operands.h"
#include "Utils/Gen7Functions.h"
#include "gen7/ObjectFormat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/ISDOpcodes.h"

using namespace llvm;
using Gen7::AtomicOp;
using Gen7::OpName;
using Gen7::SharedFunction;

namespace {
struct Word {
  template <typename T>
  constexpr Word(const char *Name, T Value)
      : Name(Name), Value(int64_t(Value)) {}

  StringRef Name;
  int64_t Value;
};

/// The words for one kind of operand.
struct Vocabulary {
  SmallVector<Word> Words;
  /// Whether the words are bits, which add up.
  bool AreBits = false;
  /// Stands before a number, which is what is left, shifted right.
  StringRef Counter = {};
  unsigned CounterShift = 0;
};

// LLVM 23 names a function after each table's type.
using Gen7ModWordsEntry = Word;
using Gen7ControlWordsEntry = Word;
using Gen7UnitWordsEntry = Word;
using Gen7AtomicWordsEntry = Word;
#define GET_Gen7ModWords_IMPL
#define GET_Gen7ControlWords_IMPL
#define GET_Gen7UnitWords_IMPL
#define GET_Gen7AtomicWords_IMPL
#include "Gen7GenSearchableTables.inc"
} // namespace

static constexpr Word Conditions[] = {
    {"eq", ISD::SETEQ},   {"ne", ISD::SETNE},   {"gt", ISD::SETGT},
    {"ge", ISD::SETGE},   {"lt", ISD::SETLT},   {"le", ISD::SETLE},
    {"ugt", ISD::SETUGT}, {"uge", ISD::SETUGE}, {"ult", ISD::SETULT},
    {"ule", ISD::SETULE}, {"oeq", ISD::SETOEQ}, {"une", ISD::SETUNE},
    {"ogt", ISD::SETOGT}, {"oge", ISD::SETOGE}, {"olt", ISD::SETOLT},
    {"ole", ISD::SETOLE}};

static constexpr Word Functions[] = {
#define GEN7_FUNCTION(Enumerator, ...) {#Enumerator, Gen7Function::Enumerator},
#include "Utils/Gen7Functions.def"
};

static Vocabulary getVocabulary(unsigned Opcode, unsigned Index) {
  switch (Gen7::getOperandIdxName(Opcode, Index)) {
  case OpName::mod0:
  case OpName::mod1:
  case OpName::mod2:
    return {to_vector(Gen7ModWords), true, "at", Gen7Mod::PartShift};
  case OpName::control:
    return {to_vector(Gen7ControlWords), true};
  case OpName::invert:
    return {{{"Inverted", 1}}};
  case OpName::condition:
    return {to_vector(Conditions)};
  case OpName::unit:
    return {to_vector(Gen7UnitWords)};
  case OpName::lanes:
    return {{}, false, "simd"};
  case OpName::first_lane:
    return {{}, false, "lane"};
  case OpName::function:
    return {to_vector(Functions)};
  case OpName::reduction:
    return {to_vector(Gen7AtomicWords)};
  case OpName::kind: {
    Vocabulary Kinds;
    for (auto [Kind, Name] : enumerate(gen7::PayloadKindNames))
      Kinds.Words.push_back({Name, Kind});
    return Kinds;
  }
  default:
    return {};
  }
}

/// Empty if there are no words for all of \p Value.
static std::string toWords(const Vocabulary &Known, int64_t Value) {
  std::string Text;
  for (Word W : Known.Words) {
    if (Known.AreBits ? !(Value & W.Value) : Value != W.Value)
      continue;
    Text += ("." + W.Name).str();
    Value -= W.Value;
    if (!Known.AreBits)
      break;
  }
  if (Known.Counter.empty() || Value < 0 || (Known.AreBits && !Value))
    return Value ? "" : Text;
  return (Text + "." + Known.Counter + Twine(Value >> Known.CounterShift))
      .str();
}

void Gen7MIRFormatter::printImm(raw_ostream &OS, const MachineInstr &MI,
                                std::optional<unsigned> OpIdx,
                                int64_t Imm) const {
  std::string Text =
      OpIdx ? toWords(getVocabulary(MI.getOpcode(), *OpIdx), Imm) : "";
  OS << (Text.empty() ? itostr(Imm) : Text);
}

bool Gen7MIRFormatter::parseImmMnemonic(unsigned OpCode, unsigned OpIdx,
                                        StringRef Src, int64_t &Imm,
                                        ErrorCallbackType ErrorCallback) const {
  Vocabulary Known = getVocabulary(OpCode, OpIdx);
  Imm = 0;
  for (StringRef Name : split(Src.drop_front(), '.')) {
    const Word *Found =
        find_if(Known.Words, [&](Word W) { return W.Name == Name; });
    StringRef Digits = Name;
    uint32_t Count = 0;
    if (Found != Known.Words.end())
      Imm |= Found->Value;
    else if (!Known.Counter.empty() && Digits.consume_front(Known.Counter) &&
             !Digits.getAsInteger(10, Count))
      Imm |= int64_t(Count) << Known.CounterShift;
    else
      return ErrorCallback(Name.begin(),
                           "'" + Name + "' is no word for this operand");
  }
  return false;
}
