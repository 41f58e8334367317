//===- Gen7Operations.h - Tables and names ----------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// What Gen7HWInstructions.td says about each operation, and the names that the
/// printer and the parser share.
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7OPERATIONS_H
#define LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7OPERATIONS_H

#include "MCTargetDesc/Gen7HWInst.h"

namespace llvm::Gen7 {

/// The operands that follow a mnemonic.
enum class Syntax : uint8_t {
  Bare,
  Unary,
  Binary,
  Ternary,
  Math,
  Send,
  Wait,
  Branch,
  BranchWithUIP,
  Jump,
  Call,
};

namespace Rule {
enum : uint16_t {
  None = 0,
  NoSaturate = 1 << 0,
  NoCondition = 1 << 1,
  NoSourceModifier = 1 << 2,
  NoPredicate = 1 << 3,
  NoAccSource = 1 << 4,
  NoAccResult = 1 << 5,
  NeedsAccWrite = 1 << 6,
  NeedsSwitch = 1 << 7,
  // These are about the sources' types.
  Integer = 1 << 8,
  Dword = 1 << 9,
  Float = 1 << 10,
  FloatOrDouble = 1 << 11,
};
} // namespace Rule

struct OperationInfo {
  Op Operation;
  const char *Mnemonic;
  Syntax Operands;
  uint16_t Rules;
};

const OperationInfo &getInfo(Op Operation);
const OperationInfo *findOperation(StringRef Mnemonic);

/// What an encoding has in the place of a source.
enum class Slot : uint8_t {
  Absent,
  Register,
  Immediate,
  Immediate64,
  DescriptorRegister,
  Target,
  TwoTargets,
};

struct HWForm {
  unsigned Opcode;
  Op Operation;
  bool Align16;
  Slot Src0, Src1;
};

/// Null for a pseudo.
const HWForm *lookupForm(unsigned Opcode);
ArrayRef<const HWForm *> getForms(Op Operation);

template <typename Enum> struct Spelling {
  Enum Value;
  StringLiteral Name;
};

/// Specialised with a member Table for each enumeration that has names.
template <typename Enum> struct Spellings;

template <typename Enum> std::optional<StringRef> getName(Enum Value) {
  for (const Spelling<Enum> &Entry : Spellings<Enum>::Table)
    if (Entry.Value == Value)
      return Entry.Name;
  return std::nullopt;
}

template <typename Enum> std::optional<Enum> parseName(StringRef Name) {
  for (const Spelling<Enum> &Entry : Spellings<Enum>::Table)
    if (Entry.Name == Name)
      return Entry.Value;
  return std::nullopt;
}

template <> struct Spellings<DataType> {
  using E = DataType;
  // A name comes before its suffixes.
  static constexpr Spelling<E> Table[] = {
      {E::UD, "UD"}, {E::UW, "UW"}, {E::UB, "UB"}, {E::UV, "UV"},
      {E::DF, "DF"}, {E::VF, "VF"}, {E::D, "D"},   {E::W, "W"},
      {E::B, "B"},   {E::F, "F"},   {E::V, "V"}};
};

template <> struct Spellings<Condition> {
  using E = Condition;
  static constexpr Spelling<E> Table[] = {
      {E::None, ""},        {E::Zero, "z"},          {E::NotZero, "nz"},
      {E::Greater, "g"},    {E::GreaterEqual, "ge"}, {E::Less, "l"},
      {E::LessEqual, "le"}, {E::Overflow, "o"},      {E::Unordered, "u"},
      {E::Zero, "e"},       {E::NotZero, "ne"}};
};

template <> struct Spellings<Predication> {
  using E = Predication;
  static constexpr Spelling<E> Table[] = {{E::Normal, ""},
                                          {E::AnyV, "anyv"},
                                          {E::AllV, "allv"},
                                          {E::Any2H, "any2h"},
                                          {E::All2H, "all2h"},
                                          {E::Any4H, "any4h"},
                                          {E::All4H, "all4h"},
                                          {E::Any8H, "any8h"},
                                          {E::All8H, "all8h"},
                                          {E::Any16H, "any16h"},
                                          {E::All16H, "all16h"},
                                          {E::Any32H, "any32h"},
                                          {E::All32H, "all32h"},
                                          {E::X, "x"},
                                          {E::Y, "y"},
                                          {E::Z, "z"},
                                          {E::W, "w"}};
};

template <> struct Spellings<MathFunction> {
  using E = MathFunction;
  static constexpr Spelling<E> Table[] = {
      {E::Inv, "inv"},       {E::Log, "log"},
      {E::Exp, "exp"},       {E::Sqrt, "sqrt"},
      {E::Rsq, "rsq"},       {E::Sin, "sin"},
      {E::Cos, "cos"},       {E::FDiv, "fdiv"},
      {E::Pow, "pow"},       {E::IntDiv, "intdiv"},
      {E::IntMod, "intmod"}, {E::IntDivMod, "intdivmod"}};
};

template <> struct Spellings<ThreadControl> {
  using E = ThreadControl;
  static constexpr Spelling<E> Table[] = {
      {E::Normal, ""}, {E::Atomic, "atomic"}, {E::Switch, "switch"}};
};

template <> struct Spellings<ArchReg> {
  using E = ArchReg;
  static constexpr Spelling<E> Table[] = {
      {E::Null, "null"},    {E::Address, "a0"},
      {E::Acc0, "acc0"},    {E::Acc1, "acc1"},
      {E::Flag0, "f0"},     {E::Flag1, "f1"},
      {E::Mask, "mask0"},   {E::State, "sr0"},
      {E::Control, "cr0"},  {E::Notification, "n0"},
      {E::IP, "ip"},        {E::ThreadDependency, "tdr0"},
      {E::Timestamp, "tm0"}};
};

template <> struct Spellings<SharedFunction> {
  using E = SharedFunction;
  static constexpr Spelling<E> Table[] = {
      {E::Null, "null"},
      {E::Sampler, "sampler"},
      {E::Gateway, "gateway"},
      {E::SamplerCache, "dp_sampler"},
      {E::RenderCache, "render"},
      {E::URB, "urb"},
      {E::ThreadSpawner, "thread_spawner"},
      {E::MotionEstimation, "vme"},
      {E::ConstantCache, "const"},
      {E::DataCache, "data"},
      {E::PixelInterpolator, "pixel interp"},
      {E::DataCache1, "dp data 1"},
      {E::CheckAndRefinement, "cre"}};
};

/// The names of Align16's four channels.
inline constexpr StringLiteral ChannelNames = "xyzw";

} // namespace llvm::Gen7

#endif // LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7OPERATIONS_H
