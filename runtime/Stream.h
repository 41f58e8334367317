//===- Stream.h - Dwords for the GPU, with addresses among them -*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_STREAM_H
#define GEN7_RUNTIME_STREAM_H

#include "RenderNode.h"
#include "Support.h"
#include <cstring>

namespace gen7 {

/// A constant, or an offset from the GPU address of an object.
struct Dword {
  Dword(uint32_t Value = 0) : Value(Value) {}
  static Dword reading(GemObject &Base, uint32_t Offset) {
    return {Offset, &Base, false};
  }
  static Dword writing(GemObject &Base, uint32_t Offset) {
    return {Offset, &Base, true};
  }

  uint32_t Value;
  GemObject *Base = nullptr;
  bool Written = false;

private:
  Dword(uint32_t Value, GemObject *Base, bool Written)
      : Value(Value), Base(Base), Written(Written) {}
};

struct Stream {
  uint32_t size() const { return 4 * Words.size(); }

  /// Pads with zeros, and returns the offset of what comes next.
  uint32_t align(uint32_t Bytes) {
    Words.resize(alignTo(size(), Bytes) / 4);
    return size();
  }

  void append(const std::vector<Dword> &Dwords) {
    for (const Dword &D : Dwords) {
      if (D.Base)
        Relocations.push_back({size(), D.Base, D.Value, D.Written});
      Words.push_back(D.Value);
    }
  }

  RelocatedObject upload(GemObject &Memory) const {
    memcpy(Memory.map(), Words.data(), size());
    return {&Memory, &Relocations};
  }

private:
  std::vector<uint32_t> Words;
  std::vector<Relocation> Relocations;
};

} // namespace gen7

#endif // GEN7_RUNTIME_STREAM_H
