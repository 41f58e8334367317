; Debian's LLVM has no assertions, so the target supplies these two options.
; RUN: opt -passes=gen7-prepare -disable-output -debug-only=gen7-inline %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DEBUG --implicit-check-not={{.}}
; DEBUG: Inlining helper into k
; RUN: llc -march=gen7 -filetype=null -stats %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=STATS
; STATS: 1 gen7-inline - Calls to the program's functions inlined

; A step shows under its own name, with the later steps still to come.
; RUN: opt -passes=gen7-prepare -disable-output -print-after=gen7-inline %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=AFTER --implicit-check-not='IR Dump'
; AFTER: IR Dump After gen7-inline
; AFTER: define spir_kernel void @k(
; AFTER-NEXT: call i32 @_Z14get_local_sizej(

; Bisection skips an optional pass, but not those that link and inline.
; RUN: opt -passes=gen7-prepare -S %s | FileCheck %s --check-prefix=FOLDED
; RUN: opt -passes=gen7-prepare -S -opt-bisect-limit=0 %s 2> %t.log \
; RUN:   | FileCheck %s --check-prefix=SKIPPED --implicit-check-not=@_Z
; RUN: FileCheck %s --check-prefix=PREPARE --implicit-check-not=gen7- < %t.log
; FOLDED: store i32 8,
; SKIPPED: call {{.*}} @__gen7_local_size_x()
; PREPARE-COUNT-4: NOT running pass ({{[0-9]+}}) gen7-{{keep-arrays|flatten-switches}}
; PREPARE: NOT running pass ({{[0-9]+}}) gen7-specialize-builtins
; PREPARE: NOT running pass ({{[0-9]+}}) gen7-fold-group-size
; PREPARE: NOT running pass ({{[0-9]+}}) gen7-narrow-integers
; PREPARE: NOT running pass ({{[0-9]+}}) gen7-free-groups
; PREPARE-COUNT-5: NOT running pass ({{[0-9]+}}) gen7-{{fold|recompute-phis|flatten-switches}} on
; PREPARE: NOT running pass ({{[0-9]+}}) gen7-choose-lanes
; PREPARE: NOT running pass ({{[0-9]+}}) gen7-unroll-ahead

; RUN: llc -march=gen7 -opt-bisect-limit=0 %s -o %t.s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=LLC --implicit-check-not='BISECT: running'
; RUN: FileCheck %s --check-prefix=CODE < %t.s
; LLC: NOT running pass ({{[0-9]+}}) gen7-fold-group-size
; LLC: NOT running pass ({{[0-9]+}}) gen7-share-addresses
; LLC: NOT running pass ({{[0-9]+}}) gen7-step-products
; LLC: NOT running pass ({{[0-9]+}}) gen7-place-arithmetic
; LLC: NOT running pass ({{[0-9]+}}) gen7-chain-switches
; LLC: NOT running pass ({{[0-9]+}}) gen7-combine-atomics
; CODE: untyped write
; CODE: .payload local_size

define i32 @helper() {
  %size = call i32 @_Z14get_local_sizej(i32 0)
  ret i32 %size
}

define spir_kernel void @k(ptr addrspace(1) %out) !reqd_work_group_size !{i32 8, i32 1, i32 1} {
  %size = call i32 @helper()
  store i32 %size, ptr addrspace(1) %out
  ret void
}

declare i32 @_Z14get_local_sizej(i32)
