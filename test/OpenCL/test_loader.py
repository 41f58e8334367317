"""The driver among others: the loader, clinfo, PoCL and rival processes."""

import concurrent.futures
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import unittest

from harness import BUILD, TestCase

# Loads the drivers that it is given, in order, and then uses every platform.
USE_ALL = """
import ctypes, sys, numpy, pyopencl as cl
for library in sys.argv[1:]:
    ctypes.CDLL(library)
for platform in 2 * sorted(cl.get_platforms(), key=lambda found: found.name):
    queue = cl.CommandQueue(cl.Context(platform.get_devices()))
    program = cl.Program(queue.context, '''
        #ifdef __GEN7__
        kernel void k(global int *out) { *out = 7; }
        #else
        kernel void k(global int *out) { *out = 1; }
        #endif''').build(cache_dir=False)
    buffer = cl.Buffer(queue.context, 0, 4)
    program.k(queue, [1], None, buffer)
    print(*cl.enqueue_map_buffer(queue, buffer, 1, 0, 1, numpy.int32)[0])
# PoCL may have LLVM linked into it.
maps = open("/proc/self/maps").read()
print("LLVM" in maps or "libpocl" in maps)
"""

# Parent and child launch side by side, the child with a context of its own.
FORK = """
import os, numpy, pyopencl as cl
def prepare():
    queue = cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()))
    program = cl.Program(queue.context, "kernel void k(global int *p) {++*p;}")
    kernel = program.build(cache_dir=False).k
    return queue, kernel, cl.Buffer(queue.context, 0, 4)
def count(queue, kernel, buffer):
    for _ in range(100):
        kernel(queue, [1], None, buffer)
    total, = cl.enqueue_map_buffer(queue, buffer, 1, 0, 1, numpy.int32)[0]
    os.write(1, b"%d\\n" % total)
inherited = prepare()
count(*inherited)
if os.fork() == 0:
    own = prepare()
    try:
        count(*inherited)
    except cl.LogicError:
        del inherited
        count(*own)
    os._exit(0)
count(*inherited)
os.wait()
count(*inherited)
"""

# The compiler waits for ever to read the header, which is a pipe.
BUILD_FOR_EVER = """
import pyopencl as cl
context = cl.Context(cl.get_platforms()[0].get_devices())
cl.Program(context, '#include "pipe.h"').build(cache_dir=False)
"""

# The first kernel breaks a rule of the simulator.
AFTER_A_VIOLATION = """
import numpy, pyopencl as cl
for body in ["volatile local int t[4]; t[i * 9000] = 1;", ""]:
    queue = cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()))
    buffer, host = cl.Buffer(queue.context, 1, 256), numpy.zeros(64, "i4")
    source = "kernel void k(global int *x) {int i = get_local_id(0); x[i] = i;"
    program = cl.Program(queue.context, source + body + "}").build()
    program.k(queue, [64], [64], buffer)
    try:
        queue.finish()
        cl.enqueue_copy(queue, host, buffer)
        print(host[63])
    except cl.Error:
        print("failed")
"""

# pyopencl repeats a transfer that lacked resources, without a word.
READ_AFTER_A_RESET = """
import numpy, pyopencl as cl
queue = cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()))
buffer, host = cl.Buffer(queue.context, 0, 16), numpy.zeros(4, "i4")
source = "kernel void k(global int *o) { o[get_global_id(0)] = 7; }"
cl.Program(queue.context, source).build().k(queue, [4], None, buffer)
cl.enqueue_copy(queue, host, buffer)
print(host)
"""

A_THOUSAND_LAUNCHES = """
import pyopencl as cl
queue = cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()))
source = "kernel void k(global int *p) { ++p[get_global_id(0)]; }"
kernel = cl.Program(queue.context, source).build().k
buffer = cl.Buffer(queue.context, 0, 256)
for _ in range(1000):
    kernel(queue, [64], None, buffer)
queue.finish()
"""


