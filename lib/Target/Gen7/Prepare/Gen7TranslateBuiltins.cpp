//===- Gen7TranslateBuiltins.cpp - One spelling of each built-in ----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The library has the functions of OpenCL C 1.2. Those of later versions, of
/// SPIR-V and of LLVM's GPU targets become calls to it, or instructions. What
/// is not understood stays as it is, and is refused as not defined.
//===----------------------------------------------------------------------===//

#include "Gen7Dialects.h"
#include "Members.h"
#include "Utils/Gen7Debug.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-translate-builtins"

STATISTIC(NumTranslated, "Calls and variables translated");

static constexpr unsigned LocalFence = 1, GlobalFence = 2;

namespace {
/// What OpenCL C, SPIR-V and LLVM's SPIR-V target call a work-item function.
struct WorkItemFunction {
  StringLiteral OpenCL, SPIRV, Intrinsic;
};
} // namespace

static constexpr WorkItemFunction WorkItemFunctions[] = {
    {"get_global_id", "GlobalInvocationId", "thread.id"},
    {"get_local_id", "LocalInvocationId", "thread.id.in.group"},
    {"get_group_id", "WorkgroupId", "group.id"},
    {"get_global_size", "GlobalSize", "global.size"},
    {"get_local_size", "WorkgroupSize", "workgroup.size"},
    {"get_enqueued_local_size", "EnqueuedWorkgroupSize", ""},
    {"get_num_groups", "NumWorkgroups", "num.workgroups"},
    {"get_global_offset", "GlobalOffset", "global.offset"},
    {"get_work_dim", "WorkDim", ""},
    {"get_global_linear_id", "GlobalLinearId", ""},
    {"get_local_linear_id", "LocalInvocationIndex",
     "flattened.thread.id.in.group"},
    {"get_sub_group_size", "SubgroupSize", "subgroup.size"},
    {"get_max_sub_group_size", "SubgroupMaxSize", "subgroup.max.size"},
    {"get_num_sub_groups", "NumSubgroups", "num.subgroups"},
    {"get_enqueued_num_sub_groups", "NumEnqueuedSubgroups", ""},
    {"get_sub_group_id", "SubgroupId", "subgroup.id"},
    {"get_sub_group_local_id", "SubgroupLocalInvocationId",
     "subgroup.local.invocation.id"},
    {"get_sub_group_eq_mask", "SubgroupEqMask", ""},
    {"get_sub_group_ge_mask", "SubgroupGeMask", ""},
    {"get_sub_group_gt_mask", "SubgroupGtMask", ""},
    {"get_sub_group_le_mask", "SubgroupLeMask", ""},
    {"get_sub_group_lt_mask", "SubgroupLtMask", ""}};

static StringRef findWorkItemFunction(StringLiteral WorkItemFunction::*Column,
                                      StringRef Name) {
  // The masks were an extension at first.
  Name.consume_back("KHR");
  for (const WorkItemFunction &Row : WorkItemFunctions)
    if (Row.*Column == Name && !Name.empty())
      return Row.OpenCL;
  return "";
}

bool gen7prepare::hasArguments(const CallInst &Call, StringRef Kinds) {
  return Call.arg_size() >= Kinds.size() &&
         all_of(zip(Kinds, Call.args()), [](const auto &Each) {
           auto [Kind, Arg] = Each;
           return Kind == '.' || (Kind == 'i' ? Arg->getType()->isIntegerTy()
                                              : Arg->getType()->isPointerTy());
         });
}

