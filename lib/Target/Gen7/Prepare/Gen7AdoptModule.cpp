//===- Gen7AdoptModule.cpp - Find what a module means to run --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Runs before what no kernel reaches is erased, and so sees to the ways in
/// which other front ends mark a kernel, or ask for code that no kernel calls.
//===----------------------------------------------------------------------===//

#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7SubGroups.h"
#include "gen7/EmptyLibrary.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/CtorUtils.h"
#include "llvm/Transforms/Utils/Evaluator.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-adopt-module"

STATISTIC(NumAliases, "Aliases replaced by what they name");
STATISTIC(NumKernels, "Kernels that were marked in another way");
STATISTIC(NumInvokes, "Invokes made calls");
STATISTIC(NumConstructors, "Constructors evaluated");

static void makeKernel(Function &F) {
  if (F.getCallingConv() == CallingConv::SPIR_KERNEL || F.isVarArg() ||
      !F.getReturnType()->isVoidTy())
    return;
  LLVM_DEBUG(dbgs() << F.getName() << " is a kernel\n");
  ++NumKernels;
  F.setCallingConv(CallingConv::SPIR_KERNEL);
}

/// The nodes of the list \p Name that start with a function.
static SmallVector<std::pair<Function *, const MDNode *>>
getFunctionNodes(const Module &M, StringRef Name) {
  SmallVector<std::pair<Function *, const MDNode *>> Nodes;
  if (const NamedMDNode *List = M.getNamedMetadata(Name))
    for (const MDNode *Node : List->operands())
      if (Node->getNumOperands() > 0)
        if (auto *F =
                mdconst::dyn_extract_or_null<Function>(Node->getOperand(0)))
          Nodes.emplace_back(F, Node);
  return Nodes;
}

static MDNode *dropOperands(const MDNode &Node, unsigned Count) {
  return MDNode::get(Node.getContext(), to_vector_of<Metadata *>(drop_begin(
                                            Node.operands(), Count)));
}

static void findKernels(Module &M) {
  for (Function &F : M)
    if (F.getCallingConv() == CallingConv::AMDGPU_KERNEL ||
        F.getCallingConv() == CallingConv::PTX_Kernel)
      makeKernel(F);

  // SPIR 1.2, section 2.4: each further operand is a key and its values.
  for (auto [F, Node] : getFunctionNodes(M, "opencl.kernels")) {
    makeKernel(*F);
    for (const Metadata *Operand : drop_begin(Node->operands()))
      if (const auto *Entry = dyn_cast_or_null<MDNode>(Operand);
          Entry && Entry->getNumOperands() > 0)
        if (const auto *Key = dyn_cast_or_null<MDString>(Entry->getOperand(0));
            Key && Key->getString() != "dbg")
          F->setMetadata(Key->getString(), dropOperands(*Entry, 1));
  }

  constexpr unsigned LocalSizeMode = 17, SubgroupSizeMode = 35;
  for (auto [F, Node] : getFunctionNodes(M, "spirv.ExecutionMode")) {
    auto *Mode =
        Node->getNumOperands() > 2
            ? mdconst::dyn_extract_or_null<ConstantInt>(Node->getOperand(1))
            : nullptr;
    if (Mode && Mode->equalsInt(LocalSizeMode) && Node->getNumOperands() == 5)
      F->setMetadata("reqd_work_group_size", dropOperands(*Node, 2));
    if (Mode && Mode->equalsInt(SubgroupSizeMode))
      F->setMetadata(Gen7::SubGroupSizeKey, dropOperands(*Node, 2));
  }

  // The front ends of that time gave every local variable zeros.
  if (M.getNamedMetadata("opencl.kernels"))
    for (GlobalVariable &Variable : M.globals())
      if (Variable.getAddressSpace() == Gen7AS::Local &&
          Variable.hasInitializer() && Variable.getInitializer()->isNullValue())
        Variable.setInitializer(UndefValue::get(Variable.getValueType()));

  for (StringRef Name : {"opencl.kernels", "spirv.ExecutionMode"})
    if (NamedMDNode *List = M.getNamedMetadata(Name))
      List->eraseFromParent();
}

