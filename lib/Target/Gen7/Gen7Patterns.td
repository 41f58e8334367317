//===- Gen7Patterns.td - Instruction selection patterns ----*- tablegen -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A pattern serves scalars and vectors alike: a node's divergence picks the
// register class of its result.
//
//===----------------------------------------------------------------------===//

def SDTPack : SDTypeProfile<1, 2,
    [SDTCisVT<0, f64>, SDTCisVT<1, i32>, SDTCisVT<2, i32>]>;
def SDTUnpack : SDTypeProfile<1, 1, [SDTCisVT<0, i32>, SDTCisVT<1, f64>]>;

foreach name = ["inv", "rsq", "sqrt", "exp", "log", "sin", "cos", "frc",
                "saturate"] in
  def gen7_#name : SDNode<"Gen7ISD::"#!toupper(name), SDTFPUnaryOp>;
def gen7_pow : SDNode<"Gen7ISD::POW", SDTFPBinOp>;
def gen7_pack : SDNode<"Gen7ISD::PACK", SDTPack>;
def gen7_low_dword : SDNode<"Gen7ISD::LOW_DWORD", SDTUnpack>;
def gen7_high_dword : SDNode<"Gen7ISD::HIGH_DWORD", SDTUnpack>;
// Multiplies by the low word of the second operand, which is unsigned or signed.
def gen7_mul_uw : SDNode<"Gen7ISD::MUL_UW", SDTIntBinOp>;
def gen7_mul_w : SDNode<"Gen7ISD::MUL_W", SDTIntBinOp>;
def gen7_add_high_word : SDNode<"Gen7ISD::ADD_HIGH_WORD", SDTIntBinOp>;
def SDTBitField : SDTypeProfile<1, 3, !foreach(n, !range(4), SDTCisVT<n, i32>)>;
// Of a mask, a field to shift under it, and the other bits.
def gen7_bfi : SDNode<"Gen7ISD::BFI", SDTBitField>;
// Of a width, an offset, and the value that holds the field.
def gen7_bfe_d : SDNode<"Gen7ISD::BFE_D", SDTBitField>;
def gen7_bfe_ud : SDNode<"Gen7ISD::BFE_UD", SDTBitField>;
// A low half, and a high half that takes its carry or borrow.
def SDTCarry : SDTypeProfile<2, 3, !foreach(n, !range(5), SDTCisVT<n, i32>)>;
def gen7_add_carry : SDNode<"Gen7ISD::ADD_CARRY", SDTCarry>;
def gen7_sub_borrow : SDNode<"Gen7ISD::SUB_BORROW", SDTCarry>;
def gen7_end_thread : SDNode<"Gen7ISD::END_THREAD", SDTNone, [SDNPHasChain]>;

// Each of these matches any value as a source, and folds what it can into the
// modifiers. Only the last source of most instructions can be an immediate.
class Source<string folds>
    : ComplexPattern<untyped, 2, "selectSource<"#folds#">", [], [], 0>;
multiclass SourceKind<string folds> {
  def "" : Source<folds>;
  def OrImm : Source<folds#" | FoldImmediate">;
}
defm Raw : SourceKind<"0">;
defm Float : SourceKind<"FoldFloatSign">;
defm Bits : SourceKind<"FoldUnsignedPart">;
defm Integer : SourceKind<"FoldUnsignedPart | FoldSignedPart">;
// A negated integer has 33 bits, which only a wrapping result hides (ISA 2.4).
defm Addend : SourceKind<"FoldUnsignedPart | FoldSignedPart | FoldIntegerSign">;
def Subtrahend : Source<"FoldUnsignedPart | FoldSignedPart | Negated">;
def ShiftCount : Source<"FoldImmediate | FoldCountMask">;
def UnsignedWord : Source<"FoldImmediate | FoldUnsignedPart | AsWord">;
def SignedWord : Source<"FoldImmediate | FoldSignedPart | AsWord">;
def HalfWord : Source<"FoldUnsignedPart | AsWord">;

defvar Saturate = ControlSaturate.Code;
defvar InvertFlag = ControlInvertFlag.Code;
defvar Negate = ModifierNegate.Code;
defvar Absolute = ModifierAbsolute.Code;
defvar LowWord = ModifierWord.Code;

