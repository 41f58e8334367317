"""What the random tests share: their options, and the loop over seeds."""

import argparse
import collections
import random
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

SECONDS = 60
DEVICES = {"ivb": "ivb-gt2", "byt": "byt", "hsw": "hsw-gt2"}


class Failure(Exception):
    """`kind` is what a smaller input has to keep."""

    def __init__(self, kind, details=""):
        super().__init__(f"{kind}\n{details}".strip())
        self.kind = kind


def parse_seeds(text):
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def make_parser(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--seeds", type=parse_seeds, required=True,
                        metavar="FIRST[-LAST]")
    parser.add_argument("--flags", type=str.split, default=[],
                        help="options for gen-cc, which override the seed's")
    parser.add_argument("--keep", type=Path, metavar="FOLDER",
                        help="save the inputs that fail")
    return parser


def choose_configuration(seed):
    """Returns a chip, and gen-cc's other options."""
    choose = random.Random(f"configuration {seed}").choice
    return choose(["ivb", "ivb", "byt", "hsw", "hsw"]), [
        *choose([[], ["-gen7-simd=8"], ["-gen7-simd=16"], ["-gen7-simd=16"]]),
        *choose([[], [], ["-gen7-max-grf=32"], ["-gen7-max-grf=48"]]),
        choose(["-O0", "-O2", "-O2", "-O2"]),
        *choose([[], [], ["-gen7-calls=all"]]),
        *choose([[], [], ["-gen7-spills=private"]])]


def excerpt(errors):
    """The machine verifier lists the whole function before its complaint."""
    return errors[max(errors.find("*** Bad machine code"), 0):][:2000]


def run(*command):
    """Returns a tool's output, or raises a Failure."""
    name = Path(command[0]).name
    shown = shlex.join(map(str, command))
    try:
        done = subprocess.run(command, capture_output=True, text=True,
                              errors="replace", timeout=SECONDS)
    except subprocess.TimeoutExpired:
        raise Failure(f"{name} takes too long", shown) from None
    if done.returncode:
        raise Failure(f"{name} exits with {done.returncode}",
                      f"{excerpt(done.stderr)}{shown}")
    return done.stdout


def compile_kernel(options, seed, source):
    """Compiles with the machine verifier on. Returns the object and device."""
    chip, flags = choose_configuration(seed)
    forced = [flag.partition("=")[0] for flag in options.flags]
    flags = [flag for flag in flags if flag.partition("=")[0] not in forced]
    flags += options.flags
    result = source.with_suffix(".o")
    run(options.build / "bin/gen-cc", f"-mcpu={chip}", *flags, "-w",
        "-mllvm", "-verify-machineinstrs", source, "-o", result)
    return result, DEVICES[chip]


def check_seeds(options, suffix, check):
    """`check(seed, source)` writes `source`, and says how the seed passed."""
    outcomes = collections.Counter()
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "kernel" + suffix)
        for seed in options.seeds:
            try:
                outcomes[check(seed, source)] += 1
            except Failure as failure:
                outcomes["FAIL"] += 1
                print(f"seed {seed}: {failure}\n", flush=True)
                if options.keep:
                    options.keep.mkdir(parents=True, exist_ok=True)
                    kept = options.keep / f"{seed}{suffix}"
                    kept.write_text(source.read_text())
    for outcome, count in outcomes.most_common():
        print(count, outcome)
    sys.exit(1 if outcomes["FAIL"] else 0)
