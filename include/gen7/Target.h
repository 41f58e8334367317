/*===- Target.h - Register the Gen7 target with LLVM --------------*- C -*-===*\
|* SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception                    *|
|*                                                                            *|
|* The usual initialisation functions. Each may be called any number of       *|
|* times. The target is then found under the name "gen7".                     *|
\*===----------------------------------------------------------------------===*/

#ifndef GEN7_TARGET_H
#define GEN7_TARGET_H

#ifdef __cplusplus
extern "C" {
#endif

void LLVMInitializeGen7TargetInfo(void);
void LLVMInitializeGen7Target(void);
void LLVMInitializeGen7TargetMC(void);
void LLVMInitializeGen7AsmPrinter(void);
void LLVMInitializeGen7AsmParser(void);
void LLVMInitializeGen7Disassembler(void);

#ifdef __cplusplus
}
#endif

#endif /* GEN7_TARGET_H */
