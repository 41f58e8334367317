"""Whatever a program submits, the simulator outlives it."""

import os
import random
from functools import partial

import node_uses
from driver import Launch, Surface
from encoder import encode
from harness import (BARRIER, DUMP, END_THREAD, FENCE, LOCAL, Run, TestCase,
                     untyped)
from test_images import LOAD, RGBA8, SAMPLE, image, message

COUNT = int(os.environ.get("GEN7_GARBAGE_COUNT", 600))
SETUP = encode("mov(8) a0:UW 64:UW; mov(1) f0 0x5a5a; shl(16) g3 g1 2;"
               "mov(16) g5 g1; mov(16) g7:F g1")
INSTRUCTIONS = [encode(text) for text in [
    "add(16) g10 g1 g3", "mad(8) g10:F g7:F g7:F g7:F", "mov(8) g126:DF g1:DF",
    "mov(8) g10 g[a0.0]<1,0>", "math.divmod(8) g10 g1 g3", "mov(1) g3 sr0",
    "mach(8) g10 g1 g3 {AccWr}", "mov(8) acc0:F g7:F", "dp4(8) g10:F g7:F g7:F",
    "(+f0.0) if(16) a a; a:", "(+f0.0) break(16) a a; a: while(16) b; b:",
    "jmpi(1) ip ip 0:D {NoMask}", "call(2) g3 a; a: ret(2) null g3<2,2,1>",
    untyped("read", "g10", "g3"), untyped("write", "null", "g3", LOCAL),
    untyped("atomic", "g10", "g3"), message(SAMPLE, 2), message(LOAD, 3),
    "send(8) null g0 5 0x0e0b4001", "send(8) g10 g0 10 0x021d0000", BARRIER,
    FENCE, DUMP]]


def damaged_launch(rng):
    code = bytearray(rng.choice(INSTRUCTIONS))
    for _ in range(rng.randrange(5)):
        code[rng.randrange(len(code))] ^= 1 << rng.randrange(8)

    def word():
        return rng.getrandbits(rng.choice([3, 8, 16, 32]))

    patches = {}
    if rng.random() < 0.2:
        name = rng.choice(["descriptor", "vfe", "curbe", "load", "bases",
                           "walker", "flush", "l3"])
        # More groups would only take longer.
        index = rng.choice([0, 1, 2, 3, 5, 7, 9, 10] if name == "walker"
                           else range(8))
        patches[name, index] = word()
    picture = image(format=rng.choice([RGBA8, 0, 64, 215, 320]),
                    kind=rng.choice([0, 1, 1, 2, 4]), levels=1 + word() % 16,
                    width=1 + word() % 16384, depth=1 + word() % 2048,
                    layered=word() % 2, pitch=1 + word() % 4096)
    return Launch(code=SETUP + code + encode(END_THREAD), patches=patches,
                  surfaces=[Surface(), picture], threads=2, barrier=True,
                  sampler=[word() for _ in range(4)], local_pages=1,
                  scratch_code=0)


class Garbage(TestCase):
    def test_damaged_kernels_and_state(self):
        for seed, (device, options) in enumerate([
            ("ivb-gt2", ""), ("ivb-gt2", "--no-checks --timing always"),
            ("hsw-gt2", "--no-checks"), ("hsw-gt2", "--timing always"),
        ]):
            rng = random.Random(seed)
            launches = [damaged_launch(rng) for _ in range(COUNT)]
            outcomes = Run(partial(node_uses.try_each, launches), device,
                           f"--budget 10000 {options}").result
            self.assertEqual(len(outcomes), COUNT)
            self.assertEqual(set(outcomes), {True, False})
