//===- PassBuilderTest.cpp - A host that runs our passes itself -----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "llvm/Passes/PassBuilder.h"
#include "Host.h"
#include "gen7/Passes.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"
#include <gtest/gtest.h>

using namespace llvm;

/// A pass that needs a target machine, one on modules, and one on functions.
static constexpr StringLiteral Pipeline =
    "gen7-prepare,gen7-lower-kernel-abi,gen7-lower-memory,"
    "function(gen7-structurize)";

static void expectPassesRun(PassBuilder &Builder) {
  LLVMContext Context;
  SMDiagnostic Problem;
  std::unique_ptr<Module> M = parseAssemblyString(R"(
      target triple = "spir"
      declare spir_func i32 @_Z12get_local_idj(i32)
      define spir_kernel void @k(ptr addrspace(1) %out) {
        %id = call spir_func i32 @_Z12get_local_idj(i32 0)
        store i32 %id, ptr addrspace(1) %out
        ret void
      })",
                                                  Problem, Context);
  ASSERT_TRUE(M) << Problem.getMessage().str();

  LoopAnalysisManager LAM;
  FunctionAnalysisManager FAM;
  CGSCCAnalysisManager CGAM;
  ModuleAnalysisManager MAM;
  Builder.registerLoopAnalyses(LAM);
  Builder.registerFunctionAnalyses(FAM);
  Builder.registerCGSCCAnalyses(CGAM);
  Builder.registerModuleAnalyses(MAM);
  Builder.crossRegisterProxies(LAM, FAM, CGAM, MAM);
  ModulePassManager Passes;
  ASSERT_EQ(toString(Builder.parsePassPipeline(Passes, Pipeline)), "");
  Passes.run(*M, MAM);

  EXPECT_TRUE(M->getFunction("__gen7_local_id_x"));
  EXPECT_TRUE(M->getFunction("k")->arg_empty());
  EXPECT_TRUE(M->getFunction("__gen7_write"));
}

TEST(PassBuilder, WithTargetMachine) {
  initializeTarget();
  std::unique_ptr<TargetMachine> Machine = createMachine("hsw");
  PassBuilder Builder(Machine.get());
  expectPassesRun(Builder);
}

TEST(PassBuilder, WithoutTargetMachine) {
  initializeTarget();
  PassBuilder Builder;
  ModulePassManager Unused;
  ASSERT_TRUE(errorToBool(Builder.parsePassPipeline(Unused, Pipeline)));
  gen7::registerPasses(Builder);
  expectPassesRun(Builder);
}
