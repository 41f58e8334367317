//===- Gen7LowerKernelABI.cpp - Give every variable its place -------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Turns each kernel into a function without arguments or global variables.
/// Arguments are read from the thread payload, local variables get fixed
/// addresses, and all constants are packed into one object in .rodata.
///
/// Afterwards a pointer into a buffer or the constants derives from an inttoptr
/// of a payload slot, which is how Gen7AddressResolver tells its surface.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Gen7NullPointers.h"
#include "Utils/Gen7AddressSpaces.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7Diagnostics.h"
#include "Utils/Gen7Dwords.h"
#include "Utils/Gen7KernelInfo.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;
using gen7::PayloadKind;

#define DEBUG_TYPE "gen7-lower-kernel-abi"

STATISTIC(NumArguments, "Arguments read from the payload");
STATISTIC(NumConstants, "Variables packed among the constants");

using VariableOffsets = MapVector<GlobalVariable *, uint64_t>;

static Value *loadArgumentValue(IRBuilderBase &B, const Argument &Arg, Type *Ty,
                                unsigned Bytes) {
  SmallVector<Value *> Dwords;
  for (unsigned Part = 0; Part * 4 < Bytes; ++Part)
    Dwords.push_back(Gen7::createPayloadCall(B, PayloadKind::Argument,
                                             Arg.getArgNo(), Part));
  return Gen7::joinDwords(B, Ty, Dwords);
}

static Value *lowerArgument(IRBuilderBase &B, const Argument &Arg,
                            const gen7::Argument &Description) {
  LLVM_DEBUG(dbgs() << "Reading " << Arg << '\n');
  ++NumArguments;
  Type *Ty = Arg.getType();
  if (Description.Size > gen7::MaxArgumentBytes) {
    reportKernelError(*B.GetInsertBlock()->getParent(),
                      "has an argument of " + Twine(Description.Size) +
                          " bytes; the limit is " +
                          Twine(gen7::MaxArgumentBytes) +
                          "; pass it in a buffer");
    return PoisonValue::get(Ty);
  }
  if (Arg.hasByValAttr()) {
    // The kernel owns a copy. SROA removes it unless it is indexed or escapes.
    Type *CopyTy = ArrayType::get(B.getInt32Ty(), (Description.Size + 3) / 4);
    AllocaInst *Copy = B.CreateAlloca(CopyTy);
    Copy->setAlignment(
        std::max(Copy->getAlign(), Arg.getParamAlign().valueOrOne()));
    B.CreateStore(loadArgumentValue(B, Arg, CopyTy, Description.Size), Copy);
    return B.CreateAddrSpaceCast(Copy, Ty);
  }
  if (Description.Kind == gen7::ArgumentKind::Value)
    return loadArgumentValue(B, Arg, Ty, Description.Size);
  if (!Ty->isPointerTy())
    return PoisonValue::get(Ty);
  return B.CreateIntToPtr(
      Gen7::createPayloadCall(B, PayloadKind::ArgumentAddress, Arg.getArgNo()),
      Ty);
}

static bool isProgramConstant(const GlobalVariable &GV) {
  return GV.hasInitializer() &&
         (GV.getAddressSpace() == Gen7AS::Constant ||
          (GV.getAddressSpace() == Gen7AS::Global && GV.isConstant()));
}

/// Places \p GV at or after \p End, and moves that past it.
static uint64_t allocate(const GlobalVariable &GV, uint64_t &End) {
  const DataLayout &DL = GV.getDataLayout();
  // Whole dwords can be read by the faster messages.
  Align Alignment =
      std::max(DL.getValueOrABITypeAlignment(GV.getAlign(), GV.getValueType()),
               Align(4));
  uint64_t Offset = alignTo(End, Alignment);
  End = Offset + DL.getTypeAllocSize(GV.getValueType());
  return Offset;
}

namespace {
/// The local variables of a kernel's family.
struct LocalMemory {
  VariableOffsets Addresses;
  uint64_t End;
};
} // namespace

static void lowerVariables(Function &F, const VariableOffsets &Constants,
                           LocalMemory &Local) {
  IRBuilder<> B(&F.getEntryBlock().front());
  auto GetAddress = [&](GlobalValue &Symbol,
                        const Instruction &User) -> Value * {
    auto *GV = dyn_cast<GlobalVariable>(&Symbol);
    if (GV && GV->getAddressSpace() == Gen7AS::Local) {
      if (!Local.Addresses.contains(GV))
        Local.Addresses[GV] = allocate(*GV, Local.End);
      return B.CreateIntToPtr(B.getInt32(Local.Addresses[GV]), GV->getType());
    }
    if (Constants.contains(GV)) {
      Value *Base = Gen7::createPayloadCall(B, PayloadKind::ConstantsAddress);
      return B.CreatePtrAdd(B.CreateIntToPtr(Base, GV->getType()),
                            B.getInt32(Constants.lookup(GV)));
    }
    reportKernelError(User, "uses the address of '" + Symbol.getName() +
                                "', which is neither in local memory nor a "
                                "constant defined in constant memory");
    return PoisonValue::get(Symbol.getType());
  };

  DenseMap<GlobalValue *, Value *> Addresses;
  for (Instruction &I : instructions(F))
    for (Use &U : I.operands()) {
      auto *Symbol = dyn_cast<GlobalValue>(U);
      auto *Call = dyn_cast<CallBase>(&I);
      if (!Symbol || (Call && Call->isCallee(&U)))
        continue;
      Value *&Address = Addresses[Symbol];
      if (!Address)
        Address = GetAddress(*Symbol, I);
      U = Address;
    }
}

