//===- Gen7Dwords.cpp - IR values as the dwords of memory -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Dwords.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace {
struct Element {
  Type *Ty;
  uint64_t BitOffset;
};
} // namespace

static const DataLayout &getLayout(IRBuilderBase &B) {
  return B.GetInsertBlock()->getDataLayout();
}

static bool hasElements(Type *Ty) {
  return Ty->isAggregateType() || Ty->isVectorTy();
}

static SmallVector<Element> getElements(const DataLayout &DL, Type *Ty) {
  SmallVector<Element> Elements;
  if (auto *Struct = dyn_cast<StructType>(Ty)) {
    const StructLayout *Layout = DL.getStructLayout(Struct);
    for (auto [Index, Field] : enumerate(Struct->elements()))
      Elements.push_back({Field, Layout->getElementOffsetInBits(Index)});
    return Elements;
  }
  // Unlike an array's, a vector's elements have no padding between them.
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  Type *ElementTy = Ty->getContainedType(0);
  uint64_t Stride = Vector ? DL.getTypeSizeInBits(ElementTy)
                           : DL.getTypeAllocSizeInBits(ElementTy);
  uint64_t Count =
      Vector ? Vector->getNumElements() : Ty->getArrayNumElements();
  for (uint64_t Index = 0; Index < Count; ++Index)
    Elements.push_back({ElementTy, Index * Stride});
  return Elements;
}

Value *Gen7::shiftLeft(IRBuilderBase &B, Value *V, int64_t Bits) {
  if (Bits == 0)
    return V;
  return Bits > 0 ? B.CreateShl(V, Bits) : B.CreateLShr(V, -Bits);
}

void Gen7::mergeBits(IRBuilderBase &B, Value *&Whole, Value *Piece) {
  Whole = Whole ? B.CreateOr(Whole, Piece) : Piece;
}

static void splitAt(IRBuilderBase &B, Value *V, int64_t Offset,
                    MutableArrayRef<Value *> Dwords) {
  Type *Ty = V->getType();
  if (hasElements(Ty)) {
    for (auto [Index, E] : enumerate(getElements(getLayout(B), Ty)))
      splitAt(B,
              Ty->isVectorTy() ? B.CreateExtractElement(V, B.getInt32(Index))
                               : B.CreateExtractValue(V, Index),
              Offset + E.BitOffset, Dwords);
    return;
  }
  int64_t Bits = getLayout(B).getTypeSizeInBits(Ty);
  Value *Integer = B.CreateBitOrPointerCast(V, B.getIntNTy(Bits));
  // An undefined element must not poison its neighbours in the dword.
  if (Bits % 32 != 0)
    Integer = B.CreateFreeze(Integer);
  for (int64_t Index = Offset / 32; Index * 32 < Offset + Bits; ++Index) {
    int64_t Shift = Offset - Index * 32;
    Value *Piece = Gen7::shiftLeft(B, Integer, std::min<int64_t>(Shift, 0));
    Piece = B.CreateZExtOrTrunc(Piece, B.getInt32Ty());
    Piece = Gen7::shiftLeft(B, Piece, std::max<int64_t>(Shift, 0));
    Gen7::mergeBits(B, Dwords[Index], Piece);
  }
}

SmallVector<Value *> Gen7::splitIntoDwords(IRBuilderBase &B, Value *V) {
  SmallVector<Value *> Dwords(
      divideCeil(getLayout(B).getTypeStoreSize(V->getType()), 4));
  splitAt(B, V, 0, Dwords);
  replace(Dwords, static_cast<Value *>(nullptr),
          static_cast<Value *>(B.getInt32(0)));
  return Dwords;
}

static Value *joinAt(IRBuilderBase &B, Type *Ty, int64_t Offset,
                     ArrayRef<Value *> Dwords) {
  // The Scalarizer's time grows with the square of a chain of insertions.
  constexpr unsigned MaxChain = 16;
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty);
      Vector && Vector->getNumElements() > MaxChain) {
    Type *ElementTy = Vector->getElementType();
    uint64_t Stride = getLayout(B).getTypeSizeInBits(ElementTy);
    SmallVector<Value *> Pieces;
    for (unsigned First = 0; First < Vector->getNumElements();
         First += MaxChain) {
      unsigned Count = std::min(MaxChain, Vector->getNumElements() - First);
      Pieces.push_back(joinAt(B, FixedVectorType::get(ElementTy, Count),
                              Offset + First * Stride, Dwords));
    }
    return concatenateVectors(B, Pieces);
  }
  if (hasElements(Ty)) {
    Value *Whole = PoisonValue::get(Ty);
    for (auto [Index, E] : enumerate(getElements(getLayout(B), Ty))) {
      Value *Part = joinAt(B, E.Ty, Offset + E.BitOffset, Dwords);
      Whole = Ty->isVectorTy()
                  ? B.CreateInsertElement(Whole, Part, B.getInt32(Index))
                  : B.CreateInsertValue(Whole, Part, Index);
    }
    return Whole;
  }
  int64_t Bits = getLayout(B).getTypeSizeInBits(Ty);
  Value *Integer = nullptr;
  for (int64_t Index = Offset / 32; Index * 32 < Offset + Bits; ++Index) {
    int64_t Shift = Index * 32 - Offset;
    Value *Piece =
        Gen7::shiftLeft(B, Dwords[Index], std::min<int64_t>(Shift, 0));
    Piece = B.CreateZExtOrTrunc(Piece, B.getIntNTy(Bits));
    Piece = Gen7::shiftLeft(B, Piece, std::max<int64_t>(Shift, 0));
    Gen7::mergeBits(B, Integer, Piece);
  }
  return B.CreateBitOrPointerCast(Integer, Ty);
}

Value *Gen7::joinDwords(IRBuilderBase &B, Type *Ty, ArrayRef<Value *> Dwords) {
  return joinAt(B, Ty, 0, Dwords);
}
