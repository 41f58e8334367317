//===- Gen7TargetStreamer.h - Metadata output -------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7TARGETSTREAMER_H
#define LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7TARGETSTREAMER_H

#include "gen7/ObjectFormat.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Support/FormattedStream.h"

namespace llvm {

class MCInstPrinter;

/// Takes the metadata. This base class, for a null streamer, discards it.
class Gen7TargetStreamer : public MCTargetStreamer {
public:
  using MCTargetStreamer::MCTargetStreamer;

  /// Comes before any code. An object otherwise names the chip of the
  /// subtarget that its streamer was made with.
  virtual void emitChip(StringRef Chip) {}
  /// May come before or after the kernel's code, in any section.
  virtual void emitKernelInfo(const gen7::KernelInfo &Kernel) {}
  /// Makes sure that the output never loads, as it lacks what had an error.
  virtual void emitFailure() {}
};

MCTargetStreamer *createGen7AsmTargetStreamer(MCStreamer &S,
                                              formatted_raw_ostream &OS,
                                              MCInstPrinter *Printer);
MCTargetStreamer *createGen7ObjectTargetStreamer(MCStreamer &S,
                                                 const MCSubtargetInfo &STI);

} // namespace llvm

#endif // LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7TARGETSTREAMER_H
