//===- Printf.h - Format what kernels print ---------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_PRINTF_H
#define GEN7_RUNTIME_PRINTF_H

#include <cstdint>
#include <string>
#include <string_view>

namespace gen7 {

/// Formats the records of a printf surface. Their strings are in \p Constants,
/// which the kernel saw at \p ConstantsAddress. A faulty kernel can leave any
/// bytes here: a conversion that makes no sense is printed as written.
std::string formatPrintfRecords(std::string_view Records,
                                std::string_view Constants,
                                uint32_t ConstantsAddress);

} // namespace gen7

#endif // GEN7_RUNTIME_PRINTF_H
