//===- Gen7Library.cpp - Link the built-in functions ----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The archive that lib/Builtins makes is part of this library, so that stock
/// tools need no further file.
//===----------------------------------------------------------------------===//

#include "Gen7PrepareSteps.h"
#include "Members.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Object/Archive.h"

using namespace llvm;
using namespace llvm::gen7prepare;
using namespace llvm::PatternMatch;

asm(".pushsection .rodata\n"
    ".hidden Gen7BuiltinsBegin, Gen7BuiltinsEnd\n"
    ".balign 4\n"
    "Gen7BuiltinsBegin: .incbin \"" GEN7_BUILTINS_ARCHIVE "\"\n"
    "Gen7BuiltinsEnd:\n"
    ".popsection");
extern "C" const char Gen7BuiltinsBegin[], Gen7BuiltinsEnd[];

static const StringMap<StringRef> &getMembers() {
  static const StringMap<StringRef> Members = [] {
    StringRef Bytes(Gen7BuiltinsBegin, Gen7BuiltinsEnd - Gen7BuiltinsBegin);
    auto Archive = cantFail(object::Archive::create({Bytes, "builtins"}));
    StringMap<StringRef> Found;
    Error Err = Error::success();
    for (const object::Archive::Child &Member : Archive->children(Err))
      Found[cantFail(Member.getName())] = cantFail(Member.getBuffer());
    cantFail(std::move(Err));
    return Found;
  }();
  return Members;
}

static std::unique_ptr<Module> openMember(StringRef Name, const Module &For) {
  auto Found = getMembers().find(Name);
  if (Found == getMembers().end())
    return nullptr;
  std::unique_ptr<Module> Member =
      cantFail(getLazyBitcodeModule({Found->second, Name}, For.getContext()));
  Member->setTargetTriple(For.getTargetTriple());
  Member->setDataLayout(For.getDataLayout());
  return Member;
}

void gen7prepare::linkBuiltins(Module &M) {
  // Making a linker reads the whole module, so wait until it is needed.
  std::optional<Linker> Link;
  StringSet<> Sought;
  for (;;) {
    SmallSetVector<StringRef, 16> Needed;
    for (const GlobalValue &GV : M.global_values()) {
      if (!GV.isDeclaration() || GV.use_empty())
        continue;
      if (auto [Name, IsNew] = Sought.insert(GV.getName()); IsNew)
        Needed.insert(gen7::getSourceName(Name->getKey()));
    }
    if (Needed.empty())
      break;
    for (StringRef Name : Needed) {
      if (std::unique_ptr<Module> Member = openMember(Name, M)) {
        if (!Link)
          Link.emplace(M);
        Link->linkInModule(std::move(Member), Linker::LinkOnlyNeeded);
      }
    }
  }

  for (Function &F : M)
    if (std::optional<Gen7Function> ID = getGen7Function(F);
        ID && !F.doesNotThrow())
      setGen7FunctionAttributes(F, *ID);
}

static std::string mangle(StringRef Name, StringRef Parameters) {
  return ("_Z" + Twine(Name.size()) + Name + Parameters).str();
}

Value *gen7prepare::createBuiltinCall(IRBuilderBase &B, StringRef Name,
                                      Type *Result, ArrayRef<Value *> Args,
                                      bool Signed) {
  std::string Codes;
  SmallVector<Type *, 2> Types;
  for (Value *Arg : Args) {
    Type *Ty = Types.emplace_back(Arg->getType());
    if (Ty->isFloatingPointTy())
      Codes += Ty->isFloatTy() ? 'f' : 'd';
    else if (Ty->isIntegerTy(64))
      Codes += Signed ? 'l' : 'm';
    else
      Codes += Signed ? 'i' : 'j';
  }
  return B.CreateCall(B.GetInsertBlock()->getModule()->getOrInsertFunction(
                          mangle(Name, Codes),
                          FunctionType::get(Result, Types, /*isVarArg=*/false)),
                      Args);
}

/// The exponent of pow or pown, if multiplying is short and within 16 ulp.
static std::optional<unsigned> getSmallExponent(Value *Exponent) {
  constexpr unsigned Largest = 8;
  for (unsigned N = 1; N <= Largest; ++N)
    if (match(Exponent, m_CombineOr(m_SpecificFP(N), m_SpecificInt(N))))
      return N;
  return std::nullopt;
}

