; RUN: opt -passes=gen7-normalize -S %s \
; RUN:   | FileCheck %s --implicit-check-not=#dbg_value

; Inlined, noalias would promise that barriers leave the pointee alone. The
; attributes would stop the inliner or ask for a stack.
; CHECK: define void @helper(ptr %p) {
define void @helper(ptr noalias %p) noinline optnone sspreq safestack {
  ret void
}

; CHECK: @kernel(ptr addrspace(1) noalias %p) [[KERNEL_ATTRS:#[0-9]+]]
; CHECK-NEXT: call void @helper(
define spir_kernel void @kernel(ptr addrspace(1) noalias %p) {
  call void @helper(ptr null)
  ret void
}

; The optimiser drops !fpmath, but keeps flags.
; CHECK-LABEL: @accuracy(
; CHECK-NEXT: %loose = fdiv afn float
; CHECK-NEXT: %tight = fdiv float
define void @accuracy(float %x) {
  %loose = fdiv float 1.0, %x, !fpmath !{float 2.5}
  %tight = fdiv float 1.0, %x, !fpmath !{float 2.0}
  ret void
}

; A pure function may move; one that writes may hold a barrier.
; CHECK-LABEL: @convergence(
; CHECK-NEXT: call void @pure(){{$}}
; CHECK-NEXT: call void @writes() [[CONVERGENT:#[0-9]+]]
define void @convergence() {
  call void @pure() convergent
  call void @writes() convergent
  ret void
}
; CHECK: declare void @pure() [[PURE:#[0-9]+]]
declare void @pure() convergent memory(none)
declare void @writes() convergent

; What a program says of a hardware function is replaced.
; CHECK: declare void @__gen7_barrier() [[BARRIER:#[0-9]+]]
; CHECK: declare range(i32 0, 16) i32 @__gen7_lane_id()
declare spir_func void @__gen7_barrier() memory(none)
declare i32 @__gen7_lane_id()

; Only line tables are written.
; CHECK-LABEL: @variables(
; CHECK-NEXT: ret void, !dbg
define void @variables(i32 %x) !dbg !2 {
    #dbg_value(i32 %x, !DILocalVariable(name: "x", scope: !2), !DIExpression(), !3)
  ret void, !dbg !3
}

; CHECK-DAG: [[KERNEL_ATTRS]] = { {{"denormal-fp-math-f32"="preserve-sign,preserve-sign"|denormal_fpenv\(float: preservesign\)}} }
; CHECK-DAG: [[PURE]] = { memory(none) }
; CHECK-DAG: [[CONVERGENT]] = { convergent }
; CHECK-DAG: [[BARRIER]] = { convergent nofree nounwind willreturn }

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !DIFile(filename: "a.cl", directory: ""))
!2 = distinct !DISubprogram(name: "variables", type: !DISubroutineType(types: !{}), unit: !1, spFlags: DISPFlagDefinition)
!3 = !DILocation(line: 1, scope: !2)
