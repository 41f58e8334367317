//===- Gen7InstrInfo.td - All Gen7 instructions ------------*- tablegen -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

// What the hardware runs.
include "Gen7InstrFormats.td"
include "Gen7HWInstructions.td"
include "Gen7Compaction.td"

// What the code generator works with.
include "Gen7Operands.td"
include "Gen7Pseudos.td"
include "Gen7Patterns.td"
