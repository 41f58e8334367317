//===- Gen7HWInst.cpp - One hardware instruction --------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7HWInst.h"
#include "MCTargetDesc/Gen7MCTargetDesc.h"
#include "MCTargetDesc/Gen7Operations.h"
#include "gen7/ObjectFormat.h"
#include "llvm/ADT/bit.h"
#include "llvm/MC/MCSubtargetInfo.h"

using namespace llvm;
using namespace llvm::Gen7;

//===----------------------------------------------------------------------===//
// HWOperand
//===----------------------------------------------------------------------===//

HWOperand HWOperand::grf(unsigned Number, DataType Type, unsigned Byte) {
  HWOperand Result;
  Result.File = RegFile::General;
  Result.Type = Type;
  return Result.offset(Number * gen7::RegisterBytes + Byte).stride(1);
}

HWOperand HWOperand::arch(ArchReg Reg, DataType Type, unsigned Byte) {
  HWOperand Result;
  Result.Type = Type;
  Result.Number = uint8_t(Reg);
  Result.Byte = Byte;
  return Result.stride(1);
}

HWOperand HWOperand::flag(unsigned Index) {
  return arch(Index < 2 ? ArchReg::Flag0 : ArchReg::Flag1, DataType::UW,
              Index % 2 * 2)
      .scalar();
}

HWOperand HWOperand::imm(DataType Type, uint32_t Bits) {
  HWOperand Result;
  Result.File = RegFile::Immediate;
  Result.Type = Type;
  bool IsWord = Type == DataType::W || Type == DataType::UW;
  Result.Bits = IsWord ? (Bits & 0xffff) * 0x10001u : Bits;
  return Result.scalar();
}

HWOperand HWOperand::immF(float Value) {
  return imm(DataType::F, bit_cast<uint32_t>(Value));
}

HWOperand HWOperand::region(unsigned VStride, unsigned Width,
                            unsigned HStride) const {
  HWOperand Result = *this;
  Result.Region = {uint8_t(VStride), uint8_t(Width), uint8_t(HStride)};
  return Result;
}

HWOperand HWOperand::stride(unsigned Elements) const {
  if (Elements == 0)
    return scalar();
  unsigned Width =
      std::min(8u, gen7::RegisterBytes / (Elements * getTypeSize(Type)));
  if (Width <= 1 || Elements > 4)
    return region(Elements, 1, 0);
  return region(Width * Elements, Width, Elements);
}

HWOperand HWOperand::retype(DataType NewType) const {
  HWOperand Result = *this;
  Result.Type = NewType;
  return Result;
}

HWOperand HWOperand::offset(unsigned Bytes) const {
  HWOperand Result = *this;
  if (Indirect) {
    Result.Displacement += Bytes;
    return Result;
  }
  Result.Number += (Byte + Bytes) / gen7::RegisterBytes;
  Result.Byte = (Byte + Bytes) % gen7::RegisterBytes;
  return Result;
}

HWOperand HWOperand::negate() const {
  HWOperand Result = *this;
  Result.Negate = !Negate;
  return Result;
}

//===----------------------------------------------------------------------===//
// HWInst
//===----------------------------------------------------------------------===//

HWInst::HWInst(Op Operation, unsigned ExecSize, const HWOperand &Dst,
               const HWOperand &Src0, const HWOperand &Src1,
               const HWOperand &Src2)
    : Operation(Operation), ExecSize(ExecSize),
      Align16(getInfo(Operation).Operands == Syntax::Ternary), Dst(Dst),
      Src{Src0, Src1, Src2} {
  if (Dst.Region.HStride == 0)
    this->Dst.Region.HStride = std::max<uint8_t>(Dst.Region.VStride, 1);
  for (HWOperand &Source : Src) {
    unsigned Step = Source.Region.HStride;
    if (Source.Region.VStride == HWRegion::VxH)
      continue;
    if (ExecSize == 1)
      Source = Source.scalar();
    else if (Source.Region.Width > ExecSize)
      Source = Source.region(ExecSize * Step, ExecSize, Step);
  }
}

HWInst HWInst::send(unsigned ExecSize, const HWOperand &Dst,
                    const HWOperand &Payload, Message Msg) {
  HWInst I(Op::Send, ExecSize, Dst, Payload);
  I.Msg = Msg;
  return I;
}

HWInst HWInst::branch(Op Operation, unsigned ExecSize, HWTarget JIP,
                      HWTarget UIP) {
  HWInst I(Operation, ExecSize);
  I.JIP = JIP;
  I.UIP = UIP;
  return I;
}

HWInst HWInst::jump(HWTarget Target) {
  HWInst I = branch(Op::Jmpi, 1, Target);
  I.NoMask = true;
  return I;
}

HWInst HWInst::farJump(const MCExpr *Label, const MCSubtargetInfo &STI) {
  if (STI.hasFeature(FeatureByteJumps))
    return jump(Label);
  HWOperand IP = HWOperand::arch(ArchReg::IP, DataType::UD);
  HWInst I(Op::Add, 1, IP, IP, HWOperand::imm(DataType::D, 0));
  I.NoMask = true;
  I.JIP = Label;
  return I;
}

HWInst HWInst::wait() {
  HWInst I(Op::Wait, 1, HWOperand::arch(ArchReg::Notification, DataType::UD));
  I.NoMask = true;
  return I;
}

ArrayRef<HWOperand> HWInst::getSources() const {
  ArrayRef<HWOperand> All = Src;
  switch (getInfo(Operation).Operands) {
  case Syntax::Bare:
  case Syntax::Wait:
  case Syntax::Branch:
  case Syntax::BranchWithUIP:
    return {};
  case Syntax::Jump:
  case Syntax::Call:
    return All.take_front(hasJIP() ? 0 : 1);
  case Syntax::Unary:
  case Syntax::Send:
    return All.take_front(1);
  case Syntax::Math:
    return All.take_front(Function < MathFunction::FDiv ? 1 : 2);
  case Syntax::Binary:
    return All.take_front(2);
  case Syntax::Ternary:
    return All;
  }
  llvm_unreachable("not a syntax");
}

bool HWInst::hasJIP() const {
  switch (getInfo(Operation).Operands) {
  case Syntax::Branch:
  case Syntax::BranchWithUIP:
    return true;
  case Syntax::Jump:
  case Syntax::Call:
    return Operation != Op::Calla && Src[0].isNull();
  default:
    return Operation == Op::Add && JIP.Label;
  }
}
