//===- Gen7SpaceMap.cpp - Renumber address spaces -------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7SpaceMap.h"
#include "gen7/LLVMReleases.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;
using namespace llvm::gen7prepare;

namespace {
class SpaceMapper final : ValueMapTypeRemapper, ValueMaterializer {
public:
  explicit SpaceMapper(function_ref<unsigned(unsigned)> Map) : Map(Map) {}
  void run(Module &M);

private:
  Type *remapType(Type *Ty) override;
  Value *materialize(Value *V) override;
  Constant *remap(const Constant *C) {
    return MapValue(C, Values, Flags, this, this);
  }
  void remapBody(Function &F);

  static constexpr auto Flags =
      RemapFlags(+RF_IgnoreMissingLocals | +RF_NoModuleLevelChanges);
  function_ref<unsigned(unsigned)> Map;
  DenseMap<Type *, Type *> Types;
  ValueToValueMapTy Values;
};
} // namespace

Type *SpaceMapper::remapType(Type *Ty) {
  if (Type *Known = Types.lookup(Ty))
    return Known;
  LLVMContext &Context = Ty->getContext();
  SmallVector<Type *> Parts;
  for (Type *Part : Ty->subtypes())
    Parts.push_back(remapType(Part));
  Type *New = Ty;
  if (Ty->isPointerTy())
    New = PointerType::get(Context, Map(Ty->getPointerAddressSpace()));
  else if (equal(Parts, Ty->subtypes()))
    New = Ty;
  else if (auto *Vector = dyn_cast<VectorType>(Ty))
    New = VectorType::get(Parts[0], Vector);
  else if (Ty->isArrayTy())
    New = ArrayType::get(Parts[0], Ty->getArrayNumElements());
  else if (auto *Struct = dyn_cast<StructType>(Ty))
    New = StructType::get(Context, Parts, Struct->isPacked());
  else if (Ty->isFunctionTy())
    New = FunctionType::get(Parts[0], ArrayRef(Parts).drop_front(),
                            Ty->isFunctionVarArg());
  return Types[Ty] = New;
}

/// Two spaces may become one, and no cast may be within a space.
Value *SpaceMapper::materialize(Value *V) {
  auto *Cast = dyn_cast<ConstantExpr>(V);
  if (!Cast || Cast->getOpcode() != Instruction::AddrSpaceCast)
    return nullptr;
  return ConstantExpr::getPointerBitCastOrAddrSpaceCast(
      remap(Cast->getOperand(0)), remapType(Cast->getType()));
}

void SpaceMapper::remapBody(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    I.dropDbgRecords();
    auto *Call = dyn_cast<CallBase>(&I);
    Value *Callee = Call ? Call->getCalledFunction() : nullptr;
    // These must name the slot itself, which keeps its type.
    if (isa<LifetimeIntrinsic>(I))
      continue;
    RemapInstruction(&I, Values, Flags, this, this);
    if (Callee)
      Call->setCalledOperand(Call->getCalledOperand()->stripPointerCasts());
  }
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (isa<AddrSpaceCastInst>(I) &&
        I.getType() == I.getOperand(0)->getType()) {
      I.replaceAllUsesWith(I.getOperand(0));
      I.eraseFromParent();
    } else if (auto *Call = dyn_cast<CallBase>(&I)) {
      if (auto *Callee = dyn_cast<Function>(Call->getCalledOperand());
          Callee && Callee->isIntrinsic() && !isa<LifetimeIntrinsic>(I) &&
          Callee->getFunctionType() != Call->getFunctionType())
        redeclareIntrinsic(*Call, Callee->getIntrinsicID());
    }
  }
  Type *SlotTy = F.getDataLayout().getAllocaPtrType(F.getContext());
  for (Instruction &I : instructions(F)) {
    if (!isa<AllocaInst>(I) || I.getType() == SlotTy)
      continue;
    Type *Ty = I.getType();
    SmallVector<Use *> Uses(make_pointer_range(I.uses()));
    I.mutateType(SlotTy);
    Value *Cast = IRBuilder<>(I.getNextNode()).CreateAddrSpaceCast(&I, Ty);
    for (Use *U : Uses)
      if (!isa<LifetimeIntrinsic>(U->getUser()))
        U->set(Cast);
  }
}

