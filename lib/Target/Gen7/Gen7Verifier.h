//===- Gen7Verifier.h - Check what the passes assume ------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Once gen7-lower-control-flow has run, LLVM's passes must not disturb these,
/// and know nothing of them:
///
///  - The masking branches nest, no jump crosses them, and the CFG has the
///    edges that they can take.
///  - No block gains a masked instruction.
///  - Where lanes come together again, the later ones are merged into the
///    values of the earlier.
///  - A scalar does not stand for lanes that have different values.
///
/// The last two can be seen only in SSA form.
//===----------------------------------------------------------------------===//

#ifndef GEN7_GEN7VERIFIER_H
#define GEN7_GEN7VERIFIER_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"

namespace llvm {

class MachineBasicBlock;
class MachineFunction;
class MachineInstr;

namespace Gen7 {

Error verifyMasks(const MachineFunction &MF);

// The parts of verifyMasks.

/// An if or a loop.
struct MaskedRegion {
  /// The IF and any ELSE; or the BREAKs and the WHILE.
  SmallVector<const MachineInstr *, 2> Branches;
  const MachineBasicBlock *First;
  /// Where the lanes are together again.
  const MachineBasicBlock *Join = nullptr;
  bool IsLoop = false;
};

/// \p Regions has each after those inside it.
Error verifyLanes(const MachineFunction &MF, ArrayRef<MaskedRegion> Regions);

Error createFault(const MachineInstr &MI, const Twine &Problem);

} // namespace Gen7
} // namespace llvm

#endif // GEN7_GEN7VERIFIER_H
