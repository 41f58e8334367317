list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR})
set(LLVM_TABLEGEN_EXE ${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen)
include(TableGen)
include(AddLLVM)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS} ${CMAKE_CURRENT_BINARY_DIR})
include_directories(${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
add_compile_options(-fno-exceptions -fvisibility=hidden)

add_library(LLVMGen7 SHARED Gen7Plugin.cpp)
target_link_libraries(LLVMGen7 PUBLIC LLVM)
target_link_options(LLVMGen7 PRIVATE LINKER:-z,defs)

# Adds an object library to the target. Its files share one precompiled header.
function(gen7_add_component name)
  cmake_parse_arguments(ARG "" "" "HEADERS;SOURCES" ${ARGN})
  add_library(${name} OBJECT ${ARG_SOURCES})
  target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
  target_link_libraries(LLVMGen7 PRIVATE ${name})
  set_property(GLOBAL APPEND PROPERTY GEN7_COMPONENTS ${name})
endfunction()

# The MC layer.
set(LLVM_TARGET_DEFINITIONS Gen7.td)
tablegen(LLVM Gen7GenAsmWriter.inc -gen-asm-writer)
tablegen(LLVM Gen7GenDisassemblerTables.inc -gen-disassembler)
tablegen(LLVM Gen7GenInstrInfo.inc -gen-instr-info)
tablegen(LLVM Gen7GenMCCodeEmitter.inc -gen-emitter)
tablegen(LLVM Gen7GenRegisterInfo.inc -gen-register-info)
tablegen(LLVM Gen7GenSearchableTables.inc -gen-searchable-tables)
tablegen(LLVM Gen7GenSubtargetInfo.inc -gen-subtarget)
add_public_tablegen_target(Gen7MCTableGen)

gen7_add_component(Gen7MC
  HEADERS
    <llvm/MC/MCContext.h>
    <llvm/MC/MCExpr.h>
    <llvm/MC/MCInst.h>
    <llvm/MC/MCStreamer.h>
    <llvm/MC/MCSubtargetInfo.h>
    <llvm/MC/TargetRegistry.h>
    <llvm/Support/JSON.h>
  SOURCES
    AsmParser/Gen7AsmParser.cpp
    AsmParser/Gen7InstParser.cpp
    Disassembler/Gen7Disassembler.cpp
    MCA/Gen7InstrPostProcess.cpp
    MCTargetDesc/Gen7AsmBackend.cpp
    MCTargetDesc/Gen7Compaction.cpp
    MCTargetDesc/Gen7ExplainMessage.cpp
    MCTargetDesc/Gen7FixupKinds.cpp
    MCTargetDesc/Gen7HWInst.cpp
    MCTargetDesc/Gen7ImpliedOperands.cpp
    MCTargetDesc/Gen7InstPrinter.cpp
    MCTargetDesc/Gen7MCCodeEmitter.cpp
    MCTargetDesc/Gen7MCInstFields.cpp
    MCTargetDesc/Gen7MCTargetDesc.cpp
    MCTargetDesc/Gen7Messages.cpp
    MCTargetDesc/Gen7Metadata.cpp
    MCTargetDesc/Gen7Operations.cpp
    MCTargetDesc/Gen7TargetStreamer.cpp
    MCTargetDesc/Gen7Validator.cpp
    TargetInfo/Gen7TargetInfo.cpp)
add_dependencies(Gen7MC Gen7MCTableGen)

# LLVM's own tools, with the target loaded.
set(GEN7_TOOL_DIR ${PROJECT_BINARY_DIR}/libexec/gen7)
foreach(tool llc llvm-mc llvm-mca llvm-objdump opt)
  configure_file(tool-wrapper.sh.in ${GEN7_TOOL_DIR}/${tool} @ONLY)
  install(PROGRAMS ${GEN7_TOOL_DIR}/${tool} DESTINATION libexec/gen7)
endforeach()

# Code generation.
tablegen(LLVM Gen7GenDAGISel.inc -gen-dag-isel)
tablegen(LLVM Gen7GenSDNodeInfo.inc -gen-sd-node-info)
add_public_tablegen_target(Gen7CodeGenTableGen)

gen7_add_component(Gen7CodeGen
  HEADERS
    <llvm/CodeGen/MachineFunctionPass.h>
    <llvm/CodeGen/MachineInstrBuilder.h>
    <llvm/CodeGen/MachineRegisterInfo.h>
    <llvm/CodeGen/SelectionDAG.h>
    <llvm/CodeGen/TargetInstrInfo.h>
    <llvm/CodeGen/TargetLowering.h>
    <llvm/IR/IRBuilder.h>
    <llvm/IR/IntrinsicInst.h>
    <llvm/IR/Module.h>
    <llvm/IR/PatternMatch.h>
    <llvm/Target/TargetMachine.h>
  SOURCES
    Gen7AnalysisManagers.cpp
    Gen7InstrInfo.cpp
    Gen7LegacyPasses.cpp
    Gen7LivePressure.cpp
    Gen7MIRFormatter.cpp
    Gen7MachineFunctionInfo.cpp
    Gen7Options.cpp
    Gen7PassBuilder.cpp
    Gen7PassConfig.cpp
    Gen7RegisterInfo.cpp
    Gen7Subtarget.cpp
    Gen7TargetMachine.cpp
    Gen7TargetTransformInfo.cpp
    Gen7Verifier.cpp
    Gen7VerifyLanes.cpp
    Utils/Gen7Buffers.cpp
    Utils/Gen7Calls.cpp
    Utils/Gen7Debug.cpp
    Utils/Gen7DebugNotes.cpp
    Utils/Gen7Diagnostics.cpp
    Utils/Gen7Divergence.cpp
    Utils/Gen7Dwords.cpp
    Utils/Gen7FlowOrder.cpp
    Utils/Gen7Functions.cpp
    Utils/Gen7Hubs.cpp
    Utils/Gen7KernelInfo.cpp
    Utils/Gen7Loops.cpp
    Utils/Gen7PhiSlots.cpp
    Utils/Gen7SumCuts.cpp
    Utils/Gen7Switches.cpp
    Utils/Gen7Versions.cpp
    Versions/Gen7ApplyAssumptions.cpp
    Versions/Gen7ChooseLanes.cpp
    Versions/Gen7FoldItems.cpp
    Versions/Gen7FreeGroups.cpp
    Versions/Gen7ItemDependence.cpp
    Versions/Gen7MergeSums.cpp
    Calls/Gen7CloneCallees.cpp
    Calls/Gen7FindUniformArguments.cpp
    Calls/Gen7PassPayload.cpp
    Memory/Gen7AddressResolver.cpp
    Memory/Gen7BoundTime.cpp
    Memory/Gen7CombineAtomics.cpp
    Memory/Gen7ExpandMemIntrinsics.cpp
    Memory/Gen7FenceBarriers.cpp
    Memory/Gen7LowerKernelABI.cpp
    Memory/Gen7LowerMemory.cpp
    Memory/Gen7NullPointers.cpp
    Memory/Gen7PrivateMemory.cpp
    Memory/Gen7ProgramData.cpp
    Memory/Gen7ReduceStrength.cpp
    Memory/Gen7ShareAddresses.cpp
    Memory/Gen7SmallArrays.cpp
    Memory/Gen7StepProducts.cpp
    Memory/Gen7TraceBuffers.cpp
    Memory/Gen7VectorizeAccesses.cpp
    Memory/Gen7WidenByteReads.cpp
    ControlFlow/Gen7ChainSwitches.cpp
    ControlFlow/Gen7EncloseLocks.cpp
    ControlFlow/Gen7FoldMerges.cpp
    ControlFlow/Gen7InlineBarriers.cpp
    ControlFlow/Gen7LowerControlFlow.cpp
    ControlFlow/Gen7MakeReducible.cpp
    ControlFlow/Gen7MarkDivergence.cpp
    ControlFlow/Gen7MeetAtBarriers.cpp
    ControlFlow/Gen7Partings.cpp
    ControlFlow/Gen7ReuseFlags.cpp
    ControlFlow/Gen7Structurize.cpp
    ControlFlow/Gen7TidyNest.cpp
    ControlFlow/Gen7VerifyMasks.cpp
    ControlFlow/Gen7WidenBooleans.cpp
    ISel/Gen7CallingConvention.cpp
    ISel/Gen7DAGSources.cpp
    ISel/Gen7ExpandBlock.cpp
    ISel/Gen7ExpandMessage.cpp
    ISel/Gen7FinishSelection.cpp
    ISel/Gen7FoldOperands.cpp
    ISel/Gen7ISelDAGToDAG.cpp
    ISel/Gen7ISelLowering.cpp
    ISel/Gen7LateCombines.cpp
    ISel/Gen7LowerOperations.cpp
    ISel/Gen7Reductions.cpp
    ISel/Gen7SelectFunctions.cpp
    ISel/Gen7Shuffles.cpp
    Schedule/Gen7Crowding.cpp
    Schedule/Gen7PlaceArithmetic.cpp
    Schedule/Gen7Pressure.cpp
    Schedule/Gen7Recompute.cpp
    Schedule/Gen7Scheduler.cpp
    RegAlloc/Gen7ClearUndefs.cpp
    RegAlloc/Gen7ForgetIntervals.cpp
    RegAlloc/Gen7LayOutPayload.cpp
    RegAlloc/Gen7NarrowClobbers.cpp
    RegAlloc/Gen7NoteClobbers.cpp
    RegAlloc/Gen7PlaceFrame.cpp
    RegAlloc/Gen7ProtectSources.cpp
    RegAlloc/Gen7RegisterHints.cpp
    RegAlloc/Gen7SelectWidth.cpp
    RegAlloc/Gen7SpillEstimate.cpp
    RegAlloc/Gen7StageSpills.cpp
    Emit/Gen7AsmPrinter.cpp
    Emit/Gen7BranchLayout.cpp
    Emit/Gen7CompileInParallel.cpp
    Emit/Gen7MCInstLower.cpp
    Emit/Gen7SplitArithmetic.cpp
    Emit/Gen7SplitRegions.cpp
    Emit/Gen7SplitSpills.cpp)
add_dependencies(Gen7CodeGen Gen7MCTableGen Gen7CodeGenTableGen)

# From any module to self-contained kernels.
add_subdirectory(Prepare)
