//===- Gen7MatchBuiltins.cpp - Give each call the library's type ----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Front ends disagree on the width of size_t, on the types of images, samplers
/// and events, and on how to mangle them. LLVM takes a call of the wrong type
/// for unreachable, so each is converted or refused before any optimiser sees
/// it.
//===----------------------------------------------------------------------===//

#include "Gen7Dialects.h"
#include "Gen7SpaceMap.h"
#include "Members.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7KernelInfo.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-match-builtins"

STATISTIC(NumConverted, "Calls converted to the library's type");

static std::string mangleType(Type *Ty, bool Signed) {
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return "Dv" + utostr(Vector->getNumElements()) + "_" +
           mangleType(Vector->getElementType(), Signed);
  if (Ty->isPointerTy())
    return "Pv";
  if (Ty->isIntegerTy())
    for (auto [Index, Bits] : enumerate(ArrayRef<unsigned>{8, 16, 32, 64}))
      if (Ty->isIntegerTy(Bits))
        return {(Signed ? "csil" : "htjm")[Index]};
  return Ty->isFloatTy()    ? "f"
         : Ty->isDoubleTy() ? "d"
         : Ty->isHalfTy()   ? "Dh"
                            : "b";
}

CallInst *gen7prepare::callOpenCL(IRBuilderBase &B, const Twine &Name,
                                  Type *Result, ArrayRef<Value *> Args,
                                  bool Signed, ArrayRef<StringRef> Codes) {
  std::string Parameters = Args.empty() ? "v" : "";
  SmallVector<Type *> Types;
  for (auto [Index, Arg] : enumerate(Args)) {
    Types.push_back(Arg->getType());
    Parameters += Index < Codes.size() && !Codes[Index].empty()
                      ? Codes[Index].str()
                      : mangleType(Arg->getType(), Signed);
  }
  // The suffix keeps the name from the program's own functions.
  return B.CreateCall(B.GetInsertBlock()->getModule()->getOrInsertFunction(
                          mangle(Name.str(), Parameters) + ".unmatched",
                          FunctionType::get(Result, Types, false)),
                      Args);
}

/// The parameters that \p Symbol names, as words without underscores, address
/// spaces or qualifiers: "unsignedintvector[4]*".
static std::optional<SmallVector<std::string>> getParameters(StringRef Symbol) {
  std::string Mangled = Symbol.split('.').first.str();
  ItaniumPartialDemangler Demangler;
  if (Demangler.partialDemangle(Mangled.c_str()) || !Demangler.isFunction())
    return std::nullopt;
  std::unique_ptr<char, decltype(&free)> Text(
      Demangler.getFunctionParameters(nullptr, nullptr), free);
  SmallVector<StringRef> Declarations, Words;
  SplitString(Text.get(), Declarations, "(,)");
  SmallVector<std::string> Parameters;
  for (StringRef Declaration : Declarations) {
    std::string &Parameter = Parameters.emplace_back();
    Words.clear();
    SplitString(Declaration, Words, " *_");
    for (StringRef Word : Words)
      if (!Word.starts_with("AS") && !Word.starts_with("CL") &&
          !is_contained({"const", "volatile", "restrict", "signed"}, Word))
        Parameter += Word;
    if (Parameter == "spirvEvent")
      Parameter = "oclevent";
    else if (Declaration.contains('*'))
      Parameter += '*';
  }
  // SPIR 1.2 does not count an image among the types that may be abbreviated.
  // No function takes two, and only write_imagei repeats a type after one.
  if (Parameters.size() == 3 && Parameters[2] == Parameters[0] &&
      StringRef(Parameters[0]).starts_with("oclimage"))
    Parameters[2] = Parameters[1];
  return Parameters;
}

/// The integers of these functions are sizes, dimensions or flags, whose width
/// and sign vary with the front end. A value that is stored is a vector.
static bool takesAnyInteger(StringRef Name) {
  return Name.starts_with("get_") || Name.starts_with("vload") ||
         Name.starts_with("vstore") || Name.starts_with("async_") ||
         Name.ends_with("mem_fence") ||
         is_contained({"barrier", "prefetch", "wait_group_events"}, Name);
}

static bool isConvertible(Type *Given, Type *Wanted, StringRef Name) {
  if (Given == Wanted)
    return true;
  if (Given->isIntegerTy() && Wanted->isIntegerTy())
    return takesAnyInteger(Name);
  Gen7::HandleKind Handle = Gen7::getHandleKind(*Wanted);
  return Handle != Gen7::HandleKind::None &&
         (Given->isPointerTy() || Handle == Gen7::getHandleKind(*Given) ||
          (Handle == Gen7::HandleKind::Sampler && Given->isIntegerTy(32)));
}

static bool isSameParameter(StringRef Given, StringRef Wanted, Type *Ty,
                            StringRef Name) {
  // SPIR 1.2 does not say whether an image is read or written.
  return Given == Wanted || (Given == "void*" && Ty->isPointerTy()) ||
         (Ty->isIntegerTy() && takesAnyInteger(Name)) ||
         (Given.starts_with("oclimage") && Given == Wanted.drop_back(2) &&
          !Wanted.ends_with("rw"));
}

