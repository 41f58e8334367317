//===- Gen7InstrInfo.h - The code generator's instructions ------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_GEN7INSTRINFO_H
#define GEN7_GEN7INSTRINFO_H

#include "Gen7RegisterInfo.h"
#include "MCTargetDesc/Gen7HWInst.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

#define GET_INSTRINFO_HEADER
#include "Gen7GenInstrInfo.inc"

namespace llvm {

class Gen7Subtarget;

/// The TSFlags of a pseudo; Gen7Pseudos.td explains them.
namespace Gen7II {
enum : uint64_t {
  NumSourcesMask = 3,
  IsDivergent = 1 << 2,
  IsMaskable = 1 << 3,
  CanSaturate = 1 << 4,
  NeedsWholeRegister = 1 << 5,
};
} // namespace Gen7II

/// The operand that follows each source.
namespace Gen7Mod {
enum : unsigned {
  Negate = 1 << 0,
  Absolute = 1 << 1,
  /// The source is a whole register, of which all lanes read one dword: the
  /// first, unless there is an offset.
  FirstLane = 1 << 2,
  /// The source is a part of each dword, extended.
  Byte = 1 << 3,
  Word = 1 << 4,
  Signed = 1 << 5,
  /// The bits from here are an offset in bytes.
  PartShift = 6,
};
} // namespace Gen7Mod

/// The operand that follows the last source.
namespace Gen7Control {
enum : unsigned { Saturate = 1 << 0, InvertFlag = 1 << 1 };
} // namespace Gen7Control

namespace Gen7 {
/// How an arithmetic pseudo is spelled in hardware.
struct ALUInfo {
  unsigned Opcode;
  Op Operation;
  DataType SourceType;
  DataType ResultType;
  Condition Cond;
  MathFunction Function;
  bool IgnoresSign;
};

#define GET_Gen7ALUTable_DECL
#include "Gen7GenSearchableTables.inc"

bool isDoubleOperation(const MachineInstr &MI);

/// Whether \p MI, in virtual registers, may write part of its result before it
/// has read all its sources.
bool clobbersSources(const MachineInstr &MI);

inline bool hasFlag(const MachineInstr &MI, uint64_t Flag) {
  return MI.getDesc().TSFlags & Flag;
}
inline unsigned getNumSources(const MachineInstr &MI) {
  return MI.getDesc().TSFlags & Gen7II::NumSourcesMask;
}
/// These serve a MachineInstr and a const one.
template <typename Instr> auto &getSource(Instr &MI, unsigned N) {
  return MI.getOperand(MI.getDesc().getNumDefs() + 2 * N);
}
template <typename Instr> auto &getModifiers(Instr &MI, unsigned N) {
  return MI.getOperand(MI.getDesc().getNumDefs() + 2 * N + 1);
}
template <typename Instr> auto &getControl(Instr &MI) {
  return getSource(MI, getNumSources(MI));
}
/// The flag of a select, or the condition of a compare.
template <typename Instr> auto &getLastOperand(Instr &MI) {
  return MI.getOperand(MI.getDesc().getNumOperands() - 1);
}

inline bool isMasked(const MachineInstr &MI) {
  return MI.hasRegisterImplicitUseOperand(Gen7::EMASK);
}
void setMasked(MachineInstr &MI);
/// Masks \p MI, and makes it keep \p Old in the disabled lanes.
void keepDisabledLanes(MachineInstr &MI, Register Old);
/// The value that \p MI keeps in the disabled lanes, if any.
Register getKeptValue(const MachineInstr &MI);
} // namespace Gen7

class Gen7InstrInfo final : public Gen7GenInstrInfo {
public:
  explicit Gen7InstrInfo(const Gen7Subtarget &ST);

  const Gen7RegisterInfo &getRegisterInfo() const { return RI; }

  /// Builds an unmasked move, which broadcasts a scalar or an immediate.
  MachineInstrBuilder buildMove(MachineBasicBlock &MBB,
                                MachineBasicBlock::iterator Before,
                                const DebugLoc &DL, Register To,
                                const MachineOperand &From,
                                unsigned Modifiers = 0) const;
  /// Returns a flag that is set where \p Boolean is true: in all enabled lanes,
  /// or with \p AllLanes false, in bit 0.
  Register buildTest(MachineInstr &Before, Register Boolean,
                     bool AllLanes) const;

  void copyPhysReg(MachineBasicBlock &MBB, MachineBasicBlock::iterator MI,
                   const DebugLoc &DL, Register DestReg, Register SrcReg,
                   bool KillSrc, bool RenamableDest,
                   bool RenamableSrc) const override;
  void storeRegToStackSlot(MachineBasicBlock &MBB,
                           MachineBasicBlock::iterator MI, Register SrcReg,
                           bool IsKill, int FrameIndex,
                           const TargetRegisterClass *RC, Register VReg,
                           MachineInstr::MIFlag Flags) const override;
  void loadRegFromStackSlot(MachineBasicBlock &MBB,
                            MachineBasicBlock::iterator MI, Register DestReg,
                            int FrameIndex, const TargetRegisterClass *RC,
                            Register VReg, unsigned SubReg,
                            MachineInstr::MIFlag Flags) const override;
  Register isLoadFromStackSlot(const MachineInstr &MI,
                               int &FrameIndex) const override;
  Register isStoreToStackSlot(const MachineInstr &MI,
                              int &FrameIndex) const override;

  bool isReMaterializableImpl(const MachineInstr &MI) const override;
  bool shouldHoist(const MachineInstr &MI, const MachineLoop *) const override;
  bool isBasicBlockPrologue(const MachineInstr &MI, Register) const override;
  bool isSchedulingBoundary(const MachineInstr &MI,
                            const MachineBasicBlock *MBB,
                            const MachineFunction &MF) const override;
  bool areMemAccessesTriviallyDisjoint(const MachineInstr &A,
                                       const MachineInstr &B) const override;
  unsigned getInstSizeInBytes(const MachineInstr &MI) const override;

private:
  const Gen7RegisterInfo RI;
};

} // namespace llvm

#endif // GEN7_GEN7INSTRINFO_H
