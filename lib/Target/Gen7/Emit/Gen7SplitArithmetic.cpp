//===- Gen7SplitArithmetic.cpp - Split arithmetic for the chip ------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A pseudo covers all the lanes of its destination. The hardware may allow
/// only 8 or 4 at a time, and Ivy Bridge has its own way to count doubles.
/// Section numbers are those of the Ivy Bridge PRM, volume 4 part 3.
//===----------------------------------------------------------------------===//

#include "Gen7MCInstLower.h"
#include "Gen7Subtarget.h"
#include "gen7/ObjectFormat.h"

using namespace llvm;
using namespace llvm::Gen7;

namespace {
/// An operand of all the lanes.
struct Operand {
  HWOperand First;
  /// From one lane to the next; 0 if they share a value.
  unsigned LaneBytes = 0;

  HWOperand at(unsigned Lane) const {
    return LaneBytes ? First.offset(Lane * LaneBytes) : First;
  }
  bool isScalarIn(unsigned GRF) const {
    return !LaneBytes && First.isGRF() && First.Number == GRF;
  }
};

class ArithmeticLowering {
public:
  explicit ArithmeticLowering(const MachineInstr &MI);
  HWCode run();

private:
  Operand getRegister(Register Reg, DataType Type, unsigned LaneBytes) const;
  Operand getSourceOperand(unsigned N, DataType Type, unsigned LaneBytes) const;
  unsigned getFlag() const {
    return TRI.getEncodingValue(getReg(MI, OpName::flag));
  }
  void describe(const ALUInfo &Info);
  void describeCompare(const ALUInfo &Info);
  void describeDoubles(const ALUInfo &Info);
  bool usesAccumulator() const {
    return is_contained({Op::Mach, Op::Addc, Op::Subb}, Pattern.Operation);
  }
  void emit();
  void emitWithAccumulator(HWInst I, unsigned Lane);
  void emitPack();

  const MachineInstr &MI;
  const Gen7Subtarget &ST;
  const Gen7RegisterInfo &TRI;

  /// What every piece has in common.
  HWInst Pattern;
  Operand Result;
  std::optional<Operand> SecondResult;
  std::array<Operand, 3> Sources;
  unsigned Lanes = 1;
  unsigned MaxLanes = 16;
  /// The channels of the execution size that one lane takes.
  unsigned ChannelsPerLane = 1;
  HWCode Code;
};
} // namespace

ArithmeticLowering::ArithmeticLowering(const MachineInstr &MI)
    : MI(MI), ST(MI.getMF()->getSubtarget<Gen7Subtarget>()),
      TRI(*ST.getRegisterInfo()) {
  Pattern.NoMask = !isMasked(MI);
  // An unmasked move may copy any registers, whatever the kernel's width.
  Lanes = isMasked(MI) || hasFlag(MI, Gen7II::IsDivergent)
              ? ST.getWidth()
              : std::max(1U, 8 * TRI.getNumGRFs(MI.getOperand(0).getReg(),
                                                MI.getMF()->getRegInfo()));
}

Operand ArithmeticLowering::getRegister(Register Reg, DataType Type,
                                        unsigned LaneBytes) const {
  HWOperand First = getHWOperand(Reg, Type, TRI);
  if (First.Region.isScalar())
    return {First};
  return {First.stride(LaneBytes / getTypeSize(Type)), LaneBytes};
}

Operand ArithmeticLowering::getSourceOperand(unsigned N, DataType Type,
                                             unsigned LaneBytes) const {
  const MachineOperand &MO = getSource(MI, N);
  unsigned Modifiers = getModifiers(MI, N).getImm();
  bool IsSigned = Modifiers & Gen7Mod::Signed;
  if (Modifiers & Gen7Mod::Byte)
    Type = IsSigned ? DataType::B : DataType::UB;
  else if (Modifiers & Gen7Mod::Word)
    Type = IsSigned || Type == DataType::W ? DataType::W : DataType::UW;
  if (MO.isImm())
    return {HWOperand::imm(Type, MO.getImm())};

  Operand Source = getRegister(MO.getReg(), Type, LaneBytes);
  if (Modifiers & Gen7Mod::FirstLane)
    Source = {Source.First.scalar()};
  if (unsigned Offset = Modifiers >> Gen7Mod::PartShift)
    Source.First = Source.First.offset(Offset);
  Source.First.Abs = Modifiers & Gen7Mod::Absolute;
  Source.First.Negate = Modifiers & Gen7Mod::Negate;
  return Source;
}

