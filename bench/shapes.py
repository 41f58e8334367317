"""Kernels that can be made at any size, to show how compile time grows.

Usage: shapes.py SHAPE STEPS
"""

import random
import sys
from collections.abc import Callable


def repeat(steps: int, line: Callable[[int], str]) -> str:
    return "".join(line(step) + "\n" for step in range(steps))


def on_floats(body: str, name: str = "k") -> str:
    return (
        f"kernel void {name}(global float *p, global float *q, float x) {{\n"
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
            f"{{ y = a[x] + {n}; {'break' if n & 1 else 'continue'}; }}"))
        + "}")


def states(steps: int) -> str:
    """A state machine of gotos."""
    chance = random.Random(1)
    return on_integers(repeat(steps, lambda n: (
        f"s{n}: x = a[y++]; if (x == {n}) goto s{chance.randrange(steps)}; "
        "if (!x) goto end;")) + "end:;")


def arrays(steps: int) -> str:
    """Remainders that index a private array, 20 for every 10 steps."""
    return ("uint f(uint x) { uint t[20];\n"
            "for (int k = 0; k < 20; k++) t[(k + x) % 20] = k;\n"
            "return t[x % 19] + x * 3; }\n"
            + on_integers(repeat(steps // 10, lambda n: "x = f(x);")))


def chase(steps: int) -> str:
    """Each address is a sum over all earlier loads."""
    return on_integers(repeat(steps, lambda n: f"x = x * {2 * n + 3} + a[x];"))


def loops(steps: int) -> str:
    return on_integers(repeat(steps // 4, lambda n: (
        f"for (uint k = 0; k < n; k++) x = x * {2 * n + 3} ^ a[k + y];")))


def nest(steps: int) -> str:
    """Loops inside each other."""
    return on_integers(repeat(steps // 40, lambda n: (
        f"for (uint k{n} = 0; k{n} < n; k{n}++) {{ x = x * 3 ^ a[k{n} + y];"))
        + "}" * (steps // 40))


def barriers(steps: int) -> str:
    return on_integers("local uint t[256];\n" + repeat(steps, lambda n: (
        f"t[i & 255] = x; barrier(CLK_LOCAL_MEM_FENCE);"
        f"x ^= t[(x + {n}) & 255]; barrier(CLK_LOCAL_MEM_FENCE);")))


def privates(steps: int) -> str:
    """Private arrays that stay in memory."""
    return on_integers(repeat(steps // 4, lambda n: (
        f"uint t{n}[24]; t{n}[x & 15] = y; t{n}[y & 15] = x; x ^= t{n}[n];")))


def selects(steps: int) -> str:
    return on_integers(repeat(
        steps, lambda n: f"x = x > y + {n} ? x ^ {n} : y; y ^= x >> 1;"))


def stores(steps: int) -> str:
    """Neighbouring stores to one buffer."""
    return on_integers(repeat(
        steps, lambda n: f"o[i * 4096 + {n}] = x = x * x ^ {n};"))


def scatter(steps: int) -> str:
    """Unrelated updates of one buffer."""
    return on_integers(repeat(steps, lambda n: f"x ^= o[x ^ {n}]++;"))


def vectors(steps: int) -> str:
    return on_integers("uint16 v = vload16(i, a);\n" + repeat(
        steps // 10, lambda n: f"v = v.s123456789abcdef0 * v + {n};")
        + "vstore16(v, i, o);")


def sums(steps: int) -> str:
    """One long sum, in a loop."""
    return on_integers("for (uint k = 0; k < n; k++) {\n" + repeat(
        steps, lambda n: f"x = x * {2 * n + 3} + a[x];") + "}")


def unrolled(steps: int) -> str:
    return on_integers(
        f"#pragma unroll {4 * steps}\n"
        f"for (int k = 0; k < {4 * steps}; k++) x = x * 3 ^ a[k];")


def spills(steps: int) -> str:
    """Values that are all alive at once."""
    return on_integers(
        "volatile global const uint *v = a + i;\n"
        + repeat(steps, lambda n: f"uint t{n} = v[{n}];")
        + repeat(steps, lambda n: f"x = x * 3 ^ t{n};"))


def carried(steps: int) -> str:
    """Values that a loop carries from round to round."""
    count = steps // 2
    return on_integers(
        repeat(count, lambda n: f"uint t{n} = i;")
        + "for (uint k = 0; k < n; k++) {\n"
        + repeat(count, lambda n: f"t{n} = t{n} * x ^ a[k + {n}];")
        + "}\n" + repeat(count, lambda n: f"y = y * 3 ^ t{n};"))


def calls(steps: int) -> str:
    return ("__attribute__((noinline)) uint f(uint x, global const uint *a) "
            "{ return a[x] * x; }\n" + on_integers(repeat(
                steps, lambda n: f"x ^= f(x + {n}, a); y += x;")))


def functions(steps: int) -> str:
    """Each calls the one before."""
    count = steps // 2
    return ("uint f0(uint x) { return x; }\n" + repeat(count, lambda n: (
        f"uint f{n + 1}(uint x) {{ return f{n}(x * x + {n}) * 3 ^ {n}; }}"))
        + on_integers(f"x = f{count}(x);"))


def builtins(steps: int) -> str:
    return on_floats(repeat(
        steps // 10, lambda n: f"y = sin(x + y) + pow(y, p[i + {n}]);"))


def printing(steps: int) -> str:
    return on_integers(repeat(
        steps // 4, lambda n: f'printf("{n}: %u\\n", x = x * x + {n});'))


ALL: list[Callable[[int], str]] = [
    branches, accesses, arithmetic, kernels, fall, breaks, states, arrays,
    chase, loops, nest, barriers, privates, selects, stores, scatter, vectors,
    sums, unrolled, spills, carried, calls, functions, builtins, printing]
SHAPES = {shape.__name__: shape for shape in ALL}

if __name__ == "__main__":
    print(SHAPES[sys.argv[1]](int(sys.argv[2])))
