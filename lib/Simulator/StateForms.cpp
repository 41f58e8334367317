//===- StateForms.cpp - The fields that commands and state set ------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Fields are those of Mesa's gen7.xml and gen75.xml. A bit that is in none of
/// those listed here is a flag, and a form by itself.

#include "StateForms.h"
#include "Support.h"

#include <vector>

namespace gen7::sim {
namespace {

struct Field {
  unsigned Dword, High, Low;
  const char *Name;
  /// Each value is a form, and not only that there is one.
  bool Enumerated = false;
};

struct Structure {
  const char *Name;
  unsigned Dwords;
  std::vector<Field> Fields;
};

/// In the order of StateKind. Never destroyed, as batches may run at exit.
const std::vector<Structure> &structures() {
  static const auto &All =
      *new std::vector<Structure>{{"PIPE_CONTROL",
                                   4,
                                   {{0, 31, 0, "header"},
                                    {1, 15, 14, "post-sync operation", true},
                                    {2, 31, 2, "address"},
                                    {3, 31, 0, "immediate"}}},
                                  {"STATE_BASE_ADDRESS",
                                   10,
                                   {{0, 31, 0, "header"},
                                    {1, 31, 12, "general base"},
                                    {2, 31, 12, "surface base"},
                                    {3, 31, 12, "dynamic base"},
                                    {4, 31, 12, "indirect base"},
                                    {5, 31, 12, "instruction base"},
                                    {6, 31, 12, "general bound"},
                                    {7, 31, 12, "dynamic bound"},
                                    {8, 31, 12, "indirect bound"},
                                    {9, 31, 12, "instruction bound"}}},
                                  {"MEDIA_VFE_STATE",
                                   8,
                                   {{0, 31, 0, "header"},
                                    {1, 31, 10, "scratch base"},
                                    {1, 3, 0, "scratch size"},
                                    {2, 31, 16, "threads"},
                                    {2, 15, 8, "URB entries"},
                                    {4, 31, 16, "URB entry size"},
                                    {4, 15, 0, "CURBE size"}}},
                                  {"GPGPU_WALKER",
                                   11,
                                   {{0, 31, 16, "opcode"},
                                    {0, 7, 0, "length"},
                                    {1, 5, 0, "descriptor"},
                                    {2, 31, 30, "SIMD size", true},
                                    {2, 21, 16, "thread depth"},
                                    {2, 13, 8, "thread height"},
                                    {2, 5, 0, "thread width"},
                                    {3, 31, 0, "starting group"},
                                    {5, 31, 0, "starting group"},
                                    {7, 31, 0, "starting group"},
                                    {4, 31, 0, "groups"},
                                    {6, 31, 0, "groups"},
                                    {8, 31, 0, "groups"},
                                    {9, 31, 0, "right mask"},
                                    {10, 31, 0, "bottom mask"}}},
                                  {"INTERFACE_DESCRIPTOR",
                                   8,
                                   {{0, 31, 6, "kernel"},
                                    {2, 31, 5, "samplers"},
                                    {2, 4, 2, "sampler count"},
                                    {3, 15, 5, "binding table"},
                                    {3, 4, 0, "binding table count"},
                                    {4, 31, 16, "CURBE length"},
                                    {4, 15, 0, "CURBE offset"},
                                    {5, 23, 22, "rounding", true},
                                    {5, 20, 16, "local memory"},
                                    {5, 7, 0, "threads"},
                                    {6, 7, 0, "cross-thread length"}}},
                                  {"buffer SURFACE_STATE",
                                   8,
                                   {{0, 31, 29, "type"},
                                    {0, 26, 18, "format"},
                                    {1, 31, 0, "address"},
                                    {2, 29, 0, "size"},
                                    {3, 29, 21, "size"},
                                    {3, 30, 30, "size above 1 GiB"},
                                    {3, 17, 0, "pitch"},
                                    {5, 19, 16, "cache control", true},
                                    {7, 27, 16, "channel selects"}}},
                                  {"image SURFACE_STATE",
                                   8,
                                   {{0, 31, 29, "type", true},
                                    {0, 26, 18, "format"},
                                    {0, 14, 13, "tiling", true},
                                    {1, 31, 0, "address"},
                                    {2, 29, 16, "height"},
                                    {2, 13, 0, "width"},
                                    {3, 31, 21, "depth"},
                                    {3, 17, 0, "pitch"},
                                    {4, 28, 18, "first layer"},
                                    {4, 17, 7, "view extent"},
                                    {5, 31, 20, "offsets"},
                                    {5, 19, 16, "cache control", true},
                                    {5, 7, 0, "levels"},
                                    {7, 27, 16, "channel selects"}}},
                                  {"SAMPLER_STATE",
                                   4,
                                   {{0, 21, 20, "mip filter", true},
                                    {0, 19, 17, "magnifying filter", true},
                                    {0, 16, 14, "minifying filter", true},
                                    {0, 13, 1, "level bias"},
                                    {1, 31, 8, "level limits"},
                                    {2, 31, 5, "border colour"},
                                    {3, 18, 13, "address rounding"},
                                    {3, 8, 6, "address mode", true},
                                    {3, 5, 3, "address mode", true},
                                    {3, 2, 0, "address mode", true}}}};
  return All;
}

} // namespace

void noteStateForms(Environment &Env, StateKind Kind, const uint32_t *Words) {
  if (!Env.Opts.Forms)
    return;
  const Structure &S = structures()[unsigned(Kind)];
  std::vector<uint32_t> Flags(Words, Words + S.Dwords);
  for (const Field &F : S.Fields) {
    Flags[F.Dword] &= ~(lowBits(F.High - F.Low + 1) << F.Low);
    if (uint32_t Value = field(Words[F.Dword], F.High, F.Low))
      Env.used(format("state %s %s", S.Name, F.Name) +
               (F.Enumerated ? format(" %u", Value) : ""));
  }
  for (unsigned Dword = 0; Dword != S.Dwords; ++Dword)
    for (unsigned Bit : SetBits(Flags[Dword]))
      Env.used(format("state %s dword %u bit %u", S.Name, Dword, Bit));
}

} // namespace gen7::sim
