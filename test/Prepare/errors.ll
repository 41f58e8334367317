; RUN: split-file %s %t
; DEFINE: %{check} = not opt -passes=gen7-prepare -disable-output 2>&1
; RUN: not gen-cc -emit-llvm %t/kernels.ll -o %t/out 2> %t/log
; RUN: FileCheck %t/kernels.ll < %t/log
; RUN: FileCheck %t/kernels.ll --check-prefix=SOUND < %t/log
; RUN: %{check} %t/triple.ll | FileCheck %t/triple.ll
; RUN: %{check} %t/layout.ll | FileCheck %t/layout.ll
; RUN: %{check} %t/defined.ll | FileCheck %t/defined.ll
; RUN: %{check} %t/declared.ll | FileCheck %t/declared.ll

;--- kernels.ll
; Every kernel at fault is reported, and no other.
; SOUND-NOT: kernel 'sound'
define spir_kernel void @sound(ptr addrspace(1) %p) {
  store i32 0, ptr addrspace(1) %p
  ret void
}

; CHECK-DAG: error: kernel 'recursive' calls '{{ping|pong}}' recursively, which Gen7 cannot do
define void @ping() {
  call void @pong()
  ret void
}
define void @pong() {
  call void @ping()
  ret void
}
define spir_kernel void @recursive() {
  call void @ping()
  ret void
}

; CHECK-DAG: error: kernel 'indirect' makes an indirect call, which Gen7 cannot do
define spir_kernel void @indirect(ptr %f) {
  call void %f()
  ret void
}

; CHECK-DAG: error: kernel 'address' takes the address of 'ping', which Gen7 cannot do
define spir_kernel void @address(ptr addrspace(1) %p) {
  store ptr @ping, ptr addrspace(1) %p
  ret void
}

; CHECK-DAG: error: kernel 'undefined' calls 'missing(float)', which is not defined
declare void @_Z7missingf(float)
define spir_kernel void @undefined() {
  call void @_Z7missingf(float 0.0)
  ret void
}

; CHECK-DAG: error: kernel 'external' uses 'table', which is not defined
@table = external addrspace(2) constant i32
define spir_kernel void @external(ptr addrspace(1) %p) {
  %x = load i32, ptr addrspace(2) @table
  store i32 %x, ptr addrspace(1) %p
  ret void
}

; CHECK-DAG: error: kernel 'mistyped' calls 'cos(float)' as 'i64 (i64)', but its type is 'float (float)'
declare i64 @_Z3cosf(i64)
define spir_kernel void @mistyped(ptr addrspace(1) %p) {
  %x = call i64 @_Z3cosf(i64 1)
  store i64 %x, ptr addrspace(1) %p
  ret void
}

; CHECK-DAG: error: kernel 'wide_atomic' has a 64-bit atomic operation; Gen7 has only 32-bit ones
define spir_kernel void @wide_atomic(ptr addrspace(1) %p) {
  atomicrmw add ptr addrspace(1) %p, i64 1 monotonic
  ret void
}

; CHECK-DAG: error: kernel 'unaligned' has an atomic operation that is not aligned to 4 bytes
define spir_kernel void @unaligned(ptr addrspace(1) %p) {
  atomicrmw add ptr addrspace(1) %p, i32 1 monotonic, align 1
  ret void
}

; CHECK-DAG: error: kernel 'initialised' uses 'one', which has an initial value; local memory cannot have one
@one = addrspace(3) global i32 1
define spir_kernel void @initialised() {
  load volatile i32, ptr addrspace(3) @one
  ret void
}

; CHECK-DAG: error: kernel 'fixed_point' calls 'llvm.sdiv.fix.i32', which Gen7 does not have
define spir_kernel void @fixed_point(ptr addrspace(1) %p, i32 %x, i32 %y) {
  %q = call i32 @llvm.sdiv.fix(i32 %x, i32 %y, i32 16)
  store i32 %q, ptr addrspace(1) %p
  ret void
}

; CHECK-DAG: error: kernel 'dynamic' has a private array whose size is not constant
define spir_kernel void @dynamic(i32 %n) {
  %p = alloca i32, i32 %n
  store volatile i32 0, ptr %p
  ret void
}

; CHECK-DAG: error: kernel 'other_space' uses address space 5; Gen7 has private (0), global (1), constant (2), local (3) and generic (4)
define spir_kernel void @other_space(ptr addrspace(5) %p) {
  store i32 0, ptr addrspace(5) %p
  ret void
}

; CHECK-DAG: error: kernel 'quad' uses the type 'fp128', which Gen7 does not have
define spir_kernel void @quad(ptr addrspace(1) %p, fp128 %x) {
  %y = fmul fp128 %x, %x
  store fp128 %y, ptr addrspace(1) %p
  ret void
}

; CHECK-DAG: error: kernel 'clock' calls 'llvm.readcyclecounter', which Gen7 does not have
define spir_kernel void @clock() {
  call i64 @llvm.readcyclecounter()
  ret void
}

; CHECK-DAG: error: kernel 'variadic' uses 'va_arg', which Gen7 does not have
define spir_kernel void @variadic(ptr addrspace(1) %p, ptr %list) {
  %x = va_arg ptr %list, i32
  store i32 %x, ptr addrspace(1) %p
  ret void
}

; CHECK-DAG: error: kernel 'label' takes the address of a label, which Gen7 cannot do
define spir_kernel void @label(ptr addrspace(1) %p) {
  br label %here
here:
  store ptr blockaddress(@label, %here), ptr addrspace(1) %p
  ret void
}

; CHECK-DAG: error: kernel 'variable_slot' calls '__gen7_surface' with an operand that is not constant
declare i32 @__gen7_surface(i32, i32)
define spir_kernel void @variable_slot(ptr addrspace(1) %p, i32 %n) {
  %x = call i32 @__gen7_surface(i32 0, i32 %n)
  store i32 %x, ptr addrspace(1) %p
  ret void
}

; CHECK-DAG: error: kernel 'stored_image' uses an image or sampler that is neither an argument nor a literal
%image = type target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0)
declare i32 @_Z15get_image_width14ocl_image1d_ro(%image)
define spir_kernel void @stored_image(ptr addrspace(1) %p) {
  %in = load %image, ptr addrspace(1) %p
  %x = call i32 @_Z15get_image_width14ocl_image1d_ro(%image %in)
  store i32 %x, ptr addrspace(1) %p
  ret void
}

;--- triple.ll
; CHECK: error: the module is for 'nvptx64'; compile it with '-target spir'
target triple = "nvptx64"

;--- layout.ll
; CHECK: error: the module's data layout must be little-endian, with pointers of 32 or 64 bits
target datalayout = "e-p:16:16"

;--- defined.ll
; CHECK: error: '__gen7_barrier' is built in, and cannot be defined
define void @__gen7_barrier() {
  ret void
}
define spir_kernel void @k() {
  call void @__gen7_barrier()
  ret void
}

;--- declared.ll
; CHECK: error: '__gen7_inv' is declared as 'void ()', but its type is 'float (float)'
declare void @__gen7_inv()
define spir_kernel void @k() {
  call void @__gen7_inv()
  ret void
}
