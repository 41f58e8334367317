//===- Gen7InstrPostProcess.h - Dependences for llvm-mca --------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_MCA_GEN7INSTRPOSTPROCESS_H
#define LLVM_LIB_TARGET_GEN7_MCA_GEN7INSTRPOSTPROCESS_H

namespace llvm {

class MCInstrInfo;
class MCSubtargetInfo;

namespace mca {
class InstrPostProcess;
} // namespace mca

mca::InstrPostProcess *createGen7InstrPostProcess(const MCSubtargetInfo &STI,
                                                  const MCInstrInfo &MII);

} // namespace llvm

#endif // LLVM_LIB_TARGET_GEN7_MCA_GEN7INSTRPOSTPROCESS_H
