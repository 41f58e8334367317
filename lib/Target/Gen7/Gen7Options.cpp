//===- Gen7Options.cpp - The -gen7-* flags --------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Options.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

namespace {
enum Width { AnyWidth = 0, SIMD8 = 8, SIMD16 = 16 };
enum Schedulers { NoScheduler = 0, Pre = 1, Post = 2, Both = Pre | Post };

struct RegisterCountParser : cl::parser<unsigned> {
  static constexpr unsigned Min = 32;
  static constexpr unsigned Max = 128;
  using parser::parser;
  bool parse(cl::Option &O, StringRef, StringRef Text, unsigned &Count) {
    if (Text.getAsInteger(10, Count) || Count < Min || Count > Max)
      return O.error("'" + Text + "' is not a number from " + Twine(Min) +
                     " to " + Twine(Max));
    return false;
  }
};
} // namespace

// Clang refuses any CPU for the target "spir".
static cl::opt<std::string>
    FallbackChip("gen7-chip",
                 cl::desc("The chip, for a host that has no -mcpu"));

static cl::opt<Width> ForcedWidth(
    "gen7-simd", cl::desc("Work-items for each thread"), cl::init(AnyWidth),
    cl::values(clEnumValN(SIMD8, "8", "SIMD8"),
               clEnumValN(SIMD16, "16", "SIMD16, even if it spills")));

static cl::opt<unsigned, false, RegisterCountParser>
    MaxGRFs("gen7-max-grf", cl::init(RegisterCountParser::Max),
            cl::desc("Allocate from this many registers, to force spills"));

static cl::opt<Schedulers> EnabledSchedulers(
    "gen7-schedule", cl::desc("Which instruction schedulers run"),
    cl::init(Both),
    cl::values(clEnumValN(NoScheduler, "none", "Keep the order of the IR"),
               clEnumValN(Pre, "pre", "Before register allocation"),
               clEnumValN(Post, "post", "After register allocation"),
               clEnumValN(Both, "both", "Before and after (default)")));

StringRef Gen7::getFallbackChip() { return FallbackChip; }
unsigned Gen7::getForcedWidth() { return ForcedWidth; }
unsigned Gen7::getMaxGRFs() { return MaxGRFs; }
bool Gen7::schedulesBeforeAllocation() { return EnabledSchedulers & Pre; }
bool Gen7::schedulesAfterAllocation() { return EnabledSchedulers & Post; }
