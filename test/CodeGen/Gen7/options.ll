; An attribute belongs to one kernel, and overrides the flag of the same name.
; RUN: split-file %s %t
; DEFINE: %{llc} = llc -march=gen7 -o -
; RUN: %{llc} %t/simd.ll | FileCheck %t/simd.ll -DFLAG=16
; RUN: %{llc} %t/simd.ll -gen7-simd=8 | FileCheck %t/simd.ll -DFLAG=8
; RUN: %{llc} %t/simd.ll -gen7-simd=16 | FileCheck %t/simd.ll -DFLAG=16
; RUN: %{llc} %t/grf.ll -gen7-max-grf=60 | FileCheck %t/grf.ll
; RUN: %{llc} %t/schedule.ll -gen7-max-grf=40 -gen7-schedule=none \
; RUN:   | FileCheck %t/schedule.ll
; RUN: %{llc} %t/schedule.ll -gen7-max-grf=40 -gen7-schedule=both \
; RUN:   | FileCheck %t/schedule.ll

; A bad value must not quietly become the default.
; DEFINE: %{bad} = not %{llc} 2>&1
; RUN: sed 's/OPTION/"gen7-simd"="32"/' %t/bad.ll | %{bad} \
; RUN:   | FileCheck %s --check-prefix=SIMD
; SIMD: error: 'k' has the attribute "gen7-simd"="32"; expected one of 8, 16
; RUN: sed 's/OPTION/"gen7-schedule"="all"/' %t/bad.ll | %{bad} \
; RUN:   | FileCheck %s --check-prefix=SCHEDULE
; SCHEDULE: error: 'k' has the attribute "gen7-schedule"="all"; expected one of none, pre, post, both
; RUN: sed 's/OPTION/"gen7-max-grf"="31"/' %t/bad.ll | %{bad} \
; RUN:   | FileCheck %s --check-prefix=GRF -DVALUE=31
; RUN: sed 's/OPTION/"gen7-max-grf"="129"/' %t/bad.ll | %{bad} \
; RUN:   | FileCheck %s --check-prefix=GRF -DVALUE=129
; RUN: sed 's/OPTION/"gen7-max-grf"="64k"/' %t/bad.ll | %{bad} \
; RUN:   | FileCheck %s --check-prefix=GRF -DVALUE=64k
; GRF: error: 'k' has the attribute "gen7-max-grf"="[[VALUE]]"; expected a number from 32 to 128

;--- bad.ll
define spir_kernel void @k() OPTION {
  ret void
}

;--- simd.ll
; CHECK-LABEL: narrow:
; CHECK: send(8) {{.*}} untyped write
; CHECK: .simd 8
define spir_kernel void @narrow(ptr addrspace(1) %out) "gen7-simd"="8" {
  %id = call i32 @__gen7_local_id_x()
  store i32 %id, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: wide:
; CHECK: send(16) {{.*}} untyped write
; CHECK: .simd 16
define spir_kernel void @wide(ptr addrspace(1) %out) "gen7-simd"="16" {
  %id = call i32 @__gen7_local_id_x()
  store i32 %id, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: plain:
; CHECK: send([[FLAG]]) {{.*}} untyped write
; CHECK: .simd [[FLAG]]
define spir_kernel void @plain(ptr addrspace(1) %out) {
  %id = call i32 @__gen7_local_id_x()
  store i32 %id, ptr addrspace(1) %out
  ret void
}
declare i32 @__gen7_local_id_x()

;--- grf.ll
; Registers are taken from the top of those allowed.
; CHECK-LABEL: few:
; CHECK: g3{{[0-9]}}<1>UD 0x00000007UD
define spir_kernel void @few(ptr addrspace(1) %out) "gen7-max-grf"="32" {
  store i32 7, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: all:
; CHECK: g12{{[0-9]}}<1>UD 0x00000007UD
define spir_kernel void @all(ptr addrspace(1) %out) "gen7-max-grf"="128" {
  store i32 7, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: plain:
; CHECK: g{{(5[0-9]|6[0-3])}}<1>UD 0x00000007UD
define spir_kernel void @plain(ptr addrspace(1) %out) {
  store i32 7, ptr addrspace(1) %out
  ret void
}

;--- schedule.ll
; Only a scheduler starts the second read before the first write.
; CHECK-LABEL: unscheduled:
; CHECK: untyped read
; CHECK: untyped write
; CHECK: untyped read
define spir_kernel void @unscheduled(ptr addrspace(1) noalias %a,
    ptr addrspace(1) noalias %b) "gen7-schedule"="none" {
  %id = call i32 @__gen7_local_id_x()
  %p = getelementptr i32, ptr addrspace(1) %a, i32 %id
  %x = load i32, ptr addrspace(1) %p
  %y = xor i32 %x, 77
  store i32 %y, ptr addrspace(1) %p
  %q = getelementptr i32, ptr addrspace(1) %b, i32 %id
  %z = load i32, ptr addrspace(1) %q
  %w = xor i32 %z, 78
  store i32 %w, ptr addrspace(1) %q
  ret void
}

; CHECK-LABEL: {{^}}scheduled:
; CHECK: untyped read
; CHECK-NEXT: untyped read
define spir_kernel void @scheduled(ptr addrspace(1) noalias %a,
    ptr addrspace(1) noalias %b) "gen7-schedule"="both" {
  %id = call i32 @__gen7_local_id_x()
  %p = getelementptr i32, ptr addrspace(1) %a, i32 %id
  %x = load i32, ptr addrspace(1) %p
  %y = xor i32 %x, 77
  store i32 %y, ptr addrspace(1) %p
  %q = getelementptr i32, ptr addrspace(1) %b, i32 %id
  %z = load i32, ptr addrspace(1) %q
  %w = xor i32 %z, 78
  store i32 %w, ptr addrspace(1) %q
  ret void
}
declare i32 @__gen7_local_id_x()
