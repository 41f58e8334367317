; RUN: opt -passes=gen7-infer-spaces -S %s | FileCheck %s --check-prefixes=CHECK,EARLY
; RUN: opt -passes=gen7-lower-generic -S %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,LAST --implicit-check-not=addrspacecast
target datalayout = "e-p:32:32"

; CHECK-LABEL: @loop(
; CHECK-NOT: addrspace(4)
; CHECK: store i32 0, ptr addrspace(3)
; CHECK-NOT: addrspace(4)
; CHECK: ret void
define spir_kernel void @loop(ptr addrspace(3) %p) {
entry:
  %first = addrspacecast ptr addrspace(3) %p to ptr addrspace(4)
  %end = getelementptr i32, ptr addrspace(4) %first, i32 8
  br label %loop
loop:
  %at = phi ptr addrspace(4) [ %first, %entry ], [ %next, %loop ]
  store i32 0, ptr addrspace(4) %at
  %next = getelementptr i32, ptr addrspace(4) %at, i32 1
  %done = icmp eq ptr addrspace(4) %next, %end
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; Only a global pointer can have been stored there.
; CHECK-LABEL: @loaded(
; CHECK-NOT: br
; CHECK: store i32 0, ptr addrspace(1)
define spir_kernel void @loaded(ptr addrspace(1) %p) {
  %q = load ptr addrspace(4), ptr addrspace(1) %p
  store i32 0, ptr addrspace(4) %q
  ret void
}

; CHECK-LABEL: @either(
; EARLY: store i32 0, ptr addrspace(4)
; LAST: add i32 {{.*}}, -1610612736
; LAST: br i1
; LAST-NOT: store
; LAST: store i32 0, ptr addrspace(3)
; LAST: store i32 0, ptr addrspace(1)
; LAST-NOT: store
define spir_kernel void @either(ptr addrspace(1) %p, ptr addrspace(3) %q, i1 %which) {
  %global = addrspacecast ptr addrspace(1) %p to ptr addrspace(4)
  %local = addrspacecast ptr addrspace(3) %q to ptr addrspace(4)
  %chosen = select i1 %which, ptr addrspace(4) %global, ptr addrspace(4) %local
  store i32 0, ptr addrspace(4) %chosen
  ret void
}
