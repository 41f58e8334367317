//===- Gen7LowerControlFlow.cpp - Branches, and the merging of lanes ------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Turns each branch of the CFG that Gen7Structurize made into a jump, if its
/// condition is a scalar, or else into if, else, endif, break and while.
///
/// Afterwards the CFG is the path of the thread, not of a lane: it can run both
/// arms of an if, and goes on looping after a lane has left. A phi copies whole
/// registers, so where lanes arrive with different values, the later ones are
/// merged into those of the earlier by a masked move:
///
///   head:  IF join                  head:  IF join
///   then:  y = ...           ==>    then:  y = ...
///                                          m = MOV y, keeping x
///   join:  PHI x, y                 join:  PHI x, m
///
/// The first of a phi's values may be merged too, into a base. Outer constructs
/// are lowered first, and if one merges an inner phi into x, that takes x for
/// its base instead. A variable then stays in one register through a whole
/// nest.
//===----------------------------------------------------------------------===//

#include "Gen7MachinePass.h"
#include "Utils/Gen7Debug.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/InitializePasses.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-lower-control-flow"

STATISTIC(NumJumps, "Branches that all lanes take together");
STATISTIC(NumMasking, "Branches that mask lanes");
STATISTIC(NumMerges, "Merges of lanes");

/// LLVM's coalescer takes quadratic time to put a long chain of merges in one
/// register, and then gives up. So after this many a variable gets a new one.
static constexpr unsigned MaxChain = 16;

namespace {
using Block = MachineBasicBlock;

class Gen7LowerControlFlow : public Gen7MachinePass {
public:
  static char ID;
  Gen7LowerControlFlow() : Gen7MachinePass(ID, Gen7Necessity::Required) {}
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<MachineLoopInfoWrapperPass>();
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): the CFG is not preserved.
    MachineFunctionPass::getAnalysisUsage(AU);
  }

private:
  void run(MachineFunction &MF) override;
  bool isDivergent(Block &MBB) const;
  void setBranch(Block &MBB, unsigned Opcode, Block &Target,
                 const Block *Passing);

  bool isUndefined(Register Reg) const {
    return MRI->getVRegDef(Reg)->isImplicitDef();
  }
  Register createUndefined(Register Like, Block &MBB);
  MachineInstr &createPhi(Block &MBB, Register Base, Block &From,
                          Register Value, Block &ValueFrom);
  bool isLongChain(Register Reg) const {
    return Chains.lookup(Reg) >= MaxChain &&
           MRI->getRegClass(Reg) == ST->getVectorClass();
  }
  void extendChain(Register Reg, Register From, unsigned Merges) {
    unsigned Length = Chains.lookup(From) + Merges;
    Chains[Reg] = Length;
  }
  Register copy(Register Reg, Block &MBB);
  Register merge(Block &MBB, Register New, Register Old);
  Register absorbOuterMerge(MachineInstr &Phi, Block &Before);
  bool outlives(Register Reg, const Block &Head, const MachineInstr &Phi) const;
  Register findUnchangedValue(MachineInstr &Phi, const Block &Head) const;
  Register makeDisposable(Register Reg, Block &Head, const MachineInstr &Phi);

  void lowerIf(Block &Head);
  void lowerIfElse(Block &Head, Block &Else);
  void mergeArms(MachineInstr &Phi, Block &Head, Block &Else);
  bool reuseHeaderPhi(MachineInstr &Phi, Register Base, const MachineLoop &L,
                      ArrayRef<Block *> Exiting);
  void accumulate(MachineInstr &Phi, Register Base, const MachineLoop &L,
                  ArrayRef<Block *> Exiting);
  void lowerLoop(const MachineLoop &L);

  MachineLoopInfo *Loops = nullptr;
  /// The loop variables whose update is masked already. It can be only once.
  DenseSet<Register> Reused;
  /// How many merges in a row lead to each value.
  DenseMap<Register, unsigned> Chains;
};
} // namespace

static MachineInstr *getConditionalBranch(Block &MBB) {
  auto Branch = MBB.getFirstTerminator();
  return Branch != MBB.end() && Branch->getOpcode() == Gen7::BRANCH_IF
             ? &*Branch
             : nullptr;
}

