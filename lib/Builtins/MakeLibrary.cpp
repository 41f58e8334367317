//===- MakeLibrary.cpp - Build the library of built-in functions ----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// gen7-make-library OUTPUT INPUT...
///
/// Merges bitcode files into the archive that Members.h describes. The first
/// input to define a function wins. libclc has no build for spir. That for
/// nvptx64 is in every release and is nearly neutral, so it is converted.
//===----------------------------------------------------------------------===//

#include "Members.h"
#include "Prepare/Gen7SpaceMap.h"
#include "gen7/LLVMReleases.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Object/ArchiveWriter.h"
#include "llvm/Support/SmallVectorMemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include <map>

using namespace llvm;

static const ExitOnError Check("gen7-make-library: ");

static void fail(const Twine &Message) { Check(createStringError(Message)); }

namespace {
/// Copies definitions into the members that they belong in.
class LibraryBuilder : ValueMaterializer {
public:
  explicit LibraryBuilder(const Module &Overlay) : Overlay(Overlay) {}

  /// Adds \p Root, unless its name is taken, and all that only it can reach.
  void add(GlobalValue &Root);
  /// Whether a function that has been added calls \p Symbol.
  bool isCalled(StringRef Symbol) const { return Declared.contains(Symbol); }
  void write(StringRef Path) const;

private:
  Value *materialize(Value *V) override;
  GlobalValue *declare(GlobalValue &Source);
  void define(GlobalValue &Source);

  /// The model for the members' target.
  const Module &Overlay;
  std::map<std::string, std::unique_ptr<Module>> Members;
  StringSet<> Declared;
  Module *Current = nullptr;
  SmallVector<GlobalValue *> Pending;
};
} // namespace

static std::string getSymbolName(const GlobalValue &GV) {
  // Local names repeat between the inputs.
  if (GV.hasLocalLinkage())
    return ("__" + GV.getParent()->getTargetTriple().getArchName() + "." +
            GV.getName())
        .str();
  return GV.getName().str();
}

GlobalValue *LibraryBuilder::declare(GlobalValue &Source) {
  std::string Name = getSymbolName(Source);
  if (GlobalValue *Known = Current->getNamedValue(Name))
    return Known;
  auto *F = dyn_cast<Function>(&Source);
  if (!F)
    return new GlobalVariable(
        *Current, Source.getValueType(), /*isConstant=*/true,
        GlobalValue::ExternalLinkage, nullptr, Name, nullptr,
        GlobalValue::NotThreadLocal, Source.getAddressSpace());

  FunctionType *Ty = F->getFunctionType();
  if (Intrinsic::ID ID = Intrinsic::lookupIntrinsicID(Name)) {
    SmallVector<Type *> Overloads;
    if (Intrinsic::isTargetIntrinsic(ID) ||
        !gen7::release::findOverloads(ID, Ty, Overloads))
      fail("the overlay must replace the callers of " + Name);
    // OpenCL lets fmin and fmax give either zero, which takes one instruction.
    if (ID == Intrinsic::minimumnum || ID == Intrinsic::maximumnum)
      ID = ID == Intrinsic::minimumnum ? Intrinsic::minnum : Intrinsic::maxnum;
    return Intrinsic::getOrInsertDeclaration(Current, ID, Overloads);
  }
  Declared.insert(Name);
  return Function::Create(Ty, GlobalValue::ExternalLinkage, Name, Current);
}

Value *LibraryBuilder::materialize(Value *V) {
  auto *GV = dyn_cast<GlobalValue>(V);
  if (!GV)
    return nullptr;
  if (GV->hasLocalLinkage())
    Pending.push_back(GV);
  return declare(*GV);
}

/// Removes what spoke of the input's target, or of how it was compiled.
static void neutralise(Function &F) {
  F.setCallingConv(CallingConv::C);
  F.setAttributes({});
  F.clearMetadata();
  F.setDoesNotThrow();
  for (Instruction &I : instructions(F)) {
    // Type-based aliasing goes too: vload and the like may pun.
    I.dropUnknownNonDebugMetadata({LLVMContext::MD_loop});
    auto *Call = dyn_cast<CallInst>(&I);
    if (Call) {
      Call->setCallingConv(CallingConv::C);
      Call->setAttributes({});
    }
    // The library is written for OpenCL's accuracy: see flagApproximation.
    if (I.getType()->getScalarType()->isFloatTy() &&
        (I.getOpcode() == Instruction::FDiv ||
         (Call && Call->getIntrinsicID() == Intrinsic::sqrt)))
      I.setHasApproxFunc(true);
    if (I.isAtomic() && !isa<FenceInst>(I))
      setAtomicSyncScopeID(&I, SyncScope::System);
  }
}

/// libclc converts before it tests the range, which would be undefined for a
/// constant argument. To saturate is free, for 32 bits.
static void saturateConversions(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (!isa<FPToSIInst, FPToUIInst>(I) || !I.getType()->isIntOrIntVectorTy(32))
      continue;
    Intrinsic::ID ID =
        isa<FPToSIInst>(I) ? Intrinsic::fptosi_sat : Intrinsic::fptoui_sat;
    I.replaceAllUsesWith(
        IRBuilder<>(&I).CreateIntrinsic(I.getType(), ID, I.getOperand(0)));
    I.eraseFromParent();
  }
}

