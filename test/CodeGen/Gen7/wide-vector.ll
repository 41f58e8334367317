; RUN: llc -march=gen7 -stop-before=scalarizer < %s | FileCheck %s
; RUN: gen-run %s k --device ivb-gt2 --global 1 out=zeros:1 in=range:128 \
; RUN:   --print out | FileCheck %s --check-prefix=RESULT
; One chain of 4,096 insertions would take the Scalarizer minutes.

; CHECK-NOT: insertelement <4096 x i1>
; CHECK: shufflevector
; CHECK-NOT: insertelement <4096 x i1>

; Bits 0 to 7 of dword 101.
; RESULT: out: 101
define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) !kernel_arg_type !0 !kernel_arg_base_type !0 {
  %bits = load volatile <4096 x i1>, ptr addrspace(1) %in, align 4
  %some = shufflevector <4096 x i1> %bits, <4096 x i1> poison, <8 x i32>
      <i32 3232, i32 3233, i32 3234, i32 3235, i32 3236, i32 3237, i32 3238, i32 3239>
  %byte = bitcast <8 x i1> %some to i8
  %dword = zext i8 %byte to i32
  store i32 %dword, ptr addrspace(1) %out
  ret void
}

!0 = !{!"uint*", !"uint*"}
