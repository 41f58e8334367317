; RUN: opt -passes=gen7-prepare -S %s | FileCheck %s --implicit-check-not=define
; RUN: opt -passes='gen7-prepare<O0>' -S %s \
; RUN:   | FileCheck %s --implicit-check-not=define
; Only kernels remain, whatever the attributes of their callees.

; CHECK-NOT: @unused_table
@unused_table = addrspace(2) constant i32 1
@alias = alias i32 (i32), ptr @square

define i32 @square(i32 %x) noinline optnone {
  %slot = alloca i32
  store i32 %x, ptr %slot
  %y = load i32, ptr %slot
  %z = mul i32 %y, %y
  ret i32 %z
}

; Faults in code that no kernel reaches do not count.
define void @unreached() {
  call void @unreached()
  ret void
}

; CHECK-LABEL: define {{.*}} @inner(
; CHECK-NEXT: [[Z:%.*]] = mul i32 %x, %x
; CHECK-NEXT: store i32 [[Z]]
define spir_kernel void @inner(ptr addrspace(1) %out, i32 %x) {
  %y = call i32 @alias(i32 %x)
  store i32 %y, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define {{.*}} @outer(
; CHECK-NEXT: store i32 9
define spir_kernel void @outer(ptr addrspace(1) %out) {
  call spir_func void @body(ptr addrspace(1) %out)
  ret void
}

define spir_func void @body(ptr addrspace(1) %out) {
  %y = call i32 @square(i32 3)
  store i32 %y, ptr addrspace(1) %out
  ret void
}
