; RUN: opt -passes=gen7-flatten-switches -S %s -pass-remarks=gen7 2>%t \
; RUN:   | FileCheck %s
; RUN: FileCheck %s --check-prefix=REMARK < %t
; REMARK-COUNT-3: all cases of this switch are run
; REMARK-NOT: remark

; CHECK-LABEL: @short_cases(
; CHECK-NEXT: entry:
; CHECK-NEXT: %sum = add i32 %a, 1
; CHECK-NEXT: [[ONE:%.*]] = icmp eq i32 %k, 1
; CHECK-NEXT: [[FIVE:%.*]] = icmp eq i32 %k, 5
; CHECK-NEXT: [[EITHER:%.*]] = or i1 [[ONE]], [[FIVE]]
; CHECK-NEXT: [[TWO:%.*]] = icmp eq i32 %k, 2
; CHECK-NEXT: [[REST:%.*]] = select i1 [[TWO]], i32 %a, i32 7
; CHECK-NEXT: [[ALL:%.*]] = select i1 [[EITHER]], i32 %sum, i32 [[REST]]
; CHECK-NEXT: ret i32 [[ALL]]
define i32 @short_cases(i32 %k, i32 %a) {
entry:
  switch i32 %k, label %other [ i32 1, label %add
                                i32 5, label %add
                                i32 2, label %join ]
add:
  %sum = add i32 %a, 1
  br label %join
other:
  br label %join
join:
  %r = phi i32 [ %sum, %add ], [ %a, %entry ], [ 7, %other ]
  ret i32 %r
}

; The last case needs no test, and two funnel shifts become one.
; CHECK-LABEL: @funnel(
; CHECK-NOT: icmp eq i32 %k, 2
; CHECK: [[COUNT:%.*]] = select i1 {{%.*}}, i32 24, i32 16
; CHECK-NEXT: [[JOINED:%.*]] = call i32 @llvm.fshl.i32(i32 %a, i32 %b, i32 [[COUNT]])
; CHECK-NEXT: select i1 {{%.*}}, i32 %b, i32 [[JOINED]]
define i32 @funnel(i32 %k, i32 %a, i32 %b) {
entry:
  switch i32 %k, label %never [ i32 0, label %join
                                i32 1, label %one
                                i32 2, label %two ]
one:
  %x = call i32 @llvm.fshl.i32(i32 %a, i32 %b, i32 24)
  br label %join
two:
  %y = call i32 @llvm.fshl.i32(i32 %a, i32 %b, i32 16)
  br label %join
never:
  unreachable
join:
  %r = phi i32 [ %b, %entry ], [ %x, %one ], [ %y, %two ]
  ret i32 %r
}

; CHECK-LABEL: @shared_join(
; CHECK-NOT: switch
; CHECK: phi i32 [ 9, %entry ], [ {{%.*}}, %head ]
define i32 @shared_join(i1 %c, i32 %k) {
entry:
  br i1 %c, label %head, label %join
head:
  switch i32 %k, label %join [ i32 1, label %one
                               i32 2, label %join ]
one:
  br label %join
join:
  %r = phi i32 [ 9, %entry ], [ 0, %head ], [ 0, %head ], [ 3, %one ]
  ret i32 %r
}

; CHECK-LABEL: @stores(
; CHECK: switch
define void @stores(i32 %k, ptr %p) {
entry:
  switch i32 %k, label %join [ i32 1, label %one ]
one:
  store i32 1, ptr %p
  br label %join
join:
  ret void
}

; CHECK-LABEL: @divides(
; CHECK: switch
define i32 @divides(i32 %k, i32 %a) {
entry:
  switch i32 %k, label %join [ i32 1, label %one ]
one:
  %q = udiv i32 100, %a
  br label %join
join:
  %r = phi i32 [ 0, %entry ], [ %q, %one ]
  ret i32 %r
}

; CHECK-LABEL: @long_case(
; CHECK: switch
define <4 x float> @long_case(i32 %k, <4 x float> %a) {
entry:
  switch i32 %k, label %join [ i32 1, label %one ]
one:
  %square = fmul <4 x float> %a, %a
  br label %join
join:
  %r = phi <4 x float> [ %a, %entry ], [ %square, %one ]
  ret <4 x float> %r
}
