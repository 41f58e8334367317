; RUN: opt -passes=gen7-fence-barriers -S %s \
; RUN:   | FileCheck %s --implicit-check-not='call void @__gen7_fence'
; Surfaces 0 and 1 are plain arguments, 2 is restrict, 3 is flat and 4 private.

; The fence goes before the barrier that the read follows, and only once.
; CHECK-LABEL: @same_buffer(
; CHECK: @__gen7_barrier
; CHECK-NEXT: call void @__gen7_fence
; CHECK-NEXT: @__gen7_barrier
define void @same_buffer() #0 {
  call void @__gen7_write_bytes(i32 0, i32 0, i32 1, i32 0)
  call void @__gen7_barrier()
  call void @__gen7_barrier()
  call i32 @__gen7_read_bytes(i32 0, i32 0, i32 1)
  call void @__gen7_barrier()
  call i32 @__gen7_read_bytes(i32 0, i32 0, i32 1)
  ret void
}

; CHECK-LABEL: @next_round(
; CHECK: call void @__gen7_fence
; CHECK-NEXT: @__gen7_barrier
define void @next_round(i1 %more) #0 {
  br label %loop
loop:
  call void @__gen7_barrier()
  call i32 @__gen7_read_bytes(i32 3, i32 0, i32 1)
  call void @__gen7_write_bytes(i32 2, i32 0, i32 1, i32 0)
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Payload slot 16 says that no other argument overlaps argument 1.
; CHECK-LABEL: @other_argument(
; CHECK: [[APART:%.*]] = call i32 @__gen7_payload(i32 16, i32 1, i32 0)
; CHECK-NEXT: [[SAME:%.*]] = icmp eq i32 [[APART]], 0
; CHECK-NEXT: br i1 [[SAME]]
; CHECK: call void @__gen7_fence
; CHECK-NEXT: br label
define void @other_argument() #0 {
  call void @__gen7_write_bytes(i32 1, i32 0, i32 1, i32 0)
  call void @__gen7_barrier()
  call i32 @__gen7_read_bytes(i32 0, i32 0, i32 1)
  ret void
}

; CHECK-LABEL: @fenced_already(
; CHECK: call void @__gen7_fence
define void @fenced_already() #0 {
  call void @__gen7_write_bytes(i32 0, i32 0, i32 1, i32 0)
  call void @__gen7_fence()
  call void @__gen7_barrier()
  call i32 @__gen7_read_bytes(i32 0, i32 0, i32 1)
  ret void
}

; CHECK-LABEL: @nothing_shared(
define void @nothing_shared() #0 {
  call void @__gen7_write_bytes(i32 2, i32 0, i32 1, i32 0)
  call void @__gen7_write_bytes(i32 4, i32 0, i32 1, i32 0)
  call void @__gen7_write_bytes(i32 254, i32 0, i32 1, i32 0)
  call void @__gen7_barrier()
  call i32 @__gen7_read_bytes(i32 0, i32 0, i32 1)
  call i32 @__gen7_read_bytes(i32 4, i32 0, i32 1)
  call i32 @__gen7_read_bytes(i32 254, i32 0, i32 1)
  call void @__gen7_write_bytes(i32 0, i32 0, i32 1, i32 0)
  ret void
}

declare void @__gen7_write_bytes(i32, i32, i32, i32)
declare i32 @__gen7_read_bytes(i32, i32, i32)
declare void @__gen7_barrier()
declare void @__gen7_fence()

attributes #0 = { "gen7-kernel"="{\22arguments\22:[{\22kind\22:\22global\22},{\22kind\22:\22global\22},{\22kind\22:\22global\22,\22qualifiers\22:\22restrict\22}],\22surfaces\22:[{\22index\22:0},{\22index\22:1},{\22index\22:2},{\22kind\22:\22flat\22},{\22kind\22:\22private\22}]}" }