static Condition getCondition(ISD::CondCode Code) {
  // The low bits of a code stand for equal, greater and less.
  static constexpr Condition ByOutcomes[] = {
      Condition::None,         Condition::Zero, Condition::Greater,
      Condition::GreaterEqual, Condition::Less, Condition::LessEqual,
      Condition::NotZero,      Condition::None};
  return ByOutcomes[Code & 7];
}

void ArithmeticLowering::describeCompare(const ALUInfo &Info) {
  Pattern.Cond = getCondition(ISD::CondCode(getImm(MI, OpName::condition)));
  if (!ST.hasEarlyFlagRelease())
    return;
  // Only cmp has the fault that FeatureEarlyFlagRelease names. Where just the
  // flag is wanted, another instruction may set it for all 16 lanes.
  bool IsInteger = !isFloat(Info.SourceType);
  // A move that converts cannot.
  bool WithZero = Sources[1].First.isImm() && Sources[1].First.Bits == 0 &&
                  Sources[0].First.Type == Info.SourceType;
  if (Lanes <= 8 || !IsInteger || !MI.getOperand(0).isDead() ||
      (!WithZero &&
       !is_contained({Condition::Zero, Condition::NotZero}, Pattern.Cond))) {
    MaxLanes = 8;
    return;
  }
  Pattern.Operation = WithZero ? Op::Mov : Op::Xor;
  Result = {HWOperand::null(Info.SourceType)};
  if (WithZero)
    Sources[1] = {};
}

/// The rules are those of Mesa: elk_reg_from_fs_reg in elk_fs_generator.cpp,
/// elk_MOV, and get_fpu_lowered_simd_width in elk_fs.cpp.
void ArithmeticLowering::describeDoubles(const ALUInfo &Info) {
  bool Widens = Info.SourceType != DataType::DF;
  MaxLanes = ST.hasSplitDoubles() || Widens ? 4 : 8;
  if (!ST.hasSplitDoubles())
    return;
  ChannelsPerLane = 2;
  Result.First = Result.First.region(8, 8, 1);
  for (Operand &Source : Sources)
    if (Source.LaneBytes)
      Source.First =
          Widens ? Source.First.region(1, 2, 0) : Source.First.region(8, 8, 1);
}

void ArithmeticLowering::describe(const ALUInfo &Info) {
  unsigned NumSources = getNumSources(MI);
  unsigned Control = getControl(MI).getImm();
  Pattern.Operation = Info.Operation;
  Pattern.Cond = Info.Cond;
  Pattern.Saturate = Control & Gen7Control::Saturate;
  if (Info.Operation == Op::Math)
    Pattern.Function = Info.Function;
  if (hasOperand(MI, OpName::flag))
    Pattern.Flag = getFlag();
  if (hasOperand(MI, OpName::second))
    SecondResult = getRegister(getReg(MI, OpName::second), Info.ResultType, 4);

  bool HasDoubles = isDoubleOperation(MI);
  Result = getRegister(MI.getOperand(0).getReg(), Info.ResultType,
                       HasDoubles ? 8 : 4);
  for (unsigned N = 0; N < NumSources; ++N)
    Sources[N] = getSourceOperand(N, Info.SourceType,
                                  Info.SourceType == DataType::DF ? 8 : 4);

  if (Info.Operation == Op::Cmp)
    describeCompare(Info);
  if (Info.Operation == Op::Sel && Info.Cond == Condition::None) {
    Pattern.Predicate = Predication::Normal;
    Pattern.InvertPredicate = Control & Gen7Control::InvertFlag;
  }
  // 3.3.9, 6.41 and 3.3.3.5; for bfi2 and f16to32, Mesa's
  // get_lowered_simd_width.
  if ((NumSources == 3 && !ST.hasSIMD16ThreeSource()) ||
      Info.Operation == Op::Bfi2 || Info.Operation == Op::F16To32 ||
      (Info.Operation == Op::Math && !isFloat(Info.SourceType)) ||
      usesAccumulator())
    MaxLanes = 8;
  if (HasDoubles)
    describeDoubles(Info);
}