static MachineOperand &getIncoming(MachineInstr &Phi, const Block &From) {
  unsigned Index = 1;
  while (Phi.getOperand(Index + 1).getMBB() != &From)
    Index += 2;
  return Phi.getOperand(Index);
}

/// Unlike the block's own range, this outlasts the instruction that follows.
static auto getPhis(Block &MBB) {
  return to_vector_of<std::reference_wrapper<MachineInstr>>(MBB.phis());
}

static Block &getOtherSuccessor(Block &MBB, const Block *Successor) {
  return **find_if(MBB.successors(),
                   [&](const Block *Other) { return Other != Successor; });
}

bool Gen7LowerControlFlow::isDivergent(Block &MBB) const {
  MachineInstr *Branch = getConditionalBranch(MBB);
  return Branch && isVector(Gen7::getReg(*Branch, Gen7::OpName::boolean));
}

/// Replaces the branches of \p MBB by one whose predicate, if it has one, holds
/// for the lanes that go to \p Passing.
void Gen7LowerControlFlow::setBranch(Block &MBB, unsigned Opcode, Block &Target,
                                     const Block *Passing) {
  Register Flag;
  bool Invert = false;
  if (MachineInstr *Branch = getConditionalBranch(MBB)) {
    Flag = TII->buildTest(*Branch, Gen7::getReg(*Branch, Gen7::OpName::boolean),
                          /*AllLanes=*/Opcode != Gen7::JUMP);
    Invert = &Gen7::getBranchTarget(*Branch) != Passing;
  }
  DebugLoc DL = MBB.findBranchDebugLoc();
  MBB.erase(MBB.getFirstTerminator(), MBB.end());
  BuildMI(&MBB, DL, TII->get(Opcode))
      .addReg(Flag)
      .addImm(Invert)
      .addMBB(&Target);
  LLVM_DEBUG(dbgs() << printMBBReference(MBB) << " ends with " << MBB.back());
  ++(Opcode == Gen7::JUMP ? NumJumps : NumMasking);
}

Register Gen7LowerControlFlow::createUndefined(Register Like, Block &MBB) {
  Register Reg = MRI->cloneVirtualRegister(Like);
  BuildMI(MBB, MBB.getFirstTerminator(), DebugLoc(),
          TII->get(Gen7::IMPLICIT_DEF), Reg);
  return Reg;
}

MachineInstr &Gen7LowerControlFlow::createPhi(Block &MBB, Register Base,
                                              Block &From, Register Value,
                                              Block &ValueFrom) {
  return *BuildMI(MBB, MBB.begin(), DebugLoc(), TII->get(Gen7::PHI),
                  MRI->cloneVirtualRegister(Value))
              .addReg(Base)
              .addMBB(&From)
              .addReg(Value)
              .addMBB(&ValueFrom);
}

/// Unlike a COPY, this stays.
Register Gen7LowerControlFlow::copy(Register Reg, Block &MBB) {
  Register Copy = MRI->cloneVirtualRegister(Reg);
  TII->buildMove(MBB, MBB.getFirstTerminator(), DebugLoc(), Copy,
                 MachineOperand::CreateReg(Reg, false));
  return Copy;
}

/// \p New in the lanes that are enabled at the end of \p MBB, else \p Old.
Register Gen7LowerControlFlow::merge(Block &MBB, Register New, Register Old) {
  if (isUndefined(New))
    return Old;
  // A phi is a scalar only if all its defined values are equal.
  if (New == Old || isUndefined(Old) || !isVector(New))
    return New;
  ++NumMerges;
  Register Merged = MRI->cloneVirtualRegister(New);
  MachineInstr &Move =
      *TII->buildMove(MBB, MBB.getFirstTerminator(), DebugLoc(), Merged,
                      MachineOperand::CreateReg(New, false));
  if (MRI->getRegClass(New) == ST->getDoubleClass())
    Move.setDesc(TII->get(Gen7::MOV_DF));
  Gen7::keepDisabledLanes(Move, Old);
  extendChain(Merged, Old, 1);
  return Merged;
}

