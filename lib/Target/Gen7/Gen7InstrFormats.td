//===- Gen7InstrFormats.td - Hardware encodings ------------*- tablegen -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The 128-bit instruction formats (Ivy Bridge PRM, volume 4 part 3, 5.2). The
// operands of an MCInst are the fields, by the names given here; Gen7HWInst.h
// has a view of them that is easier to work with.
//
// An "address" is a register's number times 32 plus a byte within it or, with
// indirect addressing, a word of a0 times 1024 plus a signed displacement.
//
//===----------------------------------------------------------------------===//

include "Gen7HWEnums.td"

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

def HWField : Operand<i32>;

// A number or, in `add ip, ip, label`, the distance to a label.
def HWImmediate : Operand<i32> {
  let EncoderMethod = "encodeImmediate";
}

// A label, or a distance in bytes from the start of the instruction.
let OperandType = "OPERAND_PCREL" in
foreach target = ["JIP", "UIP"] in
  def HW#target : Operand<OtherVT> {
    let EncoderMethod = "encode"#target;
    let DecoderMethod = "decode"#target;
  }

class HWFields<string prefix, list<string> names> {
  dag Dag = !dag(ins, !listsplat(HWField, !size(names)),
                 !foreach(name, names, prefix#name));
}

class HWSourceFields<string prefix, bit align16>
    : HWFields<prefix, ["file", "indirect", "negate", "abs", "address",
                        "vstride"] #
                       !if(align16, ["swizzle"], ["width", "hstride"])>;

// What takes the place of a source.
class HWSlot {
  string Name = !substr(NAME, !size("Slot"));
  string Enumerator = "Slot::"#Name;
}
def HWSlotEnum : GenericEnum {
  let FilterClass = "HWSlot";
  let NameField = "Name";
}
def SlotAbsent : HWSlot;
def SlotRegister : HWSlot;
def SlotImmediate : HWSlot;
def SlotImmediate64 : HWSlot;
def SlotDescriptorRegister : HWSlot;
def SlotTarget : HWSlot;
def SlotTwoTargets : HWSlot;

//===----------------------------------------------------------------------===//
// Formats
//===----------------------------------------------------------------------===//

// One encoding of an operation.
class HWForm<string operation, bits<7> opcode, string mnemonic> : Instruction {
  let Namespace = "Gen7";
  let OutOperandList = (outs);
  let AsmString = mnemonic;
  let Size = 16;
  let hasSideEffects = false;
  let mayLoad = false;
  let mayStore = false;
  let UseNamedOperandTable = true;

  field bits<128> Inst;
  bits<1> compacted;
  let Inst{6-0} = opcode;
  let Inst{7} = 0;
  let Inst{29} = compacted;

  // The columns of HWForms.
  Instruction Opcode = !cast<Instruction>(NAME);
  string Operation = "Op::"#operation;
  bit Align16 = false;
  string Src0 = SlotAbsent.Enumerator;
  string Src1 = SlotAbsent.Enumerator;
}

def HWForms : GenericTable {
  let FilterClass = "HWForm";
  let Fields = ["Opcode", "Operation", "Align16", "Src0", "Src1"];
  string TypeOf_Operation = "code";
  string TypeOf_Src0 = "code";
  string TypeOf_Src1 = "code";
  let PrimaryKey = ["Opcode"];
  let PrimaryKeyName = "lookupForm";
}

// Every form but those of nop and illegal starts with these operands, so a
// scheduling predicate can find them without knowing the form.
defvar HWControlFields = [
    "exec_size", "function", "dst_type", "src0_type", "group", "no_mask",
    "no_dd_clear", "no_dd_check", "thread", "predicate", "invert", "acc_write",
    "compacted", "breakpoint", "saturate"];

// The first dword is the same in all but nop and illegal.
class HWControlForm<string operation, bits<7> opcode, string mnemonic,
                    bit align16> : HWForm<operation, opcode, mnemonic> {
  let Align16 = align16;

  bits<3> exec_size;
  bits<4> function; // A condition, a math function or a shared function.
  bits<3> group;    // The first channel, divided by 4.
  bits<1> no_mask;
  bits<1> no_dd_clear;
  bits<1> no_dd_check;
  bits<2> thread;
  bits<4> predicate;
  bits<1> invert;
  bits<1> acc_write;
  bits<1> breakpoint;
  bits<1> saturate;
  bits<2> flag;
  bits<13> dst_address;
  bits<4> dst_mask;

  let Inst{8} = align16;
  let Inst{9} = no_mask;
  let Inst{10} = no_dd_clear;
  let Inst{11} = no_dd_check;
  let Inst{13-12} = group{2-1};
  let Inst{15-14} = thread;
  let Inst{19-16} = predicate;
  let Inst{20} = invert;
  let Inst{23-21} = exec_size;
  let Inst{27-24} = function;
  let Inst{28} = acc_write;
  let Inst{30} = breakpoint;
  let Inst{31} = saturate;
  let Inst{47} = group{0};
}

//          127            96 95            64 63             32 31      0
// Register | 0 |   src1     | flag |  src0   | dst | types etc. | control |
// Number   |   immediate    | flag |  src0   | dst | types etc. | control |
// Branch   |  UIP  |  JIP   | flag |  src0   | dst | types etc. | control |
// dim      |           immediate             | dst | types etc. | control |
class HWTwoSourceForm<string operation, bits<7> opcode, string mnemonic,
                      bit align16, HWSlot src0, HWSlot src1>
    : HWControlForm<operation, opcode, mnemonic, align16> {
  let Src0 = src0.Enumerator;
  let Src1 = src1.Enumerator;

  defvar Src1Register = HWSourceFields<"src1_", align16>.Dag;
  let InOperandList = !con(
      HWFields<"", HWControlFields>.Dag,
      !if(!eq(src0, SlotImmediate64), (ins), (ins HWField:$flag)),
      HWFields<"dst_", ["file", "indirect", "address",
                        !if(align16, "mask", "hstride")]>.Dag,
      !cond(!eq(src0, SlotRegister) : HWSourceFields<"src0_", align16>.Dag,
            !eq(src0, SlotImmediate) : (ins HWField:$immediate),
            !eq(src0, SlotImmediate64) : (ins i64imm:$immediate64)),
      (ins HWField:$src1_type),
      !cond(!eq(src1, SlotAbsent) : (ins),
            !eq(src1, SlotRegister) : Src1Register,
            !eq(src1, SlotImmediate) : (ins HWImmediate:$immediate),
            !eq(src1, SlotDescriptorRegister) :
                !con(Src1Register, (ins HWField:$end_of_thread)),
            !eq(src1, SlotTarget) : (ins HWJIP:$immediate),
            !eq(src1, SlotTwoTargets) : (ins HWJIP:$jip, HWUIP:$uip)));

  bits<1> dst_file;
  bits<3> dst_type;
  bits<1> dst_indirect;
  bits<2> dst_hstride;

  bits<1> src0_file;
  bits<3> src0_type;
  bits<1> src0_indirect;
  bits<1> src0_negate;
  bits<1> src0_abs;
  bits<13> src0_address;
  bits<4> src0_vstride;
  bits<3> src0_width;
  bits<2> src0_hstride;
  bits<8> src0_swizzle;

  bits<1> src1_file;
  bits<3> src1_type;
  bits<1> src1_indirect;
  bits<1> src1_negate;
  bits<1> src1_abs;
  bits<13> src1_address;
  bits<4> src1_vstride;
  bits<3> src1_width;
  bits<2> src1_hstride;
  bits<8> src1_swizzle;

  bits<32> immediate;
  bits<64> immediate64;
  bits<16> jip;
  bits<16> uip;
  bits<1> end_of_thread;

  // In Align16, channel selects replace the fields that it has no use for.
  bits<25> Src0Bits = !if(align16,
      {src0_vstride, 0, src0_swizzle{7-4}, src0_indirect, src0_negate, src0_abs,
       src0_address{12-4}, src0_swizzle{3-0}},
      {src0_vstride, src0_width, src0_hstride, src0_indirect, src0_negate,
       src0_abs, src0_address});
  bits<25> Src1Bits = !if(align16,
      {src1_vstride, 0, src1_swizzle{7-4}, src1_indirect, src1_negate, src1_abs,
       src1_address{12-4}, src1_swizzle{3-0}},
      {src1_vstride, src1_width, src1_hstride, src1_indirect, src1_negate,
       src1_abs, src1_address});
  defvar ImmediateFile = 0b11;
  defvar Ignored25 = {?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
                      ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?};

  let Inst{33-32} = {0, dst_file};
  let Inst{36-34} = dst_type;
  let Inst{38-37} = !if(!eq(src0, SlotRegister), {0, src0_file}, ImmediateFile);
  let Inst{41-39} = src0_type;
  let Inst{43-42} = !cond(!eq(src1, SlotAbsent) : 0b00,
                          !eq(src1, SlotRegister) : {0, src1_file},
                          !eq(src1, SlotDescriptorRegister) : {0, src1_file},
                          true : ImmediateFile);
  let Inst{46-44} = src1_type;
  let Inst{63-48} = !if(align16,
                        {dst_indirect, 0b01, dst_address{12-4}, dst_mask},
                        {dst_indirect, dst_hstride, dst_address});
  let Inst{95-64} = !cond(!eq(src0, SlotRegister) : {0b00000, flag, Src0Bits},
                          !eq(src0, SlotImmediate) : {0b00000, flag, Ignored25},
                          !eq(src0, SlotImmediate64) : immediate64{31-0});
  let Inst{127-96} = !cond(
      !eq(src0, SlotImmediate64) : immediate64{63-32},
      !eq(src0, SlotImmediate) : immediate,
      !eq(src1, SlotAbsent) : {0b0000000, Ignored25},
      !eq(src1, SlotRegister) : {0b0000000, Src1Bits},
      !eq(src1, SlotDescriptorRegister) : {end_of_thread, 0b000000, Src1Bits},
      !eq(src1, SlotTwoTargets) : {uip, jip},
      true : immediate);
}

// 127   106 105  85 84   64 63  48 47                   32 31      0
// |  src2  |  src1 |  src0 |  dst | types, modifiers, flag | control |
class HWThreeSourceForm<string operation, bits<7> opcode, string mnemonic>
    : HWControlForm<operation, opcode, mnemonic, true> {
  let Src0 = SlotRegister.Enumerator;
  let Src1 = SlotRegister.Enumerator;

  defvar Source = ["negate", "abs", "address", "replicate", "swizzle"];
  let InOperandList = !con(
      HWFields<"", HWControlFields # ["flag", "dst_address", "dst_mask"]>.Dag,
      HWFields<"src0_", Source>.Dag, HWFields<"src1_", Source>.Dag,
      HWFields<"src2_", Source>.Dag);

  bits<2> dst_type;
  bits<2> src0_type; // Of all three sources.

  bits<1> src0_negate;
  bits<1> src0_abs;
  bits<13> src0_address;
  bits<1> src0_replicate;
  bits<8> src0_swizzle;

  bits<1> src1_negate;
  bits<1> src1_abs;
  bits<13> src1_address;
  bits<1> src1_replicate;
  bits<8> src1_swizzle;

  bits<1> src2_negate;
  bits<1> src2_abs;
  bits<13> src2_address;
  bits<1> src2_replicate;
  bits<8> src2_swizzle;

  let Inst{35-32} = {0, flag, 0};
  let Inst{41-36} = {src2_negate, src2_abs, src1_negate, src1_abs, src0_negate,
                     src0_abs};
  let Inst{46-42} = {0, dst_type, src0_type};
  let Inst{63-48} = {dst_address{12-2}, dst_mask, 0};
  let Inst{84-64} = {0, src0_address{12-2}, src0_swizzle, src0_replicate};
  let Inst{105-85} = {0, src1_address{12-2}, src1_swizzle, src1_replicate};
  let Inst{127-106} = {0b00, src2_address{12-2}, src2_swizzle, src2_replicate};
}
