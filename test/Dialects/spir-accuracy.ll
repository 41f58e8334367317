; SPIR 1.2 has OpenCL's accuracy, unless it or the build asks for more.
; RUN: sed s/OPTION/-w/ %s > %t.ll
; RUN: gen-cc -S -c -emit-llvm %t.ll -o - | FileCheck %s --check-prefix=LOOSE
; RUN: gen-cc -S -c -emit-llvm -cl-fp32-correctly-rounded-divide-sqrt %t.ll -o - \
; RUN:   | FileCheck %s --check-prefix=EXACT
; RUN: sed s/OPTION/-cl-fp32-correctly-rounded-divide-sqrt/ %s > %t.ll
; RUN: gen-cc -S -c -emit-llvm %t.ll -o - | FileCheck %s --check-prefix=OWN

; LOOSE: fdiv {{.*}} !fpmath
; LOOSE: @_Z4sqrtf(float %quotient), !fpmath
; EXACT: fdiv float %x, %y{{$}}
; EXACT: @_Z4sqrtf(float %quotient){{$}}
; OWN: @_Z4sqrtf(float %quotient){{$}}
target triple = "spir-unknown-unknown"

declare spir_func float @_Z4sqrtf(float)

define spir_kernel void @k(ptr addrspace(1) %out, float %x, float %y) {
  %quotient = fdiv float %x, %y, !fpmath !0
  %root = call spir_func float @_Z4sqrtf(float %quotient)
  store float %root, ptr addrspace(1) %out
  ret void
}

!opencl.compiler.options = !{!1}
!0 = !{float 2.5}
!1 = !{!"OPTION"}
