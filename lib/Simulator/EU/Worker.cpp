//===- Worker.cpp - Instruction fetch -------------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "EU/Worker.h"
#include "EU/Execute.h"
#include "EU/Thread.h"
#include "ISA/Forms.h"

#include <utility>

namespace gen7::sim {

/// Checks the rules that only some sets of enabled channels break.
static void executeGuarded(Thread &T, const Instruction &I) {
  uint32_t Enabled = T.executionMask(I);
  if (I.Op != Opcode::Sel)
    Enabled &= T.predicate(I).Value;
  // ISA 3.7.
  if (I.EndsUncheckedWrites && !Enabled)
    T.report(Rule::Scoreboard, "the last NoDDChk write has no channel enabled, "
                               "so the register stays pending");
  // Haswell's manual, as Mesa quotes it in get_fpu_lowered_simd_width.
  if (I.widensWords(I.Src[1]) && Enabled && !(Enabled & 0xff))
    T.report(Rule::Region, "with channels 0 to 7 disabled, the second half "
                           "reads the wrong packed words of src1");
  I.Guarded(T, I);
}

static void executeSend(Thread &T, const Instruction &I) {
  T.W.Receiver.receive(T, I);
}

static void bindHandler(Instruction &I, const Options &Opts) {
  if (I.isSend())
    I.Execute = executeSend;
  else if (I.has(Control))
    I.Execute = executeControl;
  else if (!bindVectorHandler(I, Opts))
    I.Execute = executeLanes;
  if (Opts.Checks && (I.EndsUncheckedWrites || I.widensWords(I.Src[1])))
    I.Guarded = std::exchange(I.Execute, executeGuarded);
}

const Instruction &Worker::decodeAt(Thread &T, uint32_t Ip) {
  uint64_t Address = uint64_t(L.Bases.Instruction) + Ip;
  auto Read = [&](uint64_t At) {
    const uint8_t *Bytes = L.Memory.findState(At, 8);
    if (!Bytes || (L.Bases.InstructionBound && At >= L.Bases.InstructionBound))
      T.fail(Rule::StrayAccess,
             AddressSpace::describeStray(At, "the instruction"));
    return load<uint64_t>(Bytes);
  };
  uint64_t Low = Read(Address);
  uint64_t High = isCompacted(Low) ? 0 : Read(Address + 8);

  auto [Entry, IsNew] = Cache.try_emplace({Low, High});
  Instruction &I = Entry->second;
  if (IsNew) {
    I = decode(Low, High, L.Dev);
    I.Cost = issueCost(I, L.Dev);
    bindHandler(I, L.Opts);
    if (L.Opts.Forms && !I.isSend())
      for (const std::string &Form : formsOf(I))
        L.Env.used(Form);
  }
  return I;
}

const Instruction &Worker::fetchFirstTime(Thread &T, uint32_t Ip) {
  T.Current = nullptr;
  const Instruction &I = decodeAt(T, Ip);
  T.Current = &I;
  for (const Finding &F : I.Findings) {
    if (F.Fatal)
      T.fail(F.Broken, F.Text);
    T.report(F.Broken, F.Text);
  }

  constexpr uint32_t MaxIndexedBytes = 64 << 20;
  if (uint32_t Offset = Ip - L.KernelStart; Offset < MaxIndexedBytes) {
    if (Offset / CompactedBytes >= Fetched.size())
      Fetched.resize(2 * Offset / CompactedBytes + 64);
    Fetched[Offset / CompactedBytes] = &I;
  }
  return I;
}

std::optional<uint32_t> Worker::findBranchAround(uint32_t Ip) const {
  std::optional<uint32_t> Innermost;
  uint32_t Shortest = UINT32_MAX;
  for (size_t Index = 0; Index != Fetched.size(); ++Index) {
    const Instruction *I = Fetched[Index];
    if (!I || (I->Op != Opcode::If && I->Op != Opcode::Else &&
               I->Op != Opcode::While))
      continue;
    uint32_t At = L.KernelStart + Index * CompactedBytes;
    uint32_t Span = std::abs(I->Jip);
    if (Ip - std::min(At, At + I->Jip) < Span && Span < Shortest) {
      Shortest = Span;
      Innermost = At;
    }
  }
  return Innermost;
}

} // namespace gen7::sim
