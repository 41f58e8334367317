//===- Gen7SelectWidth.cpp - Fall back from SIMD16 to SIMD8 ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Runs after register allocation. If a SIMD16 kernel spills too much, its IR
/// moves to a new function, marked SIMD8, which the pass manager reaches next.
/// So only such kernels are compiled twice.
//===----------------------------------------------------------------------===//

#include "Gen7MachineFunctionInfo.h"
#include "Gen7MachinePass.h"
#include "Gen7Options.h"
#include "Utils/Gen7Diagnostics.h"
#include "Utils/Gen7KernelInfo.h"
#include "llvm/CodeGen/MachineBlockFrequencyInfo.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineOptimizationRemarkEmitter.h"
#include "llvm/InitializePasses.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-select-width"

/// Of the instructions that a thread runs. A spill or fill costs about ten
/// others, and SIMD8 about a third more than SIMD16 without any.
static constexpr unsigned MaxSpillPercent = 4;

namespace {
class Gen7SelectWidth : public Gen7MachinePass {
public:
  static char ID;
  Gen7SelectWidth() : Gen7MachinePass(ID) {}
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<MachineBlockFrequencyInfoWrapperPass>();
    AU.setPreservesAll();
    Gen7MachinePass::getAnalysisUsage(AU);
  }

private:
  void run(MachineFunction &MF) override;
  double getSpillPercent(const MachineFunction &MF) const;
};
} // namespace

static uint64_t getScratchBytes(const MachineFrameInfo &Frame) {
  uint64_t Bytes = 0;
  for (int Slot = 0; Slot < Frame.getObjectIndexEnd(); ++Slot)
    if (!Frame.isDeadObjectIndex(Slot))
      Bytes += Frame.getObjectSize(Slot);
  return Bytes;
}

double Gen7SelectWidth::getSpillPercent(const MachineFunction &MF) const {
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
  return 100 * Spills / All;
}

static void remark(MachineFunction &MF, unsigned Width, const Twine &Reason) {
  MachineOptimizationRemarkEmitter(MF, nullptr).emit([&] {
    return MachineOptimizationRemarkAnalysis(DEBUG_TYPE, "Width",
                                             MF.getFunction().getSubprogram(),
                                             &MF.front())
           << "kernel '" << MF.getName() << "' is SIMD"
           << DiagnosticInfoOptimizationBase::Argument("Width", Width) << ": "
           << Reason.str();
  });
}

static void restartAsSIMD8(Function &F) {
  Gen7::moveKernel(F)->addFnAttr("target-features", "+simd8");
  // IR analyses will still be run on what is left.
  IRBuilder<>(BasicBlock::Create(F.getContext(), "", &F)).CreateRetVoid();
  Gen7::abandonKernel(F);
}

void Gen7SelectWidth::run(MachineFunction &MF) {
  Function &F = MF.getFunction();
  gen7::KernelInfo &Info =
      MF.getInfo<Gen7MachineFunctionInfo>()->getKernelInfo();
  uint64_t Scratch = getScratchBytes(MF.getFrameInfo());
  bool Overflows = Scratch > ST->getMaxScratchBytes();
  Info.Simd = ST->getWidth();
  Info.ScratchBytes = Scratch;

  auto [X, Y, Z] = Info.RequiredGroupSize;
  double GroupSize = double(X) * Y * Z;
  bool NeedsSIMD16 = GroupSize > 8 * ST->getMaxGroupThreads();
  if (!ST->isSIMD8() && !Gen7::getForcedWidth()) {
    double Percent = getSpillPercent(MF);
    std::string Cost = formatv("spills are {0:f1}% of the instructions that "
                               "SIMD16 runs, and the limit is {1}%",
                               Percent, MaxSpillPercent);
    if (!Scratch) {
      remark(MF, 16, "it does not spill");
    } else if (NeedsSIMD16) {
      remark(MF, 16,
             "it spills, but its required group is too large for SIMD8");
    } else if (Overflows || Percent > MaxSpillPercent) {
      remark(MF, 8, Overflows ? "SIMD16 needs too much scratch" : Cost);
      return restartAsSIMD8(F);
    } else {
      remark(MF, 16, Cost);
    }
  }

  if (Overflows) {
    reportKernelError(F, "needs " + Twine(Scratch) +
                             " bytes of scratch for spills; the limit on " +
                             ST->getCPU() + " is " +
                             Twine(ST->getMaxScratchBytes()) +
                             "; keep fewer values alive at once");
    Gen7::abandonKernel(F);
  }
}

char Gen7SelectWidth::ID = 0;
INITIALIZE_PASS_BEGIN(Gen7SelectWidth, DEBUG_TYPE, "Gen7 select width", false,
                      false)
INITIALIZE_PASS_DEPENDENCY(MachineBlockFrequencyInfoWrapperPass)
INITIALIZE_PASS_END(Gen7SelectWidth, DEBUG_TYPE, "Gen7 select width", false,
                    false)

FunctionPass *llvm::createGen7SelectWidthPass() {
  return new Gen7SelectWidth();
}
