//===- Gen7HWEnums.td - The values of fields ---------------*- tablegen -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The name, the code and the assembly spelling of each value that a field of an
// instruction or of a message can hold. Gen7HWEnums.h makes C++ enumerations of
// them: HWConditionLess becomes Condition::Less.
//
//===----------------------------------------------------------------------===//

class HWValue<string type, int encoding, string spelling> {
  string Name = !substr(NAME, !size("HW"#type));
  string Enumerator = type#"::"#Name;
  int Code = encoding;
  string Spelling = spelling;
  // As code, since LLVM 23 would put strings in a table of their own.
  string QuotedName = "\""#Name#"\"";
  string QuotedSpelling = "\""#spelling#"\"";
}

// The enumeration and the table of spellings for the class of the same name.
multiclass HWEnum {
  let FilterClass = NAME in {
    def Enum : GenericEnum {
      let NameField = "Name";
      let ValueField = "Code";
    }
    def Spellings : GenericTable {
      let CppTypeName = !substr(FilterClass, !size("HW"))#"Spelling";
      let Fields = ["Enumerator", "QuotedSpelling"];
      string TypeOf_QuotedSpelling = "code";
      string TypeOf_Enumerator = "code";
    }
  }
}

// The packed vectors UV, VF and V exist only as immediates, where they take the
// codes of UB, B and DF. Bit 3, which is not encoded, tells them apart.
class HWDataType<int encoding>
    : HWValue<"DataType", encoding, !substr(NAME, !size("HWDataType"))>;
defm HWDataType : HWEnum;
def HWDataTypeUD : HWDataType<0>;
def HWDataTypeD : HWDataType<1>;
def HWDataTypeUW : HWDataType<2>;
def HWDataTypeW : HWDataType<3>;
def HWDataTypeUB : HWDataType<4>;
def HWDataTypeB : HWDataType<5>;
def HWDataTypeDF : HWDataType<6>;
def HWDataTypeF : HWDataType<7>;
def HWDataTypeUV : HWDataType<12>;
def HWDataTypeVF : HWDataType<13>;
def HWDataTypeV : HWDataType<14>;

// Three-source instructions have fewer types, and other codes for them.
class HWThreeSourceType<int encoding, HWDataType type> {
  bits<2> Code = encoding;
  string Type = type.Enumerator;
}
def HWThreeSourceTypes : GenericTable {
  let FilterClass = "HWThreeSourceType";
  let Fields = ["Code", "Type"];
  string TypeOf_Type = "code";
}
def HWThreeSourceTypeF : HWThreeSourceType<0, HWDataTypeF>;
def HWThreeSourceTypeD : HWThreeSourceType<1, HWDataTypeD>;
def HWThreeSourceTypeUD : HWThreeSourceType<2, HWDataTypeUD>;
def HWThreeSourceTypeDF : HWThreeSourceType<3, HWDataTypeDF>;

class HWCondition<int encoding, string spelling>
    : HWValue<"Condition", encoding, spelling>;
defm HWCondition : HWEnum;
def HWConditionNone : HWCondition<0, "">;
def HWConditionZero : HWCondition<1, "z">;
def HWConditionNotZero : HWCondition<2, "nz">;
def HWConditionGreater : HWCondition<3, "g">;
def HWConditionGreaterEqual : HWCondition<4, "ge">;
def HWConditionLess : HWCondition<5, "l">;
def HWConditionLessEqual : HWCondition<6, "le">;
def HWConditionOverflow : HWCondition<8, "o">;
def HWConditionUnordered : HWCondition<9, "u">;

// Align16 has only Normal, Any4H, All4H, and X to W, which take the codes of
// AnyV to All2H. Bit 4, which is not encoded, tells them apart.
class HWPredication<int encoding, string spelling>
    : HWValue<"Predication", encoding, spelling>;
defm HWPredication : HWEnum;
def HWPredicationNone : HWPredication<0, "">;
def HWPredicationNormal : HWPredication<1, "">;
def HWPredicationAnyV : HWPredication<2, "anyv">;
def HWPredicationAllV : HWPredication<3, "allv">;
def HWPredicationAny2H : HWPredication<4, "any2h">;
def HWPredicationAll2H : HWPredication<5, "all2h">;
def HWPredicationAny4H : HWPredication<6, "any4h">;
def HWPredicationAll4H : HWPredication<7, "all4h">;
def HWPredicationAny8H : HWPredication<8, "any8h">;
def HWPredicationAll8H : HWPredication<9, "all8h">;
def HWPredicationAny16H : HWPredication<10, "any16h">;
def HWPredicationAll16H : HWPredication<11, "all16h">;
def HWPredicationAny32H : HWPredication<12, "any32h">;
def HWPredicationAll32H : HWPredication<13, "all32h">;
def HWPredicationX : HWPredication<18, "x">;
def HWPredicationY : HWPredication<19, "y">;
def HWPredicationZ : HWPredication<20, "z">;
def HWPredicationW : HWPredication<21, "w">;

class HWMathFunction<int encoding, string spelling>
    : HWValue<"MathFunction", encoding, spelling>;
defm HWMathFunction : HWEnum;
def HWMathFunctionInv : HWMathFunction<1, "inv">;
def HWMathFunctionLog : HWMathFunction<2, "log">;
def HWMathFunctionExp : HWMathFunction<3, "exp">;
def HWMathFunctionSqrt : HWMathFunction<4, "sqrt">;
def HWMathFunctionRsq : HWMathFunction<5, "rsq">;
def HWMathFunctionSin : HWMathFunction<6, "sin">;
def HWMathFunctionCos : HWMathFunction<7, "cos">;
def HWMathFunctionFDiv : HWMathFunction<9, "fdiv">;
def HWMathFunctionPow : HWMathFunction<10, "pow">;
def HWMathFunctionIntDivMod : HWMathFunction<11, "intdivmod">;
def HWMathFunctionIntDiv : HWMathFunction<12, "intdiv">;
def HWMathFunctionIntMod : HWMathFunction<13, "intmod">;

class HWThreadControl<int encoding, string spelling>
    : HWValue<"ThreadControl", encoding, spelling>;
defm HWThreadControl : HWEnum;
def HWThreadControlNormal : HWThreadControl<0, "">;
def HWThreadControlAtomic : HWThreadControl<1, "atomic">;
def HWThreadControlSwitch : HWThreadControl<2, "switch">;

// The numbers of the architecture registers.
class HWArchReg<int encoding, string spelling>
    : HWValue<"ArchReg", encoding, spelling>;
defm HWArchReg : HWEnum;
def HWArchRegNull : HWArchReg<0x00, "null">;
def HWArchRegAddress : HWArchReg<0x10, "a0">;
def HWArchRegAcc0 : HWArchReg<0x20, "acc0">;
def HWArchRegAcc1 : HWArchReg<0x21, "acc1">;
def HWArchRegFlag0 : HWArchReg<0x30, "f0">;
def HWArchRegFlag1 : HWArchReg<0x31, "f1">;
def HWArchRegMask : HWArchReg<0x40, "mask0">;
def HWArchRegState : HWArchReg<0x70, "sr0">;
def HWArchRegControl : HWArchReg<0x80, "cr0">;
def HWArchRegNotification : HWArchReg<0x90, "n0">;
def HWArchRegIP : HWArchReg<0xa0, "ip">;
def HWArchRegThreadDependency : HWArchReg<0xb0, "tdr0">;
def HWArchRegTimestamp : HWArchReg<0xc0, "tm0">;

// The units that a send can address.
class HWSharedFunction<int encoding, string spelling>
    : HWValue<"SharedFunction", encoding, spelling>;
defm HWSharedFunction : HWEnum;
def HWSharedFunctionNull : HWSharedFunction<0, "null">;
def HWSharedFunctionSampler : HWSharedFunction<2, "sampler">;
def HWSharedFunctionGateway : HWSharedFunction<3, "gateway">;
def HWSharedFunctionSamplerCache : HWSharedFunction<4, "dp_sampler">;
def HWSharedFunctionRenderCache : HWSharedFunction<5, "render">;
def HWSharedFunctionURB : HWSharedFunction<6, "urb">;
def HWSharedFunctionThreadSpawner : HWSharedFunction<7, "thread_spawner">;
def HWSharedFunctionMotionEstimation : HWSharedFunction<8, "vme">;
def HWSharedFunctionConstantCache : HWSharedFunction<9, "const">;
def HWSharedFunctionDataCache : HWSharedFunction<10, "data">;
def HWSharedFunctionPixelInterpolator : HWSharedFunction<11, "pixel interp">;
def HWSharedFunctionDataCache1 : HWSharedFunction<12, "dp data 1">;
def HWSharedFunctionCheckAndRefinement : HWSharedFunction<13, "cre">;

class HWAtomicOp<int encoding, string spelling>
    : HWValue<"AtomicOp", encoding, spelling>;
defm HWAtomicOp : HWEnum;
def HWAtomicOpAnd : HWAtomicOp<1, "and">;
def HWAtomicOpOr : HWAtomicOp<2, "or">;
def HWAtomicOpXor : HWAtomicOp<3, "xor">;
def HWAtomicOpExchange : HWAtomicOp<4, "mov">;
def HWAtomicOpIncrement : HWAtomicOp<5, "inc">;
def HWAtomicOpDecrement : HWAtomicOp<6, "dec">;
def HWAtomicOpAdd : HWAtomicOp<7, "add">;
def HWAtomicOpSub : HWAtomicOp<8, "sub">;
def HWAtomicOpReverseSub : HWAtomicOp<9, "revsub">;
def HWAtomicOpSignedMax : HWAtomicOp<10, "imax">;
def HWAtomicOpSignedMin : HWAtomicOp<11, "imin">;
def HWAtomicOpUnsignedMax : HWAtomicOp<12, "umax">;
def HWAtomicOpUnsignedMin : HWAtomicOp<13, "umin">;
def HWAtomicOpCompareExchange : HWAtomicOp<14, "cmpwr">;
def HWAtomicOpPreDecrement : HWAtomicOp<15, "predec">;

class HWSamplerOp<int encoding, string spelling>
    : HWValue<"SamplerOp", encoding, spelling>;
defm HWSamplerOp : HWEnum;
def HWSamplerOpSample : HWSamplerOp<0, "sample">;
def HWSamplerOpSampleBias : HWSamplerOp<1, "sample_b">;
def HWSamplerOpSampleLod : HWSamplerOp<2, "sample_l">;
def HWSamplerOpSampleCompare : HWSamplerOp<3, "sample_c">;
def HWSamplerOpSampleGradient : HWSamplerOp<4, "sample_d">;
def HWSamplerOpSampleBiasCompare : HWSamplerOp<5, "sample_b_c">;
def HWSamplerOpSampleLodCompare : HWSamplerOp<6, "sample_l_c">;
def HWSamplerOpLoad : HWSamplerOp<7, "ld">;
def HWSamplerOpGather : HWSamplerOp<8, "gather4">;
def HWSamplerOpLod : HWSamplerOp<9, "lod">;
def HWSamplerOpResourceInfo : HWSamplerOp<10, "resinfo">;
def HWSamplerOpSampleInfo : HWSamplerOp<11, "sampleinfo">;
def HWSamplerOpGatherCompare : HWSamplerOp<16, "gather4_c">;
def HWSamplerOpGatherOffset : HWSamplerOp<17, "gather4_po">;
def HWSamplerOpGatherOffsetCompare : HWSamplerOp<18, "gather4_po_c">;
def HWSamplerOpSampleGradientCompare : HWSamplerOp<20, "sample_d_c">;
def HWSamplerOpLoadMCS : HWSamplerOp<29, "ld_mcs">;
def HWSamplerOpLoadCompressedSample : HWSamplerOp<30, "ld2dms">;
def HWSamplerOpLoadSample : HWSamplerOp<31, "ld2dss">;
