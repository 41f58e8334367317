//===- Gen7Compaction.td - The 8-byte form -----------------*- tablegen -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A 64-bit instruction is a list of fields. Each stands for some slices of the
// 128-bit form, either directly or as an index into a table of common values
// (Ivy Bridge PRM, volume 4 part 3, 5.3; Haswell has the same tables).
//
//===----------------------------------------------------------------------===//

// Which instructions have a field or a slice. Gen7Compaction.cpp reads these.
defvar Always = "CompactUse::Always";
defvar WithRegister = "CompactUse::WithRegister";
defvar WithImmediate = "CompactUse::WithImmediate";

// Bits [low, low + width) of the long form.
class Slice<int low, int width, string use = Always> {
  int Low = low;
  int Width = width;
  string Use = use;
}

class CompactField<int position, int width, int table, string use> {
  bits<8> Position = position;
  bits<8> Width = width;
  bits<8> TableID = table; // 0 if the field holds the value itself.
  string Use = use;
}

class CompactSlice<int position, int shift, Slice slice, string use> {
  bits<8> Position = position;
  bits<8> Shift = shift;
  bits<8> Low = slice.Low;
  bits<8> Width = slice.Width;
  string Use = !if(!eq(use, Always), slice.Use, use);
}

class CompactEntry<int table, int index, int value> {
  bits<8> TableID = table;
  bits<8> Index = index;
  bits<32> Value = value;
}

// The slices make up the field's value from its lowest bit.
multiclass Compact<int position, int width, list<Slice> slices, int table = 0,
                   string use = Always> {
  def : CompactField<position, width, table, use>;
  foreach n = !range(slices) in
    def : CompactSlice<position, !foldl(0, !range(n), sum, i,
                                        !add(sum, slices[i].Width)),
                       slices[n], use>;
}

multiclass CompactTable<int table, list<int> values> {
  foreach n = !range(values) in
    def : CompactEntry<table, n, values[n]>;
}

defvar ControlTable = 1;
defvar TypeTable = 2;
defvar SubRegisterTable = 3;
defvar SourceTable = 4;

defm : Compact<0, 7, [Slice<0, 7>]>;   // Opcode
defm : Compact<7, 1, [Slice<30, 1>]>;  // Breakpoint
defm : Compact<8, 5, [Slice<8, 16>, Slice<31, 1>, Slice<89, 2>], ControlTable>;
defm : Compact<13, 5, [Slice<32, 15>, Slice<61, 3>], TypeTable>;
defm : Compact<18, 5, [Slice<48, 5>, Slice<64, 5>, Slice<96, 5, WithRegister>],
               SubRegisterTable>;
defm : Compact<23, 1, [Slice<28, 1>]>; // AccWrEnable
defm : Compact<24, 4, [Slice<24, 4>]>; // Condition
defm : Compact<29, 1, [Slice<29, 1>]>; // Compacted
defm : Compact<30, 5, [Slice<77, 12>], SourceTable>;
defm : Compact<35, 5, [Slice<109, 12>], SourceTable, WithRegister>;
defm : Compact<35, 5, [Slice<104, 5>], 0, WithImmediate>;
defm : Compact<40, 8, [Slice<53, 8>]>; // Destination register
defm : Compact<48, 8, [Slice<69, 8>]>; // First source register
defm : Compact<56, 8, [Slice<101, 8>], 0, WithRegister>;
defm : Compact<56, 8, [Slice<96, 8>], 0, WithImmediate>;

// An immediate has 13 bits, and the highest is its sign.
foreach low = 109...127 in
  def : CompactSlice<35, 4, Slice<low, 1>, WithImmediate>;

defm : CompactTable<ControlTable, [
  0x00002, 0x04000, 0x04001, 0x04002, 0x04003, 0x04004, 0x04005, 0x04007,
  0x04008, 0x04009, 0x0400d, 0x06000, 0x06001, 0x06002, 0x06003, 0x06004,
  0x06005, 0x06007, 0x06009, 0x0600d, 0x06010, 0x06100, 0x08000, 0x08002,
  0x08004, 0x08100, 0x16000, 0x16010, 0x18000, 0x18100, 0x28000, 0x28100]>;

defm : CompactTable<TypeTable, [
  0x08001, 0x08020, 0x08021, 0x08061, 0x080bd, 0x082fd, 0x083a1, 0x083a5,
  0x083bd, 0x08421, 0x08c20, 0x08c21, 0x094a5, 0x09ca4, 0x09ca5, 0x0f3bd,
  0x0f79d, 0x0f7bc, 0x0f7bd, 0x0ffbc, 0x0020c, 0x0803d, 0x080a5, 0x08420,
  0x094a4, 0x09c84, 0x0a509, 0x0dfbd, 0x0ffbd, 0x0bdac, 0x0a528, 0x0ad28]>;

// Mesa has 0x0500 for entry 10. The manual, Beignet and iga agree on 0x0280.
defm : CompactTable<SubRegisterTable, [
  0x0000, 0x0001, 0x0008, 0x000f, 0x0010, 0x0080, 0x0100, 0x0180,
  0x0200, 0x0210, 0x0280, 0x1000, 0x1001, 0x1081, 0x1082, 0x1083,
  0x1084, 0x1087, 0x1088, 0x108e, 0x108f, 0x1180, 0x11e8, 0x2000,
  0x2180, 0x3000, 0x3c87, 0x4000, 0x5000, 0x6000, 0x7000, 0x701c]>;

defm : CompactTable<SourceTable, [
  0x000, 0x002, 0x010, 0x012, 0x018, 0x020, 0x028, 0x048,
  0x050, 0x070, 0x078, 0x300, 0x302, 0x308, 0x310, 0x312,
  0x320, 0x328, 0x338, 0x340, 0x342, 0x348, 0x350, 0x360,
  0x368, 0x370, 0x371, 0x378, 0x468, 0x469, 0x46a, 0x588]>;

def CompactFields : GenericTable {
  let FilterClass = "CompactField";
  let Fields = ["Position", "Width", "TableID", "Use"];
  string TypeOf_Use = "code";
}

def CompactSlices : GenericTable {
  let FilterClass = "CompactSlice";
  let Fields = ["Position", "Shift", "Low", "Width", "Use"];
  string TypeOf_Use = "code";
}

def CompactEntries : GenericTable {
  let FilterClass = "CompactEntry";
  let Fields = ["TableID", "Index", "Value"];
  let PrimaryKey = ["TableID", "Index"];
  let PrimaryKeyName = "lookupEntryByIndex";
}

def lookupEntryByValue : SearchIndex {
  let Table = CompactEntries;
  let Key = ["TableID", "Value"];
}
