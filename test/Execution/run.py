"""Compares our results with PoCL's over the matrix of compiler settings."""

import argparse
import itertools
import os
import pathlib
import pickle
import random
import subprocess
import sys
import tempfile
import warnings

import numpy as np

import cases

DEVICES = ["ivb-gt2", "hsw-gt2"]
SETTINGS = [
    ["-gen7-simd=16", "-gen7-simd=8"],
    [f"-gen7-max-grf={count}" for count in (128, 48, 32)],
    [f"-gen7-schedule={which}" for which in ("both", "pre", "post", "none")],
    ["", "-cl-opt-disable"],
    ["", "-gen7-calls=all"],
]


def execute(launches, options):
    """Returns the final buffers of each launch, on the only platform."""
    import pyopencl as cl
    warnings.simplefilter("ignore", cl.CompilerWarning)
    context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
    queue = cl.CommandQueue(context)
    results = []
    for path, group in itertools.groupby(launches, lambda launch: launch.path):
        os.chdir(path.parent)
        program = cl.Program(context, path.read_text()).build(
            f"-I . -D TILE=6 {options}")
        for launch in group:
            buffers, values = [], []
            for value in launch.arguments:
                if isinstance(value, cases.Local):
                    value = cl.LocalMemory(value.size)
                elif isinstance(value, np.ndarray):
                    array = value.copy()
                    value = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR,
                                      hostbuf=array)
                    buffers.append((array, value))
                values.append(value)
            cl.Kernel(program, launch.kernel)(
                queue, launch.items, launch.group, *values)
            for array, buffer in buffers:
                cl.enqueue_copy(queue, array, buffer)
            results.append([array for array, _ in buffers])
    return results


def execute_in_child(launcher, vendors, launches, options):
    with tempfile.TemporaryDirectory() as cache:
        child = subprocess.run(
            [*launcher, sys.executable, "-B", __file__, "--child"],
            input=pickle.dumps((launches, options)), stdout=subprocess.PIPE,
            env={**os.environ, "OCL_ICD_VENDORS": str(vendors),
                 "XDG_CACHE_HOME": cache, "PYOPENCL_NO_CACHE": "1",
                 "POCL_WORK_GROUP_METHOD": "loops"})
    return pickle.loads(child.stdout) if child.returncode == 0 else None


def find_expected(launches):
    # PoCL 7's optimiser does not finish on some of the kernels.
    results = execute_in_child([], "pocl.icd", launches, "-cl-opt-disable")
    return results or sys.exit("error: PoCL gave no results")


def choose_configurations(count, seed):
    """Both widths on each chip, and calls; then a sample of the rest."""
    plain = [(device, width) for device in [*DEVICES, "byt"]
             for width in SETTINGS[0]]
    plain += [("ivb-gt2", "-gen7-calls=all"),
              ("hsw-gt2", "-gen7-calls=all -gen7-max-grf=32"),
              ("ivb-gt2",
               "-gen7-calls=all -gen7-max-grf=32 -gen7-spills=private")]
    matrix = [(device, " ".join(options)) for device, *options
              in itertools.product(DEVICES, *SETTINGS)]
    return plain + random.Random(seed).sample(matrix, min(count, len(matrix)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=pathlib.Path)
    parser.add_argument("--sample", type=int, default=4,
                        help="settings to try, of 192")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--kernel", default="", help="a part of its name")
    args = parser.parse_args()
    build = args.build.resolve()

    launches = [launch for launch in cases.LAUNCHES
                if args.kernel in launch.kernel]
    expected = find_expected(launches)

    failures = 0
    for device, options in choose_configurations(args.sample, args.seed):
        results = execute_in_child(
            [build / "bin/gen-sim", "--device", device, "--seed",
             str(args.seed + 1), "--"],
            build / "etc/OpenCL/vendors", launches, options)
        wrong = ["the run"] if results is None else [
            launch.kernel for launch, got, wanted
            in zip(launches, results, expected)
            if not all(map(launch.accepts, got, wanted))]
        print(device, options, "FAILED:" if wrong else "passed", *wrong,
              flush=True)
        failures += bool(wrong)
    return failures != 0


if __name__ == "__main__":
    if sys.argv[1:] == ["--child"]:
        pickle.dump(execute(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
    else:
        sys.exit(main())
