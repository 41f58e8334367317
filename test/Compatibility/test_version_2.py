"""What users stored with the second release. Never make these files again.

Each is gen-cc's object or assembly for the source whose name it starts with.
version-2-overflow.o is for test/CodeGen/Gen7/overflow.cl, and the two .bin
files are the driver's binaries for version-2-launches.cl before linking.
"""

import json
import sys
import unittest

from harness import SOURCE, TestCase

STORED = SOURCE / "test/Compatibility/Inputs"
DEVICES = {"ivb.o": "ivb-gt2", "byt.o": "byt", "hsw.o": "hsw-gt2",
           "hsw.s": "hsw-gt2"}
LAUNCHES = {
    "pixels --global 1 --local 1 out=0 image:r_float=range:2x2": "out: 4\n",
    "uneven --global 5 --local 3 out=zeros:5": "out: 33 33 33 32 32\n",
    "sub_groups --global 16 --local 16 out=zeros:2": "out: 28 92\n",
}
LINK_BINARY = """
import sys, numpy, pyopencl as cl
queue = cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()))
with open(sys.argv[1], "rb") as file:
    program = cl.Program(queue.context, [queue.device], [file.read()])
out = cl.Buffer(queue.context, 0, 20)
cl.link_program(queue.context, [program]).uneven(queue, [5], [3], out)
print(*cl.enqueue_map_buffer(queue, out, 1, 0, 5, numpy.int32)[0])
"""


class Version2(TestCase):
    def test_objects_and_assembly(self):
        for name, device in DEVICES.items():
            command = ["gen-run", "--device", device, "--print", "out",
                       STORED / f"version-2-{name}"]
            result = self.run_command(
                *command, *"variables --global 1 out=zeros:4 i=0".split())
            self.assertEqual(result.stdout, "out: 21 30 5 10\n")
            result = self.run_command(
                *command, *"traps --global 4 out=0 i=3".split(), status=1)
            self.assertIn("version-2.cl:20: work-item 3 of kernel 'traps' "
                          "failed the assertion 'all is well'", result.stderr)

    def test_what_opencl_3_added(self):
        for name, device in DEVICES.items():
            for launch, output in LAUNCHES.items():
                result = self.run_command(
                    "gen-run", "--device", device, "--print", "out",
                    STORED / f"version-2-launches-{name}", *launch.split())
                self.assertEqual(result.stdout, output)

    def test_program_binaries(self):
        for name in ["unit.bin", "library.bin"]:
            result = self.run_command(
                "gen-sim", sys.executable, "-c", LINK_BINARY,
                STORED / f"version-2-launches-{name}")
            self.assertEqual(result.stdout, "33 33 33 32 32\n")

    def test_versions_of_kernels(self):
        for name, device in DEVICES.items():
            command = ["gen-sim", "--device", device, "--report", "report",
                       "--", "gen-run", "--print", "out",
                       STORED / f"version-2-tuned-{name}"]
            result = self.run_command(
                *command, *"tree --global 256 --local 256 out=0 in=range:256 "
                "rounds=3".split())
            self.assertEqual(result.stdout, f"out: {3 * 255 * 128 + 3 * 256}\n")
            # With four work-items in each lane.
            report = json.loads((self.folder / "report").read_text())
            self.assertEqual(report["launches"][0]["threads_per_group"], 4)

            result = self.run_command(
                *command, *"columns --global 4,16 out=zeros:64 "
                "in=range:64".split())
            self.assertEqual(result.stdout.split()[1:],
                             [str(n + n // 16 * 100) for n in range(64)])

    def test_overflow(self):
        result = self.run_command(
            "gen-run", "--device", "ivb-gt2", STORED / "version-2-overflow.o",
            *"many --global 2 a=range:512 o=zeros:2 --print o".split())
        self.assertEqual(result.stdout, "o: 3713686608 4245958236\n")


if __name__ == "__main__":
    unittest.main()
