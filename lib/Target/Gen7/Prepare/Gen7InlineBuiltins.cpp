//===- Gen7InlineBuiltins.cpp - Inline or share the library ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A built-in function is inlined, unless it is large and a function uses it
/// often. Those calls then share one copy.
//===----------------------------------------------------------------------===//

#include "Gen7Options.h"
#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-inline-builtins"

STATISTIC(NumInlined, "Calls to built-in functions inlined");
STATISTIC(NumShared, "Calls that share a built-in function");

/// In IR instructions: of the function, and of the copies that sharing saves.
static constexpr unsigned MinSharedSize = 40;
static constexpr unsigned MinSaved = 2500;

static bool isWorthSharing(const Function &Builtin, unsigned Calls,
                           Gen7Calls Mode) {
  if (Mode == Gen7Calls::None || (Mode == Gen7Calls::Auto && Calls == 1) ||
      !canBeCalled(Builtin))
    return false;
  uint64_t Size = Builtin.getInstructionCount();
  // Sub-group functions are short once they see their constants.
  return Size >= MinSharedSize &&
         (Mode == Gen7Calls::All || (Calls - 1) * Size >= MinSaved) &&
         !callsSubGroupFunction(Builtin);
}

/// The original stays as it is, for the functions that inline it.
static Function &getSharedCopy(Function &Builtin) {
  std::string Name = (Builtin.getName() + ".shared").str();
  Function *Copy = Builtin.getParent()->getFunction(Name);
  if (Copy && Gen7::isCallee(*Copy) &&
      Copy->getFunctionType() == Builtin.getFunctionType())
    return *Copy;
  ValueToValueMapTy Values;
  Copy = CloneFunction(&Builtin, Values);
  Copy->setName(Name);
  makeCallee(*Copy);
  return *Copy;
}

/// Poison is not: front ends build a whole vector on it.
static bool isUnset(const Value *V) {
  return isa<UndefValue>(V) && !isa<PoisonValue>(V);
}

/// Makes zeros of the variables and elements that may be unset in the arguments
/// of \p Call. A program may leave the results of those unused, but a built-in
/// that branches on one would make all of it undefined.
static void defineArguments(CallInst &Call,
                            SmallPtrSetImpl<Instruction *> &Seen) {
  SmallVector<Instruction *> Pending = {&Call};
  while (!Pending.empty())
    for (Use &Operand : Pending.pop_back_val()->operands()) {
      Type *Ty = Operand->getType();
      if (!Ty->isIntOrIntVectorTy() && !Ty->isFPOrFPVectorTy())
        continue;
      if (auto *I = dyn_cast<Instruction>(Operand)) {
        if (!I->mayReadOrWriteMemory() && Seen.insert(I).second)
          Pending.push_back(I);
      } else if (isUnset(Operand)) {
        Operand = Constant::getNullValue(Ty);
      } else if (auto *Vector = dyn_cast<ConstantVector>(Operand);
                 Vector && any_of(Vector->operands(), isUnset)) {
        Operand = Constant::replaceUndefsWith(
            Vector, Constant::getNullValue(Ty->getScalarType()));
      }
    }
}

static void inlineInto(Function &F, Gen7Calls Mode,
                       SmallPtrSetImpl<Function *> &Callers) {
  Callers.insert(&F);
  SmallVector<CallInst *> Calls = getCallsToInline(F);
  erase_if(Calls, [&](CallInst *Call) {
    return isKernel(*Call->getCalledFunction()) ||
           Callers.contains(Call->getCalledFunction());
  });
  SmallDenseMap<Function *, unsigned> Counts;
  for (CallInst *Call : Calls)
    if (++Counts[Call->getCalledFunction()] == 1)
      inlineInto(*Call->getCalledFunction(), Mode, Callers);

  SmallPtrSet<Instruction *, 32> Defined;
  for (CallInst *Call : Calls)
    if (Call->getCalledFunction()->size() > 1)
      defineArguments(*Call, Defined);

  for (CallInst *Call : Calls) {
    Function &Builtin = *Call->getCalledFunction();
    if (isWorthSharing(Builtin, Counts[&Builtin], Mode)) {
      ++NumShared;
      adoptCall(*Call, getSharedCopy(Builtin));
      continue;
    }
    LLVM_DEBUG(dbgs() << "Inlining " << Builtin.getName() << '\n');
    ++NumInlined;
    InlineFunctionInfo Info;
    InlineFunction(*Call, Info);
  }
  Callers.erase(&F);
}

void gen7prepare::inlineBuiltins(Function &F) {
  SmallPtrSet<Function *, 8> Callers;
  inlineInto(F, Gen7KernelOptions(F).Calls, Callers);
}

PreservedAnalyses Gen7InlineBuiltinsPass::run(Module &M,
                                              ModuleAnalysisManager &) {
  for (Function *F : getProgram(M))
    inlineBuiltins(*F);
  return PreservedAnalyses::none();
}
