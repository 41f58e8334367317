"""Takes batches of random graphs from source to results on the simulator."""

import random
import re
import subprocess
import sys
from pathlib import Path

from campaign import DEVICES, SECONDS, Failure, run
from graph_oracle import describe_launches
from graphs import program

ROUTES = ["gen-cc-O0", "gen-cc-O2", "clang-O0", "clang-O1", "clang-O2",
          "clang-O3", "clang-calls-O0", "clang-calls-O1"]
# More instructions than the longest run that the oracle accepts.
BUDGET = 5_000_000
# LLVM 22's extractor can crash on loops that have not been simplified.
EXTRACT = "function(loop-simplify),loop-extract"
LAUNCHER = Path(__file__).with_name("graph_launcher.py")

HANG = "hang"
BROKEN_RULE = "broken rule"
COMPILE_FAILURE = "compile failure"


def explain(errors):
    """The Failure for what gen-sim said when it stopped."""
    hangs = re.search(r"\[budget\]|\[barrier\].*deadlock", errors)
    return Failure(HANG if hangs else BROKEN_RULE, errors.strip()[:600])


class Route:
    """One of ROUTES, with the chip and the options that a batch gives it."""

    def __init__(self, options, name, batch):
        self.build, self.clang, self.name = options.build, options.clang, name
        self.uses_clang = name.startswith("clang")
        choose = random.Random(f"route {name} {batch}").choice
        self.chip = choose(list(DEVICES))
        self.flags = [f"-mcpu={self.chip}", f"-gen7-simd={choose([8, 16])}",
                      *choose([[], [], [], [], ["-gen7-max-grf=32"]])]
        self.llc_level = choose(["-O0", "-O2", "-O2"])

    def commands(self, source):
        """The commands that make an object beside the source."""
        level = self.name[-3:]
        ir, result = source.with_suffix(".ll"), source.with_suffix(".o")
        if not self.uses_clang:
            return [[self.build / "bin/gen-cc", level, *self.flags, "-w",
                     "-mllvm", "-verify-machineinstrs", source, "-o", result]]
        clang = [self.clang, "-target", "spir", "-cl-kernel-arg-info", level,
                 "-w", "-emit-llvm", "-S", source, "-o", ir]
        tools = self.build / "libexec/gen7"
        llc = [tools / "llc", "-march=gen7", self.llc_level, *self.flags,
               "-verify-machineinstrs", "-filetype=obj", ir, "-o", result]
        if "calls" not in self.name:
            return [clang, llc]
        # Each loop becomes a function, with pointers to its caller's variables.
        return [[*clang, "-Xclang", "-disable-O0-optnone"],
                [tools / "opt", f"-passes={EXTRACT},{EXTRACT}", "-S", ir,
                 "-o", ir],
                [*llc, "-gen7-calls=all"]]

    def simulator(self):
        return [self.build / "bin/gen-sim", "--device", DEVICES[self.chip],
                "--budget", str(BUDGET), "--timing", "never", "--jobs", "1",
                "--"]

    def run(self, kernels, source):
        """Returns a line of results, or a Failure, for each kernel."""
        source.write_text(program(kernels))
        try:
            for command in self.commands(source):
                run(*command)
        except Failure as failure:
            if len(kernels) == 1:
                return [Failure(COMPILE_FAILURE, str(failure))]
            half = len(kernels) // 2
            results = (self.run(kernels[:half], source)
                       + self.run(kernels[half:], source))
            if not any(getattr(each, "kind", None) == COMPILE_FAILURE
                       for each in results):
                results[0] = Failure(COMPILE_FAILURE, "only together with the "
                                     f"next {len(kernels) - 1}: {failure}")
            return results
        return self.launch(kernels, source.with_suffix(".o"))

    def launch(self, kernels, code):
        results = []
        while rest := kernels[len(results):]:
            done = subprocess.run(
                [*self.simulator(), sys.executable, "-IS", LAUNCHER,
                 self.build / "lib/libgen7-runtime.so", code,
                 *describe_launches(rest)],
                capture_output=True, text=True, timeout=SECONDS)
            lines = done.stdout.splitlines()
            if done.returncode or len(lines) < len(rest):
                lines[len(rest) - 1:] = []
                lines.append(explain(done.stderr))
            results += lines
        return results
