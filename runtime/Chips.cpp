//===- Chips.cpp - What differs between Gen7 GPUs -------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The L3 splits are among the validated ones in Mesa's intel_l3_config.c.
/// Thread counts are from the Configurations volumes of the manuals, CURBE
/// sizes from Beignet's intel_gpgpu.c, and Haswell's sparse slot numbers from
/// Mesa's intel_device_info.c (WaCSScratchSize:hsw).
//===----------------------------------------------------------------------===//

#include "Chips.h"
#include "gen7/ObjectFormat.h"
#include <algorithm>

using namespace gen7;

static constexpr Chip IvyBridge = {getChipName(ChipKind::IvyBridge),
                                   /*CacheControl=*/3,
                                   /*L3Credits=*/0x00730000,
                                   /*WithoutLocal=*/{32, 16, 16},
                                   /*WithLocal=*/{16, 16, 16},
                                   /*LocalNarrowsUrb=*/true,
                                   /*HasPowerOfTwoScratch=*/false,
                                   /*MaxScratchBytes=*/12 << 10,
                                   /*HasChannelSelects=*/false,
                                   /*ReadsBackEndOfPipe=*/false};

static constexpr Chip BayTrail = {getChipName(ChipKind::BayTrail),
                                  /*CacheControl=*/1,
                                  /*L3Credits=*/0x00D30000,
                                  /*WithoutLocal=*/{32, 16, 16},
                                  /*WithLocal=*/{8, 8, 16},
                                  /*LocalNarrowsUrb=*/false,
                                  /*HasPowerOfTwoScratch=*/false,
                                  /*MaxScratchBytes=*/12 << 10,
                                  /*HasChannelSelects=*/false,
                                  /*ReadsBackEndOfPipe=*/false};

static constexpr Chip Haswell = {getChipName(ChipKind::Haswell),
                                 /*CacheControl=*/5,
                                 /*L3Credits=*/0x00610000,
                                 /*WithoutLocal=*/{32, 16, 16},
                                 /*WithLocal=*/{16, 16, 16},
                                 /*LocalNarrowsUrb=*/true,
                                 /*HasPowerOfTwoScratch=*/true,
                                 /*MaxScratchBytes=*/2 << 20,
                                 /*HasChannelSelects=*/true,
                                 /*ReadsBackEndOfPipe=*/true,
                                 /*HasAtomicsSwitch=*/true,
                                 /*HasFusedUnits=*/true};

/// In a group, where the subslice has room for them.
static constexpr uint32_t MostThreads = MaxGroupSize / 16;

static constexpr Model IvyBridgeModels[] = {
    {"Intel Ivy Bridge GT1", IvyBridge, 6, 1, 36, 36, 36, 992, 256},
    {"Intel Ivy Bridge GT2", IvyBridge, 16, 2, 128, 128, MostThreads, 2016,
     512}};

static constexpr Model BayTrailModel = {
    "Intel Bay Trail", BayTrail, 4, 1, 32, 32, 32, 992, 192};

static constexpr Model HaswellModels[] = {
    {"Intel Haswell GT1", Haswell, 10, 1, 70, 128, MostThreads, 2016, 256},
    {"Intel Haswell GT2", Haswell, 20, 2, 140, 256, MostThreads, 2016, 512},
    {"Intel Haswell GT3", Haswell, 40, 4, 280, 512, MostThreads, 2016, 1024}};

// The compiler lays out spills by these.
static_assert(
    IvyBridgeModels[1].ThreadSlots == getMaxThreadSlots(ChipKind::IvyBridge) &&
    BayTrailModel.ThreadSlots == getMaxThreadSlots(ChipKind::BayTrail) &&
    HaswellModels[2].ThreadSlots == getMaxThreadSlots(ChipKind::Haswell));

void Model::fuse(uint32_t Units) {
  if (Units < Subslices || Units >= ExecutionUnits)
    return;
  Threads = Threads / ExecutionUnits * Units;
  ExecutionUnits = Units;
  MaxGroupThreads = std::min(MaxGroupThreads, Threads / Subslices);
}

const Model *gen7::findModel(uint32_t PciId) {
  if ((PciId >= 0x0F30 && PciId <= 0x0F33) || PciId == 0x0155 ||
      PciId == 0x0157)
    return &BayTrailModel;

  // The other ids are a series, a size and a market segment.
  uint32_t Series = PciId >> 8, Size = (PciId >> 4) & 0xF,
           Segment = PciId & 0xF;
  bool IsIvyBridgeSegment = Segment == 0x2 || Segment == 0x6 || Segment == 0xA;
  if (Series == 0x01 && (Size == 5 || Size == 6) && IsIvyBridgeSegment)
    return &IvyBridgeModels[Size - 5];
  if ((Series == 0x04 || Series == 0x0A || Series == 0x0C || Series == 0x0D) &&
      Size <= 2 && (IsIvyBridgeSegment || Segment == 0xB || Segment == 0xE))
    return &HaswellModels[Size];
  return nullptr;
}
