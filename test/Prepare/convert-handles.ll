; RUN: opt -passes=gen7-convert-handles -S %s | FileCheck %s

declare target("spirv.Sampler") @gen7.handle(i32) memory(none) nounwind willreturn
declare void @use(target("spirv.Sampler"))
@literal = addrspace(2) constant i32 18

; CHECK: @k(i32 "gen7-handle"="sampler_t" %given, i1 %which)
; CHECK-DAG: [[GIVEN:%.*]] = call target("spirv.Sampler") @gen7.handle(i32 %given)
; CHECK-DAG: [[LITERAL:%.*]] = call target("spirv.Sampler") @__translate_sampler_initializer(i32 18)
; CHECK: [[CHOSEN:%.*]] = select i1 %which, {{.*}} [[GIVEN]], {{.*}} [[LITERAL]]
; CHECK: @use({{.*}} [[CHOSEN]])
define spir_kernel void @k(i32 %given, i1 %which) {
  %bits = load i32, ptr addrspace(2) @literal
  %chosen = select i1 %which, i32 %given, i32 %bits
  %sampler = call target("spirv.Sampler") @gen7.handle(i32 %chosen)
  call void @use(target("spirv.Sampler") %sampler)
  ret void
}
