//===- Gen7DataAccess.h - A call that is a data port message ----*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_UTILS_GEN7DATAACCESS_H
#define GEN7_UTILS_GEN7DATAACCESS_H

#include "Gen7Functions.h"
#include "MCTargetDesc/Gen7Messages.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

namespace llvm {

/// What a load, a store or an atomic has become after gen7-lower-memory.
class Gen7DataAccess : public CallInst {
public:
  enum Operand {
    SurfaceOperand,
    OffsetOperand,
    /// A count of dwords or of bytes, or a Gen7::AtomicOp.
    OptionOperand,
    DataOperand
  };

  /// Empty if the operand is no constant, which selection will refuse.
  std::optional<unsigned> getSurface() const {
    return getConstant(SurfaceOperand, Gen7::LocalMemorySurface);
  }
  Value *getOffset() const { return getArgOperand(OffsetOperand); }
  std::optional<Gen7::AtomicOp> getAtomicOp() const {
    std::optional<unsigned> Op =
        getConstant(OptionOperand, to_underlying(Gen7::AtomicOp::PreDecrement));
    return isAtomicAccess() && Op ? std::optional(Gen7::AtomicOp(*Op))
                                  : std::nullopt;
  }

  bool isAtomicAccess() const {
    return getEffects(*this) == Gen7Effects::Atomic;
  }
  bool reads() const { return getEffects(*this) != Gen7Effects::Write; }
  bool writes() const { return getEffects(*this) != Gen7Effects::Read; }
  /// Whether it is an atomic or a volatile read.
  bool polls() const { return reads() && !onlyReadsMemory(); }

  static bool classof(const Value *V) {
    return is_contained(
        {Gen7Effects::Read, Gen7Effects::Write, Gen7Effects::Atomic},
        getEffects(*V));
  }

private:
  static Gen7Effects getEffects(const Value &V) {
    std::optional<Gen7Function> ID = getCalledGen7Function(V);
    return ID ? getGen7FunctionEffects(*ID) : Gen7Effects::Pure;
  }
  std::optional<unsigned> getConstant(Operand Index, unsigned Max) const {
    auto *Constant = dyn_cast<ConstantInt>(getArgOperand(Index));
    return Constant && Constant->getValue().ule(Max)
               ? std::optional<unsigned>(Constant->getZExtValue())
               : std::nullopt;
  }
};

} // namespace llvm

#endif // GEN7_UTILS_GEN7DATAACCESS_H
