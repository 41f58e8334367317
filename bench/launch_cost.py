#!/usr/bin/python3
"""Measures the host's CPU time and the ioctls that a small launch takes.

The drivers take turns on the same simulated device, and each figure is the
median of the rounds. The time that the simulator takes is left out, and so is
what Linux would take for the ioctls.
"""

import argparse
import os
import pathlib
import statistics
import subprocess
import tempfile

import corpus

LAUNCHES = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=pathlib.Path,
                        default=corpus.ROOT / "build")
    parser.add_argument("--device", default="ivb-gt2")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--peer", nargs=2, action="append", default=[],
                        metavar=("NAME", "LIBRARY"),
                        help="another driver, which exports OpenCL's functions")
    args = parser.parse_args()
    build = args.build.resolve()
    drivers = {"Gen7": {"OCL_ICD_VENDORS": str(build / "etc/OpenCL/vendors")}}
    drivers.update((name, {"LD_PRELOAD": path}) for name, path in args.peer)

    with tempfile.TemporaryDirectory() as folder:
        host = pathlib.Path(folder, "host")
        subprocess.check_call(
            ["clang-22", "-O2", "-rdynamic", "-o", host,
             corpus.ROOT / "bench/launch_cost.c", "-lOpenCL"])

        def measure(name: str, together: int) -> list[float]:
            output = subprocess.check_output(
                [build / "bin/gen-sim", "--device", args.device, "--jobs", "1",
                 "--", host, str(LAUNCHES), str(together)],
                env={**os.environ, "XDG_CACHE_HOME": folder, **drivers[name]})
            return [float(word) for word in output.split()]

        print("| Driver | Launches for each `clFinish` | CPU, µs | ioctls |")
        print("|---|--:|--:|--:|")
        for together in [LAUNCHES, 1]:
            rounds = [{name: measure(name, together) for name in drivers}
                      for _ in range(args.rounds)]
            for name in drivers:
                time, ioctls = (statistics.median(row[name][column]
                                                  for row in rounds)
                                for column in range(2))
                print(f"| {name} | {together:,} | {time:.1f} | {ioctls:.2f} |")


if __name__ == "__main__":
    main()
