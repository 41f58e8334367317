//===- Gen7InferSpaces.cpp - Take the generic address space away ----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A message names its kind of memory, so an access through a generic pointer
/// is rewritten for the space that the pointer comes from. If there are
/// several, it is repeated under a test of the address: one in global memory is
/// below 2 GiB, and a cast adds a tag to the others.
///
/// gen7-infer-spaces runs before the optimiser, which can then keep private
/// variables in registers. gen7-lower-generic runs after it and finishes the
/// job: a generic pointer is then a number that no access or cast uses.
//===----------------------------------------------------------------------===//

#include "Gen7Dialects.h"
#include "Gen7GenericSpaces.h"
#include "Gen7SpaceMap.h"
#include "Utils/Gen7Debug.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-infer-spaces"

STATISTIC(NumInferred, "Generic accesses whose space is known");
STATISTIC(NumTested, "Generic accesses that test their space");

/// Each tag lies in the middle of its quarter of all addresses, so a pointer
/// may step below its array.
static constexpr uint32_t LocalTag = 0xA0000000, PrivateTag = 0xE0000000;
static constexpr unsigned TagBits = 4;

Value *gen7prepare::createSpaceTest(IRBuilderBase &B, Value *Pointer,
                                    unsigned Space) {
  FunctionCallee SpaceOf = B.GetInsertBlock()->getModule()->getOrInsertFunction(
      SpaceOfName, B.getInt32Ty(), Pointer->getType());
  auto &F = *cast<Function>(SpaceOf.getCallee());
  F.setDoesNotAccessMemory();
  F.setDoesNotThrow();
  F.setWillReturn();
  return B.CreateICmpEQ(B.CreateCall(SpaceOf, Pointer), B.getInt32(Space));
}

namespace {
class SpaceRewriter {
public:
  /// The last run tests at run time wherever it has to. An earlier one leaves
  /// that to it, except for built-ins, which are about to be linked.
  SpaceRewriter(ArrayRef<Function *> Functions, bool IsLast)
      : Spaces(Functions), Matcher(*Functions.front()->getParent()),
        IsLast(IsLast) {}
  void run(Function &F);

private:
  Value *rebuild(Value *Pointer, unsigned Space);
  void repeat(Use &Address, ArrayRef<unsigned> Cases);
  void rewriteAccess(Instruction &I);
  void rewriteQuestion(Instruction &I);

  GenericSpaces Spaces;
  BuiltinMatcher Matcher;
  bool IsLast;
  DenseMap<std::pair<Value *, unsigned>, Value *> Rebuilt;
  /// The maps above hold addresses, so no pointer is erased until the end.
  SmallVector<std::pair<Instruction *, WeakTrackingVH>> Replacements;
};
} // namespace

/// Computes \p Pointer, which is known to point into \p Space, in that space.
Value *SpaceRewriter::rebuild(Value *Pointer, unsigned Space) {
  Type *Ty = PointerType::get(Pointer->getContext(), Space);
  if (isa<ConstantData>(Pointer))
    return isa<UndefValue>(Pointer) ? PoisonValue::get(Ty)
                                    : Constant::getNullValue(Ty);
  std::pair Key(Pointer, Space);
  if (Value *Known = Rebuilt.lookup(Key))
    return Known;

  IRBuilder<> B(Pointer->getContext());
  if (auto *Phi = dyn_cast<PHINode>(Pointer)) {
    PHINode *New = IRBuilder<>(Phi).CreatePHI(Ty, Phi->getNumOperands());
    Rebuilt[Key] = New;
    for (auto [V, Block] : zip_equal(Phi->incoming_values(), Phi->blocks()))
      New->addIncoming(rebuild(V, Space), Block);
    return New;
  }
  if (auto *I = dyn_cast<Instruction>(Pointer))
    B.SetInsertPoint(I->getNextNode());
  else if (auto *Arg = dyn_cast<Argument>(Pointer))
    B.SetInsertPointPastAllocas(Arg->getParent());

  Value *New = nullptr;
  if (isa<GetElementPtrInst, SelectInst, FreezeInst, BitCastInst>(Pointer)) {
    auto Operands = to_vector(cast<Instruction>(Pointer)->operand_values());
    for (Value *&Operand : Operands)
      if (Gen7AS::isGeneric(Operand->getType()))
        Operand = rebuild(Operand, Space);
    // Through a phi, the recursion may have come back to this pointer.
    if (Value *Known = Rebuilt.lookup(Key))
      return Known;
    Instruction *Copy = cast<Instruction>(Pointer)->clone();
    Copy->mutateType(Ty);
    for (auto [Index, Operand] : enumerate(Operands))
      Copy->setOperand(Index, Operand);
    Copy->insertAfter(cast<Instruction>(Pointer));
    New = Copy;
  } else {
    Value *Source = GenericSpaces::getSource(*Pointer);
    New = B.CreateAddrSpaceCast(Source ? Source : Pointer, Ty);
  }
  return Rebuilt[Key] = New;
}

