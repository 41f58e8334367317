//===- Gen7PrepareSteps.h - The steps of the Prepare stage ------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Gen7Prepare.cpp puts these in order. A step that returns false has reported
/// an error, and its kernel must be dropped.
//===----------------------------------------------------------------------===//

#ifndef GEN7_PREPARE_GEN7PREPARESTEPS_H
#define GEN7_PREPARE_GEN7PREPARESTEPS_H

#include "Utils/Gen7Diagnostics.h"
#include "Utils/Gen7Functions.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

namespace llvm {
class TargetMachine;

namespace gen7prepare {

inline bool isKernel(const Function &F) {
  return F.getCallingConv() == CallingConv::SPIR_KERNEL && !F.isDeclaration();
}

/// The direct calls in \p F, as a list that rewriting them does not disturb.
inline SmallVector<CallInst *> getDirectCalls(Function &F) {
  SmallVector<CallInst *> Calls;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I); Call && Call->getCalledFunction())
      Calls.push_back(Call);
  return Calls;
}

inline void replaceAndErase(Instruction &I, Value *Replacement) {
  I.replaceAllUsesWith(Replacement);
  I.eraseFromParent();
}

inline CallInst *createGen7Call(IRBuilderBase &B, Gen7Function ID,
                                ArrayRef<Value *> Args = {}) {
  Module &M = *B.GetInsertBlock()->getModule();
  return B.CreateCall(getOrInsertGen7Function(M, ID), Args);
}

// Gen7Check.cpp

/// Checks the target of \p M and its declarations of __gen7_* functions.
bool checkModule(const Module &M);
/// Checks that code generation knows all that is left in \p Kernel.
bool checkKernel(const Function &Kernel);

// Gen7Optimizer.cpp

class Optimizer {
public:
  enum class Pipeline {
    /// For a function that is about to be inlined, or to get its built-ins.
    Early,
    Main,
    /// After instructions have become short sequences.
    Tidy,
    /// After instructions have become library routines.
    Late
  };

  Optimizer(LLVMContext &Context, TargetMachine &TM);
  ~Optimizer();
  void run(Pipeline Which, Function &F);

private:
  struct Managers;
  std::unique_ptr<Managers> Impl;
};

// Gen7Fold.cpp

/// Applies reqd_work_group_size to the work-item functions.
void foldGroupSize(Function &Kernel);
/// Evaluates __gen7_* functions of constants. Returns whether there were any.
bool foldGen7Calls(Function &F);

// Gen7Inline.cpp

/// Inlines the program's own functions, callees first. Returns the kernels for
/// which that cannot be done, having reported why.
SmallVector<Function *> inlineProgram(Module &M, Optimizer &Opt);
/// Inlines the built-in functions, which never recurse, into \p F.
void inlineBuiltins(Function &F);

// Gen7Library.cpp

/// Replaces calls to built-in functions by cheaper ones, where the flags or
/// operands of the call allow it.
void specializeBuiltinCalls(Function &Kernel);
/// Defines the built-in functions that \p M uses and leaves undefined.
void linkBuiltins(Module &M);
/// Calls the overload of \p Name for \p Args, whose integers are \p Signed.
Value *createBuiltinCall(IRBuilderBase &B, StringRef Name, Type *Result,
                         ArrayRef<Value *> Args, bool Signed = true);

// Gen7Handles.cpp

/// Makes each call name one image and one sampler, by branching around it.
bool separateHandles(Function &Kernel);
/// Answers the library's questions about handles, and removes all handles.
void lowerHandles(Function &Kernel);
/// Undoes the merging of equal slot calls into phis.
void rematerializeSlots(Function &Kernel);

// Gen7Printf.cpp

void lowerPrintf(Function &Kernel);

// Gen7Division.cpp

/// Gives the afn flag to a division or square root whose !fpmath allows
/// OpenCL's error. The optimiser keeps flags, but drops metadata as it moves
/// code.
void flagApproximation(Instruction &I);
/// Whether \p I, a division or square root, may be as inexact as OpenCL allows.
bool allowsApproximation(const Instruction &I);
/// Runs \p Optimize. A few folds drop the flag too, so if \p Kernel has no
/// exact division or square root before, it is given none after.
void keepingApproximations(Function &Kernel, function_ref<void()> Optimize);
/// A float division good to 2.5 ulp.
Value *createApproximateDivision(IRBuilderBase &B, Value *X, Value *Y,
                                 FastMathFlags Flags);

// Gen7Expand.cpp

enum class Expanded { Nothing, InPlace, ToCalls };

/// Replaces the instructions and intrinsics that the hardware lacks.
Expanded expandInstructions(Function &Kernel);

} // namespace gen7prepare
} // namespace llvm

#endif // GEN7_PREPARE_GEN7PREPARESTEPS_H
