"""Stops llc at each pass, restarts it from the MIR, and compares the objects.

The sources that are named are linked into one program. With none, these are
the examples and a kernel that spills.
"""

import argparse
import itertools
import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "bench"))
import corpus  # noqa: E402

DEFAULT_PROGRAM = [*sorted(ROOT.glob("examples/*.cl")),
                   ROOT / "test/CodeGen/Gen7/spills.cl",
                   "-DVALUES=66", "-DGROUP=512"]

# LLVM registers it only after it has looked up the name to stop at.
UNNAMED = ["regallocscoringpass"]
# MIR holds neither of these analyses, for any target.
LEFT_OUT = [
    # Until the rewriter, the assignment is only in VirtRegMap.
    "after=greedy,0", "before=virtregrewriter,0",
    # Only the spiller fills LiveStacks, without which no slot is shared.
    "after=virtregrewriter,0", "before=stack-slot-coloring,0",
]


class Failure(Exception):
    pass


def run(*command, text=b""):
    result = subprocess.run(command, input=text, capture_output=True)
    if result.returncode:
        lines = result.stderr.decode(errors="replace").strip().splitlines()
        raise Failure(f"{Path(command[0]).name} exits with "
                      f"{result.returncode}: {' '.join(lines[:3])}")
    return result


def list_passes(llc):
    """Each pass at which llc can stop, as NAME,INSTANCE, in their order."""
    def pipeline(*options):
        log = run(*llc, "-debug-pass=Arguments", *options).stderr.decode()
        return re.findall(r" -(\S+)", log.splitlines()[0])

    # The list includes what passes merely require. llc ignores a request to
    # stop there, and would seem to round-trip.
    whole = pipeline()
    found = []
    for name in dict.fromkeys(whole):
        if name in UNNAMED:
            continue
        for instance in range(whole.count(name)):
            part = pipeline(f"-stop-before={name},{instance}")
            if part == whole:
                break
            found.append((len(part), f"{name},{instance}"))
    return [name for _, name in sorted(found)]


def check(llc, module, points, keep):
    """Yields each point that fails, and how."""
    expected = run(*llc, "-filetype=obj", text=module).stdout
    for point in points:
        mir = b""
        try:
            mir = run(*llc, f"-stop-{point}", text=module).stdout
            if run(*llc, "-x=mir", "-filetype=obj", f"-start-{point}",
                   text=mir).stdout != expected:
                raise Failure("the object differs")
        except Failure as failure:
            if keep:
                keep.mkdir(parents=True, exist_ok=True)
                (keep / f"{point}.mir").write_bytes(mir)
            yield point, failure


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("sources", nargs="*", type=Path)
    parser.add_argument("--darktable", nargs="?", const="", metavar="NAME",
                        help="take its programs whose path contains NAME")
    parser.add_argument("--points", default="", metavar="REGEX",
                        help="only those that match, as in ^after=gen7-")
    parser.add_argument("--llc-options", default="", type=shlex.split)
    parser.add_argument("--keep", type=Path, metavar="FOLDER",
                        help="save the MIR of each failure")
    return parser.parse_args()


def main():
    args = parse_arguments()
    compiler = corpus.find_compiler(args.build)
    llc = [args.build / "libexec/gen7/llc", "-march=gen7", "-o", "-",
           *args.llc_options]
    if args.darktable is None:
        programs = {"sources": args.sources or DEFAULT_PROGRAM}
    else:
        programs = {each.path.stem: [each.path, *each.options]
                    for each in corpus.find_programs(args.darktable)
                    if each.package == "darktable"}

    passes = list_passes(llc)
    if "gen7-isel,0" not in passes:
        sys.exit(f"error: misread llc's list of passes as {passes}")
    points = [f"{side}={name}" for name, side
              in itertools.product(passes, ["before", "after"])]
    points = [point for point in points
              if point not in LEFT_OUT and re.search(args.points, point)]
    if not points or not programs:
        sys.exit("error: nothing matches")

    failures = 0
    for name, inputs in programs.items():
        module = run(compiler, "-c", "-emit-llvm", *inputs, "-o", "-").stdout
        for point, failure in check(llc, module, points,
                                    args.keep and args.keep / name):
            print(f"{name}: {point}: {failure}", flush=True)
            failures += 1
    print(f"{failures} of {len(points) * len(programs)} round trips fail")
    return bool(failures)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Failure as error:
        sys.exit(f"error: {error}")
