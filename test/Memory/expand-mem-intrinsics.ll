; RUN: opt -passes=gen7-expand-mem-intrinsics -S %s \
; RUN:   | FileCheck %s --implicit-check-not='call void @llvm.mem'
target datalayout = "e-p:32:32-i64:64"

; Whole messages come first, and the tail must not overrun.
; CHECK-LABEL: @copy(
; CHECK: load volatile <4 x i32>, {{.*}} align 4
; CHECK: store volatile <4 x i32> {{.*}} align 16
; CHECK: load volatile <3 x i16>
; CHECK: store volatile <3 x i16>
; CHECK-NEXT: ret void
define void @copy(ptr %to, ptr %from) {
  call void @llvm.memcpy.p0.p0.i32(ptr align 32 %to, ptr align 4 %from, i32 22, i1 true)
  ret void
}

; The longest that is unrolled. The byte fills each dword.
; CHECK-LABEL: @set(
; CHECK-NOT: phi
; CHECK-COUNT-8: store <4 x i32> splat (i32 16843009)
; CHECK-NEXT: ret void
define void @set(ptr %to) {
  call void @llvm.memset.p0.i32(ptr %to, i8 1, i32 128, i1 false)
  ret void
}

; CHECK-LABEL: @long(
; CHECK: store <4 x i32>
; CHECK: icmp eq i32 %{{.*}}, 8
; CHECK: getelementptr i8, ptr %to, i32 128
; CHECK-NEXT: store <1 x i8>
define void @long(ptr %to) {
  call void @llvm.memset.p0.i32(ptr %to, i8 1, i32 129, i1 false)
  ret void
}

; One message reads all before it writes; two could overwrite their source.
; CHECK-LABEL: @move(
; CHECK-NOT: icmp
; CHECK: store <4 x i32>
; CHECK: icmp ult ptr %from, %to
define void @move(ptr %to, ptr %from) {
  call void @llvm.memmove.p0.p0.i32(ptr %to, ptr %from, i32 16, i1 false)
  call void @llvm.memmove.p0.p0.i32(ptr %to, ptr %from, i32 17, i1 false)
  ret void
}

; Two address spaces cannot overlap.
; CHECK-LABEL: @move_between_spaces(
; CHECK-NOT: icmp
; CHECK-COUNT-2: store <4 x i32>
define void @move_between_spaces(ptr addrspace(3) %to, ptr %from) {
  call void @llvm.memmove.p3.p0.i32(ptr addrspace(3) %to, ptr %from, i32 32, i1 false)
  ret void
}

; CHECK-LABEL: @unknown_length(
; CHECK: phi i32
; CHECK: load
; CHECK: phi i32
; CHECK: store i8 1,
define void @unknown_length(ptr %to, ptr %from, i32 %n) {
  call void @llvm.memcpy.p0.p0.i32(ptr %to, ptr %from, i32 %n, i1 false)
  call void @llvm.memset.p0.i32(ptr %to, i8 1, i32 %n, i1 false)
  ret void
}
