"""The data port, local memory and the order of threads."""

from driver import Surface
from harness import (BARRIER, HASWELL_PROLOGUE, LOCAL, TestCase, descriptor,
                     pack, registers, run, untyped)

COUNTING = [Surface(), Surface(data=bytes(range(256)), width=256)]
DEVICES = ["ivb-gt1", "ivb-gt2", "byt", "hsw-gt1", "hsw-gt2", "hsw-gt3"]
# g20 = 4 * the global id, for groups of 64.
GLOBAL_ADDRESS = """shl(16) g20 g0.1<0,1,0> 6; add(16) g22 g20 g1
                    shl(16) g20 g22 2;"""


def reverse_each_group(haswell=False, barrier=BARRIER):
    """Passes the global ids through local memory."""
    return (HASWELL_PROLOGUE * haswell + GLOBAL_ADDRESS
            + "shl(16) g30 g1 2; mov(16) g32 g22"
            + untyped("write", "null", "g30", LOCAL, haswell) + barrier
            + "xor(16) g30 g30 252"
            + untyped("read", "g22", "g30", LOCAL, haswell)
            + untyped("write", "null", "g20", 0, haswell))


GROUPS_OF_64 = {"threads": 4, "groups": (16, 1, 1), "local_pages": 1,
                "barrier": True}
REVERSED = [number ^ 63 for number in range(1024)]


class DataPort(TestCase):
    def read(self, setup, length, reply, bits, count, code="I", header=False):
        send = f"send(8) g10 g3 10 {descriptor(length, reply, bits, header)}"
        return registers(f"{setup}; {send}", count, code, surfaces=COUNTING)

    def test_untyped_components_follow_one_another(self):
        self.assertEqual(
            self.read("shl(8) g3 g1 4", 1, 2, 5 << 14 | 0x2501, 64, "B")[::4],
            [*range(4, 128, 16), *range(12, 128, 16)])

    def test_untyped_reads_accept_beignets_constant_buffer(self):
        constants = Surface(data=pack("I", [5, 6, 7]), format=2)
        text = "shl(16) g3 g1 2" + untyped("read", "g10", "g3", 1)
        self.assertEqual(registers(text, 3, surfaces=[Surface(), constants]),
                         [5, 6, 7])

    def test_reads_out_of_bounds_give_zero(self):
        self.assertEqual(
            self.read("shl(8) g3 g1 7", 1, 1, 5 << 14 | 0x2E01, 3),
            [0x03020100, 0x83828180, 0])

    def test_the_header_masks_lanes(self):
        self.assertEqual(
            self.read("mov(8) g10 7; mov(8) g3 2; mov(8) g4 0", 2, 1,
                      5 << 14 | 0x2E01, 3, header=True), [7, 0x03020100, 7])

    def test_scattered_reads(self):
        self.assertEqual(
            self.read("mov(8) g3 g1", 1, 1, 4 << 14 | 0x401, 6, "H")[::2],
            [0x0100, 0x0201, 0x0302])
        self.assertEqual(self.read("mov(8) g3 g1", 1, 1, 3 << 14 | 0x201, 2),
                         [0x03020100, 0x07060504])

    def test_a_read_across_the_end_keeps_the_bytes_inside(self):
        self.assertEqual(self.read("mov(8) g3 253", 1, 1, 4 << 14 | 0x801, 1),
                         [0x00FFFEFD])

    def test_block_reads(self):
        for bits, offset, first in [(0x201, 3, 48), (1 << 14 | 0x201, 20, 20)]:
            self.assertEqual(self.read(f"mov(8) g3 {offset}", 1, 1, bits, 32,
                                       "B", header=True),
                             list(range(first, first + 32)))

    def test_byte_writes_leave_their_neighbours(self):
        text = ("mul(8) g3 g1 3:UW; not(8) g4 g1;"
                f"send(8) null g3 10 {descriptor(2, 0, 12 << 14)}")
        self.assertEqual(run(text).values(7, "B"), [255, 0, 0, 254, 0, 0, 253])

    def test_atomics(self):
        # Memory holds 12; the operands are -6 and 9.
        results = [8, -2, -10, -6, 13, 11, 6, 18, -18, 12, -6, -6, 12, 12, 11]
        for operation, stored in enumerate(results, 1):
            text = ("mov(16) g20 256; mov(16) g22 -6:D; mov(16) g24 9"
                    + untyped("atomic", "g10", "g20", operation=operation))
            values = registers(text, 65, "i", right_mask=1,
                               surfaces=[Surface(data=pack("i", [12] * 65))])
            self.assertEqual((values[0], values[64]),
                             (11 if operation == 15 else 12, stored))


class Order(TestCase):
    ORDERS = ["--jobs 1", "--jobs 4", "--seed 3", "--timing always",
              "--no-checks"]

    def test_groups_have_local_memory_of_their_own(self):
        for device in DEVICES:
            for options in self.ORDERS:
                result = run(reverse_each_group("hsw" in device), device,
                             options, **GROUPS_OF_64)
                self.assertEqual(result.values(1024), REVERSED)

    def test_atomics_lose_nothing(self):
        text = "mov(16) g20 0" + untyped("atomic", "g10", "g20", operation=5)
        for options in self.ORDERS:
            result = run(text, options=options, threads=4, groups=(50, 50, 4))
            self.assertEqual(result.values(1), [64 * 10000])

    def test_a_seed_exposes_a_race_and_repeats_it(self):
        text = ("mov(16) g20 0" + untyped("read", "g22", "g20")
                + "add(16) g22 g22 1" + untyped("write", "null", "g20"))

        def count(options):
            return run(text, options=options, threads=8,
                       groups=(16, 1, 1)).values(1)[0]

        self.assertEqual(count("--jobs 1"), 128)
        shuffled = [count(f"--seed {seed}") for seed in [1, 2, 3, 1]]
        self.assertLess(max(shuffled), 128)
        self.assertGreater(len(set(shuffled)), 1)
        self.assertEqual(shuffled[0], shuffled[3])