void ArithmeticLowering::emit() {
  // A scalar that dies here may lie in the first register of the result, which
  // is then written last.
  bool Backwards = Lanes == 16 && Result.LaneBytes &&
                   any_of(Sources, [&](const Operand &Source) {
                     return Source.isScalarIn(Result.First.Number);
                   });
  unsigned Step = std::min({Lanes, MaxLanes, Backwards ? 8U : 16U});
  for (unsigned Done = 0; Done < Lanes; Done += Step) {
    unsigned Lane = Backwards ? Lanes - Step - Done : Done;
    HWInst Shape(Pattern.Operation, Step * ChannelsPerLane, Result.at(Lane),
                 Sources[0].at(Lane), Sources[1].at(Lane), Sources[2].at(Lane));
    HWInst I = Pattern;
    I.ExecSize = Shape.ExecSize;
    I.Align16 = Shape.Align16;
    I.Dst = Shape.Dst;
    I.Src = Shape.Src;
    // On Ivy Bridge the second group would use acc1, which integers lack.
    I.Group = I.NoMask ? 0 : Lane;
    if (I.Operation == Op::Math && I.Src[1].isNull())
      I.Src[1].Type = I.Src[0].Type;
    if (usesAccumulator())
      emitWithAccumulator(I, Lane);
    else
      Code.push_back(I);
  }
}

/// 6.5, 6.39 and 6.60.
void ArithmeticLowering::emitWithAccumulator(HWInst I, unsigned Lane) {
  HWOperand Acc = HWOperand::acc(I.Dst.Type);
  HWOperand High = std::exchange(I.Src[2], HWOperand());
  if (I.Operation == Op::Mach)
    Code.push_back(unmasked({Op::Mul, I.ExecSize, Acc, I.Src[0], I.Src[1]}));
  I.AccWrite = true;
  Code.push_back(I);
  if (!SecondResult)
    return;
  if (I.Operation == Op::Mach)
    return Code.push_back(
        unmasked({Op::Mov, I.ExecSize, SecondResult->at(Lane), Acc}));
  Acc = Acc.retype(DataType::D);
  Code.push_back(
      unmasked({Op::Add, I.ExecSize, SecondResult->at(Lane).retype(DataType::D),
                I.Operation == Op::Subb ? Acc.negate() : Acc,
                High.retype(DataType::D)}));
}

/// A destination of two registers needs a source of two, or a scalar (3.3.9).
void ArithmeticLowering::emitPack() {
  Pattern.Operation = Op::Mov;
  for (unsigned N = 0; N < 2; ++N) {
    Result = getRegister(MI.getOperand(0).getReg(), DataType::UD, 8);
    Result.First = Result.First.offset(4 * N);
    Sources[0] = getSourceOperand(N, DataType::UD, 4);
    MaxLanes = Sources[0].LaneBytes ? 4 : 8;
    emit();
  }
}

HWCode ArithmeticLowering::run() {
  switch (MI.getOpcode()) {
  case PACK:
    emitPack();
    return Code;
  case TEST:
    Pattern.Operation = Op::Mov;
    Pattern.Cond = Condition::NotZero;
    Pattern.Flag = getFlag();
    Result = {HWOperand::null(DataType::D)};
    Sources[0] = getSourceOperand(0, DataType::D, 4);
    break;
  case LOW_DWORD:
  case HIGH_DWORD:
    describe(*getALUInfo(MI.getOpcode()));
    Sources[0] = getSourceOperand(0, DataType::UD, 8);
    if (MI.getOpcode() == HIGH_DWORD)
      Sources[0].First = Sources[0].First.offset(4);
    MaxLanes = 8;
    break;
  case ADD_HIGH_WORD:
    describe(*getALUInfo(MI.getOpcode()));
    for (Operand *High : {&Result, &Sources[0]})
      High->First = High->First.offset(2);
    break;
  default:
    describe(*getALUInfo(MI.getOpcode()));
    // A flag is copied from the low word of a scalar.
    if (FlagRegClass.contains(MI.getOperand(0).getReg()))
      Sources[0].First.Type = DataType::UW;
    break;
  }
  emit();
  return Code;
}

HWCode Gen7::lowerArithmetic(const MachineInstr &MI) {
  return ArithmeticLowering(MI).run();
}
