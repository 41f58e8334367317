//===- Gen7MCTargetDesc.h - Target descriptions -----------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7MCTARGETDESC_H
#define LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7MCTARGETDESC_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace llvm {

class MCAsmBackend;
class MCCodeEmitter;
class MCContext;
class MCInstrInfo;
class MCRegisterInfo;
class MCSubtargetInfo;
class MCTargetOptions;
class Target;
class Triple;

namespace mca {
class InstrPostProcess;
} // namespace mca

MCAsmBackend *createGen7AsmBackend(const Target &T, const MCSubtargetInfo &STI,
                                   const MCRegisterInfo &MRI,
                                   const MCTargetOptions &Options);
MCCodeEmitter *createGen7MCCodeEmitter(const MCInstrInfo &MII, MCContext &Ctx);
MCSubtargetInfo *createGen7MCSubtargetInfo(const Triple &TT, StringRef CPU,
                                           StringRef Features);
mca::InstrPostProcess *createGen7InstrPostProcess(const MCSubtargetInfo &STI,
                                                  const MCInstrInfo &MII);

namespace Gen7 {
/// \p CPU, or the default chip if it names none.
inline StringRef getChipName(StringRef CPU) {
  return CPU.empty() || CPU == "generic" ? "ivb" : CPU;
}
} // namespace Gen7

} // namespace llvm

#define GET_REGINFO_ENUM
#include "Gen7GenRegisterInfo.inc"

#define GET_INSTRINFO_ENUM
#define GET_INSTRINFO_MC_HELPER_DECLS
#define GET_INSTRINFO_OPERAND_ENUM
#include "Gen7GenInstrInfo.inc"

#define GET_SUBTARGETINFO_ENUM
#include "Gen7GenSubtargetInfo.inc"

#endif // LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7MCTARGETDESC_H
