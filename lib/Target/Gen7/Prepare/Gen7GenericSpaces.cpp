//===- Gen7GenericSpaces.cpp - Where generic pointers point ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7GenericSpaces.h"
#include "Gen7PrepareSteps.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::gen7prepare;

static constexpr unsigned getBit(unsigned Space) { return 1 << Space; }
static constexpr unsigned Unknown = getBit(Gen7AS::Generic);

bool gen7prepare::isSpaceOf(const Value &V) {
  const auto *Call = dyn_cast<CallInst>(&V);
  return Call && Call->getCalledOperand()->getName() == SpaceOfName;
}

Value *GenericSpaces::getSource(const Value &V) {
  if (const auto *Cast = dyn_cast<AddrSpaceCastInst>(&V))
    return Cast->getSrcAddressSpace() < Gen7AS::Generic ? Cast->getOperand(0)
                                                        : nullptr;
  // This is how Clang makes a HIP kernel's argument generic.
  const auto *Cast = dyn_cast<IntToPtrInst>(&V);
  const auto *Number =
      Cast ? dyn_cast<PtrToIntInst>(Cast->getOperand(0)) : nullptr;
  return Number && Number->getType()->getScalarSizeInBits() >= 32 &&
                 Gen7AS::isInBuffers(Number->getPointerAddressSpace())
             ? Number->getOperand(0)
             : nullptr;
}

bool GenericSpaces::isAccess(const Use &U) {
  const User *I = U.getUser();
  if (isa<LoadInst, AtomicRMWInst, AtomicCmpXchgInst>(I))
    return U.getOperandNo() == 0;
  if (isa<StoreInst>(I))
    return U.getOperandNo() == StoreInst::getPointerOperandIndex();
  const auto *Call = dyn_cast<CallInst>(I);
  if (!Call || !Call->isArgOperand(&U))
    return false;
  if (isa<MemIntrinsic>(Call) ||
      is_contained({Intrinsic::masked_load, Intrinsic::masked_store,
                    Intrinsic::masked_expandload,
                    Intrinsic::masked_compressstore},
                   Call->getIntrinsicID()))
    return true;
  const auto *Callee = dyn_cast<Function>(Call->getCalledOperand());
  return Callee && Callee->isDeclaration() && isBuiltin(Callee->getName());
}

static bool passesPointerOn(const Value &V) {
  return isa<GetElementPtrInst, PHINode, SelectInst, FreezeInst, BitCastInst>(
             V) &&
         Gen7AS::isGeneric(V.getType());
}

void GenericSpaces::add(const Value &V, unsigned Bits) {
  unsigned &Known = Spaces[&V];
  if (Bits & ~Known)
    Pending.push_back(&V);
  Known |= Bits;
}

GenericSpaces::GenericSpaces(ArrayRef<Function *> Functions) {
  for (const Function *F : Functions) {
    for (const Argument &Arg : F->args())
      if (Gen7AS::isGeneric(Arg.getType()))
        add(Arg, Gen7::isCallee(*F) ? 0 : Unknown);
    for (const Instruction &I : instructions(*F)) {
      // A constant that is not null is an integer in disguise.
      unsigned Bits = any_of(I.operand_values(),
                             [](const Value *V) {
                               return isa<ConstantExpr>(V) &&
                                      Gen7AS::isGeneric(V->getType());
                             })
                          ? Unknown
                          : 0;
      if (const Function *Callee = Gen7::getCallee(I))
        for (const Argument &Arg : Callee->args())
          if (Gen7AS::isGeneric(Arg.getType()))
            add(Arg, Bits);
      if (!Gen7AS::isGeneric(I.getType()->getScalarType()))
        continue;
      if (const Value *Source = getSource(I))
        Bits = getBit(Source->getType()->getPointerAddressSpace());
      else if (!passesPointerOn(I))
        Bits = Unknown;
      add(I, Bits);
    }
  }

  while (!Pending.empty()) {
    const Value *V = Pending.pop_back_val();
    unsigned Bits = Spaces[V];
    for (const Use &U : V->uses()) {
      const auto &I = *cast<Instruction>(U.getUser());
      const Function *Callee = Gen7::getCallee(I);
      if (passesPointerOn(I))
        add(I, Bits);
      else if (Callee && Gen7AS::isGeneric(V->getType()) &&
               U.getOperandNo() < Callee->arg_size())
        add(*Callee->getArg(U.getOperandNo()), Bits);
      else if (!isAccess(U) && !isa<ICmpInst, AddrSpaceCastInst>(I) &&
               !isSpaceOf(I))
        Escaped |= Bits;
    }
  }
}

unsigned GenericSpaces::getBits(const Value *Pointer) const {
  if (isa<ConstantData>(Pointer))
    return 0;
  unsigned Bits = Spaces.lookup_or(Pointer, Unknown);
  if (Bits & Unknown)
    Bits |= Escaped | getBit(Gen7AS::Global);
  return Bits & ~Unknown;
}

static SmallVector<unsigned, 3> listSpaces(unsigned Bits) {
  if (Bits == getBit(Gen7AS::Constant))
    return {Gen7AS::Constant};
  if (Bits == 0 || Bits & getBit(Gen7AS::Constant))
    Bits |= getBit(Gen7AS::Global);
  SmallVector<unsigned, 3> List;
  for (unsigned Space : {Gen7AS::Private, Gen7AS::Local, Gen7AS::Global})
    if (Bits & getBit(Space))
      List.push_back(Space);
  return List;
}

SmallVector<unsigned, 3> GenericSpaces::get(const Value *Pointer) const {
  return listSpaces(getBits(Pointer));
}

std::optional<unsigned> GenericSpaces::getOnly(const Value *A,
                                               const Value *B) const {
  SmallVector<unsigned, 3> List = listSpaces(getBits(A) | getBits(B));
  return List.size() == 1 ? std::optional(List.front()) : std::nullopt;
}
