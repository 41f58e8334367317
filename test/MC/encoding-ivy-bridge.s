// RUN: %python %S/Inputs/check_encodings.py ivb %s
// RUN: %python %S/Inputs/check_encodings.py byt %s
// What Ivy Bridge and Bay Trail encode in their own way.

// Execution sizes and regions count a double as two elements.
add(8) g2<1>DF g3<8,8,1>DF g4.1<0,2,1>DF { align1 2N };
// = 00600040 2040e739 008d0060 00050088
mov(8) g2<1>DF g3<1,2,0>F { align1 1Q };
// = 00600001 204003b9 00240060 00000000
mov(8) g2<1>F g3<8,8,1>DF { align1 1Q };
// = 00600001 2040033d 008d0060 00000000

// These count 8 bytes: jmpi from the next instruction, and call from itself.
jmpi(1) .+48 { align1 WE_all 1N };
// = 00000220 34001c00 00001400 00000004
(+f0.0) jmpi(1) .-32 { align1 WE_all 1N };
// = 00010220 34001c00 00001400 0000fffa
call(2) g4<1>D .+16 { align1 1N };
// = 0020002c 20801c05 00450000 00000002
nop;
// = 0000007e 00000000 00000000 00000000