static Value *castTo(IRBuilderBase &B, Value *Pointer, unsigned Space) {
  return B.CreateAddrSpaceCast(Pointer, B.getPtrTy(Space));
}

/// Repeats the user of \p Address under a test for each of \p Cases.
void SpaceRewriter::repeat(Use &Address, ArrayRef<unsigned> Cases) {
  auto &I = *cast<Instruction>(Address.getUser());
  LLVM_DEBUG(dbgs() << "Testing for" << I << '\n');
  ++NumTested;
  BasicBlock *Head = I.getParent(), *Tail = Head->splitBasicBlock(&I);
  Head->back().eraseFromParent();
  IRBuilder<> B(&I);
  PHINode *Result =
      I.use_empty() ? nullptr : B.CreatePHI(I.getType(), Cases.size());
  SmallVector<Instruction *, 3> Copies;
  B.SetInsertPoint(Head);
  for (unsigned Space : Cases) {
    BasicBlock *Next = nullptr;
    if (Space != Cases.back()) {
      auto *Case =
          BasicBlock::Create(B.getContext(), "", I.getFunction(), Tail);
      Next = BasicBlock::Create(B.getContext(), "", I.getFunction(), Tail);
      B.CreateCondBr(createSpaceTest(B, Address, Space), Case, Next);
      B.SetInsertPoint(Case);
    }
    Value *Pointer = castTo(B, Address, Space);
    Instruction *Copy = Copies.emplace_back(B.Insert(I.clone()));
    Copy->setOperand(Address.getOperandNo(), Pointer);
    B.CreateBr(Tail);
    if (Result)
      Result->addIncoming(Copy, Copy->getParent());
    if (Next)
      B.SetInsertPoint(Next);
  }
  Replacements.emplace_back(&I, Result);
  for (Instruction *Copy : Copies)
    rewriteAccess(*Copy);
}

void SpaceRewriter::rewriteAccess(Instruction &I) {
  auto *Call = dyn_cast<CallInst>(&I);
  auto *Callee = Call ? cast<Function>(Call->getCalledOperand()) : nullptr;
  bool IsBuiltin = Callee && !Callee->isIntrinsic();
  for (Use &Address : I.operands()) {
    if (!Gen7AS::isGeneric(Address->getType()) ||
        !GenericSpaces::isAccess(Address))
      continue;
    SmallVector<unsigned, 3> Cases = Spaces.get(Address);
    if (Cases.size() == 1) {
      ++NumInferred;
      Address = rebuild(Address, Cases.front());
      continue;
    }
    if (!IsLast && !IsBuiltin)
      continue;
    // OpenCL 1.2's atomic functions have no overload for private memory, where
    // they are undefined.
    if (IsBuiltin && Callee->getName().contains("atom"))
      erase(Cases, Gen7AS::Private);
    return repeat(Address, Cases);
  }
  if (IsBuiltin)
    Matcher.match(*Call);
  else if (Callee)
    redeclareIntrinsic(*Call, Callee->getIntrinsicID());
}

