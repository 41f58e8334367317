; RUN: opt -passes=gen7-mark-divergence -S %s | FileCheck %s

; Lanes that took different arms bring different values, unless both are equal.
; CHECK: @divergent_branch() [[MARKED:#[0-9]+]]
; CHECK: %differs = phi {{.*}} !gen7.divergent
; CHECK-NEXT: %same = phi {{.*}} ]{{$}}
define void @divergent_branch() {
entry:
  %id = call i32 @__gen7_local_id_x()
  %c = icmp eq i32 %id, 0
  br i1 %c, label %arm, label %join
arm:
  br label %join
join:
  %differs = phi i32 [ 1, %entry ], [ 2, %arm ]
  %same = phi i32 [ 1, %entry ], [ 1, %arm ]
  ret void
}

; Here only the values count. A reduction is the same in all lanes, and a
; double has no scalar register.
; CHECK-LABEL: @uniform_branch(
; CHECK: %lanes = phi {{.*}} !gen7.divergent
; CHECK-NEXT: %reduced = phi {{.*}} ]{{$}}
; CHECK-NEXT: %double = phi {{.*}} !gen7.divergent
define void @uniform_branch(i1 %c) {
entry:
  %id = call i32 @__gen7_local_id_x()
  %sum = call i32 @__gen7_reduce(i32 7, i32 %id)
  br i1 %c, label %arm, label %join
arm:
  br label %join
join:
  %lanes = phi i32 [ 1, %entry ], [ %id, %arm ]
  %reduced = phi i32 [ 1, %entry ], [ %sum, %arm ]
  %double = phi double [ 1.0, %entry ], [ 2.0, %arm ]
  ret void
}

; The lanes still in a loop agree on its counter; those that left do not.
; CHECK-LABEL: @uneven_loop(
; CHECK: %i = phi {{.*}} ]{{$}}
; CHECK: %last = phi {{.*}} !gen7.divergent
define void @uneven_loop() {
entry:
  %id = call i32 @__gen7_local_id_x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %id
  br i1 %more, label %loop, label %exit
exit:
  %last = phi i32 [ %i, %loop ]
  ret void
}

; Joins cannot be traced in a cycle with two entries, so every phi counts.
; CHECK-LABEL: @irreducible(
; CHECK: %x = phi {{.*}} !gen7.divergent
define void @irreducible(i1 %uniform) {
entry:
  br i1 %uniform, label %a, label %b
a:
  %x = phi i32 [ 1, %entry ], [ 2, %b ]
  br label %b
b:
  %id = call i32 @__gen7_local_id_x()
  %c = icmp eq i32 %id, 0
  br i1 %c, label %a, label %exit
exit:
  ret void
}

; Without this, selection could not tell "no mark" from "not yet marked".
; CHECK: attributes [[MARKED]] = { "gen7-divergence-marked" }
declare i32 @__gen7_local_id_x()
declare i32 @__gen7_reduce(i32, i32)