ArrayRef<Overload> BuiltinMatcher::getOverloads(StringRef Symbol) {
  auto [Entry, IsNew] = Overloads.try_emplace(gen7::getSourceName(Symbol));
  if (IsNew)
    Entry->second = listOverloads(Entry->getKey(), M);
  return Entry->second;
}

const Overload *BuiltinMatcher::find(StringRef Symbol, FunctionType *Ty) {
  auto [Entry, IsNew] = Found[Symbol].try_emplace(Ty);
  if (!IsNew)
    return Entry->second;
  ArrayRef<Overload> Candidates = getOverloads(Symbol);
  for (const Overload &Candidate : Candidates)
    if (Candidate.Symbol == Symbol && Candidate.Ty == Ty)
      return Entry->second = &Candidate;

  StringRef Name = gen7::getSourceName(Symbol);
  auto Given = getParameters(Symbol);
  for (const Overload &Candidate : Candidates) {
    if (!equal(Ty->subtypes(), Candidate.Ty->subtypes(),
               [&](Type *A, Type *B) { return isConvertible(A, B, Name); }))
      continue;
    // A name that is not mangled says too little to choose an overload.
    auto Wanted = getParameters(Candidate.Symbol);
    if (!Given || !Wanted) {
      if (Candidates.size() == 1)
        return Entry->second = &Candidate;
    } else if (Given->size() == Wanted->size() &&
               all_of(zip(*Given, *Wanted, Candidate.Ty->params()),
                      [&](const auto &Each) {
                        auto [A, B, Parameter] = Each;
                        return isSameParameter(A, B, Parameter, Name);
                      })) {
      return Entry->second = &Candidate;
    }
  }
  return nullptr;
}

static Value *convert(IRBuilderBase &B, Value *V, Type *Ty) {
  if (V->getType() == Ty)
    return V;
  // Every copy has finished by the time that its event exists.
  if (Gen7::getHandleKind(*V->getType()) == Gen7::HandleKind::Event ||
      Gen7::getHandleKind(*Ty) == Gen7::HandleKind::Event)
    return Constant::getNullValue(Ty);
  return Ty->isTargetExtTy() ? castToHandle(B, V, Ty)
                             : B.CreateZExtOrTrunc(V, Ty);
}

static Function *declare(Module &M, const Overload &Builtin) {
  Function *Known = M.getFunction(Builtin.Symbol);
  if (Known && Known->getFunctionType() == Builtin.Ty)
    return Known;
  if (GlobalValue *Other = M.getNamedValue(Builtin.Symbol))
    Other->setName(Builtin.Symbol + ".unmatched");
  return Function::Create(Builtin.Ty, Function::ExternalLinkage, Builtin.Symbol,
                          M);
}

void BuiltinMatcher::match(CallInst &Call) {
  auto &Old = *cast<Function>(Call.getCalledOperand());
  const Overload *Builtin = find(Old.getName(), getTypeOfCall(Call));
  if (!Builtin) {
    StringRef Symbol = Old.getName().split('.').first;
    for (const Overload &Named : getOverloads(Symbol))
      if (Named.Symbol == Symbol)
        return refuse(Call, describeWrongCall(Call, Symbol, *Named.Ty));
    return refuse(Call,
                  "calls '" + demangle(Symbol) + "', which is not defined");
  }
  if (Old.getName() == Builtin->Symbol && Call.getCalledFunction() &&
      getTypeOfCall(Call) == Builtin->Ty &&
      Old.getFunctionType() == Builtin->Ty)
    return;

  LLVM_DEBUG(dbgs() << "Matching" << Call << " with " << Builtin->Symbol
                    << '\n');
  ++NumConverted;
  IRBuilder<> B(&Call);
  SmallVector<Value *> Args;
  for (auto [Arg, Ty] : zip(Call.args(), Builtin->Ty->params()))
    Args.push_back(convert(B, Arg, Ty));
  CallInst *New = B.CreateCall(declare(M, *Builtin), Args);
  if (isa<FPMathOperator>(New) && New->getType() == Call.getType()) {
    New->copyFastMathFlags(&Call);
    New->copyMetadata(Call, {LLVMContext::MD_fpmath});
  }
  if (Call.doesNotAccessMemory()) {
    New->setDoesNotAccessMemory();
    New->setDoesNotThrow();
    New->addFnAttr(Attribute::WillReturn);
  } else {
    New->setConvergent();
  }
  replaceAndErase(Call, convert(B, New, Call.getType()));
}

PreservedAnalyses Gen7MatchBuiltinsPass::run(Module &M,
                                             ModuleAnalysisManager &) {
  SmallVector<CallInst *> Calls;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && isa<Function>(Call->getCalledOperand()))
        Calls.push_back(Call);

  BuiltinMatcher Matcher(M);
  for (CallInst *Call : Calls) {
    auto &Callee = *cast<Function>(Call->getCalledOperand());
    if (Callee.isDeclaration() && isBuiltin(Callee.getName())) {
      // gen7-infer-spaces comes back to the others.
      if (none_of(Call->getFunctionType()->params(), Gen7AS::isGeneric))
        Matcher.match(*Call);
    } else if (!Call->getCalledFunction()) {
      refuse(*Call, describeWrongCall(*Call, Callee.getName(),
                                      *Callee.getFunctionType()));
    }
  }
  return PreservedAnalyses::none();
}
