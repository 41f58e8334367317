//===- Gen7ExplainMessage.cpp - A descriptor in words ---------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Writes the text that follows "MsgDesc:" in a listing.
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7MessageLayout.h"
#include "MCTargetDesc/Gen7Spellings.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::Gen7;
using namespace llvm::Gen7::Descriptors;

static void printReserved(raw_ostream &OS, unsigned Code) {
  OS << "reserved(" << Code << ')';
}

static void printCode(raw_ostream &OS, ArrayRef<const char *> Names,
                      unsigned Code) {
  if (Code < Names.size())
    OS << Names[Code];
  else
    printReserved(OS, Code);
}

static void explainControl(raw_ostream &OS, Layout Controls, uint32_t Bits) {
  auto PrintComponents = [&] {
    for (unsigned Component = 0; Component < 4; ++Component)
      if (!(DisabledComponents.of(Bits) >> Component & 1))
        OS << "xyzw"[Component];
  };
  switch (Controls) {
  case Layout::Other:
    OS << " control " << format_hex(Control.of(Bits), 4);
    return;
  case Layout::Block:
    OS << ' ';
    printCode(OS, {"1 low", "1 high", "2", "4", "8"}, BlockSize.of(Bits));
    OS << (BlockSize.of(Bits) < 2 ? " oword" : " owords");
    return;
  case Layout::Byte:
    OS << ' ' << (8 << LogBytes.of(Bits)) << "-bit";
    [[fallthrough]];
  case Layout::Dword:
    OS << (ScatteredSIMD16.of(Bits) ? " SIMD16" : " SIMD8");
    return;
  case Layout::Untyped:
    OS << ' ';
    PrintComponents();
    OS << ' ';
    printCode(OS, {"SIMD4x2", "SIMD16", "SIMD8"}, UntypedWidth.of(Bits));
    return;
  case Layout::Typed:
    OS << ' ';
    PrintComponents();
    OS << (TypedHalf.of(Bits) == 2 ? " high" : "");
    return;
  case Layout::UntypedAtomic:
  case Layout::TypedAtomic:
    // Code 0 compares and exchanges 8 bytes, and is no AtomicOp.
    OS << ' '
       << getName(AtomicOp(AtomicOperation.of(Bits))).value_or("cmpwr8b");
    if (Controls == Layout::UntypedAtomic)
      OS << (AtomicSIMD8.of(Bits) ? " SIMD8" : " SIMD16");
    else
      OS << (AtomicSIMD8.of(Bits) ? " high" : "");
    return;
  case Layout::Fence:
    OS << (FenceCommits.of(Bits) ? " commit" : "");
    return;
  }
}

static void explainSurface(raw_ostream &OS, uint32_t Bits) {
  unsigned Surface = SurfaceIndex.of(Bits);
  if (Surface == LocalMemorySurface)
    OS << " local";
  else if (Surface == StatelessSurface)
    OS << " stateless";
  else
    OS << " surface " << Surface;
}

static void explainDataPort(raw_ostream &OS, SharedFunction Function,
                            uint32_t Bits) {
  if (Function == SharedFunction::DataCache && IsScratch.of(Bits)) {
    OS << "scratch " << (ScratchWrites.of(Bits) ? "write" : "read")
       << (ScratchPerDword.of(Bits) ? " dwords" : "") << " offset "
       << ScratchOffset.of(Bits);
    return;
  }
  for (const PortMessage &Entry : PortMessages) {
    if (Entry.getType(Function) != int(PortType.of(Bits)))
      continue;
    OS << Entry.Name;
    explainControl(OS, Entry.Controls, Bits);
    if (Entry.Controls != Layout::Fence)
      explainSurface(OS, Bits);
    return;
  }
  printReserved(OS, PortType.of(Bits));
}

static void explainSampler(raw_ostream &OS, uint32_t Bits) {
  if (std::optional<StringRef> Name = getName(SamplerOp(SamplerType.of(Bits))))
    OS << *Name;
  else
    printReserved(OS, SamplerType.of(Bits));
  OS << ' ';
  printCode(OS, {"SIMD4x2", "SIMD8", "SIMD16", "SIMD32/64"},
            SamplerWidth.of(Bits));
  OS << " surface " << SurfaceIndex.of(Bits) << " sampler "
     << SamplerIndex.of(Bits);
}

void Message::explain(raw_ostream &OS) const {
  switch (Function) {
  case SharedFunction::Sampler:
    explainSampler(OS, Descriptor);
    break;
  case SharedFunction::SamplerCache:
  case SharedFunction::RenderCache:
  case SharedFunction::ConstantCache:
  case SharedFunction::DataCache:
  case SharedFunction::DataCache1:
    explainDataPort(OS, Function, Descriptor);
    break;
  case SharedFunction::Gateway:
    printCode(OS,
              {"open", "close", "forward", "get timestamp", "barrier",
               "update state", "mmio"},
              GatewayType.of(Descriptor));
    break;
  case SharedFunction::URB:
    printCode(OS,
              {"write hword", "write oword", "read hword", "read oword",
               "atomic mov", "atomic inc", "atomic add"},
              URBType.of(Descriptor));
    OS << " offset " << URBOffset.of(Descriptor);
    break;
  case SharedFunction::ThreadSpawner:
    OS << (SpawnsThread.of(Descriptor) ? "spawn thread" : "end thread");
    break;
  default:
    OS << "control " << format_hex(Descriptor & (HeaderPresent(1) - 1), 7);
    break;
  }
  if (HeaderPresent.of(Descriptor))
    OS << " header";
}
