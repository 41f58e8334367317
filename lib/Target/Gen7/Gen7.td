//===- Gen7.td - The Gen7 target ---------------------------*- tablegen -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

include "llvm/Target/Target.td"
include "llvm/TableGen/SearchableTable.td"

include "Gen7Features.td"
include "Gen7RegisterInfo.td"
include "Gen7Schedule.td"
include "Gen7InstrInfo.td"

def : ProcessorModel<"ivb", IvyBridgeModel,
                     IvyBridgeFeatures # [FeatureGroupThreads36]>;
def : ProcessorModel<"byt", BayTrailModel,
                     IvyBridgeFeatures # [FeatureGroupThreads32]>;
def : ProcessorModel<"hsw", HaswellModel, HaswellFeatures>;

defm : RemapAllTargetPseudoPointerOperands<Scalar>;

def Gen7InstrInfo : InstrInfo;

def Gen7 : Target {
  let InstructionSet = Gen7InstrInfo;
}
