"""Compiles darktable's and hashcat's programs.

The way leads through assembly, because the assembler validates every
instruction. Their forms must then all be known.
"""

import argparse
import pathlib
import subprocess
import sys
import tempfile

sys.path.append(str(pathlib.Path(__file__).resolve().parents[2] / "bench"))
sys.path.append(str(pathlib.Path(__file__).resolve().parents[1] / "Forms"))
import corpus  # noqa: E402
import forms  # noqa: E402


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="")
    parser.add_argument("--build", type=pathlib.Path,
                        default=corpus.ROOT / "build")
    parser.add_argument("--chips", default="ivb,byt,hsw")
    args = parser.parse_args()

    compiler = corpus.find_compiler(args.build)
    builds = [
        [f"-mcpu={chip}", *math, *program.options, program.path]
        for program in corpus.find_programs(args.pattern)
        for chip in args.chips.split(",")
        for math in ([], ["-cl-fast-relaxed-math"])
        if not math or program.package == "darktable"]
    passed = 0
    with tempfile.TemporaryDirectory() as folder:
        assembly = pathlib.Path(folder, "program.s")
        output = pathlib.Path(folder, "program.o")
        for build in builds:
            if (subprocess.call([compiler, "-S", *build, "-o", assembly])
                    or subprocess.call([compiler, build[0], assembly,
                                        "-o", output])):
                print("FAILED:", *build, flush=True)
            elif unknown := forms.find_unknown(forms.list_in_object(
                    args.build, build[0].removeprefix("-mcpu="), output)):
                print("FAILED:", *build, "has unknown forms:")
                print(*unknown, sep="\n", flush=True)
            else:
                passed += 1
    print(f"{passed} of {len(builds)} builds are valid")
    return passed != len(builds)


if __name__ == "__main__":
    sys.exit(main())
