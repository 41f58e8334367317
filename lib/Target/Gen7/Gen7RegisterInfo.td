//===- Gen7RegisterInfo.td - The Gen7 register file -------*- tablegen -*--===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A thread has 128 general registers (GRFs) of eight dwords. They are handed
// out singly, in tuples, or a dword at a time for uniform values.
//
//===----------------------------------------------------------------------===//

class Gen7Reg<string name, int encoding> : Register<name> {
  let Namespace = "Gen7";
  let HWEncoding = encoding;
}

//===----------------------------------------------------------------------===//
// General registers
//===----------------------------------------------------------------------===//

defvar NumGRFs = 128;

// Every scalar adds a register unit to each tuple over it, which slows the
// allocator, so only the low registers have them.
defvar NumScalarGRFs = 48;

// Scalars alias their GRF: as sub-registers they would need more lane mask bits
// than LLVM has. A scalar's encoding is its dword's number in the file.
foreach n = !range(NumGRFs) in {
  defvar Dwords = !range(!if(!lt(n, NumScalarGRFs), 8, 0));
  foreach d = Dwords in
    def S#n#_#d : Gen7Reg<"g"#n#"."#d, !add(!mul(n, 8), d)>;
  def G#n : Gen7Reg<"g"#n, n> {
    let Aliases = !foreach(d, Dwords, !cast<Register>("S"#n#"_"#d));
  }
}

let Namespace = "Gen7" in {
  foreach n = !range(16) in
    def sub#n : SubRegIndex<256, !mul(n, 256)>;
  foreach n = !range(8) in
    def pair#n : SubRegIndex<512, !mul(n, 512)> {
      let CoveringSubRegIndices = [!cast<SubRegIndex>("sub"#!mul(n, 2)),
                                   !cast<SubRegIndex>("sub"#!add(n, n, 1))];
    }
}

// Scalars fill the file from the bottom and vectors from the top, so that a few
// scalars do not break up the room for tuples.
def Scalar : RegisterClass<"Gen7", [i32, f32], 32,
    !dag(add, !listflatten(!foreach(n, !range(NumScalarGRFs),
      !foreach(d, !range(8), !cast<Register>("S"#n#"_"#d)))), ?)> {
  // A scratch message moves whole registers.
  let RegInfos = RegInfoByHwMode<[DefaultMode], [RegInfo<32, 256, 256>]>;
  let AllocationPriority = 20;
}

def GRF : RegisterClass<"Gen7", [i32, f32], 256,
                        (sequence "G%u", !sub(NumGRFs, 1), 0)> {
  let Size = 256;
}

// Tuples start at even registers. Two SIMD16 values then overlap exactly or not
// at all, so the first half of an instruction cannot damage a vector source of
// the second.
foreach size = [2, 3, 4, 5, 6, 8, 10, 12, 14, 16] in {
  defvar Last = !and(!sub(NumGRFs, size), -2);
  def Tuples#size : RegisterTuples<
      !foreach(n, !range(size), !cast<SubRegIndex>("sub"#n)),
      !foreach(n, !range(size),
               (decimate (sequence "G%u", !add(Last, n), n), 2))>;
  def GRF#size : RegisterClass<"Gen7",
      !cond(!eq(size, 2) : [i32, f32, f64], !eq(size, 4) : [f64],
            true : [untyped]),
      256, (add !cast<RegisterTuples>("Tuples"#size))> {
    let Size = !mul(size, 256);
    let AllocationPriority = size;
  }
}

//===----------------------------------------------------------------------===//
// Architecture registers that the compiler allocates or tracks
//===----------------------------------------------------------------------===//

// The halves of f0 and f1: one bit for each of 16 lanes.
foreach n = !range(4) in
  def F#!div(n, 2)#_#!and(n, 1) : Gen7Reg<"f"#!div(n, 2)#"."#!and(n, 1), n>;

let RegInfos = RegInfoByHwMode<[DefaultMode], [RegInfo<32, 256, 256>]> in {
  def Flag : RegisterClass<"Gen7", [i16], 32, (add F0_0, F0_1, F1_0, F1_1)> {
    let AllocationPriority = 21;
  }
  // Lets the allocator park a flag in a scalar before it resorts to scratch.
  def FlagOrScalar : RegisterClass<"Gen7", [i16], 32, (add Flag, Scalar)>;
}

def ACC0 : Gen7Reg<"acc0", 0x20>;

// The set of enabled lanes. No instruction can name it: it ties masked
// instructions to their place between the branches that change it.
def EMASK : Gen7Reg<"emask", 0>;

def Tracked : RegisterClass<"Gen7", [untyped], 32, (add ACC0, EMASK)> {
  let Size = 32;
  let isAllocatable = false;
}
