//===- LLVMReleases.h - How LLVM 22 and 23 differ ---------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// No other source reads LLVM's version. This is no part of Gen7's interface.
//===----------------------------------------------------------------------===//

#ifndef GEN7_LLVMRELEASES_H
#define GEN7_LLVMRELEASES_H

#include "llvm/ADT/FloatingPointMode.h"
#include "llvm/ADT/Uniformity.h"
#include "llvm/CodeGen/ISDOpcodes.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Intrinsics.h"

/// Each expands to its arguments in those releases alone. They are for the
/// parameters of what overrides, or calls, a function of LLVM.
#if LLVM_VERSION_MAJOR >= 23
#define GEN7_SINCE_23(...) __VA_ARGS__
#define GEN7_BEFORE_23(...)
#define GEN7_GET_UNIFORMITY getValueUniformity
#else
#define GEN7_SINCE_23(...)
#define GEN7_BEFORE_23(...) __VA_ARGS__
#define GEN7_GET_UNIFORMITY getInstructionUniformity
#endif

namespace gen7::release {

#if LLVM_VERSION_MAJOR >= 23

using Uniformity = llvm::ValueUniformity;
inline constexpr auto CountTrailingZeros = llvm::ISD::CTTZ_ZERO_POISON;

/// What a getter of TargetMachine names.
template <typename T> const T &deref(const T &Part) { return Part; }

/// Finds the types for which the intrinsic \p ID has the type \p Ty.
inline bool findOverloads(llvm::Intrinsic::ID ID, llvm::FunctionType *Ty,
                          llvm::SmallVectorImpl<llvm::Type *> &Overloads) {
  return llvm::Intrinsic::isSignatureValid(ID, Ty, Overloads);
}

inline void flushFloatDenormals(llvm::Function &F) {
  F.addFnAttrs(
      llvm::AttrBuilder(F.getContext())
          .addDenormalFPEnvAttr({llvm::DenormalMode::getIEEE(),
                                 llvm::DenormalMode::getPreserveSign()}));
}

template <typename SelectionDAG, typename SDValue>
bool isNeverZero(const SelectionDAG &DAG, SDValue Float) {
  return DAG.isKnownNeverLogicalZero(Float);
}

#else

using Uniformity = llvm::InstructionUniformity;
inline constexpr auto CountTrailingZeros = llvm::ISD::CTTZ_ZERO_UNDEF;

template <typename T> const T &deref(const T *Part) { return *Part; }

inline bool findOverloads(llvm::Intrinsic::ID ID, llvm::FunctionType *Ty,
                          llvm::SmallVectorImpl<llvm::Type *> &Overloads) {
  return llvm::Intrinsic::getIntrinsicSignature(ID, Ty, Overloads);
}

inline void flushFloatDenormals(llvm::Function &F) {
  F.addFnAttr("denormal-fp-math-f32", "preserve-sign,preserve-sign");
}

template <typename SelectionDAG, typename SDValue>
bool isNeverZero(const SelectionDAG &DAG, SDValue Float) {
  return DAG.isKnownNeverZeroFloat(Float);
}

#endif

} // namespace gen7::release

#endif // GEN7_LLVMRELEASES_H
