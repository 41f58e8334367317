; RUN: opt -passes=gen7-version-loops -S %s | FileCheck %s
; A second run must find nothing more to do.
; RUN: opt -passes='function(gen7-version-loops,loop-simplify,gen7-version-loops)' \
; RUN:   -S %s | FileCheck %s --check-prefix=AGAIN
; AGAIN-LABEL: @invariant(
; AGAIN: @__gen7_payload
; AGAIN-NOT: @__gen7_payload
; AGAIN: ret void
target datalayout = "e-p:32:32-i64:64"

; Only the loop that the test guards may claim that the buffers lie apart.
; CHECK-LABEL: @invariant(
; CHECK: call i32 @__gen7_payload(i32 16, i32 1, i32 0)
; CHECK-NOT: @__gen7_payload
; CHECK: loop.overlap:
; CHECK: store i32 %x.overlap, ptr addrspace(1) %out, align 4{{$}}
; CHECK-NOT: @__gen7_payload
; CHECK: {{^}}loop:
; CHECK: load {{.*}} !noalias [[SCOPE:![0-9]+]]
; CHECK-NEXT: store {{.*}} !alias.scope [[SCOPE]]
; CHECK: %last = phi i32 [ %x, %loop ], [ %x.overlap, %loop.overlap ]
define spir_kernel void @invariant(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr [2 x i32], ptr addrspace(1) %in, i32 %i
  %x = load i32, ptr addrspace(1) %p
  store i32 %x, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %last = phi i32 [ %x, %loop ]
  ret void
}

; The loads of several rounds could become one message.
; CHECK-LABEL: @consecutive(
; CHECK: @__gen7_payload(i32 16, i32 1, i32 0)
define spir_kernel void @consecutive(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %i
  %x = load i32, ptr addrspace(1) %p
  %q = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %i
  store i32 %x, ptr addrspace(1) %q
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Nothing could be hoisted or joined.
; CHECK-LABEL: @strided(
; CHECK-NOT: @__gen7_payload
; CHECK: ret void
define spir_kernel void @strided(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr [2 x i32], ptr addrspace(1) %in, i32 %i
  %x = load i32, ptr addrspace(1) %p
  %q = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %i
  store i32 %x, ptr addrspace(1) %q
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The answer is known already.
; CHECK-LABEL: @restricted(
; CHECK-NOT: @__gen7_payload
; CHECK: ret void
define spir_kernel void @restricted(ptr addrspace(1) %in, ptr addrspace(1) noalias %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %i
  %x = load i32, ptr addrspace(1) %p
  store i32 %x, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; A buffer always overlaps itself.
; CHECK-LABEL: @one_buffer(
; CHECK-NOT: @__gen7_payload
; CHECK: ret void
define spir_kernel void @one_buffer(ptr addrspace(1) %in, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %i
  %x = load i32, ptr addrspace(1) %p
  store i32 %x, ptr addrspace(1) %in
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Loads do not hinder each other.
; CHECK-LABEL: @read_only(
; CHECK-NOT: @__gen7_payload
; CHECK: ret void
define spir_kernel void @read_only(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %i
  %x = load i32, ptr addrspace(1) %p
  load i32, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The store must stay in the loop anyway.
; CHECK-LABEL: @volatile(
; CHECK-NOT: @__gen7_payload
; CHECK: ret void
define spir_kernel void @volatile(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %i
  %x = load i32, ptr addrspace(1) %p
  store volatile i32 %x, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The callee may write either buffer.
; CHECK-LABEL: @calls(
; CHECK-NOT: @__gen7_payload
; CHECK: ret void
define spir_kernel void @calls(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %i
  %x = load i32, ptr addrspace(1) %p
  store i32 %x, ptr addrspace(1) %out
  call void @external()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The runtime answers only for arguments.
; CHECK-LABEL: @unknown_buffer(
; CHECK-NOT: @__gen7_payload
; CHECK: ret void
define spir_kernel void @unknown_buffer(ptr addrspace(1) %in, ptr addrspace(1) %a, ptr addrspace(1) %b, i1 %c, i32 %n) {
entry:
  %out = select i1 %c, ptr addrspace(1) %a, ptr addrspace(1) %b
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %i
  %x = load i32, ptr addrspace(1) %p
  store i32 %x, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The use would miss the value of the copy.
; CHECK-LABEL: @no_lcssa(
; CHECK-NOT: @__gen7_payload
; CHECK: ret void
define spir_kernel void @no_lcssa(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %i
  %x = load i32, ptr addrspace(1) %p
  store i32 %x, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store i32 %x, ptr addrspace(1) %in
  ret void
}

declare void @external()