/// \p Dimension is null for a function that takes none.
static Value *askWorkItem(IRBuilderBase &B, StringRef Name, Type *Ty,
                          Value *Dimension) {
  auto Ask = [&](StringRef What, ArrayRef<Value *> Args) {
    CallInst *Call = callOpenCL(B, What, Ty, Args, /*Signed=*/false);
    Call->setDoesNotAccessMemory();
    return Call;
  };
  if (Name.ends_with("_mask"))
    return Dimension && Ty->isIntegerTy(32)
               ? B.CreateExtractElement(
                     askWorkItem(B, Name, FixedVectorType::get(Ty, 4), nullptr),
                     Dimension)
               : Ask(Name, {});
  if (Name.empty() || !Ty->isIntegerTy())
    return nullptr;
  if (Name == "get_work_dim" || Name.contains("sub_group"))
    return Ask(Name, {});
  if (!Name.ends_with("linear_id"))
    return Dimension ? Ask(Name, Dimension) : nullptr;

  bool IsGlobal = Name.contains("global");
  Value *Linear = ConstantInt::get(Ty, 0);
  for (unsigned Index : {2, 1, 0}) {
    Dimension = B.getInt32(Index);
    Value *Id = Ask(IsGlobal ? "get_global_id" : "get_local_id", Dimension);
    if (IsGlobal)
      Id = B.CreateSub(Id, Ask("get_global_offset", Dimension));
    Value *Size =
        Ask(IsGlobal ? "get_global_size" : "get_local_size", Dimension);
    Linear = B.CreateAdd(B.CreateMul(Linear, Size), Id);
  }
  return Linear;
}

/// Takes the dimension from an end such as "_x" of \p Name, or else from \p
/// Call.
static Value *takeDimension(IRBuilderBase &B, StringRef &Name, CallInst &Call) {
  if (Name.size() > 2 && StringRef("._").contains(Name.end()[-2]) &&
      StringRef("xyz").contains(Name.back())) {
    Value *Dimension = B.getInt32(Name.back() - 'x');
    Name = Name.drop_back(2);
    return Dimension;
  }
  return hasArguments(Call, "i") ? Call.getArgOperand(0) : nullptr;
}

Value *gen7prepare::castIfInSpace(IRBuilderBase &B, Value *Pointer,
                                  Type *Result) {
  if (!Gen7AS::isGeneric(Pointer->getType()) || !Result->isPointerTy())
    return nullptr;
  // Where address space 0 is flat, the private space has been renumbered too.
  unsigned Space = Gen7AS::isGeneric(Result) ? Gen7AS::Private
                                             : Result->getPointerAddressSpace();
  Value *Test = createSpaceTest(B, Pointer, Space);
  return B.CreateSelect(Test, B.CreateAddrSpaceCast(Pointer, Result),
                        Constant::getNullValue(Result));
}

/// What OpenCL C 2.0 added.
static Value *translateOpenCL(IRBuilderBase &B, StringRef Name,
                              CallInst &Call) {
  Type *Ty = Call.getType();
  if (Name.ends_with("linear_id"))
    return askWorkItem(B, findWorkItemFunction(&WorkItemFunction::OpenCL, Name),
                       Ty, takeDimension(B, Name, Call));
  if (Name == "work_group_barrier" && hasArguments(Call, "i"))
    return callOpenCL(B, "barrier", Ty, Call.getArgOperand(0));
  if (Name == "atomic_work_item_fence" && hasArguments(Call, "i"))
    return callOpenCL(B, "mem_fence", Ty, Call.getArgOperand(0));
  if (Name.consume_front("atomic_"))
    return translateOpenCLAtomic(B, Name, Call);
  // The events are not read, so their address space need not be found.
  if (Name == "wait_group_events" && hasArguments(Call, "ip") &&
      Gen7AS::isGeneric(Call.getArgOperand(1)->getType()))
    return callOpenCL(B, "barrier", Ty, B.getInt32(LocalFence | GlobalFence));
  if (!hasArguments(Call, "p"))
    return nullptr;
  Value *Pointer = Call.getArgOperand(0);
  if (Name == "get_fence" && Ty->isIntegerTy(32) &&
      Gen7AS::isGeneric(Pointer->getType()))
    return B.CreateSelect(createSpaceTest(B, Pointer, Gen7AS::Local),
                          B.getInt32(LocalFence), B.getInt32(GlobalFence));
  Name.consume_front("__");
  return is_contained({"to_global", "to_local", "to_private"}, Name)
             ? castIfInSpace(B, Pointer, Ty)
             : nullptr;
}

