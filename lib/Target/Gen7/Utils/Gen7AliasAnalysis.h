//===- Gen7AliasAnalysis.h - What address spaces tell -----------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_UTILS_GEN7ALIASANALYSIS_H
#define GEN7_UTILS_GEN7ALIASANALYSIS_H

#include "Gen7AddressSpaces.h"
#include "llvm/Analysis/AliasAnalysis.h"

namespace llvm {

/// No object lies in two address spaces, but for the generic one, and constant
/// memory never changes.
class Gen7AAResult : public AAResultBase {
public:
  AliasResult alias(const MemoryLocation &A, const MemoryLocation &B,
                    AAQueryInfo &, const Instruction *) {
    return getSpace(A) == getSpace(B) || getSpace(A) == Gen7AS::Generic ||
                   getSpace(B) == Gen7AS::Generic
               ? AliasResult::MayAlias
               : AliasResult::NoAlias;
  }
  ModRefInfo getModRefInfoMask(const MemoryLocation &Location, AAQueryInfo &,
                               bool IgnoreLocals) {
    return getSpace(Location) == Gen7AS::Constant ? ModRefInfo::NoModRef
                                                  : ModRefInfo::ModRef;
  }

private:
  static unsigned getSpace(const MemoryLocation &Location) {
    return Location.Ptr->getType()->getPointerAddressSpace();
  }
};

struct Gen7AA : AnalysisInfoMixin<Gen7AA> {
  using Result = Gen7AAResult;
  Result run(Function &, FunctionAnalysisManager &) { return Result(); }

  static inline AnalysisKey Key;
};

} // namespace llvm

#endif // GEN7_UTILS_GEN7ALIASANALYSIS_H
