// RUN: gen-cc -S %s -o - | FileCheck %s
// A large built-in exists once in a kernel that uses it often.

// CHECK-NOT: {{^}}once.{{.*}}:
// CHECK: {{^}}once:
kernel void once(global double *p) { p[0] = tan(p[0]); }

// CHECK: {{^}}often.{{.*}}tan{{.*}}:
// CHECK-NOT: {{^}}often.{{.*}}:
// CHECK: {{^}}often:
#define FOUR(x) tan(tan(tan(tan(x))))
kernel void often(global double *p) { p[0] = FOUR(FOUR(FOUR(FOUR(p[0])))); }
