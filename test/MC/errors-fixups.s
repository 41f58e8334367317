// RUN: not llvm-mc -triple=gen7 -filetype=obj %s 2>&1 >/dev/null \
// RUN:   | FileCheck %s --implicit-check-not=error:
start:
endif(8) JIP: nowhere
// CHECK: :[[#@LINE-1]]:15: error: label 'nowhere' is not defined in this section
endif(8) JIP: table
// CHECK: :[[#@LINE-1]]:15: error: label 'table' is not defined in this section
endif(8) JIP: start+4
// CHECK: :[[#@LINE-1]]:20: error: branch target is not a multiple of 8 bytes away
endif(8) JIP: table-start
// CHECK: :[[#@LINE-1]]:20: error: a branch target must be a label
.long table
// CHECK: :[[#@LINE-1]]:7: error: the only address that can be stored is that of a constant or a variable: 32 bits in .rodata or .gen7_variables that point into either

.section .rodata
table:
.long nowhere
// CHECK: :[[#@LINE-1]]:7: error: symbol 'nowhere' is not defined
.long start
// CHECK: :[[#@LINE-1]]:7: error: the only address that can be stored is that of a constant
.quad table
// CHECK: :[[#@LINE-1]]:7: error: the only address that can be stored is that of a constant
.long table-start
// CHECK: :[[#@LINE-1]]:12: error: the difference between these symbols is not known
.byte end-table
// CHECK: :[[#@LINE-1]]:10: error: value 321 does not fit in 8 bits
.zero 300
end:
