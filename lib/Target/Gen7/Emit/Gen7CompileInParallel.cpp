//===- Gen7CompileInParallel.cpp - Compile kernels on several threads -----===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// After gen7-lower-kernel-abi, a kernel and its callees refer to nothing else.
/// This pass has other threads take them through the rest of the pipeline, each
/// in a context of its own. What remains of a function is a declaration that
/// holds its machine code, which the AsmPrinter copies out. The object is the
/// same for any number of threads.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Gen7FinishedCode.h"
#include "Gen7Options.h"
#include "Gen7TargetMachine.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7KernelInfo.h"
#include "Utils/Gen7PrivateContext.h"
#include "gen7/EmptyLibrary.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/thread.h"
#include <atomic>

using namespace llvm;

#define DEBUG_TYPE "gen7-compile-in-parallel"

STATISTIC(NumParts, "Groups of kernels compiled on other threads");

/// In IR instructions. A smaller part does not repay setting up a pipeline.
static constexpr size_t MinPartSize = 1500;
/// Each thread may take as much memory as a whole serial compilation.
static constexpr unsigned MaxThreads = 8;

namespace {
/// Kernels with their callees, which are neighbours in the module.
struct Part {
  SmallVector<Function *> Functions;
  size_t Size = 0;
  /// The results, in the order of Functions.
  SmallVector<std::string> Code;
  SmallVector<gen7::KernelInfo, 0> Infos;
};

class ParallelCompiler {
public:
  ParallelCompiler(const Module &M, const Gen7TargetMachine &TM);
  /// Fails if a part has a diagnostic. Only a serial compilation can give that
  /// to the host in order, and in terms of its own module.
  bool run(MutableArrayRef<Part> Parts, unsigned NumThreads);

private:
  std::unique_ptr<Module> load(const Part &P, LLVMContext &Context) const;
  void compile(Part &P);

  const Module &Original;
  const Gen7TargetMachine &TM;
  SmallString<0> Bitcode;
  std::atomic<bool> HasDiagnostic = false;
};
} // namespace

ParallelCompiler::ParallelCompiler(const Module &M, const Gen7TargetMachine &TM)
    : Original(M), TM(TM) {
  raw_svector_ostream OS(Bitcode);
  WriteBitcodeToFile(M, OS, /*ShouldPreserveUseListOrder=*/true);
}

std::unique_ptr<Module> ParallelCompiler::load(const Part &P,
                                               LLVMContext &Context) const {
  std::unique_ptr<Module> Copy =
      cantFail(getLazyBitcodeModule({Bitcode, Original.getName()}, Context));
  SmallPtrSet<const Function *, 16> Wanted(from_range, P.Functions);
  for (auto [F, Twin] : zip(Original, *Copy))
    if (!Wanted.contains(&F) && !F.isDeclaration())
      Twin.deleteBody();
  cantFail(Copy->materializeAll());
  for (GlobalVariable &Variable : make_early_inc_range(Copy->globals())) {
    Variable.replaceAllUsesWith(PoisonValue::get(Variable.getType()));
    Variable.eraseFromParent();
  }
  return Copy;
}

/// The code of each function, in their order.
static SmallVector<std::string> splitText(MemoryBufferRef Object) {
  auto File = cantFail(object::ELF32LEObjectFile::create(Object));
  std::map<uint64_t, StringRef> ByAddress;
  for (const object::ELFSymbolRef &Symbol : File.symbols())
    if (Symbol.getELFType() == ELF::STT_FUNC) {
      uint64_t Address = cantFail(Symbol.getAddress());
      ByAddress[Address] =
          cantFail(cantFail(Symbol.getSection())->getContents())
              .substr(Address, Symbol.getSize());
    }
  return to_vector_of<std::string>(make_second_range(ByAddress));
}

