//===- Gen7MachineFunctionInfo.h - State of one kernel ----------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_GEN7MACHINEFUNCTIONINFO_H
#define GEN7_GEN7MACHINEFUNCTIONINFO_H

#include "gen7/ObjectFormat.h"
#include "llvm/CodeGen/MachineFunction.h"

namespace llvm {

class Gen7MachineFunctionInfo final : public MachineFunctionInfo {
public:
  explicit Gen7MachineFunctionInfo(gen7::KernelInfo Info)
      : Info(std::move(Info)) {}

  gen7::KernelInfo &getKernelInfo() { return Info; }
  const gen7::KernelInfo &getKernelInfo() const { return Info; }

  /// The number of GRFs that are filled when a thread starts, g0 included.
  unsigned getIncomingGRFs() const { return IncomingGRFs; }
  void setIncomingGRFs(unsigned Count) { IncomingGRFs = Count; }

  /// The GRFs that are free at the schedule's peak; 0 if there is no schedule.
  unsigned getSpareGRFs() const { return SpareGRFs.value_or(0); }
  void limitSpareGRFs(unsigned Count) {
    SpareGRFs = std::min(Count, SpareGRFs.value_or(Count));
  }

  /// Whether over half the registers are live into some block, once known.
  std::optional<bool> IsCrowded;

private:
  std::optional<unsigned> SpareGRFs;
  gen7::KernelInfo Info;
  unsigned IncomingGRFs = 1;
};

} // namespace llvm

#endif // GEN7_GEN7MACHINEFUNCTIONINFO_H
