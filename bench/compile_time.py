#!/usr/bin/env python3
"""Measures gen-cc's time and memory, as ratios taken in the same run.

The reference is Clang making optimised IR of the same file. The two commands
alternate, and the fastest run of each counts.
"""

import argparse
import csv
import dataclasses
import os
import pathlib
import statistics
import subprocess
import sys
import tempfile
import time

import corpus
from shapes import SHAPES

REFERENCE = ["clang-22", "-target", "spir", "-cl-std=CL1.2", "-O2",
             "-emit-llvm", "-c"]


@dataclasses.dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    megabytes: float


def run(command: list[str], clock: str) -> Cost:
    start = time.perf_counter()
    child = subprocess.Popen([*command, "-o", "/dev/null"])
    _, child.returncode, usage = os.wait4(child.pid, 0)
    wall = time.perf_counter() - start
    if child.returncode != 0:
        sys.exit(f"error: {command[0]} failed on {command[-1]}")
    return Cost(wall if clock == "wall" else usage.ru_utime + usage.ru_stime,
                usage.ru_maxrss / 1024)


def race(first: list[str], second: list[str],
         args: argparse.Namespace) -> tuple[Cost, Cost]:
    rounds = [(run(first, args.clock), run(second, args.clock))
              for _ in range(args.rounds)]
    return min(r[0] for r in rounds), min(r[1] for r in rounds)


def measure_package(compiler: list[str], programs: list[corpus.Program],
                    args: argparse.Namespace) -> None:
    ratios, peak = [], 0.0
    for program in programs:
        arguments = [*program.options, str(program.path)]
        ours, reference = race(compiler + arguments, REFERENCE + arguments,
                               args)
        ratios.append(ours.seconds / reference.seconds)
        peak = max(peak, ours.megabytes)
        print(f"  {program.path.name:28}{ours.seconds:7.3f} s"
              f"{ratios[-1]:7.2f} x{ours.megabytes:6.0f} MB", flush=True)
    print(f"{programs[0].package}: {statistics.geometric_mean(ratios):.2f} "
          f"times the reference, at most {peak:.0f} MB")
    if recorded := [p.beignet_time for p in programs if p.beignet_time]:
        print(f"  Beignet, as recorded: "
              f"{statistics.geometric_mean(recorded):.2f} times")


def measure_slow_hashes(compiler: list[str], args: argparse.Namespace) -> None:
    costs = []
    for program in corpus.find_slow_hashes():
        command = [*compiler, *program.options, str(program.path)]
        cost = min(run(command, args.clock) for _ in range(args.rounds))
        costs.append(cost)
        print(f"  {program.path.name:28}{cost.seconds:7.3f} s"
              f"{cost.megabytes:6.0f} MB", flush=True)
    print(f"{len(costs)} programs: a median of "
          f"{statistics.median(cost.seconds for cost in costs):.1f} s, at most "
          f"{max(costs).seconds:.1f} s and "
          f"{max(cost.megabytes for cost in costs):.0f} MB")


def count_instructions(command: list[str]) -> int:
    table = subprocess.check_output([*command, "-o", "/dev/null", "--stats=-"],
                                    text=True)
    return sum(int(row["instructions"])
               for row in csv.DictReader(table.splitlines(), delimiter="\t"))


def measure_growth(compiler: list[str], args: argparse.Namespace) -> None:
    print(f"From {args.steps} steps to {10 * args.steps}:")
    with tempfile.TemporaryDirectory() as folder:
        for name, shape in SHAPES.items():
            commands = []
            for steps in args.steps, 10 * args.steps:
                path = pathlib.Path(folder, f"{steps}.cl")
                path.write_text(shape(steps))
                commands.append([*compiler, str(path)])
            before, after = race(commands[0], commands[1], args)
            few, many = map(count_instructions, commands)
            print(f"  {name:11}{after.seconds / before.seconds:5.1f} times the "
                  f"time,{after.megabytes / before.megabytes:5.1f} the memory,"
                  f"{many / few:5.1f} the instructions "
                  f"({before.seconds:.2f} s to {after.seconds:.2f} s)",
                  flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="",
                        help="measure the programs whose path contains this, "
                        "or 'growth' or 'slow-hashes' alone")
    parser.add_argument("--build", type=pathlib.Path,
                        default=corpus.ROOT / "build")
    parser.add_argument("--chip", choices=("ivb", "byt", "hsw"), default="ivb")
    parser.add_argument("--rounds", type=int, choices=range(1, 10), default=3)
    parser.add_argument("--steps", type=int, default=200,
                        help="the smaller size of each shape, for growth")
    parser.add_argument("--clock", choices=("wall", "cpu"), default="wall",
                        help="cpu is steadier on a busy machine")
    args = parser.parse_args()

    compiler = [str(corpus.find_compiler(args.build)), f"-mcpu={args.chip}"]
    if args.pattern == "slow-hashes":
        measure_slow_hashes(compiler, args)
    elif args.pattern != "growth":
        programs = corpus.find_programs(args.pattern)
        for package in corpus.PACKAGES:
            if chosen := [p for p in programs if p.package == package]:
                measure_package(compiler, chosen, args)
    if args.pattern in ("", "growth"):
        measure_growth(compiler, args)


if __name__ == "__main__":
    main()
