//===- Gen7Pseudos.td - What the code generator works with -*- tablegen -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A pseudo stands for an operation on all the lanes of its destination, whose
// register class gives the width: one lane for a scalar, and 8 or 16 for a
// vector. Gen7MCInstLower turns it into as many hardware instructions as the
// chip needs.
//
// Machine code describes one thread working on whole registers:
//  - A masked instruction has an implicit use of EMASK, and leaves the disabled
//    lanes of its destination undefined...
//  - ...unless an implicit use, tied to the destination, supplies them.
//  - Everything else, copies and spills included, ignores the mask.
//
//===----------------------------------------------------------------------===//

class Gen7Pseudo<dag outs, dag ins> : Instruction {
  let Namespace = "Gen7";
  let OutOperandList = outs;
  let InOperandList = ins;
  let isPseudo = true;
  let isCodeGenOnly = true;
  let hasSideEffects = false;
  let mayLoad = false;
  let mayStore = false;
  let UseNamedOperandTable = true;

  int NumSources = 0;
  // The result differs between lanes whatever the operands are.
  bit IsDivergent = false;
  // A vector form is masked, and can keep an old value in the other lanes.
  bit IsMaskable = false;
  bit CanSaturate = false;
  // The destination cannot be one dword of a register.
  bit NeedsWholeRegister = false;
  // One of the MESSAGE forms.
  bit IsMessage = false;

