//===- Trap.cpp - Report a kernel that trapped ----------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Trap.h"
#include "Support.h"

using namespace gen7;

/// Empty unless \p Offset is among the constants.
static std::string_view findString(std::string_view Constants,
                                   uint32_t Offset) {
  if (Offset >= Constants.size())
    return {};
  return Constants.substr(Offset, Constants.find('\0', Offset) - Offset);
}

std::string gen7::describeTrap(const TrapRecord &Record, const Object &Source,
                               const Kernel &K, uint32_t Dimensions,
                               uint32_t ConstantsAddress) {
  std::vector<uint32_t> Id(Record.GlobalId, Record.GlobalId + Dimensions);
  std::string Who =
      concat("work-item ", join(Id, ","), " of kernel '", K.Name, "'");
  if (Record.Condition == 0)
    return Who + " trapped";
  auto StringAt = [&](uint32_t Address) {
    return findString(Source.Constants, Address - ConstantsAddress);
  };
  return concat(StringAt(Record.File), ":", Record.Line, ": ", Who,
                " failed the assertion '", StringAt(Record.Condition), "'");
}
