; RUN: split-file %s %t
; DEFINE: %{lower} = opt -passes=gen7-lower-kernel-abi -S -data-layout=e-p:32:32
; RUN: %{lower} %t/sound.ll | FileCheck %t/sound.ll --implicit-check-not=@unused
; RUN: not %{lower} %t/argument.ll 2>&1 | FileCheck %t/argument.ll
; RUN: not %{lower} %t/private.ll 2>&1 | FileCheck %t/private.ll
; RUN: not %{lower} %t/local.ll 2>&1 | FileCheck %t/local.ll
; RUN: not %{lower} %t/global.ll 2>&1 | FileCheck %t/global.ll
; RUN: not %{lower} %t/aligned.ll 2>&1 | FileCheck %t/aligned.ll
; RUN: not %{lower} %t/constants.ll 2>&1 | FileCheck %t/constants.ll

;--- sound.ll
; Each constant starts at a whole dword, for the faster messages.
; CHECK: @constants = {{.*}} <{ i8 1, [3 x i8] zeroinitializer, i8 2, [3 x i8] zeroinitializer }>, section ".rodata"
@one = addrspace(2) constant i8 1
@unused = addrspace(2) constant i8 9
@two = addrspace(2) constant i8 2
@a = addrspace(3) global i8 poison
@b = addrspace(3) global i32 poison, align 16

; An unused argument takes no room in the payload, but keeps its number. What
; was said of argument memory would make the store undefined.
; CHECK-NOT: memory(
; CHECK: define spir_kernel void @arguments()
; CHECK-NEXT: [[ADDRESS:%.*]] = call i32 @__gen7_payload(i32 1, i32 1, i32 0)
; CHECK-NEXT: [[OUT:%.*]] = inttoptr i32 [[ADDRESS]] to ptr addrspace(1)
; CHECK-NEXT: @__gen7_payload(i32 0, i32 2, i32 0)
; CHECK-NEXT: @__gen7_payload(i32 0, i32 2, i32 1)
; CHECK: store i64 %{{.*}}, ptr addrspace(1) [[OUT]]
define spir_kernel void @arguments(i32 %idle, ptr addrspace(1) %out, i64 %x) memory(argmem: write) {
  store i64 %x, ptr addrspace(1) %out
  ret void
}

; The kernel may write to a structure, so it needs a copy.
; CHECK-LABEL: @by_value()
; CHECK-NEXT: [[COPY:%.*]] = alloca [2 x i32], align 16
; CHECK: store [2 x i32] %{{.*}}, ptr [[COPY]]
; CHECK-NEXT: store i8 0, ptr [[COPY]]
define spir_kernel void @by_value(ptr byval([5 x i8]) align 16 %s) {
  store i8 0, ptr %s
  ret void
}

; CHECK-LABEL: @reads_constants()
; CHECK: @__gen7_payload(i32 2, i32 0, i32 0)
; CHECK: [[TWO:%.*]] = getelementptr i8, ptr addrspace(2) %{{.*}}, i32 4
; CHECK: load volatile i8, ptr addrspace(2) [[TWO]]
define spir_kernel void @reads_constants() {
  load i8, ptr addrspace(2) @one
  load volatile i8, ptr addrspace(2) @two
  ret void
}

; Comparing two variables is no reason to give up address 0...
; CHECK-LABEL: @locals()
; CHECK-NEXT: icmp eq ptr addrspace(3) null, inttoptr (i32 16 to
define spir_kernel void @locals() {
  icmp eq ptr addrspace(3) @a, @b
  ret void
}

; ...but here a variable there would pass for a null pointer.
; CHECK-LABEL: @observes_null()
; CHECK-NEXT: icmp eq ptr addrspace(3) inttoptr (i32 4 to ptr addrspace(3)), null
define spir_kernel void @observes_null() {
  icmp eq ptr addrspace(3) @a, null
  ret void
}

;--- argument.ll
; CHECK: error: kernel 'k' has an argument of 1025 bytes; the limit is 1024
define spir_kernel void @k(ptr byval([1025 x i8]) %s) {
  load i8, ptr %s
  ret void
}

;--- private.ll
; CHECK: error: kernel 'k' cannot take argument 0
define spir_kernel void @k(ptr %p) {
  ret void
}

;--- local.ll
; CHECK: error: kernel 'k' needs 65537 bytes of local memory; the limit is 65536
@v = addrspace(3) global [65537 x i8] poison
define spir_kernel void @k() {
  load i8, ptr addrspace(3) @v
  ret void
}

;--- global.ll
; CHECK: error: kernel 'k' uses the address of 'v', which is not defined in
@v = external addrspace(1) global i8
define spir_kernel void @k() {
  load i8, ptr addrspace(1) @v
  ret void
}

;--- aligned.ll
; CHECK: error: 'v' is aligned to more than 4096 bytes
@v = addrspace(2) constant i8 0, align 8192
define spir_kernel void @k() {
  load i8, ptr addrspace(2) @v
  ret void
}

;--- constants.ll
; CHECK: error: the program has 134217729 bytes of constants
@v = addrspace(2) constant [134217729 x i8] zeroinitializer
define spir_kernel void @k() {
  load i8, ptr addrspace(2) @v
  ret void
}
