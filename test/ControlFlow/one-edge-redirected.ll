; RUN: opt -passes='gen7-make-reducible,lower-switch,gen7-structurize' %s -o %t.bc
; RUN: lli -force-interpreter %t.bc
; RUN: opt -passes=gen7-make-reducible -S %s | FileCheck %s
; Block b has one edge that is led through the header, and one that is not.
; LLVM 22's FixIrreducible loses an input of a phi there, and this never ends.
; CHECK: {{^}}header:

define i32 @f(i1 %c, i1 %d) {
entry:
  br i1 %c, label %a, label %h
a:
  %p = phi i32 [ 0, %entry ], [ %n, %b ]
  br label %b
b:
  %q = phi i32 [ %p, %a ], [ %r, %h ]
  %n = add i32 %q, 1
  %t = icmp ult i32 %n, 4
  br i1 %t, label %a, label %h
h:
  %r = phi i32 [ 0, %entry ], [ %n, %b ]
  %e = icmp ugt i32 %r, 9
  br i1 %e, label %x, label %b
x:
  ret i32 %r
}
define i32 @main() {
  %v = call i32 @f(i1 true, i1 true)
  %wrong = icmp ne i32 %v, 10
  %status = zext i1 %wrong to i32
  ret i32 %status
}
