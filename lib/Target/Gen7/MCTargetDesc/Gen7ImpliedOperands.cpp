//===- Gen7ImpliedOperands.cpp - What the syntax leaves out ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7ImpliedOperands.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/bit.h"

using namespace llvm;
using namespace llvm::Gen7;

void Gen7::addImpliedOperands(HWInst &I) {
  HWOperand IP = HWOperand::arch(ArchReg::IP, DataType::UD);
  HWOperand Offset =
      I.hasJIP() ? HWOperand::imm(DataType::D, 0) : HWOperand(I.Src[0]);
  switch (getInfo(I.Operation).Operands) {
  case Syntax::Branch:
  case Syntax::BranchWithUIP:
    I.Dst = I.Src[0] = HWOperand::null(DataType::D);
    I.Src[1] = Offset;
    if (I.Operation == Op::Cont) {
      I.Dst = IP;
      I.Src[0] = IP.region(4, 1, 0);
    } else if (I.Operation == Op::If) {
      I.Src[0] = I.Src[0].scalar();
    }
    if (is_contained({Op::If, Op::Else, Op::Endif, Op::While}, I.Operation))
      I.Src[1].Type = DataType::W;
    break;
  case Syntax::Jump:
    I.Dst = IP;
    I.Src = {IP.scalar(), Offset};
    break;
  case Syntax::Call:
    I.Src = {HWOperand::null().region(2, 2, 1), Offset};
    break;
  case Syntax::Wait:
    I.Src = {I.Dst.scalar(), HWOperand::null(DataType::F)};
    I.Src[0].Swizzle = countr_zero(I.Dst.WriteMask) * 0x55;
    break;
  case Syntax::Send:
    if (I.Src[1].isNull())
      I.Src[1] = HWOperand::imm(DataType::UD, I.Msg.Descriptor);
    break;
  case Syntax::Unary:
    // An absent source has the type of an immediate before it, except that the
    // compaction tables only have UD there.
    I.Src[1] = HWOperand::null(I.Src[0].isImm() && !I.Compacted ? I.Src[0].Type
                                                                : DataType::UD);
    break;
  default:
    break;
  }
}

static bool namesRegister(const HWOperand &Operand, const HWOperand &Named) {
  return !Operand.Indirect && !Operand.Negate && !Operand.Abs &&
         Operand.File == Named.File && Operand.Number == Named.Number &&
         Operand.Byte == Named.Byte;
}

bool Gen7::hasImpliedOperands(const HWInst &I) {
  const HWOperand &First = I.Src[0];
  HWOperand IP = HWOperand::arch(ArchReg::IP, DataType::UD);
  bool HasDword = I.Src[1].Type <= DataType::D;
  switch (getInfo(I.Operation).Operands) {
  case Syntax::Jump:
    return HasDword && namesRegister(I.Dst, IP) && namesRegister(First, IP);
  case Syntax::Call:
    return HasDword && First.Region.VStride == 2 && First.Region.Width == 2 &&
           First.Region.HStride == 1;
  case Syntax::Send:
    return HasDword || !I.Src[1].isImm();
  case Syntax::Wait:
    // Beignet leaves the destination null.
    if (I.Align16 && First.Swizzle != countr_zero(I.Dst.WriteMask) * 0x55)
      return false;
    return namesRegister(First, I.Dst.isNull() ? First : I.Dst);
  default:
    return true;
  }
}

void Gen7::removeImpliedOperands(HWInst &I, const HWForm &Form) {
  switch (getInfo(I.Operation).Operands) {
  case Syntax::Branch:
  case Syntax::BranchWithUIP:
    I.Dst = {};
    I.Src = {};
    break;
  case Syntax::Jump:
    I.Dst = {};
    [[fallthrough]];
  case Syntax::Call:
    I.Src = {Form.Src1 == Slot::Target ? HWOperand() : I.Src[1]};
    break;
  case Syntax::Wait:
    if (I.Dst.isNull() && !I.Align16)
      I.Dst = I.Src[0].stride(1);
    I.Src = {};
    break;
  case Syntax::Send:
    if (I.Src[1].isImm())
      I.Msg.Descriptor = std::exchange(I.Src[1], {}).Bits;
    break;
  default:
    break;
  }
}
