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

private:
  gen7::KernelInfo Info;
  unsigned IncomingGRFs = 1;
};

} // namespace llvm

#endif // GEN7_GEN7MACHINEFUNCTIONINFO_H