void LibraryBuilder::define(GlobalValue &Source) {
  std::string Name = getSymbolName(Source);
  std::unique_ptr<Module> &Member = Members[gen7::getSourceName(Name).str()];
  if (!Member) {
    Member = std::make_unique<Module>("", Source.getContext());
    Member->setTargetTriple(Overlay.getTargetTriple());
    Member->setDataLayout(Overlay.getDataLayout());
  }
  Current = Member.get();
  GlobalValue *Copy = declare(Source);
  if (!Copy->isDeclaration())
    return;

  if (auto *Table = dyn_cast<GlobalVariable>(&Source)) {
    cast<GlobalVariable>(Copy)->setInitializer(Table->getInitializer());
    cast<GlobalVariable>(Copy)->setAlignment(Table->getAlign());
    return;
  }
  auto &From = cast<Function>(Source), &To = cast<Function>(*Copy);
  ValueToValueMapTy Map;
  for (auto [Old, New] : zip(From.args(), To.args()))
    Map[&Old] = &New;
  SmallVector<ReturnInst *> Returns;
  CloneFunctionBodyInto(To, From, Map, RF_None, Returns, "", nullptr, nullptr,
                        this);
  neutralise(To);
  saturateConversions(To);
}

void LibraryBuilder::add(GlobalValue &Root) {
  Pending.push_back(&Root);
  while (!Pending.empty())
    define(*Pending.pop_back_val());
}

void LibraryBuilder::write(StringRef Path) const {
  std::vector<NewArchiveMember> Files;
  for (const auto &[Name, Member] : Members) {
    if (verifyModule(*Member, &errs()))
      fail("the member for " + Name + " is not valid");
    SmallVector<char, 0> Bitcode;
    raw_svector_ostream OS(Bitcode);
    WriteBitcodeToFile(*Member, OS);
    NewArchiveMember &File = Files.emplace_back();
    File.MemberName = Name;
    File.Buf = std::make_unique<SmallVectorMemoryBuffer>(std::move(Bitcode));
  }
  Check(writeArchive(Path, Files, SymtabWritingMode::NoSymtab,
                     object::Archive::K_GNU, /*Deterministic=*/true,
                     /*Thin=*/false));
}

/// Gives a vload or vstore function our size_t, its last parameter but one.
static void narrowOffset(Function &Old) {
  unsigned Index = Old.arg_size() - 2;
  SmallVector<Type *> Parameters(Old.getFunctionType()->params());
  Parameters[Index] = Type::getInt32Ty(Old.getContext());
  Function &New = *gen7prepare::moveFunction(
      Old, FunctionType::get(Old.getReturnType(), Parameters, false));
  IRBuilder<> B(&New.getEntryBlock().front());
  for (auto [From, To] : zip(Old.args(), New.args()))
    From.replaceAllUsesWith(B.CreateZExt(&To, From.getType()));
  std::string Name = New.getName().str();
  Name[Name.rfind('P') - 1] = 'j';
  New.setName(Name);
}

/// Makes libclc's functions those that Clang declares for spir.
static void convertLibclc(Module &M) {
  // To NVIDIA, 4 is the constant space.
  gen7prepare::renumberAddressSpaces(
      M, [](unsigned Space) { return Space == 4 ? 2 : Space; });
  for (Function *F : to_vector(make_pointer_range(M))) {
    std::string Name = F->getName().str();
    if (size_t At = Name.find("U3AS4"); At != std::string::npos)
      F->setName(Name.replace(At, strlen("U3AS4"), "U3AS2"));
    StringRef Source = gen7::getSourceName(Name);
    if (Source.starts_with("vload") || Source.starts_with("vstore"))
      narrowOffset(*F);
  }
}

static bool isWanted(const Function &F) {
  if (F.isDeclaration() || F.hasLocalLinkage())
    return false;
  if (F.getParent()->getTargetTriple().isSPIR())
    return true;
  // Whatever depends on the machine is the overlay's, and what OpenCL 2.0 added
  // is translated by the target.
  StringRef Name = gen7::getSourceName(F.getName());
  return none_of(ArrayRef<StringLiteral>{"__", "async_", "get_", "prefetch",
                                         "sub_group_", "work_group_",
                                         "atomic_init", "atomic_work_item"},
                 [&](StringRef Prefix) { return Name.starts_with(Prefix); }) &&
         !Name.ends_with("_explicit") &&
         none_of(F.getFunctionType()->subtypes(),
                 [](Type *Ty) { return Ty->getScalarType()->isHalfTy(); });
}

int main(int Argc, char **Argv) {
  if (Argc < 3)
    fail("usage: gen7-make-library OUTPUT INPUT...");
  LLVMContext Context;
  Context.setDiscardValueNames(true);
  std::vector<std::unique_ptr<Module>> Inputs;
  for (const char *Path : ArrayRef(Argv + 2, Argv + Argc)) {
    SMDiagnostic Error;
    Inputs.push_back(parseIRFile(Path, Error, Context));
    if (!Inputs.back())
      fail(Twine(Path) + ": " + Error.getMessage());
    if (!Inputs.back()->getTargetTriple().isSPIR())
      convertLibclc(*Inputs.back());
  }

  LibraryBuilder Library(*Inputs.front());
  for (const std::unique_ptr<Module> &Input : Inputs) {
    for (Function &F : make_filter_range(*Input, isWanted)) {
      std::string Alias = gen7::addPrefix("__libclc_", getSymbolName(F));
      if (!Input->getTargetTriple().isSPIR() && Library.isCalled(Alias))
        F.setName(Alias);
      Library.add(F);
    }
  }
  Library.write(Argv[1]);
  return 0;
}
