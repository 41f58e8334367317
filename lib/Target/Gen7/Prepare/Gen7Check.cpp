//===- Gen7Check.cpp - Refuse what the hardware cannot do -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Dialects.h"
#include "Gen7Options.h"
#include "Utils/Gen7Debug.h"
#include "gen7/Passes.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-check-kernels"

STATISTIC(NumRefused, "Kernels refused");

/// As many as OpenCL's 1,024 bytes of arguments can be. They are counted first,
/// since later stages take time in the square of their number.
static constexpr unsigned MaxArguments = 1024;

static std::string quote(const GlobalValue &GV) {
  return "'" + demangle(GV.getName()) + "'";
}

static std::string quote(const Type &Ty) {
  std::string Text;
  raw_string_ostream(Text) << '\'' << Ty << '\'';
  return Text;
}

void gen7prepare::refuse(Instruction &I, const Twine &Problem) {
  Function *Refused = Function::Create(FunctionType::get(I.getType(), false),
                                       Function::ExternalLinkage,
                                       "gen7.refused", I.getModule());
  Refused->addFnAttr(ProblemKey, Problem.str());
  replaceAndErase(I, IRBuilder<>(&I).CreateCall(Refused));
}

std::string gen7prepare::describeWrongCall(const CallInst &Call,
                                           StringRef Symbol,
                                           const FunctionType &Ty) {
  return "calls '" + demangle(Symbol) + "' as " +
         quote(*Call.getFunctionType()) + ", but its type is " + quote(Ty);
}

Error gen7::checkTriple(const Module &M) {
  Triple::ArchType Arch = M.getTargetTriple().getArch();
  if (!is_contained({Triple::spir, Triple::spir64, Triple::spirv32,
                     Triple::spirv64, Triple::UnknownArch},
                    Arch))
    return createStringError("the module is for '" + M.getTargetTriple().str() +
                             "'; compile it with '-target spir'");
  const DataLayout &DL = M.getDataLayout();
  if (DL.isBigEndian() ||
      any_of(seq_inclusive<unsigned>(0, Gen7AS::Generic), [&](unsigned Space) {
        return !is_contained({32U, 64U}, DL.getPointerSizeInBits(Space));
      }))
    return createStringError("the module's data layout must be little-endian, "
                             "with pointers of 32 or 64 bits");
  if (DL.getAllocaAddrSpace() != Gen7AS::Private)
    return createStringError(
        "the module's data layout must put the stack in address space 0");
  return Error::success();
}

static bool checkModule(const Module &M) {
  auto Refuse = [&](const Twine &Message) {
    M.getContext().emitError(Message);
    return false;
  };
  if (Error Err = gen7::checkTriple(M))
    return Refuse(toString(std::move(Err)));

  for (const Function &F : M) {
    if (Error Err = Gen7KernelOptions::check(F))
      return Refuse(quote(F) + " " + toString(std::move(Err)));
    if (isKernel(F) && F.arg_size() > MaxArguments) {
      reportKernelError(F, "has " + Twine(F.arg_size()) +
                               " arguments; the limit is " +
                               Twine(MaxArguments) + "; pass some in a buffer");
      return false;
    }
    std::optional<Gen7Function> ID = getGen7Function(F);
    if (!ID)
      continue;
    if (!F.isDeclaration())
      return Refuse(quote(F) + " is built in, and cannot be defined");
    FunctionType *Ty = getGen7FunctionType(M.getContext(), *ID);
    if (F.getFunctionType() != Ty)
      return Refuse(quote(F) + " is declared as " +
                    quote(*F.getFunctionType()) + ", but its type is " +
                    quote(*Ty));
  }
  return true;
}

PreservedAnalyses Gen7CheckModulePass::run(Module &M, ModuleAnalysisManager &) {
  if (checkModule(M))
    return PreservedAnalyses::all();
  DEBUG_WITH_TYPE("gen7-check-module", dbgs() << "Emptying the module\n");
  NumRefused += getKernels(M).size();
  for (GlobalValue *GV : to_vector(make_pointer_range(M.global_values())))
    eraseSymbol(*GV);
  return PreservedAnalyses::none();
}

