//===- Gen7SpaceMap.h - Renumber address spaces -----------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_PREPARE_GEN7SPACEMAP_H
#define GEN7_PREPARE_GEN7SPACEMAP_H

#include "llvm/IR/Function.h"
#include "llvm/IR/InstrTypes.h"

namespace llvm::gen7prepare {

/// Changes the address space of every pointer and variable in \p M, but not
/// that of functions or of stack slots, which are cast.
void renumberAddressSpaces(Module &M, function_ref<unsigned(unsigned)> Map);

/// Moves all of \p F but its arguments' uses to a new function of type \p Ty.
Function *moveFunction(Function &F, FunctionType *Ty);

/// Makes \p Call, whose operands have changed, one to the intrinsic for those.
/// Returns false if there is none.
bool redeclareIntrinsic(CallBase &Call, Intrinsic::ID ID);

/// The type of a function that takes the operands which \p Call now has.
FunctionType *getTypeOfCall(const CallBase &Call);

} // namespace llvm::gen7prepare

#endif // GEN7_PREPARE_GEN7SPACEMAP_H
