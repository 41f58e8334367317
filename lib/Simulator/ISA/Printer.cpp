//===- Printer.cpp - Instructions as text for traces and errors -----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ISA/Instruction.h"

namespace gen7::sim {
namespace {

std::string toString(const Instruction &I, const Operand &O) {
  constexpr const char *Types[] = {"UD", "D", "UW", "W",  "UB", "B",
                                   "DF", "F", "UV", "VF", "V"};
  const char *TypeName = Types[unsigned(O.Ty)];
  if (O.File == Operand::Null)
    return "null";
  if (O.File == Operand::Immediate)
    return O.Ty == Type::F ? format("%.9gF", bitCast<float>(uint32_t(O.Bits)))
                           : format("0x%lx%s", O.Bits, TypeName);

  std::string Text = std::string(O.Negate ? "-" : "") + (O.Abs ? "(abs)" : "");
  if (O.Indirect)
    Text += format("g[a0.%u%+d]", O.AddressIndex, O.AddressOffset);
  else if (O.File == Operand::Accumulator)
    Text += format("acc%u", O.firstRegister());
  else
    Text += registerName(O.Base);
  if (O.LaneOffset[0])
    Text += format(".%u", O.LaneOffset[0] / sizeOf(O.Ty));
  if (I.isSend())
    return Text;
  if (&O == &I.Dst)
    return Text + format("<%u>%s", O.HorzStride, TypeName);
  if (O.AddressPerRow)
    return Text + format("<%u,%u>%s", O.Width, O.HorzStride, TypeName);
  return Text +
         format("<%u,%u,%u>%s", O.VertStride, O.Width, O.HorzStride, TypeName);
}

std::string predicateText(const Instruction &I) {
  constexpr const char *Align1[] = {"",        "",        ".anyv",   ".allv",
                                    ".any2h",  ".all2h",  ".any4h",  ".all4h",
                                    ".any8h",  ".all8h",  ".any16h", ".all16h",
                                    ".any32h", ".all32h", ".?",      ".?"};
  constexpr const char *Channels[] = {".x", ".y", ".z", ".w"};
  return format("(%cf%u.%u%s) ", I.InvertPredicate ? '-' : '+', I.Flag / 2,
                I.Flag % 2,
                I.replicatesPredicate() ? Channels[I.Predicate - ReplicateX]
                                        : Align1[I.Predicate]);
}

} // namespace

std::string registerName(unsigned Offset) {
  constexpr const char *Names[] = {"a0",  "f0", "f1", "sr0",
                                   "cr0", "n0", "ip", "tm0"};
  if (Offset < GeneralEnd)
    return format("g%u", Offset / RegisterBytes);
  return Names[(Offset - GeneralEnd) / RegisterBytes];
}

std::string toString(const Instruction &I) {
  constexpr const char *Conditions[] = {"",   ".z",  ".nz", ".g", ".ge",
                                        ".l", ".le", "",    ".o", ".u"};
  constexpr const char *Functions[] = {
      "?", "inv",  "log", "exp",       "sqrt",   "rsq",    "sin", "cos",
      "?", "fdiv", "pow", "intdivmod", "intdiv", "intmod", "?",   "?"};
  std::string Text = I.Predicate ? predicateText(I) : "";
  Text += I.Info.Name;
  if (I.Op == Opcode::Illegal || I.Op == Opcode::Nop)
    return Text;
  if (I.Op == Opcode::Math)
    Text += format(" %s", Functions[I.Function]);
  if (I.Saturate)
    Text += ".sat";
  Text += Conditions[unsigned(I.Cond)];
  if (I.writesFlag())
    Text += format(".f%u.%u", I.Flag / 2, I.Flag % 2);
  Text += format("(%u)", I.ExecSize);

  if (I.Sources == 0)
    return Text + format(" JIP %+d UIP %+d", I.Jip, I.Uip);
  Text += " " + toString(I, I.Dst);
  for (unsigned Index = 0; Index != I.Sources; ++Index)
    Text += " " + toString(I, I.Src[Index]);
  if (I.isSend())
    Text += format(" sfid %u", I.Function);
  if (I.FirstChannel)
    Text += format(" channel %u", I.FirstChannel);
  for (auto [Present, Name] : {std::pair{I.NoMask, " NoMask"},
                               {I.AccWrite, " AccWrEn"},
                               {I.Switch, " Switch"},
                               {I.endsThread(), " EOT"}})
    if (Present)
      Text += Name;
  return Text;
}

} // namespace gen7::sim
