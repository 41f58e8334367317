"""Results of instructions, where the manual differs from a host's habits."""

import math
import random
import struct

from driver import Launch, Surface
from encoder import encode, float_bits
from harness import DUMP, END_THREAD, GARBAGE, Run, TestCase, registers, run

ONES = 0xFFFFFFFF
DENORMAL = 0x00000005
HALF_ULP = 2.0 ** -24


def scalar(text, *inputs, code="I", **settings):
    """Runs `text` with the inputs in g3, g4 and g5, and returns g10.0."""
    words = [float_bits(value) if isinstance(value, float) else value
             for value in inputs]
    setup = "".join(f"mov(8) g{number} {word & ONES};"
                    for number, word in enumerate(words, 3))
    return registers(setup + text, 1, code, **settings)[0]


class Integers(TestCase):
    def test_results(self):
        for expected, text, *inputs in [
            (0x30000, "mul(1) g10 g3 g4", 0x10000, 0x70003),
            (ONES - 1, "and(1) g10 -g3 g4", 2, ONES),
            (2, "shl(1) g10 g3 g4", 1, 33),
            (0x7FFFFFFF, "asr(1) g10 g3 1", ONES),
            (ONES, "asr(1) g10:D g3:D 1", ONES),
            (ONES, "cmp.l(1) g10 -g3 0", 1),
            (ONES, "add.sat(1) g10 g3 g3", 1 << 31),
            (1 << 31, "avg(1) g10 g3 0", ONES),
            (32, "lzd(1) g10 g3", 0),
            (ONES, "fbh(1) g10 g3:D", ONES),
            (27, "fbh(1) g10 g3", 16),
            (ONES, "fbl(1) g10 g3", 0),
            (5, "cbit(1) g10 g3", 0x80000F00),
            (0x60000000, "bfrev(1) g10 g3", 6),
            (0, "bfi1(1) g10 g3 g4", 32, 0),
            (ONES - 1, "bfe(8) g10:D g3:D g4:D g5:D", 4, 8, 0xE00),
            (0x1A3, "bfi2(8) g10 g3 g4 g5", 0xF0, 0xA, 0x123),
            (ONES - 1, "math.div(8) g10:D g3:D g4:D", -7, 3),
            (ONES, "math.divmod(8) g9:D g3:D g4:D", -7, 3),
            (1, "addc(8) g6 g3 g4 {AccWr}; mov(8) g10 acc0", ONES, 1),
            (1, "subb(8) g6 g3 g4 {AccWr}; mov(8) g10 acc0", 0, 1),
            (5 << 16 | 47, "mov(8) acc0:W 5:W; mac(8) g10:W g3:W g4:W", 6, 7),
            (9, "sad2(2) g6:W g3:UB g4:UB; mov(1) g10 g6:W", 0x107, 0x502),
            (9, "mov(8) a0:UW 128:UW; movi(8) g10 g[a0.0]", 0, 9),
            (0xCDCD00FF, "mov.sat(1) g10<2>:UW g3:UB", 0x1FF),
        ]:
            with self.subTest(text):
                self.assertEqual(scalar(text, *inputs), expected)

    def test_mul_and_mach_give_the_whole_product(self):
        a, b = -123456789, -987654321
        for kind, product in [("D", a * b), ("UD", (a & ONES) * (b & ONES))]:
            text = """mul(8) acc0:T g3:T g4:T; mach(8) g6:T g3:T g4:T {AccWr}
                      mov(8) g10:T acc0:T; mov(1) g10.1 g6"""
            self.assertEqual(
                scalar(text.replace("T", kind), a, b, code="Q"), product)

    def test_regions_and_vector_immediates(self):
        self.assertEqual(registers("mov(4) g10 g1.1<8,2,2>", 4), [1, 3, 9, 11])
        self.assertEqual(registers("mov(8) g10:W 0x89ab0123:V", 8, "h"),
                         [3, 2, 1, 0, -5, -6, -7, -8])
        self.assertEqual(registers("mov(4) g10:F 0x7fb03000:VF", 4, "f"),
                         [0, 1, -1, 31])

    def test_indirect_addresses(self):
        text = """mov(8) a0:UW 0x01234567:UV; shl(8) a0:UW a0:UW 2:UW
                  mov(8) g10 g[a0.0+64]<1,0>"""
        self.assertEqual(registers(text, 8), list(range(15, 7, -1)))

    def test_the_second_half_sees_the_first(self):
        text = "mov(16) g10 1; add(16) g10 g10<0,1,0> 1"
        self.assertEqual(registers(text, 16, options="--allow half-overlap"),
                         [2] * 8 + [3] * 8)

    def test_words_can_be_widened_in_place(self):
        text = "mov(16) g10:UW g1<16,8,2>:UW; mov(16) g10 g10:UW"
        self.assertEqual(registers(text, 16), list(range(16)))

    def test_simd32_uses_the_low_mask_twice(self):
        text = "mov(16) g10 0 {NoMask}; mov(32) g10:W 1:W"
        self.assertEqual(registers(text, 32, "h", right_mask=1),
                         ([1] + [0] * 15) * 2)

    def test_flags_change_only_for_enabled_channels(self):
        text = """mov(1) f0 0xaaaaaaaa {NoMask}
                  cmp.ge.f0.1(8) null g2 10 {Q2 Switch}
                  mov(1) g10 f0 {NoMask}"""
        self.assertEqual(registers(text, 1, right_mask=0x0FFF), [0xACAAAAAA])

    def test_compacted_instructions(self):
        # By the tables of ISA 5.3; Mesa's is wrong for the second subregister.
        for types, subregister, region, last, expected in [
            (14, 0, 28, (31, 0xFD), [-3, -2, -1, 0]),  # g1:D -3:D
            (12, 10, 0, (28, 2), [13, 14, 15, 16]),  # g1.5<0,1,0>:D g2:D
        ]:
            add = (0x40 | 11 << 8 | types << 13 | subregister << 18 | 1 << 29
                   | region << 30 | last[0] << 35 | 10 << 40 | 1 << 48
                   | last[1] << 56)
            code = struct.pack("Q", add) + encode(DUMP + END_THREAD)
            self.assertEqual(Run(Launch(code=code)).values(4, "i"), expected)