/// Clang writes a null pointer as a cast from the generic address space, which
/// hides it from every analysis.
static void exposeNullPointers(LLVMContext &Context) {
  auto Null = [&](unsigned Space) {
    return Constant::getNullValue(PointerType::get(Context, Space));
  };
  for (unsigned Space : seq<unsigned>(Gen7AS::Generic))
    for (auto [From, To] : {std::pair(Null(Gen7AS::Generic), Null(Space)),
                            std::pair(Null(Space), Null(Gen7AS::Generic))})
      if (Constant *Cast = ConstantExpr::getAddrSpaceCast(From, To->getType());
          Cast != To)
        Cast->replaceAllUsesWith(To);
}

/// Nothing can throw: a function that would is not defined.
static void removeExceptions(Function &F) {
  if (!F.hasPersonalityFn())
    return;
  for (BasicBlock &Block : F)
    if (auto *Invoke = dyn_cast<InvokeInst>(Block.getTerminator())) {
      ++NumInvokes;
      changeToCall(Invoke);
    }
  removeUnreachableBlocks(F);
  if (none_of(instructions(F), IsaPred<ResumeInst>))
    F.setPersonalityFn(nullptr);
}

/// LLVM's evaluator cannot follow what a front end emits without optimisation.
static void flatten(Function &F, FunctionAnalysisManager &FAM) {
  constexpr unsigned MaxRounds = 16, MaxSize = 100'000;
  for (unsigned Round = 0; Round < MaxRounds; ++Round)
    for (CallInst *Call : getCallsToInline(F))
      if (InlineFunctionInfo Info; F.getInstructionCount() < MaxSize)
        InlineFunction(*Call, Info);
  FAM.clear(F, F.getName());
  FAM.invalidate(F, SROAPass(SROAOptions::PreserveCFG).run(F, FAM));
}

/// Nothing runs before a kernel, so constructors have to run now.
static void evaluateConstructors(Module &M, FunctionAnalysisManager &FAM) {
  TargetLibraryInfoImpl NoLibrary = gen7::describeEmptyLibrary();
  TargetLibraryInfo Library(NoLibrary);
  bool HasFailed = false;
  optimizeGlobalCtorsList(M, [&](uint32_t, Function *F) {
    if (!F->isDeclaration())
      flatten(*F, FAM);
    Evaluator Run(M.getDataLayout(), &Library);
    Constant *Result = nullptr;
    if (!HasFailed && !F->isDeclaration() &&
        Run.EvaluateFunction(F, Result, SmallVector<Constant *>())) {
      ++NumConstructors;
      for (auto [Variable, Value] : Run.getMutatedInitializers())
        Variable->setInitializer(Value);
      // C++ for OpenCL makes it a kernel, for the host to launch.
      F->setCallingConv(CallingConv::SPIR_FUNC);
      return true;
    }
    HasFailed = true;
    std::string Message = "the constructor '" + demangle(F->getName()) +
                          "' cannot be evaluated at compile time";
    if (isKernel(*F))
      Message += "; launch it before any other kernel";
    M.getContext().diagnose(
        DiagnosticInfoGeneric(Message, isKernel(*F) ? DS_Warning : DS_Error));
    return false;
  });
}

PreservedAnalyses Gen7AdoptModulePass::run(Module &M,
                                           ModuleAnalysisManager &MAM) {
  for (GlobalAlias &Alias : make_early_inc_range(M.aliases())) {
    LLVM_DEBUG(dbgs() << "Resolving " << Alias.getName() << '\n');
    ++NumAliases;
    Alias.replaceAllUsesWith(Alias.getAliasee());
    Alias.eraseFromParent();
  }
  findKernels(M);
  exposeNullPointers(M.getContext());
  for (Function &F : M)
    removeExceptions(F);
  evaluateConstructors(
      M, MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager());
  return PreservedAnalyses::none();
}
