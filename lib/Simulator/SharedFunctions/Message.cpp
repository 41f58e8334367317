//===- Message.cpp - send, the gateway and the end of a thread ------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "SharedFunctions/Message.h"
#include "EU/Execute.h"
#include "EU/Group.h"

namespace gen7::sim {

void Message::requireHeader(const char *Name) const {
  if (!hasHeader())
    T.fail(Rule::Message, format("%s needs a header", Name));
}

void Message::requireLengths(const char *Name, unsigned Body,
                             unsigned Returned) const {
  unsigned Sent = Body + hasHeader();
  if (length() != Sent || replyLength() != Returned)
    T.fail(Rule::Message,
           format("this %s has message length %u and response length %u, but "
                  "the descriptor says %u and %u",
                  Name, Sent, Returned, length(), replyLength()));
}

AtomicOperation::AtomicOperation(const Message &M)
    : Op(Kind(field(M.Descriptor, 11, 8))),
      LosesWrites(M.T.L.suffers(Fault::LostAtomic)) {
  if (Op < And)
    M.T.fail(Rule::Unsupported, "64-bit compare and exchange");
}

unsigned AtomicOperation::operands() const {
  if (Op == Increment || Op == Decrement || Op == PreDecrement)
    return 0;
  return Op == CompareWrite ? 2 : 1;
}

uint32_t AtomicOperation::combine(uint32_t Old, uint32_t First,
                                  uint32_t Second) const {
  switch (Op) {
  case And:
    return Old & First;
  case Or:
    return Old | First;
  case Xor:
    return Old ^ First;
  case Move:
    return First;
  case Increment:
    return Old + 1;
  case Add:
    return Old + First;
  case Subtract:
    return Old - First;
  case ReverseSubtract:
    return First - Old;
  case SignedMax:
    return std::max<int32_t>(Old, First);
  case SignedMin:
    return std::min<int32_t>(Old, First);
  case UnsignedMax:
    return std::max(Old, First);
  case UnsignedMin:
    return std::min(Old, First);
  case CompareWrite:
    return Old == First ? Second : Old;
  default:
    return Old - 1;
  }
}

uint32_t AtomicOperation::apply(uint8_t *Memory, uint32_t First,
                                uint32_t Second, unsigned Lane) const {
  auto *Word = reinterpret_cast<uint32_t *>(Memory);
  uint32_t Old = __atomic_load_n(Word, __ATOMIC_RELAXED);
  if (LosesWrites && Lane % 2)
    return Old;
  while (!__atomic_compare_exchange_n(Word, &Old, combine(Old, First, Second),
                                      /*weak=*/true, __ATOMIC_SEQ_CST,
                                      __ATOMIC_RELAXED))
    ;
  return Op == PreDecrement ? Old - 1 : Old;
}

/// IVB PRM vol. 4 part 2, section 1.1.5.
static void executeGateway(const Message &M) {
  constexpr unsigned BarrierFunction = 4;
  if (field(M.Descriptor, 2, 0) != BarrierFunction)
    M.T.fail(Rule::Unsupported, "a gateway message other than barrier");
  if (M.length() != 1 || M.replyLength())
    M.T.fail(Rule::Message, "a barrier message is one register, with no reply");
  if (!M.Mask)
    M.T.report(Rule::Barrier, "a barrier message with no channel enabled");
  unsigned Id = M.header(2, "the barrier's number", 0x0f000000) >> 24;
  if (Id != M.T.G.barrierId())
    M.T.report(Rule::Barrier, format("the message names barrier %u, but r0.2 "
                                     "gave this group barrier %u",
                                     Id, M.T.G.barrierId()));
  M.T.G.arriveAtBarrier(M.T);
}

/// ISA 6.56, and IVB PRM vol. 2 part 2, section 1.7.2.
static void endThread(const Message &M, const Instruction &I) {
  Thread &T = M.T;
  if (M.Target != SharedFunction::ThreadSpawner || bit(M.Descriptor, 0))
    T.fail(Rule::EndOfThread, "the last message must ask the thread spawner to "
                              "dereference the thread");
  if (M.length() != 1 || M.replyLength())
    T.report(Rule::EndOfThread, "the message is one register, with no reply");
  if (M.Payload < 112 * RegisterBytes)
    T.report(Rule::EndOfThread, "the payload must lie in g112 to g127");
  if (I.Predicate || (!M.Mask && T.DispatchMask))
    T.report(Rule::EndOfThread, "the message is predicated, or has no channel");
  // The spawner frees the thread slot that the payload names.
  uint32_t IdBits = T.L.Dev.isHaswell() ? 0x1ff : 0xff;
  if ((T.dword(M.Payload + 20) & IdBits) != T.Place.Id ||
      (T.Checking && (T.undefinedDword(M.Payload + 20) & IdBits)))
    T.report(Rule::EndOfThread, "the payload must be a copy of r0");
  T.end();
}

void executeSend(Thread &T, const Instruction &I) {
  const Operand &Descriptor = I.Src[1];
  Message M = {T,
               SharedFunction(I.Function),
               Descriptor.File == Operand::Immediate
                   ? uint32_t(Descriptor.Bits)
                   : T.definedDword(AddressRegister, "a message descriptor"),
               T.definedPredicate(I, T.executionMask(I), "a message's lanes"),
               I.Src[0].Base,
               I.Dst.Base};

  if (M.length() == 0 || M.replyLength() > 16)
    T.fail(Rule::Message, "a message has 1 to 15 registers, a reply up to 16");
  if (M.Payload + M.length() * RegisterBytes > GeneralEnd ||
      M.Reply + M.replyLength() * RegisterBytes > GeneralEnd)
    T.fail(Rule::Message, "the payload or the reply runs past g127");
  if (M.replyLength() && (I.Dst.File == Operand::Null || I.Dst.LaneOffset[0]))
    T.fail(Rule::Message, "a reply must start at a whole general register");

  Traffic &Cost = T.W.LastMessage;
  Cost.Unit = Traffic::None;
  Cost.PayloadRegisters = M.length();
  Cost.ReplyRegisters = M.replyLength();
  if (I.endsThread())
    return endThread(M, I);

  switch (M.Target) {
  case SharedFunction::Sampler:
    return executeSampler(M);
  case SharedFunction::Gateway:
    return executeGateway(M);
  case SharedFunction::RenderCache:
  case SharedFunction::ConstantCache:
  case SharedFunction::DataCache:
  case SharedFunction::DataCache1:
    return executeDataPort(M);
  case SharedFunction::ThreadSpawner:
    T.fail(Rule::EndOfThread, "a thread spawner message without EOT");
  }
  T.fail(Rule::Message,
         format("shared function %u is not for compute kernels", I.Function));
}

} // namespace gen7::sim
