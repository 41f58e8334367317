//===- Gen7Verifier.cpp - Check the nest of masks -------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Verifier.h"
#include "Gen7InstrInfo.h"
#include "Gen7MachineFunctionInfo.h"

using namespace llvm;
using namespace llvm::Gen7;

static Error createFault(const MachineBasicBlock &MBB, const Twine &Problem) {
  return createStringError("bb." + Twine(MBB.getNumber()) + ": " + Problem);
}

Error Gen7::createFault(const MachineInstr &MI, const Twine &Problem) {
  std::string Text;
  raw_string_ostream(Text) << MI;
  return ::createFault(*MI.getParent(),
                       Problem + ": " + StringRef(Text).trim());
}

static Error verifyEdges(const MachineBasicBlock &MBB) {
  if (range_size(MBB.terminators()) > 1)
    return createFault(MBB, "a block has two branches");
  const MachineBasicBlock *Target = nullptr, *Next = MBB.getNextNode();
  bool FallsThrough = !MBB.isReturnBlock();
  if (auto Branch = MBB.getFirstTerminator();
      Branch != MBB.end() && Branch->isBranch()) {
    Target = &getBranchTarget(*Branch);
    FallsThrough = getReg(*Branch, OpName::flag) || Branch->getOpcode() == ELSE;
  }
  if ((Target && !MBB.isSuccessor(Target)) ||
      (FallsThrough && Next && !MBB.isSuccessor(Next)) ||
      any_of(MBB.successors(), [&](const MachineBasicBlock *Successor) {
        return Successor != Target && Successor != Next;
      }))
    return createFault(MBB, "the successors are not where the thread can go");
  return Error::success();
}

namespace {
/// Reads the blocks in order.
class NestReader {
public:
  Error run(const MachineFunction &MF);

  SmallVector<MaskedRegion> Regions;

private:
  /// The branch after which the mask was last changed. Null at the top.
  const void *getMask() const {
    if (Open.empty())
      return nullptr;
    return Open.back().Branches.empty()
               ? static_cast<const void *>(Open.back().First)
               : Open.back().Branches.back();
  }
  bool isInIf() const { return !Open.empty() && !Open.back().IsLoop; }
  void close(const MachineBasicBlock *Join) {
    Regions.push_back(Open.pop_back_val());
    Regions.back().Join = Join;
  }
  Error read(const MachineInstr &MI);
  Error closeLoop(const MachineInstr &While);

  SmallVector<MaskedRegion> Open;
  SmallVector<std::pair<const MachineInstr *, const void *>> Jumps;
};
} // namespace

Error NestReader::closeLoop(const MachineInstr &While) {
  if (Open.empty() || isInIf() || Open.back().First != &getBranchTarget(While))
    return createFault(While, "a while does not end the innermost loop");
  const MachineBasicBlock *Exit = While.getParent()->getNextNode();
  if (!Exit)
    return createFault(While, "nothing follows a while");
  for (const MachineInstr *Break : Open.back().Branches)
    if (&getBranchTarget(*Break) != Exit)
      return createFault(*Break, "a break does not lead past its while");
  Open.back().Branches.push_back(&While);
  close(Exit);
  return Error::success();
}

Error NestReader::read(const MachineInstr &MI) {
  const MachineBasicBlock &MBB = *MI.getParent();
  switch (MI.getOpcode()) {
  case IF:
    if (!MBB.getNextNode())
      return createFault(MI, "an if has no arm");
    Open.push_back({{&MI}, MBB.getNextNode()});
    break;
  case ELSE:
    if (!isInIf() || Open.back().Branches.size() != 1 ||
        &getBranchTarget(*Open.back().Branches.back()) != MBB.getNextNode())
      return createFault(MI, "an else does not end the first arm of an if");
    Open.back().Branches.push_back(&MI);
    break;
  case ENDIF:
    if (!isInIf() || &getBranchTarget(*Open.back().Branches.back()) != &MBB)
      return createFault(MI, "an endif does not end the innermost if");
    if (!all_of(make_range(MBB.begin(), MachineBasicBlock::const_iterator(MI)),
                [](const MachineInstr &Earlier) {
                  return Earlier.isPHI() || Earlier.isMetaInstruction();
                }))
      return createFault(MI, "an endif does not start its block");
    close(&MBB);
    break;
  case BREAK:
    if (Open.empty() || isInIf())
      return createFault(MI, "a break is not directly in a loop");
    Open.back().Branches.push_back(&MI);
    break;
  case WHILE:
    return closeLoop(MI);
  case JUMP:
    Jumps.emplace_back(&MI, getMask());
    break;
  default:
    if (MI.isReturn() && !Open.empty())
      return createFault(MI, "the thread ends while lanes are waiting");
    break;
  }
  return Error::success();
}

Error NestReader::run(const MachineFunction &MF) {
  SmallPtrSet<const MachineBasicBlock *, 8> Headers;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB.terminators())
      if (MI.getOpcode() == WHILE)
        Headers.insert(&getBranchTarget(MI));

  DenseMap<const MachineBasicBlock *, const void *> MaskAtStart;
  for (const MachineBasicBlock &MBB : MF) {
    if (Error Fault = verifyEdges(MBB))
      return Fault;
    MaskAtStart[&MBB] = getMask();
    if (Headers.contains(&MBB))
      Open.push_back({{}, &MBB, nullptr, /*IsLoop=*/true});
    for (const MachineInstr &MI : MBB)
      if (Error Fault = read(MI))
        return Fault;
  }
  if (!Open.empty())
    return createFault(*Open.back().First, "an if or a loop has no end");
  for (auto [Jump, Mask] : Jumps)
    if (MaskAtStart.lookup(&getBranchTarget(*Jump)) != Mask)
      return createFault(*Jump, "a jump crosses a change of the mask");
  return Error::success();
}

/// Passes may erase masked instructions, so only a gain tells of a move.
static Error verifyPlaces(const MachineFunction &MF) {
  ArrayRef<unsigned> Counts =
      MF.getInfo<Gen7MachineFunctionInfo>()->MaskedCounts;
  if (Counts.empty())
    return Error::success();
  for (const MachineBasicBlock &MBB : MF)
    if (size_t Number = MBB.getNumber();
        count_if(MBB, isMasked) > (Number < Counts.size() ? Counts[Number] : 0))
      return createFault(MBB, "a masked instruction has come from elsewhere");
  return Error::success();
}

Error Gen7::verifyMasks(const MachineFunction &MF) {
  // Until these are lowered, the CFG is that of a lane.
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB.terminators())
      if (is_contained({BRANCH, BRANCH_IF}, MI.getOpcode()))
        return Error::success();

  NestReader Nest;
  if (Error Fault = Nest.run(MF))
    return Fault;
  if (Error Fault = verifyPlaces(MF))
    return Fault;
  return MF.getProperties().hasIsSSA() ? verifyLanes(MF, Nest.Regions)
                                       : Error::success();
}
