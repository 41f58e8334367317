//===- Gen7Hubs.h - Lead edges through one block ----------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A hub is a block that several edges pass through. A phi there tells which
/// target each lane was bound for, and a branch or a switch leads on to it.
///
/// LLVM's ControlFlowHub has a phi for each phi of each target, and leaves the
/// other values to its caller. FixIrreducible, which uses it, loses an input of
/// a phi where a block has one edge redirected and one not.
//===----------------------------------------------------------------------===//

#ifndef GEN7_UTILS_GEN7HUBS_H
#define GEN7_UTILS_GEN7HUBS_H

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/BasicBlock.h"

namespace llvm {

using Gen7Edges = SmallSetVector<std::pair<BasicBlock *, BasicBlock *>, 8>;

namespace Gen7 {
/// Gives each group of edges a hub, and returns the hubs. All blocks of \p F
/// must be reachable, and no edge may be in two groups.
SmallVector<BasicBlock *> createHubs(Function &F, ArrayRef<Gen7Edges> Groups,
                                     StringRef Name);
} // namespace Gen7

} // namespace llvm

#endif // GEN7_UTILS_GEN7HUBS_H