/// The other intrinsics would need a call stack or a library,
/// and most would make LLVM abort.
static bool isSupported(const IntrinsicInst &Call) {
  switch (Intrinsic::ID ID = Call.getIntrinsicID()) {
  case Intrinsic::allow_runtime_check:
  case Intrinsic::allow_ubsan_check:
  case Intrinsic::annotation:
  case Intrinsic::arithmetic_fence:
  case Intrinsic::clmul:
  case Intrinsic::donothing:
  case Intrinsic::expect:
  case Intrinsic::expect_with_probability:
  case Intrinsic::experimental_cttz_elts:
  case Intrinsic::fake_use:
  case Intrinsic::frexp:
  case Intrinsic::get_active_lane_mask:
  case Intrinsic::is_constant:
  case Intrinsic::launder_invariant_group:
  case Intrinsic::masked_compressstore:
  case Intrinsic::masked_expandload:
  case Intrinsic::masked_gather:
  case Intrinsic::masked_load:
  case Intrinsic::masked_scatter:
  case Intrinsic::masked_store:
  case Intrinsic::memcpy:
  case Intrinsic::memcpy_inline:
  case Intrinsic::memmove:
  case Intrinsic::memset:
  case Intrinsic::memset_inline:
  case Intrinsic::modf:
  case Intrinsic::prefetch:
  case Intrinsic::ptrmask:
  case Intrinsic::sadd_with_overflow:
  case Intrinsic::sincos:
  case Intrinsic::smul_with_overflow:
  case Intrinsic::sshl_sat:
  case Intrinsic::ssub_with_overflow:
  case Intrinsic::stepvector:
  case Intrinsic::strip_invariant_group:
  case Intrinsic::uadd_with_overflow:
  case Intrinsic::umul_with_overflow:
  case Intrinsic::ushl_sat:
  case Intrinsic::usub_with_overflow:
  case Intrinsic::vector_extract:
  case Intrinsic::vector_insert:
  case Intrinsic::vector_reduce_add:
  case Intrinsic::vector_reduce_and:
  case Intrinsic::vector_reduce_fadd:
  case Intrinsic::vector_reduce_fmax:
  case Intrinsic::vector_reduce_fmaximum:
  case Intrinsic::vector_reduce_fmin:
  case Intrinsic::vector_reduce_fminimum:
  case Intrinsic::vector_reduce_fmul:
  case Intrinsic::vector_reduce_mul:
  case Intrinsic::vector_reduce_or:
  case Intrinsic::vector_reduce_smax:
  case Intrinsic::vector_reduce_smin:
  case Intrinsic::vector_reduce_umax:
  case Intrinsic::vector_reduce_umin:
  case Intrinsic::vector_reduce_xor:
  case Intrinsic::vector_reverse:
    return true;
  default:
    // LLVM 23 upgrades these two to instructions.
    return Call.getCalledFunction()->getName().starts_with(
               "llvm.convert.from.fp16") ||
           Call.getCalledFunction()->getName().starts_with(
               "llvm.convert.to.fp16") ||
           Call.isAssumeLikeIntrinsic() ||
           (isTriviallyVectorizable(ID) && ID != Intrinsic::sincospi);
  }
}

static Align getAtomicAlignment(const Instruction &I) {
  if (const auto *RMW = dyn_cast<AtomicRMWInst>(&I))
    return RMW->getAlign();
  if (const auto *CmpXchg = dyn_cast<AtomicCmpXchgInst>(&I))
    return CmpXchg->getAlign();
  return getLoadStoreAlignment(&I);
}

// Each of these returns the end of the sentence "kernel 'NAME' ...", or an
// empty string if all is well.

static std::string findProblem(const InlineAsm &Asm) {
  auto IsMemory = [](StringRef Code) {
    return is_contained({"m", "o", "V", "p", "<", ">"}, Code);
  };
  for (const InlineAsm::ConstraintInfo &Operand : Asm.ParseConstraints())
    if (Operand.isIndirect || any_of(Operand.Codes, IsMemory))
      return "gives inline assembly a memory operand, which Gen7 does not have";
  return "";
}

static std::string findProblem(const CallInst &Call) {
  if (const auto *Asm = dyn_cast<InlineAsm>(Call.getCalledOperand()))
    return findProblem(*Asm);
  const auto *Callee = dyn_cast<Function>(Call.getCalledOperand());
  if (!Callee)
    return "makes an indirect call, which Gen7 cannot do";
  if (Callee->hasFnAttribute(ProblemKey))
    return Callee->getFnAttribute(ProblemKey).getValueAsString().str();
  if (Callee->getFunctionType() != Call.getFunctionType())
    return describeWrongCall(Call, Callee->getName(),
                             *Callee->getFunctionType());
  if (const auto *Intrinsic = dyn_cast<IntrinsicInst>(&Call))
    return isSupported(*Intrinsic)
               ? ""
               : "calls " + quote(*Callee) + ", which Gen7 does not have";
  if (Gen7::isCallee(*Callee) && !Callee->isDeclaration())
    return "";
  std::optional<Gen7Function> ID = getGen7Function(*Callee);
  if (!ID)
    return "calls " + quote(*Callee) + ", which is not defined";
  if (takesOnlyConstants(*ID) && !all_of(Call.args(), IsaPred<ConstantInt>))
    return "calls " + quote(*Callee) + " with an operand that is not constant";
  return "";
}

