; RUN: opt -passes=gen7-keep-arrays -S %s | FileCheck %s

; Only the surplus stays in memory, and does so outside the loop too.
; CHECK-LABEL: @carried(
; CHECK: load [352 x i32]
; CHECK: store [352 x i32]
; CHECK: load volatile i32
; CHECK: store volatile i32
; CHECK: %result = load volatile i32
define i32 @carried(i1 %again) {
entry:
  %array = alloca [353 x i32]
  %last = getelementptr i32, ptr %array, i32 352
  br label %loop
loop:
  %old.a = load [352 x i32], ptr %array
  store [352 x i32] zeroinitializer, ptr %array
  %old.b = load i32, ptr %last
  store i32 1, ptr %last
  br i1 %again, label %loop, label %exit
exit:
  %result = load i32, ptr %last
  ret i32 %result
}

; CHECK-LABEL: @made_in_each_round(
; CHECK-NOT: volatile
define i32 @made_in_each_round(i1 %again) {
entry:
  %array = alloca [353 x i32]
  %last = getelementptr i32, ptr %array, i32 352
  br label %loop
loop:
  store [352 x i32] zeroinitializer, ptr %array
  %new.a = load [352 x i32], ptr %array
  %old.b = load i32, ptr %last
  store i32 1, ptr %last
  br i1 %again, label %loop, label %exit
exit:
  %result = load i32, ptr %last
  ret i32 %result
}
