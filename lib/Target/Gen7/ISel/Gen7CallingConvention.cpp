//===- Gen7CallingConvention.cpp - Calls and returns ----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// All values are in registers. g1.0 holds the return address, and the inreg
/// arguments follow it as scalars. The other arguments are vectors, from the
/// next even register on. Results are vectors from g2. Whole registers are
/// copied, so the mask plays no part.
//===----------------------------------------------------------------------===//

#include "Gen7MachineFunctionInfo.h"
#include "Gen7Subtarget.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7Diagnostics.h"
#include "Utils/Gen7Functions.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/SelectionDAG.h"

using namespace llvm;

namespace {
struct Place {
  MCRegister Reg;
  const TargetRegisterClass *Class;
};
} // namespace

/// Empty after an error. The registers count as incoming, so that gen7-max-grf
/// leaves them be.
template <typename Parts>
static SmallVector<Place> assignRegisters(const Parts &Values,
                                          MachineFunction &MF) {
  const auto &ST = MF.getSubtarget<Gen7Subtarget>();
  const Gen7RegisterInfo &TRI = *ST.getRegisterInfo();
  auto IsScalar = [](const auto &Part) { return Part.Flags.isInReg(); };
  unsigned NextDword = TRI.getEncodingValue(Gen7::ReturnAddress) + 1;
  unsigned EndDword = NextDword + count_if(Values, IsScalar);
  unsigned NextGRF =
      alignTo(divideCeil(EndDword, Gen7RegisterInfo::DwordsPerGRF), 2);

  SmallVector<Place> Places;
  for (const auto &Part : Values) {
    const TargetRegisterClass *Class =
        ST.getTargetLowering()->getRegClassFor(Part.VT, !IsScalar(Part));
    unsigned GRFs = TRI.getNumGRFs(*Class);
    NextGRF = GRFs > 1 ? alignTo(NextGRF, 2) : NextGRF;
    if (NextGRF + GRFs > Gen7RegisterInfo::NumGRFs ||
        EndDword > Gen7::ScalarRegClass.getNumRegs()) {
      reportKernelError(MF.getFunction(),
                        "has a call with more values than there are registers");
      return {};
    }
    Places.push_back({GRFs ? TRI.getGRFs(NextGRF, GRFs)
                           : Gen7RegisterInfo::getScalar(NextDword++),
                      Class});
    NextGRF += GRFs;
  }
  unsigned &Incoming = MF.getInfo<Gen7MachineFunctionInfo>()->IncomingGRFs;
  Incoming = std::max(Incoming, NextGRF);
  return Places;
}

/// Puts \p Values in their places, and appends to \p Operands what the call or
/// the return needs after its own: the registers, the chain and the glue.
static void copyOut(SelectionDAG &DAG, const SDLoc &DL, SDValue Chain,
                    ArrayRef<Place> Places, ArrayRef<SDValue> Values,
                    SmallVectorImpl<SDValue> &Operands) {
  MachineRegisterInfo &MRI = DAG.getMachineFunction().getRegInfo();
  // A scalar may need a broadcast, and only a copy may define a fixed register.
  SmallVector<SDValue> Staged;
  for (auto [Where, Value] : zip(Places, Values)) {
    Register Reg = MRI.createVirtualRegister(Where.Class);
    Staged.push_back(DAG.getCopyFromReg(DAG.getCopyToReg(Chain, DL, Reg, Value),
                                        DL, Reg, Value.getValueType()));
    Chain = Staged.back().getValue(1);
  }
  SDValue Glue;
  for (auto [Where, Value] : zip(Places, Staged)) {
    Chain = DAG.getCopyToReg(Chain, DL, Where.Reg, Value, Glue);
    Glue = Chain.getValue(1);
    Operands.push_back(DAG.getRegister(Where.Reg, Value.getValueType()));
  }
  Operands.push_back(Chain);
  if (Glue)
    Operands.push_back(Glue);
}

static SDValue copyIn(SelectionDAG &DAG, const SDLoc &DL, SDValue Chain,
                      Place Where, MVT Type) {
  return DAG.getCopyFromReg(
      Chain, DL, DAG.getMachineFunction().addLiveIn(Where.Reg, Where.Class),
      Type);
}

