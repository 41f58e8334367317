//===- Gen7Reductions.cpp - One value from all enabled lanes --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The input is merged into the operation's identity, after which the mask does
/// not matter. Its two registers are combined, and then the dwords, as a tree.
//===----------------------------------------------------------------------===//

#include "Gen7Reductions.h"
#include "Gen7Subtarget.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;
using Gen7::AtomicOp;

namespace {
struct Reduction {
  AtomicOp Op;
  unsigned Opcode;
  uint32_t Identity;
};

/// A register, and the Gen7Mod bits that pick a dword of it.
struct Source {
  Register Reg;
  unsigned Modifiers = 0;
  unsigned SubReg = 0;
};
} // namespace

static const Reduction *findReduction(AtomicOp Op) {
  static constexpr Reduction Reductions[] = {
      {AtomicOp::And, Gen7::AND, UINT32_MAX},
      {AtomicOp::Or, Gen7::OR, 0},
      {AtomicOp::Xor, Gen7::XOR, 0},
      {AtomicOp::Add, Gen7::ADD_D, 0},
      {AtomicOp::SignedMax, Gen7::MAX_D, 1U << 31},
      {AtomicOp::SignedMin, Gen7::MIN_D, INT32_MAX},
      {AtomicOp::UnsignedMax, Gen7::MAX_UD, 0},
      {AtomicOp::UnsignedMin, Gen7::MIN_UD, UINT32_MAX}};
  for (const Reduction &R : Reductions)
    if (R.Op == Op)
      return &R;
  return nullptr;
}

bool Gen7::canReduce(AtomicOp Op) { return findReduction(Op); }

void Gen7::expandReduction(MachineInstr &MI) {
  MachineBasicBlock &MBB = *MI.getParent();
  MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  const auto &ST = MI.getMF()->getSubtarget<Gen7Subtarget>();
  const Gen7InstrInfo &TII = *ST.getInstrInfo();
  const DebugLoc &DL = MI.getDebugLoc();
  const Reduction &R = *findReduction(AtomicOp(MI.getOperand(1).getImm()));
  auto Combine = [&](Register Result, Source A, Source B) {
    MachineInstrBuilder Step = BuildMI(MBB, MI, DL, TII.get(R.Opcode), Result);
    for (Source S : {A, B})
      Step.addReg(S.Reg, {}, S.SubReg).addImm(S.Modifiers);
    Step.addImm(0);
    return Result;
  };

  Register Identity = MRI.createVirtualRegister(ST.getVectorClass());
  Register Lanes = MRI.cloneVirtualRegister(Identity);
  TII.buildMove(MBB, MI, DL, Identity, MachineOperand::CreateImm(R.Identity));
  keepDisabledLanes(*TII.buildMove(MBB, MI, DL, Lanes, MI.getOperand(2)),
                    Identity);
  if (ST.getWidth() == 16)
    Lanes = Combine(MRI.createVirtualRegister(&GRFRegClass),
                    {Lanes, 0, Gen7RegisterInfo::getPartIndex(0, 1)},
                    {Lanes, 0, Gen7RegisterInfo::getPartIndex(1, 1)});

  SmallVector<Source, 16> Queue;
  for (unsigned Dword = 0; Dword < 8; ++Dword)
    Queue.push_back(
        {Lanes, Gen7Mod::FirstLane | 4 * Dword << Gen7Mod::PartShift});
  Register Result = MI.getOperand(0).getReg();
  for (size_t Next = 0; Next + 1 < Queue.size(); Next += 2) {
    bool IsLast = Next + 2 == Queue.size();
    Queue.push_back({Combine(IsLast ? Result : MRI.cloneVirtualRegister(Result),
                             Queue[Next], Queue[Next + 1])});
  }
}
