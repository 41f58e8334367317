//===- Summary.cpp - What was broken, once more and in short --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Summary.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <istream>
#include <map>
#include <string>
#include <tuple>
#include <vector>

namespace gen7::sim {
namespace {

struct Finding {
  std::string Level, RuleName, Place, Text;
  uint64_t Position = 0, Count = 0;
};

} // namespace

static std::string count(uint64_t Number, const std::string &Noun) {
  return std::to_string(Number) + " " + Noun + (Number == 1 ? "" : "s");
}

void writeSummary(std::istream &Findings, std::ostream &Out) {
  constexpr size_t MostLines = 20;
  std::vector<Finding> Distinct;
  std::map<std::array<std::string, 3>, size_t> Positions;
  uint64_t Errors = 0, Warnings = 0;
  for (Finding F; std::getline(Findings, F.Level, '\t') &&
                  std::getline(Findings, F.RuleName, '\t') &&
                  std::getline(Findings, F.Place, '\t') &&
                  std::getline(Findings, F.Text);) {
    ++(F.Level == "error" ? Errors : Warnings);
    F.Position = Distinct.size();
    auto [Entry, IsNew] = Positions.try_emplace(
        {F.Level, F.RuleName, F.Place.empty() ? F.Text : F.Place}, F.Position);
    if (IsNew)
      Distinct.push_back(F);
    ++Distinct[Entry->second].Count;
  }
  if (Distinct.empty())
    return;

  // Errors come first.
  std::sort(Distinct.begin(), Distinct.end(), [](auto &A, auto &B) {
    return std::tie(A.Level, A.Position) < std::tie(B.Level, B.Position);
  });
  Out << "gen-sim: summary: " << count(Errors, "error") << " and "
      << count(Warnings, "warning") << "\n";
  for (size_t Index = 0; Index != std::min(Distinct.size(), MostLines);
       ++Index) {
    const Finding &F = Distinct[Index];
    Out << "  [" << F.RuleName << "] " << F.Place
        << (F.Place.empty() ? "" : ": ") << F.Text
        << (F.Count > 1 ? " (" + count(F.Count, "time") + ")" : "") << "\n";
  }
  if (Distinct.size() > MostLines)
    Out << "  and " << Distinct.size() - MostLines << " more\n";
}

} // namespace gen7::sim
