; RUN: opt -passes=gen7-widen-byte-reads -S %s | FileCheck %s
; RUN: opt -passes=gen7-widen-byte-reads -gen7-chip=hsw -S %s | FileCheck %s --check-prefix=HSW
; HSW-NOT: @__gen7_read(

declare i32 @__gen7_read_bytes(i32, i32, i32)
declare void @__gen7_write_bytes(i32, i32, i32, i32)

; CHECK-LABEL: @one_byte(
; CHECK: [[DWORD:%.*]] = and i32 {{%.*}}, -4
; CHECK-NEXT: @__gen7_read(i32 0, i32 [[DWORD]], i32 1)
; CHECK-NOT: @__gen7_read
; CHECK: ret i32
define i32 @one_byte(i32 %at) #0 {
  %a = call i32 @__gen7_read_bytes(i32 0, i32 %at, i32 1) memory(read)
  ret i32 %a
}

; Seven bytes lie in two dwords or in three.
; CHECK-LABEL: @run(
; CHECK: [[START:%.*]] = add i32 %at, -1
; CHECK: @__gen7_read(i32 0, i32 {{%.*}}, i32 2)
; CHECK: [[LAST:%.*]] = add i32 [[START]], 6
; CHECK-NEXT: [[DWORD:%.*]] = and i32 [[LAST]], -4
; CHECK-NEXT: @__gen7_read(i32 0, i32 [[DWORD]], i32 1)
; CHECK-NOT: @__gen7_read
; CHECK: ret i32
; Where byte messages are quick, two of them will do for three.
; HSW-LABEL: @run(
; HSW-COUNT-2: @__gen7_read_bytes(i32 0, i32 {{%.*}}, i32 4)
; HSW-NOT: @__gen7_read
; HSW: ret i32
define i32 @run(i32 %at) #0 {
  %a = call i32 @__gen7_read_bytes(i32 0, i32 %at, i32 4) memory(read)
  %before = add i32 %at, -1
  %b = call i32 @__gen7_read_bytes(i32 0, i32 %before, i32 1) memory(read)
  %after = add i32 %at, 4
  %c = call i32 @__gen7_read_bytes(i32 0, i32 %after, i32 2) memory(read)
  %ab = xor i32 %a, %b
  %abc = xor i32 %ab, %c
  ret i32 %abc
}

; The second dword is the first again if the pixel is aligned, so one shift will do.
; CHECK-LABEL: @pixel(
; CHECK: [[BITS:%.*]] = shl i32 {{%.*}}, 3
; CHECK: [[BACK:%.*]] = sub i32 0, [[BITS]]
; CHECK-NEXT: [[COUNT:%.*]] = and i32 [[BACK]], 31
; CHECK-NEXT: shl i32 {{%.*}}, [[COUNT]]
; The byte before the pixel is read too, if there is one.
; HSW-LABEL: @pixel(
; HSW: [[BACK:%.*]] = call i32 @llvm.umin.i32(i32 [[START:%.*]], i32 1)
; HSW: [[FROM:%.*]] = sub i32 [[START]], [[BACK]]
; HSW: @__gen7_read_bytes(i32 0, i32 [[FROM]], i32 4)
; HSW-NOT: @__gen7_read
; HSW: ret i32
define i32 @pixel(i32 %at) #0 {
  %a = call i32 @__gen7_read_bytes(i32 0, i32 %at, i32 2) memory(read)
  %last = add i32 %at, 2
  %b = call i32 @__gen7_read_bytes(i32 0, i32 %last, i32 1) memory(read)
  %ab = xor i32 %a, %b
  ret i32 %ab
}

; CHECK-LABEL: @aligned_word(
; CHECK: @__gen7_read(
; CHECK-NOT: @__gen7_read
; CHECK: ret i32
define i32 @aligned_word(i32 %index) #0 {
  %at = shl i32 %index, 1
  %a = call i32 @__gen7_read_bytes(i32 0, i32 %at, i32 2) memory(read)
  ret i32 %a
}

; A buffer that is written, local memory and a volatile read stay as they are.
; CHECK-LABEL: @left(
; CHECK-COUNT-3: call i32 @__gen7_read_bytes
define void @left(i32 %at) #0 {
  %a = call i32 @__gen7_read_bytes(i32 1, i32 %at, i32 1) memory(read)
  call void @__gen7_write_bytes(i32 1, i32 %at, i32 1, i32 %a)
  call i32 @__gen7_read_bytes(i32 254, i32 %at, i32 1) memory(read)
  call i32 @__gen7_read_bytes(i32 0, i32 %at, i32 1)
  ret void
}

attributes #0 = { "gen7-kernel"="{\22surfaces\22:[{\22kind\22:\22argument\22},{\22kind\22:\22argument\22,\22index\22:1}]}" }
