; RUN: opt -passes=gen7-clone-callees -S %s | FileCheck %s --implicit-check-not=define
; Each kernel gets its own callees, which come before their callers.

; CHECK: define {{.*}} @a.inner(
; CHECK: define {{.*}} @a.outer(
; CHECK-NEXT: call spir_func void @a.inner()
; CHECK: define {{.*}} @a(
; CHECK-NEXT: call spir_func void @a.outer()
; CHECK-NEXT: call spir_func void @a.inner()
define spir_kernel void @a() {
  call spir_func void @outer()
  call spir_func void @inner()
  ret void
}

; CHECK: define {{.*}} @b.inner(
; CHECK: define {{.*}} @b(
; CHECK-NEXT: call spir_func void @b.inner()
define spir_kernel void @b() {
  call spir_func void @inner()
  ret void
}

define internal spir_func void @outer() "gen7-callee" {
  call spir_func void @inner()
  ret void
}

define internal spir_func void @inner() "gen7-callee" {
  ret void
}
