"""The sampler and typed messages."""

from driver import Surface
from encoder import float_bits
from harness import TestCase, descriptor, pack, registers, run

RGBA8, R32_UINT, R32_FLOAT = 199, 215, 216
WRAP, MIRROR, CLAMP, BORDER, MIRROR_ONCE = 0, 1, 2, 4, 5
LINEAR, UNNORMALIZED = 1 << 14 | 1 << 17, 1 << 10
SAMPLE, LOAD, SIZE = 0, 7, 10


def image(**changes):
    """4 by 2 texels, which hold 10 * row + column."""
    return Surface(**{"kind": 1, "format": R32_FLOAT, "width": 4, "height": 2,
                      "pitch": 16, "data": pack("f", [0, 1, 2, 3, 10, 11, 12,
                                                      13]), **changes})


def message(kind, parameters):
    return (f"send(8) g10 g3 2 "
            f"{descriptor(parameters, 4, 1 << 17 | kind << 12 | 1)}")


def sampling(first, mode, filters=0, scale=UNNORMALIZED, step=1, row=0.5,
             surface=image()):
    """Samples at u = first + lane * step."""
    return {"text": f"""mov(8) g3:F g1; mul(8) g3:F g3:F {step}:F
                        add(8) g3:F g3:F {first}:F; mov(8) g4:F {row}:F
                        {message(SAMPLE, 2)}""",
            "surfaces": [Surface(), surface], "border": [float_bits(-1)] * 4,
            "sampler": [filters, 0, 0, scale | mode << 6 | mode << 3]}


class Sampler(TestCase):
    def test_address_modes(self):
        for mode, expected in [(WRAP, [2, 3, 0, 1, 2, 3, 0, 1]),
                               (MIRROR, [1, 0, 0, 1, 2, 3, 3, 2]),
                               (CLAMP, [0, 0, 0, 1, 2, 3, 3, 3]),
                               (BORDER, [-1, -1, 0, 1, 2, 3, -1, -1]),
                               (MIRROR_ONCE, [1, 0, 0, 1, 2, 3, 3, 3])]:
            settings = sampling(-0.375, mode, scale=0, step=0.25, row=0.25)
            self.assertEqual(registers(count=8, code="f", **settings), expected)

    def test_linear_filter(self):
        settings = sampling(0.75, CLAMP, LINEAR, row=1.0)
        self.assertEqual(registers(count=4, code="f", **settings),
                         [5.25, 6.25, 7.25, 8])

    def test_a_tiny_negative_coordinate_misses_the_border(self):
        for first, expected in [(-2 ** -21, 0), (-2 ** -9, -1)]:
            self.assertEqual(
                registers(count=1, code="f", **sampling(first, BORDER)),
                [expected])

    def test_load_takes_the_level_second_and_sees_through_tiling(self):
        text = "shl(8) g3 g1 5; mov(8) g4 0; mul(8) g5 g1 5:UW;"
        for tiling in range(3):
            surface = image(format=R32_UINT, width=200, height=64, pitch=1024,
                            size=65536, tiling=tiling,
                            data=pack("I", range(16384)))
            self.assertEqual(
                registers(text + message(LOAD, 3), 8,
                          surfaces=[Surface(), surface]),
                [lane * (5 * 256 + 32) for lane in range(7)] + [0])

    def test_level_1_lies_below_level_0_and_the_rest_to_its_right(self):
        surface = image(format=R32_UINT, width=16, height=16, pitch=64,
                        levels=4, data=pack("I", range(1024)))
        text = "mov(8) g3 0; mov(8) g4 g1;" + message(LOAD, 2)
        self.assertEqual(registers(text, 4, surfaces=[Surface(), surface]),
                         [0, 16 * 16, 16 * 16 + 8, 20 * 16 + 8])

    def test_size(self):
        surfaces = [Surface(), image(layered=True, depth=3)]
        self.assertEqual(registers("mov(8) g3 0;" + message(SIZE, 1), 32,
                                   surfaces=surfaces)[::8], [4, 2, 3, 1])

    def test_only_haswell_selects_channels(self):
        settings = sampling(3.5, CLAMP, surface=image(channels=0))
        for device, expected in [("ivb-gt2", 3), ("hsw-gt2", 0)]:
            self.assertEqual(registers(count=1, code="f", device=device,
                                       **settings), [expected])

    def test_rules(self):
        integers = image(format=R32_UINT)
        for text, settings in [
            ("cannot be filtered", sampling(0, CLAMP, LINEAR,
                                            surface=integers)),
            ("no border for integer", sampling(0, BORDER, surface=integers)),
            ("sampler is disabled", sampling(0, CLAMP, 1 << 31)),
            ("only with ld", sampling(0, CLAMP, surface=image(kind=4))),
            ("has no texels", sampling(0, CLAMP, surface=image(format=0x1FF))),
            ("whole number of tiles",
             sampling(0, CLAMP, surface=image(tiling=1))),
            ("border colour pointer is rejected",
             {**sampling(0, BORDER), "patches": {("bases", 7): 1}}),
        ]:
            self.assertCaught("surface", text, **settings)
        self.assertCaught("undefined", "a coordinate", message(LOAD, 1),
                          surfaces=[Surface(), image()])


class TypedMessages(TestCase):
    COORDINATES = "mov(8) g3 0xffff; mov(8) g4 g1; mov(8) g5 1;"

    def send(self, length, reply, bits, size=8):
        return (f"{self.COORDINATES} send({size}) g10 g3 5 "
                f"{descriptor(length, reply, bits, header=True)}")

    def test_a_write_converts_and_is_clipped(self):
        text = ("mov(8) g6:F 0.25:F; mov(8) g7:F -1:F; mov(8) g8:F 7:F;"
                "mov(8) g9:F nan:F;" + self.send(7, 0, 13 << 14))
        surfaces = [image(format=RGBA8, data=b"")]
        self.assertEqual(run(text, surfaces=surfaces).values(9),
                         [0] * 4 + [0x00FF0040] * 4 + [0])
        self.assertCaught("out-of-bounds", "texel 4,1,0", text,
                          surfaces=surfaces, options="--deny out-of-bounds")

    def test_a_read(self):
        self.assertEqual(registers(self.send(3, 1, 5 << 14 | 0xE01), 5, "f",
                                   surfaces=[Surface(), image()]),
                         [10, 11, 12, 13, 0])

    def test_rules(self):
        for rule, text, kernel in [
            ("surface", "one channel", self.send(3, 4, 5 << 14)),
            ("surface", "typed atomics need", self.send(3, 0, 6 << 14 | 0x500)),
            ("width", "are SIMD8", self.send(3, 4, 5 << 14, size=16)),
            ("message", "illegal slot group", self.send(3, 0, 5 << 14 | 0xF00)),
        ]:
            self.assertCaught(rule, text, kernel,
                              surfaces=[image(format=RGBA8)])
