"""Assembles what Mesa prints for the shaders of this folder.

Each listing goes to llvm-mc as Mesa wrote it, less the column of bytes, and
must give those bytes.
"""

import argparse
import re
import sys
from pathlib import Path

import run_mesa

sys.path.append(str(run_mesa.HERE.parent / "MC/Inputs"))
import mc  # noqa: E402

LISTING = re.compile(r"^ +START B0\b.*?^ +END B\d+\n\n", re.M | re.S)
BYTES = re.compile(r"^(?:[0-9a-f]{2} ){8,16}", re.M)


def listings(options, test, debug):
    # The code need not run, so the simulator stops it at once.
    output = run_mesa.capture(
        ["gen-sim", "--device", mc.DEVICES[options.chip], "--budget=1", "--",
         *run_mesa.runner_command(options.piglit, test)],
        INTEL_DEBUG=f"cs,hex,{debug}").stdout
    found = LISTING.findall(output)
    if not found:
        sys.exit(f"Mesa printed no code for {test}:\n{output[:2000]}")
    return found


def check(chip, name, listing):
    """Returns the number of instructions."""
    expected = [bytes.fromhex(row) for row in BYTES.findall(listing)]
    actual = mc.assemble(chip, BYTES.sub("", listing), "--no-warn")
    labels = [f"{name} #{n + 1}" for n in range(len(expected))]
    mc.compare("assembles to", labels, actual, expected)
    return len(expected)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chip", choices=mc.DEVICES)
    parser.add_argument("--piglit", type=Path, default=run_mesa.PIGLIT)
    options = parser.parse_args()
    count = sum(check(options.chip, f"{test.name} with {debug}", listing)
                for test in sorted(run_mesa.HERE.glob("*.shader_test"))
                for debug in run_mesa.VARIANTS
                for listing in listings(options, test, debug))
    print(count, "instructions agree")
    return 0 if count else 1


if __name__ == "__main__":
    sys.exit(main())
