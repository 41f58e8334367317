//===- Gen7ConvertLayout.cpp - Make every pointer 32 bits -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Gives a module our data layout, and moves no byte of its memory: what the
/// old layout implied is spelled out, as padding and as offsets in bytes. A
/// 64-bit pointer in memory becomes an address followed by 32 zero bits.
//===----------------------------------------------------------------------===//

#include "Gen7Dialects.h"
#include "Gen7SpaceMap.h"
#include "Gen7TargetMachine.h"
#include "Utils/Gen7Debug.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-convert-layout"

STATISTIC(NumOffsets, "Offsets spelled out in bytes");
STATISTIC(NumAccesses, "Accesses to values with wide pointers");

namespace {
/// A part of a structure, an array or a vector, and its offset.
using Part = std::pair<Type *, uint64_t>;

class LayoutConverter {
public:
  explicit LayoutConverter(Module &M)
      : M(M), Old(M.getDataLayout()), New(Gen7::NativeLayout) {}
  void run();

private:
  SmallVector<Part> getParts(Type *Ty) const;
  Type *convertType(Type *Ty);
  bool differs(Type *Ty) { return convertType(Ty) != Ty; }
  Type *pack(ArrayRef<Part> Parts, uint64_t Size) const;
  Constant *convertExpressions(Constant *C);
  Constant *convertContents(Constant *C);
  AttributeList convert(AttributeList Attributes);
  Value *load(IRBuilderBase &B, LoadInst &Model, Type *Ty, uint64_t Offset);
  void store(IRBuilderBase &B, StoreInst &Model, Value *V, uint64_t Offset);
  void convert(Instruction &I);

  Module &M;
  const DataLayout Old, New;
  DenseMap<Type *, Type *> Types;
};
} // namespace

static bool hasParts(const Type *Ty) {
  return Ty->isAggregateType() ||
         (isa<FixedVectorType>(Ty) && Ty->isPtrOrPtrVectorTy());
}

SmallVector<Part> LayoutConverter::getParts(Type *Ty) const {
  SmallVector<Part> Parts;
  if (auto *Struct = dyn_cast<StructType>(Ty)) {
    for (auto [Field, Offset] : zip_equal(
             Ty->subtypes(), Old.getStructLayout(Struct)->getMemberOffsets()))
      Parts.emplace_back(Field, Offset);
    return Parts;
  }
  Type *Element = Ty->getContainedType(0);
  uint64_t Count = Ty->isArrayTy()
                       ? Ty->getArrayNumElements()
                       : cast<FixedVectorType>(Ty)->getNumElements();
  for (uint64_t Index : seq(Count))
    Parts.emplace_back(Element, Index * Old.getTypeAllocSize(Element));
  return Parts;
}

/// A packed structure in which padding, if only of no bytes, follows each part.
Type *LayoutConverter::pack(ArrayRef<Part> Parts, uint64_t Size) const {
  SmallVector<Type *> Fields;
  for (auto [Index, Each] : enumerate(Parts)) {
    uint64_t Next = Index + 1 < Parts.size() ? Parts[Index + 1].second : Size;
    uint64_t End = Each.second + New.getTypeAllocSize(Each.first);
    if (End > Next)
      M.getContext().emitError("the module's data layout gives a type less "
                               "room than Gen7 does; use that of spir");
    Fields.append({Each.first, ArrayType::get(Type::getInt8Ty(M.getContext()),
                                              Next - std::min(End, Next))});
  }
  return StructType::get(M.getContext(), Fields, /*isPacked=*/true);
}

/// A type that has, in our layout, the size and offsets of \p Ty in the old.
Type *LayoutConverter::convertType(Type *Ty) {
  if (!Ty->isSized() || Ty->isScalableTy() || Ty->isTargetExtTy())
    return Ty;
  if (Type *Known = Types.lookup(Ty))
    return Known;
  uint64_t Size = Old.getTypeAllocSize(Ty);
  bool IsSame = Size == New.getTypeAllocSize(Ty);
  Type *Result = Ty;
  if (Ty->isArrayTy()) {
    Result = ArrayType::get(convertType(Ty->getArrayElementType()),
                            Ty->getArrayNumElements());
  } else if (hasParts(Ty)) {
    SmallVector<Part> Parts = getParts(Ty);
    auto *Struct = dyn_cast<StructType>(Ty);
    for (auto [Index, Each] : enumerate(Parts)) {
      IsSame &= !differs(Each.first) &&
                (!Struct || New.getStructLayout(Struct)->getElementOffset(
                                Index) == Each.second);
      Each.first = convertType(Each.first);
    }
    Result = IsSame ? Ty : pack(Parts, Size);
  } else if (!IsSame) {
    Result = pack(Part(Ty, 0), Size);
  }
  return Types[Ty] = Result;
}

