//===- Gen7ConvertHandles.cpp - Images and samplers of older IR -----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Before LLVM 17 a handle was a pointer, which nothing tells from any other
/// until a built-in takes it. gen7-match-builtins casts it there. Once all is
/// inlined, this moves each cast up to the argument or the literal that it
/// comes from.
//===----------------------------------------------------------------------===//

#include "Gen7Dialects.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7KernelInfo.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-convert-handles"

STATISTIC(NumHandles, "Arguments and literals made handles");

static constexpr StringLiteral CastName = "gen7.handle";

/// Declares a pure function. Its name is \p Name, or starts so.
static Value *callPure(IRBuilderBase &B, StringRef Name, Type *Result,
                       Value *Arg) {
  Module &M = *B.GetInsertBlock()->getModule();
  auto *Ty = FunctionType::get(Result, Arg->getType(), /*isVarArg=*/false);
  auto Known = find_if(M, [&](const Function &F) {
    return F.getFunctionType() == Ty && F.getName().starts_with(Name);
  });
  Function *F = Known != M.end()
                    ? &*Known
                    : Function::Create(Ty, Function::ExternalLinkage, Name, M);
  F->setDoesNotAccessMemory();
  F->setDoesNotThrow();
  F->setWillReturn();
  return B.CreateCall(F, Arg);
}

Value *gen7prepare::castToHandle(IRBuilderBase &B, Value *Old, Type *Handle) {
  return callPure(B, CastName, Handle, Old);
}

Value *gen7prepare::getCastHandle(const Value &V) {
  const auto *Call = dyn_cast<CallInst>(&V);
  return Call && Call->arg_size() == 1 &&
                 Call->getCalledOperand()->getName().starts_with(CastName)
             ? Call->getArgOperand(0)
             : nullptr;
}

namespace {
class HandleConverter {
public:
  explicit HandleConverter(Function &Kernel) : Kernel(Kernel) {}
  Value *convert(Value &Old, Type *Ty);

private:
  Value *convertSource(Value &Old, Type *Ty);

  Function &Kernel;
  DenseMap<std::pair<Value *, Type *>, Value *> Handles;
};
} // namespace

/// A sampler was an integer in SPIR 1.2, and later a pointer made from one.
static Value *getSamplerBits(Value &V) {
  if (auto *Load = dyn_cast<LoadInst>(&V))
    if (auto *Pointer = dyn_cast<Constant>(Load->getPointerOperand()))
      return ConstantFoldLoadFromConstPtr(Pointer, V.getType(),
                                          Load->getDataLayout());
  auto *Call = dyn_cast<CallInst>(&V);
  return Call && Call->arg_size() == 1 &&
                 Call->getCalledOperand()->getName().starts_with(SamplerLiteral)
             ? Call->getArgOperand(0)
             : &V;
}

Value *HandleConverter::convertSource(Value &Old, Type *Ty) {
  IRBuilder<> B(Kernel.getContext());
  B.SetInsertPointPastAllocas(&Kernel);
  LLVM_DEBUG(dbgs() << "Converting " << Old << '\n');
  ++NumHandles;
  if (auto *Arg = dyn_cast<Argument>(&Old)) {
    Gen7::noteHandle(*Arg, *Ty);
    return castToHandle(B, Arg, Ty);
  }
  if (auto *Bits = dyn_cast_or_null<ConstantInt>(getSamplerBits(Old)))
    return callPure(B, SamplerLiteral, Ty, Bits);
  // gen7-separate-handles refuses this.
  if (auto *I = dyn_cast<Instruction>(&Old))
    B.SetInsertPoint(I->getNextNode());
  return castToHandle(B, &Old, Ty);
}

Value *HandleConverter::convert(Value &Old, Type *Ty) {
  std::pair Key(&Old, Ty);
  if (Value *Known = Handles.lookup(Key))
    return Known;
  Value *New = nullptr;
  if (auto *Phi = dyn_cast<PHINode>(&Old)) {
    PHINode *Mirror = IRBuilder<>(Phi).CreatePHI(Ty, Phi->getNumOperands());
    New = Handles[Key] = Mirror;
    for (auto [In, Block] : zip(Phi->incoming_values(), Phi->blocks()))
      Mirror->addIncoming(convert(*In, Ty), Block);
  } else if (auto *Select = dyn_cast<SelectInst>(&Old)) {
    Value *IfTrue = convert(*Select->getTrueValue(), Ty);
    Value *IfFalse = convert(*Select->getFalseValue(), Ty);
    New = IRBuilder<>(Select).CreateSelect(Select->getCondition(), IfTrue,
                                           IfFalse);
  } else if (isa<BitCastInst, AddrSpaceCastInst, FreezeInst>(Old)) {
    New = convert(*cast<Instruction>(Old).getOperand(0), Ty);
  } else {
    New = isa<UndefValue>(Old) ? PoisonValue::get(Ty) : convertSource(Old, Ty);
  }
  return Handles[Key] = New;
}

PreservedAnalyses Gen7ConvertHandlesPass::run(Function &Kernel,
                                              FunctionAnalysisManager &) {
  SmallVector<CallInst *> Calls = getDirectCalls(Kernel);
  if (none_of(Calls, [](CallInst *Call) { return getCastHandle(*Call); }))
    return PreservedAnalyses::all();
  removeUnreachableBlocks(Kernel);
  HandleConverter Converter(Kernel);
  SmallVector<WeakTrackingVH> Dead;
  for (CallInst *Call : getDirectCalls(Kernel)) {
    if (Value *Old = getCastHandle(*Call)) {
      Call->replaceAllUsesWith(Converter.convert(*Old, Call->getType()));
      Dead.emplace_back(Call);
    }
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Dead);
  return PreservedAnalyses::none();
}
