"""Holds the built-in functions to OpenCL's limits, on any OpenCL device.

Prints each function's largest error. To test this driver, run it under
`gen-sim --worst-case-math` with OCL_ICD_VENDORS set.
"""

import argparse
import collections
import os
import re
import shlex
import subprocess
import sys
import tempfile

import numpy as np
import pyopencl as cl

import exact_cases
import harness
import ir_cases
import math_cases


class Device:
    def __init__(self):
        self.context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
        self.queue = cl.CommandQueue(self.context)

    def build(self, source, options):
        self.program = cl.Program(self.context, source).build(
            options, cache_dir=False)

    def build_ir(self, text, compiler):
        with tempfile.NamedTemporaryFile("w", suffix=".ll") as file:
            print("declare i32 @_Z13get_global_idj(i32)", text, file=file,
                  flush=True)
            options = shlex.split(os.environ.get("GEN7_BUILD_OPTIONS", ""))
            binary = subprocess.check_output(
                [*compiler, *options, file.name, "-o", "-"])
        self.program = cl.Program(self.context, self.context.devices,
                                  [binary]).build()

    def run(self, name, items, output, inputs):
        flags = cl.mem_flags.COPY_HOST_PTR
        buffers = [cl.Buffer(self.context, flags, hostbuf=array)
                   for array in [output, *inputs]]
        kernel = cl.Kernel(self.program, name)
        for position, buffer in enumerate(buffers):
            kernel.set_arg(position, buffer)
        cl.enqueue_nd_range_kernel(self.queue, kernel, (items,), None)
        cl.enqueue_copy(self.queue, output, buffers[0])


def show(value):
    real = isinstance(value, np.floating)
    return f"{float(value).hex()} ({value:.9g})" if real else str(value)


def check(device, case, kernel, args):
    inputs = harness.make_inputs(case, args.count, args.seed)
    got = np.full(len(inputs[0]), 77, harness.TYPES[case.result])
    width = 1 if case.is_ir else args.width
    device.run(kernel, len(got) // width, got, inputs)
    error, exact = harness.measure(case, inputs, got)
    limit = case.limit(*inputs) if callable(case.limit) else case.limit
    wrong = np.flatnonzero(error > limit)
    print(f"{case.name:32} {error.max():10.2f} ulp",
          f"FAILED for {len(wrong)} of {len(got)}" if len(wrong) else "")
    for row in wrong[np.argsort(-error[wrong], kind="stable")[:3]]:
        print("   ", ", ".join(show(column[row]) for column in inputs),
              "gives", show(got[row]), "for", show(exact[row]))
    return len(wrong) == 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="",
                        help="test the names that match, as in 'double (sin)'")
    parser.add_argument("--count", type=int, default=2000,
                        help="random inputs for each function")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--width", type=int, default=1,
                        choices=(1, 2, 3, 4, 8, 16), help="vector length")
    parser.add_argument("--gen-cc", metavar="PATH",
                        help="also test LLVM IR, compiled by this program")
    parser.add_argument("--chip", default="ivb", help="the chip for --gen-cc")
    args = parser.parse_args()
    np.seterr(all="ignore")

    cases = math_cases.cases() + exact_cases.cases()
    cases += ir_cases.cases() if args.gen_cc else []
    cases = [case for case in cases if re.search(args.pattern, case.name)]
    if not cases:
        parser.error(f"no name matches '{args.pattern}'")
    programs = collections.defaultdict(dict)
    for case in cases:
        name = "test_" + case.name.replace(" ", "_")
        programs[case.is_ir, case.options][name] = case

    device = Device()
    passed = 0
    for (is_ir, options), kernels in programs.items():
        if is_ir:
            device.build_ir("".join(harness.kernel_ir(case, name)
                                    for name, case in kernels.items()),
                            [args.gen_cc, "-mcpu=" + args.chip])
        else:
            device.build("".join(harness.kernel_source(case, name, args.width)
                                 for name, case in kernels.items()), options)
        passed += sum(check(device, case, name, args)
                      for name, case in kernels.items())
    print(f"{passed} of {len(cases)} functions are within their limits")
    return passed != len(cases)


if __name__ == "__main__":
    sys.exit(main())