void ParallelCompiler::compile(Part &P) {
  Gen7PrivateContext Context;
  Context.setDiscardValueNames(Original.getContext().shouldDiscardValueNames());
  std::unique_ptr<Module> Copy = load(P, Context);
  SmallVector<std::string> Names;
  for (const Function &F : *Copy)
    if (!F.isDeclaration())
      Names.emplace_back(F.getName());

  std::unique_ptr<Gen7TargetMachine> Worker = TM.createWorker();
  SmallString<0> Object;
  raw_svector_ostream OS(Object);
  legacy::PassManager Passes;
  Passes.add(new TargetLibraryInfoWrapperPass(gen7::describeEmptyLibrary()));
  Worker->addPassesToEmitFile(Passes, OS, nullptr, CodeGenFileType::ObjectFile);
  Passes.run(*Copy);
  if (Context.hasComplaints()) {
    HasDiagnostic = true;
    return;
  }

  // A callee may have been inlined since, and a version dropped.
  SmallVector<std::string> Code = splitText({Object, Original.getName()});
  auto *Next = Code.begin();
  for (const std::string &Name : Names) {
    const Function *F = Copy->getFunction(Name);
    bool Remains = F && !F->isDeclaration();
    P.Code.push_back(Remains ? std::move(*Next++) : "");
    P.Infos.push_back(Remains ? Gen7::getKernelInfo(*F) : gen7::KernelInfo());
  }
}

bool ParallelCompiler::run(MutableArrayRef<Part> Parts, unsigned NumThreads) {
  SmallVector<Part *> Queue(make_pointer_range(Parts));
  sort(Queue, [](const Part *A, const Part *B) { return A->Size > B->Size; });
  std::atomic<size_t> Next = 0;
  auto Work = [&] {
    for (size_t Index; (Index = Next++) < Queue.size() && !HasDiagnostic;)
      compile(*Queue[Index]);
  };

  // LLVM's analyses recurse along chains of dependent instructions.
  std::optional<unsigned> StackBytes =
      std::min<uint64_t>((8 << 20) + 4096 * Queue.front()->Size, 1 << 30);
  SmallVector<llvm::thread> Threads;
  while (Threads.size() < std::min<size_t>(NumThreads, Parts.size()))
    Threads.emplace_back(StackBytes, Work);
  for (llvm::thread &Thread : Threads)
    Thread.join();
  return !HasDiagnostic;
}

static SmallVector<Part, 0> divide(Module &M) {
  SmallVector<Part, 0> Parts;
  bool StartsPart = true;
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    Part &Current = StartsPart ? Parts.emplace_back() : Parts.back();
    Current.Functions.push_back(&F);
    Current.Size += F.getInstructionCount();
    StartsPart = !Gen7::isCallee(F) && Current.Size >= MinPartSize;
  }
  return Parts;
}

/// Line tables, remarks and what inline assembly defines are not carried back.
static bool yieldsOnlyCode(const Module &M) {
  LLVMContext &Context = M.getContext();
  auto IsAssembly = [](const Instruction &I) {
    return isa<CallBase>(I) && cast<CallBase>(I).isInlineAsm();
  };
  return M.debug_compile_units().empty() && M.getModuleInlineAsm().empty() &&
         !Context.getLLVMRemarkStreamer() &&
         !Context.getDiagHandlerPtr()->isAnyRemarkEnabled() &&
         !Context.getDiagHandlerPtr()->HasErrors &&
         none_of(M, [&](const Function &F) {
           return !F.hasName() || any_of(instructions(F), IsAssembly);
         });
}

PreservedAnalyses Gen7CompileInParallelPass::run(Module &M,
                                                 ModuleAnalysisManager &) {
  unsigned NumThreads = std::min(Gen7::getNumThreads(M), MaxThreads);
  if (NumThreads < 2 || !yieldsOnlyCode(M))
    return PreservedAnalyses::all();
  SmallVector<Part, 0> Parts = divide(M);
  if (Parts.size() < 2 || !ParallelCompiler(M, TM).run(Parts, NumThreads))
    return PreservedAnalyses::all();

  NumParts += Parts.size();
  for (Part &P : Parts) {
    LLVM_DEBUG(dbgs() << "Compiled " << P.Size << " instructions, up to "
                      << P.Functions.back()->getName() << '\n');
    for (auto [F, Code, Info] : zip_equal(P.Functions, P.Code, P.Infos)) {
      F->deleteBody();
      if (!Code.empty())
        Gen7::setFinishedCode(*F, Code);
      if (!Gen7::isCallee(*F))
        Gen7::setKernelInfo(*F, Info);
    }
  }
  return PreservedAnalyses::none();
}
