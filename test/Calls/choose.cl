// RUN: gen-cc -S %s -o - | FileCheck %s --check-prefix=AUTO --implicit-check-not='{{^k\..*:}}'
// RUN: gen-cc -S -gen7-calls=all %s -o - | FileCheck %s --check-prefix=ALL --implicit-check-not=k.pixel
// RUN: gen-cc -S -gen7-calls=none %s -o - | FileCheck %s --check-prefix=NONE --implicit-check-not='{{^k\..*:}}'

// AUTO: {{^}}k.kept:
// AUTO: mov(1) ip g1<0,1,0>UD
// AUTO: {{^}}k:
// AUTO: add(1) g1<1>UD ip 0x00000020UD
// AUTO-NEXT: add(1) ip ip k.kept
// ALL-DAG: {{^}}k.kept:
// ALL-DAG: {{^}}k.plain:
// NONE: {{^}}k:

__attribute__((noinline)) int kept(int x) { return x * x; }
int plain(int x) { return x * 5; }
__attribute__((noinline)) int pixel(read_only image2d_t image) {
  return read_imagei(image, (int2)0).x;
}

kernel void k(global int *p, read_only image2d_t image) {
  *p = kept(*p) + plain(*p) + pixel(image);
}
