// DEFINE: %{mc} = llvm-mc -triple=gen7 -filetype=obj %s -o %t.o
// DEFINE: %{warnings} = FileCheck %s --check-prefix=WARN --implicit-check-not=warning:
// RUN: %{mc} -mcpu=ivb 2>&1 | %{warnings}
// RUN: llvm-objdump -d --no-show-raw-insn %t.o | FileCheck %s
// RUN: %{mc} -mcpu=hsw 2>&1 | %{warnings}
// RUN: llvm-objdump -d --no-show-raw-insn %t.o | FileCheck %s
// RUN: not %{mc} --fatal-warnings
// What Mesa emits although the manuals forbid it or advise against it.

// A logic operation takes the bits of a float immediate, and keeps its type.
and(8) g2<1>UD g3<8,8,1>UW 0x7F
// CHECK: 0: and(8) g2<1>UD g3<8,8,1>UW 0x00000007F /* 9.80909e-45F */ { align1 1Q };{{$}}
or(16) g2<1>D g4<8,8,1>D 1.0F
// CHECK-NEXT: or(16) g2<1>D g4<8,8,1>D 0x3f800000F /* 1F */ { align1 1H };{{$}}
xor(8) g2<1>UD g3<8,8,1>UD -0F
// CHECK-NEXT: xor(8) g2<1>UD g3<8,8,1>UD 0x80000000F /* -0F */ { align1 1Q };{{$}}
not(8) g2<1>UD 2.0F
// CHECK-NEXT: not(8) g2<1>UD 0x40000000F /* 2F */ { align1 1Q };{{$}}

// Packed words are safe as the first source, and a hazard as the second.
add(16) g2<1>D g6<8,8,1>W g4<8,8,1>D
// CHECK-NEXT: add(16) g2<1>D g6<8,8,1>W g4<8,8,1>D { align1 1H };{{$}}
add(16) g2<1>D g4<8,8,1>D g6<8,8,1>W
// WARN: :[[#@LINE-1]]:27: warning: packed words in the second source are misread when channels 0 to 7 are all disabled
// CHECK-NEXT: add(16) g2<1>D g4<8,8,1>D g6<8,8,1>W { align1 1H }; // warning: packed words