/// \p Name follows "llvm.spv.", and has no types at its end.
static Value *translateSPVIntrinsic(IRBuilderBase &B, StringRef Name,
                                    CallInst &Call) {
  Type *Ty = Call.getType();
  if (StringRef Function =
          findWorkItemFunction(&WorkItemFunction::Intrinsic, Name);
      !Function.empty())
    return askWorkItem(B, Function, Ty, takeDimension(B, Name, Call));
  if (Name.ends_with("memory.barrier.with.group.sync"))
    return callOpenCL(B, "barrier", Ty, B.getInt32(LocalFence | GlobalFence));
  if (Name == "generic.cast.to.ptr.explicit")
    return castIfInSpace(B, Call.getArgOperand(0), Ty);
  SmallVector<Value *, 3> Args(Call.args());
  if (Name == "saturate")
    Args.append({ConstantFP::get(Ty, 0.0), ConstantFP::get(Ty, 1.0)});
  StringRef Function =
      StringSwitch<StringRef>(Name)
          .Cases({"cross", "degrees", "distance", "length", "normalize",
                  "radians", "rsqrt", "smoothstep", "step"},
                 Name)
          .Cases({"nclamp", "sclamp", "uclamp", "saturate"}, "clamp")
          .Case("fdot", "dot")
          .Case("lerp", "mix")
          .Default("");
  return Function.empty()
             ? nullptr
             : callOpenCL(B, Function, Ty, Args, /*Signed=*/Name != "uclamp");
}

/// The intrinsics of other GPUs that only name a work-item or a barrier.
static Value *translateOtherIntrinsic(IRBuilderBase &B, StringRef Name,
                                      CallInst &Call) {
  if (Name == "llvm.amdgcn.s.barrier")
    return callOpenCL(B, "barrier", Call.getType(), B.getInt32(LocalFence));
  Value *Dimension = takeDimension(B, Name, Call);
  return askWorkItem(B,
                     StringSwitch<StringRef>(Name)
                         .Case("llvm.amdgcn.workitem.id", "get_local_id")
                         .Case("llvm.amdgcn.workgroup.id", "get_group_id")
                         .Default(""),
                     Call.getType(), Dimension);
}

static Value *translate(IRBuilderBase &B, CallInst &Call) {
  const Function &Callee = *Call.getCalledFunction();
  if (Callee.getIntrinsicID()) {
    StringRef Name = Intrinsic::getBaseName(Callee.getIntrinsicID());
    return Name.consume_front("llvm.spv.")
               ? translateSPVIntrinsic(B, Name, Call)
               : translateOtherIntrinsic(B, Name, Call);
  }
  StringRef Name = gen7::getSourceName(Callee.getName());
  if (!Name.consume_front("__spirv_"))
    return translateOpenCL(B, Name, Call);
  StringRef Variable = Name;
  Variable.consume_front("BuiltIn");
  Value *Dimension = takeDimension(B, Variable, Call);
  StringRef Function = findWorkItemFunction(&WorkItemFunction::SPIRV, Variable);
  return Function.empty() ? translateSPIRV(B, Name, Call)
                          : askWorkItem(B, Function, Call.getType(), Dimension);
}

/// Replaces the loads through \p Pointer, which lies \p Offset bytes into the
/// variable that stands for \p Function, and whose elements are \p Element.
static void translateLoads(Value &Pointer, Value *Offset, StringRef Function,
                           Type *Element) {
  for (User *U : to_vector(Pointer.users())) {
    auto *I = dyn_cast<Instruction>(U);
    if (!I)
      continue;
    IRBuilder<> B(I);
    if (isa<AddrSpaceCastInst, BitCastInst, GetElementPtrInst>(I)) {
      Value *Step = isa<GetElementPtrInst>(I)
                        ? emitGEPOffset(&B, I->getDataLayout(), I)
                        : B.getInt32(0);
      translateLoads(
          *I, B.CreateAdd(Offset, B.CreateSExtOrTrunc(Step, B.getInt32Ty())),
          Function, Element);
      if (I->use_empty())
        I->eraseFromParent();
      continue;
    }
    Type *Ty = I->getType();
    auto *Vector = dyn_cast<FixedVectorType>(Ty);
    unsigned Bits = Element->getIntegerBitWidth();
    if (!isa<LoadInst>(I) ||
        (Vector ? Vector->getElementType() != Element : Ty != Element))
      continue;
    Value *First = B.CreateUDiv(Offset, B.getInt32(Bits / 8));
    Value *Whole = PoisonValue::get(Ty);
    for (unsigned Index : seq(Vector ? Vector->getNumElements() : 1)) {
      Value *Answer = askWorkItem(B, Function, Element,
                                  B.CreateAdd(First, B.getInt32(Index)));
      Whole = Vector ? B.CreateInsertElement(Whole, Answer, Index) : Answer;
    }
    replaceAndErase(*I, Whole);
  }
}

