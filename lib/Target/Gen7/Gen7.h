//===- Gen7.h - The passes of the Gen7 code generator -----------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_GEN7_H
#define GEN7_GEN7_H

namespace llvm {

class FunctionPass;
class Gen7TargetMachine;
class ModulePass;
class PassRegistry;

namespace Gen7AS {
enum : unsigned {
  Private = 0,
  Global = 1,
  Constant = 2,
  Local = 3,
  /// In a memory operand, this plus a binding table index names a surface.
  FirstSurface = 256,
};
} // namespace Gen7AS

#define GEN7_PASS(Kind, Name)                                                  \
  Kind *createGen7##Name##Pass();                                              \
  void initializeGen7##Name##Pass(PassRegistry &);
#include "Gen7Passes.def"

FunctionPass *createGen7ISelDag(Gen7TargetMachine &TM);
void initializeGen7DAGToDAGISelLegacyPass(PassRegistry &);

} // namespace llvm

#endif // GEN7_GEN7_H