void SpaceMapper::run(Module &M) {
  SmallVector<GlobalVariable *> Variables(make_pointer_range(M.globals()));
  SmallVector<GlobalValue *> Dead(Variables.begin(), Variables.end());
  for (GlobalVariable *Old : Variables) {
    auto *New = new GlobalVariable(M, remapType(Old->getValueType()),
                                   Old->isConstant(), Old->getLinkage(),
                                   nullptr, "", Old, Old->getThreadLocalMode(),
                                   Map(Old->getAddressSpace()));
    New->copyAttributesFrom(Old);
    New->takeName(Old);
    Values[Old] = New;
  }
  for (Function *Old : to_vector(make_pointer_range(M))) {
    Function *New = Old;
    auto *Ty = cast<FunctionType>(remapType(Old->getFunctionType()));
    if (Ty != Old->getFunctionType() && !Old->isIntrinsic()) {
      New = moveFunction(*Old, Ty);
      Dead.push_back(Old);
      for (auto [From, To] : zip_equal(Old->args(), New->args()))
        Values[&From] = &To;
    }
    for (Argument &Arg : New->args())
      for (Attribute Said : Arg.getAttributes())
        if (Said.isTypeAttribute())
          Arg.addAttr(Attribute::get(M.getContext(), Said.getKindAsEnum(),
                                     remapType(Said.getValueAsType())));
    Values[Old] = ConstantExpr::getPointerBitCastOrAddrSpaceCast(
        New, remapType(Old->getType()));
  }
  for (GlobalVariable *Old : Variables)
    if (Old->hasInitializer())
      cast<GlobalVariable>(Values[Old])
          ->setInitializer(remap(Old->getInitializer()));
  for (Function &F : M)
    remapBody(F);
  Values.clear();
  for (GlobalValue *Old : Dead) {
    Old->replaceAllUsesWith(PoisonValue::get(Old->getType()));
    Old->eraseFromParent();
  }
  for (Function &F : M)
    F.removeDeadConstantUsers();
}

void gen7prepare::renumberAddressSpaces(Module &M,
                                        function_ref<unsigned(unsigned)> Map) {
  SpaceMapper(Map).run(M);
}

Function *gen7prepare::moveFunction(Function &F, FunctionType *Ty) {
  Function *New = Function::Create(Ty, F.getLinkage(), F.getAddressSpace());
  F.getParent()->getFunctionList().insertAfter(F.getIterator(), New);
  New->takeName(&F);
  New->copyAttributesFrom(&F);
  New->copyMetadata(&F, 0);
  F.clearMetadata();
  New->splice(New->end(), &F);
  for (auto [From, To] : zip_equal(F.args(), New->args()))
    To.takeName(&From);
  return New;
}

FunctionType *gen7prepare::getTypeOfCall(const CallBase &Call) {
  FunctionType *Old = Call.getFunctionType();
  SmallVector<Type *> Parameters;
  for (unsigned Index : seq(Old->getNumParams()))
    Parameters.push_back(Call.getArgOperand(Index)->getType());
  return FunctionType::get(Call.getType(), Parameters, Old->isVarArg());
}

bool gen7prepare::redeclareIntrinsic(CallBase &Call, Intrinsic::ID ID) {
  SmallVector<Type *> Overloads;
  if (!gen7::release::findOverloads(ID, getTypeOfCall(Call), Overloads))
    return false;
  Call.setCalledFunction(
      Intrinsic::getOrInsertDeclaration(Call.getModule(), ID, Overloads));
  return true;
}
