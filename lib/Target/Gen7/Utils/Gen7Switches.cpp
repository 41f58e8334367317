//===- Gen7Switches.cpp - The ways out of a switch ------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Switches.h"

using namespace llvm;

Gen7SwitchWays::Gen7SwitchWays(SwitchInst &Switch)
    : Otherwise(Switch.getDefaultDest()), Condition(Switch.getCondition()) {
  for (auto Case : Switch.cases())
    if (Case.getCaseSuccessor() != Otherwise)
      Cases[Case.getCaseSuccessor()].push_back(Case.getCaseValue());
  if (Switch.defaultDestUnreachable() && !Cases.empty()) {
    Otherwise = Cases.back().first;
    Cases.pop_back();
  }
}

Value *Gen7SwitchWays::createTest(IRBuilderBase &B, BasicBlock *Target) const {
  SmallVector<Value *, 2> Matches;
  for (ConstantInt *Case : Cases.find(Target)->second)
    Matches.push_back(B.CreateICmpEQ(Condition, Case));
  return B.CreateOr(Matches);
}
