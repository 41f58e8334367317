; RUN: split-file %s %t
; DEFINE: %{lower} = opt -passes=gen7-lower-memory -S -data-layout=e-p:32:32
; RUN: %{lower} %t/sound.ll | FileCheck %t/sound.ll
; RUN: not %{lower} %t/space.ll 2>&1 | FileCheck %t/space.ll
; RUN: not %{lower} %t/private.ll 2>&1 | FileCheck %t/private.ll
; RUN: not %{lower} %t/samplers.ll 2>&1 | FileCheck %t/samplers.ll

;--- sound.ll
; A known buffer has its own surface, and needs no base address. A choice of
; two buffers must go through the flat surface, by address.
; CHECK-LABEL: @surfaces(
; CHECK: @__gen7_write(i32 0, i32 8, i32 1,
; CHECK: [[OFFSET:%.*]] = select i1 %c, i32 0, i32 8
; CHECK: @__gen7_write(i32 0, i32 [[OFFSET]], i32 1,
; CHECK: @__gen7_write(i32 1, i32 %
define spir_kernel void @surfaces(i1 %c, i32 %n) {
  %other = inttoptr i32 %n to ptr addrspace(1)
  %address = call i32 @__gen7_payload(i32 1, i32 0, i32 0)
  %a = inttoptr i32 %address to ptr addrspace(1)
  %p = getelementptr i8, ptr addrspace(1) %a, i32 8
  store i32 1, ptr addrspace(1) %p
  %same = select i1 %c, ptr addrspace(1) %a, ptr addrspace(1) %p
  store i32 2, ptr addrspace(1) %same
  %either = select i1 %c, ptr addrspace(1) %a, ptr addrspace(1) %other
  store i32 3, ptr addrspace(1) %either
  ret void
}

; A message moves four dwords at most. A store must not touch its neighbours.
; CHECK-LABEL: @pieces(
; CHECK: @__gen7_write(i32 254, i32 0, i32 4,
; CHECK: @__gen7_write(i32 254, i32 16, i32 1,
; CHECK: @__gen7_write_bytes(i32 254, i32 20, i32 2,
define spir_kernel void @pieces() {
  store <11 x i16> zeroinitializer, ptr addrspace(3) null
  ret void
}

; A byte at a whole dword may take the faster message, unless it is volatile.
; The rest of a byte message's reply is not defined.
; CHECK-LABEL: @bytes(
; CHECK: @__gen7_read(i32 254, i32 4, i32 1) [[READS:#[0-9]+]]
; CHECK: [[REPLY:%.*]] = call i32 @__gen7_read_bytes(i32 254, i32 4, i32 1){{$}}
; CHECK-NEXT: and i32 [[REPLY]], 255
; CHECK: @__gen7_read_bytes(i32 254, i32 5, i32 1)
define spir_kernel void @bytes() {
  %aligned = getelementptr i8, ptr addrspace(3) null, i32 4
  %odd = getelementptr i8, ptr addrspace(3) null, i32 5
  load i8, ptr addrspace(3) %aligned
  load volatile i8, ptr addrspace(3) %aligned
  load i8, ptr addrspace(3) %odd
  ret void
}

; No store changes these, so they may move freely.
; CHECK-LABEL: @unchanging(
; CHECK: @__gen7_read({{.*}}) [[PURE:#[0-9]+]]
; CHECK: @__gen7_read({{.*}}) [[PURE]]
define spir_kernel void @unchanging(i32 %n) {
  %c = inttoptr i32 %n to ptr addrspace(2)
  %g = inttoptr i32 %n to ptr addrspace(1)
  load i32, ptr addrspace(2) %c
  load i32, ptr addrspace(1) %g, !invariant.load !{}
  ret void
}

; Increment (5) needs no operand. Signed (10) and unsigned (12) maxima differ.
; CHECK-LABEL: @atomics(
; CHECK-NEXT: @__gen7_atomic(i32 254, i32 0, i32 5,
; CHECK-NEXT: @__gen7_atomic(i32 254, i32 0, i32 7, i32 2,
; CHECK-NEXT: @__gen7_atomic(i32 254, i32 0, i32 10, i32 2,
; CHECK-NEXT: @__gen7_atomic(i32 254, i32 0, i32 12, i32 2,
; CHECK-NEXT: [[OLD:%.*]] = call i32 @__gen7_atomic(i32 254, i32 0, i32 14, i32 3, i32 4)
; CHECK: icmp eq i32 [[OLD]], 3
define spir_kernel void @atomics() {
  atomicrmw add ptr addrspace(3) null, i32 1 monotonic
  atomicrmw add ptr addrspace(3) null, i32 2 monotonic
  atomicrmw max ptr addrspace(3) null, i32 2 monotonic
  atomicrmw umax ptr addrspace(3) null, i32 2 monotonic
  cmpxchg ptr addrspace(3) null, i32 3, i32 4 monotonic monotonic
  ret void
}

; Equal slots share an entry, and each table counts from 0.
; CHECK-LABEL: @tables(
; CHECK-NEXT: @use(i32 0, i32 1, i32 0, i32 0)
define spir_kernel void @tables() {
  %a = call i32 @__gen7_surface(i32 0, i32 5)
  %b = call i32 @__gen7_surface(i32 0, i32 3)
  %c = call i32 @__gen7_surface(i32 0, i32 5)
  %s = call i32 @__gen7_sampler(i32 1, i32 18)
  call void (...) @use(i32 %a, i32 %b, i32 %c, i32 %s)
  ret void
}

; CHECK-LABEL: @small_array(
; CHECK-NOT: {{alloca|@__gen7}}
; CHECK: select i1 %{{.*}}, i32 7,
; CHECK-NOT: @__gen7
; CHECK: ret void
define spir_kernel void @small_array(i32 %i) {
  %array = alloca [16 x i32]
  %p = getelementptr i32, ptr %array, i32 %i
  store i32 7, ptr %p
  ret void
}

; One dword more is too many for registers. In memory the lanes are
; interleaved, so a lane's next dword is 64 bytes on.
; CHECK-LABEL: @large_array(
; CHECK: [[SLOT:%.*]] = call i32 @__gen7_thread_slot()
; CHECK: mul i32 [[SLOT]], 1152
; CHECK: @__gen7_write(i32 0, i32 %{{.*}}, i32 1,
; CHECK: [[NEXT:%.*]] = add i32 %{{.*}}, 64
; CHECK: @__gen7_write(i32 0, i32 [[NEXT]], i32 1,
define spir_kernel void @large_array() {
  %array = alloca [17 x i32]
  store <2 x i32> zeroinitializer, ptr %array
  ret void
}

; Two such arrays use up the registers that arrays may have.
; CHECK-LABEL: @third_array(
; CHECK-NOT: @__gen7_write
; CHECK: @__gen7_write({{.*}} <i32 3,
define spir_kernel void @third_array() {
  %a = alloca [16 x i32]
  %b = alloca [16 x i32]
  %c = alloca [16 x i32]
  store i32 1, ptr %a
  store i32 2, ptr %b
  store i32 3, ptr %c
  ret void
}

; Registers hold whole dwords.
; CHECK-LABEL: @byte_of_array(
; CHECK: @__gen7_write_bytes(
define spir_kernel void @byte_of_array() {
  %array = alloca [2 x i32]
  store i8 1, ptr %array
  ret void
}

; Variables share memory only if they never live at once. None is at null.
; CHECK-LABEL: @lifetimes(
; CHECK-NEXT: @use(ptr inttoptr (i32 4 to ptr))
; CHECK-NEXT: @use(ptr inttoptr (i32 4 to ptr), ptr inttoptr (i32 8 to ptr))
define spir_kernel void @lifetimes() {
  %a = alloca i32
  %b = alloca i32
  %always = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  call void (...) @use(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @llvm.lifetime.start.p0(ptr %b)
  call void (...) @use(ptr %b, ptr %always)
  ret void
}

; Type legalisation would pass this cast through a stack.
; CHECK-LABEL: @vector_cast(
; CHECK-NOT: bitcast <4 x i8>
; CHECK: extractelement <4 x i8> %v
define spir_kernel void @vector_cast(<4 x i8> %v) {
  %x = bitcast <4 x i8> %v to i32
  call void (...) @use(i32 %x)
  ret void
}

; CHECK-DAG: attributes [[READS]] = { memory(read) }
; CHECK-DAG: attributes [[PURE]] = { memory(none) }
declare void @use(...)
declare i32 @__gen7_payload(i32, i32, i32)
declare i32 @__gen7_surface(i32, i32)
declare i32 @__gen7_sampler(i32, i32)

;--- space.ll
; CHECK: error: kernel 'k' accesses address space 4
define spir_kernel void @k() {
  load volatile i32, ptr addrspace(4) null
  ret void
}

;--- private.ll
; CHECK: error: kernel 'k' needs 65540 bytes of private memory
define spir_kernel void @k() {
  alloca [65540 x i8]
  ret void
}

;--- samplers.ll
; CHECK: error: kernel 'k' uses 17 samplers; the limit is 16
define spir_kernel void @k() {
  call i32 @__gen7_sampler(i32 0, i32 0)
  call i32 @__gen7_sampler(i32 0, i32 1)
  call i32 @__gen7_sampler(i32 0, i32 2)
  call i32 @__gen7_sampler(i32 0, i32 3)
  call i32 @__gen7_sampler(i32 0, i32 4)
  call i32 @__gen7_sampler(i32 0, i32 5)
  call i32 @__gen7_sampler(i32 0, i32 6)
  call i32 @__gen7_sampler(i32 0, i32 7)
  call i32 @__gen7_sampler(i32 0, i32 8)
  call i32 @__gen7_sampler(i32 0, i32 9)
  call i32 @__gen7_sampler(i32 0, i32 10)
  call i32 @__gen7_sampler(i32 0, i32 11)
  call i32 @__gen7_sampler(i32 0, i32 12)
  call i32 @__gen7_sampler(i32 0, i32 13)
  call i32 @__gen7_sampler(i32 0, i32 14)
  call i32 @__gen7_sampler(i32 0, i32 15)
  call i32 @__gen7_sampler(i32 0, i32 16)
  ret void
}
declare i32 @__gen7_sampler(i32, i32)
