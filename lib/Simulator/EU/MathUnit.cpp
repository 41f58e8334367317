//===- MathUnit.cpp - The extended math functions -------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// By default results are correctly rounded, which is better than the hardware.
/// In worst-case mode each errs as far as ISA 6.41 allows, in a direction that
/// depends only on the argument and the seed.

#include "EU/Execute.h"

#include <cfloat>
#include <cmath>

namespace gen7::sim {
namespace {

float flushed(float Value) {
  return std::fabs(Value) < FLT_MIN ? std::copysign(0.0f, Value) : Value;
}

double exactResult(MathFunction Function, double A, double B) {
  switch (Function) {
  case MathFunction::Inv:
    return 1 / A;
  case MathFunction::Log:
    return std::log2(A);
  case MathFunction::Exp:
    return std::exp2(A);
  case MathFunction::Sqrt:
    return std::sqrt(A);
  case MathFunction::Rsq:
    return 1 / std::sqrt(A);
  case MathFunction::Sin:
    return std::sin(A);
  case MathFunction::Cos:
    return std::cos(A);
  case MathFunction::Fdiv:
    return A / B;
  default:
    // The special cases in the manual's table are those of this formula.
    return std::exp2(B * std::log2(std::fabs(A)));
  }
}

double errorBound(MathFunction Function, double A, double Exact) {
  // Just below a power of two, floats lie twice as close as above it.
  double Ulp = std::ldexp(1, std::ilogb(std::nextafter(Exact, 0)) - 23);
  switch (Function) {
  case MathFunction::Inv:
  case MathFunction::Sqrt:
    return Ulp;
  case MathFunction::Log:
    return 0x1p-21 * (A >= 0.5 && A <= 2 ? 1 : std::fabs(Exact));
  case MathFunction::Sin:
  case MathFunction::Cos:
    // Nothing is promised beyond 100 pi; let the error grow from there.
    return std::min(1.0, 0.0008 * std::max(1.0, std::fabs(A) / (100 * M_PI)));
  default:
    return 3 * Ulp;
  }
}

float worstResult(MathFunction Function, float A, float B, uint64_t Seed) {
  if (Function == MathFunction::Fdiv)
    return A * worstResult(MathFunction::Inv, B, 0, Seed);
  if (Function == MathFunction::Pow)
    return worstResult(
        MathFunction::Exp,
        flushed(B * worstResult(MathFunction::Log, std::fabs(A), 0, Seed)), 0,
        Seed);

  // The manual's tables fix the results for special values.
  double Exact = exactResult(Function, A, B);
  if (A == 0 || !std::isnormal(float(Exact)))
    return flushed(Exact);
  bool Up = bit((bitCast<uint32_t>(A) + Seed) * 0x9e3779b97f4a7c15, 63);
  double Bound = errorBound(Function, A, Exact);
  float Result = Up ? Exact + Bound : Exact - Bound;
  if (std::fabs(Result - Exact) > Bound)
    Result = std::nextafter(Result, float(Exact));
  return flushed(Result);
}

} // namespace

float evaluateMath(MathFunction Function, float A, float B,
                   const Options &Opts) {
  return Opts.WorstCaseMath ? worstResult(Function, A, B, Opts.Seed)
                            : float(exactResult(Function, A, B));
}

} // namespace gen7::sim
