//===- Message.cpp - What the kinds of message have in common -------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "SharedFunctions/Message.h"

namespace gen7::sim {

void Message::logSlowly(uint64_t Address, unsigned Bytes, Access Kind,
                        int Lane) const {
  Route Way = Target == SharedFunction::Sampler         ? Route::Sampler
              : Target == SharedFunction::ConstantCache ? Route::ConstantCache
              : Target == SharedFunction::RenderCache   ? Route::RenderCache
              : Kind == Access::Atomic                  ? Route::Atomic
                                                        : Route::DataCache;
  if (auto Found =
          T.L.Memory.Log->note(Address, Bytes, Kind != Access::Read, Way))
    T.report(Found->Broken, Found->Text, Lane);
}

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

} // namespace gen7::sim
