//===- Gen7ShareAddresses.cpp - Reassociate the offsets of messages -------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A message has no addressing modes, so every addition in an offset is an
/// instruction. This pass takes each offset apart into a sum of scaled terms,
/// and adds them up again in the order that costs least:
///
///  - terms from outer loops first, so that their sum can be hoisted;
///  - then those that most offsets have, so that their sum is shared;
///  - uniform terms with each other, which takes scalar instructions;
///  - under one shift where they have a common scale; and the constant last.
///
/// EarlyCSE and LICM then do the sharing and the hoisting.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Utils/Gen7DataAccess.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7Divergence.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "gen7-share-addresses"

STATISTIC(NumOffsets, "Offsets added up again");
STATISTIC(NumShifts, "Shifts moved into a factor");

/// How far an offset is taken apart. It bounds the number of terms.
static constexpr unsigned MaxDepth = 6;

namespace {
/// A value and its scale. All arithmetic wraps.
using Term = std::pair<Value *, uint32_t>;

struct Sum {
  Use *Offset;
  SmallMapVector<Value *, uint32_t, 8> Scales;
  uint32_t Constant = 0;
  SmallVector<Term> Terms;
  /// For each term, the node of the trie that ends with it.
  SmallVector<unsigned> Path;
};

class AddressSharer {
public:
  AddressSharer(const LoopInfo &Loops, const Gen7Divergence &Divergence)
      : Loops(Loops), Divergence(Divergence) {}
  bool run(Function &F);

private:
  bool servesOnlyOffsets(const Instruction &I) const {
    return OnlyForOffsets.lookup(&I);
  }
  void decompose(Value *V, uint32_t Scale, unsigned Depth, Sum &Into);
  unsigned getLoopDepth(const Value *V, const Sum &In) const;
  void sortTerms(Sum &S);
  void rebuild(const Sum &S);
  void shiftFactor(Instruction &Product);

  const LoopInfo &Loops;
  const Gen7Divergence &Divergence;
  DenseMap<const Instruction *, bool> OnlyForOffsets;
  struct Occurrences {
    unsigned First = 0, Count = 0;
  };
  MapVector<Term, Occurrences> Seen;
  /// How many sums start with the terms that lead to each node of a trie.
  SmallVector<unsigned> Sharers = {0};
  DenseMap<std::pair<unsigned, Term>, unsigned> Children;
};
} // namespace

static bool isOffset(const Use &U) {
  return U.getOperandNo() == Gen7DataAccess::OffsetOperand &&
         isa<Gen7DataAccess>(U.getUser());
}

static bool isLinear(const Value *V) {
  return match(V, m_AddLike(m_Value(), m_Value())) ||
         match(V, m_Sub(m_Value(), m_Value())) ||
         match(V, m_Mul(m_Value(), m_ConstantInt())) ||
         match(V, m_Shl(m_Value(),
                        m_SpecificInt_ICMP(ICmpInst::ICMP_ULT, APInt(32, 32))));
}

void AddressSharer::decompose(Value *V, uint32_t Scale, unsigned Depth,
                              Sum &Into) {
  if (auto *Constant = dyn_cast<ConstantInt>(V)) {
    Into.Constant += Scale * Constant->getZExtValue();
    return;
  }
  // A value that is needed anyway is cheaper than its terms, but a constant
  // taken out of it lets neighbouring offsets share the rest.
  auto *I = dyn_cast<Instruction>(V);
  if (!I || !isLinear(I) || Depth == MaxDepth ||
      !(servesOnlyOffsets(*I) ||
        (match(I, m_AddLike(m_Value(), m_ConstantInt())) &&
         !isa<PHINode>(I->getOperand(0))))) {
    Into.Scales[V] += Scale;
    return;
  }
  Value *Left = I->getOperand(0), *Right = I->getOperand(1);
  if (I->getOpcode() == Instruction::Mul || I->isShift()) {
    uint32_t N = cast<ConstantInt>(Right)->getZExtValue();
    return decompose(Left, I->isShift() ? Scale << N : Scale * N, Depth, Into);
  }
  decompose(Left, Scale, Depth + 1, Into);
  decompose(Right, I->getOpcode() == Instruction::Sub ? -Scale : Scale,
            Depth + 1, Into);
}

/// The number of loops around \p In in which \p V changes.
unsigned AddressSharer::getLoopDepth(const Value *V, const Sum &In) const {
  const Loop *L =
      Loops.getLoopFor(cast<Instruction>(In.Offset->getUser())->getParent());
  while (L && L->isLoopInvariant(V))
    L = L->getParentLoop();
  return L ? L->getLoopDepth() : 0;
}

void AddressSharer::sortTerms(Sum &S) {
  auto Rank = [&](Term T) {
    Occurrences Of = Seen.lookup(T);
    return std::tuple(getLoopDepth(T.first, S), ~Of.Count, Of.First);
  };
  sort(S.Terms, [&](Term A, Term B) { return Rank(A) < Rank(B); });
  unsigned Node = 0;
  for (Term T : S.Terms) {
    auto [Child, IsNew] = Children.try_emplace({Node, T}, Sharers.size());
    if (IsNew)
      Sharers.push_back(0);
    Node = Child->second;
    ++Sharers[Node];
    S.Path.push_back(Node);
  }
}

static Value *add(IRBuilderBase &B, Value *Total, Value *V) {
  return Total && V ? B.CreateAdd(Total, V) : Total ? Total : V;
}

