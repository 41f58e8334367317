//===- Stream.h - Dwords for the GPU, with addresses among them -*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_STREAM_H
#define GEN7_RUNTIME_STREAM_H

#include "RenderNode.h"
#include "Support.h"
#include <algorithm>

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

  template <typename Range = std::initializer_list<Dword>>
  void append(const Range &Dwords) {
    for (const Dword &D : Dwords) {
      if (D.Base)
        Relocations.push_back({size(), D.Base, D.Value, D.Written});
      Words.push_back(D.Value);
    }
  }

  /// Copies the words to \p Offset in \p Memory, and adds their relocations to
  /// \p List.
  void upload(char *Memory, uint32_t Offset,
              std::vector<Relocation> &List) const {
    std::copy(Words.begin(), Words.end(),
              reinterpret_cast<uint32_t *>(Memory + Offset));
    for (Relocation R : Relocations) {
      R.Offset += Offset;
      List.push_back(R);
    }
  }

private:
  std::vector<uint32_t> Words;
  std::vector<Relocation> Relocations;
};

} // namespace gen7

#endif // GEN7_RUNTIME_STREAM_H