class Unary<SDPatternOperator node, Instruction inst, ValueType type,
            ComplexPattern source, ValueType resultType = type, int control = 0>
    : Pat<(resultType (node (type (source type:$a, i32:$am)))),
          (inst $a, $am, control)>;

class Binary<SDPatternOperator node, Instruction inst, ValueType type,
             ComplexPattern first, ComplexPattern second, int control = 0>
    : Pat<(type (node (type (first type:$a, i32:$am)),
                      (type (second type:$b, i32:$bm)))),
          (inst $a, $am, $b, $bm, control)>;

def getCondition : SDNodeXForm<setcc, [{
  return CurDAG->getTargetConstant(
      cast<CondCodeSDNode>(N->getOperand(2))->get(), SDLoc(N), MVT::i32);
}]>;

class Compare<Instruction inst, ValueType type, ComplexPattern first,
              ComplexPattern second, PatFrag node>
    : Pat<(i32 (node:$compare (type (first type:$a, i32:$am)),
                              (type (second type:$b, i32:$bm)))),
          (inst $a, $am, $b, $bm, 0, (i32 (getCondition $compare)))>;

//===----------------------------------------------------------------------===//
// Constants and moves
//===----------------------------------------------------------------------===//

def getFloatBits : SDNodeXForm<fpimm, [{
  return CurDAG->getTargetConstant(N->getValueAPF().bitcastToAPInt(), SDLoc(N),
                                   MVT::i32);
}]>;

def : Pat<(i32 imm:$value), (MOV imm:$value, 0, 0)>;
def : Pat<(f32 fpimm:$value), (MOV (i32 (getFloatBits $value)), 0, 0)>;

def : Pat<(f32 (bitconvert i32:$a)), (COPY $a)>;
def : Pat<(i32 (bitconvert f32:$a)), (COPY $a)>;

def : Binary<gen7_add_high_word, ADD_HIGH_WORD, i32, Raw, Raw>;
def : Pat<(gen7_pack (i32 (RawOrImm i32:$a, i32:$am)),
                     (i32 (RawOrImm i32:$b, i32:$bm))),
          (PACK $a, $am, $b, $bm, 0)>;
def : Unary<gen7_low_dword, LOW_DWORD, f64, Raw, i32>;
def : Unary<gen7_high_dword, HIGH_DWORD, f64, Raw, i32>;

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

def : Binary<add, ADD_D, i32, Addend, AddendOrImm>;
def : Binary<sub, ADD_D, i32, Addend, Subtrahend>;
let AddedComplexity = 10 in
def : Pat<(i32 (sub imm:$a, (i32 (Subtrahend i32:$b, i32:$bm)))),
          (ADD_D $b, $bm, imm:$a, 0, 0)>;
def : Pat<(i32 (abs i32:$a)), (MOV_D $a, Absolute, 0)>;
def : Binary<saddsat, ADD_D, i32, Raw, RawOrImm, Saturate>;
def : Binary<uaddsat, ADD_UD, i32, Raw, RawOrImm, Saturate>;
def : Binary<avgceils, AVG_D, i32, Raw, RawOrImm>;
def : Binary<avgceilu, AVG_UD, i32, Raw, RawOrImm>;

def : Binary<gen7_mul_uw, MUL_D, i32, Raw, UnsignedWord>;
def : Binary<gen7_mul_w, MUL_D, i32, Raw, SignedWord>;
def : Binary<mulhs, MULH_D, i32, Raw, RawOrImm>;
def : Binary<mulhu, MULH_UD, i32, Raw, RawOrImm>;
def : Binary<sdiv, DIV_D, i32, Raw, Raw>;
def : Binary<udiv, DIV_UD, i32, Raw, Raw>;
def : Binary<srem, REM_D, i32, Raw, Raw>;
def : Binary<urem, REM_UD, i32, Raw, Raw>;

def : Binary<smin, MIN_D, i32, Raw, RawOrImm>;
def : Binary<smax, MAX_D, i32, Raw, RawOrImm>;
def : Binary<umin, MIN_UD, i32, Raw, RawOrImm>;
def : Binary<umax, MAX_UD, i32, Raw, RawOrImm>;

