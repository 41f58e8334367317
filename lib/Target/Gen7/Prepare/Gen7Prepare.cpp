//===- Gen7Prepare.cpp - From any module to whole kernels -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The program's own functions are inlined first. That shows which image each
/// built-in is given, and frees the names of those functions, before the
/// library is linked and inlined in its turn. What the hardware lacks is
/// expanded last, when the optimiser has narrowed and folded all it can.
//===----------------------------------------------------------------------===//

#include "Gen7Prepare.h"
#include "Gen7.h"
#include "Gen7PrepareSteps.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::gen7prepare;

static void eraseFunction(Function &F) {
  F.replaceAllUsesWith(ConstantPointerNull::get(F.getType()));
  F.eraseFromParent();
}

/// Erases what no kernel can reach. Large programs are mostly such code.
static void eraseUnreachable(Module &M) {
  SmallPtrSet<const Constant *, 32> Reached;
  SmallVector<const Constant *> Pending;
  auto ReachOperands = [&](const User &U) {
    for (const Value *Operand : U.operands())
      if (isa<Constant>(Operand) && !isa<ConstantData>(Operand) &&
          Reached.insert(cast<Constant>(Operand)).second)
        Pending.push_back(cast<Constant>(Operand));
  };
  for (const Function &F : M)
    if (isKernel(F) && Reached.insert(&F).second)
      Pending.push_back(&F);
  while (!Pending.empty()) {
    const Constant *C = Pending.pop_back_val();
    ReachOperands(*C);
    if (const auto *F = dyn_cast<Function>(C))
      for (const Instruction &I : instructions(*F))
        ReachOperands(I);
  }

  SmallVector<GlobalValue *> Dead;
  for (GlobalValue &GV : M.global_values())
    if (!Reached.contains(&GV))
      Dead.push_back(&GV);
  for (GlobalValue *GV : Dead) {
    GV->replaceAllUsesWith(ConstantPointerNull::get(GV->getType()));
    GV->eraseFromParent();
  }
}

/// Clang writes a null pointer as a cast from the generic address space, which
/// hides it from every analysis.
static void exposeNullPointers(LLVMContext &Context) {
  constexpr unsigned GenericSpace = 4;
  auto Null = [&](unsigned Space) {
    return ConstantPointerNull::get(PointerType::get(Context, Space));
  };
  for (unsigned Space : seq(GenericSpace))
    ConstantExpr::getAddrSpaceCast(Null(GenericSpace), Null(Space)->getType())
        ->replaceAllUsesWith(Null(Space));
}

static void normalizeAttributes(Function &F) {
  // There are no calls, and no stack.
  for (Attribute::AttrKind Kind :
       {Attribute::OptimizeNone, Attribute::NoInline, Attribute::SafeStack,
        Attribute::StackProtect, Attribute::StackProtectReq,
        Attribute::StackProtectStrong})
    F.removeFnAttr(Kind);
  if (isKernel(F)) {
    F.addFnAttr("denormal-fp-math-f32", "preserve-sign,preserve-sign");
    return;
  }
  // Inlining would promise that a barrier leaves these pointees alone.
  for (Argument &A : F.args())
    A.removeAttr(Attribute::NoAlias);

  // Clang calls every function convergent, which keeps even sin from moving.
  if (F.isDeclaration() && F.onlyReadsMemory() && !F.isIntrinsic()) {
    F.setNotConvergent();
    for (User *U : F.users())
      if (auto *Call = dyn_cast<CallInst>(U))
        Call->setNotConvergent();
  }
}

/// LLVM takes it that no call changes what a noalias pointer points to, but
/// across a barrier the other work-items do.
static void respectBarriers(Function &Kernel) {
  bool HasBarrier = false, HasFence = false;
  for (Instruction &I : instructions(Kernel)) {
    std::optional<Gen7Function> ID = getCalledGen7Function(I);
    bool IsBarrier = ID == Gen7Function::Barrier;
    bool IsFence = ID == Gen7Function::Fence || isa<FenceInst>(I);
    if (IsBarrier || IsFence)
      I.setMetadata(LLVMContext::MD_noalias, nullptr);
    HasBarrier |= IsBarrier;
    HasFence |= IsFence;
  }
  for (Argument &A : Kernel.args())
    if (A.hasNoAliasAttr() && !A.onlyReadsMemory() &&
        (HasFence || (HasBarrier &&
                      A.getType()->getPointerAddressSpace() == Gen7AS::Local)))
      A.removeAttr(Attribute::NoAlias);
}

