//===- Gen7ChooseCallees.cpp - What is not worth inlining -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Inlined code is the fastest: its arrays can live in registers, and its
/// buffers are known. So all is inlined while a kernel stays within a budget.
/// Beyond it, the function whose copies cost most is called instead, and so on.
//===----------------------------------------------------------------------===//

#include "Gen7Optimizer.h"
#include "Gen7Options.h"
#include "Gen7PrepareSteps.h"
#include "Members.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7KernelInfo.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-inline"

STATISTIC(NumCallees, "Functions that are called, not inlined");

/// In IR instructions, for a kernel with all its callees.
static constexpr double Budget = 30'000;
static constexpr double CostOfACall = 30;
static constexpr double MinGain = 500;
/// Of the arguments, and of the result: half the registers at SIMD16.
static constexpr unsigned MaxDwords = 32;

/// Each element takes a register of its own. Above the limit if \p Ty cannot be
/// passed at all.
static uint64_t countDwords(Type *Ty) {
  if (Ty->isVoidTy())
    return 0;
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return Vector->getNumElements() * countDwords(Vector->getElementType());
  if (Ty->isArrayTy())
    return Ty->getArrayNumElements() * countDwords(Ty->getArrayElementType());
  if (Ty->isStructTy())
    return sum_of(map_range(Ty->subtypes(), countDwords), uint64_t(0));
  if (Ty->isPointerTy())
    return 1;
  return Ty->isIntegerTy() || Ty->isFloatingPointTy()
             ? PowerOf2Ceil(divideCeil(Ty->getScalarSizeInBits(), 32))
             : MaxDwords + 1;
}

bool gen7prepare::canBeCalled(const Function &F) {
  return !isKernel(F) && !F.isVarArg() &&
         countDwords(F.getReturnType()) <= MaxDwords &&
         sum_of(map_range(F.getFunctionType()->params(), countDwords),
                uint64_t(0)) <= MaxDwords;
}

/// The pointee of a byval argument is the callee's to change.
static void copyByValue(Argument &Arg) {
  Function &F = *Arg.getParent();
  IRBuilder<> B(&F.getEntryBlock().front());
  Type *Ty = Arg.getParamByValType();
  AllocaInst *Copy = B.CreateAlloca(Ty);
  Copy->setAlignment(
      std::max(Copy->getAlign(), Arg.getParamAlign().valueOrOne()));
  Arg.replaceAllUsesWith(B.CreateAddrSpaceCast(Copy, Arg.getType()));
  B.CreateMemCpy(Copy, Copy->getAlign(), &Arg, Arg.getParamAlign(),
                 F.getDataLayout().getTypeAllocSize(Ty));
}

void gen7prepare::makeCallee(Function &F) {
  LLVM_DEBUG(dbgs() << "Calling " << F.getName() << '\n');
  ++NumCallees;
  for (Argument &Arg : F.args())
    if (Arg.hasByValAttr())
      copyByValue(Arg);

  // What is said of its pointers would not hold once they are offsets.
  bool IsPure = F.doesNotAccessMemory();
  F.setAttributes({});
  F.addFnAttr(Gen7::CalleeKey);
  F.addFnAttr(Attribute::NoInline);
  F.setDoesNotThrow();
  IsPure ? F.setDoesNotAccessMemory() : F.setConvergent();
  flushDenormals(F);
  F.setComdat(nullptr);
  F.setSection("");
  F.setLinkage(GlobalValue::InternalLinkage);
  F.setCallingConv(CallingConv::SPIR_FUNC);
  for (User *U : to_vector(F.users()))
    if (auto *Call = dyn_cast<CallInst>(U);
        Call && Call->getCalledFunction() == &F)
      adoptCall(*Call, F);
}

void gen7prepare::adoptCall(CallInst &Call, Function &Callee) {
  Call.setCalledFunction(&Callee);
  Call.setAttributes({});
  Call.setCallingConv(Callee.getCallingConv());
  Call.setTailCallKind(CallInst::TCK_None);
}

namespace {
struct Node {
  double OwnSize = 0;
  /// How often it calls each function that has a body.
  SmallMapVector<Function *, unsigned, 4> Calls;
  bool HasHandles = false, CanBeCalled = false, IsCalled = false;
  /// With what is inlined into it, and how often it is in one kernel's family.
  double Size = 0, Copies = 0;
};

class CalleeChooser {
public:
  explicit CalleeChooser(ArrayRef<Function *> CalleesFirst);
  void run(Optimizer &Opt);

private:
  double measure(Function &Kernel);
  bool callOneMore();

