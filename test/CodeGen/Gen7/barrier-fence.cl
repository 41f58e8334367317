// RUN: gen-cc -S -mllvm -verify-machineinstrs %s -o - | FileCheck %s

// The hardware's barrier does not wait for writes to global memory.
// CHECK-LABEL: {{^}}global_memory:
// CHECK: untyped write
// CHECK: send(8) [[REPLY:g[0-9]+]]<1>UW {{.*}} MsgDesc: {{.*}}fence
// CHECK-NEXT: mov(8) {{.*}} [[REPLY]]<8,8,1>
// CHECK: MsgDesc: barrier
// CHECK: wait
// CHECK: untyped read
kernel void global_memory(global int *p) {
  int id = get_local_id(0);
  p[id] = id;
  barrier(CLK_GLOBAL_MEM_FENCE);
  p[id + 64] = p[id ^ 1];
}
