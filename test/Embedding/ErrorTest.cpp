//===- ErrorTest.cpp - What a host is left with after an error ------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Host.h"
#include "gen7/Passes.h"
#include "gen7/Runtime.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"
#include <gtest/gtest.h>

using namespace llvm;
using testing::IsSubstring;

namespace {

constexpr char Good[] = "define spir_kernel void @good(ptr addrspace(1) %p) {"
                        "  store i32 1, ptr addrspace(1) %p ret void }";
constexpr char Bad[] = "declare void @missing() "
                       "define spir_kernel void @bad() {"
                       "  call void @missing() ret void }";

struct Errors : testing::Test {
  Errors() {
    initializeTarget();
    Machine = createMachine("ivb");
    Context.setDiagnosticHandlerCallBack(
        [](const DiagnosticInfo *Info, void *Text) {
          raw_string_ostream OS(*static_cast<std::string *>(Text));
          DiagnosticPrinterRawOStream Printer(OS);
          Info->print(Printer);
        },
        &Log, /*RespectFilters=*/true);
  }

  std::unique_ptr<Module> parse(const std::string &Text) {
    SMDiagnostic Problem;
    return parseAssemblyString(Text, Problem, Context);
  }

  bool makesLoadableObject(Module &M) {
    SmallString<0> Bytes;
    raw_svector_ostream OS(Bytes);
    legacy::PassManager Passes;
    Machine->addPassesToEmitFile(Passes, OS, nullptr,
                                 CodeGenFileType::ObjectFile);
    Passes.run(M);
    Gen7Object *Object = nullptr;
    Gen7Status Status = gen7ReadObject(Bytes.data(), Bytes.size(), &Object);
    gen7ReleaseObject(Object);
    return Status == Gen7Success;
  }

  std::string Log;
  LLVMContext Context;
  std::unique_ptr<TargetMachine> Machine;
};

TEST_F(Errors, LeaveNoObjectAndSpareTheNextModule) {
  EXPECT_FALSE(makesLoadableObject(*parse(std::string(Good) + Bad)));
  EXPECT_PRED_FORMAT2(IsSubstring, "calls 'missing'", Log);
  EXPECT_TRUE(makesLoadableObject(*parse(Good)));
  EXPECT_TRUE(Context.getDiagHandlerPtr()->HasErrors);
}

TEST_F(Errors, OutlastPreparation) {
  std::unique_ptr<Module> M = parse(std::string(Good) + Bad);
  gen7::prepareModule(*M, *Machine);
  EXPECT_FALSE(makesLoadableObject(*M));
  EXPECT_PRED_FORMAT2(IsSubstring, "an earlier compilation", Log);
}

TEST_F(Errors, EmittingTwice) {
  std::unique_ptr<Module> M = parse(Good);
  gen7::prepareModule(*M, *Machine);
  EXPECT_TRUE(makesLoadableObject(*M));
  EXPECT_EQ(Log, "");
  EXPECT_FALSE(makesLoadableObject(*M));
  EXPECT_PRED_FORMAT2(IsSubstring, "emit a copy", Log);
}

} // namespace