/// Moves the name, attributes, metadata and body of \p F to a new function
/// without arguments, which follows it in the module.
static Function *moveKernel(Function &F) {
  LLVMContext &Context = F.getContext();
  Function *New =
      Function::Create(FunctionType::get(Type::getVoidTy(Context), false),
                       GlobalValue::ExternalLinkage, F.getAddressSpace());
  F.getParent()->getFunctionList().insertAfter(F.getIterator(), New);
  New->takeName(&F);
  New->setCallingConv(F.getCallingConv());
  New->addFnAttrs(AttrBuilder(Context, F.getAttributes().getFnAttrs()));
  New->copyMetadata(&F, 0);
  F.clearMetadata();
  New->splice(New->end(), &F);
  return New;
}

static void lowerKernel(Function &Old, const VariableOffsets &Constants) {
  gen7::KernelInfo Info = Gen7::describeKernel(Old);
  Function &F = *moveKernel(Old);
  // What was inferred about argument memory no longer holds.
  F.removeFnAttr(Attribute::Memory);
  IRBuilder<> B(&F.getEntryBlock().front());
  for (auto [Arg, Description] : zip_equal(Old.args(), Info.Arguments))
    Arg.replaceAllUsesWith(Arg.use_empty()
                               ? PoisonValue::get(Arg.getType())
                               : lowerArgument(B, Arg, Description));

  SmallVector<Function *> Family = Gen7::getFamily(F);
  LocalMemory Local = {{}, Gen7::observesNull(Family, Gen7AS::Local)};
  for (Function *Member : Family) {
    Gen7::allowPointersBelowZero(*Member);
    lowerVariables(*Member, Constants, Local);
  }
  if (Local.End > gen7::MaxLocalBytes)
    reportKernelError(F, "needs " + Twine(Local.End) +
                             " bytes of local memory; the limit is " +
                             Twine(gen7::MaxLocalBytes));
  Info.LocalBytes = alignTo(Local.End, 4);
  Gen7::setKernelInfo(F, Info);
}

/// Builds the object that holds \p Constants, and points the pointers among
/// them into it.
static void packConstants(Module &M, const VariableOffsets &Constants) {
  const DataLayout &DL = M.getDataLayout();
  IRBuilder<> B(M.getContext());
  SmallVector<Constant *> Fields;
  uint64_t End = 0;
  auto PadTo = [&](uint64_t Offset) {
    if (Offset > End)
      Fields.push_back(
          Constant::getNullValue(ArrayType::get(B.getInt8Ty(), Offset - End)));
  };
  Align Alignment(128);
  for (auto [GV, Offset] : Constants) {
    Alignment = std::max(Alignment, GV->getAlign().valueOrOne());
    PadTo(Offset);
    Fields.push_back(GV->getInitializer());
    End = Offset + DL.getTypeAllocSize(GV->getValueType());
  }
  PadTo(alignTo(End, 4));

  Constant *Contents = ConstantStruct::getAnon(Fields, /*Packed=*/true);
  auto *Packed = new GlobalVariable(
      M, Contents->getType(), /*isConstant=*/true, GlobalValue::PrivateLinkage,
      Contents, "constants", nullptr, GlobalValue::NotThreadLocal,
      Gen7AS::Constant);
  Packed->setSection(".rodata");
  Packed->setAlignment(Alignment);
  for (auto [GV, Offset] : Constants) {
    GV->replaceAllUsesWith(B.CreateAddrSpaceCast(
        B.CreatePtrAdd(Packed, B.getInt32(Offset)), GV->getType()));
  }
}

PreservedAnalyses Gen7LowerKernelABIPass::run(Module &M,
                                              ModuleAnalysisManager &) {
  SmallVector<Function *> Kernels = Gen7::getRoots(M);
  for (const Function &F : make_pointee_range(Kernels))
    if ((!F.getReturnType()->isVoidTy() ||
         any_of(F.getFunctionType()->params(),
                [](const Type *Ty) { return Ty->isScalableTy(); }))) {
      reportKernelError(F, "has not been through gen7-prepare");
      return PreservedAnalyses::all();
    }

  SmallVector<Constant *> Symbols(make_pointer_range(M.global_values()));
  convertUsersOfConstantsToInstructions(Symbols);

  SmallVector<GlobalVariable *> Variables(make_pointer_range(M.globals()));
  VariableOffsets Constants;
  uint64_t ConstantBytes = 0;
  for (GlobalVariable *GV : Variables)
    if (isProgramConstant(*GV) && !GV->use_empty()) {
      Constants[GV] = allocate(*GV, ConstantBytes);
      LLVM_DEBUG(dbgs() << GV->getName() << " is at " << Constants[GV] << '\n');
      ++NumConstants;
      if (GV->getAlign().valueOrOne() > gen7::ConstantsAlignment)
        M.getContext().emitError(
            "'" + GV->getName() + "' is aligned to more than " +
            Twine(gen7::ConstantsAlignment) + " bytes, the limit");
    }

  for (Function *F : Kernels)
    lowerKernel(*F, Constants);

  if (ConstantBytes > gen7::MaxConstantBytes)
    M.getContext().emitError("the program has " + Twine(ConstantBytes) +
                             " bytes of constants; the limit is " +
                             Twine(gen7::MaxConstantBytes));
  else if (!Constants.empty())
    packConstants(M, Constants);

  for (GlobalValue *Dead : concat<GlobalValue *>(Variables, Kernels)) {
    Dead->replaceAllUsesWith(PoisonValue::get(Dead->getType()));
    Dead->eraseFromParent();
  }
  return PreservedAnalyses::none();
}
