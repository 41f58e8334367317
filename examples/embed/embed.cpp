//===- embed.cpp - Build IR in memory, compile it and run it --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "gen7/Runtime.h"
#include "gen7/Target.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

[[noreturn]] static void fail(const Twine &Message) {
  errs() << "embed: " << Message << "\n";
  exit(1);
}

static void check(Gen7Status Status) {
  if (Status != Gen7Success)
    fail(gen7GetErrorMessage());
}

/// Without a handler, LLVM ends the process at the first error.
static void report(const DiagnosticInfo *Info, void *) {
  DiagnosticPrinterRawOStream Printer(errs());
  errs() << LLVMContext::getDiagnosticMessagePrefix(Info->getSeverity())
         << ": ";
  Info->print(Printer);
  errs() << "\n";
}

/// kernel void squares(global int *out) { out[id] = id * id; }
static void buildKernel(Module &M) {
  constexpr unsigned GlobalAddressSpace = 1;
  IRBuilder<> B(M.getContext());
  Type *Int = B.getInt32Ty();
  Function *Kernel = Function::Create(
      FunctionType::get(B.getVoidTy(), B.getPtrTy(GlobalAddressSpace), false),
      Function::ExternalLinkage, "squares", M);
  Kernel->setCallingConv(CallingConv::SPIR_KERNEL);
  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "entry", Kernel));

  // The target links the OpenCL built-ins that a module leaves undefined.
  CallInst *Id = B.CreateCall(
      M.getOrInsertFunction("_Z13get_global_idj", Int, Int), B.getInt32(0));
  Id->setCallingConv(CallingConv::SPIR_FUNC);
  Id->getCalledFunction()->setCallingConv(CallingConv::SPIR_FUNC);
  B.CreateStore(B.CreateMul(Id, Id), B.CreateGEP(Int, Kernel->getArg(0), Id));
  B.CreateRetVoid();
}

static SmallString<0> compile(Module &M, StringRef Chip) {
  LLVMInitializeGen7TargetInfo();
  LLVMInitializeGen7Target();
  LLVMInitializeGen7TargetMC();
  LLVMInitializeGen7AsmPrinter();

  Triple Spir("spir");
  std::string Error;
  const Target *Gen7 = TargetRegistry::lookupTarget("gen7", Spir, Error);
  if (!Gen7)
    fail(Error);
  std::unique_ptr<TargetMachine> Machine(
      Gen7->createTargetMachine(Spir, Chip, "", TargetOptions(), std::nullopt));
  M.setTargetTriple(Spir);
  M.setDataLayout(Machine->createDataLayout());

  SmallString<0> Object;
  raw_svector_ostream Stream(Object);
  legacy::PassManager Passes;
  if (Machine->addPassesToEmitFile(Passes, Stream, nullptr,
                                   CodeGenFileType::ObjectFile))
    fail("the target cannot write objects");
  Passes.run(M);
  // The context's handler has reported them.
  if (M.getContext().getDiagHandlerPtr()->HasErrors)
    fail("the kernel has errors");
  return Object;
}

static void run(Gen7Device *Device, StringRef Bytes) {
  constexpr size_t Count = 10;
  Gen7Object *Object;
  Gen7Program *Program;
  Gen7Argument Out = {};
  check(gen7ReadObject(Bytes.data(), Bytes.size(), &Object));
  check(gen7LoadProgram(Device, Object, &Program));
  check(gen7CreateBuffer(Device, Count * sizeof(int), &Out.Buffer));

  Gen7Launch Launch = {};
  check(gen7FindKernel(Object, "squares", &Launch.Kernel));
  Launch.NumArguments = 1;
  Launch.Arguments = &Out;
  Launch.Dimensions = 1;
  Launch.GlobalSize[0] = Count;
  check(gen7Launch(Program, &Launch, nullptr));

  void *Memory;
  check(gen7MapBuffer(Out.Buffer, &Memory));
  interleave(ArrayRef(static_cast<int *>(Memory), Count), outs(), " ");
  outs() << "\n";
  check(gen7UnmapBuffer(Out.Buffer));

  gen7ReleaseBuffer(Out.Buffer);
  gen7ReleaseProgram(Program);
  gen7ReleaseObject(Object);
}

int main() {
  Gen7Device *Device;
  check(gen7OpenDevice(&Device));
  LLVMContext Context;
  Context.setDiagnosticHandlerCallBack(report, nullptr,
                                       /*RespectFilters=*/true);
  Module M("embed", Context);
  buildKernel(M);
  run(Device, compile(M, gen7GetDeviceInfo(Device)->Chip));
  gen7ReleaseDevice(Device);
  return 0;
}
