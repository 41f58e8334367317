//===- ThreadTest.cpp - A host that compiles on several threads -----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "gen7/Target.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Target/TargetMachine.h"
#include <future>
#include <gtest/gtest.h>

using namespace llvm;

static void appendDiagnostic(const DiagnosticInfo *Info, void *Log) {
  if (Info->getSeverity() == DS_Remark)
    return;
  raw_string_ostream OS(*static_cast<std::string *>(Log));
  DiagnosticPrinterRawOStream Printer(OS);
  Info->print(Printer);
}

/// The diagnostics, or else the assembly, of a kernel that calls \p Callee.
static std::string compile(StringRef Chip, const std::string &Callee) {
  LLVMContext Context;
  std::string Log;
  Context.setDiagnosticHandlerCallBack(appendDiagnostic, &Log);
  SMDiagnostic Problem;
  std::unique_ptr<Module> M = parseAssemblyString("declare spir_func float @" +
                                                      Callee + R"((float)
      define spir_kernel void @k(ptr addrspace(1) %out, float %x) {
        %y = call spir_func float @)" + Callee + R"((float %x)
        store float %y, ptr addrspace(1) %out
        ret void
      })",
                                                  Problem, Context);

  Triple Spir("spir");
  std::unique_ptr<TargetMachine> Machine(
      TargetRegistry::lookupTarget("gen7", Spir, Log)
          ->createTargetMachine(Spir, Chip, "", TargetOptions(), std::nullopt));
  M->setDataLayout(Machine->createDataLayout());
  SmallString<0> Text;
  raw_svector_ostream OS(Text);
  legacy::PassManager Passes;
  Machine->addPassesToEmitFile(Passes, OS, nullptr,
                               CodeGenFileType::AssemblyFile);
  Passes.run(*M);
  return Log.empty() ? std::string(Text) : Log;
}

TEST(Threads, CompileAtOnce) {
  LLVMInitializeGen7TargetInfo();
  LLVMInitializeGen7Target();
  LLVMInitializeGen7TargetMC();
  LLVMInitializeGen7AsmPrinter();

  struct Job {
    const char *Chip, *Callee;
    std::future<std::string> Result;
  };
  std::vector<Job> Jobs;
  for (const char *Chip : {"ivb", "byt", "hsw"})
    for (const char *Callee : {"_Z3sinf", "_Z3logf", "missing"})
      Jobs.push_back({Chip, Callee,
                      std::async(std::launch::async, compile, Chip, Callee)});

  for (Job &Each : Jobs) {
    std::string Result = Each.Result.get();
    bool IsValid = Each.Callee != StringRef("missing");
    EXPECT_TRUE(StringRef(Result).contains(IsValid ? "EOT" : "'missing'"))
        << Result;
    EXPECT_EQ(Result, compile(Each.Chip, Each.Callee));
  }
}