/// The same value, of the same type.
Constant *LayoutConverter::convertExpressions(Constant *C) {
  if (!isa<ConstantExpr, ConstantAggregate>(C))
    return C;
  SmallVector<Constant *> Operands;
  for (Value *Operand : C->operand_values())
    Operands.push_back(convertExpressions(cast<Constant>(Operand)));
  if (auto *Struct = dyn_cast<ConstantStruct>(C))
    return ConstantStruct::get(Struct->getType(), Operands);
  if (auto *Array = dyn_cast<ConstantArray>(C))
    return ConstantArray::get(Array->getType(), Operands);
  if (isa<ConstantVector>(C))
    return ConstantVector::get(Operands);

  auto *Expression = cast<ConstantExpr>(C);
  if (Expression->getOpcode() == Instruction::PtrToAddr)
    return ConstantExpr::getPtrToInt(Operands[0], C->getType());
  auto *GEP = dyn_cast<GEPOperator>(C);
  if (!GEP || !differs(GEP->getSourceElementType()))
    return Expression->getWithOperands(Operands);
  APInt Offset(Old.getIndexTypeSizeInBits(C->getType()), 0);
  if (!GEP->accumulateConstantOffset(Old, Offset))
    M.getContext().emitError(
        "a constant indexes a type that holds pointers by no plain number");
  ++NumOffsets;
  return ConstantExpr::getGetElementPtr(
      Type::getInt8Ty(M.getContext()), Operands[0],
      ConstantInt::get(M.getContext(), Offset), GEP->getNoWrapFlags());
}

/// The same bytes, of the converted type.
Constant *LayoutConverter::convertContents(Constant *C) {
  Type *Ty = convertType(C->getType());
  if (Ty == C->getType())
    return convertExpressions(C);
  if (isa<UndefValue>(C))
    return UndefValue::get(Ty);
  if (C->isNullValue())
    return Constant::getNullValue(Ty);
  SmallVector<Constant *> Parts;
  if (auto *Array = dyn_cast<ArrayType>(Ty)) {
    for (uint64_t Index : seq(Array->getNumElements()))
      Parts.push_back(convertContents(C->getAggregateElement(Index)));
    return ConstantArray::get(Array, Parts);
  }
  for (unsigned Index = 0; Index < Ty->getStructNumElements(); Index += 2) {
    Parts.push_back(hasParts(C->getType())
                        ? convertContents(C->getAggregateElement(Index / 2))
                        : convertExpressions(C));
    Parts.push_back(
        Constant::getNullValue(Ty->getStructElementType(Index + 1)));
  }
  return ConstantStruct::get(cast<StructType>(Ty), Parts);
}

AttributeList LayoutConverter::convert(AttributeList Attributes) {
  LLVMContext &Context = M.getContext();
  AttributeList Result = Attributes;
  for (unsigned Index : Attributes.indexes())
    for (Attribute Said : Attributes.getAttributes(Index)) {
      if (!Said.isTypeAttribute() || !differs(Said.getValueAsType()))
        continue;
      Type *Ty = Said.getValueAsType();
      Result = Result.replaceAttributeTypeAtIndex(
          Context, Index, Said.getKindAsEnum(), convertType(Ty));
      if (!Attributes.hasAttributeAtIndex(Index, Attribute::Alignment))
        Result = Result.addAttributeAtIndex(
            Context, Index,
            Attribute::getWithAlignment(Context, Old.getABITypeAlign(Ty)));
    }
  return Result;
}

static Value *advance(IRBuilderBase &B, Value *Pointer, uint64_t Offset) {
  return Offset ? B.CreateInBoundsPtrAdd(Pointer, B.getInt32(Offset)) : Pointer;
}

Value *LayoutConverter::load(IRBuilderBase &B, LoadInst &Model, Type *Ty,
                             uint64_t Offset) {
  if (!hasParts(Ty) || !differs(Ty))
    return B.CreateAlignedLoad(
        Ty, advance(B, Model.getPointerOperand(), Offset),
        commonAlignment(Model.getAlign(), Offset), Model.isVolatile());
  Value *Whole = PoisonValue::get(Ty);
  for (auto [Index, Each] : enumerate(getParts(Ty))) {
    Value *V = load(B, Model, Each.first, Offset + Each.second);
    Whole = Ty->isVectorTy() ? B.CreateInsertElement(Whole, V, Index)
                             : B.CreateInsertValue(Whole, V, Index);
  }
  return Whole;
}

