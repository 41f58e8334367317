"""Kernels that can be made at any size, to show how the cost of compiling grows.

Usage: shapes.py SHAPE STEPS
"""

import random
import sys
from collections.abc import Callable


def repeat(steps: int, line: Callable[[int], str]) -> str:
    return "".join(line(step) + "\n" for step in range(steps))


def on_floats(body: str, name: str = "k") -> str:
    return (f"kernel void {name}(global float *p, global float *q, float x) {{\n"
            f"size_t i = get_global_id(0); float y = 1;\n{body}q[i] = y; }}\n")


def on_integers(body: str) -> str:
    return ("kernel void k(global uint *o, global const uint *a, uint n) {\n"
            f"uint i = get_global_id(0), x = a[i], y = i;\n{body}\n"
            "o[i] = x + y; }\n")


def branches(steps: int, name: str = "k") -> str:
    return on_floats(repeat(steps, lambda n: (
        f"x = mad(p[i + {n}], x, y); if (x > {n}) "
        f"{{ y = native_sqrt(x) + q[i * 3 + {n}]; p[i ^ {n}] = y; }}")), name)


def accesses(steps: int) -> str:
    return on_floats(repeat(
        steps, lambda n: f"p[i * 4096 + {n}] = q[i + {n} * 33] * x;"))


def arithmetic(steps: int) -> str:
    return on_floats(repeat(
        steps, lambda n: f"x = fmax(x * y, {n}) - y; y = fabs(x - y) * {n};"))


def kernels(steps: int) -> str:
    return repeat(steps // 10, lambda n: branches(10, f"k{n}"))


def fall(steps: int) -> str:
    """A switch whose cases fall through."""
    return on_integers("switch (x) {\n" + repeat(
        steps, lambda n: f"case {n}: y = y * {2 * n + 3} + (y >> 3);") + "}")


def breaks(steps: int) -> str:
    """A loop of breaks and continues."""
    return on_integers("for (uint k = 0; k < n; k++) {\n" + repeat(
        steps, lambda n: (
            f"x = x * {2 * n + 3} + y; if (x % 64 == {n % 64}) "
            f"{{ y = a[x] + {n}; {'break' if n & 1 else 'continue'}; }}")) + "}")


def states(steps: int) -> str:
    """A state machine of gotos."""
    chance = random.Random(1)
    return on_integers(repeat(steps, lambda n: (
        f"s{n}: x = a[y++]; if (x == {n}) goto s{chance.randrange(steps)}; "
        "if (!x) goto end;")) + "end:;")


SHAPES: dict[str, Callable[[int], str]] = {
    shape.__name__: shape for shape in
    (branches, accesses, arithmetic, kernels, fall, breaks, states)}

if __name__ == "__main__":
    print(SHAPES[sys.argv[1]](int(sys.argv[2])))