static SDValue callCallee(TargetLowering::CallLoweringInfo &CLI,
                          const Function &Callee,
                          SmallVectorImpl<SDValue> &Results) {
  SelectionDAG &DAG = CLI.DAG;
  MachineFunction &MF = DAG.getMachineFunction();
  SmallVector<SDValue> Operands = {
      DAG.getTargetGlobalAddress(&Callee, CLI.DL, MVT::i32),
      // Until gen7-narrow-clobbers knows better, nothing is preserved.
      DAG.getRegisterMask(MF.allocateRegMask())};
  copyOut(DAG, CLI.DL, CLI.Chain, assignRegisters(CLI.Outs, MF), CLI.OutVals,
          Operands);
  SDNode *Call =
      DAG.getMachineNode(Gen7::CALL, CLI.DL, MVT::Other, MVT::Glue, Operands);

  SDValue Chain(Call, 0), Glue(Call, 1);
  SmallVector<Place> Places = assignRegisters(CLI.Ins, MF);
  for (auto [Where, Part] : zip(Places, CLI.Ins)) {
    SDValue Result =
        DAG.getCopyFromReg(Chain, CLI.DL, Where.Reg, Part.VT, Glue);
    Results.push_back(Result);
    Chain = Result.getValue(1);
    Glue = Result.getValue(2);
  }
  return Chain;
}

SDValue Gen7TargetLowering::LowerCall(CallLoweringInfo &CLI,
                                      SmallVectorImpl<SDValue> &Results) const {
  CLI.IsTailCall = false;
  SDValue Chain = CLI.Chain;
  if (std::optional<Gen7Function> ID =
          CLI.CB ? getCalledGen7Function(*CLI.CB) : std::nullopt)
    Chain = Gen7::selectFunction(CLI, *ID, Results);
  else if (const Function *Callee = CLI.CB ? Gen7::getCallee(*CLI.CB) : nullptr)
    Chain = callCallee(CLI, *Callee, Results);
  else
    reportKernelError(
        CLI.DAG.getMachineFunction().getFunction(),
        "calls a function that has not been through gen7-prepare");
  for (const ISD::InputArg &Missing : drop_begin(CLI.Ins, Results.size()))
    Results.push_back(CLI.DAG.getPOISON(Missing.VT));
  return Chain;
}

SDValue Gen7TargetLowering::LowerFormalArguments(
    SDValue Chain, CallingConv::ID, bool,
    const SmallVectorImpl<ISD::InputArg> &Ins, const SDLoc &DL,
    SelectionDAG &DAG, SmallVectorImpl<SDValue> &Values) const {
  MachineFunction &MF = DAG.getMachineFunction();
  if (Gen7::isCallee(MF.getFunction())) {
    SmallVector<Place> Places = assignRegisters(Ins, MF);
    for (auto [Where, Part] : zip(Places, Ins))
      Values.push_back(copyIn(DAG, DL, Chain, Where, Part.VT));
  } else if (!Ins.empty()) {
    reportKernelError(MF.getFunction(),
                      "has not been through gen7-lower-kernel-abi");
  }
  for (const ISD::InputArg &Missing : drop_begin(Ins, Values.size()))
    Values.push_back(DAG.getPOISON(Missing.VT));
  return Chain;
}

SDValue
Gen7TargetLowering::LowerReturn(SDValue Chain, CallingConv::ID, bool,
                                const SmallVectorImpl<ISD::OutputArg> &Outs,
                                const SmallVectorImpl<SDValue> &Values,
                                const SDLoc &DL, SelectionDAG &DAG) const {
  MachineFunction &MF = DAG.getMachineFunction();
  if (!Gen7::isCallee(MF.getFunction()))
    return DAG.getNode(Gen7ISD::END_THREAD, DL, MVT::Other, Chain);
  SmallVector<SDValue> Operands = {
      copyIn(DAG, DL, DAG.getEntryNode(),
             {Gen7::ReturnAddress, &Gen7::ScalarRegClass}, MVT::i32)};
  copyOut(DAG, DL, Chain, assignRegisters(Outs, MF), Values, Operands);
  return SDValue(DAG.getMachineNode(Gen7::RETURN, DL, MVT::Other, Operands), 0);
}
