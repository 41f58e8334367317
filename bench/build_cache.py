#!/usr/bin/python3
"""Times a build of CLBlast's GEMM with an empty cache, and with a filled one.

Each is in a process of its own, and counts from CLBlast's first call to the end
of its launch, less the time of a second call, which builds nothing.
"""

import argparse
import os
import pathlib
import subprocess
import sys
import tempfile
import time

import corpus
from run_workload import call_clblast, open_queue, upload
from workloads import Argument, floats, output


def time_build() -> float:
    row_major, plain = 101, 111
    arguments: list[Argument] = [
        row_major, plain, plain, 1, 1, 1, 1.0, floats(1), 0, 1, floats(1), 0, 1,
        0.0, output(1), 0, 1]
    queue = open_queue()
    values = [upload(queue.context, argument) for argument in arguments]
    times = []
    for _ in range(2):
        start = time.perf_counter()
        call_clblast(queue, "CLBlastSgemm", values)
        queue.finish()
        times.append(time.perf_counter() - start)
    return times[0] - times[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=pathlib.Path,
                        default=corpus.ROOT / "build")
    parser.add_argument("--worker", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.worker:
        print(time_build())
        return

    build = corpus.find_compiler(args.build).resolve().parents[1]
    with tempfile.TemporaryDirectory() as cache:
        cold, cached = (float(subprocess.check_output(
            [build / "bin/gen-sim", "--", sys.executable, "-B", __file__,
             "--worker"],
            env={**os.environ, "XDG_CACHE_HOME": cache,
                 "OCL_ICD_VENDORS": str(build / "etc/OpenCL/vendors")}))
            for _ in range(2))
    print(f"cold {cold:.3f} s, cached {cached:.3f} s: "
          f"{cold / cached:.0f} times as fast")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as problem:
        sys.exit(f"error: the timed process ended with status "
                 f"{problem.returncode}")
