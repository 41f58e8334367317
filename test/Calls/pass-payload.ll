; RUN: opt -passes=gen7-pass-payload -S %s | FileCheck %s

; CHECK-LABEL: define {{.*}} @reads(i32 %x, i32
; CHECK-NOT: call
; CHECK: ret
define internal spir_func i32 @reads(i32 %x) "gen7-callee"="k" {
  %id = call i32 @__gen7_local_id_x()
  %sum = add i32 %x, %id
  ret i32 %sum
}

; CHECK-LABEL: define {{.*}} @hands_on(
; CHECK-SAME: i32 [[ID:%.+]])
; CHECK-NEXT: call spir_func i32 @reads(i32 1, i32 [[ID]])
define internal spir_func i32 @hands_on() "gen7-callee"="k" {
  %result = call spir_func i32 @reads(i32 1)
  ret i32 %result
}

; CHECK-LABEL: define {{.*}} @needs_none()
define internal spir_func void @needs_none() "gen7-callee"="k" {
  ret void
}

; CHECK-LABEL: define {{.*}} @k()
; CHECK-NEXT: [[ID:%.+]] = call i32 @__gen7_local_id_x()
; CHECK-NEXT: call spir_func i32 @hands_on(i32 [[ID]])
define spir_kernel void @k() {
  call spir_func i32 @hands_on()
  call spir_func void @needs_none()
  ret void
}

declare i32 @__gen7_local_id_x()