/// If the block of \p Phi merges it into a value, erases that merge and returns
/// the value. The caller must make it the phi's base. \p Before is the block
/// that leads into the phi's construct.
Register Gen7LowerControlFlow::absorbOuterMerge(MachineInstr &Phi,
                                                Block &Before) {
  Register Result = Phi.getOperand(0).getReg();
  for (MachineInstr &User : MRI->use_nodbg_instructions(Result)) {
    Register Base = Gen7::getKeptValue(User);
    if (!Base || User.getParent() != Phi.getParent() ||
        MRI->getVRegDef(Base)->getParent() == Phi.getParent())
      continue;
    Register Merged = User.getOperand(0).getReg();
    Block::iterator Next = User.getParent()->erase(User);
    if (!isLongChain(Base)) {
      MRI->replaceRegWith(Merged, Result);
      return Base;
    }
    TII->buildMove(*Phi.getParent(), Next, DebugLoc(), Merged,
                   MachineOperand::CreateReg(Result, false));
    return copy(Base, Before);
  }
  return Register();
}

bool Gen7LowerControlFlow::outlives(Register Reg, const Block &Head,
                                    const MachineInstr &Phi) const {
  const MachineLoop *L = Loops->getLoopFor(&Head);
  return (L && !L->contains(MRI->getVRegDef(Reg))) ||
         any_of(MRI->use_nodbg_instructions(Reg),
                [&](const MachineInstr &User) {
                  return &User != &Phi && User.getParent()->getNumber() >=
                                              Phi.getParent()->getNumber();
                });
}

/// A value from before the branch that some path brings to \p Phi as it is, and
/// that is not needed later. As the base, it saves that path a move.
Register Gen7LowerControlFlow::findUnchangedValue(MachineInstr &Phi,
                                                  const Block &Head) const {
  constexpr size_t MaxPhis = 16;
  SmallSetVector<MachineInstr *, MaxPhis> Phis;
  Phis.insert(&Phi);
  for (size_t Next = 0; Next < std::min(Phis.size(), MaxPhis); ++Next)
    for (const MachineOperand &Incoming : Phis[Next]->all_uses()) {
      Register Reg = Incoming.getReg();
      MachineInstr *Def = MRI->getVRegDef(Reg);
      bool IsInArm = Def->getParent()->getNumber() > Head.getNumber();
      if (IsInArm && Def->isPHI())
        Phis.insert(Def);
      if (!IsInArm && isVector(Reg) && !isUndefined(Reg) &&
          !outlives(Reg, Head, Phi))
        return Reg;
    }
  return Register();
}

/// Copies \p Reg at the end of \p Head if it outlives \p Phi. Left to LLVM, it
/// would be copied both for the phi and for the merge.
Register Gen7LowerControlFlow::makeDisposable(Register Reg, Block &Head,
                                              const MachineInstr &Phi) {
  if (isUndefined(Reg) || MRI->getRegClass(Reg) != ST->getVectorClass() ||
      !(isLongChain(Reg) || outlives(Reg, Head, Phi)))
    return Reg;
  return copy(Reg, Head);
}

static void insertEndIf(Block &Join, const TargetInstrInfo &TII) {
  BuildMI(Join, Join.getFirstNonPHI(), DebugLoc(), TII.get(Gen7::ENDIF));
}

void Gen7LowerControlFlow::lowerIf(Block &Head) {
  Block &Then = *Head.getNextNode();
  Block &Join = getOtherSuccessor(Head, &Then);
  if (Join.pred_size() == 1)
    return lowerIfElse(Head, Join);
  if (!isDivergent(Head))
    return setBranch(Head, Gen7::JUMP, Join, &Join);

  Block &ThenEnd = *Join.getPrevNode();
  for (MachineInstr &Phi : getPhis(Join)) {
    MachineOperand &Old = getIncoming(Phi, Head);
    MachineOperand &New = getIncoming(Phi, ThenEnd);
    if (Register Base = absorbOuterMerge(Phi, Head))
      Old.setReg(merge(Head, Old.getReg(), Base));
    else if (!isUndefined(New.getReg()))
      Old.setReg(makeDisposable(Old.getReg(), Head, Phi));
    New.setReg(merge(ThenEnd, New.getReg(), Old.getReg()));
    extendChain(Phi.getOperand(0).getReg(), New.getReg(), 0);
  }
  setBranch(Head, Gen7::IF, Join, &Then);
  insertEndIf(Join, *TII);
}

