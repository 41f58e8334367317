//===- Gen7TraceBuffers.cpp - Keep a surface across calls -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Where every call gives a callee a pointer into the same buffer, the callee
/// derives it from that buffer's address again. Gen7AddressResolver then finds
/// the buffer's own surface, which the hardware checks. Runs after
/// gen7-lower-kernel-abi.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Gen7AddressResolver.h"
#include "Utils/Gen7AddressSpaces.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7KernelInfo.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-trace-buffers"

STATISTIC(NumTraced, "Arguments of callees whose buffer is known");

/// The payload slot with the address that all calls derive \p Arg from.
static std::optional<gen7::PayloadSlot>
findBuffer(const Argument &Arg, Gen7AddressResolver &Resolver) {
  std::optional<gen7::PayloadSlot> Buffer;
  for (const User *U : Arg.getParent()->users()) {
    const auto *Call = dyn_cast<CallInst>(U);
    if (!Call || Call->getCalledFunction() != Arg.getParent())
      return std::nullopt;
    std::optional<gen7::PayloadSlot> Slot =
        Resolver.getBaseSlot(Call->getArgOperand(Arg.getArgNo()));
    if (!Slot || (Buffer && std::tie(Buffer->Kind, Buffer->Index) !=
                                std::tie(Slot->Kind, Slot->Index)))
      return std::nullopt;
    Buffer = Slot;
  }
  return Buffer;
}

static void rebase(Argument &Arg, const gen7::PayloadSlot &Buffer) {
  LLVM_DEBUG(dbgs() << "Tracing " << Arg << " of " << Arg.getParent()->getName()
                    << '\n');
  ++NumTraced;
  IRBuilder<> B(Arg.getContext());
  B.SetInsertPointPastAllocas(Arg.getParent());
  Value *Start = Gen7::createPayloadCall(B, Buffer.Kind, Buffer.Index);
  Value *Address = B.CreatePtrToInt(&Arg, Start->getType());
  Value *Base = B.CreateIntToPtr(Start, Arg.getType());
  Arg.replaceUsesWithIf(B.CreatePtrAdd(Base, B.CreateSub(Address, Start)),
                        [&](Use &U) { return U.getUser() != Address; });
}

PreservedAnalyses Gen7TraceBuffersPass::run(Module &M,
                                            ModuleAnalysisManager &) {
  bool Changed = false;
  for (Function *Kernel : Gen7::getRoots(M)) {
    Gen7AddressResolver Resolver;
    SmallVector<Function *> Family = Gen7::getFamily(*Kernel);
    for (Function *Callee : reverse(drop_end(Family)))
      for (Argument &Arg : Callee->args()) {
        if (!Arg.getType()->isPointerTy() ||
            !Gen7AS::isInBuffers(Arg.getType()->getPointerAddressSpace()))
          continue;
        if (std::optional<gen7::PayloadSlot> Slot = findBuffer(Arg, Resolver)) {
          rebase(Arg, *Slot);
          Changed = true;
        }
      }
  }
  return preservedUnless(Changed);
}