static void translateVariable(GlobalVariable &Variable) {
  StringRef Name = Variable.getName();
  if (!Variable.isDeclaration() || !Name.consume_front("__spirv_BuiltIn"))
    return;
  StringRef Function = findWorkItemFunction(&WorkItemFunction::SPIRV, Name);
  Type *Ty = Variable.getValueType();
  Type *Element =
      Ty->isArrayTy() ? Ty->getContainedType(0) : Ty->getScalarType();
  if (Function.empty() ||
      !(Element->isIntegerTy(32) || Element->isIntegerTy(64)))
    return;
  ++NumTranslated;
  convertUsersOfConstantsToInstructions({&Variable});
  translateLoads(Variable, IRBuilder<>(Ty->getContext()).getInt32(0), Function,
                 Element);
}

/// SPIR-V has a vector where OpenCL C has a function of the dimension. Only the
/// function has an answer for a dimension above 2, so this brings it back.
static void restoreQuery(ExtractElementInst &Pick) {
  const auto *Ty = dyn_cast<FixedVectorType>(Pick.getVectorOperandType());
  if (!Ty || Ty->getNumElements() != 3 || isa<Constant>(Pick.getIndexOperand()))
    return;
  CallInst *Query = nullptr;
  for (unsigned Dimension : seq(3)) {
    auto *Call = dyn_cast_or_null<CallInst>(
        findScalarElement(Pick.getVectorOperand(), Dimension));
    if (!Call || Call->arg_size() != 1 ||
        Call->getArgOperand(0) !=
            ConstantInt::get(Type::getInt32Ty(Pick.getContext()), Dimension) ||
        (Query && Query->getCalledOperand() != Call->getCalledOperand()))
      return;
    Query = Call;
  }
  const Function *Callee = Query->getCalledFunction();
  if (!Callee || !Callee->isDeclaration() ||
      findWorkItemFunction(&WorkItemFunction::OpenCL,
                           gen7::getSourceName(Callee->getName()))
          .empty())
    return;
  IRBuilder<> B(&Pick);
  Value *Dimension =
      B.CreateZExtOrTrunc(Pick.getIndexOperand(), B.getInt32Ty());
  Instruction *Asked = B.Insert(Query->clone());
  Asked->setOperand(0, Dimension);
  replaceAndErase(Pick, Asked);
}

PreservedAnalyses Gen7TranslateBuiltinsPass::run(Module &M,
                                                 ModuleAnalysisManager &) {
  for (GlobalVariable &Variable : M.globals())
    translateVariable(Variable);
  for (Function &F : M)
    for (CallInst *Call : getDirectCalls(F)) {
      if (!Call->getCalledFunction()->isDeclaration())
        continue;
      IRBuilder<> B(Call);
      if (isa<FPMathOperator>(Call))
        B.setFastMathFlags(Call->getFastMathFlags());
      Value *New = translate(B, *Call);
      if (!New)
        continue;
      LLVM_DEBUG(dbgs() << "Translated" << *Call << '\n');
      ++NumTranslated;
      if (Call->use_empty())
        Call->eraseFromParent();
      else if (New != Call && New->getType() == Call->getType())
        replaceAndErase(*Call, New);
      else
        refuse(*Call, "calls '" + Call->getCalledOperand()->getName() +
                          "' with the wrong type of result");
    }
  for (Function &F : M)
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (auto *Pick = dyn_cast<ExtractElementInst>(&I))
        restoreQuery(*Pick);
  return PreservedAnalyses::none();
}