class Floats(TestCase):
    def test_results(self):
        for expected, text, *inputs in [
            (0, "add(1) g10:F g3:F g3:F", DENORMAL),
            (1 << 31, "mul(1) g10:F g3:F g4:F", -2.0 ** -100, 2.0 ** -30),
            (DENORMAL, "mov(1) g10:F g3:F", DENORMAL),
            (ONES, "cmp.z(1) g10:F g3:F 0:F", DENORMAL),
            (float_bits(2), "sel.l(1) g10:F g3:F g4:F", 2.0, math.nan),
            (float_bits(2), "sel.ge(1) g10:F g3:F g4:F", math.nan, 2.0),
            (ONES, "cmpn.l(1) g10:F g3:F g4:F", 2.0, math.nan),
            (0, "mov.sat(1) g10:F g3:F", math.nan),
            (0, "mov(1) g10:D g3:F", math.nan),
            (0x7FFFFFFF, "mov(1) g10:D g3:F", 1e10),
            (0, "mov(1) g10 g3:F", -5.0),
            (float_bits(2 ** 24), "mov(1) g10:F g3:D", 2 ** 24 + 1),
            (float_bits(2), "rnde(1) g10:F g3:F", 2.5),
            (float_bits(1), "frc(1) g10:F g3:F", -1e-20),
            (float_bits(2 ** -24), "mad(8) g10:F g3:F g4:F g4:F",
             -1 - 2.0 ** -11, 1 + 2.0 ** -12),
            (0xCDCD3C00, "f32to16(1) g10<2>:W g3:F", 1 + 2.0 ** -11),
            (float_bits(2 ** -24), "f16to32(1) g10:F g3:W", 1),
            (float_bits(24), "dp4(4) g10:F g3:F g4:F", 2.0, 3.0),
            (float_bits(8), "line(8) g10:F g3<0,1,0>:F g4:F", 2.0, 3.0),
            (float_bits(18), "pln(8) g10:F g3<0,1,0>:F g4:F", 2.0, 3.0, 5.0),
        ]:
            with self.subTest(text):
                self.assertEqual(scalar(text, *inputs), expected)

    def test_rounding_modes(self):
        one = float_bits(1)
        add = "add(1) g10:F g3:F g4:F"
        for mode, away in enumerate([(0, 0), (1, 0), (0, 1), (0, 0)]):
            by_kernel = f"or(1) cr0 cr0 {mode << 4} {{Switch}};" + add
            self.assertEqual(scalar(add, 1.0, HALF_ULP, rounding=mode),
                             one + away[0])
            self.assertEqual(scalar(by_kernel, -1.0, -HALF_ULP),
                             (1 << 31) + one + away[1])

    def test_ivy_bridge_counts_halves_of_doubles(self):
        for device, text in [
            ("ivb-gt2", """mov(8) g3:DF g1<1,2,0>:D
                           mul(8) g10:DF g3<8,8,1>:DF g3.3<0,2,1>:DF"""),
            ("hsw-gt2", """mov(4) g3:DF g1:D
                           mul(4) g10:DF g3:DF g3.3<0,1,0>:DF"""),
        ]:
            self.assertEqual(registers(text, 4, "d", device=device),
                             [0, 3, 6, 9])

    def test_narrowing_a_double_spoils_the_next_dword(self):
        text = "mov(8) g10 0; mov(8) g3:DF g1<1,2,0>:D; mov(8) g10:D g3:DF"
        self.assertEqual(registers(text, 4), [0, GARBAGE, 1, GARBAGE])

    def test_double_denormals_are_kept_on_request(self):
        text = "mov(1) g3.1 0; add(1) g10:DF g3:DF g3:DF"
        for mode, expected in [(0, 0), (0x40, 2 * DENORMAL)]:
            self.assertEqual(scalar(f"or(1) cr0 cr0 {mode} {{Switch}};" + text,
                                    DENORMAL, device="hsw-gt2"), expected)

    def test_worst_case_math_errs_up_to_the_manuals_bounds(self):
        inputs = [1 + lane / 16 for lane in range(1, 16)]
        for name, exact, bound in [
            ("inv", lambda x: 1 / x, 2 ** -24),
            ("sqrt", math.sqrt, 2 ** -23),
            ("rsq", lambda x: x ** -0.5, 3 * 2 ** -24),
            ("exp", lambda x: 2 ** x, 3 * 2 ** -22),
            ("log", math.log2, 2 ** -21),
            ("sin", math.sin, 0.0008),
        ]:
            text = f"""mov(16) g3:F g1; mul(16) g3:F g3:F 0.0625:F
                       add(16) g3:F g3:F 1:F; math.{name}(16) g10:F g3:F null"""
            usual, worst = (
                max(abs(got - exact(x)) for x, got in
                    zip(inputs, registers(text, 16, "f", options=options)[1:]))
                for options in ["", "--worst-case-math"])
            self.assertLessEqual(usual, bound / 2, name)
            self.assertTrue(bound * 0.75 < worst <= bound, name)


