"""Runs random mixtures of exact floating-point operations, held to NumPy.

accuracy.py tries each function by itself. Here they meet each other, and
constants such as NaN and -0, which is where the compiler folds and fuses. Runs
like sub_groups.py; the arguments are the first seed and the number of programs.
"""

import random
import sys

import numpy as np

from behaviour import build, launch
from harness import TYPES, special_values
from math_cases import by_magnitude, fma, libm, logb, sign

KINDS, ITEMS, STATEMENTS = ["half", "float", "double"], 192, 4
CONSTANTS = [0.0, -0.0, 0.0, 1, 1, -1, 0.5, 2, -2, 3, 0.1, 255, 2048, 65504,
             np.inf, -np.inf, np.nan]


def round_away(x):
    return np.trunc(x) + np.copysign(abs(x - np.trunc(x)) >= 0.5, x)


def saturate(x, kind):
    limits = np.iinfo(TYPES[kind])
    return np.clip(np.nan_to_num(x).astype(np.longdouble), limits.min,
                   limits.max).astype(TYPES[kind])


def are_zeros(x, y):
    return (x == 0) & (y == 0) & (np.signbit(x) != np.signbit(y))


def is_minus_zero(x):
    return (x == 0) & np.signbit(x)


# The text, the reference, and maybe the operands that leave the result open.
COMMON = [
    ("{} + {}", np.add), ("{} - {}", np.subtract), ("{} * {}", np.multiply),
    ("-{}", np.negative), ("fabs({})", np.abs),
    ("fmin({}, {})", np.fmin, are_zeros), ("fmax({}, {})", np.fmax, are_zeros),
    ("clamp({}, (T)0, (T)1)", lambda x: np.fmin(np.fmax(x, 0), 1),
     is_minus_zero),
    ("fmax(fmin({}, (T)1), (T)0)", lambda x: np.fmax(np.fmin(x, 1), 0),
     is_minus_zero)]
RARE = [
    ("{} / {}", np.divide), ("sqrt({})", np.sqrt), ("fma({}, {}, {})", fma),
    ("fmod({}, {})", np.fmod), ("floor({})", np.floor), ("ceil({})", np.ceil),
    ("trunc({})", np.trunc), ("rint({})", np.rint), ("round({})", round_away),
    ("copysign({}, {})", np.copysign, lambda x, y: np.isnan(y)),
    ("fdim({}, {})", lambda x, y: np.where(x <= y, 0, x - y)),
    ("step({}, {})", lambda x, y: ~(y < x)),
    ("sign({})", sign),
    ("remainder({}, {})", libm("remainder")), ("logb({})", logb),
    ("maxmag({}, {})", by_magnitude(np.greater, np.fmax), are_zeros),
    ("nextafter({}, {})", np.nextafter, are_zeros),
    ("ldexp({}, 3)", lambda x: np.ldexp(x, 3))]
TESTS = [
    ("{} < {}", np.less), ("{} <= {}", np.less_equal), ("{} == {}", np.equal),
    ("{} > {}", np.greater), ("{} >= {}", np.greater_equal),
    ("{} != {}", np.not_equal), ("isnan({})", np.isnan),
    ("isinf({})", np.isinf), ("isfinite({})", np.isfinite),
    ("isunordered({}, {})", lambda x, y: np.isnan(x) | np.isnan(y)),
    ("islessgreater({}, {})", lambda x, y: (x < y) | (x > y)),
    ("signbit({})", np.signbit, np.isnan)]
ROUNDINGS = {"": np.trunc, "_rte": np.rint, "_rtn": np.floor, "_rtp": np.ceil}


def spell(kind, width):
    return kind + str(width) * (width > 1)


class State(dict):
    """The variables, with a row for each item and a column for each element."""

    def __init__(self, variables):
        super().__init__(variables)
        self.is_open = np.zeros(ITEMS, bool)

    def leave_open(self, where):
        self.is_open |= where.any(axis=1)

    def settle(self, x, kind):
        """Float denormals may be flushed, even before they are rounded."""
        x = np.asarray(x).astype(TYPES[kind])
        if kind == "float":
            self.leave_open((x != 0) & (abs(x) <= np.finfo(x.dtype).tiny))
        return x


