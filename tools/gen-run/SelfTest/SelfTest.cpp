//===- SelfTest.cpp - Check a GPU against known answers -------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A check's name is printed and saved before it runs, so the last line tells
/// which one froze a machine.
//===----------------------------------------------------------------------===//

#include "SelfTest.h"
#include "Checks.h"
#include "HostSupport/Files.h"
#include "HostSupport/Text.h"
#include "Measurements.h"
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <nlohmann/json.hpp>
#include <sys/utsname.h>

using namespace gen7;
using Json = nlohmann::ordered_json;

/// Describes the wrong values, if there are any.
static std::string compare(const Check &C, const Words &In,
                           const Outcome &Got) {
  std::string First;
  unsigned Wrong = 0;
  for (uint32_t Id = 0; Id < NumItems; ++Id) {
    uint32_t Answer = C.Answer({In, Id, In[Id], Got.GroupSize});
    if (Got.Out[Id] != Answer && Wrong++ == 0)
      First = concat("work-item ", Id, std::hex, " made 0x", Got.Out[Id],
                     " of 0x", In[Id], ", not 0x", Answer);
  }
  return Wrong ? concat(Wrong, " of ", NumItems, " are wrong; ", First) : "";
}

static Json describeMachine(const Gen7DeviceInfo &Info) {
  utsname System = {};
  uname(&System);
  std::string PciId =
      concat(std::hex, std::setfill('0'), std::setw(4), Info.PciId);
  std::cout << "gen-run " GEN7_VERSION " on Linux " << System.release << "\n"
            << Info.Name << ", PCI id " << PciId << ", at " << Info.Node
            << "\n";
  // Such as the simulator, whose report must not pass for a GPU's.
  const char *Libraries = getenv("LD_PRELOAD");
  if (Libraries)
    std::cout << "preloaded: " << Libraries << "\n";
  return {{"version", GEN7_VERSION},
          {"linux", System.release},
          {"device", Info.Name},
          {"pci_id", PciId},
          {"execution_units", Info.ExecutionUnits},
          {"highest_clock_mhz", Info.ClockMHz},
          {"preloaded", Libraries ? Libraries : ""},
          {"uncached_textures", getenv("GEN7_UNCACHED_TEXTURES") != nullptr}};
}

namespace {

class Session {
public:
  Session(Gen7Device *Device, const SelfTestOptions &Options)
      : Options(Options), Kernels(Device),
        Report(describeMachine(Kernels.Info)) {}

  void check(const Check &C);
  void measure(const Measurement &M);
  void save() const;

  std::vector<std::string> Failed;
  unsigned Passed = 0;
  /// The GPU has hung or is lost.
  bool Stopped = false;

private:
  /// Prints and returns what \p Body returns, or why it failed.
  template <typename Function>
  std::string run(const char *Section, const char *Title, Function Body);

  const SelfTestOptions &Options;
  Bench Kernels;
  Json Report;
};

} // namespace

void Session::save() const {
  if (Options.ReportFile.empty())
    return;
  PendingFile(Options.ReportFile,
              Report.dump(2, ' ', false, Json::error_handler_t::replace) + "\n")
      .commit();
}

template <typename Function>
std::string Session::run(const char *Section, const char *Title,
                         Function Body) {
  Report[Section][Title] = "started";
  save();
  std::cout << "  " << std::left << std::setw(44) << Title << std::flush;
  std::string Result;
  try {
    Kernels.choose(Bench::Usual);
    Result = Body();
  } catch (const RuntimeError &Error) {
    Result = concat("FAILED: ", Error.what());
    Stopped =
        Error.Status == Gen7ErrorReset || Error.Status == Gen7ErrorDeviceLost;
  }
  std::cout << Result << "\n";
  Report[Section][Title] = Result;
  if (startsWith(Result, "FAILED"))
    Failed.emplace_back(Title);
  if (Stopped)
    std::cout << "  The rest are left out, to spare the machine.\n";
  return Result;
}

void Session::check(const Check &C) {
  Passed += "ok" == run("checks", C.Title, [&]() -> std::string {
              Outcome Got = C.Run(Kernels, C.Kernel);
              if (Got.Out.empty())
                return "skipped: the machine has too little memory";
              std::string Problem = compare(C, Kernels.In, Got);
              return Problem.empty() ? "ok" : "FAILED: " + Problem;
            });
}

void Session::measure(const Measurement &M) {
  run("measurements", M.Title, [&] {
    return concat(std::setprecision(4), M.Take(Kernels), " ", M.Unit);
  });
}

bool gen7::runSelfTest(Gen7Device *Device, const SelfTestOptions &Options) {
  auto IsWanted = [&](const auto &Entry) {
    return std::string_view(Entry.Title).find(Options.Only) !=
           std::string::npos;
  };
  if (std::none_of(getChecks().begin(), getChecks().end(), IsWanted))
    throw std::runtime_error(
        concat("no check has '", Options.Only, "' in its name"));

  Session Test(Device, Options);
  for (const Check &C : getChecks())
    if (!Test.Stopped && IsWanted(C))
      Test.check(C);
  for (const Measurement &M : getMeasurements())
    if (!Test.Stopped && !Options.ReportFile.empty())
      Test.measure(M);
  Test.save();
  if (Test.Failed.empty())
    std::cout << "All " << Test.Passed << " checks passed.\n";
  else
    std::cout << "Failed: " << join(Test.Failed, "; ") << "\n";
  return Test.Failed.empty();
}