def : Binary<and, AND, i32, Bits, BitsOrImm>;
def : Binary<or, OR, i32, Bits, BitsOrImm>;
def : Binary<xor, XOR, i32, Bits, BitsOrImm>;
let AddedComplexity = 10 in
def : Unary<not, NOT, i32, Raw>;
def : Binary<shl, SHL, i32, Bits, ShiftCount>;
def : Binary<srl, SHR, i32, Raw, ShiftCount>;
def : Binary<sra, ASR, i32, Raw, ShiftCount>;

foreach name = ["bfi", "bfe_d", "bfe_ud"] in
  def : Pat<(i32 (!cast<SDNode>("gen7_"#name) i32:$a, i32:$b, i32:$c)),
            (!cast<Instruction>(!toupper(name)) $a, 0, $b, 0, $c, 0, 0)>;

def : Unary<ctlz, LZD, i32, Raw>;
def : Unary<ctpop, CBIT, i32, Raw>;
def : Unary<bitreverse, BFREV, i32, Raw>;
// LLVM 23 renamed this node.
defvar CountTrailingZeros = !cast<SDNode>(!if(
    !exists<SDNode>("cttz_zero_poison"), "cttz_zero_poison", "cttz_zero_undef"));
def : Unary<CountTrailingZeros, FBL, i32, Raw>;
// fbl gives all ones for zero.
def : Pat<(i32 (cttz i32:$a)), (MIN_UD (i32 (FBL $a, 0, 0)), 0, (i32 32), 0, 0)>;

//===----------------------------------------------------------------------===//
// Floating point
//===----------------------------------------------------------------------===//

multiclass Arithmetic<ValueType type, string suffix, ComplexPattern second> {
  def : Binary<fadd, !cast<Instruction>("ADD"#suffix), type, Float, second>;
  def : Binary<fmul, !cast<Instruction>("MUL"#suffix), type, Float, second>;
  def : Binary<fminnum, !cast<Instruction>("MIN"#suffix), type, Float, second>;
  def : Binary<fmaxnum, !cast<Instruction>("MAX"#suffix), type, Float, second>;
  // sel.l flushes denormals and quiets NaNs.
  def : Pat<(type (fcanonicalize type:$a)),
            (!cast<Instruction>("MIN"#suffix) $a, 0, $a, 0, 0)>;
  // mad adds its first source.
  def : Pat<(type (fma (type (Float type:$a, i32:$am)),
                       (type (Float type:$b, i32:$bm)),
                       (type (Float type:$c, i32:$cm)))),
            (!cast<Instruction>("MAD"#suffix) $c, $cm, $a, $am, $b, $bm, 0)>;
}
defm : Arithmetic<f32, "_F", FloatOrImm>;
defm : Arithmetic<f64, "_DF", Float>;

// A move with a modifier would flush denormals (ISA 2.3.1.2).
def : Pat<(f32 (fneg f32:$a)), (XOR $a, 0, (i32 0x80000000), 0, 0)>;
def : Pat<(f32 (fabs f32:$a)), (AND $a, 0, (i32 0x7fffffff), 0, 0)>;
def : Pat<(f32 (fneg (fabs f32:$a))), (OR $a, 0, (i32 0x80000000), 0, 0)>;

def : Pat<(f64 (fneg f64:$a)), (MOV_DF $a, Negate, 0)>;
def : Pat<(f64 (fabs f64:$a)), (MOV_DF $a, Absolute, 0)>;

def : Unary<gen7_saturate, MOV_F, f32, Float, f32, Saturate>;
def : Unary<ffloor, RNDD, f32, Float>;
def : Unary<fceil, RNDU, f32, Float>;
def : Unary<ftrunc, RNDZ, f32, Float>;
foreach node = [frint, fnearbyint, froundeven] in
  def : Unary<node, RNDE, f32, Float>;
foreach name = ["inv", "rsq", "sqrt", "exp", "log", "sin", "cos", "frc"] in
  def : Unary<!cast<SDNode>("gen7_"#name), !cast<Instruction>(!toupper(name)),
              f32, Float>;
def : Binary<gen7_pow, POW, f32, Float, Float>;

def : Unary<sint_to_fp, CVT_F_D, i32, Integer, f32>;
def : Unary<uint_to_fp, CVT_F_UD, i32, Bits, f32>;
def : Unary<fp_to_sint, CVT_D_F, f32, Float, i32>;
def : Unary<fp_to_uint, CVT_UD_F, f32, Float, i32>;
// The hardware's conversions saturate, and turn NaN into zero (ISA 2.4.1).
def saturate_to_int : PatFrag<(ops node:$a), (fp_to_sint_sat node:$a, i32)>;
def saturate_to_uint : PatFrag<(ops node:$a), (fp_to_uint_sat node:$a, i32)>;
def : Unary<saturate_to_int, CVT_D_F, f32, Float, i32>;
def : Unary<saturate_to_uint, CVT_UD_F, f32, Float, i32>;
def : Unary<f16_to_fp, F16TO32, i32, HalfWord, f32>;
def : Pat<(i32 (fp_to_f16 (f32 (Float f32:$a, i32:$am)))),
          (MOV (i32 (F32TO16 $a, $am, 0)), LowWord, 0)>;

def : Unary<sint_to_fp, CVT_DF_D, i32, Raw, f64>;
def : Unary<uint_to_fp, CVT_DF_UD, i32, Raw, f64>;
def : Unary<fpextend, CVT_DF_F, f32, Raw, f64>;
class Narrow<SDPatternOperator node, Instruction inst, ValueType type>
    : Pat<(type (node (f64 (Float f64:$a, i32:$am)))),
          (LOW_DWORD (f64 (inst $a, $am, 0)), 0, 0)>;
def : Narrow<fpround, CVT_F_DF, f32>;
foreach node = [fp_to_sint, saturate_to_int] in
  def : Narrow<node, CVT_D_DF, i32>;
foreach node = [fp_to_uint, saturate_to_uint] in
  def : Narrow<node, CVT_UD_DF, i32>;

//===----------------------------------------------------------------------===//
// Conditions and control flow
//===----------------------------------------------------------------------===//

def any_setcc : PatFrag<(ops node:$a, node:$b), (setcc node:$a, node:$b, cond)>;
def unsigned_setcc : PatFrag<(ops node:$a, node:$b),
                             (setcc node:$a, node:$b, cond), [{
  return isUnsignedIntSetCC(cast<CondCodeSDNode>(N->getOperand(2))->get());
}]>;

// One source stays a dword, so that the operation is one on dwords.
def : Compare<CMP_D, i32, Bits, RawOrImm, any_setcc>;
def : Compare<CMP_UD, i32, Bits, RawOrImm, unsigned_setcc>;
def : Compare<CMP_F, f32, Float, FloatOrImm, any_setcc>;
def : Compare<SETCC_DF, f64, Float, Float, any_setcc>;

multiclass SelectPatterns<Instruction inst, ValueType type,
                          ComplexPattern first, ComplexPattern second> {
  def : Pat<(type (select i32:$c, (type (first type:$a, i32:$am)),
                                  (type (second type:$b, i32:$bm)))),
            (inst $a, $am, $b, $bm, 0, $c)>;
}
defm : SelectPatterns<SELECT, i32, Raw, RawOrImm>;
defm : SelectPatterns<SELECT_F, f32, Float, FloatOrImm>;
defm : SelectPatterns<SELECT_DF, f64, Float, Float>;

// Only the second source can be an immediate.
let AddedComplexity = 10 in {
  def : Pat<(i32 (select i32:$c, imm:$a, i32:$b)),
            (SELECT $b, 0, imm:$a, 0, InvertFlag, $c)>;
  def : Pat<(f32 (select i32:$c, fpimm:$a, (f32 (Float f32:$b, i32:$bm)))),
            (SELECT_F $b, $bm, (i32 (getFloatBits $a)), 0, InvertFlag, $c)>;
}

def : Pat<(br bb:$target), (BRANCH bb:$target)>;
def : Pat<(brcond i32:$c, bb:$target), (BRANCH_IF $c, bb:$target)>;
def : Pat<(gen7_end_thread), (END_THREAD)>;
