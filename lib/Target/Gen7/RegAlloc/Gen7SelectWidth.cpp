//===- Gen7SelectWidth.cpp - SIMD16 or SIMD8 ------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Gives each kernel and its callees the attribute "gen7-simd". SIMD16 is
/// better unless it spills too much. An estimate settles most kernels; for the
/// others, a copy goes through selection and allocation as SIMD16.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Gen7MachineFunctionInfo.h"
#include "Gen7SpillEstimate.h"
#include "Gen7TargetMachine.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7KernelInfo.h"
#include "Utils/Gen7PrivateContext.h"
#include "Utils/Gen7Versions.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/CodeGen/MachineBlockFrequencyInfo.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-select-width"

STATISTIC(NumTrials, "Kernels tried as SIMD16");
STATISTIC(NumNarrow, "Kernels made SIMD8");

/// Of the instructions that a thread runs. A spill or fill costs about ten
/// others, and SIMD8 about a third more than SIMD16 without any.
static constexpr unsigned MaxSpillPercent = 4;
/// From this share of integer arithmetic, SIMD8 costs little: that has one
/// pipe, which takes as long for 16 lanes as for twice 8.
static constexpr unsigned MinIntegerPercent = 70, MaxIntegerSpillPercent = 1;
static constexpr double MaxVersionSpillPercent = 0.5;
/// In IR instructions. A trial costs as much as the compilation itself.
static constexpr unsigned MaxTrialSize = 15'000;

namespace {
struct Choice {
  unsigned Width;
  std::string Reason;
};

class MeasureSpills final : public MachineFunctionPass {
public:
  static inline char ID = 0;
  explicit MeasureSpills(Gen7SpillCost &Cost)
      : MachineFunctionPass(ID), Cost(Cost) {}

private:
  StringRef getPassName() const override { return "Gen7 measure spills"; }
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<MachineBlockFrequencyInfoWrapperPass>();
    AU.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
  bool runOnMachineFunction(MachineFunction &MF) override;

  Gen7SpillCost &Cost;
};
} // namespace

bool MeasureSpills::runOnMachineFunction(MachineFunction &MF) {
  auto &Frequencies =
      getAnalysis<MachineBlockFrequencyInfoWrapperPass>().getMBFI();
  double Spills = 0, All = 0;
  for (const MachineBasicBlock &MBB : MF) {
    double Frequency = Frequencies.getBlockFreqRelativeToEntryBlock(&MBB);
    for (const MachineInstr &MI : MBB) {
      All += Frequency * !MI.isMetaInstruction();
      Spills +=
          Frequency * is_contained({Gen7::SPILL, Gen7::FILL}, MI.getOpcode());
    }
  }
  Cost = {Gen7::getScratchBytes(MF), 100 * Spills / All};
  return false;
}

/// The kernel itself will meet any error of the copy again, and report it.
static Gen7SpillCost tryAsSIMD16(const Function &F, Gen7TargetMachine &TM) {
  ++NumTrials;
  ValueToValueMapTy Copies;
  SmallString<0> Bitcode;
  raw_svector_ostream OS(Bitcode);
  WriteBitcodeToFile(
      *CloneModule(*F.getParent(), Copies,
                   [&](const GlobalValue *GV) { return GV == &F; }),
      OS);

  Gen7PrivateContext Context;
  std::unique_ptr<Module> Copy =
      cantFail(parseBitcodeFile({Bitcode, F.getName()}, Context));

  Gen7SpillCost Cost;
  legacy::PassManager Passes;
  TM.addAllocationPasses(Passes);
  Passes.add(new MeasureSpills(Cost));
  Passes.run(*Copy);
  return Cost;
}

