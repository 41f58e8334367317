//===- Gen7MachineFunctionInfo.h - State of one kernel ----------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_GEN7MACHINEFUNCTIONINFO_H
#define GEN7_GEN7MACHINEFUNCTIONINFO_H

#include "Gen7Options.h"
#include "gen7/ObjectFormat.h"
#include "llvm/CodeGen/MachineFunction.h"

namespace llvm {

/// What the machine passes decide. MIR holds it as machineFunctionInfo.
struct Gen7MachineState {
  std::vector<gen7::PayloadSlot> Payload;
  /// The number of GRFs that are filled when a thread starts, g0 included, or
  /// that hold the values of a call if those are more.
  unsigned IncomingGRFs = 1;
  /// The GRFs that are free at the schedule's peak, if there is a schedule.
  std::optional<unsigned> SpareGRFs;
  /// The scratch space below this belongs to the callees.
  unsigned ScratchStart = 0;
  /// By block number, the masked instructions that gen7-verify-masks found.
  std::vector<unsigned> MaskedCounts;
};

/// All but the state follows from the IR function.
class Gen7MachineFunctionInfo final : public MachineFunctionInfo,
                                      public Gen7MachineState {
public:
  explicit Gen7MachineFunctionInfo(const Function &F);

  const Gen7KernelOptions &getOptions() const { return Options; }
  /// What the IR passes have decided.
  const gen7::KernelInfo &getKernelInfo() const { return Info; }

  /// Whether over half the registers are live into some block. The coalescer
  /// works it out when it first asks, and no other pass reads it.
  std::optional<bool> IsCrowded;

private:
  Gen7KernelOptions Options;
  gen7::KernelInfo Info;
};

namespace Gen7 {
/// The size of the spill slots.
uint64_t getScratchBytes(const MachineFunction &MF);
/// Spill slots from this offset on are in the overflow surface.
unsigned getScratchLimit(const MachineFunction &MF);
/// There the threads take turns, by so many bytes. A callee, which is emitted
/// first, then need not know how much its callers spill.
inline constexpr unsigned OverflowRowBytes = 4 * gen7::RegisterBytes;
} // namespace Gen7

} // namespace llvm

#endif // GEN7_GEN7MACHINEFUNCTIONINFO_H
