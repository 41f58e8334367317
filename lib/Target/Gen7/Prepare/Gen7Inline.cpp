//===- Gen7Inline.cpp - Inline the program's functions --------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Inlines all that Gen7ChooseCallees does not keep. Functions are flattened
/// callees first, so each is simplified once however often it is used. But a
/// long chain of single calls would be copied once for each link, so its upper
/// part is inlined from the top.
//===----------------------------------------------------------------------===//

#include "Gen7Optimizer.h"
#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-inline"

STATISTIC(NumInlined, "Calls to the program's functions inlined");

/// A few nested calls can double the size at each level, so a short program
/// could otherwise use up all memory.
static constexpr uint64_t MaxInstructions = 1'000'000;
/// The levels of calls that are flattened even in a function with one caller.
static constexpr unsigned MaxEagerDepth = 16;
/// A larger function is only measured until its kernel is known to fit.
static constexpr uint64_t MaxEagerSize = MaxInstructions / 16;

namespace {
/// Why a function, and so each of its callers, cannot be flattened.
struct Obstacle {
  const Instruction *Where;
  std::string Problem;
};

class ProgramInliner {
public:
  explicit ProgramInliner(Optimizer &Opt) : Opt(Opt) {}
  /// Returns the kernels that cannot be flattened, having reported why.
  SmallVector<Function *> run(Module &M);

private:
  struct Shape {
    /// Once it is flat.
    uint64_t Size;
    unsigned Depth;
  };

  std::optional<Obstacle> findBadCall(const Function &F) const;
  Shape measure(Function &F) const;
  std::optional<Obstacle> inlineCalls(Function &F);
  std::optional<Obstacle> flatten(Function &F);

  Optimizer &Opt;
  /// The functions that have been visited.
  DenseMap<const Function *, Shape> Shapes;
  DenseMap<const Function *, Obstacle> Obstacles;
};
} // namespace

static bool isToBeInlined(const CallBase &Call) {
  const Function *Callee = Call.getCalledFunction();
  return isa<CallInst>(Call) && Callee && !Callee->isDeclaration() &&
         !Gen7::isCallee(*Callee);
}

SmallVector<CallInst *> gen7prepare::getCallsToInline(Function &F) {
  SmallVector<CallInst *> Calls = getDirectCalls(F);
  erase_if(Calls, [](CallInst *Call) { return !isToBeInlined(*Call); });
  // Inlining moves the rest of the block, which is short if we go backwards.
  std::reverse(Calls.begin(), Calls.end());
  return Calls;
}

static std::string quote(const Function &F) {
  return "'" + demangle(F.getName()) + "'";
}

std::optional<Obstacle> ProgramInliner::findBadCall(const Function &F) const {
  for (const Instruction &I : instructions(F)) {
    const auto *Call = dyn_cast<CallInst>(&I);
    if (Call && Call->isIndirectCall())
      return Obstacle{Call, "makes an indirect call, which Gen7 cannot do"};
    const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
    if (!Callee || Callee->isDeclaration())
      continue;
    if (auto Known = Obstacles.find(Callee); Known != Obstacles.end())
      return Known->second;
    // Only a cycle brings us here before the callee.
    if (!Shapes.contains(Callee))
      return Obstacle{Call, "calls " + quote(*Callee) +
                                " recursively, which Gen7 cannot do"};
  }
  return std::nullopt;
}

ProgramInliner::Shape ProgramInliner::measure(Function &F) const {
  Shape Flat = {F.getInstructionCount(), 0};
  for (const CallInst *Call : getCallsToInline(F)) {
    const Shape &Inner = Shapes.at(Call->getCalledFunction());
    Flat.Size += Inner.Size;
    Flat.Depth = std::max(Flat.Depth, Inner.Depth + 1);
  }
  return Flat;
}

std::optional<Obstacle> ProgramInliner::inlineCalls(Function &F) {
  SmallVector<CallInst *> Calls = getCallsToInline(F);
  for (size_t Index = 0; Index < Calls.size(); ++Index) {
    CallInst *Call = Calls[Index];
    Function &Callee = *Call->getCalledFunction();
    LLVM_DEBUG(dbgs() << "Inlining " << Callee.getName() << " into "
                      << F.getName() << '\n');
    ++NumInlined;
    InlineFunctionInfo Info;
    InlineResult Result = InlineFunction(*Call, Info);
    if (!Result.isSuccess())
      return Obstacle{Call, "cannot inline " + quote(Callee) + ": " +
                                Result.getFailureReason()};
    for (CallBase *Exposed : reverse(Info.InlinedCallSites))
      if (isToBeInlined(*Exposed))
        Calls.push_back(cast<CallInst>(Exposed));
    if (Callee.use_empty() && !isKernel(Callee))
      Callee.deleteBody();
  }
  return std::nullopt;
}

std::optional<Obstacle> ProgramInliner::flatten(Function &F) {
  if (std::optional<Obstacle> Found = findBadCall(F))
    return Found;
  auto [Size, Depth] = measure(F);
  if (Size > MaxInstructions)
    return Obstacle{nullptr, "has more than " +
                                 std::to_string(MaxInstructions) +
                                 " IR instructions once its calls are inlined"};
  Shapes[&F] = {Size, Depth};
  bool Waits =
      !isKernel(F) && !Gen7::isCallee(F) &&
      (Size > MaxEagerSize || (Depth > MaxEagerDepth && F.hasOneUse()));
  if (!Waits)
    if (std::optional<Obstacle> Found = inlineCalls(F))
      return Found;
  Opt.run(Optimizer::Pipeline::Early, F);
  if (!Waits)
    Shapes[&F].Size = F.getInstructionCount();
  return std::nullopt;
}

SmallVector<Function *> ProgramInliner::run(Module &M) {
  SmallVector<Function *> CalleesFirst;
  {
    CallGraph Graph(M);
    // The walk starts from this node, which has no edge to a local kernel.
    for (Function &F : make_filter_range(M, isKernel))
      Graph.getExternalCallingNode()->addCalledFunction(nullptr, Graph[&F]);
    for (auto Cycle = scc_begin(&Graph); !Cycle.isAtEnd(); ++Cycle)
      for (CallGraphNode *Node : *Cycle)
        if (Function *F = Node->getFunction(); F && !F->isDeclaration())
          CalleesFirst.push_back(F);
  }
  chooseCallees(CalleesFirst, Opt);
  for (Function *F : CalleesFirst)
    if (std::optional<Obstacle> Found = flatten(*F))
      Obstacles.try_emplace(F, std::move(*Found));

  SmallVector<Function *> Failed;
  for (Function &Kernel : make_filter_range(M, isKernel)) {
    if (auto Found = Obstacles.find(&Kernel); Found != Obstacles.end()) {
      reportKernelError(Kernel, Found->second.Problem, Found->second.Where);
      Failed.push_back(&Kernel);
    }
  }
  // What is still in use has had its address taken, which is reported later.
  for (Function *F : CalleesFirst) {
    if (Obstacles.contains(F))
      F->removeFnAttr(Gen7::CalleeKey);
    if (!isKernel(*F) && !Gen7::isCallee(*F) &&
        none_of(F->users(), IsaPred<GlobalAlias>)) {
      F->deleteBody();
      F->setComdat(nullptr);
    }
  }
  return Failed;
}

PreservedAnalyses Gen7InlinePass::run(Module &M, ModuleAnalysisManager &) {
  Optimizer Opt(M.getContext(), TM);
  for (Function *Failed : ProgramInliner(Opt).run(M))
    eraseSymbol(*Failed);
  return PreservedAnalyses::none();
}
