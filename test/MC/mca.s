// DEFINE: %{mca} = llvm-mca -mtriple=gen7 -iterations=100 -resource-pressure=0 %s
// RUN: %{mca} -mcpu=ivb | FileCheck %s -D#INT=12 -D#DATA=583
// RUN: %{mca} -mcpu=hsw | FileCheck %s -D#INT=10 -D#DATA=300

// Latency follows from the operands' types and the execution size.
// LLVM-MCA-BEGIN latency
add(8) g2<1>D g3<8,8,1>D 1D
add(8) g4<1>F g3<8,8,1>F 1F
add(16) g6<1>F g8<8,8,1>F 1F
math pow(8) g10<1>F g3<8,8,1>F g3<8,8,1>F
send(8) g11<1>UW g3<8,8,1>UD 0x02116e03 data
send(8) g12<1>UW g3<8,8,1>UD 0x02427000 sampler
// LLVM-MCA-END
// CHECK-LABEL: - latency
// CHECK:      1 [[#INT]]    2.00 add(8) g2<1>D
// CHECK-NEXT: 1 [[#INT+2]]  2.00 add(8) g4<1>F
// CHECK-NEXT: 1 [[#INT+4]]  4.00 add(16)
// CHECK-NEXT: 1 [[#INT+10]] 4.00 math pow(8)
// CHECK-NEXT: 1 [[#DATA]]   2.00 send(8) g11
// CHECK-NEXT: 1 140         2.00 send(8) g12

// Doubles, the math function and the shared function also count.
// LLVM-MCA-BEGIN fields
add(4) g2<1>DF g3<4,4,1>DF g3<4,4,1>DF
mad(4) g4<1>DF g3<4,4,1>DF g3<4,4,1>DF g3<4,4,1>DF
mad(8) g5<1>F g3<4,4,1>F g3<4,4,1>F g3<4,4,1>F
math inv(8) g6<1>F g3<8,8,1>F
math intdiv(8) g7<1>D g3<8,8,1>D g3<8,8,1>D
send(8) null<1>UW g3<8,8,1>UD 0x02008004 gateway
// LLVM-MCA-END
// CHECK-LABEL: - fields
// CHECK:      1 [[#INT+4]] 4.00 add(4)
// CHECK-NEXT: 1 [[#INT+4]] 4.00 mad(4)
// CHECK-NEXT: 1 [[#INT+2]] 2.00 mad(8)
// CHECK-NEXT: 1 [[#INT+2]] 2.00 math inv(8)
// CHECK-NEXT: 1 28        26.00 math intdiv(8)
// CHECK-NEXT: 1 90         2.00 send(8) null

// LLVM-MCA-BEGIN independent
add(8) g2<1>D g3<8,8,1>D 1D
// LLVM-MCA-END
// CHECK-LABEL: - independent
// CHECK: Total Cycles: [[#mul(99,2)+INT+1]]{{$}}

// The source's second register is the destination.
// LLVM-MCA-BEGIN region
add(8) g3<1>D g2<8,4,2>D 1D
// LLVM-MCA-END
// CHECK-LABEL: - region
// CHECK: Total Cycles: [[#mul(100,INT)+1]]{{$}}

// The payload's second register is the reply.
// LLVM-MCA-BEGIN message
send(8) g3<1>UW g2<8,8,1>UD 0x0411b702 data
// LLVM-MCA-END
// CHECK-LABEL: - message
// CHECK: Total Cycles: [[#mul(100,DATA)+1]]{{$}}

// LLVM-MCA-BEGIN flag
(+f1.0) cmp.z.f1.0(8) g2<1>D g3<8,8,1>D 1D
// LLVM-MCA-END
// CHECK-LABEL: - flag
// CHECK: Total Cycles: [[#mul(100,INT+8)+1]]{{$}}
