//===- Members.h - How the built-in library is laid out ---------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The library is an ar archive of bitcode modules, one for each name with all
/// its overloads. A compilation reads only the members that it needs.
//===----------------------------------------------------------------------===//

#ifndef GEN7_BUILTINS_MEMBERS_H
#define GEN7_BUILTINS_MEMBERS_H

#include "llvm/ADT/StringRef.h"

namespace gen7 {

/// The name of \p Symbol as the source has it, which is also the name of the
/// member that defines it: "sin" for "_Z3sinf".
inline llvm::StringRef getSourceName(llvm::StringRef Symbol) {
  llvm::StringRef Rest = Symbol;
  unsigned Length = 0;
  if (!Rest.consume_front("_Z") || Rest.consumeInteger(10, Length))
    return Symbol;
  return Rest.take_front(Length);
}

/// \p Symbol, which is mangled, with \p Prefix before its source name.
inline std::string addPrefix(llvm::StringRef Prefix, llvm::StringRef Symbol) {
  llvm::StringRef Name = getSourceName(Symbol);
  return "_Z" + std::to_string(Prefix.size() + Name.size()) + Prefix.str() +
         std::string(Name.begin(), Symbol.end());
}

} // namespace gen7

#endif // GEN7_BUILTINS_MEMBERS_H