class HostVectors(TestCase):
    """The fast handlers against the lane-by-lane reference."""

    EDGES = [0, 1, 31, 32, 0x7FFF, 0x8000, 0xFFFF, 0x7FFFFFFF, 1 << 31, ONES,
             0x7F800000, 0xFF800000, 0x00800000, 0x3F800000, 0xBF000000,
             0x4F000000, 0x40490FDB, 0x80000005]
    INTEGER = "mov not and or xor shl shr asr add mul cmp sel lzd".split()
    FLOAT = ("mov add mul mad cmp sel rndd rnde rndz rndu frc math.inv "
             "math.sqrt math.fdiv math.exp").split()
    UNARY = "mov not lzd rndd rnde rndz rndu frc math.inv math.sqrt math.exp"
    LENIENT = "--allow type --allow encoding --allow region"
    SPACING = {"UD": 1, "D": 1, "F": 1, "UW": 2, "W": 2, "UB": 4, "B": 4}

    def source(self, rng, kind, may_be_immediate):
        if may_be_immediate and "B" not in kind and rng.random() < 0.3:
            return f"{rng.choice(self.EDGES):#x}:{kind}"
        step = self.SPACING[kind]
        region = rng.choice(["<0,1,0>", *[f"<{8 * step},8,{step}>"] * 3,
                             *[""] * (step == 2)])
        modifier = rng.choice(["", "", "", "-", "(abs)", "-(abs)"])
        return f"{modifier}g{rng.randrange(20, 26)}{region}:{kind}"

    def accumulation(self, rng):
        kind = rng.choice(["D", "UD"])
        size = rng.choice([1, 8])
        operands = " ".join(f"g{rng.randrange(20, 28)}:{kind}" for _ in "ab")
        text = rng.choice([f"mul({size}) acc0:{kind} {operands}; mach", "addc",
                           "subb"])
        return (f"{text}({size}) g10:{kind} {operands} {{AccWr}};"
                f"add({size}) g11 acc0:{kind} g20; mov(8) g3:W 0x8f17:V;"
                "xor(8) g11 g11 g3:W")

    def instruction(self, rng):
        if rng.random() < 0.05:
            return self.accumulation(rng)
        is_float = rng.random() < 0.4
        name = rng.choice(self.FLOAT if is_float else self.INTEGER)
        count = 1 if name in self.UNARY.split() else 2 + (name == "mad")
        integers = list(self.SPACING)[:2] * 3 + list(self.SPACING)[3:]
        sources = [self.source(rng, "F" if is_float else rng.choice(integers),
                               index == count - 1 and name != "mad")
                   for index in range(count)]
        kind = (rng.choice(list(self.SPACING)) if name == "mov"
                else "F" if is_float else rng.choice(integers))
        predicate = rng.choice(["", "", "(+f0.0) ", "(-f0.0) "])
        if "math" not in name and (name == "cmp" or rng.random() < 0.2):
            name += rng.choice(".z .nz .g .ge .l .le".split()) + ".f1.0"
        name += ".sat" * (rng.random() < 0.1)
        return (f"{predicate}{name}({rng.choice([1, 8, 16, 16])}) "
                f"g10<{self.SPACING[kind]}>:{kind} {' '.join(sources)}")

    def test_random_instructions(self):
        rng = random.Random(1)
        inputs = Surface(data=b"".join(
            struct.pack("I", rng.choice(self.EDGES + [rng.getrandbits(32)] * 8))
            for _ in range(64)))
        lines = [self.instruction(rng) for _ in range(2048)]
        for first in range(0, len(lines), 512):
            text = """mov(8) g9 0; send(16) g20 g9 10 0x02480401
                      mov(8) g9 8; send(16) g24 g9 10 0x02480401
                      mov(1) f0 0x9d37;"""
            for index, line in enumerate(lines[first:first + 512]):
                text += (f"mov(16) g10 7; mov(1) f1 0; {line}; mov(1) g12 f1"
                         + DUMP.replace("g9 0", f"g9 {index * 8}"))
            # Any hardware fault leaves all arithmetic to the reference.
            fast, checked, reference = (
                run(text, "hsw-gt2", options, surfaces=[Surface(size=65536),
                                                        inputs]).values(16384)
                for options in ["--no-checks", self.LENIENT,
                                "--no-checks --inject bad-texel"])
            for index, line in enumerate(lines[first:first + 512]):
                expected, *others = (
                    [ONES if word << 1 & ONES > 0xFF000000 and ":F " in line
                     else word for word in words[index * 32:][:17]]
                    for words in [reference, fast, checked])
                self.assertEqual(others, [expected] * 2, line)
