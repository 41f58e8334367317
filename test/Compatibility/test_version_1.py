"""What users stored with the first release. Never make these files again.

version-1-compiled-* are gen-cc's objects and assembly for version-1.cl, and the
two .bin files are the driver's binaries for it before linking.
"""

import sys
import unittest

from harness import SOURCE, TestCase

STORED = SOURCE / "test/Compatibility/Inputs"
LAUNCHES = {
    "range --global 6,3 --local 2,3 --offset 10,7 out=0 pair=4,5":
        "2 7 6 3 3 15 4,5\nout: 41\n",
    "images --global 1 out=zeros:8 volume:r_float=range:2x3x4 "
    "layers:r_float=range:2x5 given=repeat,normalized":
        "out: 2 3 4 5 1 1 7 3\n",
    "memories --global 4 out=zeros:12 in=5,6,7,8 given=local:4":
        "out: 80 8 240 50 7 272 60 6 306 30 5 342\n",
    "sums --global 1 out=1 in=range:7 count=7": "out: 22\n",
}
USE_BINARY = """
import sys, numpy, pyopencl as cl
queue = cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()))
with open(sys.argv[1], "rb") as file:
    program = cl.Program(queue.context, [queue.device], [file.read()])
if sys.argv[1].endswith(".o"):
    program.build()
else:
    program = cl.link_program(queue.context, [program])
out = cl.Buffer(queue.context, 0, 48)
program.memories(queue, [4], [4], out, None, cl.LocalMemory(16))
print(*cl.enqueue_map_buffer(queue, out, 1, 0, 3, numpy.int32)[0])
"""


class Version1(TestCase):
    def test_objects_and_assembly(self):
        for name, device in [("ivb.o", "ivb-gt2"), ("byt.o", "byt"),
                             ("hsw.o", "hsw-gt2"), ("hsw.s", "hsw-gt2")]:
            for launch, output in LAUNCHES.items():
                result = self.run_command(
                    "gen-run", "--device", device, "--print", "out",
                    STORED / f"version-1-compiled-{name}", *launch.split())
                self.assertEqual(result.stdout, output)

    def test_program_binaries(self):
        for name in ["compiled-ivb.o", "unit.bin", "library.bin"]:
            result = self.run_command("gen-sim", sys.executable, "-c",
                                      USE_BINARY, STORED / f"version-1-{name}")
            self.assertEqual(result.stdout, "80 -1 240\n")


if __name__ == "__main__":
    unittest.main()
