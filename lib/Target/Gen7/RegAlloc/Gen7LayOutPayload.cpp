//===- Gen7LayOutPayload.cpp - Choose what a thread starts with -----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Gives a register to each payload slot that the kernel still reads, and to no
/// other. From there the values are ordinary: their registers are free after
/// their last use.
///
/// mad and math take no immediate, so the constants that they use most become
/// slots too, and cost no instruction. So do those of float additions and
/// multiplications, which an immediate keeps out of the second pipe (Mesa,
/// elk_fs_combine_constants.cpp).
//===----------------------------------------------------------------------===//

#include "Gen7MachineFunctionInfo.h"
#include "Gen7MachinePass.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7Diagnostics.h"
#include "Utils/Gen7KernelInfo.h"
#include "llvm/ADT/MapVector.h"
#include <map>

using namespace llvm;
using Gen7::OpName;
using gen7::PayloadKind;
using gen7::RegisterBytes;

#define DEBUG_TYPE "gen7-lay-out-payload"

STATISTIC(NumSlots, "Payload slots");

/// A slot holds its register from the start, and cannot be rematerialised.
static constexpr size_t MaxLiterals = 24;
/// A shorter kernel only waits for memory.
static constexpr unsigned MinSizeForSecondPipe = 64;

namespace {
class Gen7LayOutPayload : public Gen7MachinePass {
public:
  static char ID;
  Gen7LayOutPayload() : Gen7MachinePass(ID, Gen7Necessity::Required) {}

private:
  /// Whether it is per lane, then the kind, index and part: the order of slots.
  using SlotKey = std::tuple<bool, PayloadKind, uint32_t, uint32_t>;
  using Readers = SmallVector<MachineInstr *, 1>;

  void run(MachineFunction &MF) override;
  std::map<SlotKey, Readers> collectSlots(MachineFunction &MF) const;
  void deliver(MCRegister Incoming, const Readers &Reads);
};
} // namespace

static bool takesImmediate(MachineInstr &MI) {
  return is_contained({Gen7::ADD_F, Gen7::MUL_F}, MI.getOpcode()) &&
         Gen7::getSource(MI, 1).isImm();
}

auto Gen7LayOutPayload::collectSlots(MachineFunction &MF) const
    -> std::map<SlotKey, Readers> {
  std::map<SlotKey, Readers> Slots;
  MapVector<int64_t, Readers> Constants, Immediates;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      if (MI.getOpcode() == Gen7::PAYLOAD) {
        auto Kind = PayloadKind(Gen7::getImm(MI, OpName::kind));
        Slots[{gen7::isPerLane(Kind), Kind, Gen7::getImm(MI, OpName::index),
               Gen7::getImm(MI, OpName::part)}]
            .push_back(&MI);
      } else if (MI.getOpcode() == Gen7::MOV &&
                 Gen7::getSource(MI, 0).isImm() &&
                 !isVector(MI.getOperand(0).getReg()) &&
                 all_of(MRI->use_nodbg_instructions(MI.getOperand(0).getReg()),
                        Gen7::getNumSources)) {
        Constants[Lo_32(Gen7::getSource(MI, 0).getImm())].push_back(&MI);
      } else if (takesImmediate(MI) && isVector(MI.getOperand(0).getReg())) {
        Immediates[Lo_32(Gen7::getSource(MI, 1).getImm())].push_back(&MI);
      }
    }

  if (MF.getInstructionCount() < MinSizeForSecondPipe)
    Immediates.clear();
  size_t Room = MaxLiterals;
  for (auto *Kind : {&Constants, &Immediates}) {
    auto Literals = Kind->takeVector();
    sort(Literals, [](const auto &A, const auto &B) {
      return std::pair(B.second.size(), A.first) <
             std::pair(A.second.size(), B.first);
    });
    for (auto &[Value, Reads] : Literals) {
      SlotKey Key = {false, PayloadKind::Literal, 0, Value};
      bool IsNew = !Slots.count(Key);
      if (IsNew && Room == 0)
        continue;
      Room -= IsNew;
      append_range(Slots[Key], Reads);
    }
  }
  return Slots;
}

void Gen7LayOutPayload::deliver(MCRegister Incoming, const Readers &Reads) {
  MachineBasicBlock &Entry = Reads.front()->getMF()->front();
  Register Value =
      takesImmediate(*Reads.front())
          ? MRI->createVirtualRegister(&Gen7::ScalarRegClass)
          : MRI->cloneVirtualRegister(Reads.front()->getOperand(0).getReg());
  Entry.addLiveIn(Incoming);
  MRI->addLiveIn(Incoming, Value);
  BuildMI(Entry, Entry.begin(), DebugLoc(), TII->get(Gen7::COPY), Value)
      .addReg(Incoming);
  for (MachineInstr *Read : Reads) {
    if (takesImmediate(*Read)) {
      Gen7::getSource(*Read, 1).ChangeToRegister(Value, /*isDef=*/false);
      continue;
    }
    Register Old = Read->getOperand(0).getReg();
    Read->eraseFromParent();
    MRI->replaceRegWith(Old, Value);
  }
  MRI->clearKillFlags(Value);
}

void Gen7LayOutPayload::run(MachineFunction &MF) {
  if (Gen7::isCallee(MF.getFunction()))
    return;
  auto &State = *MF.getInfo<Gen7MachineFunctionInfo>();
  const unsigned ScalarBytes = 4 * Gen7::ScalarRegClass.getNumRegs();
  // Addresses are in bytes from the start of g0.
  unsigned End = RegisterBytes;
  bool Overflows = false;
  for (const auto &[Key, Reads] : collectSlots(MF)) {
    auto [IsPerLane, Kind, Index, Part] = Key;
    unsigned Bytes = IsPerLane ? 4 * ST->getWidth() : 4;
    unsigned Address = alignTo(End, Bytes);
    if (Address >=
        (IsPerLane ? gen7::MaxPayloadRegisters * RegisterBytes : ScalarBytes)) {
      Overflows |= Kind != PayloadKind::Literal;
      continue;
    }
    End = Address + Bytes;
    LLVM_DEBUG(dbgs() << gen7::PayloadKindNames[to_underlying(Kind)] << ' '
                      << Index << " is at byte " << Address << '\n');
    ++NumSlots;
    State.Payload.push_back({Kind, Index, Part, Address - RegisterBytes});
    deliver(IsPerLane
                ? TRI->getGRFs(Address / RegisterBytes, ST->getVectorGRFs())
                : Gen7RegisterInfo::getScalar(Address / 4),
            Reads);
  }
  State.IncomingGRFs =
      std::max(State.IncomingGRFs, divideCeil(End, RegisterBytes));
  MRI->freezeReservedRegs();

  if (Overflows) {
    reportKernelError(MF.getFunction(),
                      "reads more than " + Twine(ScalarBytes - RegisterBytes) +
                          " bytes of arguments; pass some in a buffer");
    Gen7::abandonKernel(MF.getFunction());
  }
}

char Gen7LayOutPayload::ID = 0;
INITIALIZE_PASS(Gen7LayOutPayload, DEBUG_TYPE, "Gen7 lay out payload", false,
                false)

FunctionPass *llvm::createGen7LayOutPayloadPass() {
  return new Gen7LayOutPayload();
}
