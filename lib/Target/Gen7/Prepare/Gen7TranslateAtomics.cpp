//===- Gen7TranslateAtomics.cpp - Atomic functions as instructions --------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The atomic functions of OpenCL C 2.0 and of SPIR-V. Every scope is taken for
/// the widest, which costs nothing more on this hardware.
//===----------------------------------------------------------------------===//

#include "Gen7Dialects.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace llvm::gen7prepare;

using Operation = AtomicRMWInst::BinOp;
static constexpr AtomicOrdering Strongest =
    AtomicOrdering::SequentiallyConsistent;

namespace {
/// Builds the accesses to one atomic object.
struct AtomicBuilder {
  Value *load(Type *Ty) const {
    LoadInst *Load = B.CreateLoad(Ty, Object);
    Load->setAtomic(isReleaseOrStronger(Order) ? Strongest : Order);
    return Load;
  }
  Value *store(Value *V) const {
    StoreInst *Store = B.CreateStore(V, Object);
    Store->setAtomic(isAcquireOrStronger(Order) ? Strongest : Order);
    return Store;
  }
  Value *modify(Operation Op, Value *V) const {
    if (Op == AtomicRMWInst::BAD_BINOP ||
        (Op != AtomicRMWInst::Xchg &&
         AtomicRMWInst::isFPOperation(Op) != V->getType()->isFloatingPointTy()))
      return nullptr;
    return B.CreateAtomicRMW(Op, Object, V, MaybeAlign(), Order);
  }
  Value *testAndSet(Type *Result) const {
    Value *Old = modify(AtomicRMWInst::Xchg, B.getInt32(1));
    return B.CreateZExt(B.CreateIsNotNull(Old), Result);
  }
  /// Returns the old value, and whether it was \p Expected.
  std::pair<Value *, Value *> compareExchange(Value *Expected,
                                              Value *Desired) const {
    Type *Ty = Desired->getType();
    Type *Bits = B.getIntNTy(Ty->getPrimitiveSizeInBits());
    Value *Both = B.CreateAtomicCmpXchg(
        Object, B.CreateBitCast(Expected, Bits), B.CreateBitCast(Desired, Bits),
        MaybeAlign(), Order,
        AtomicCmpXchgInst::getStrongestFailureOrdering(Order));
    return {B.CreateBitCast(B.CreateExtractValue(Both, 0), Ty),
            B.CreateExtractValue(Both, 1)};
  }

  IRBuilderBase &B;
  Value *Object;
  AtomicOrdering Order;
};
} // namespace

static bool isNumber(const Type *Ty) {
  return Ty->isFloatingPointTy() || (Ty->isIntegerTy() && !Ty->isIntegerTy(1));
}

static std::optional<uint64_t> getConstant(const CallInst &Call,
                                           unsigned Index) {
  if (Index < Call.arg_size())
    if (auto *Number = dyn_cast<ConstantInt>(Call.getArgOperand(Index)))
      return Number->getLimitedValue();
  return std::nullopt;
}

/// The memory_order at \p Index. One that is absent or varies is the strongest.
static AtomicOrdering getOpenCLOrder(const CallInst &Call, unsigned Index) {
  switch (AtomicOrderingCABI(getConstant(Call, Index).value_or(5) & 7)) {
  case AtomicOrderingCABI::relaxed:
    return AtomicOrdering::Monotonic;
  case AtomicOrderingCABI::acquire:
    return AtomicOrdering::Acquire;
  case AtomicOrderingCABI::release:
    return AtomicOrdering::Release;
  default:
    return Strongest;
  }
}

static Operation getFetchOperation(StringRef Name, const CallInst &Call) {
  if (Call.getType()->isFloatingPointTy())
    return StringSwitch<Operation>(Name)
        .Case("add", AtomicRMWInst::FAdd)
        .Case("sub", AtomicRMWInst::FSub)
        .Case("min", AtomicRMWInst::FMin)
        .Case("max", AtomicRMWInst::FMax)
        .Default(AtomicRMWInst::BAD_BINOP);
  bool IsUnsigned = Call.getCalledOperand()->getName().contains("_Atomicj");
  return StringSwitch<Operation>(Name)
      .Case("add", AtomicRMWInst::Add)
      .Case("sub", AtomicRMWInst::Sub)
      .Case("and", AtomicRMWInst::And)
      .Case("or", AtomicRMWInst::Or)
      .Case("xor", AtomicRMWInst::Xor)
      .Case("min", IsUnsigned ? AtomicRMWInst::UMin : AtomicRMWInst::Min)
      .Case("max", IsUnsigned ? AtomicRMWInst::UMax : AtomicRMWInst::Max)
      .Default(AtomicRMWInst::BAD_BINOP);
}

