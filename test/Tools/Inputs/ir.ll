; RUN: opt -passes='function(gen7-widen-booleans)' -S %s | FileCheck %s
%pair = type { i32, [2 x [2 x i8]] }

define i32 @f(i32 %a.b, i32 %a_b, ptr %"odd name") {
  %c = icmp ult i32 %a.b, %a_b
  store %pair zeroinitializer, ptr %"odd name", !nontemporal !{i32 1}
  call void asm "{{%c [[x]]", ""()
  br label %next
next:
  %r = select i1 %c, i32 %a.b, i32 1234
  ret i32 %r
}
