"""The launches to check: a program, a kernel, its sizes and its arguments."""

import dataclasses
import pathlib
import re

import numpy as np

HERE = pathlib.Path(__file__).resolve().parent
EXAMPLES = HERE.parents[1] / "examples"
DARKTABLE = pathlib.Path("/usr/share/darktable/kernels")


@dataclasses.dataclass
class Local:
    size: int


@dataclasses.dataclass
class Launch:
    path: pathlib.Path
    kernel: str
    items: tuple
    group: tuple
    arguments: list

    def accepts(self, got, expected):
        if expected.dtype == np.float32:
            return np.allclose(got, expected, rtol=1e-5, atol=1e-6)
        if expected.dtype == np.uint8:
            # On the edge of the set, one rounding changes the colour.
            return np.mean(abs(got.astype(int) - expected) > 1) < 0.01
        return np.array_equal(got, expected)


def scenarios():
    inputs = np.random.default_rng(1).integers(0, 2**32, 4096, np.uint32)
    for path in sorted(HERE.glob("Inputs/*.cl")):
        text = path.read_text()
        names = re.findall(r"^TEST\((\w+)", text, re.M)
        names += [f"{kind}_operands"
                  for kind in re.findall(r"^\w+_TEST\((\w+)", text, re.M)]
        for name in names:
            yield Launch(path, name, (72,), (24,),
                         [np.zeros(72 * 64, np.uint32), inputs, np.int32(5)])


def programs():
    """Each has several groups, whose size is no multiple of 16."""
    random = np.random.default_rng(2)
    i32, f32 = np.int32, np.float32

    def floats(count):
        return random.random(count, f32)

    def example(name, items, group, *arguments, file=None):
        return Launch(EXAMPLES / f"{file or name}.cl", name, items, group,
                      list(arguments))

    yield example("saxpy", (120,), (40,), f32(2.5), floats(120), floats(120))
    yield example("vadd", (120,), (40,), floats(120), floats(120), floats(120),
                  file="saxpy")
    yield example("matmul", (18, 18), (6, 6), i32(18), floats(324), floats(324),
                  floats(324))
    yield example("reduce", (300,), (100,), floats(300), Local(400), floats(3))
    yield example("blur", (21, 15), (7, 5), i32(2), floats(315), floats(315))
    yield example("mandelbrot", (63, 40), (7, 5), i32(40),
                  np.zeros(63 * 40 * 4, np.uint8))

    width, height = i32(19), i32(13)

    def dwt(name, images, *rest):
        return Launch(DARKTABLE / "dwt.cl", f"dwt_{name}", (21, 15), (7, 5),
                      [*(floats(4 * 19 * 13) for _ in range(images)),
                       width, height, *rest])

    yield dwt("add_img_to_layer", 2)
    yield dwt("subtract_layer", 2, f32(0.25))
    yield dwt("hat_transform_row", 2, i32(4))
    yield dwt("hat_transform_col", 1, i32(4), floats(4 * 19 * 13), f32(1 / 16))
    yield dwt("init_buffer", 1)


LAUNCHES = [*scenarios(), *programs()]