class Generator(random.Random):
    """Its methods return a text, and a function of the State."""

    def __init__(self, seed):
        super().__init__(seed)
        self.kinds = self.choice([KINDS, ["float"], self.sample(KINDS, 2)])
        self.width = self.choice([1, 1, 1, 2, 3, 4])

    def constant(self, kind, width):
        x = TYPES[kind](self.choice(CONSTANTS))
        text = float(x).hex().replace("inf", "INFINITY").replace("nan", "NAN")
        return (f"(({spell(kind, width)})({kind}){text})",
                lambda s: np.full((ITEMS, width), x))

    def variable(self, kind, width):
        name = self.choice("aabbu") + "_" + kind
        picks = self.choices(range(4), k=width)
        if self.random() < 0.7:
            picks = list(range(width))
        swizzle = "".join(map(str, picks))
        return f"{name}.s{swizzle}", lambda s: s[name][:, picks]

    def gather(self, kind, width, depth):
        """Makes a vector of scalars, or takes a scalar from a vector."""
        if width == 1:
            (text, x), n = self.value(kind, 2, depth), self.randrange(2)
            return f"{text}.s{n}", lambda s: x(s)[:, [n]]
        texts, parts = zip(*(self.value(kind, 1, depth - 1)
                             for _ in range(width)))
        return (f"(({kind}{width})({', '.join(texts)}))",
                lambda s: np.hstack([part(s) for part in parts]))

    def apply(self, table, kind, operands):
        text, reference, *is_open = self.choice(table)
        texts, parts = zip(*(operands() for _ in range(text.count("{}"))))

        def run(s):
            values = [part(s) for part in parts]
            for test in is_open:
                s.leave_open(test(*values))
            return reference(*map(np.ravel, values)).reshape(ITEMS, -1)
        return f"({text.replace('(T)', f'({kind})').format(*texts)})", run

    def operation(self, kind, width, depth):
        text, x = self.apply(self.choice([COMMON, COMMON, RARE]), kind,
                             lambda: self.value(kind, width, depth))
        return text, lambda s: s.settle(x(s), kind)

    def test(self, kind, width, operands):
        text, x = self.apply(TESTS, kind, operands)
        if self.random() < 0.25:
            return f"(!{text})", lambda s: ~x(s)
        if self.random() < 0.25:
            more, y = self.test(kind, width, operands)
            return self.choice([(f"({text} && {more})", lambda s: x(s) & y(s)),
                                (f"({text} || {more})", lambda s: x(s) | y(s))])
        return text, x

    def selection(self, kind, width, depth):
        """Often of the compared values, as a minimum or a clamp is written."""
        pool = [self.value(kind, width, depth - n // 2) for n in range(3)]
        text, taken = self.test(kind, width, lambda: self.choice(pool))
        (a, x), (b, y) = self.sample(pool, 2)
        if self.random() < 0.2:
            b, y = f"-{a}", lambda s: -x(s)
        return f"({text} ? {a} : {b})", lambda s: np.where(taken(s), x(s), y(s))

    def conversion(self, kind, width, depth):
        source = self.choice(self.kinds)
        text, x = self.value(source, width, depth)
        convert = f"convert_{spell(kind, width)}"
        if self.random() < 0.6:
            return f"{convert}({text})", lambda s: s.settle(x(s), kind)
        integer = self.choice(["uchar", "short", "int", "uint", "long"])
        mode, rounded = self.choice(list(ROUNDINGS.items()))
        return (f"{convert}(convert_{spell(integer, width)}_sat{mode}({text}))",
                lambda s: s.settle(saturate(
                    rounded(x(s).astype(np.float64)), integer), kind))

    def value(self, kind, width, depth):
        if depth <= 0 or self.random() < 0.15:
            leaf = self.constant if self.random() < 0.3 else self.variable
            return leaf(kind, width)
        make, = self.choices(
            [self.operation, self.selection, self.conversion, self.gather],
            [6, 2, 1.5, 0.7])
        return make(kind, width, depth - 1)

    def statement(self):
        """An assignment, made no more than three times."""
        kind, width = self.choice(self.kinds), self.width
        name = f"{self.choice('ab')}_{kind}"
        text, x = self.value(kind, width, 3)
        test, taken = self.test(kind, 1, lambda: self.value(kind, 1, 1))
        (head, rounds), = self.choices([
            ("", lambda s: 1), (f"if {test} ", taken),
            ("for (int n = i % 4; n; --n) ",
             lambda s: np.arange(ITEMS)[:, None] % 4)], [4, 2, 1])

        def run(s):
            count = rounds(s)
            for done in range(int(np.max(count))):
                s[name][:, :width] = np.where(count > done, x(s),
                                              s[name][:, :width])
        return f"{head}{name}.s{'0123'[:width]} = {text};", run


def make_inputs(kind, seed):
    """Rows of four elements for a, b and u, of which all items share u."""
    generator = np.random.default_rng(seed)
    special = special_values(kind)
    if kind == "float":
        special = special[~(abs(special) < 1e-30) | (special == 0)]
    shape = 3, ITEMS, 4
    rows = np.choose(generator.integers(0, 4, shape), [
        generator.choice(special, shape), generator.choice(CONSTANTS, shape),
        generator.integers(-8, 8, shape) / 2, generator.normal(0, 2, shape)])
    rows[2] = rows[2, 0]
    return rows.astype(TYPES[kind])


def make_source(statements, inputs):
    """One buffer holds the inputs of each kind in turn, and gets a and b."""
    loads, stores, offset = [], [], 0
    for kind, rows in inputs.items():
        loads.append(f"global {kind}4 *{kind}s = p + {offset};")
        for name, index in ("a", "i"), ("b", f"i + {ITEMS}"):
            loads.append(f"{kind}4 {name}_{kind} = {kind}s[{index}];")
            stores.append(f"{kind}s[{index}] = {name}_{kind};")
        loads.append(f"{kind}4 u_{kind} = {kind}s[{2 * ITEMS}];")
        offset += rows.nbytes
    return "\n".join([
        "#pragma OPENCL FP_CONTRACT OFF", "kernel void k(global void *p) {",
        "int i = get_global_id(0);", *loads, *statements, *stores, "}"])


def check(seed):
    """Returns whether the program is right, and how many items could tell."""
    generator = Generator(seed)
    texts, steps = zip(*(generator.statement() for _ in range(STATEMENTS)))
    inputs = {kind: make_inputs(kind, seed) for kind in KINDS}
    source = make_source(texts, inputs)
    memory = np.concatenate([rows.ravel().view(np.uint8)
                             for rows in inputs.values()])
    launch(build(source, "-w -cl-fp32-correctly-rounded-divide-sqrt").k,
           (ITEMS,), memory)

    state = State({f"{name}_{kind}": row for kind, rows in inputs.items()
                   for name, row in zip("abu", rows)})
    for step in steps:
        step(state)
    is_right = True
    for kind, wanted in inputs.items():
        got = memory[:wanted.nbytes].view(wanted.dtype).reshape(wanted.shape)
        memory = memory[wanted.nbytes:]
        same = (got == wanted) & (np.signbit(got) == np.signbit(wanted))
        same |= np.isnan(got) & np.isnan(wanted) | state.is_open[:, None]
        for place in map(tuple, np.argwhere(~same)[:1]):
            print(f"seed {seed}: {kind}s{list(place)} is {got[place]}, not "
                  f"{wanted[place]}, in:\n{source}")
            is_right = False
    return is_right, ITEMS - state.is_open.sum()


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    with np.errstate(all="ignore"):
        passed, judged = np.sum([*map(check, range(first, first + count))], 0)
    print(f"{passed} of {count} programs are right, in the "
          f"{judged / count / ITEMS:.0%} of items that have one right result")
    sys.exit(int(passed != count or not judged))
