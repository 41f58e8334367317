; RUN: gen-run %s k --global 1 0:double=zeros:6 1:double=6.25 --print 0 | FileCheck %s
; Each of these becomes a routine with branches or tables, and the optimiser
; leaves poison in the elements that nothing uses.

; CHECK: 0: 2.5 2.5 0.25 6 1 0
target triple = "spir"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load double, ptr addrspace(1) %in
  %v = insertelement <2 x double> poison, double %x, i32 0
  %quotient = fdiv <2 x double> %v, <double 2.5, double poison>
  %root = call <2 x double> @llvm.sqrt(<2 x double> %v)
  %rest = frem <2 x double> %v, <double 3.0, double poison>
  %floor = call <2 x double> @llvm.floor(<2 x double> %v)
  %zero = fsub <2 x double> %v, <double 6.25, double poison>
  %power = call <2 x double> @llvm.exp(<2 x double> %zero)
  %sine = call <2 x double> @llvm.sin(<2 x double> %zero)
  %e0 = extractelement <2 x double> %quotient, i32 0
  %p0 = getelementptr double, ptr addrspace(1) %out, i32 0
  store double %e0, ptr addrspace(1) %p0
  %e1 = extractelement <2 x double> %root, i32 0
  %p1 = getelementptr double, ptr addrspace(1) %out, i32 1
  store double %e1, ptr addrspace(1) %p1
  %e2 = extractelement <2 x double> %rest, i32 0
  %p2 = getelementptr double, ptr addrspace(1) %out, i32 2
  store double %e2, ptr addrspace(1) %p2
  %e3 = extractelement <2 x double> %floor, i32 0
  %p3 = getelementptr double, ptr addrspace(1) %out, i32 3
  store double %e3, ptr addrspace(1) %p3
  %e4 = extractelement <2 x double> %power, i32 0
  %p4 = getelementptr double, ptr addrspace(1) %out, i32 4
  store double %e4, ptr addrspace(1) %p4
  %e5 = extractelement <2 x double> %sine, i32 0
  %p5 = getelementptr double, ptr addrspace(1) %out, i32 5
  store double %e5, ptr addrspace(1) %p5
  ret void
}
