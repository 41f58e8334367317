//===- Gen7Pressure.h - Registers that a schedule needs ---------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_SCHEDULE_GEN7PRESSURE_H
#define GEN7_SCHEDULE_GEN7PRESSURE_H

#include "Gen7ScheduleDAG.h"

#include "Gen7LivePressure.h"

namespace llvm {

/// The values that the instructions of one region make and use. A value is one
/// scalar, flag or GRF, from one definition. Instructions go by node number.
class Gen7RegionValues {
public:
  struct Value {
    Gen7Pressure Size;
    /// The instructions that read it, and one more if it outlives the region.
    unsigned Readers = 0;
    bool IsLiveOut = false;
  };

  Gen7RegionValues(ScheduleDAGMI &DAG, Gen7Pressure LiveIn);

  Gen7Pressure getLiveIn() const { return LiveIn; }
  ArrayRef<Value> getValues() const { return Values; }
  ArrayRef<unsigned> getReads(unsigned Node) const { return Reads[Node]; }
  ArrayRef<unsigned> getWrites(unsigned Node) const { return Writes[Node]; }

  /// The size of the values that \p Node makes and that are read.
  Gen7Pressure getMade(unsigned Node) const;
  /// The size of the tuple whose first part \p Node writes, or 0.
  int getBegunDwords(unsigned Node) const { return BegunDwords[Node]; }
  /// The pressure after each instruction of \p Order.
  SmallVector<Gen7Pressure> getProfile(ArrayRef<unsigned> Order) const;

private:
  Gen7Pressure LiveIn;
  SmallVector<Value> Values;
  SmallVector<SmallVector<unsigned, 6>> Reads, Writes;
  SmallVector<int> BegunDwords;
};

} // namespace llvm

#endif // GEN7_SCHEDULE_GEN7PRESSURE_H
