//===- Gen7Functions.cpp - Hardware operations as functions ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Functions.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace {
enum class EffectKind { Pure, Slot, Read, Write, Access, Sync };

struct Description {
  StringLiteral Name;
  StringLiteral Signature;
  EffectKind Effects;
  Gen7Lanes Lanes;
};
} // namespace

static constexpr Description Descriptions[] = {
#define GEN7_FUNCTION(Enumerator, Name, Signature, Effects, Lanes)             \
  {Name, Signature, EffectKind::Effects, Gen7Lanes::Lanes},
#include "Gen7Functions.def"
};

static const Description &describe(Gen7Function ID) {
  return Descriptions[static_cast<unsigned>(ID)];
}

std::optional<Gen7Function> llvm::getGen7Function(const Function &F) {
  StringRef Name = F.getName();
  if (!Name.consume_front(Gen7FunctionPrefix))
    return std::nullopt;
  for (auto [Index, D] : enumerate(Descriptions))
    if (D.Name == Name)
      return static_cast<Gen7Function>(Index);
  return std::nullopt;
}

std::optional<Gen7Function> llvm::getCalledGen7Function(const Value &V) {
  const auto *Call = dyn_cast<CallInst>(&V);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee ? getGen7Function(*Callee) : std::nullopt;
}

Gen7Lanes llvm::getGen7FunctionLanes(Gen7Function ID) {
  return describe(ID).Lanes;
}

bool llvm::takesOnlyConstants(Gen7Function ID) {
  return describe(ID).Effects == EffectKind::Slot;
}

static Type *decodeType(LLVMContext &Context, char Code) {
  switch (Code) {
  case 'v':
    return Type::getVoidTy(Context);
  case 'i':
    return Type::getInt32Ty(Context);
  case 'f':
    return Type::getFloatTy(Context);
  case 'p':
    return PointerType::get(Context, 1);
  case 'q':
    return FixedVectorType::get(Type::getInt32Ty(Context), 4);
  default:
    llvm_unreachable("unknown type code in Gen7Functions.def");
  }
}

FunctionType *llvm::getGen7FunctionType(LLVMContext &Context, Gen7Function ID) {
  SmallVector<Type *, 10> Types;
  for (char Code : describe(ID).Signature)
    Types.push_back(decodeType(Context, Code));
  return FunctionType::get(Types.front(), ArrayRef(Types).drop_front(),
                           /*isVarArg=*/false);
}

static ConstantRange getResultRange(Gen7Function ID) {
  constexpr unsigned MaxGroupSize = 1024;
  auto Between = [](unsigned Min, unsigned Max) {
    return ConstantRange(APInt(32, Min), APInt(32, Max) + 1);
  };
  switch (ID) {
  case Gen7Function::LocalIdX:
  case Gen7Function::LocalIdY:
  case Gen7Function::LocalIdZ:
    return Between(0, MaxGroupSize - 1);
  case Gen7Function::LocalSizeX:
  case Gen7Function::LocalSizeY:
  case Gen7Function::LocalSizeZ:
    return Between(1, MaxGroupSize);
  case Gen7Function::WorkDim:
    return Between(1, 3);
  case Gen7Function::LaneId:
    return Between(0, 15);
  case Gen7Function::F32ToF16:
    return Between(0, UINT16_MAX);
  default:
    return ConstantRange::getFull(32);
  }
}

void llvm::setGen7FunctionAttributes(Function &F, Gen7Function ID) {
  F.setAttributes({});
  F.setCallingConv(CallingConv::C);
  F.setDoesNotThrow();
  F.setWillReturn();
  F.setDoesNotFreeMemory();
  switch (describe(ID).Effects) {
  case EffectKind::Slot:
    F.addFnAttr(Attribute::NoMerge);
    [[fallthrough]];
  case EffectKind::Pure:
    F.setSpeculatable();
    F.setDoesNotAccessMemory();
    F.setNoSync();
    break;
  case EffectKind::Read:
    F.addFnAttr(Attribute::NoMerge);
    F.setDoesNotAccessMemory();
    F.setNoSync();
    break;
  case EffectKind::Write:
    F.addFnAttr(Attribute::NoMerge);
    F.setOnlyAccessesInaccessibleMemory();
    F.setNoSync();
    break;
  case EffectKind::Access:
    F.addFnAttr(Attribute::NoMerge);
    break;
  case EffectKind::Sync:
    F.setConvergent();
    break;
  }
  if (ConstantRange Range = getResultRange(ID); !Range.isFullSet())
    F.addRangeRetAttr(Range);

  for (User *U : F.users()) {
    auto *Call = dyn_cast<CallInst>(U);
    if (Call && Call->getCalledFunction() == &F) {
      Call->setAttributes({});
      Call->setCallingConv(F.getCallingConv());
    }
  }
}

Function *llvm::getOrInsertGen7Function(Module &M, Gen7Function ID) {
  std::string Name = (Gen7FunctionPrefix + describe(ID).Name).str();
  if (Function *F = M.getFunction(Name))
    return F;
  Function *F = Function::Create(getGen7FunctionType(M.getContext(), ID),
                                 Function::ExternalLinkage, Name, M);
  setGen7FunctionAttributes(*F, ID);
  return F;
}
