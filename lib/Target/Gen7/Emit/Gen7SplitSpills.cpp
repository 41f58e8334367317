//===- Gen7SplitSpills.cpp - Scratch messages for spills and fills --------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The messages move whole registers and ignore the mask. A staging register
/// that Gen7StageSpills found live waits in the accumulator, which holds
/// nothing between pseudos.
//===----------------------------------------------------------------------===//

#include "Gen7MCInstLower.h"
#include "Gen7Subtarget.h"
#include "gen7/ObjectFormat.h"

using namespace llvm;
using namespace llvm::Gen7;

static HWOperand getGRF(unsigned Number) {
  return HWOperand::grf(Number, DataType::UD);
}

namespace {
class SpillLowering {
public:
  explicit SpillLowering(const MachineInstr &MI)
      : Slot(getImm(MI, OpName::slot) / gen7::RegisterBytes),
        Staging(getImm(MI, OpName::staging)),
        LiveBits(getImm(MI, OpName::live)) {}

  void spillRegisters(unsigned Count);
  void fillRegisters(unsigned First, unsigned Count);
  void spillScalar(HWOperand Scalar);
  void fillScalar(HWOperand Scalar);

  HWCode Code;

private:
  void move(unsigned Lanes, HWOperand To, HWOperand From) {
    Code.push_back(unmasked({Op::Mov, Lanes, To, From}));
  }
  bool isLive(unsigned Index) const { return LiveBits >> Index & 1; }
  void borrow(unsigned Index, function_ref<void(HWOperand)> Use);
  void write(HWOperand Header, unsigned Offset, unsigned Count);
  void read(HWOperand Reply, unsigned Offset, unsigned Count);

  unsigned Slot, Staging, LiveBits;
};
} // namespace

/// A message moves 1, 2 or 4 registers.
static unsigned getBlockSize(unsigned Remaining) {
  return bit_floor(std::min(Remaining, 4U));
}

void SpillLowering::borrow(unsigned Index, function_ref<void(HWOperand)> Use) {
  HWOperand Reg = getGRF(Staging + Index);
  if (isLive(Index))
    move(8, HWOperand::acc(DataType::UD), Reg);
  Use(Reg);
  if (isLive(Index))
    move(8, Reg, HWOperand::acc(DataType::UD));
}

void SpillLowering::write(HWOperand Header, unsigned Offset, unsigned Count) {
  Code.push_back(
      unmasked(HWInst::send(16, HWOperand::null(DataType::UW), Header,
                            Message::scratchWrite(Slot + Offset, Count))));
}

void SpillLowering::read(HWOperand Reply, unsigned Offset, unsigned Count) {
  Code.push_back(
      unmasked(HWInst::send(16, Reply.retype(DataType::UW), getGRF(0),
                            Message::scratchRead(Slot + Offset, Count))));
}

void SpillLowering::spillRegisters(unsigned Count) {
  for (unsigned Done = 0, Size; Done < Count; Done += Size) {
    Size = getBlockSize(Count - Done);
    if (Staging + Done == 0) {
      write(getGRF(0), Done, Size);
      continue;
    }
    borrow(Done, [&](HWOperand Header) {
      move(8, Header, getGRF(0));
      write(Header, Done, Size);
    });
  }
}

void SpillLowering::fillRegisters(unsigned First, unsigned Count) {
  for (unsigned Done = 0, Size; Done < Count; Done += Size) {
    Size = getBlockSize(Count - Done);
    read(getGRF(First + Done), Done, Size);
  }
}

/// The value is dword 0 of its slot. What it displaces there waits in dword 0
/// of the header, which a scratch message ignores.
void SpillLowering::spillScalar(HWOperand Scalar) {
  borrow(0, [&](HWOperand Header) {
    HWOperand Data = getGRF(Staging + 1);
    move(8, Header, getGRF(0));
    if (isLive(1))
      move(1, Header, Data);
    move(1, Data, Scalar);
    write(Header, 0, 1);
    if (isLive(1))
      move(1, Data, Header);
  });
}

void SpillLowering::fillScalar(HWOperand Scalar) {
  borrow(0, [&](HWOperand Reply) {
    read(Reply, 0, 1);
    move(1, Scalar, Reply.retype(Scalar.Type));
  });
}

HWCode Gen7::lowerSpillOrFill(const MachineInstr &MI) {
  const MachineFunction &MF = *MI.getMF();
  const Gen7RegisterInfo &TRI =
      *MF.getSubtarget<Gen7Subtarget>().getRegisterInfo();
  Register Reg = getReg(MI, OpName::value);
  HWOperand Value = getHWOperand(Reg, DataType::UD, TRI);
  unsigned Count = TRI.getNumGRFs(Reg, MF.getRegInfo());

  SpillLowering Lowering(MI);
  if (MI.getOpcode() == SPILL)
    Count ? Lowering.spillRegisters(Count) : Lowering.spillScalar(Value);
  else
    Count ? Lowering.fillRegisters(Value.Number, Count)
          : Lowering.fillScalar(Value);
  return std::move(Lowering.Code);
}
