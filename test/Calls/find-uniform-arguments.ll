; RUN: opt -passes=gen7-find-uniform-arguments -S %s | FileCheck %s

; CHECK: define {{.*}} @inner(i32 inreg %always, i32 %once)
define internal spir_func void @inner(i32 %always, i32 %once) "gen7-callee"="k" {
  ret void
}

; CHECK: define {{.*}} @outer(i32 inreg %always, i32 %once, double %wide)
define internal spir_func void @outer(i32 %always, i32 %once, double %wide) "gen7-callee"="k" {
  call spir_func void @inner(i32 %always, i32 %once)
  ret void
}

define spir_kernel void @k() {
  %group = call i32 @__gen7_group_id_x()
  %id = call i32 @__gen7_local_id_x()
  call spir_func void @outer(i32 %group, i32 %group, double 1.0)
  call spir_func void @outer(i32 7, i32 %id, double 1.0)
  ret void
}

declare i32 @__gen7_group_id_x()
declare i32 @__gen7_local_id_x()
