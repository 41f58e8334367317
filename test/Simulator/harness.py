"""Runs small kernels under the gen-sim that GEN_SIM names."""

import json
import os
import pickle
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from driver import Launch
from encoder import encode

GEN_SIM = os.environ.get("GEN_SIM", "gen-sim")
# These tests' forms are not our compiler's.
os.environ.pop("GEN7_SIM_FORMS", None)
DRIVER = Path(__file__).with_name("driver.py")
RULE_BROKEN = 123
GARBAGE = 0xCDCDCDCD
LOCAL = 254

END_THREAD = """
    mov(8) g127 g0 {NoMask}
    send(8) null g127 7 0x82000010 {NoMask}
"""
HASWELL_PROLOGUE = "mov(1) sr0.2:UW g0.1:UW {NoMask Switch}\n"
BARRIER = """
    and(8) g100 g0.2<0,1,0> 0x0f000000 {NoMask}
    send(8) null g100 3 0x02000004 {NoMask}
    wait(1) n0 n0 {NoMask}
"""
FENCE = """
    send(8) g101 g0 10 0x0219e000 {NoMask}
    mov(8) null g101 {NoMask}
"""
# Stores g10 to g13 at the start of surface 0.
DUMP = """
    mov(8) g9 0 {NoMask}
    send(16) null g9 10 0x0a0a0400 {NoMask}
"""


def descriptor(length, reply, rest, header=False):
    return hex(length << 25 | reply << 20 | header << 19 | rest)


def untyped(kind, reply, payload, surface=0, haswell=False, operation=7):
    """A SIMD16 read, write or atomic of one dword a lane."""
    number, length, control = {
        "read": ([5, 1], 2, 0x1E), "write": ([13, 9], 4, 0x1E),
        "atomic": ([6, 2], {5: 2, 6: 2, 15: 2, 14: 6}.get(operation, 4),
                   0x20 | operation)}[kind]
    bits = descriptor(length, 0 if kind == "write" else 2,
                      number[haswell] << 14 | control << 8 | surface)
    return f"\nsend(16) {reply} {payload} {12 if haswell else 10} {bits}\n"


def pack(code, values):
    return struct.pack(f"{len(values)}{code}", *values)


class Run:
    """What came of calling `function` with a render node under gen-sim."""

    def __init__(self, function, device="ivb-gt2", options="", report=False):
        with tempfile.NamedTemporaryFile("r") as file:
            process = subprocess.run(
                [GEN_SIM, "--device", device, *options.split(),
                 *["--report", file.name] * report, "--", sys.executable,
                 "-SB", DRIVER],
                input=pickle.dumps(function), capture_output=True)
            self.report = json.load(file) if report else None
        self.status = process.returncode
        self.log = process.stderr.decode()
        assert process.stdout, self.log[-4000:]
        self.result = pickle.loads(process.stdout)

    def values(self, count, code="I", surface=0):
        assert self.status == 0 and "errno" not in self.result, self.log
        return list(struct.unpack_from(f"{count}{code}",
                                       self.result["surfaces"][surface]))

    @property
    def figures(self):
        assert self.status == 0, self.log
        return self.report["launches"][0]


def run(text, device="ivb-gt2", options="", report=False, ending=END_THREAD,
        **settings):
    return Run(Launch(code=encode(text + "\n" + ending), **settings), device,
               options, report)


def registers(text, count, code="I", **settings):
    """Returns the first values that a kernel leaves from g10 on."""
    return run(text + DUMP, **settings).values(count, code)


class TestCase(unittest.TestCase):
    def assertCaught(self, rule, message, text="", **settings):
        with self.subTest(message, text=text):
            result = run(text, **settings)
            self.assertRegex(result.log, rf"^gen-sim: error \[{rule}\]")
            self.assertIn(message, result.log)
            self.assertEqual(result.status, RULE_BROKEN)

    def assertClean(self, text="", **settings):
        with self.subTest(text=text):
            result = run(text, **settings)
            self.assertEqual((result.log, result.status), ("", 0))
            self.assertNotIn("errno", result.result)
