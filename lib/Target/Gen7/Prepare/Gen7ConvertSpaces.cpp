//===- Gen7ConvertSpaces.cpp - One meaning for each address space ---------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// To OpenCL address space 0 is private, but to many front ends it is flat: it
/// reaches all memory. In their modules it becomes the generic space, 4. A
/// generic variable, and a generic pointer that a host passes, are in global
/// memory.
//===----------------------------------------------------------------------===//

#include "Gen7Dialects.h"
#include "Gen7SpaceMap.h"
#include "Utils/Gen7Debug.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/Operator.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-convert-spaces"

STATISTIC(NumFlat, "Modules whose address space 0 is flat");
STATISTIC(NumArguments, "Arguments of kernels converted");

static bool holdsPointer(const Type *Ty, function_ref<bool(unsigned)> InSpace) {
  if (Ty->isPointerTy())
    return InSpace(Ty->getPointerAddressSpace());
  return any_of(Ty->subtypes(),
                [&](const Type *Part) { return holdsPointer(Part, InSpace); });
}

static bool holdsSpace0(const Type *Ty) {
  return holdsPointer(Ty, [](unsigned Space) { return Space == 0; });
}

static bool castsSpace0(const Value &V) {
  if (const auto *Cast = dyn_cast<AddrSpaceCastOperator>(&V)) {
    unsigned From = Cast->getSrcAddressSpace(),
             To = Cast->getDestAddressSpace();
    if (std::min(From, To) == 0 && std::max(From, To) < Gen7AS::Generic)
      return true;
  }
  return isa<Instruction, ConstantExpr, ConstantAggregate>(V) &&
         any_of(cast<User>(V).operand_values(), [](const Value *Operand) {
           return isa<Constant>(Operand) && castsSpace0(*Operand);
         });
}

/// Whether a pointer in address space 0 can be to anything but a stack slot.
/// To think so wrongly costs only time.
static bool isSpace0Flat(const Module &M) {
  for (const GlobalVariable &Variable : M.globals())
    if (Variable.getAddressSpace() == 0 ||
        (Variable.hasInitializer() && castsSpace0(*Variable.getInitializer())))
      return true;
  bool ToInteger = false, FromInteger = false;
  for (const Function &F : M) {
    if (isKernel(F) && any_of(F.args(), [](const Argument &Arg) {
          Type *Copied = Arg.getPointeeInMemoryValueType();
          return holdsSpace0(Copied ? Copied : Arg.getType());
        }))
      return true;
    for (const Instruction &I : instructions(F)) {
      const auto *Load = dyn_cast<LoadInst>(&I);
      if (castsSpace0(I) ||
          (Load && Gen7AS::isInBuffers(Load->getPointerAddressSpace()) &&
           holdsSpace0(I.getType())))
        return true;
      ToInteger |=
          isa<PtrToIntInst>(I) && holdsSpace0(I.getOperand(0)->getType());
      FromInteger |= isa<IntToPtrInst>(I) && holdsSpace0(I.getType());
    }
  }
  return FromInteger && !ToInteger;
}

static void moveToGlobalMemory(GlobalVariable &Old) {
  auto *New = new GlobalVariable(
      *Old.getParent(), Old.getValueType(), Old.isConstant(), Old.getLinkage(),
      Old.hasInitializer() ? Old.getInitializer() : nullptr, "", &Old,
      Old.getThreadLocalMode(), Gen7AS::Global);
  New->copyAttributesFrom(&Old);
  New->takeName(&Old);
  Old.replaceAllUsesWith(ConstantExpr::getAddrSpaceCast(New, Old.getType()));
  Old.eraseFromParent();
}

/// The type that the host's value has, if \p Arg should be a byval pointer. The
/// layout of a value with pointers would otherwise be lost.
static Type *getCopiedType(const Argument &Arg) {
  Type *Ty = Arg.getType();
  if (Ty->isPointerTy())
    return is_contained({Gen7AS::Private, Gen7AS::Generic},
                        Ty->getPointerAddressSpace())
               ? Arg.getPointeeInMemoryValueType()
               : nullptr;
  return holdsPointer(Ty, [](unsigned) { return true; }) ? Ty : nullptr;
}

static Type *getParameterType(const Argument &Arg) {
  if (getCopiedType(Arg))
    return PointerType::get(Arg.getContext(), Gen7AS::Private);
  return Gen7AS::isGeneric(Arg.getType())
             ? PointerType::get(Arg.getContext(), Gen7AS::Global)
             : Arg.getType();
}

static void convertArguments(Function &Old) {
  if (all_of(Old.args(), [](const Argument &Arg) {
        return getParameterType(Arg) == Arg.getType() &&
               (!getCopiedType(Arg) || Arg.hasByValAttr());
      }))
    return;
  if (!Old.use_empty()) {
    ValueToValueMapTy Values;
    Function *ForCallers = CloneFunction(&Old, Values);
    ForCallers->setCallingConv(CallingConv::SPIR_FUNC);
    Old.replaceAllUsesWith(ForCallers);
  }
  auto Parameters = to_vector(map_range(Old.args(), getParameterType));
  Function &New = *moveFunction(
      Old, FunctionType::get(Old.getReturnType(), Parameters, false));
  IRBuilder<> B(&New.getEntryBlock().front());
  for (auto [From, To] : zip_equal(Old.args(), New.args())) {
    NumArguments += From.getType() != To.getType();
    if (Type *Copied = getCopiedType(From)) {
      Align Alignment = New.getDataLayout().getValueOrABITypeAlignment(
          From.getType()->isPointerTy() ? From.getParamAlign() : MaybeAlign(),
          Copied);
      New.setAttributes(New.getAttributes().removeParamAttributes(
          B.getContext(), To.getArgNo()));
      To.addAttr(Attribute::getWithByValType(B.getContext(), Copied));
      To.addAttr(Attribute::getWithAlignment(B.getContext(), Alignment));
    }
    if (From.getType() == To.getType())
      From.replaceAllUsesWith(&To);
    else if (From.getType()->isPointerTy())
      From.replaceAllUsesWith(B.CreateAddrSpaceCast(&To, From.getType()));
    else
      From.replaceAllUsesWith(B.CreateLoad(From.getType(), &To));
  }
  Old.eraseFromParent();
}

PreservedAnalyses Gen7ConvertSpacesPass::run(Module &M,
                                             ModuleAnalysisManager &) {
  if (isSpace0Flat(M)) {
    LLVM_DEBUG(dbgs() << "Address space 0 is flat\n");
    ++NumFlat;
    renumberAddressSpaces(M, [](unsigned Space) -> unsigned {
      return Space == 0 ? Gen7AS::Generic : Space;
    });
  }
  for (GlobalVariable &Variable : make_early_inc_range(M.globals()))
    if (Gen7AS::isGeneric(Variable.getType()))
      moveToGlobalMemory(Variable);
  for (Function *Kernel : getKernels(M))
    convertArguments(*Kernel);
  return PreservedAnalyses::none();
}