static void expandFully(Function &Kernel, Optimizer &Opt) {
  // A routine may itself need expanding, and so may what the optimiser makes.
  auto Expand = [&] {
    Expanded Most = Expanded::Nothing;
    for (;;) {
      Expanded Round = expandInstructions(Kernel);
      Most = std::max(Most, Round);
      if (Round != Expanded::ToCalls)
        return Most;
      linkBuiltins(*Kernel.getParent());
      inlineBuiltins(Kernel);
    }
  };
  Expanded Most = Expand();
  if (Most == Expanded::InPlace)
    Opt.run(Optimizer::Pipeline::Tidy, Kernel);
  if (Most == Expanded::ToCalls) {
    Opt.run(Optimizer::Pipeline::Late, Kernel);
    Expand();
  }
}

static bool finishKernel(Function &Kernel, Optimizer &Opt) {
  inlineBuiltins(Kernel);
  lowerHandles(Kernel);
  foldGroupSize(Kernel);
  respectBarriers(Kernel);
  keepingApproximations(Kernel,
                        [&] { Opt.run(Optimizer::Pipeline::Main, Kernel); });
  expandFully(Kernel, Opt);
  rematerializeSlots(Kernel);
  return checkKernel(Kernel);
}

bool llvm::prepareGen7Module(Module &M, TargetMachine &TM) {
  if (M.getDataLayoutStr().empty())
    M.setDataLayout(TM.createDataLayout());
  bool Succeeded = true;
  auto KeepKernelsIf = [&](function_ref<bool(Function &)> Step) {
    SmallVector<Function *> Kernels(
        make_pointer_range(make_filter_range(M, isKernel)));
    for (Function *Kernel : Kernels) {
      if (!Step(*Kernel)) {
        eraseFunction(*Kernel);
        Succeeded = false;
      }
    }
  };

  if (none_of(M, isKernel) && !all_of(M, std::mem_fn(&Function::isDeclaration)))
    M.getContext().diagnose(DiagnosticInfoGeneric(
        "no function is a kernel (spir_kernel), so there is no code",
        DS_Warning));
  exposeNullPointers(M.getContext());
  for (GlobalAlias &Alias : M.aliases())
    Alias.replaceAllUsesWith(Alias.getAliasee());
  eraseUnreachable(M);
  if (!checkModule(M)) {
    KeepKernelsIf([](Function &) { return false; });
    eraseUnreachable(M);
    return false;
  }
  for (Function &F : M) {
    normalizeAttributes(F);
    for_each(instructions(F), flagApproximation);
    if (std::optional<Gen7Function> ID = getGen7Function(F))
      setGen7FunctionAttributes(F, *ID);
  }

  Optimizer Opt(M.getContext(), TM);
  SmallVector<Function *> Failed = inlineProgram(M, Opt);
  KeepKernelsIf([&](Function &Kernel) {
    if (is_contained(Failed, &Kernel) || !separateHandles(Kernel))
      return false;
    lowerPrintf(Kernel);
    specializeBuiltinCalls(Kernel);
    return true;
  });
  eraseUnreachable(M);
  linkBuiltins(M);
  KeepKernelsIf([&](Function &Kernel) { return finishKernel(Kernel, Opt); });
  eraseUnreachable(M);
  // Objects are never linked, so only kernels need symbols.
  for (GlobalVariable &Variable : M.globals())
    if (!Variable.hasLocalLinkage())
      Variable.setLinkage(GlobalValue::InternalLinkage);
  return Succeeded;
}

PreservedAnalyses Gen7PreparePass::run(Module &M, ModuleAnalysisManager &) {
  prepareGen7Module(M, TM);
  return PreservedAnalyses::none();
}
