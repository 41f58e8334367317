//===- Gen7PassPayload.cpp - The payload as arguments ---------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Only a kernel starts with the payload in its registers. A callee gets the
/// slots that it reads, or that its own callees do, as further arguments.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7KernelInfo.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-pass-payload"

STATISTIC(NumPassed, "Payload slots passed to callees");

/// For each slot, the calls that read it.
using SlotReads = MapVector<std::tuple<gen7::PayloadKind, uint32_t, uint32_t>,
                            SmallVector<Instruction *, 1>>;

static Function &addArguments(Function &Old, unsigned Count) {
  SmallVector<Type *> Parameters(Old.getFunctionType()->params());
  Parameters.append(Count, Type::getInt32Ty(Old.getContext()));
  Function &New = *Function::Create(
      FunctionType::get(Old.getReturnType(), Parameters, /*isVarArg=*/false),
      Old.getLinkage(), Old.getAddressSpace());
  Old.getParent()->getFunctionList().insert(Old.getIterator(), &New);
  New.takeName(&Old);
  New.copyAttributesFrom(&Old);
  New.copyMetadata(&Old, 0);
  New.splice(New.end(), &Old);
  for (auto [From, To] : zip_first(Old.args(), New.args())) {
    To.takeName(&From);
    From.replaceAllUsesWith(&To);
  }
  return New;
}

static void passSlots(Function &Old, const SlotReads &Reads) {
  LLVM_DEBUG(dbgs() << Old.getName() << " reads " << Reads.size()
                    << " slots\n");
  NumPassed += Reads.size();
  Function &New = addArguments(Old, Reads.size());
  for (User *U : to_vector(Old.users())) {
    auto &Call = *cast<CallInst>(U);
    IRBuilder<> B(&Call);
    SmallVector<Value *> Arguments(Call.args());
    for (const auto &Slot : Reads) {
      Instruction *Read = Slot.second.front()->clone();
      Arguments.push_back(B.Insert(Read));
    }
    CallInst *Longer = B.CreateCall(&New, Arguments);
    Longer->setCallingConv(New.getCallingConv());
    Call.replaceAllUsesWith(Longer);
    Call.eraseFromParent();
  }

  for (auto [Slot, Arg] :
       zip_equal(Reads, drop_begin(New.args(), Old.arg_size())))
    for (Instruction *Read : Slot.second) {
      Read->replaceAllUsesWith(&Arg);
      Read->eraseFromParent();
    }
  Old.eraseFromParent();
}

PreservedAnalyses Gen7PassPayloadPass::run(Module &M, ModuleAnalysisManager &) {
  bool Changed = false;
  for (Function *Kernel : Gen7::getRoots(M)) {
    SmallVector<Function *> Family = Gen7::getFamily(*Kernel);
    for (Function *Callee : drop_end(Family)) {
      SlotReads Reads;
      for (Instruction &I : instructions(*Callee))
        if (std::optional<gen7::PayloadSlot> Slot = Gen7::getPayloadSlot(I))
          Reads[{Slot->Kind, Slot->Index, Slot->Part}].push_back(&I);
      if (!Reads.empty() && !Callee->hasAddressTaken()) {
        passSlots(*Callee, Reads);
        Changed = true;
      }
    }
  }
  return preservedUnless(Changed);
}