/// Spares a pointer its tag, where \p I is all that would need one.
void SpaceRewriter::rewriteQuestion(Instruction &I) {
  Value *Pointer = I.getOperand(0);
  std::optional<unsigned> Space =
      Spaces.getOnly(Pointer, isa<ICmpInst>(I) ? I.getOperand(1) : Pointer);
  if (!Space)
    return;
  IRBuilder<> B(&I);
  bool InBuffers = Gen7AS::isInBuffers(*Space);
  if (isSpaceOf(I)) {
    Replacements.emplace_back(&I,
                              B.getInt32(InBuffers ? Gen7AS::Global : *Space));
  } else if (isa<AddrSpaceCastInst>(I)) {
    // A cast to another space is never used, or is undefined.
    if (unsigned To = I.getType()->getPointerAddressSpace();
        To == *Space || (InBuffers && Gen7AS::isInBuffers(To)))
      Replacements.emplace_back(&I, castTo(B, rebuild(Pointer, *Space), To));
  } else if (isa<ICmpInst>(I) || InBuffers) {
    for (Use &Operand : I.operands())
      Operand = rebuild(Operand, *Space);
  }
}

void SpaceRewriter::run(Function &F) {
  SmallVector<Instruction *> Accesses, Questions;
  for (Instruction &I : instructions(F)) {
    if (any_of(I.operands(), [](const Use &U) {
          return Gen7AS::isGeneric(U->getType()) && GenericSpaces::isAccess(U);
        }))
      Accesses.push_back(&I);
    else if ((isa<ICmpInst, PtrToIntInst, AddrSpaceCastInst>(I) ||
              isSpaceOf(I)) &&
             Gen7AS::isGeneric(I.getOperand(0)->getType()))
      Questions.push_back(&I);
  }
  for (Instruction *I : Questions)
    rewriteQuestion(*I);
  for (Instruction *I : Accesses)
    rewriteAccess(*I);
  for (auto &[Old, New] : Replacements) {
    if (New)
      Old->replaceAllUsesWith(New);
    Old->eraseFromParent();
  }
  Replacements.clear();
  Rebuilt.clear();
}

/// Erases the computation of the generic pointers that are no longer used,
/// cycles of phis included.
static void eraseDeadPointers(Function &F) {
  auto IsCandidate = [](const Value *V) {
    const auto *I = dyn_cast<Instruction>(V);
    return I && Gen7AS::isGeneric(I->getType()) && !I->mayHaveSideEffects();
  };
  SmallPtrSet<Value *, 32> Live;
  SmallVector<Instruction *> Pending, Dead;
  for (Instruction &I : instructions(F))
    (IsCandidate(&I) ? Dead : Pending).push_back(&I);
  while (!Pending.empty())
    for (Value *Operand : Pending.pop_back_val()->operand_values())
      if (IsCandidate(Operand) && Live.insert(Operand).second)
        Pending.push_back(cast<Instruction>(Operand));
  erase_if(Dead, [&](Instruction *I) { return Live.contains(I); });
  for (Instruction *I : Dead)
    I->dropAllReferences();
  for (Instruction *I : Dead)
    I->eraseFromParent();
}

static bool involvesOtherSpace(const Value *V) {
  if (isa<AddrSpaceCastOperator>(V) ||
      Gen7AS::isGeneric(V->getType()->getScalarType()))
    return true;
  return isa<Instruction, ConstantExpr, ConstantAggregate>(V) &&
         any_of(cast<User>(V)->operand_values(), [](const Value *Operand) {
           return !isa<Instruction>(Operand) && involvesOtherSpace(Operand);
         });
}

/// The inliner gives the copy of a byval argument that argument's space.
static void makeSlotPrivate(AllocaInst &Slot) {
  IRBuilder<> B(&Slot);
  AllocaInst *New =
      B.CreateAlloca(Slot.getAllocatedType(), Slot.getArraySize());
  New->setAlignment(Slot.getAlign());
  for (User *U : make_early_inc_range(Slot.users()))
    if (auto *Marker = dyn_cast<LifetimeIntrinsic>(U))
      Marker->eraseFromParent();
  replaceAndErase(Slot, castTo(B, New, Gen7AS::Generic));
}