  let TSFlags = !or(NumSources,
                    !if(IsDivergent, TSFlagIsDivergent.Code, 0),
                    !if(IsMaskable, TSFlagIsMaskable.Code, 0),
                    !if(CanSaturate, TSFlagCanSaturate.Code, 0),
                    !if(NeedsWholeRegister, TSFlagNeedsWholeRegister.Code, 0),
                    !if(IsMessage, TSFlagIsMessage.Code, 0));
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

// A source is a scalar, a vector or an immediate, followed by its Gen7Mod bits.
// After the sources come the instruction's Gen7Control bits.
class Sources<int count> {
  dag Dag = !foldl((ins), !range(count), all, n,
                   !con(all, !dag(ins, [unknown, i32imm], ["src"#n, "mod"#n])));
}

class ALU<string op, int sources, string type, SchedWrite write,
          string resultType = type, dag moreOuts = (outs), dag moreIns = (ins)>
    : Gen7Pseudo<!con((outs unknown:$dst), moreOuts),
                 !con(Sources<sources>.Dag, (ins i32imm:$control), moreIns)>,
      Sched<!listsplat(write, !add(1, !size(moreOuts)))> {
  let NumSources = sources;
  let IsMaskable = true;
  let CanSaturate = !and(!eq(type, "F"), !eq(resultType, "F"));
  let NeedsWholeRegister = !eq(sources, 3);
  let hasPostISelHook = true;

  Instruction Opcode = !cast<Instruction>(NAME);
  string Operation = "Op::"#op;
  string SourceType = "DataType::"#type;
  string ResultType = "DataType::"#resultType;
  string Cond = "Condition::None";
  string Function = "MathFunction()";
}

def Gen7ALUTable : GenericTable {
  let FilterClass = "ALU";
  let CppTypeName = "ALUInfo";
  let Fields = ["Opcode", "Operation", "SourceType", "ResultType", "Cond",
                "Function"];
  string TypeOf_Operation = "code";
  string TypeOf_SourceType = "code";
  string TypeOf_ResultType = "code";
  string TypeOf_Cond = "code";
  string TypeOf_Function = "code";
  let PrimaryKey = ["Opcode"];
  let PrimaryKeyName = "getALUInfo";
}

class IntALU<string op, int sources, string type>
    : ALU<op, sources, type, WriteIntALU>;
class FloatALU<string op, int sources> : ALU<op, sources, "F", WriteFloatALU>;
class DoubleALU<string op, int sources>
    : ALU<op, sources, "DF", WriteDoubleALU>;

// The _NZ form also sets a flag where the result is not zero.
multiclass Bitwise<string op, int sources> {
  def "" : IntALU<op, sources, "UD">;
  def _NZ : ALU<op, sources, "UD", WriteIntALU, "UD", (outs Flag:$flag)> {
    let Cond = "Condition::NotZero";
  }
}

// The operations that exist for every type.
multiclass Ordered<string type, SchedWrite write> {
  def MIN_#NAME : ALU<"Sel", 2, type, write> { let Cond = "Condition::Less"; }
  def MAX_#NAME : ALU<"Sel", 2, type, write> { let Cond = "Condition::GreaterEqual"; }
  // The condition is an ISD::CondCode. A null destination would need the slow
  // {Switch} option (ISA 6.17), so there is always a register.
  def CMP_#NAME : ALU<"Cmp", 2, type, WriteCompare, type, (outs Flag:$flag),
                      (ins i32imm:$condition)> {
    let CanSaturate = false;
  }
}

// Takes the first source in the lanes whose flag bit is set.
class Select<string type, SchedWrite write>
    : ALU<"Sel", 2, type, write, type, (outs), (ins Flag:$flag)>;

class Math<string function, int sources, SchedWrite write, string type = "F">
    : ALU<"Math", sources, type, write> {
  let Function = "MathFunction::"#function;
}

class Convert<string to, string from, SchedWrite write>
    : ALU<"Mov", 1, from, write, to>;

let isReMaterializable = true, isAsCheapAsAMove = true in
def MOV : IntALU<"Mov", 1, "UD">;
def SEL : Select<"UD", WriteIntALU>;
def SHL : IntALU<"Shl", 2, "UD">;
defm AND : Bitwise<"And", 2>;
defm OR : Bitwise<"Or", 2>;
defm XOR : Bitwise<"Xor", 2>;
def NOT : IntALU<"Not", 1, "UD">;
def SHR : IntALU<"Shr", 2, "UD">;
def ASR : IntALU<"Asr", 2, "D">;
def LZD : IntALU<"Lzd", 1, "UD">;
def FBL : IntALU<"Fbl", 1, "UD">;
def CBIT : IntALU<"Cbit", 1, "UD">;
def BFREV : IntALU<"Bfrev", 1, "UD">;
def BFI : IntALU<"Bfi2", 3, "UD">;
def MOV_D : IntALU<"Mov", 1, "D">;
// The second source is a word: the multiplier is 32 by 16 bits.
def MUL_D : IntALU<"Mul", 2, "D">;

foreach type = ["D", "UD"] in {
  defm type : Ordered<type, WriteIntALU>;
  def ADD_#type : IntALU<"Add", 2, type>;
  def AVG_#type : IntALU<"Avg", 2, type>;
  def BFE_#type : IntALU<"Bfe", 3, type>;
  def DIV_#type : Math<"IntDiv", 2, WriteIntDivide, type>;
  def REM_#type : Math<"IntMod", 2, WriteIntDivide, type>;
  // A mul into the accumulator, then a mach.
  let IsMaskable = false, NeedsWholeRegister = true, Defs = [ACC0] in
  def MULH_#type : IntALU<"Mach", 2, type>;
  def CVT_F_#type : Convert<"F", type, WriteFloatALU>;
  def CVT_#type#_F : Convert<type, "F", WriteFloatALU>;
}

// These have a second result, which a second instruction takes from the
// accumulator.
class WithAccumulator<string op, int sources, string type>
    : ALU<op, sources, type, WriteIntALU, type, (outs unknown:$second)> {
  let Constraints = "@earlyclobber $dst,@earlyclobber $second";
  let IsMaskable = false;
  let NeedsWholeRegister = true;
  let Defs = [ACC0];
}
// The sum of two sources, then the third plus the carry; and likewise minus.
def ADD_CARRY : WithAccumulator<"Addc", 3, "UD">;
def SUB_BORROW : WithAccumulator<"Subb", 3, "UD">;
// The high half of a product, then the low.
foreach type = ["D", "UD"] in
  def MUL_WIDE_#type : WithAccumulator<"Mach", 2, type>;

// Adds the low word of the second source to the high word of the first.
let Constraints = "$dst = $src0", IsMaskable = false in
def ADD_HIGH_WORD : IntALU<"Add", 2, "UW">;

defm F : Ordered<"F", WriteFloatALU>;
def MOV_F : FloatALU<"Mov", 1>;
def SEL_F : Select<"F", WriteFloatALU>;
def ADD_F : FloatALU<"Add", 2>;
def MUL_F : FloatALU<"Mul", 2>;
def MAD_F : FloatALU<"Mad", 3>;
def FRC : FloatALU<"Frc", 1> { let CanSaturate = false; } // ISA 6.30
def RNDD : FloatALU<"Rndd", 1>;
def RNDU : FloatALU<"Rndu", 1>;
def RNDE : FloatALU<"Rnde", 1>;
def RNDZ : FloatALU<"Rndz", 1>;
foreach function = ["Inv", "Rsq", "Sqrt", "Exp", "Log", "Sin", "Cos"] in
  def !toupper(function) : Math<function, 1, WriteMath>;
def POW : Math<"Pow", 2, WriteLongMath>;

// A half is the low word of a dword. F32TO16 leaves the high word undefined.
def F16TO32 : ALU<"F16To32", 1, "W", WriteFloatALU, "F">;
let IsMaskable = false in
def F32TO16 : ALU<"F32To16", 1, "F", WriteFloatALU, "W">;

// Doubles are always vectors.
defm DF : Ordered<"DF", WriteDoubleALU>;
def MOV_DF : DoubleALU<"Mov", 1>;
def SEL_DF : Select<"DF", WriteDoubleALU>;
def ADD_DF : DoubleALU<"Add", 2>;
def MUL_DF : DoubleALU<"Mul", 2>;
def MAD_DF : DoubleALU<"Mad", 3>;

// These take several instructions, whose sources and destinations advance at
// different rates.
let Constraints = "@earlyclobber $dst" in {
  foreach type = ["D", "UD", "F"] in {
    def CVT_DF_#type : Convert<"DF", type, WriteDoubleALU>;
    // The result is the low dword of each lane of a double.
    def CVT_#type#_DF : Convert<type, "DF", WriteDoubleALU>;
  }
  let IsMaskable = false, IsDivergent = true in {
    def PACK : IntALU<"Mov", 2, "UD">;
    def LOW_DWORD : IntALU<"Mov", 1, "UD">;
    def HIGH_DWORD : IntALU<"Mov", 1, "UD">;
  }
}

// Sets a flag where a boolean is true: for every lane if masked, else bit 0.
def TEST : Gen7Pseudo<(outs Flag:$flag), Sources<1>.Dag>, Sched<[WriteCompare]> {
  let NumSources = 1;
}

let SchedRW = [WriteIntALU] in {
  let IsDivergent = true, isReMaterializable = true in
  def LANE_ID : Gen7Pseudo<(outs unknown:$dst), (ins i32imm:$unused)>;

  // A gen7::PayloadSlot, until Gen7LayOutPayload gives it a register.
  def PAYLOAD : Gen7Pseudo<(outs unknown:$dst),
                           (ins i32imm:$kind, i32imm:$index, i32imm:$part)>;

  // The value is an immediate or a scalar.
  let Constraints = "$dst = $src" in
  def SET_DWORD : Gen7Pseudo<(outs GRF:$dst),
                             (ins GRF:$src, i32imm:$index, unknown:$value)>;
}

//===----------------------------------------------------------------------===//
// Across lanes
//===----------------------------------------------------------------------===//

// A bit for each enabled lane in which the source is not zero.
def BALLOT : Gen7Pseudo<(outs unknown:$dst, Flag:$bits), (ins unknown:$src)>,
             Sched<[WriteCompare, WriteCompare]>;

let SchedRW = [WriteIntALU] in {
  // Each lane takes the dword that lies its offset into the source. The offsets
  // are a scalar if the result is, and else lie in the source in every lane,
  // enabled or not.
  let Constraints = "@earlyclobber $dst" in
  def GATHER : Gen7Pseudo<(outs unknown:$dst),
                          (ins unknown:$src, unknown:$offsets)>;

  // Combines each lane with all before it, by the pseudo that
  // getReductionOpcode names.
  let Constraints = "$dst = $src" in
  def PREFIX : Gen7Pseudo<(outs unknown:$dst),
                          (ins unknown:$src, i32imm:$reduction, i1imm:$is_float)>;

  // To and from packed bytes or words, one for each lane, that start at an
  // offset in a register.
  let Constraints = "@earlyclobber $dst" in
  def WIDEN : Gen7Pseudo<(outs unknown:$dst),
                         (ins GRF:$src, i32imm:$bytes, i32imm:$offset)>;
  let Constraints = "$dst = $src" in
  def NARROW : Gen7Pseudo<(outs GRF:$dst),
                          (ins GRF:$src, i32imm:$bytes, i32imm:$offset,
                               unknown:$value)>;
}

//===----------------------------------------------------------------------===//
// Messages
//===----------------------------------------------------------------------===//

// A send is $lanes wide, starting at $first_lane. Its descriptor gives the
// lengths of the payload and the reply.
class Send<dag outs, SchedWrite write>
    : Gen7Pseudo<outs, (ins unknown:$payload, i32imm:$unit, i32imm:$descriptor,
                            i32imm:$lanes, i32imm:$first_lane)>,
      Sched<[write]>;

let mayLoad = true, IsMaskable = true in
foreach unit = ["Data", "Local", "Sampler"] in
  def READ_#!toupper(unit)
      : Send<(outs unknown:$reply), !cast<SchedWrite>("WriteSend"#unit)>;
// Also an atomic that has no reply.
let mayLoad = true, mayStore = true in
def WRITE_DATA : Send<(outs), WriteSendData>;
let mayLoad = true, mayStore = true in
def ATOMIC : Send<(outs unknown:$reply), WriteSendData>;

let hasSideEffects = true, mayLoad = true, mayStore = true, isConvergent = true,
    isNotDuplicable = true in {
  // Signals the group's barrier. Arithmetic may go on until the wait.
  def BARRIER : Gen7Pseudo<(outs), (ins GRF:$payload)>,
                Sched<[WriteSendGateway]>;
  def BARRIER_WAIT : Gen7Pseudo<(outs), (ins)>, Sched<[WriteBranch]>;
  def BARRIER_MARK : Gen7Pseudo<(outs), (ins)>, Sched<[WriteBranch]>;
  // Commits earlier writes, and waits by reading the reply.
  def FENCE : Gen7Pseudo<(outs GRF:$reply), (ins)>, Sched<[WriteSendData]>;
}

// What the register allocator inserts. Gen7StageSpills fills in the number of
// the first staging register, and a bit for each one whose contents are live.
defvar SlotAccess = (ins i32imm:$slot, i32imm:$staging, i32imm:$live);
let SchedRW = [WriteSendScratch] in {
  let mayStore = true in
  def SPILL : Gen7Pseudo<(outs), !con((ins unknown:$value), SlotAccess)>;
  let mayLoad = true in
  def FILL : Gen7Pseudo<(outs unknown:$value), SlotAccess>;
}

let hasSideEffects = true, SchedRW = [WriteIntALU] in {
  def INIT_LOCAL_MEMORY : Gen7Pseudo<(outs), (ins)>;
  def KEEP_DOUBLE_DENORMALS : Gen7Pseudo<(outs), (ins)>;
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

// A flag, and whether the branch is for the lanes whose bit is clear instead.
// An unconditional branch has no flag.
defvar BranchOperands = (ins Flag:$flag, i1imm:$invert, unknown:$target);

let SchedRW = [WriteBranch], hasSideEffects = true, isConvergent = true,
    isNotDuplicable = true in {
  let isTerminator = true, isBranch = true in {
    let Defs = [EMASK], Uses = [EMASK] in {
      // The lanes that pass an IF stay; those that pass the others leave.
      foreach name = ["IF", "ELSE", "BREAK", "WHILE"] in
        def name : Gen7Pseudo<(outs), BranchOperands>;
    }
    // All lanes jump together, on bit 0 of the flag.
    def JUMP : Gen7Pseudo<(outs), BranchOperands>;
  }

  let Defs = [EMASK], Uses = [EMASK] in
  def ENDIF : Gen7Pseudo<(outs), (ins)>;

  let isTerminator = true, isReturn = true, isBarrier = true in
  def END_THREAD : Gen7Pseudo<(outs), (ins)>;

  // Jumps that leave the mask alone. The registers of the arguments and of the
  // results are implicit operands. A call sets Gen7::ReturnAddress.
  let isCall = true, mayLoad = true, mayStore = true, Uses = [EMASK] in
  def CALL : Gen7Pseudo<(outs), (ins unknown:$callee, variable_ops)>;
  let isTerminator = true, isReturn = true, isBarrier = true in
  def RETURN : Gen7Pseudo<(outs), (ins Scalar:$address, variable_ops)>;
}

//===----------------------------------------------------------------------===//
// Forms that do not outlive instruction selection
//===----------------------------------------------------------------------===//

// Gen7LowerControlFlow decides what kind of branch these are. Their side
// effects keep MachineLICM from trying each load against all of a loop's exits.
let isTerminator = true, isBranch = true, hasSideEffects = true in {
  let isBarrier = true in
  def BRANCH : Gen7Pseudo<(outs), (ins unknown:$target)>;
  def BRANCH_IF : Gen7Pseudo<(outs), (ins unknown:$boolean, unknown:$target)>;
}

let usesCustomInserter = true in {
  // A SEL whose condition is still a boolean.
  foreach type = ["", "_F", "_DF"] in
    def SELECT#type : Gen7Pseudo<(outs unknown:$dst),
        !con(Sources<2>.Dag, (ins i32imm:$control, unknown:$boolean))>;

  // A CMP_DF whose result is a boolean.
  def SETCC_DF : Gen7Pseudo<(outs unknown:$dst),
      !con(Sources<2>.Dag, (ins i32imm:$control, i32imm:$condition))>;

  // A BARRIER that has no payload yet, and its BARRIER_WAIT.
  let hasSideEffects = true in
  def GROUP_BARRIER : Gen7Pseudo<(outs), (ins)>;

  // The enabled lanes of $src, combined as a Gen7::AtomicOp does.
  defvar Combination = (ins i32imm:$reduction, i1imm:$is_float, unknown:$src);
  def REDUCE : Gen7Pseudo<(outs unknown:$dst), Combination>;
  let IsDivergent = true in
  def SCAN : Gen7Pseudo<(outs unknown:$dst), Combination>;

  // A BALLOT that has no flag yet.
  def VOTE : Gen7Pseudo<(outs unknown:$dst), (ins unknown:$src)>;

  // Keeps offsets within a vector, in every lane.
  def WRAP_OFFSETS : Gen7Pseudo<(outs unknown:$dst), (ins unknown:$offsets)>;

  // A GATHER whose operands may be of any kind. READ_LANE has a uniform offset.
  foreach name = ["SHUFFLE", "READ_LANE"] in
    def name : Gen7Pseudo<(outs unknown:$dst),
                          (ins unknown:$src, unknown:$offsets)>;

  // A message whose payload and reply are still separate values. $function is
  // a Gen7Function, and $option its count, atomic operation or sampler message.
  // For a block, $sampler is the size of an element.
  let mayLoad = true, mayStore = true, IsMessage = true in
  foreach results = [0, 1, 2, 3, 4, 16] in
    def MESSAGE#results : Gen7Pseudo<
        !dag(outs, !listsplat(unknown, results),
             !foreach(n, !range(results), "dst"#n)),
        (ins i32imm:$function, i32imm:$surface, i32imm:$option, i32imm:$sampler,
             variable_ops)>;
}
