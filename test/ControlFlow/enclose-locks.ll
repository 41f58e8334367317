; RUN: opt -passes=gen7-enclose-locks -S %s | FileCheck %s
; The operations of the atomics are 4, exchange, and 14, compare and exchange.

; What follows the release stays outside.
; CHECK-LABEL: @lock(
; CHECK: retry:
; CHECK: br i1 %target, label %spin, label %released
; CHECK: br i1 %got, label %section, label %retry
; CHECK: section:
; CHECK-NEXT: @work(i32 1)
; CHECK-NEXT: @__gen7_atomic(i32 0, i32 8, i32 4,
; CHECK-NEXT: br label %retry
; CHECK: released:
; CHECK-NEXT: @work(i32 2)
define void @lock() {
entry:
  br label %spin
spin:
  %old = call i32 @__gen7_atomic(i32 0, i32 8, i32 14, i32 0, i32 1)
  %got = icmp eq i32 %old, 0
  br i1 %got, label %section, label %spin
section:
  call void @work(i32 1)
  call i32 @__gen7_atomic(i32 0, i32 8, i32 4, i32 0, i32 poison)
  call void @work(i32 2)
  call i32 @__gen7_atomic(i32 0, i32 12, i32 4, i32 0, i32 poison)
  ret void
}

; CHECK-LABEL: @other_buffer_or_past_a_barrier(
; CHECK-NOT: retry
; CHECK: ret void
define void @other_buffer_or_past_a_barrier() {
entry:
  br label %spin
spin:
  %old = call i32 @__gen7_atomic(i32 0, i32 8, i32 14, i32 0, i32 1)
  %got = icmp eq i32 %old, 0
  br i1 %got, label %after, label %spin
after:
  call i32 @__gen7_atomic(i32 1, i32 8, i32 4, i32 0, i32 poison)
  call void @__gen7_barrier()
  call i32 @__gen7_atomic(i32 0, i32 8, i32 4, i32 0, i32 poison)
  ret void
}

; A float atomic waits for no one. Eight in a row would nest eight deep.
; CHECK-LABEL: @retry_with_what_was_found(
; CHECK-NOT: retry:
; CHECK: ret void
define void @retry_with_what_was_found() {
entry:
  br label %spin
spin:
  %seen = phi i32 [ 0, %entry ], [ %old, %spin ]
  %new = mul i32 %seen, 3
  %old = call i32 @__gen7_atomic(i32 0, i32 8, i32 14, i32 %seen, i32 %new)
  %got = icmp eq i32 %old, %seen
  br i1 %got, label %after, label %spin
after:
  call i32 @__gen7_atomic(i32 0, i32 12, i32 4, i32 0, i32 poison)
  ret void
}

; Nor does the search of a hash table.
; CHECK-LABEL: @address_changes(
; CHECK-NOT: retry
; CHECK: ret void
define void @address_changes() {
entry:
  br label %probe
probe:
  %at = phi i32 [ 0, %entry ], [ %next, %probe ]
  %next = add i32 %at, 4
  %old = call i32 @__gen7_atomic(i32 0, i32 %at, i32 14, i32 0, i32 1)
  %got = icmp eq i32 %old, 0
  br i1 %got, label %after, label %probe
after:
  call i32 @__gen7_atomic(i32 0, i32 %at, i32 4, i32 2, i32 poison)
  ret void
}

declare void @work(i32)
declare i32 @__gen7_atomic(i32, i32, i32, i32, i32)
declare void @__gen7_barrier()