  MapVector<Function *, Node> Nodes;
};
} // namespace

static bool isImageOrSampler(const Value *V) {
  return is_contained({Gen7::HandleKind::Image, Gen7::HandleKind::Sampler},
                      Gen7::getHandleKind(*V->getType()));
}

/// gen7-enclose-locks must see a lock taken and released in one function.
static bool isLockHelper(Function &F) {
  constexpr unsigned MaxSize = 100;
  auto Exchanges = [](const Instruction &I) {
    if (const auto *RMW = dyn_cast<AtomicRMWInst>(&I))
      return RMW->getOperation() == AtomicRMWInst::Xchg;
    const auto *Call = dyn_cast<CallInst>(&I);
    return isa<AtomicCmpXchgInst>(I) ||
           (Call &&
            is_contained(
                {"atomic_xchg", "atomic_cmpxchg", "atom_xchg", "atom_cmpxchg"},
                gen7::getSourceName(Call->getCalledOperand()->getName())));
  };
  return F.getInstructionCount() <= MaxSize &&
         any_of(instructions(F), Exchanges);
}

CalleeChooser::CalleeChooser(ArrayRef<Function *> CalleesFirst) {
  for (Function *F : CalleesFirst) {
    Node N;
    for (Instruction &I : instructions(*F)) {
      ++N.OwnSize;
      // A message names its image by a constant, so it must be traced.
      N.HasHandles |= any_of(I.operand_values(), isImageOrSampler);
      auto *Call = dyn_cast<CallInst>(&I);
      // A callee that is not known yet is recursive, and will be refused.
      if (auto *Callee = Nodes.find(Call ? Call->getCalledFunction() : nullptr);
          Callee != Nodes.end()) {
        ++N.Calls[Callee->first];
        N.HasHandles |= Callee->second.HasHandles;
      }
    }
    Gen7Calls Mode = Gen7KernelOptions(*F).Calls;
    N.CanBeCalled =
        Mode != Gen7Calls::None && canBeCalled(*F) && !N.HasHandles &&
        !isLockHelper(*F) &&
        (Mode == Gen7Calls::All || !F->hasFnAttribute(Attribute::AlwaysInline));
    N.IsCalled = N.CanBeCalled && (Mode == Gen7Calls::All ||
                                   F->hasFnAttribute(Attribute::NoInline));
    Nodes.insert({F, std::move(N)});
  }
}

/// Returns the size of the kernel's family.
double CalleeChooser::measure(Function &Kernel) {
  for (Node &N : make_second_range(Nodes)) {
    N.Size = N.OwnSize;
    for (auto [Callee, Count] : N.Calls)
      N.Size +=
          Count * (Nodes[Callee].IsCalled ? CostOfACall : Nodes[Callee].Size);
    N.Copies = 0;
  }
  Nodes[&Kernel].Copies = 1;
  double Total = Nodes[&Kernel].Size;
  for (Node &N : make_second_range(reverse(Nodes))) {
    if (N.IsCalled && N.Copies > 0) {
      N.Copies = 1;
      Total += N.Size;
    }
    for (auto [Callee, Count] : N.Calls)
      Nodes[Callee].Copies += Count * N.Copies;
  }
  return Total;
}

bool CalleeChooser::callOneMore() {
  Node *Best = nullptr;
  double BestGain = MinGain;
  for (Node &N : make_second_range(Nodes))
    if (double Gain = N.Copies * (N.Size - CostOfACall) - N.Size;
        N.CanBeCalled && !N.IsCalled && Gain > BestGain) {
      Best = &N;
      BestGain = Gain;
    }
  if (Best)
    Best->IsCalled = true;
  return Best;
}

void CalleeChooser::run(Optimizer &Opt) {
  SmallVector<Function *> Large;
  for (Function *F : make_first_range(Nodes))
    if (isKernel(*F) && measure(*F) > Budget)
      Large.push_back(F);
  // What a front end emits is mostly loads and stores of variables.
  if (!Large.empty())
    for (auto &[F, N] : Nodes) {
      Opt.run(Optimizer::Pipeline::Early, *F);
      N.OwnSize = F->getInstructionCount();
    }
  for (Function *Kernel : Large)
    while (measure(*Kernel) > Budget && callOneMore())
      ;
  for (auto &[F, N] : Nodes)
    N.IsCalled ? makeCallee(*F) : F->removeFnAttr(Gen7::CalleeKey);
}

void gen7prepare::chooseCallees(ArrayRef<Function *> CalleesFirst,
                                Optimizer &Opt) {
  CalleeChooser(CalleesFirst).run(Opt);
}
