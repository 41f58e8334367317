//===- Gen7HWInstructions.td - Hardware instructions -------*- tablegen -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Every operation of Ivy Bridge and Haswell. An operation has a row in
// HWOperations, which drives the assembler, the printer and the validator, and
// an instruction for each of its encodings. Its name becomes a Gen7::Op, and
// its rules (PRM volume 4 part 3, 5.6 and 5.7) are Gen7::Rule values.
//
//===----------------------------------------------------------------------===//

//===----------------------------------------------------------------------===//
// Timing, which depends on the operands
//===----------------------------------------------------------------------===//

class HWFieldIn<string name, list<int> codes>
    : CheckAny<!foreach(value, codes, CheckImmOperand<
          !head(!filter(n, !range(HWControlFields),
                        !eq(HWControlFields[n], name))), value>)>;
class HWFunctionIn<list<HWValue> functions>
    : HWFieldIn<"function", !foreach(function, functions, function.Code)>;
class HWHasTypeCode<int type> : CheckAny<[HWFieldIn<"dst_type", [type]>,
                                          HWFieldIn<"src0_type", [type]>]>;
class HWHasType<HWDataType type> : HWHasTypeCode<type.Code>;
class HWHasThreeSourceType<HWThreeSourceType type> : HWHasTypeCode<type.Code>;
def HWIsWide : HWFieldIn<"exec_size", [!logtwo(16), !logtwo(32)]>;

