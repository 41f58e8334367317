//===- Options.cpp - The command line of gen-cc ---------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Options.h"
#include "gen7/Chips.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include <sys/resource.h>

using namespace llvm;
using namespace llvm::opt;
using namespace gencc;

namespace {
enum OptionID {
  OPT_INVALID,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

#define OPTTABLE_STR_TABLE_CODE
#include "Options.inc"
#undef OPTTABLE_STR_TABLE_CODE

#define OPTTABLE_PREFIXES_TABLE_CODE
#include "Options.inc"
#undef OPTTABLE_PREFIXES_TABLE_CODE

constexpr OptTable::Info InfoTable[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

struct OptionTable : GenericOptTable {
  OptionTable()
      : GenericOptTable(OptionStrTable, OptionPrefixesTable, InfoTable) {
    setDashDashParsing(true);
  }
};
} // namespace

void gencc::printHelp(raw_ostream &OS) {
  OptionTable().printHelp(
      OS, "gen-cc [OPTIONS] FILE... -o OUTPUT",
      "Compiles OpenCL C, LLVM IR (.ll, .bc), SPIR-V (.spv) or assembly (.s) "
      "for Intel Gen7");
  OS << "\nCHIP is " << gen7::listChips() << "; the default is "
     << gen7::getChipName(gen7::DefaultChip) << ".\n";
}

static Error checkUnknown(const OptionTable &Table, const InputArgList &Args) {
  const Arg *Unknown = Args.getLastArg(OPT_UNKNOWN);
  if (!Unknown)
    return Error::success();
  std::string Given = Unknown->getAsString(Args), Nearest;
  std::string Message = "unknown option '" + Given + "'";
  if (Table.findNearest(Given, Nearest) <= 2)
    Message += "; did you mean '" + Nearest + "'?";
  return createStringError(Message);
}

std::optional<uint64_t> gencc::getAddressSpaceLimit() {
  rlimit Limit = {};
  if (getrlimit(RLIMIT_AS, &Limit) != 0 || Limit.rlim_cur == RLIM_INFINITY)
    return std::nullopt;
  return Limit.rlim_cur;
}

/// What LLVM's options print or count is shared by all threads, and each thread
/// reserves address space for its stack and heap.
static bool shouldUseAllCores(const InputArgList &Args) {
  return !Args.hasArg(OPT_mllvm) && !getAddressSpaceLimit();
}

static Error parseLLVMOptions(const InputArgList &Args) {
  for (StringRef Name : Args.getAllArgValues(OPT_gen7))
    if (Name.starts_with("chip"))
      return createStringError("-gen7-chip is for Clang; use -mcpu");
  SmallVector<const char *> Words = {"gen-cc"};
  if (shouldUseAllCores(Args))
    Words.push_back("-gen7-threads=0");
  for (const Arg *A : Args.filtered(OPT_gen7, OPT_mllvm))
    Words.push_back(A->getOption().matches(OPT_gen7)
                        ? Args.getArgString(A->getIndex())
                        : A->getValue());
  if (Words.size() == 1 ||
      cl::ParseCommandLineOptions(Words.size(), Words.data(), "", &errs()))
    return Error::success();
  return createStringError("bad -gen7-* or -mllvm option");
}

static Error parseRemarks(const InputArgList &Args, Options &Opts) {
  for (auto [ID, Filter] :
       {std::pair(OPT_Rpass, &Opts.PassedRemarks),
        std::pair(OPT_Rpass_missed, &Opts.MissedRemarks),
        std::pair(OPT_Rpass_analysis, &Opts.AnalysisRemarks)}) {
    const Arg *A = Args.getLastArg(ID);
    std::string Problem;
    if (A && !Filter->emplace(A->getValue()).isValid(Problem))
      return createStringError("in '" + A->getAsString(Args) + "': " + Problem);
  }
  return Error::success();
}

static Error parseCompilation(const InputArgList &Args, Options &Opts) {
  Opts.Chip = Args.getLastArgValue(OPT_mcpu);
  if (Args.hasArg(OPT_mcpu) && !gen7::parseChip(Opts.Chip))
    return createStringError("unknown chip '" + Opts.Chip + "'; expected " +
                             gen7::listChips());

  StringRef Digit = Args.getLastArgValue(OPT_O, "2");
  auto Level =
      Digit.size() == 1 ? CodeGenOpt::parseLevel(Digit[0]) : std::nullopt;
  if (!Level)
    return createStringError("unknown level '-O" + Digit +
                             "'; expected -O0 to -O3");
  Opts.Level = *Level;

  StringRef Standard = Args.getLastArgValue(OPT_cl_std, "CL1.2");
  if (!is_contained({"CL1.0", "CL1.1", "CL1.2", "CL3.0"}, Standard.upper()))
    return createStringError("cannot compile '-cl-std=" + Standard +
                             "'; expected CL1.0, CL1.1, CL1.2 or CL3.0");
  Opts.ClangArgs.push_back("-cl-std=" + Standard.upper());
  Opts.NonUniformGroups = !Standard.starts_with_insensitive("CL1") &&
                          !Args.hasArg(OPT_cl_uniform_work_group_size);

  Opts.RoundsCorrectly = Args.hasArg(OPT_cl_fp32_correctly_rounded_divide_sqrt);
  Opts.DebugInfo = Args.hasArg(OPT_g);
  Opts.Warnings = !Args.hasArg(OPT_w);
  ArgStringList Forwarded;
  Args.AddAllArgs(Forwarded, OPT_Clang);
  Args.AddAllArgs(Forwarded, OPT_w);
  append_range(Opts.ClangArgs, Forwarded);
  return parseRemarks(Args, Opts);
}

static std::string withExtension(StringRef Path, StringRef Extension) {
  SmallString<128> Result(Path);
  sys::path::replace_extension(Result, Extension);
  return Result.str().str();
}

static Error parseFiles(const InputArgList &Args, Options &Opts) {
  Opts.Inputs = Args.getAllArgValues(OPT_INPUT);
  if (Opts.Inputs.empty())
    return createStringError("no input file; see 'gen-cc --help'");

  bool EmitIR = Args.hasArg(OPT_emit_llvm);
  if (Args.hasArg(OPT_create_library) || (EmitIR && Args.hasArg(OPT_c)))
    Opts.Goal = Options::Product::LinkedIR;
  else if (EmitIR)
    Opts.Goal = Options::Product::PreparedIR;
  bool IsCode = Opts.Goal == Options::Product::Code;
  Opts.Text = Args.hasArg(OPT_S);

  StringRef Extension =
      IsCode ? (Opts.Text ? "s" : "o") : (Opts.Text ? "ll" : "bc");
  std::string Default =
      Opts.Inputs[0] == "-"
          ? "-"
          : withExtension(sys::path::filename(Opts.Inputs[0]), Extension);
  Opts.Output = Args.getLastArgValue(OPT_o, Default);
  Opts.LookupFile = Args.getLastArgValue(OPT_lookups);
  Opts.StatsFile = Args.getLastArgValue(OPT_stats);
  if (Args.hasArg(OPT_MD, OPT_MF))
    Opts.DependencyFile =
        Args.getLastArgValue(OPT_MF, withExtension(Opts.Output, "d"));
  if (!IsCode && !Opts.StatsFile.empty())
    return createStringError("--stats needs machine code, not IR");
  return Error::success();
}

Expected<Options> gencc::parseOptions(ArrayRef<const char *> Words) {
  OptionTable Table;
  unsigned MissingIndex = 0, MissingCount = 0;
  InputArgList Args = Table.ParseArgs(Words, MissingIndex, MissingCount);
  if (MissingCount)
    return createStringError(Twine("'") + Words[MissingIndex] +
                             "' needs a value");
  if (Error Err = checkUnknown(Table, Args))
    return Err;

  Options Opts;
  if (Args.hasArg(OPT_help, OPT_version)) {
    Opts.Goal = Args.hasArg(OPT_help) ? Options::Product::Help
                                      : Options::Product::Version;
    return Opts;
  }
  if (Error Err = parseCompilation(Args, Opts))
    return Err;
  if (Error Err = parseFiles(Args, Opts))
    return Err;
  if (Error Err = parseLLVMOptions(Args))
    return Err;
  return Opts;
}