static std::string findProblem(const Type &Ty) {
  const Type &Scalar = *Ty.getScalarType();
  if (Scalar.isPointerTy() && Ty.getPointerAddressSpace() > Gen7AS::Generic)
    return "uses address space " + std::to_string(Ty.getPointerAddressSpace()) +
           "; Gen7 has private (0), global (1), constant (2), local (3) "
           "and generic (4)";
  bool IsOddFloat = Scalar.isFloatingPointTy() && !Scalar.isHalfTy() &&
                    !Scalar.isFloatTy() && !Scalar.isDoubleTy();
  if (IsOddFloat || isa<ScalableVectorType>(Ty))
    return "uses the type " + quote(Ty) + ", which Gen7 does not have";
  return "";
}

static bool refersToLocalMemory(const Constant &C) {
  if (const auto *GV = dyn_cast<GlobalValue>(&C))
    return GV->getAddressSpace() == Gen7AS::Local;
  return isa<ConstantExpr, ConstantAggregate>(C) &&
         any_of(C.operand_values(), [](const Value *Operand) {
           return refersToLocalMemory(*cast<Constant>(Operand));
         });
}

static std::string findProblem(const Constant &C,
                               SmallPtrSetImpl<const Constant *> &Seen) {
  if (isa<ConstantData>(C) || !Seen.insert(&C).second)
    return "";
  if (isa<BlockAddress>(C))
    return "takes the address of a label, which Gen7 cannot do";
  if (const auto *GV = dyn_cast<GlobalValue>(&C)) {
    if (!isa<GlobalVariable>(GV))
      return "takes the address of " + quote(*GV) + ", which Gen7 cannot do";
    if (GV->isDeclaration())
      return "uses " + quote(*GV) + ", which is not defined";
    if (GV->isThreadLocal())
      return "uses " + quote(*GV) + ", which is thread-local";
    if (refersToLocalMemory(*cast<GlobalVariable>(GV)->getInitializer()))
      return "uses " + quote(*GV) +
             ", whose initial value is an address in local memory";
    if (GV->getAddressSpace() == Gen7AS::Local &&
        !isa<UndefValue>(cast<GlobalVariable>(GV)->getInitializer()))
      return "uses " + quote(*GV) +
             ", which has an initial value; local memory cannot have one";
  }
  for (const Value *Operand : C.operands())
    if (std::string Problem = findProblem(*cast<Constant>(Operand), Seen);
        !Problem.empty())
      return Problem;
  return "";
}

static std::string findProblem(const Instruction &I,
                               SmallPtrSetImpl<const Constant *> &Seen) {
  if (I.isEHPad() || isa<InvokeInst, CallBrInst, IndirectBrInst, VAArgInst>(I))
    return std::string("uses '") + I.getOpcodeName() +
           "', which Gen7 does not have";
  if (isa<AllocaInst>(I) && I.getType()->getPointerAddressSpace() != 0)
    return "has an 'alloca' outside address space 0";
  if (const auto *Alloca = dyn_cast<AllocaInst>(&I);
      Alloca && !isa<ConstantInt>(Alloca->getArraySize()))
    return "has a private array whose size is not constant";
  if (I.isAtomic() && !isa<FenceInst>(I)) {
    uint64_t Bits = I.getDataLayout().getTypeSizeInBits(I.getAccessType());
    if (Bits != 32)
      return "has a " + std::to_string(Bits) +
             "-bit atomic operation; Gen7 has only 32-bit ones";
    if (getAtomicAlignment(I) < 4)
      return "has an atomic operation that is not aligned to 4 bytes";
  }

  const auto *Call = dyn_cast<CallInst>(&I);
  std::string Problem = Call ? findProblem(*Call) : "";
  if (Problem.empty())
    Problem = findProblem(*I.getType());
  for (const Value *Operand : Call ? Call->args() : I.operands()) {
    if (Problem.empty())
      Problem = findProblem(*Operand->getType());
    if (Problem.empty() && isa<Constant>(Operand))
      Problem = findProblem(*cast<Constant>(Operand), Seen);
  }
  return Problem;
}

static bool checkKernel(const Function &Kernel) {
  for (const Argument &Arg : Kernel.args())
    if (Arg.getType()->isScalableTy()) {
      reportKernelError(Kernel, "has an argument of the type " +
                                    quote(*Arg.getType()) +
                                    ", which Gen7 does not have");
      return false;
    }
  SmallPtrSet<const Constant *, 16> Seen;
  for (const Function *F : Gen7::getFamily(Kernel))
    for (const Instruction &I : instructions(*F)) {
      if (std::string Problem = findProblem(I, Seen); !Problem.empty()) {
        reportKernelError(Kernel, Problem, &I);
        return false;
      }
    }
  return true;
}

PreservedAnalyses Gen7CheckKernelsPass::run(Module &M,
                                            ModuleAnalysisManager &) {
  bool Changed = false;
  for (Function *Kernel : getKernels(M))
    if (!checkKernel(*Kernel)) {
      LLVM_DEBUG(dbgs() << "Dropping " << Kernel->getName() << '\n');
      ++NumRefused;
      eraseSymbol(*Kernel);
      Changed = true;
    }
  return preservedUnless(Changed);
}
