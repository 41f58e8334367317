//===- Extensions.h - The OpenCL C extensions -------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_EXTENSIONS_H
#define GEN7_EXTENSIONS_H

namespace gen7 {

/// The compiler enables these, and the driver reports them.
inline constexpr const char *LanguageExtensions[] = {
    "cl_khr_3d_image_writes",
    "cl_khr_byte_addressable_store",
    "cl_khr_fp64",
    "cl_khr_global_int32_base_atomics",
    "cl_khr_global_int32_extended_atomics",
    "cl_khr_local_int32_base_atomics",
    "cl_khr_local_int32_extended_atomics",
};

} // namespace gen7

#endif // GEN7_EXTENSIONS_H