static Choice choose(const Function &F, const LoopInfo &LI,
                     Gen7TargetMachine &TM) {
  const Gen7Subtarget &ST = *TM.getSubtargetImpl(F);
  // Tuples and their alignment leave holes, which the estimate knows nothing
  // of.
  Gen7SpillCost Estimate =
      Gen7::estimateSpills(F, LI, Gen7KernelOptions(F).MaxGRFs * 3 / 4);
  LLVM_DEBUG(dbgs() << formatv("{0} may spill {1} bytes, in {2:f1}% of its "
                               "instructions; {3:f0}% are on integers\n",
                               F.getName(), Estimate.ScratchBytes,
                               Estimate.Percent, Estimate.IntegerPercent));
  auto [X, Y, Z] = Gen7::getKernelInfo(F).RequiredGroupSize;
  bool FitsSIMD8 = double(X) * Y * Z <= 8 * ST.getMaxGroupThreads();
  if (Estimate.Percent >= MaxIntegerSpillPercent && FitsSIMD8 &&
      !Gen7::isCallee(F) && Estimate.IntegerPercent >= MinIntegerPercent)
    return {8, "SIMD16 may spill, and would do integer arithmetic no faster"};
  if (Estimate.Percent < MaxSpillPercent &&
      Estimate.ScratchBytes < ST.getMaxScratchBytes() / 2)
    return {16, Estimate.ScratchBytes ? "it should spill little"
                                      : "it should not spill"};

  if (!FitsSIMD8)
    return {16, "it may spill, but its required group is too large for SIMD8"};

  if (F.getInstructionCount() > MaxTrialSize &&
      Gen7::estimateSpills(F, LI, Gen7KernelOptions(F).MaxGRFs).ScratchBytes)
    return {8, "SIMD16 would spill, and it is too large to try how much"};

  Gen7SpillCost Cost = tryAsSIMD16(F, TM);
  LLVM_DEBUG(dbgs() << formatv("It spills {0} bytes, in {1:f1}%\n",
                               Cost.ScratchBytes, Cost.Percent));
  if (!Cost.ScratchBytes)
    return {16, "it does not spill"};
  if (Cost.ScratchBytes > ST.getMaxScratchBytes())
    return {8, "SIMD16 needs too much scratch"};
  return {Cost.Percent > MaxSpillPercent ? 8U : 16U,
          formatv("spills are {0:f1}% of the instructions that SIMD16 runs, "
                  "and the limit is {1}%",
                  Cost.Percent, MaxSpillPercent)};
}

/// A version that spills in its loops would be slower than its kernel.
static bool isWorthKeeping(const Function &Version, const LoopInfo &LI,
                           Gen7TargetMachine &TM) {
  Gen7KernelOptions Options(Version);
  return Options.Versions == Gen7Versions::All ||
         TM.getSubtargetImpl(Version)->getWidth() == 8 ||
         !Gen7::estimateSpills(Version, LI, Options.MaxGRFs * 3 / 4)
              .ScratchBytes ||
         tryAsSIMD16(Version, TM).Percent <= MaxVersionSpillPercent;
}

PreservedAnalyses Gen7SelectWidthPass::run(Module &M,
                                           ModuleAnalysisManager &MAM) {
  FunctionAnalysisManager &FAM =
      MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  for (Function *Root : Gen7::getRoots(M)) {
    Function &Kernel = *Root;
    SmallVector<Function *> Family = Gen7::getFamily(Kernel);
    Choice Chosen = {TM.getSubtargetImpl(Kernel)->getWidth(), ""};
    if (Gen7::isVersion(Kernel)) {
      if (!isWorthKeeping(Kernel, FAM.getResult<LoopAnalysis>(Kernel), TM)) {
        OptimizationRemarkEmitter(&Kernel, nullptr).emit([&] {
          return OptimizationRemarkMissed(DEBUG_TYPE, "Spills", &Kernel)
                 << "the version '" << Kernel.getName()
                 << "' is dropped, as it would spill";
        });
        FAM.clear(Kernel, Kernel.getName());
        Kernel.eraseFromParent();
        continue;
      }
    } else if (Chosen.Width == 16 && !Gen7KernelOptions(Kernel).Width) {
      for (Function *F : Family)
        if (Chosen.Width == 16)
          Chosen = choose(*F, FAM.getResult<LoopAnalysis>(*F), TM);
      NumNarrow += Chosen.Width == 8;
      OptimizationRemarkEmitter(&Kernel, nullptr).emit([&] {
        return OptimizationRemarkAnalysis(DEBUG_TYPE, "Width", &Kernel)
               << "kernel '" << Kernel.getName() << "' is SIMD"
               << ore::NV("Width", Chosen.Width) << ": " << Chosen.Reason;
      });
    }
    for (Function *F : Family)
      Gen7KernelOptions::setWidth(*F, Chosen.Width);
  }
  return PreservedAnalyses::none();
}
