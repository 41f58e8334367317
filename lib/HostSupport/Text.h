//===- Text.h - Build and split strings -------------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_LIB_HOSTSUPPORT_TEXT_H
#define GEN7_LIB_HOSTSUPPORT_TEXT_H

#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace gen7 {

/// Prints all of \p Parts into one string, whatever the program's locale.
template <typename... Ts> std::string concat(const Ts &...Parts) {
  std::ostringstream Stream;
  Stream.imbue(std::locale::classic());
  (Stream << ... << Parts);
  return Stream.str();
}

inline bool startsWith(std::string_view Text, std::string_view Prefix) {
  return Text.substr(0, Prefix.size()) == Prefix;
}

/// Keeps empty pieces, so there is always at least one.
inline std::vector<std::string> split(std::string_view Text, char Separator) {
  std::vector<std::string> Pieces(1);
  for (char C : Text) {
    if (C == Separator)
      Pieces.emplace_back();
    else
      Pieces.back() += C;
  }
  return Pieces;
}

template <typename Range>
std::string join(const Range &Pieces, std::string_view Separator) {
  std::string Text;
  std::string_view Before;
  for (const auto &Piece : Pieces) {
    Text += concat(Before, Piece);
    Before = Separator;
  }
  return Text;
}

} // namespace gen7

#endif // GEN7_LIB_HOSTSUPPORT_TEXT_H
