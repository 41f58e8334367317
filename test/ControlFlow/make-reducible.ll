; RUN: opt -passes=gen7-make-reducible -S %s | FileCheck %s

; The edge from a to b goes forward, and so needs no detour.
; CHECK-LABEL: @two_entries(
; CHECK: {{^}}header:
; CHECK-NEXT: %target = phi i1
; CHECK: br i1 %target, label %a, label %b
; CHECK: a:
; CHECK: br label %b
; CHECK: b:
; CHECK: br i1 %d, label %header, label %exit
define void @two_entries(i1 %c, i1 %d) {
entry:
  br i1 %c, label %a, label %b
a:
  call void @work(i32 1)
  br label %b
b:
  call void @work(i32 2)
  br i1 %d, label %a, label %exit
exit:
  ret void
}

; The header opens a way to b that passes %x by, so %x travels through it.
; CHECK-LABEL: @value_of_the_cycle(
; CHECK: {{^}}header:
; CHECK: [[CARRIED:%x[0-9]+]] = phi i32 {{.*}}poison
; CHECK: b:
; CHECK-NEXT: [[X:%x[0-9]+]] = phi i32 {{.*}}[ [[CARRIED]], %header ]
; CHECK-NEXT: call void @work(i32 [[X]])
define void @value_of_the_cycle(i1 %c, i1 %d) {
entry:
  br i1 %c, label %top, label %side
side:
  br label %top
top:
  %x = call i32 @get()
  br i1 %d, label %b, label %a
a:
  br i1 %c, label %b, label %side
b:
  call void @work(i32 %x)
  br i1 %d, label %a, label %exit
exit:
  ret void
}

; CHECK-LABEL: @natural_loop_inside(
; CHECK: inner:
; CHECK-NEXT: br i1 %d, label %inner, label %b
define void @natural_loop_inside(i1 %c, i1 %d) {
entry:
  br i1 %c, label %inner, label %b
inner:
  br i1 %d, label %inner, label %b
b:
  br i1 %c, label %inner, label %exit
exit:
  ret void
}

; CHECK-LABEL: @reducible(
; CHECK-NOT: header
; CHECK: ret void
define void @reducible(i1 %c, i1 %d) {
entry:
  br label %loop
loop:
  br i1 %c, label %loop, label %next
next:
  br i1 %d, label %loop, label %exit
exit:
  ret void
}

declare void @work(i32)
declare i32 @get()