static void replaceUsesIn(const Block &First, const Block &Last, Register Old,
                          Register New, const MachineRegisterInfo &MRI) {
  for (MachineOperand &Use : make_early_inc_range(MRI.use_operands(Old))) {
    const MachineInstr &User = *Use.getParent();
    const Block *Where = User.isPHI()
                             ? User.getOperand(Use.getOperandNo() + 1).getMBB()
                             : User.getParent();
    if (Where->getNumber() >= First.getNumber() &&
        Where->getNumber() <= Last.getNumber())
      Use.setReg(New);
  }
}

void Gen7LowerControlFlow::mergeArms(MachineInstr &Phi, Block &Head,
                                     Block &Else) {
  Block &ThenEnd = *Else.getPrevNode();
  Block &ElseEnd = *Phi.getParent()->getPrevNode();
  Register Base = absorbOuterMerge(Phi, Head);
  if (!Base)
    Base = findUnchangedValue(Phi, Head);
  MachineOperand &First = getIncoming(Phi, ThenEnd);
  if (Base)
    First.setReg(merge(ThenEnd, First.getReg(), Base));
  if (isUndefined(First.getReg()))
    return;

  Register Skipped = Base ? Base : createUndefined(First.getReg(), Head);
  Register Kept = createPhi(Else, Skipped, Head, First.getReg(), ThenEnd)
                      .getOperand(0)
                      .getReg();
  // The first arm has left the lanes of the second as they were.
  if (Base)
    replaceUsesIn(Else, ElseEnd, Base, Kept, *MRI);
  MachineOperand &Second = getIncoming(Phi, ElseEnd);
  extendChain(Kept, First.getReg(), 0);
  Second.setReg(merge(ElseEnd, Second.getReg(), Kept));
  extendChain(Phi.getOperand(0).getReg(), Second.getReg(), 0);
}

void Gen7LowerControlFlow::lowerIfElse(Block &Head, Block &Else) {
  Block &ThenEnd = *Else.getPrevNode();
  Block &Join = **ThenEnd.succ_begin();
  if (!isDivergent(Head)) {
    setBranch(Head, Gen7::JUMP, Else, &Else);
    return setBranch(ThenEnd, Gen7::JUMP, Join, nullptr);
  }

  for (MachineInstr &Phi : make_early_inc_range(Else.phis())) {
    Phi.removeOperand(2);
    Phi.setDesc(TII->get(Gen7::COPY));
  }
  ThenEnd.addSuccessor(&Else, BranchProbability::getUnknown());
  ThenEnd.setSuccProbability(ThenEnd.succ_begin(), BranchProbability(1, 2));
  ThenEnd.normalizeSuccProbs();
  for (MachineInstr &Phi : getPhis(Join))
    mergeArms(Phi, Head, Else);
  setBranch(Head, Gen7::IF, Else, Head.getNextNode());
  setBranch(ThenEnd, Gen7::ELSE, Join, nullptr);
  insertEndIf(Join, *TII);
}

/// If lanes leave with the value of a loop variable, first before its update
/// and then after, masking that update is all it takes to keep them.
bool Gen7LowerControlFlow::reuseHeaderPhi(MachineInstr &Phi, Register Base,
                                          const MachineLoop &L,
                                          ArrayRef<Block *> Exiting) {
  Block &Latch = *L.getLoopLatch();
  auto ValueAt = [&](Block *From) { return getIncoming(Phi, *From).getReg(); };
  for (MachineInstr &Variable : L.getHeader()->phis()) {
    Register Before = Variable.getOperand(0).getReg();
    MachineOperand &After = getIncoming(Variable, Latch);
    auto AllHave = [&](Register Reg) {
      return [&, Reg](Block *From) {
        return ValueAt(From) == Reg || isUndefined(ValueAt(From));
      };
    };
    ArrayRef<Block *> Early = Exiting.take_while(
        [&](Block *From) { return From != &Latch && AllHave(Before)(From); });
    ArrayRef<Block *> Late = Exiting.drop_front(Early.size());
    Late = Late.drop_while(
        [&](Block *From) { return isUndefined(ValueAt(From)); });
    if (!isVector(Before) || Reused.contains(Before) ||
        !all_of(Late, AllHave(After.getReg())) ||
        MRI->getRegClass(Before) != MRI->getRegClass(ValueAt(Exiting[0])) ||
        (Late.empty() && all_of(Early, [&](Block *From) {
           return isUndefined(ValueAt(From));
         })))
      continue;

    Register Merged =
        merge(Late.empty() ? Latch : *Late.front(), After.getReg(), Before);
    After.setReg(Merged);
    Reused.insert(Before);
    if (Base) {
      Block &Preheader = *L.getLoopPredecessor();
      MachineOperand &Initial = getIncoming(Variable, Preheader);
      Initial.setReg(merge(Preheader, Initial.getReg(), Base));
    }
    for (Block *From : Exiting)
      getIncoming(Phi, *From)
          .setReg(is_contained(Late, From) || (From == &Latch) ? Merged
                                                               : Before);
    return true;
  }
  return false;
}