void LayoutConverter::store(IRBuilderBase &B, StoreInst &Model, Value *V,
                            uint64_t Offset) {
  Type *Ty = V->getType();
  if (hasParts(Ty) && differs(Ty)) {
    for (auto [Index, Each] : enumerate(getParts(Ty)))
      store(B, Model,
            Ty->isVectorTy() ? B.CreateExtractElement(V, Index)
                             : B.CreateExtractValue(V, Index),
            Offset + Each.second);
    return;
  }
  auto Store = [&](Value *Piece, uint64_t At) {
    return B.CreateAlignedStore(
        Piece, advance(B, Model.getPointerOperand(), At),
        commonAlignment(Model.getAlign(), At), Model.isVolatile());
  };
  // First, so that it is there once an atomic store has published the pointer.
  if (Ty->isPointerTy() && differs(Ty))
    Store(B.getInt32(0), Offset + 4);
  StoreInst *Low = Store(V, Offset);
  Low->setAtomic(Model.getOrdering(), Model.getSyncScopeID());
}

void LayoutConverter::convert(Instruction &I) {
  for (Use &Operand : I.operands())
    if (auto *C = dyn_cast<Constant>(Operand))
      Operand = convertExpressions(C);
  IRBuilder<> B(&I);
  if (auto *Slot = dyn_cast<AllocaInst>(&I)) {
    Slot->setAllocatedType(convertType(Slot->getAllocatedType()));
  } else if (auto *GEP = dyn_cast<GetElementPtrInst>(&I)) {
    if (!differs(GEP->getSourceElementType()))
      return;
    ++NumOffsets;
    replaceAndErase(I, B.CreatePtrAdd(GEP->getPointerOperand(),
                                      emitGEPOffset(&B, Old, GEP), "",
                                      GEP->getNoWrapFlags()));
  } else if (auto *Load = dyn_cast<LoadInst>(&I)) {
    if (!hasParts(I.getType()) || !differs(I.getType()))
      return;
    ++NumAccesses;
    replaceAndErase(I, load(B, *Load, I.getType(), 0));
  } else if (auto *Store = dyn_cast<StoreInst>(&I)) {
    if (!differs(Store->getValueOperand()->getType()))
      return;
    ++NumAccesses;
    store(B, *Store, Store->getValueOperand(), 0);
    I.eraseFromParent();
  } else if (isa<PtrToAddrInst>(I)) {
    replaceAndErase(I, B.CreatePtrToInt(I.getOperand(0), I.getType()));
  } else if (auto *Call = dyn_cast<CallBase>(&I)) {
    Call->setAttributes(convert(Call->getAttributes()));
    if (Call->getIntrinsicID() == Intrinsic::ptrmask) {
      Call->setArgOperand(1, B.CreateTrunc(Call->getArgOperand(1),
                                           New.getIndexType(I.getType())));
      Call->setAttributes({});
      redeclareIntrinsic(*Call, Intrinsic::ptrmask);
    } else if (isa<IntrinsicInst>(I) && I.mayReadOrWriteMemory() &&
               I.getAccessType() && I.getAccessType()->isPtrOrPtrVectorTy() &&
               differs(I.getAccessType())) {
      refuse(I, "makes a masked access to 64-bit pointers, which Gen7 cannot");
    }
  }
}

void LayoutConverter::run() {
  for (GlobalVariable &Variable : M.globals()) {
    if (!Variable.hasInitializer())
      continue;
    Variable.setAlignment(Old.getValueOrABITypeAlignment(
        Variable.getAlign(), Variable.getValueType()));
    Variable.replaceInitializer(convertContents(Variable.getInitializer()));
  }
  for (Function &F : M) {
    F.setAttributes(convert(F.getAttributes()));
    for (Instruction &I : make_early_inc_range(instructions(F)))
      convert(I);
  }
  M.setDataLayout(New);
}

PreservedAnalyses Gen7ConvertLayoutPass::run(Module &M,
                                             ModuleAnalysisManager &) {
  if (M.getTargetTriple().isSPIROrSPIRV() &&
      M.getTargetTriple().getArch() != Triple::spir)
    M.setTargetTriple(Triple("spir-unknown-unknown"));
  if (M.getDataLayout() == DataLayout(Gen7::NativeLayout))
    return PreservedAnalyses::all();
  LLVM_DEBUG(dbgs() << "Converting " << M.getDataLayoutStr() << '\n');
  LayoutConverter(M).run();
  return PreservedAnalyses::none();
}
