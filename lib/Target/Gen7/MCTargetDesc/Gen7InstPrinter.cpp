//===- Gen7InstPrinter.cpp - From MCInst to text --------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Prints Mesa's syntax in Mesa's columns, but keeps a send on one line.
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7InstPrinter.h"
#include "MCTargetDesc/Gen7HWInst.h"
#include "MCTargetDesc/Gen7MCTargetDesc.h"
#include "MCTargetDesc/Gen7Operations.h"
#include "MCTargetDesc/Gen7Spellings.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/Support/Format.h"
#include <cmath>

using namespace llvm;
using namespace llvm::Gen7;

#include "Gen7GenAsmWriter.inc"

namespace {

class LinePrinter {
public:
  LinePrinter(const HWInst &I, const MCAsmInfo &MAI)
      : I(I), Info(getInfo(I.Operation)), MAI(MAI) {}

  StringRef print();

private:
  void padTo(size_t Column) {
    OS.indent(Line.size() < Column ? Column - Line.size() : 1);
  }
  void printFlag() { OS << 'f' << I.Flag / 2 << '.' << I.Flag % 2; }
  void printOperation();
  void printRegister(const HWOperand &Operand);
  void printDestination();
  void printImmediate(const HWOperand &Operand);
  void printSource(const HWOperand &Source);
  void printTarget(const HWTarget &Target);
  void printMessage();
  void printOperands();
  void printOptions();

  const HWInst &I;
  const OperationInfo &Info;
  const MCAsmInfo &MAI;
  SmallString<128> Line;
  raw_svector_ostream OS{Line};
};

} // namespace

static constexpr size_t ColumnWidth = 16;

/// VF packs four floats of a sign, 3 bits of exponent and 4 of fraction.
static double decodePackedFloat(uint8_t Bits) {
  double Magnitude =
      Bits & 0x7f ? std::ldexp(16 + (Bits & 15), (Bits >> 4 & 7) - 7) : 0;
  return Bits & 0x80 ? -Magnitude : Magnitude;
}

void LinePrinter::printOperation() {
  if (I.Predicate != Predication::None) {
    OS << '(' << (I.InvertPredicate ? '-' : '+');
    printFlag();
    if (I.Predicate != Predication::Normal)
      OS << '.' << *getName(I.Predicate);
    OS << ") ";
  }
  OS << Info.Mnemonic << (I.Saturate ? ".sat" : "")
     << (I.Breakpoint ? ".breakpoint" : "");
  if (I.Cond != Condition::None)
    OS << '.' << *getName(I.Cond);
  if (I.writesFlag()) {
    OS << '.';
    printFlag();
  }
  if (I.Operation == Op::Math)
    OS << ' ' << *getName(I.Function);
  OS << '(' << unsigned(I.ExecSize) << ')';
}

void LinePrinter::printRegister(const HWOperand &Operand) {
  if (Operand.Indirect) {
    OS << "g[a0";
    if (Operand.AddressWord)
      OS << '.' << unsigned(Operand.AddressWord);
    if (Operand.Displacement)
      OS << ' ' << Operand.Displacement;
    OS << ']';
    return;
  }
  if (Operand.isGRF())
    OS << 'g' << unsigned(Operand.Number);
  else
    OS << *getName(ArchReg(Operand.Number));
  if (Operand.Byte)
    OS << '.' << Operand.Byte / getTypeSize(Operand.Type);
}

static bool isPlainIP(const HWOperand &Operand, const HWInst &I) {
  return Operand.is(ArchReg::IP) && Operand.Type == DataType::UD && !I.Align16;
}

void LinePrinter::printDestination() {
  printRegister(I.Dst);
  if (isPlainIP(I.Dst, I) && I.Dst.Region.HStride == 1)
    return;
  OS << '<' << unsigned(I.Dst.Region.HStride) << '>';
  if (I.Dst.WriteMask != HWOperand::AllChannels) {
    OS << '.';
    for (unsigned Channel = 0; Channel < 4; ++Channel)
      if (I.Dst.WriteMask >> Channel & 1)
        OS << ChannelNames[Channel];
  }
  OS << *getName(I.Dst.Type);
}

void LinePrinter::printImmediate(const HWOperand &Operand) {
  uint32_t Bits = Operand.Bits;
  if (I.Operation == Op::Dim)
    OS << format_hex(Operand.Bits, 18);
  else if (Operand.Type == DataType::D)
    OS << int32_t(Bits);
  else if (Operand.Type == DataType::W)
    OS << int16_t(Bits);
  else if (Operand.Type == DataType::UW)
    OS << format_hex(uint16_t(Bits), 6);
  else
    OS << format_hex(Bits, 10);
  OS << *getName(Operand.Type);

  if (Operand.Type == DataType::F) {
    OS << format(" /* %gF */", I.Operation == Op::Dim
                                   ? bit_cast<double>(Operand.Bits)
                                   : double(bit_cast<float>(Bits)));
  } else if (Operand.Type == DataType::VF) {
    ListSeparator Comma;
    OS << " /* [";
    for (unsigned Shift = 0; Shift < 32; Shift += 8)
      OS << Comma << format("%gF", decodePackedFloat(Bits >> Shift));
    OS << "]VF */";
  }
}