class HWCase<MCInstPredicate condition, SchedWrite write> {
  list<SchedVar> Vars = [
    SchedVar<MCSchedPredicate<CheckAll<[condition, HWIsWide]>>,
             [!cast<SchedWrite>(!cast<string>(write)#"Wide")]>,
    SchedVar<MCSchedPredicate<condition>, [write]>];
}

// The first case that applies decides.
class HWTiming<list<HWCase> cases, SchedWrite otherwise>
    : SchedWriteVariant<!listflatten(!foreach(case, cases, case.Vars)) # [
        SchedVar<MCSchedPredicate<HWIsWide>,
                 [!cast<SchedWrite>(!cast<string>(otherwise)#"Wide")]>,
        SchedVar<NoSchedPred, [otherwise]>]>;

def HWInteger : HWTiming<[], WriteIntALU>;
def HWByType : HWTiming<[HWCase<HWHasType<HWDataTypeDF>, WriteDoubleALU>,
                         HWCase<HWHasType<HWDataTypeF>, WriteFloatALU>],
                        WriteIntALU>;
def HWCompare : HWTiming<[], WriteCompare>;
def HWThreeSourceFloat : HWTiming<
    [HWCase<HWHasThreeSourceType<HWThreeSourceTypeDF>, WriteDoubleALU>],
    WriteFloatALU>;

def HWIsLongMath : HWFunctionIn<[HWMathFunctionFDiv, HWMathFunctionPow]>;
def HWIsIntDivide : HWFunctionIn<[HWMathFunctionIntDivMod, HWMathFunctionIntDiv,
                                  HWMathFunctionIntMod]>;
def HWMath : HWTiming<[HWCase<HWIsLongMath, WriteLongMath>,
                       HWCase<HWIsIntDivide, WriteIntDivide>], WriteMath>;

def HWSendsToReadOnlyUnit
    : HWFunctionIn<[HWSharedFunctionSampler, HWSharedFunctionSamplerCache,
                    HWSharedFunctionConstantCache]>;
def HWSendsToThreadUnit
    : HWFunctionIn<[HWSharedFunctionGateway, HWSharedFunctionThreadSpawner]>;
def HWSend : SchedWriteVariant<[
  SchedVar<MCSchedPredicate<HWSendsToReadOnlyUnit>, [WriteSendSampler]>,
  SchedVar<MCSchedPredicate<HWSendsToThreadUnit>, [WriteSendGateway]>,
  SchedVar<NoSchedPred, [WriteSendData]>]>;

//===----------------------------------------------------------------------===//
// Kinds of operation
//===----------------------------------------------------------------------===//

class HWOperation<string name, bits<7> opcode, string mnemonic, string syntax,
                  list<string> rules> {
  string Name = name;
  int Code = opcode;
  string Operation = "Op::"#name;
  string Mnemonic = "\""#mnemonic#"\"";
  string Syntax = "Syntax::"#syntax;
  string Rules = !interleave(!foreach(rule, rules # ["None"], "Rule::"#rule),
                             " | ");
}

def HWOpEnum : GenericEnum {
  let FilterClass = "HWOperation";
  let NameField = "Name";
  let ValueField = "Code";
}

def HWOperations : GenericTable {
  let FilterClass = "HWOperation";
  let CppTypeName = "OperationInfo";
  let Fields = ["Operation", "Mnemonic", "Syntax", "Rules"];
  string TypeOf_Operation = "code";
  string TypeOf_Mnemonic = "code";
  string TypeOf_Syntax = "code";
  string TypeOf_Rules = "code";
}

// An operation that has one encoding for each access mode and choice of slots.
multiclass HWOp<string name, bits<7> opcode, string mnemonic, string syntax,
                list<string> rules, SchedWrite timing,
                list<list<HWSlot>> forms> {
  def HWOperation#name : HWOperation<name, opcode, mnemonic, syntax, rules>;
  foreach align = [1, 16] in
    foreach slots = forms in {
      defvar Last = !if(!eq(slots[1], SlotAbsent), slots[0], slots[1]);
      def HW_#name#_A#align#_#Last.Name
          : HWTwoSourceForm<name, opcode, mnemonic, !eq(align, 16), slots[0],
                            slots[1]>,
            // The type codes of immediates are not those of registers.
            Sched<[!if(!eq(slots[0], SlotImmediate), HWInteger, timing)]> {
        let isBranch = !eq(timing, WriteBranch);
        let hasSideEffects = !eq(timing, WriteBranch);
      }
    }
}

defvar OneSource = [[SlotRegister, SlotAbsent], [SlotImmediate, SlotAbsent]];
defvar TwoSources = [[SlotRegister, SlotRegister],
                     [SlotRegister, SlotImmediate]];

multiclass HWUnary<string name, bits<7> opcode, list<string> rules = []>
    : HWOp<name, opcode, !tolower(name), "Unary", rules, HWByType, OneSource>;

multiclass HWBinary<string name, bits<7> opcode, list<string> rules = [],
                    SchedWrite timing = HWByType>
    : HWOp<name, opcode, !tolower(name), "Binary", rules, timing, TwoSources>;

multiclass HWTernary<string name, bits<7> opcode, list<string> rules,
                     SchedWrite timing> {
  def HWOperation#name
      : HWOperation<name, opcode, !tolower(name), "Ternary", rules>;
  def HW_#name : HWThreeSourceForm<name, opcode, !tolower(name)>,
                 Sched<[timing]>;
}

multiclass HWBare<string name, bits<7> opcode> {
  def HWOperation#name : HWOperation<name, opcode, !tolower(name), "Bare", []>;
  def HW_#name : HWForm<name, opcode, !tolower(name)>, Sched<[WriteIntALU]> {
    let InOperandList = (ins HWField:$compacted);
  }
}

defvar NoModifiers = ["NoSaturate", "NoCondition", "NoSourceModifier"];
defvar NoAccumulator = ["NoAccSource", "NoAccResult"];
defvar Plain = NoModifiers # NoAccumulator;

multiclass HWFlow<string name, bits<7> opcode, string syntax,
                  list<HWSlot> targets, list<string> rules = []>
    : HWOp<name, opcode, !tolower(name), syntax, Plain # rules, WriteBranch,
           !foreach(target, targets, [SlotRegister, target])>;

//===----------------------------------------------------------------------===//
// The operations
//===----------------------------------------------------------------------===//

defvar Logic = ["Integer", "FloatImmediateIsBits", "NoSaturate"];
defvar Rounding = ["Float"] # NoAccumulator;
defvar FloatVector = ["Float", "NoAccSource"];
defvar BitField = ["Integer", "Dword"] # Plain;
defvar Carry = ["Integer", "Dword", "NoSaturate", "NoSourceModifier",
                "NeedsAccWrite"];

// The empty names keep TableGen from putting "anonymous" before each HW_.

// Moves and logic.
defm "" : HWUnary<"Mov", 0x01>;
defm "" : HWBinary<"Sel", 0x02>;
defm "" : HWUnary<"Movi", 0x03, ["NoCondition", "NoAccSource"]>;
defm "" : HWUnary<"Not", 0x04, Logic>;
defm "" : HWBinary<"And", 0x05, Logic>;
defm "" : HWBinary<"Or", 0x06, Logic>;
defm "" : HWBinary<"Xor", 0x07, Logic>;
defm "" : HWBinary<"Shr", 0x08, ["Integer"]>;
defm "" : HWBinary<"Shl", 0x09, ["Integer", "NoAccResult"]>;
defm "" : HWOp<"Dim", 0x0a, "dim", "Unary", ["NoPredicate", "NoCondition"],
               WriteDoubleALU, [[SlotImmediate64, SlotAbsent]]>;
defm "" : HWBinary<"Asr", 0x0c, ["Integer"]>;
defm "" : HWBinary<"Cmp", 0x10, ["NoSaturate", "NoAccResult"], HWCompare>;
defm "" : HWBinary<"Cmpn", 0x11, ["NoSaturate", "NoAccResult"], HWCompare>;
defm "" : HWUnary<"F32To16", 0x13, ["Float"] # NoAccumulator>;
defm "" : HWUnary<"F16To32", 0x14, ["Integer"] # NoAccumulator>;
defm "" : HWUnary<"Bfrev", 0x17, BitField>;
defm "" : HWTernary<"Bfe", 0x18, BitField, HWInteger>;
defm "" : HWBinary<"Bfi1", 0x19, BitField>;
defm "" : HWTernary<"Bfi2", 0x1a, BitField, HWInteger>;

// Control flow.
defm "" : HWFlow<"Jmpi", 0x20, "Jump", [SlotTarget, SlotRegister]>;
defm "" : HWFlow<"Brd", 0x21, "Branch", [SlotTarget], ["NeedsSwitch"]>;
defm "" : HWFlow<"If", 0x22, "BranchWithUIP", [SlotTwoTargets]>;
defm "" : HWFlow<"Brc", 0x23, "BranchWithUIP", [SlotTwoTargets],
                 ["NeedsSwitch"]>;
defm "" : HWFlow<"Else", 0x24, "Branch", [SlotTarget], ["NoPredicate"]>;
defm "" : HWFlow<"Endif", 0x25, "Branch", [SlotTarget], ["NoPredicate"]>;
defm "" : HWFlow<"While", 0x27, "Branch", [SlotTarget]>;
defm "" : HWFlow<"Break", 0x28, "BranchWithUIP", [SlotTwoTargets]>;
defm "" : HWFlow<"Cont", 0x29, "BranchWithUIP", [SlotTwoTargets]>;
defm "" : HWFlow<"Halt", 0x2a, "BranchWithUIP", [SlotTwoTargets]>;
defm "" : HWFlow<"Calla", 0x2b, "Call", [SlotImmediate, SlotRegister]>;
defm "" : HWFlow<"Call", 0x2c, "Call", [SlotTarget, SlotRegister]>;
defm "" : HWFlow<"Ret", 0x2d, "Unary", [SlotAbsent], ["Integer", "Dword"]>;

// Messages and extended math.
defvar Descriptors = [[SlotRegister, SlotImmediate],
                      [SlotRegister, SlotDescriptorRegister]];
defm "" : HWOp<"Wait", 0x30, "wait", "Wait", Plain # ["NoPredicate"],
               WriteSendGateway, [[SlotRegister, SlotRegister]]>;
defm "" : HWOp<"Send", 0x31, "send", "Send", Plain, HWSend, Descriptors>;
defm "" : HWOp<"Sendc", 0x32, "sendc", "Send", Plain, HWSend, Descriptors>;
defm "" : HWOp<"Math", 0x38, "math", "Math", ["NoCondition"] # NoAccumulator,
               HWMath, [[SlotRegister, SlotRegister]]>;

// Arithmetic.
defm "" : HWBinary<"Add", 0x40>;
defm "" : HWBinary<"Mul", 0x41, ["NoAccSource"]>;
defm "" : HWBinary<"Avg", 0x42, ["Integer"]>;
defm "" : HWUnary<"Frc", 0x43, ["Float"]>;
defm "" : HWUnary<"Rndu", 0x44, Rounding>;
defm "" : HWUnary<"Rndd", 0x45, Rounding>;
defm "" : HWUnary<"Rnde", 0x46, Rounding>;
defm "" : HWUnary<"Rndz", 0x47, Rounding>;
defm "" : HWBinary<"Mac", 0x48, ["NoAccSource"]>;
defm "" : HWBinary<"Mach", 0x49, ["Integer", "NoAccSource", "NeedsAccWrite"]>;
defm "" : HWUnary<"Lzd", 0x4a, ["Integer", "Dword", "NoAccResult"]>;
defm "" : HWUnary<"Fbh", 0x4b, BitField>;
defm "" : HWUnary<"Fbl", 0x4c, ["Integer"] # Plain>;
defm "" : HWUnary<"Cbit", 0x4d, ["Integer"] # Plain>;
defm "" : HWBinary<"Addc", 0x4e, Carry>;
defm "" : HWBinary<"Subb", 0x4f, Carry>;
defm "" : HWBinary<"Sad2", 0x50, ["Integer", "NoAccSource"]>;
defm "" : HWBinary<"Sada2", 0x51, ["Integer", "NoAccSource"]>;
defm "" : HWBinary<"Dp4", 0x54, FloatVector>;
defm "" : HWBinary<"Dph", 0x55, FloatVector>;
defm "" : HWBinary<"Dp3", 0x56, FloatVector>;
defm "" : HWBinary<"Dp2", 0x57, FloatVector>;
defm "" : HWBinary<"Line", 0x59, FloatVector>;
defm "" : HWBinary<"Pln", 0x5a, FloatVector>;
defm "" : HWTernary<"Mad", 0x5b, ["FloatOrDouble"], HWThreeSourceFloat>;
defm "" : HWTernary<"Lrp", 0x5c, ["Float"], HWThreeSourceFloat>;

defm "" : HWBare<"Illegal", 0x00>;
defm "" : HWBare<"Nop", 0x7e>;