Value *gen7prepare::translateOpenCLAtomic(IRBuilderBase &B, StringRef Name,
                                          CallInst &Call) {
  if (!hasArguments(Call, "p"))
    return nullptr;
  Name.consume_back("_explicit");
  auto With = [&](unsigned OrderIndex) {
    return AtomicBuilder{B, Call.getArgOperand(0),
                         getOpenCLOrder(Call, OrderIndex)};
  };
  Type *Ty = Call.getType();
  if (Name == "load" && isNumber(Ty))
    return With(1).load(Ty);
  if (Name == "flag_test_and_set" && Ty->isIntegerTy())
    return With(1).testAndSet(Ty);
  if (Name == "flag_clear")
    return With(1).store(B.getInt32(0));
  if (Name.starts_with("compare_exchange_") && hasArguments(Call, "pp.") &&
      isNumber(Call.getArgOperand(2)->getType()) && Ty->isIntegerTy()) {
    Value *Expected = Call.getArgOperand(1), *Desired = Call.getArgOperand(2);
    auto [Old, Success] = With(3).compareExchange(
        B.CreateLoad(Desired->getType(), Expected), Desired);
    B.CreateStore(Old, Expected);
    return B.CreateZExt(Success, Ty);
  }
  Value *V = hasArguments(Call, "p.") ? Call.getArgOperand(1) : nullptr;
  if (!V || !isNumber(V->getType()))
    return nullptr;
  if (Name == "init")
    return B.CreateStore(V, Call.getArgOperand(0));
  if (Name == "store")
    return With(2).store(V);
  if (Name == "exchange")
    return With(2).modify(AtomicRMWInst::Xchg, V);
  return Name.consume_front("fetch_")
             ? With(2).modify(getFetchOperation(Name, Call), V)
             : nullptr;
}

/// SPIR-V's specification, "Memory Semantics".
static AtomicOrdering getSPIRVOrder(const CallInst &Call) {
  constexpr unsigned Acquire = 2, Release = 4, Orders = 0x1E;
  uint64_t Bits = getConstant(Call, 2).value_or(Orders) & Orders;
  return Bits == 0         ? AtomicOrdering::Monotonic
         : Bits == Acquire ? AtomicOrdering::Acquire
         : Bits == Release ? AtomicOrdering::Release
                           : Strongest;
}

Value *gen7prepare::translateSPIRVAtomic(IRBuilderBase &B, StringRef Name,
                                         CallInst &Call) {
  // The object, the scope and the semantics.
  if (!hasArguments(Call, "pii"))
    return nullptr;
  AtomicBuilder Atomic = {B, Call.getArgOperand(0), getSPIRVOrder(Call)};
  Type *Ty = Call.getType();
  if (Name == "Load" && isNumber(Ty))
    return Atomic.load(Ty);
  if (Name == "FlagTestAndSet" && Ty->isIntegerTy())
    return Atomic.testAndSet(Ty);
  if (Name == "FlagClear")
    return Atomic.store(B.getInt32(0));
  if ((Name == "IIncrement" || Name == "IDecrement") && Ty->isIntegerTy())
    return Atomic.modify(Name == "IIncrement" ? AtomicRMWInst::Add
                                              : AtomicRMWInst::Sub,
                         ConstantInt::get(Ty, 1));
  if (Name.starts_with("CompareExchange") && hasArguments(Call, "piii..") &&
      isNumber(Ty) && Call.getArgOperand(4)->getType() == Ty &&
      Call.getArgOperand(5)->getType() == Ty)
    return Atomic.compareExchange(Call.getArgOperand(5), Call.getArgOperand(4))
        .first;
  Value *V = hasArguments(Call, "pii.") ? Call.getArgOperand(3) : nullptr;
  if (!V || !isNumber(V->getType()))
    return nullptr;
  if (Name == "Store")
    return Atomic.store(V);
  return Atomic.modify(StringSwitch<Operation>(Name)
                           .Case("Exchange", AtomicRMWInst::Xchg)
                           .Case("IAdd", AtomicRMWInst::Add)
                           .Case("ISub", AtomicRMWInst::Sub)
                           .Case("SMin", AtomicRMWInst::Min)
                           .Case("UMin", AtomicRMWInst::UMin)
                           .Case("SMax", AtomicRMWInst::Max)
                           .Case("UMax", AtomicRMWInst::UMax)
                           .Case("And", AtomicRMWInst::And)
                           .Case("Or", AtomicRMWInst::Or)
                           .Case("Xor", AtomicRMWInst::Xor)
                           .Case("FAddEXT", AtomicRMWInst::FAdd)
                           .Case("FMinEXT", AtomicRMWInst::FMin)
                           .Case("FMaxEXT", AtomicRMWInst::FMax)
                           .Default(AtomicRMWInst::BAD_BINOP),
                       V);
}