static Value *createPower(IRBuilderBase &B, Value *X, unsigned N) {
  if (N == 1)
    return X;
  Value *Half = createPower(B, X, N / 2);
  Value *Square = B.CreateFMul(Half, Half);
  return N % 2 ? B.CreateFMul(Square, X) : Square;
}

static void specialize(CallInst &Call) {
  StringRef Symbol = Call.getCalledFunction()->getName();
  StringRef Name = gen7::getSourceName(Symbol);
  if (Name == Symbol || Call.arg_empty() || !isa<FPMathOperator>(Call))
    return;
  Value *X = Call.getArgOperand(0);
  IRBuilder<> B(&Call);
  B.setFastMathFlags(Call.getFastMathFlags());

  if (X->getType() == Call.getType()) {
    // The intrinsic keeps the accuracy that the call asks for.
    if (Name == "sqrt") {
      B.setDefaultFPMathTag(Call.getMetadata(LLVMContext::MD_fpmath));
      CallInst *Root = B.CreateIntrinsic(Intrinsic::sqrt, X->getType(), X);
      flagApproximation(*Root);
      replaceAndErase(Call, Root);
      return;
    }
    if ((Name == "pow" || Name == "pown") && Call.arg_size() == 2) {
      if (std::optional<unsigned> N = getSmallExponent(Call.getArgOperand(1))) {
        replaceAndErase(Call, createPower(B, X, *N));
        return;
      }
    }
  }

  // The relaxed forms are for float and its vectors.
  std::string Relaxed = gen7::addPrefix("__relaxed_", Symbol);
  if (Call.hasApproxFunc() && X->getType()->getScalarType()->isFloatTy() &&
      getMembers().contains(gen7::getSourceName(Relaxed)))
    Call.setCalledFunction(
        Call.getModule()->getOrInsertFunction(Relaxed, Call.getFunctionType()));
}

/// Replaces \p Sine and \p Cosine, which share a block, by a call to sincos.
static void mergeIntoSincos(CallInst &Sine, CallInst &Cosine) {
  Type *Ty = Sine.getType();
  IRBuilder<> B(Ty->getContext());
  B.SetInsertPointPastAllocas(Sine.getFunction());
  Value *Slot = B.CreateAlloca(Ty);
  StringRef Code = Sine.getCalledFunction()->getName().substr(strlen("_Z3sin"));
  std::string Codes = (Code + "P" + (Ty->isVectorTy() ? "S_" : Code)).str();
  FunctionCallee Both = Sine.getModule()->getOrInsertFunction(
      mangle("sincos", Codes), Ty, Ty, Slot->getType());

  B.SetInsertPoint(Sine.comesBefore(&Cosine) ? &Sine : &Cosine);
  Value *First = B.CreateCall(Both, {Sine.getArgOperand(0), Slot});
  replaceAndErase(Cosine, B.CreateLoad(Ty, Slot));
  replaceAndErase(Sine, First);
}

/// Most of either function is the reduction of the angle. That has branches, so
/// the optimiser would not share it.
static void pairSinesWithCosines(Function &Kernel) {
  MapVector<std::pair<BasicBlock *, Value *>, std::array<CallInst *, 2>> Pairs;
  for (CallInst *Call : getDirectCalls(Kernel)) {
    StringRef Symbol = Call->getCalledFunction()->getName();
    bool IsCosine = Symbol.starts_with("_Z3cos");
    if ((IsCosine || Symbol.starts_with("_Z3sin")) && Call->arg_size() == 1 &&
        Call->getArgOperand(0)->getType() == Call->getType())
      Pairs[{Call->getParent(), Call->getArgOperand(0)}][IsCosine] = Call;
  }
  for (auto [Sine, Cosine] : make_second_range(Pairs))
    if (Sine && Cosine)
      mergeIntoSincos(*Sine, *Cosine);
}

void gen7prepare::specializeBuiltinCalls(Function &Kernel) {
  for (CallInst *Call : getDirectCalls(Kernel))
    specialize(*Call);
  pairSinesWithCosines(Kernel);
}
