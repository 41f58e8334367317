//===- Forms.cpp - The forms that an instruction has ----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ISA/Forms.h"

namespace gen7::sim {
namespace {

/// Signed and unsigned types count as one.
const char *typeName(Type T) {
  constexpr const char *Names[] = {"D",  "D", "W",  "W",  "B", "B",
                                   "DF", "F", "UV", "VF", "V"};
  return Names[unsigned(T)];
}

/// By the bytes from lane to lane, where those are regular.
std::string regionForm(const Instruction &I, const Operand &O) {
  if (O.File == Operand::Immediate)
    return O.Ty >= Type::UV ? typeName(O.Ty) : "scalar";
  std::string Size = format("%u-byte ", sizeOf(O.Ty));
  if (O.Indirect)
    return Size + (O.AddressPerRow ? "indirect by row" : "indirect");
  int Step = O.LaneOffset[1] - O.LaneOffset[0];
  for (unsigned Lane = 1; Lane != I.Lanes; ++Lane)
    if (O.LaneOffset[Lane] - O.LaneOffset[Lane - 1] != Step)
      return Size + format("<%u,%u,%u>", O.VertStride, O.Width, O.HorzStride);
  if (!Step)
    return O.Ty == Type::DF ? "scalar double" : "scalar";
  return Size + format("every %d", Step);
}

/// Empty for a general register or an immediate.
std::string specialRegister(const Operand &O) {
  if (O.File == Operand::Accumulator)
    return "acc";
  if (!O.isDirect() || O.isGeneral())
    return "";
  std::string Name = registerName(O.Base);
  return Name[0] == 'f' ? "flag" : Name;
}

void addOptions(const Instruction &I, const std::string &Name,
                std::vector<std::string> &Forms) {
  auto Add = [&](bool Present, const std::string &What) {
    if (Present)
      Forms.push_back("option " + Name + " " + What);
  };
  Add(I.Saturate, "saturates");
  Add(I.Cond != Condition::None, "has a condition");
  Add(I.AccWrite, "AccWrEn");
  Add(I.Predicate && I.has(Control), "is predicated");
  std::string Written = specialRegister(I.Dst);
  Add(!Written.empty() && !I.has(Control),
      "writes " + Written + (I.Switch ? " with Switch" : ""));
  for (unsigned Index = 0; Index != I.Sources && !I.has(Control); ++Index) {
    const Operand &O = I.Src[Index];
    std::string Read = specialRegister(O);
    Add(!Read.empty(), "reads " + Read);
    Add(O.hasModifier(), "has a source modifier");
  }
  if (I.Predicate > PerChannel)
    Forms.push_back(format("option predicate %u in Align%d", I.Predicate,
                           I.Align16 ? 16 : 1));
}

} // namespace

std::vector<std::string> formsOf(const Instruction &I) {
  std::string Name = I.Info.Name;
  std::vector<std::string> Forms;
  addOptions(I, Name, Forms);
  if (I.Op == Opcode::Math)
    Name += format(".%u", I.Function);
  Forms.push_back(format("width %s %s", Name.c_str(),
                         I.Compressed                    ? "in two halves"
                         : I.has(Control) && I.Lanes > 8 ? "of 16 or more"
                                                         : "in one piece"));
  if (I.has(Control))
    return Forms;

  std::string Types = "types " + Name;
  if (I.Dst.File != Operand::Null)
    Types += std::string(" ") + typeName(I.Dst.Ty);
  Forms.push_back(Types + " from " + typeName(I.ExecType));
  if (I.Lanes == 1 || I.Dst.File == Operand::Null)
    return Forms;
  for (unsigned Index = 0; Index != I.Sources; ++Index)
    Forms.push_back(
        format("region %u lanes%s%s: ", I.Lanes, I.Align16 ? ", Align16" : "",
               I.Dst.registers() > 1 && !I.NoMask ? ", masked" : "") +
        regionForm(I, I.Dst) + " from " + regionForm(I, I.Src[Index]));
  return Forms;
}

} // namespace gen7::sim
