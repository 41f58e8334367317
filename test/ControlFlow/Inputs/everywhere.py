"""Runs a kernel on every chip, at both widths, optimised and not.

Usage: everywhere.py SOURCE KERNEL GEN-RUN-ARGUMENT...
The source goes to gen-cc, and through stock Clang too. Prints what gen-run
does, and fails unless that is the same every time.
"""

import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

DEVICES = ["ivb-gt2", "byt", "hsw-gt2"]
# Far more instructions than any of the kernels needs.
BUDGET = 20_000_000


def run(*command):
    return subprocess.run(command, check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def main(source, *arguments):
    outputs = {}
    with tempfile.TemporaryDirectory() as folder:
        optimised = Path(folder, "stock.ll")
        run("clang", "-target", "spir", "-O2", "-cl-kernel-arg-info",
            "-emit-llvm", "-S", source, "-o", optimised)
        for setting in itertools.product(
                DEVICES, [8, 16],
                [(source, "-O0"), (source, "-O2"), (optimised, "-O2")]):
            device, width, (file, level) = setting
            output = run("gen-sim", "--device", device, "--budget", str(BUDGET),
                         "--", "gen-run", level, f"-gen7-simd={width}", file,
                         *arguments)
            outputs.setdefault(output, setting)
    if len(outputs) > 1:
        sys.exit("".join(f"{setting}:\n{output}"
                         for output, setting in outputs.items()))
    print(*outputs, end="")


if __name__ == "__main__":
    main(*sys.argv[1:])
