; RUN: opt -passes=gen7-inline-barriers -S %s | FileCheck %s

define internal spir_func void @together.wait() convergent "gen7-callee"="together" {
  call void @__gen7_barrier()
  ret void
}

; CHECK-LABEL: define spir_kernel void @together()
; CHECK-COUNT-2: call spir_func void @together.wait()
define spir_kernel void @together() {
  call spir_func void @together.wait()
  call spir_func void @together.wait()
  ret void
}

; CHECK-NOT: @apart.wait
define internal spir_func void @apart.wait() convergent "gen7-callee"="apart" {
  call void @__gen7_barrier()
  ret void
}

; CHECK-LABEL: define spir_kernel void @apart()
; CHECK-COUNT-2: call void @__gen7_barrier()
define spir_kernel void @apart() {
  %id = call i32 @__gen7_local_id_x()
  %first = icmp eq i32 %id, 0
  br i1 %first, label %one, label %other
one:
  call spir_func void @apart.wait()
  br label %end
other:
  call spir_func void @apart.wait()
  br label %end
end:
  ret void
}

declare void @__gen7_barrier() convergent
declare i32 @__gen7_local_id_x()