class Loader(TestCase):
    def use_all(self, *libraries, device="ivb-gt2", **env):
        return self.run_command(
            "gen-sim", "--device", device, sys.executable, "-c", USE_ALL,
            *libraries, **env).stdout.split()

    def test_silent_without_a_gpu(self):
        self.skip_on_real_gpu()
        result = self.run_command("clinfo", "--list", status=None)
        self.assertEqual(result.stdout + result.stderr, "")

    def test_says_why_a_gpu_is_not_offered(self):
        result = self.run_command("gen-sim", "--inject", "no-permission",
                                  "clinfo", "--list", status=None)
        self.assertNotIn("Device", result.stdout)
        self.assertIn("no permission to open /dev/dri/", result.stderr)

    def test_clinfo_gets_every_answer(self):
        result = self.run_command("gen-sim", "clinfo")
        self.assertRegex(result.stdout, r"size multiple \(kernel\) +16\n")
        self.assertEqual(re.findall("<.*error.*>", result.stdout), [])
        self.assertEqual(result.stderr, "")

    def test_libva_is_never_looked_for(self):
        result = self.run_command("gen-sim", "clinfo", LD_DEBUG="libs")
        self.assertIn("cl_intel_va_api_media_sharing", result.stdout)
        self.assertIn("find library=libdrm.so", result.stderr)
        self.assertNotIn("libva.so", result.stderr)

    def test_spirv_is_offered_only_with_a_translator(self):
        clinfo = shutil.which("clinfo")
        for path, offered in [(self.env["PATH"], True), ("/none", False)]:
            text = self.run_command("gen-sim", "env", f"PATH={path}",
                                    clinfo).stdout
            self.assertEqual("cl_khr_il_program" in text, offered)
            self.assertEqual("SPIR-V" in text, offered)

    def test_beside_pocl_in_either_order(self):
        with open("/etc/OpenCL/vendors/pocl.icd") as file:
            drivers = [file.read().strip(), f"{BUILD}/lib/libgen7-opencl.so"]
        for number, library in enumerate(drivers):
            vendors = self.write(f"vendors/{number}.icd", library).parent
        for order in [drivers, drivers[::-1]]:
            self.assertEqual(self.use_all(*order, OCL_ICD_VENDORS=vendors),
                             ["7", "1", "7", "1", "True"])

    def test_processes_and_chips_share_a_cache_and_load_no_llvm(self):
        with concurrent.futures.ThreadPoolExecutor(4) as pool:
            results = pool.map(lambda device: self.use_all(device=device),
                               ["ivb-gt2", "hsw-gt2"] * 2)
        self.assertEqual(list(results), [["7", "7", "False"]] * 4)
        self.assertEqual(len(list(self.folder.glob("cache/gen7/*"))), 2)

    def test_fork(self):
        result = self.run_command("gen-sim", sys.executable, "-c", FORK)
        self.assertCountEqual(result.stdout.split(),
                              ["100", "100", "200", "300"])

    def test_a_broken_rule_spares_later_launches(self):
        result = self.run_command("gen-sim", sys.executable, "-c",
                                  AFTER_A_VIOLATION, status=123)
        self.assertEqual(result.stdout.split(), ["failed", "63"])

    def test_pyopencl_sees_a_reset(self):
        result = self.run_command("gen-sim", "--inject", "reset",
                                  sys.executable, "-c", READ_AFTER_A_RESET,
                                  status=1)
        self.assertEqual(result.stdout, "")
        self.assertIn("clEnqueueReadBuffer failed", result.stderr)

    def test_the_report_shows_launches_sharing_batches(self):
        self.run_command("gen-sim", "--report", "report.json", sys.executable,
                         "-c", A_THOUSAND_LAUNCHES)
        report = json.loads((self.folder / "report.json").read_text())
        batches = [launch["batch"] for launch in report["launches"]]
        self.assertEqual(len(batches), 1000)
        self.assertLessEqual(len(set(batches)), 20)

    def test_a_signal_leaves_no_compiler_and_no_folder(self):
        os.mkfifo(self.folder / "pipe.h")
        source = self.write("k.cl", '#include "pipe.h"')
        temporary = self.folder / "tmp"
        temporary.mkdir()
        for command in [[sys.executable, "-c", BUILD_FOR_EVER],
                        ["gen-run", "--list", source]]:
            for number in [signal.SIGTERM, signal.SIGKILL]:
                # gen-sim waits for all descendants, orphans included.
                with subprocess.Popen(
                    ["gen-sim", "sh", "-c", 'echo $$; exec "$@"', "sh",
                     *command], cwd=self.folder, stdout=subprocess.PIPE,
                        env={**self.env, "TMPDIR": temporary}) as session:
                    host = int(session.stdout.readline())
                    with open(self.folder / "pipe.h", "w"):
                        self.assertTrue(list(temporary.glob("gen7-*")))
                        os.kill(host, number)
                        session.wait(60)
                self.assertEqual(list(temporary.iterdir()), [])

    def test_cache_that_cannot_be_written(self):
        self.write("cache/gen7", "a file is in the way")
        self.assertEqual(self.use_all(), ["7", "7", "False"])


if __name__ == "__main__":
    unittest.main()
