//===- Pool.cpp - Small buffers that share GEM objects --------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Pool.h"
#include "Support.h"
#include <algorithm>
#include <cstring>

using namespace gen7;

struct Pool::Slab {
  // The first slot stays empty, as it could land at GPU address 0.
  Slab(const std::shared_ptr<RenderNode> &Node, size_t SlotBytes)
      : Storage(Node, std::max<size_t>(1 << 20, 16 * SlotBytes)),
        FirstUnused(SlotBytes) {
    Storage.makeCoherent();
    Returned.reserve(Storage.size() / SlotBytes);
  }

  bool isFull() const {
    return Returned.empty() && FirstUnused == Storage.size();
  }

  GemObject Storage;
  /// Offsets of slots.
  uint32_t FirstUnused;
  std::vector<uint32_t> Returned;
};

// A buffer with an object of its own is better guarded: a stray access next to
// it reaches no other.
bool Pool::takes(size_t Bytes) const {
  constexpr size_t ManyObjects = 1024;
  return Bytes <= size_t(1) << Log2OfLargest &&
         Node->countObjects() >= ManyObjects;
}

Buffer Pool::allocate(size_t Bytes) {
  static_assert(1 << Log2OfSmallest == Gen7BufferAlignment);
  Node->requireOwn("allocate GPU memory");
  unsigned Log2 = std::max(log2Ceil(Bytes), Log2OfSmallest);
  std::shared_ptr<Shelf> Home(BySize, &(*BySize)[Log2 - Log2OfSmallest]);
  std::unique_lock Guard(Home->Lock);
  std::shared_ptr<Slab> Owner;
  for (; !Owner && !Home->WithRoom.empty(); Home->WithRoom.pop_back())
    Owner = Home->WithRoom.back().lock();
  if (!Owner)
    Owner = std::make_shared<Slab>(Node, size_t(1) << Log2);

  uint32_t Offset = Owner->FirstUnused;
  if (Owner->Returned.empty()) {
    Owner->FirstUnused += 1 << Log2;
  } else {
    Offset = Owner->Returned.back();
    Owner->Returned.pop_back();
    memset(Owner->Storage.map() + Offset, 0, size_t(1) << Log2);
  }
  if (!Owner->isFull())
    Home->WithRoom.push_back(Owner);
  Guard.unlock();

  auto GiveBack = [Home, Owner, Offset](GemObject *Storage) {
    if (Storage->node().isInherited())
      return;
    std::lock_guard Guard(Home->Lock);
    if (Owner->isFull())
      Home->WithRoom.push_back(Owner);
    Owner->Returned.push_back(Offset);
  };
  return {{&Owner->Storage, GiveBack}, Offset, Bytes};
}