/// The sum of \p Terms over 2 to the power \p Shift, by Horner's rule.
static Value *addUp(IRBuilderBase &B, MutableArrayRef<Term> Terms,
                    unsigned Shift) {
  Value *Total = nullptr;
  unsigned Pending = 0;
  for (unsigned Power : reverse(seq(Shift, 32U)))
    for (auto [V, Scale] : Terms) {
      if (unsigned(countr_zero(Scale)) != Power)
        continue;
      if (Total && Pending != Power)
        Total = B.CreateShl(Total, Pending - Power);
      Pending = Power;
      int32_t Odd = int32_t(Scale) >> Power;
      if (Odd == -1 && Total)
        Total = B.CreateSub(Total, V);
      else
        Total = add(B, Total, Odd == 1 ? V : B.CreateMul(V, B.getInt32(Odd)));
    }
  return Total && Pending != Shift ? B.CreateShl(Total, Pending - Shift)
                                   : Total;
}

void AddressSharer::rebuild(const Sum &S) {
  LLVM_DEBUG(dbgs() << S.Terms.size() << " terms for" << *S.Offset->getUser()
                    << '\n');
  ++NumOffsets;
  IRBuilder<> B(cast<Instruction>(S.Offset->getUser()));
  Value *Total = nullptr;
  // Uniform terms and divergent ones.
  SmallVector<Term> Group[2];
  for (auto [Index, T] : enumerate(S.Terms)) {
    Group[Divergence.isDivergent(T.first)].push_back(T);
    if (Index + 1 < S.Terms.size() &&
        Sharers[S.Path[Index]] == Sharers[S.Path[Index + 1]] &&
        getLoopDepth(T.first, S) == getLoopDepth(S.Terms[Index + 1].first, S))
      continue;

    unsigned Shift = 31;
    for (Term Member : concat<Term>(Group[0], Group[1]))
      Shift = std::min<unsigned>(Shift, countr_zero(Member.second));
    Value *Uniform = addUp(B, Group[0], Shift);
    Value *Part = add(B, addUp(B, Group[1], Shift), Uniform);
    Total = add(B, Total, Shift ? B.CreateShl(Part, Shift) : Part);
    Group[0].clear();
    Group[1].clear();
  }
  S.Offset->set(!Total || S.Constant ? add(B, Total, B.getInt32(S.Constant))
                                     : Total);
}

/// (x * u) << n becomes x * (u << n) where u is uniform and x is not, or u is
/// from outside the loop, as the width of a row is.
void AddressSharer::shiftFactor(Instruction &Product) {
  ConstantInt *Count = nullptr;
  if (Product.use_empty() ||
      !match(Product.user_back(), m_Shl(m_Value(), m_ConstantInt(Count))) ||
      !all_of(Product.users(), [&](const User *U) {
        return match(U, m_Shl(m_Specific(&Product), m_Specific(Count)));
      }))
    return;
  const Loop *L = Loops.getLoopFor(Product.getParent());
  for (Use &Factor : Product.operands()) {
    bool IsCheaper =
        (Divergence.isDivergent(&Product) && !Divergence.isDivergent(Factor)) ||
        (L && L->isLoopInvariant(Factor) &&
         !L->hasLoopInvariantOperands(&Product));
    // A word, signed or not, multiplies in one instruction instead of three.
    if (!IsCheaper ||
        ComputeMaxSignificantBits(Factor, Product.getDataLayout()) <= 17)
      continue;
    ++NumShifts;
    Factor = IRBuilder<>(&Product).CreateShl(Factor, Count);
    replaceDbgUsesWithUndef(&Product);
    Product.dropPoisonGeneratingFlags();
    for (User *Shift : to_vector(Product.users())) {
      Shift->replaceAllUsesWith(&Product);
      cast<Instruction>(Shift)->eraseFromParent();
    }
    return;
  }
}

bool AddressSharer::run(Function &F) {
  // Users mostly come later; one that does not counts as another kind of use.
  for (BasicBlock &Block : reverse(F))
    for (Instruction &I : reverse(Block))
      if (I.getType()->isIntegerTy(32) && isLinear(&I))
        OnlyForOffsets[&I] = all_of(I.uses(), [&](const Use &U) {
          return isOffset(U) ||
                 servesOnlyOffsets(*cast<Instruction>(U.getUser()));
        });

  SmallVector<Sum, 0> Sums;
  for (Instruction &I : instructions(F)) {
    if (!isa<Gen7DataAccess>(I))
      continue;
    Sum &S = Sums.emplace_back();
    S.Offset = &I.getOperandUse(Gen7DataAccess::OffsetOperand);
    decompose(S.Offset->get(), 1, 0, S);
    for (Term T : S.Scales)
      if (T.second) {
        S.Terms.push_back(T);
        ++Seen.try_emplace(T, Occurrences{unsigned(Seen.size())})
              .first->second.Count;
      }
  }
  for (Sum &S : Sums)
    sortTerms(S);
  SmallVector<WeakVH> Products;
  for (const auto &[T, _] : Seen)
    if (match(T.first, m_Mul(m_Value(), m_Value())))
      Products.push_back(T.first);
  SmallVector<WeakTrackingVH> Old;
  for (const Sum &S : Sums) {
    Old.push_back(S.Offset->get());
    rebuild(S);
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Old);
  for (Value *Product : Products)
    if (Product)
      shiftFactor(*cast<Instruction>(Product));
  return !Sums.empty();
}

PreservedAnalyses Gen7ShareAddressesPass::run(Function &F,
                                              FunctionAnalysisManager &FAM) {
  const LoopInfo &Loops = FAM.getResult<LoopAnalysis>(F);
  return AddressSharer(Loops, Gen7Divergence(F, Loops)).run(F)
             ? PreservedAnalyses::allInSet<CFGAnalyses>()
             : PreservedAnalyses::all();
}
