//===- Gen7BranchLayout.h - Branch targets, near and far --------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The masking branches reach 256 KB, and have no long form. Those of an if or
/// a loop that is longer are gathered in an island at its end, where they are
/// near each other. The thread gets there and back by jumps that reach anywhere
/// and leave the mask alone:
///
///           jump I
///   Back:   ...the arm...
///           jump End
///   I:      if End
///           jump Back
///   End:    endif
///
/// A near branch is one instruction, as ever.
//===----------------------------------------------------------------------===//

#ifndef GEN7_EMIT_GEN7BRANCHLAYOUT_H
#define GEN7_EMIT_GEN7BRANCHLAYOUT_H

#include "MCTargetDesc/Gen7HWInst.h"
#include "llvm/ADT/DenseMap.h"
#include <variant>

namespace llvm {

class Gen7Subtarget;
class MachineBasicBlock;
class MachineFunction;
class MachineInstr;
class MCContext;
class MCSymbol;

class Gen7BranchLayout {
public:
  /// A label to define, or an instruction.
  using Item = std::variant<MCSymbol *, Gen7::HWInst>;
  using Items = SmallVector<Item, 2>;

  explicit Gen7BranchLayout(const MachineFunction &MF);

  static bool handles(const MachineInstr &MI);
  const Items &lower(const MachineInstr &MI) const { return Code.at(&MI); }

private:
  /// An if, a loop or a jump.
  struct Construct {
    /// In the order of the code.
    SmallVector<const MachineInstr *, 3> Members;
    bool IsFar = false;
  };

  void findConstructs();
  bool markFarConstructs(ArrayRef<unsigned> Sizes);
  void lowerNear(const Construct &C);
  void lowerFar(const Construct &C);
  Gen7::HWInst createBranch(const MachineInstr &MI, MCSymbol *JIP,
                            MCSymbol *UIP) const;
  Gen7::HWInst createFarJump(MCSymbol *Target) const;
  void appendLast(const MachineInstr &MI, MCSymbol *Label, MCSymbol *Target);

  const MachineFunction &MF;
  const Gen7Subtarget &ST;
  MCContext &Context;
  SmallVector<Construct> Constructs;
  DenseMap<const MachineInstr *, Items> Code;
};

} // namespace llvm

#endif // GEN7_EMIT_GEN7BRANCHLAYOUT_H
