; Variables, traps, and structures that hold pointers, with 64-bit pointers.
target triple = "spir64"

%Pair = type { ptr addrspace(4), i32, ptr addrspace(4) }

@count = addrspace(1) global i32 5
@cells = addrspace(1) global [4 x i32] [i32 10, i32 20, i32 30, i32 40]
@cursor = addrspace(1) global ptr addrspace(1) getelementptr (i32, ptr addrspace(1) @cells, i64 1)
@previous = addrspace(1) global ptr addrspace(1) null
@counter = addrspace(2) constant ptr addrspace(1) @count
@condition = addrspace(2) constant [8 x i8] c"id != n\00"
@file = addrspace(2) constant [6 x i8] c"k.cpp\00"

declare i64 @_Z13get_global_idj(i32)
declare void @_Z7barrierj(i32)
declare void @__assert_fail(ptr addrspace(2), ptr addrspace(2), i32, ptr addrspace(2))

; Counts the work-items, through a pointer among the constants.
define spir_kernel void @add() {
  %count = load volatile ptr addrspace(1), ptr addrspace(2) @counter
  atomicrmw add ptr addrspace(1) %count, i32 1 monotonic
  ret void
}

define spir_kernel void @get(ptr addrspace(1) %out) {
  %count = load i32, ptr addrspace(1) @count
  store i32 %count, ptr addrspace(1) %out
  ret void
}

; previous = cursor++;
define spir_kernel void @advance() {
  %old = load ptr addrspace(1), ptr addrspace(1) @cursor
  %new = getelementptr i32, ptr addrspace(1) %old, i64 1
  store ptr addrspace(1) %old, ptr addrspace(1) @previous
  store ptr addrspace(1) %new, ptr addrspace(1) @cursor
  ret void
}

; *out = *previous + *cursor;
define spir_kernel void @look(ptr addrspace(1) %out) {
  %previous = load ptr addrspace(1), ptr addrspace(1) @previous
  %cursor = load ptr addrspace(1), ptr addrspace(1) @cursor
  %a = load i32, ptr addrspace(1) %previous
  %b = load i32, ptr addrspace(1) %cursor
  %sum = add i32 %a, %b
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

define void @check(i32 %n) noinline {
  %id = call i64 @_Z13get_global_idj(i32 0)
  %low = trunc i64 %id to i32
  %bad = icmp eq i32 %low, %n
  br i1 %bad, label %fail, label %good
fail:
  call void @__assert_fail(ptr addrspace(2) @condition, ptr addrspace(2) @file, i32 7, ptr addrspace(2) null)
  unreachable
good:
  ret void
}

define void @mark(ptr addrspace(1) %out) {
  %id = call i64 @_Z13get_global_idj(i32 0)
  %place = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 1, ptr addrspace(1) %place
  ret void
}

define spir_kernel void @asserts(ptr addrspace(1) %out, i32 %n) {
  call void @check(i32 %n)
  call void @mark(ptr addrspace(1) %out)
  ret void
}

; The others of the group must not wait for ever.
define spir_kernel void @between_barriers(ptr addrspace(1) %out, i32 %n) {
  call void @_Z7barrierj(i32 1)
  %id = call i64 @_Z13get_global_idj(i32 0)
  %low = trunc i64 %id to i32
  %bad = icmp sge i32 %low, %n
  br i1 %bad, label %fail, label %good
fail:
  call void @llvm.trap()
  unreachable
good:
  call void @_Z7barrierj(i32 1)
  call void @mark(ptr addrspace(1) %out)
  ret void
}

; pair.out[id] = pair.in[id] * pair.factor;
define void @scale(%Pair %pair) {
  %in = extractvalue %Pair %pair, 0
  %factor = extractvalue %Pair %pair, 1
  %out = extractvalue %Pair %pair, 2
  %id = call i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr i32, ptr addrspace(4) %in, i64 %id
  %to = getelementptr i32, ptr addrspace(4) %out, i64 %id
  %x = load i32, ptr addrspace(4) %from
  %y = mul i32 %x, %factor
  store i32 %y, ptr addrspace(4) %to
  ret void
}

define spir_kernel void @in_value(%Pair %pair) {
  call void @scale(%Pair %pair)
  ret void
}

define spir_kernel void @in_buffer(ptr addrspace(1) %holder) {
  %pair = load %Pair, ptr addrspace(1) %holder
  call void @scale(%Pair %pair)
  ret void
}
