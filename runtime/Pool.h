//===- Pool.h - Small buffers that share GEM objects ------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// An object takes a page and one of the process's 65,530 mappings. So once a
/// process has many, small buffers become slots of larger objects.
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_POOL_H
#define GEN7_RUNTIME_POOL_H

#include "Memory.h"
#include <array>
#include <mutex>

namespace gen7 {

class Pool {
public:
  explicit Pool(std::shared_ptr<RenderNode> Node) : Node(std::move(Node)) {}

  bool takes(size_t Bytes) const;
  /// The buffer is zeroed. Its slot is free again when its storage is released.
  Buffer allocate(size_t Bytes);

private:
  struct Slab;
  /// The slabs of one size of slot that have a free one. Their slots own them.
  struct Shelf {
    std::mutex Lock;
    std::vector<std::weak_ptr<Slab>> WithRoom;
  };
  static constexpr unsigned Log2OfSmallest = 7, Log2OfLargest = 18;
  using Shelves = std::array<Shelf, Log2OfLargest - Log2OfSmallest + 1>;

  const std::shared_ptr<RenderNode> Node;
  /// Buffers may outlive the pool.
  const std::shared_ptr<Shelves> BySize = std::make_shared<Shelves>();
};

} // namespace gen7

#endif // GEN7_RUNTIME_POOL_H