void LinePrinter::printSource(const HWOperand &Source) {
  if (Source.isImm())
    return printImmediate(Source);
  OS << (Source.Negate ? "-" : "") << (Source.Abs ? "(abs)" : "");
  printRegister(Source);
  const HWRegion &Region = Source.Region;
  if (isPlainIP(Source, I) && Region.isScalar() && Region.Width == 1)
    return;

  OS << '<';
  if (Region.VStride == HWRegion::VxH)
    OS << "VxH";
  else
    OS << unsigned(Region.VStride);
  if (!I.Align16 || Info.Operands == Syntax::Ternary)
    OS << ',' << unsigned(Region.Width) << ',' << unsigned(Region.HStride);
  OS << '>';

  if (Source.Swizzle != HWOperand::IdentitySwizzle) {
    bool AllAlike = Source.Swizzle == (Source.Swizzle & 3) * 0x55;
    OS << '.';
    for (unsigned Shift = 0; Shift < (AllAlike ? 2 : 8); Shift += 2)
      OS << ChannelNames[Source.Swizzle >> Shift & 3];
  }
  OS << *getName(Source.Type);
}

void LinePrinter::printTarget(const HWTarget &Target) {
  if (Target.Label)
    MAI.printExpr(OS, *Target.Label);
  else
    OS << (Target.Distance < 0 ? "." : ".+") << Target.Distance;
}

void LinePrinter::printMessage() {
  bool InRegister = !I.Src[1].isNull();
  if (InRegister)
    printSource(I.Src[1]);
  else
    OS << format_hex(I.Msg.Descriptor, 10);
  OS << ' ' << *getName(I.Msg.Function) << " MsgDesc: ";
  if (InRegister) {
    OS << "indirect";
    return;
  }
  I.Msg.explain(OS);
  OS << " mlen " << I.Msg.getPayloadRegisters() << " rlen "
     << I.Msg.getReplyRegisters();
}

void LinePrinter::printOperands() {
  size_t Column = 0;
  auto NextColumn = [&] { padTo(Column += ColumnWidth); };

  if (Info.Operands == Syntax::Branch ||
      Info.Operands == Syntax::BranchWithUIP) {
    NextColumn();
    OS << "JIP: ";
    printTarget(I.JIP);
    if (Info.Operands == Syntax::BranchWithUIP) {
      NextColumn();
      OS << "UIP: ";
      printTarget(I.UIP);
    }
    return;
  }

  if (Info.Operands != Syntax::Jump) {
    NextColumn();
    printDestination();
  }
  ArrayRef<HWOperand> Sources = I.getSources();
  if (I.Operation == Op::Math)
    Sources = ArrayRef(I.Src).take_front(2);
  else if (I.Operation == Op::Add && I.hasJIP())
    Sources = Sources.drop_back();
  for (const HWOperand &Source : Sources) {
    NextColumn();
    printSource(Source);
  }
  if (I.hasJIP()) {
    NextColumn();
    printTarget(I.JIP);
  } else if (Info.Operands == Syntax::Send) {
    NextColumn();
    printMessage();
  }
}

void LinePrinter::printOptions() {
  OS << (I.Align16 ? "{ align16" : "{ align1") << (I.NoMask ? " WE_all" : "");
  if (I.NoDDClear)
    OS << " NoDDClr";
  if (I.NoDDCheck)
    OS << (I.NoDDClear ? ',' : ' ') << "NoDDChk";

  if (I.ExecSize < 8 || I.Group % 8 != 0)
    OS << ' ' << I.Group / 4 + 1 << 'N';
  else if (I.ExecSize == 16 && I.Group % 16 == 0)
    OS << ' ' << I.Group / 16 + 1 << 'H';
  else if (I.ExecSize == 8 || I.Group != 0)
    OS << ' ' << I.Group / 8 + 1 << 'Q';

  OS << (I.Compacted ? " compacted" : "");
  if (I.Thread != ThreadControl::Normal)
    OS << ' ' << *getName(I.Thread);
  OS << (I.AccWrite ? " AccWrEnable" : "") << (I.Msg.endsThread() ? " EOT" : "")
     << " }";
}

StringRef LinePrinter::print() {
  if (Info.Operands == Syntax::Bare) {
    OS << Info.Mnemonic << (I.Compacted ? " { compacted }" : "");
  } else {
    printOperation();
    printOperands();
    padTo(4 * ColumnWidth);
    printOptions();
  }
  OS << ';';
  return Line;
}

void Gen7InstPrinter::printInst(const MCInst *MI, uint64_t Address,
                                StringRef Annot, const MCSubtargetInfo &STI,
                                raw_ostream &OS) {
  OS << '\t';
  std::optional<HWInst> I = HWInst::fromMCInst(*MI);
  if (!I) {
    OS << ".error \"" << MII.getName(MI->getOpcode()) << " has no encoding\"";
    return;
  }
  // The disassembler appends the label of an instruction that has one.
  if (MI->getNumOperands() > MII.get(MI->getOpcode()).getNumOperands()) {
    MAI.printExpr(OS, *MI->getOperands().back().getExpr());
    OS << ": ";
  }
  OS << LinePrinter(*I, MAI).print();
  printAnnotation(OS, Annot);
}

void Gen7InstPrinter::printRegName(raw_ostream &OS, MCRegister Reg) {
  OS << getRegisterName(Reg);
}
