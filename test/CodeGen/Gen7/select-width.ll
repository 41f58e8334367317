; RUN: opt -passes=always-inline,gen7-select-width -S \
; RUN:   -pass-remarks-analysis=gen7-select-width %s -o %t 2> %t.remarks
; RUN: FileCheck %s < %t
; RUN: FileCheck %s --check-prefix=WHY --implicit-check-not=kernel < %t.remarks

target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir"

; WHY: kernel 'estimate' is SIMD16: it should not spill
; CHECK: @estimate() [[ROOMY:#[0-9]+]]
define spir_kernel void @estimate() {
  call void @hold_18()
  ret void
}

; The estimate leaves a quarter of the registers for holes, so it fears spills.
; WHY: kernel 'trial_passes' is SIMD16: it does not spill
; CHECK: @trial_passes() [[ENOUGH:#[0-9]+]]
define spir_kernel void @trial_passes() "gen7-max-grf"="42" {
  call void @hold_18()
  ret void
}

; WHY: kernel 'trial_fails' is SIMD8: spills are {{.*}}% of the instructions
; CHECK: @trial_fails() [[NARROW:#[0-9]+]]
define spir_kernel void @trial_fails() #0 {
  call void @hold_18()
  ret void
}

; Ivy Bridge has 36 threads for a group, which is 288 items in SIMD8.
; WHY: kernel 'group_fits' is SIMD8
; CHECK: @group_fits() [[NARROW]]
define spir_kernel void @group_fits() #0 !reqd_work_group_size !0 {
  call void @hold_18()
  ret void
}

; WHY: kernel 'group_too_large' is SIMD16: it may spill, but its required group
; CHECK: @group_too_large() [[WIDE:#[0-9]+]]
define spir_kernel void @group_too_large() #0 !reqd_work_group_size !1 {
  call void @hold_18()
  ret void
}

; CHECK: @preset_wide() [[WIDE]]
define spir_kernel void @preset_wide() #0 "gen7-simd"="16" {
  call void @hold_18()
  ret void
}

; CHECK: @preset_narrow() [[PRESET:#[0-9]+]]
define spir_kernel void @preset_narrow() "gen7-simd"="8" {
  call void @hold_18()
  ret void
}

; CHECK-DAG: attributes [[ROOMY]] = { "gen7-simd"="16" }
; CHECK-DAG: attributes [[ENOUGH]] = { "gen7-max-grf"="42" "gen7-simd"="16" }
; CHECK-DAG: attributes [[NARROW]] = { "gen7-max-grf"="32" "gen7-simd"="8" }
; CHECK-DAG: attributes [[WIDE]] = { "gen7-max-grf"="32" "gen7-simd"="16" }
; CHECK-DAG: attributes [[PRESET]] = { "gen7-simd"="8" }

define internal void @hold_18() alwaysinline {
  %id = call i32 @__gen7_local_id_x()
  %v0 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v1 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v2 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v3 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v4 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v5 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v6 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v7 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v8 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v9 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v10 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v11 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v12 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v13 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v14 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v15 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v16 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  %v17 = call i32 @__gen7_read_bytes(i32 254, i32 %id, i32 1)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v0)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v1)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v2)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v3)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v4)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v5)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v6)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v7)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v8)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v9)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v10)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v11)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v12)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v13)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v14)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v15)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v16)
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %v17)
  ret void
}

declare i32 @__gen7_local_id_x()
declare i32 @__gen7_read_bytes(i32, i32, i32)
declare void @__gen7_write_bytes(i32, i32, i32, i32)

attributes #0 = { "gen7-max-grf"="32" }

!0 = !{i32 16, i32 18, i32 1}
!1 = !{i32 17, i32 17, i32 1}
