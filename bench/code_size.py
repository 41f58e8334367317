#!/usr/bin/env python3
"""Compares the size of our code with Beignet's, or with another build's."""

import argparse
import dataclasses
import pathlib
import statistics
import subprocess
import sys
import tempfile

import corpus

VECTOR_ADD = """
kernel void add(global float *c, global const float *a, global const float *b) {
  size_t i = get_global_id(0);
  c[i] = a[i] + b[i];
}
"""


@dataclasses.dataclass(frozen=True)
class Figures:
    simd: int
    instructions: int
    code_bytes: int
    sends: int
    spill_sends: int

    @staticmethod
    def from_row(row: dict[str, str]) -> "Figures":
        return Figures(*(int(row[field.name])
                         for field in dataclasses.fields(Figures)))

    @property
    def compacted(self) -> int:
        return 2 * self.instructions - self.code_bytes // 8


@dataclasses.dataclass(frozen=True)
class Comparison:
    name: str
    theirs: Figures
    ours: Figures
    # The same as `ours`, unless we chose the other width.
    ours_at_their_width: Figures

    @property
    def ratio(self) -> float:
        return self.ours_at_their_width.instructions / self.theirs.instructions


def measure(build: pathlib.Path, *arguments: str,
            source: str = "") -> dict[str, Figures]:
    with tempfile.TemporaryDirectory() as folder:
        table = pathlib.Path(folder, "stats.tsv")
        if subprocess.run([corpus.find_compiler(build), f"--stats={table}",
                           "-o", "/dev/null", *arguments],
                          input=source, text=True).returncode != 0:
            sys.exit(f"error: cannot compile {arguments[-1]}")
        return {row["kernel"]: Figures.from_row(row)
                for row in corpus.read_table(table)}


def compare(program: corpus.Program,
            args: argparse.Namespace) -> list[Comparison]:
    arguments = [f"-mcpu={args.chip}", *program.options, str(program.path)]
    if args.against:
        theirs = measure(args.against, *arguments)
    else:
        theirs = {
            row["kernel"]: Figures.from_row(row)
            for row in corpus.read_table(corpus.DATA / "beignet-kernels.tsv")
            if (row["chip"], row["file"]) == (args.chip, program.path.name)}
    ours = measure(args.build, *arguments)
    widths = {figures.simd for kernel, figures in theirs.items()
              if figures.simd != ours[kernel].simd}
    forced = {width: measure(args.build, f"-gen7-simd={width}", *arguments)
              for width in widths}
    return [Comparison(f"{program.path.stem}/{kernel}", figures, ours[kernel],
                       forced.get(figures.simd, ours)[kernel])
            for kernel, figures in theirs.items()]


def print_totals(label: str, kernels: list[Figures]) -> None:
    instructions = sum(k.instructions for k in kernels)
    print(f"  {label:8}{sum(k.simd == 16 for k in kernels):8}{instructions:14}"
          f"{sum(k.compacted for k in kernels) / instructions:11.1%}"
          f"{sum(k.sends for k in kernels):7}"
          f"{sum(k.spill_sends for k in kernels):13}")


def summarise(package: str, rival: str, kernels: list[Comparison]) -> None:
    print(f"{package}: {len(kernels)} kernels")
    print("            SIMD16  instructions  compacted  sends  spill sends")
    print_totals(rival, [k.theirs for k in kernels])
    print_totals("ours", [k.ours for k in kernels])
    total = (sum(k.ours_at_their_width.instructions for k in kernels)
             / sum(k.theirs.instructions for k in kernels))
    mean = statistics.geometric_mean(k.ratio for k in kernels)
    print(f"  instructions at equal width: geometric mean {mean:.3f}, "
          f"total {total:.3f}; {sum(k.ratio < 1 for k in kernels)} shorter, "
          f"{sum(k.ratio > 1 for k in kernels)} longer")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="",
                        help="measure the programs whose path contains this")
    parser.add_argument("--build", type=pathlib.Path,
                        default=corpus.ROOT / "build")
    parser.add_argument("--against", type=pathlib.Path, metavar="BUILD",
                        help="compare with this build instead of Beignet")
    parser.add_argument("--chip", choices=("ivb", "hsw"), default="ivb")
    parser.add_argument("--kernels", action="store_true",
                        help="list the kernels that differ, worst last")
    args = parser.parse_args()

    programs = corpus.find_programs(args.pattern)
    for package in corpus.PACKAGES:
        kernels = [kernel for program in programs if program.package == package
                   for kernel in compare(program, args)]
        for k in sorted(kernels, key=lambda k: k.ratio):
            if args.kernels and k.theirs != k.ours:
                print(f"{k.name:60} SIMD{k.theirs.simd:<2}"
                      f"{k.theirs.instructions:7} ->"
                      f"{k.ours_at_their_width.instructions:7} {k.ratio:5.2f}")
        if kernels:
            summarise(package, "other" if args.against else "Beignet", kernels)
    add = measure(args.build, f"-mcpu={args.chip}", "-", source=VECTOR_ADD)
    print(f"float vector add: {add['add'].instructions} instructions")


if __name__ == "__main__":
    main()
