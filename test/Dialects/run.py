"""Runs the execution suite and piglit's programs from other front ends' IR.

The driver starts the gen-cc that lies beside it, so each dialect gets a copy of
the driver with compiler.py in that place.
"""

import argparse
import importlib
import pathlib
import shlex
import shutil
import subprocess
import sys
import tempfile

import compiler

HERE = pathlib.Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "Execution"))
cases = importlib.import_module("cases")
execution = importlib.import_module("run")


def make_tree(tree, build, dialect):
    for folder in ("bin", "lib", "etc/OpenCL/vendors"):
        (tree / folder).mkdir(parents=True)
    (tree / "bin/gen-sim").symlink_to(build / "bin/gen-sim")
    for library in build.glob("lib/libgen7-runtime.so*"):
        (tree / "lib" / library.name).symlink_to(library)
    driver = shutil.copy(build / "lib/libgen7-opencl.so", tree / "lib")
    (tree / "etc/OpenCL/vendors/gen7.icd").write_text(f"{driver}\n")
    command = shlex.join(map(str, [sys.executable, "-BS", HERE / "compiler.py",
                                   build, dialect, tree / "log"]))
    (tree / "bin/gen-cc").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    (tree / "bin/gen-cc").chmod(0o755)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=pathlib.Path)
    parser.add_argument("dialects", nargs="*", default=compiler.DIALECTS,
                        help="of " + ", ".join(compiler.DIALECTS))
    parser.add_argument("--programs", type=int, default=1, metavar="N",
                        help="take every Nth program of the execution suite")
    parser.add_argument("--piglit", type=int, default=1, metavar="N",
                        help="take every Nth test of piglit; 0 takes none")
    parser.add_argument("--turn", type=int, default=0,
                        help="runs with other numbers take other samples")
    args = parser.parse_intermixed_args()
    build = args.build.resolve()

    paths = list(dict.fromkeys(launch.path for launch in cases.LAUNCHES))
    expected = execution.find_expected(cases.LAUNCHES)

    failures = 0
    # Each dialect starts its sample at another place.
    for first, dialect in enumerate(args.dialects, args.turn):
        chosen = paths[first % args.programs::args.programs]
        wanted = [pair for pair in zip(cases.LAUNCHES, expected)
                  if pair[0].path in chosen]
        with tempfile.TemporaryDirectory() as folder:
            tree = pathlib.Path(folder)
            make_tree(tree, build, dialect)
            results = execution.execute_in_child(
                [build / "bin/gen-sim", "--"], tree / "etc/OpenCL/vendors",
                [launch for launch, _ in wanted], "")
            wrong = ["the run"] if results is None else [
                launch.kernel for (launch, buffers), got in zip(wanted, results)
                if not all(map(launch.accepts, got, buffers))]
            if args.piglit:
                piglit = subprocess.run(
                    [sys.executable, "-B", HERE.parent / "Piglit/run.py",
                     "^program@(?!build@|check predefined)", "--build", tree,
                     "--every", str(args.piglit),
                     "--first", str(first * 7 % args.piglit)],
                    stdout=subprocess.PIPE, text=True)
                print(piglit.stdout if piglit.returncode
                      else piglit.stdout.splitlines()[-1])
                wrong += ["piglit"] * bool(piglit.returncode)
            ways = (tree / "log").read_text().split()
        if ways.count("translated") < len(ways) / 2:
            wrong.append("the front end")
        print(dialect, f"took {ways.count('translated')} of {len(ways)} builds",
              "and FAILED:" if wrong else "and passed", *wrong, flush=True)
        failures += bool(wrong)
    return failures != 0


if __name__ == "__main__":
    sys.exit(main())
