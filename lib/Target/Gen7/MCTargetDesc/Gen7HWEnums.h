//===- Gen7HWEnums.h - The values of fields ---------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The enumerations that TableGen generates: Op from Gen7HWInstructions.td,
/// Slot from Gen7InstrFormats.td, and the others from Gen7HWEnums.td. Except in
/// Slot, an enumerator's value is the hardware's code.
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7HWENUMS_H
#define LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7HWENUMS_H

#include "llvm/Support/ErrorHandling.h"
#include <cstdint>

namespace llvm::Gen7 {

// TableGen writes "enum HWOpEnum {", whose enumerators would clash with those
// of the other enumerations. These macros make each one scoped.
#define HWArchRegEnum class ArchReg : uint8_t
#define HWAtomicOpEnum class AtomicOp : uint8_t
#define HWConditionEnum class Condition : uint8_t
#define HWDataTypeEnum class DataType : uint8_t
#define HWMathFunctionEnum class MathFunction : uint8_t
#define HWOpEnum class Op : uint8_t
#define HWPredicationEnum class Predication : uint8_t
#define HWSamplerOpEnum class SamplerOp : uint8_t
#define HWSharedFunctionEnum class SharedFunction : uint8_t
#define HWSlotEnum class Slot : uint8_t
#define HWThreadControlEnum class ThreadControl : uint8_t

#define GET_HWArchRegEnum_DECL
#define GET_HWAtomicOpEnum_DECL
#define GET_HWConditionEnum_DECL
#define GET_HWDataTypeEnum_DECL
#define GET_HWMathFunctionEnum_DECL
#define GET_HWOpEnum_DECL
#define GET_HWPredicationEnum_DECL
#define GET_HWSamplerOpEnum_DECL
#define GET_HWSharedFunctionEnum_DECL
#define GET_HWSlotEnum_DECL
#define GET_HWThreadControlEnum_DECL
#include "Gen7GenSearchableTables.inc"

/// The bytes of one element.
inline unsigned getTypeSize(DataType Type) {
  switch (Type) {
  case DataType::UB:
  case DataType::B:
    return 1;
  case DataType::UW:
  case DataType::W:
  case DataType::UV:
  case DataType::V:
    return 2;
  case DataType::UD:
  case DataType::D:
  case DataType::F:
  case DataType::VF:
    return 4;
  case DataType::DF:
    return 8;
  }
  llvm_unreachable("not a type");
}

inline bool isFloat(DataType Type) {
  return Type == DataType::F || Type == DataType::DF || Type == DataType::VF;
}

inline bool isPackedVector(DataType Type) {
  return Type == DataType::UV || Type == DataType::VF || Type == DataType::V;
}

} // namespace llvm::Gen7

#endif // LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7HWENUMS_H