/// Returns the functions that have generic pointers or casts.
static SmallVector<Function *> rewriteProgram(Module &M, bool IsLast) {
  SmallVector<Function *> Changed = getProgram(M), WithCalls;
  erase_if(Changed, [](Function *F) {
    return none_of(make_pointer_range(instructions(*F)), involvesOtherSpace);
  });
  SmallVector<Constant *> Variables(make_pointer_range(M.globals()));
  for (Function *F : Changed) {
    removeUnreachableBlocks(*F);
    convertUsersOfConstantsToInstructions(Variables, F);
    for (Instruction &I : make_early_inc_range(instructions(*F)))
      if (isa<AllocaInst>(I) && Gen7AS::isGeneric(I.getType()))
        makeSlotPrivate(cast<AllocaInst>(I));
    if (Gen7::isCallee(*F) || !Gen7::getCalls(*F).empty())
      WithCalls.push_back(F);
    else
      SpaceRewriter(F, IsLast).run(*F);
  }
  if (!WithCalls.empty()) {
    SpaceRewriter Rewriter(WithCalls, IsLast);
    for (Function *F : WithCalls)
      Rewriter.run(*F);
  }
  for (Function *F : Changed)
    eraseDeadPointers(*F);
  return Changed;
}

PreservedAnalyses Gen7InferSpacesPass::run(Module &M, ModuleAnalysisManager &) {
  return preservedUnless(!rewriteProgram(M, /*IsLast=*/false).empty());
}

static Value *lowerSpaceOf(IRBuilderBase &B, Value *Pointer) {
  Value *Address = B.CreatePtrToInt(Pointer, B.getInt32Ty());
  Value *IsLocal = B.CreateICmpULT(
      Address, B.getInt32(LocalTag + (PrivateTag - LocalTag) / 2));
  return B.CreateSelect(B.CreateIsNeg(Address),
                        B.CreateSelect(IsLocal, B.getInt32(Gen7AS::Local),
                                       B.getInt32(Gen7AS::Private)),
                        B.getInt32(Gen7AS::Global));
}

static Value *lowerCast(IRBuilderBase &B, AddrSpaceCastInst &Cast) {
  unsigned From = Cast.getSrcAddressSpace(), To = Cast.getDestAddressSpace();
  Value *Pointer = Cast.getPointerOperand();
  Type *Ty = Cast.getType()->getWithNewType(B.getInt32Ty());
  Value *Address = B.CreatePtrToInt(Pointer, Ty);
  if (From == Gen7AS::Generic && !Gen7AS::isInBuffers(To)) {
    Address = B.CreateAShr(B.CreateShl(Address, TagBits), TagBits);
  } else if (To == Gen7AS::Generic && !Gen7AS::isInBuffers(From)) {
    Value *Tagged = B.CreateAdd(
        Address,
        ConstantInt::get(Ty, From == Gen7AS::Local ? LocalTag : PrivateTag));
    Address = isa<AllocaInst, GlobalVariable>(getUnderlyingObject(Pointer))
                  ? Tagged
                  : B.CreateSelect(B.CreateIsNull(Pointer), Address, Tagged);
  }
  return B.CreateIntToPtr(Address, Cast.getType());
}

PreservedAnalyses Gen7LowerGenericPass::run(Module &M,
                                            ModuleAnalysisManager &) {
  SmallVector<Function *> Changed = rewriteProgram(M, /*IsLast=*/true);
  for (Function *F : Changed)
    for (Instruction &I : make_early_inc_range(instructions(*F))) {
      IRBuilder<> B(&I);
      auto *Cast = dyn_cast<AddrSpaceCastInst>(&I);
      if (isSpaceOf(I))
        replaceAndErase(I, lowerSpaceOf(B, I.getOperand(0)));
      else if (Cast && (!Gen7AS::isInBuffers(Cast->getSrcAddressSpace()) ||
                        !Gen7AS::isInBuffers(Cast->getDestAddressSpace())))
        replaceAndErase(I, lowerCast(B, *Cast));
    }
  return preservedUnless(!Changed.empty());
}
