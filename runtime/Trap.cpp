//===- Trap.cpp - Report a kernel that trapped ----------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Trap.h"
#include <cstring>

using namespace gen7;

void gen7::clearTrap(GemObject &Memory) {
  memset(Memory.map(), 0, sizeof(TrapRecord));
}

/// Empty unless \p Address is among the constants.
static std::string_view findString(const Program &Code, uint32_t Address) {
  std::string_view Constants = Code.Source->Constants;
  uint32_t Offset =
      Address - Code.Constants.Storage->lastAddress() - Code.Constants.Offset;
  if (Offset >= Constants.size())
    return {};
  return Constants.substr(Offset, Constants.find('\0', Offset) - Offset);
}

std::string gen7::describeTrap(GemObject &Memory, const Dispatch &Launch) {
  TrapRecord Record;
  memcpy(&Record, Memory.map(), sizeof(Record));
  if (!Record.Trapped)
    return "";
  std::vector<uint32_t> Id(Record.GlobalId,
                           Record.GlobalId + Launch.Dimensions);
  std::string Who =
      concat("work-item ", join(Id, ","), " of kernel '", Launch.K.Name, "'");
  if (Record.Condition == 0)
    return Who + " trapped";
  return concat(findString(Launch.Code, Record.File), ":", Record.Line, ": ",
                Who, " failed the assertion '",
                findString(Launch.Code, Record.Condition), "'");
}
