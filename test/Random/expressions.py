"""Random OpenCL C expressions that have no side effect and are always defined.

Arithmetic that could overflow is unsigned, divisors are guarded, indices are
reduced, and floating point is limited to operations that round correctly.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Type:
    name: str
    bits: int

    def __str__(self):
        return self.name

    @property
    def signed(self):
        return not self.name.startswith("u")

    @property
    def unsigned(self):
        return Type("u" + self.name, self.bits) if self.signed else self

    @property
    def wrapping(self):
        """A type whose arithmetic wraps, even after promotion."""
        return ULONG if self.bits == 64 else UINT


TYPES = [Type(sign + name, bits) for sign in ("", "u") for name, bits in
         [("char", 8), ("short", 16), ("int", 32), ("long", 64)]]
CHAR, SHORT, INT, LONG, UCHAR, USHORT, UINT, ULONG = TYPES

PRELUDE = """\
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL FP_CONTRACT OFF
""" + "".join(
    f"static {type} {name}_{type}({type} a, {type} b) {{ return b == 0 || "
    f"(a == {type.name.upper().replace('SHORT', 'SHRT')}_MIN && b == -1) "
    f"? a : a {operator} b; }}\n"
    for type in TYPES if type.signed
    for name, operator in [("div", "/"), ("rem", "%")])


class Node:
    """Text with parts. A reducer may put `simplest` in the place of a node."""

    def __init__(self, *parts, simplest=None):
        self.parts = parts
        self.simplest = simplest

    def __str__(self):
        return "".join(map(str, self.parts))


def joined(separator, parts):
    return Node(*[piece for part in parts for piece in (separator, part)][1:])


@dataclass
class Variable:
    """A scalar or, with a length, an array or a vector."""
    name: str
    type: Type
    length: int = 0


class Expressions:
    def __init__(self, generator):
        self.random = generator
        # A kernel favours a few types, so that values meet unconverted.
        self.types = generator.sample(TYPES, generator.randint(2, 8))
        self.types += [INT, UINT]
        # Those that are the same in a whole group are in `uniforms` too.
        self.scalars = []
        self.uniforms = []
        self.vectors = []
        self.arrays = []
        self.shared_arrays = []
        self.own_buffers = []

    def pick(self, *weighted):
        """Chooses from alternating weights and values."""
        return self.random.choices(weighted[1::2], weighted[::2])[0]

    def chance(self, probability):
        return self.random.random() < probability

    def some_type(self):
        return self.random.choice(self.types)

    def constant(self, type):
        power = 1 << self.random.randrange(type.bits)
        value = self.pick(4, self.random.randint(-4, 40), 1, power, 1, -power,
                          1, power - 1, 1, 1 << type.bits - 1,
                          2, self.random.getrandbits(type.bits))
        return f"({type}){value % (1 << type.bits):#x}UL"

    def index(self, length, depth, uniform=False):
        if self.chance(0.25):
            return self.random.randrange(length)
        return Node(self.value(UINT, depth, uniform), f" % {length}")

    def element(self, arrays, depth, uniform=False):
        array = self.random.choice(arrays)
        return Node(array.name, "[", self.index(array.length, depth, uniform),
                    "]")

    def own_element(self, buffer, depth):
        """Work-items' elements are interleaved, so they share dwords."""
        return Node(buffer.name, "[id + ITEMS * (",
                    self.index(buffer.length, depth), ")]")

    def either_place(self, depth):
        """An object behind a pointer that is chosen at run time."""
        if self.chance(0.5):
            first = self.random.choice(self.arrays)
            alike = [array for array in self.arrays if array.type == first.type]
            places = [self.element(alike, 0) for _ in range(2)]
        else:
            places = [self.own_element(buffer, 0) for buffer in self.own_buffers
                      if buffer.type == UINT]
        return Node("*(", self.condition(depth), " ? &", places[0], " : &",
                    places[1], ")")

    def component(self):
        vector = self.random.choice(self.vectors)
        return f"{vector.name}.s{self.random.randrange(vector.length):x}"

    def place(self, depth):
        """Memory or a component that the work-item may read and write."""
        return self.pick(
            3, lambda: self.element(self.arrays, depth, self.chance(0.3)),
            2, lambda: self.own_element(self.random.choice(self.own_buffers),
                                        depth),
            1, lambda: self.either_place(depth),
            2, self.component)()

    def leaf(self, type, depth, uniform):
        pool = self.uniforms if uniform else self.scalars
        alike = [variable for variable in pool if variable.type == type]
        return self.pick(
            8, lambda: self.random.choice(alike or pool).name,
            4, lambda: self.random.choice(pool).name,
            3, lambda: self.constant(type),
            1 if depth >= 0 else 0,
            lambda: self.element(self.shared_arrays, depth, uniform),
            2 if depth >= 0 and self.arrays and not uniform else 0,
            lambda: self.place(depth))()

    def condition(self, depth, uniform=False):
        uniform = uniform or self.chance(0.2)
        type = self.some_type()

        def value():
            return self.value(type, depth - 1, uniform)

        def nested():
            return self.condition(depth - 1, uniform)

        compare = f" {self.random.choice(['<', '<=', '>', '>='])} "
        real = self.random.choice(["(float)", "(double)"])
        return Node("(", *self.pick(
            6, lambda: (value(), compare, value()),
            3, lambda: (value(), f" & {1 << self.random.randrange(6)}"),
            2, lambda: ("(", value(), " & 3)", self.pick(1, " == ", 1, " != "),
                        "(", value(), " & 3)"),
            0.5, lambda: (value(), " == ", value()),
            0.3, lambda: (real, value(), compare, real, value()),
            3 if depth > 0 else 0,
            lambda: (self.pick(3, "", 1, "!"), nested(),
                     self.pick(2, " && ", 2, " || ", 1, " != "), nested()),
        )(), ")")

    def division(self, type, value):
        operator = self.random.choice("/%")
        if self.chance(0.6):
            divisor = self.pick(3, self.random.randint(2, 100),
                                1, 1 << self.random.randrange(1, 7),
                                1, -self.random.randint(2, 100))
            return value(), f" {operator} ({type}){divisor}"
        if not type.signed:
            return value(), f" {operator} (", value(), " | 1)"
        return (f"{'div' if operator == '/' else 'rem'}_{type}(", value(), ", ",
                value(), ")")

    def built_in(self, value):
        name, operands = self.random.choice([
            ("min", 2), ("max", 2), ("min", 2), ("max", 2), ("abs", 1),
            ("abs_diff", 2), ("add_sat", 2), ("sub_sat", 2), ("mul_hi", 2),
            ("hadd", 2), ("rhadd", 2), ("rotate", 2), ("clz", 1),
            ("popcount", 1), ("bitselect", 3), ("mad_sat", 3)])
        return name, "(", joined(", ", [value() for _ in range(operands)]), ")"

    def through_real(self, type, other):
        real = self.random.choice(["float", "double"])
        rounding = self.pick(3, "", 1, "_rte", 1, "_rtn", 1, "_rtp")
        return (f"convert_{type}_sat{rounding}(({real})", other(),
                f" * {self.random.choice([0.5, -0.375, 1.25, 3.0])}f",
                f" {self.random.choice('+-')} ({real})", other(), ")")

    def value(self, type, depth, uniform=False):
        """An expression of exactly this type."""
        uniform = uniform or self.chance(0.08)

        def value(of=type):
            return self.value(of, depth - 1, uniform)

        def other():
            return value(self.some_type())

        def choice(options):
            return f" {self.random.choice(options.split())} "

        wrap = f"({type.wrapping})"
        shift = self.random.randrange(type.bits)
        if depth <= 0 or self.chance(0.15):
            parts = (self.leaf(type, depth - 1, uniform),)
        else:
            parts = self.pick(
                8, lambda: (wrap, value(), choice("+ + - *"), wrap, value()),
                5, lambda: (self.pick(4, "", 1, "~"), value(),
                            choice("& | ^ ^"), value()),
                2, lambda: (value(), " >> ", self.pick(1, shift, 1, other())),
                2, lambda: (wrap, value(), " << ",
                            self.pick(1, shift, 1, other())),
                1, lambda: ("(", value(), f" >> {shift}) & ",
                            (1 << self.random.randint(1, 12)) - 1),
                1, lambda: ("-", wrap, value()),
                # These cannot overflow, and the compiler knows it.
                1, lambda: (value(SHORT), choice("+ - *"), value(USHORT)),
                1, lambda: ("(long)", value(INT), choice("+ - *"), value(UINT)),
                3, lambda: (other(),),
                3, lambda: (self.condition(depth - 1, uniform), " ? ", value(),
                            " : ", value()),
                1, lambda: (self.pick(1, "", 1, "-"),
                            self.condition(depth - 1, uniform)),
                1, lambda: self.division(type, value),
                3, lambda: self.built_in(value),
                0.5, lambda: (f"convert_{type}_sat(", other(), ")"),
                0.4, lambda: self.through_real(type, other))()
        return Node(f"({type})(", *parts, ")", simplest=f"({type})1")

    def vector_value(self, type, length, depth):
        name = f"{type}{length}"
        wrapping = f"{type.unsigned}{length}"

        def value():
            return self.vector_value(type, length, depth - 1)

        def swizzle():
            source = self.random.choice(self.vectors)
            components = "".join(f"{self.random.randrange(source.length):x}"
                                 for _ in range(length))
            return f"convert_{name}({source.name}.s{components})",

        deep = 1 if depth > 0 else 0
        return Node(f"({name})(", *self.pick(
            2, swizzle,
            1, lambda: (self.value(type, 0),),
            3 * deep, lambda: (f"as_{name}(as_{wrapping}(", value(),
                               f") {self.random.choice('+-*^')} as_{wrapping}(",
                               value(), "))"),
            deep, lambda: (value(), " >> ", value()),
            deep, lambda: ("select(", value(), ", ", value(), ", ", value(),
                           " < ", value(), ")"),
            deep, lambda: (self.random.choice(["min", "max", "add_sat"]), "(",
                           value(), ", ", value(), ")"),
        )(), ")", simplest=f"({name})(1)")
