//===- Measurements.h - What the cycle model assumes, measured --*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_TOOLS_GEN_RUN_SELFTEST_MEASUREMENTS_H
#define GEN7_TOOLS_GEN_RUN_SELFTEST_MEASUREMENTS_H

#include "Bench.h"

namespace gen7 {

struct Measurement {
  const char *Title;
  const char *Unit;
  double (*Take)(Bench &);
};

const std::vector<Measurement> &getMeasurements();

} // namespace gen7

#endif // GEN7_TOOLS_GEN_RUN_SELFTEST_MEASUREMENTS_H