/// Carries the values of the lanes that have left around the loop.
void Gen7LowerControlFlow::accumulate(MachineInstr &Phi, Register Base,
                                      const MachineLoop &L,
                                      ArrayRef<Block *> Exiting) {
  Block &Preheader = *L.getLoopPredecessor();
  Block &Latch = *L.getLoopLatch();
  if (!Base)
    Base = createUndefined(Phi.getOperand(0).getReg(), Preheader);
  MachineInstr &Carried =
      createPhi(*L.getHeader(), Base, Preheader, Base, Latch);
  Register Kept = Carried.getOperand(0).getReg();
  for (Block *From : Exiting) {
    MachineOperand &Leaving = getIncoming(Phi, *From);
    Kept = merge(*From, Leaving.getReg(), Kept);
    Leaving.setReg(Kept);
  }
  getIncoming(Carried, Latch).setReg(Kept);
}

void Gen7LowerControlFlow::lowerLoop(const MachineLoop &L) {
  Block &Header = *L.getHeader();
  Block &Latch = *L.getLoopLatch();
  Block &Exit = *Latch.getNextNode();
  SmallVector<Block *> Exiting(Exit.predecessors());
  sort(Exiting,
       [](Block *A, Block *B) { return A->getNumber() < B->getNumber(); });

  // A jump would pass the lanes that wait for the while, so one divergent exit
  // makes all of them masked.
  bool Masked = any_of(Exiting, [&](Block *MBB) { return isDivergent(*MBB); });
  if (Masked)
    for (MachineInstr &Phi : getPhis(Exit))
      if (Register Base = absorbOuterMerge(Phi, *L.getLoopPredecessor());
          !reuseHeaderPhi(Phi, Base, L, Exiting))
        accumulate(Phi, Base, L, Exiting);

  for (Block *From : Exiting)
    if (From != &Latch)
      setBranch(*From, Masked ? Gen7::BREAK : Gen7::JUMP, Exit, &Exit);
  setBranch(Latch, Masked ? Gen7::WHILE : Gen7::JUMP, Header, &Header);
}

void Gen7LowerControlFlow::run(MachineFunction &MF) {
  Loops = &getAnalysis<MachineLoopInfoWrapperPass>().getLI();
  Reused.clear();
  Chains.clear();
  for (Block &MBB : MF) {
    if (Loops->isLoopHeader(&MBB))
      lowerLoop(*Loops->getLoopFor(&MBB));
    if (getConditionalBranch(MBB))
      lowerIf(MBB);
  }
  // What is left falls through.
  for (Block &MBB : MF)
    if (!MBB.empty() && MBB.back().getOpcode() == Gen7::BRANCH)
      MBB.back().eraseFromParent();
}

char Gen7LowerControlFlow::ID = 0;
INITIALIZE_PASS_BEGIN(Gen7LowerControlFlow, DEBUG_TYPE,
                      "Gen7 lower control flow", false, false)
INITIALIZE_PASS_DEPENDENCY(MachineLoopInfoWrapperPass)
INITIALIZE_PASS_END(Gen7LowerControlFlow, DEBUG_TYPE, "Gen7 lower control flow",
                    false, false)

FunctionPass *llvm::createGen7LowerControlFlowPass() {
  return new Gen7LowerControlFlow();
}
