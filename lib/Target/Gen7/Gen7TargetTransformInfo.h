//===- Gen7TargetTransformInfo.h - Costs and divergence ---------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_GEN7TARGETTRANSFORMINFO_H
#define GEN7_GEN7TARGETTRANSFORMINFO_H

#include "Gen7TargetMachine.h"
#include "Utils/Gen7AddressSpaces.h"
#include "gen7/LLVMReleases.h"
#include "llvm/CodeGen/BasicTTIImpl.h"

namespace llvm {

class Gen7TTIImpl final : public BasicTTIImplBase<Gen7TTIImpl> {
  using BaseT = BasicTTIImplBase<Gen7TTIImpl>;
  using TTI = TargetTransformInfo;
  friend BaseT;

  const Gen7Subtarget *getST() const { return ST; }
  const Gen7TargetLowering *getTLI() const { return ST->getTargetLowering(); }

  const Gen7Subtarget *ST;

public:
  Gen7TTIImpl(const Gen7TargetMachine &TM, const Function &F)
      : BaseT(&TM, F.getDataLayout()), ST(TM.getSubtargetImpl(F)) {}

  bool hasBranchDivergence(const Function *) const override { return true; }
  gen7::release::Uniformity GEN7_GET_UNIFORMITY(const Value *V) const override;

  bool addrspacesMayAlias(unsigned A, unsigned B) const override {
    return A == B || A == Gen7AS::Generic || B == Gen7AS::Generic;
  }
  /// Gen7ExpandMemIntrinsics expands them, after the optimiser has run.
  uint64_t getMaxMemIntrinsicInlineSizeThreshold() const override {
    return UINT64_MAX;
  }
  unsigned getLoadStoreVecRegBitWidth(unsigned AddressSpace) const override;
  bool shouldBuildLookupTables() const override { return false; }
  bool isLoweredToCall(const Function *F) const override;
  TTI::PopcntSupportKind getPopcntSupport(unsigned) const override {
    return TTI::PSK_FastHardware;
  }

  /// The elements of a vector are separate registers.
  using BaseT::getVectorInstrCost;
  InstructionCost
  getVectorInstrCost(unsigned Opcode, Type *Ty, TTI::TargetCostKind,
                     unsigned Index, const Value *,
                     const Value *GEN7_SINCE_23(
                         , TTI::VectorInstrContext =
                               TTI::VectorInstrContext::None)) const override;
  InstructionCost getCallInstrCost(Function *F, Type *Result,
                                   ArrayRef<Type *> Parameters,
                                   TTI::TargetCostKind CostKind) const override;
  bool isLegalToVectorizeLoad(LoadInst *Load) const override;
  bool isLegalToVectorizeStore(StoreInst *Store) const override;
  void getUnrollingPreferences(Loop *L, ScalarEvolution &SE,
                               TTI::UnrollingPreferences &Preferences,
                               OptimizationRemarkEmitter *) const override;
};

} // namespace llvm

#endif // GEN7_GEN7TARGETTRANSFORMINFO_H
