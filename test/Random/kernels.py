"""Random kernels whose results depend on nothing but their arguments.

Every loop has a small bound, and backward gotos use up fuel. A work-item writes
only its own elements, except through atomics that commute. Local memory changes
only between two barriers, which every work-item of the group reaches.
"""

import copy
import random
from dataclasses import dataclass, replace

import numpy

from expressions import (CHAR, INT, LONG, PRELUDE, SHORT, UCHAR, UINT, ULONG,
                         USHORT, Expressions, Node, Variable, joined)

GROUPS = 2
OWN_ELEMENTS = 4
ATOMICS = ["add", "xor", "min", "max", "or", "and"]


@dataclass(frozen=True)
class Context:
    """Where a statement stands."""
    depth: int = 0
    # Whether the whole group gets here together, and has to stay together.
    converged: bool = True
    # The statements that can leave this place.
    exits: tuple = ()


@dataclass(frozen=True)
class Helper:
    """A function, which also takes all that `Kernel.shared` lists."""
    name: str
    # Whether the whole group has to call it together.
    converged: bool
    uniforms: list
    values: list
    # Of the caller's.
    variable: Variable
    array: Variable
    source: Node


def statement(*parts):
    return Node(*parts, "\n", simplest="")


def data_type(type):
    return numpy.dtype(f"{'i' if type.signed else 'u'}{type.bits // 8}")


class Kernel(Expressions):
    """`source` is the program, and `arguments` maps names to NumPy values."""

    def __init__(self, seed):
        super().__init__(random.Random(seed))
        self.group_size = self.random.choice([3, 8, 13, 16, 16, 21, 32, 40])
        self.items = GROUPS * self.group_size
        self.launch = (self.items,), (self.group_size,), None
        self.arguments = {}
        self.parameters = []
        self.declarations = []
        self.names = 0
        self.has_gotos = False
        self.helpers = []

        self.declare_inputs()
        self.declare_variables()
        body = []
        # No barrier follows the first part, so work-items may leave early.
        for context in [Context(), Context(converged=False,
                                           exits=("return;", "goto done;"))]:
            self.budget = self.random.randint(5, 40)
            body.append(self.block(context, self.budget))
        results = self.store_results()
        self.source = Node(
            PRELUDE, f"#define ITEMS {self.items}\n",
            *[helper.source for helper in self.helpers],
            "kernel void test(", joined(", ", self.parameters), ") {\n",
            *self.declarations, *body, "done:;\n", *results, "}\n")

    def new_name(self, prefix):
        self.names += 1
        return f"{prefix}{self.names}"

    def add_argument(self, declaration, variable, count=None):
        size = variable.type.bits // 8 * (count or 1)
        data = numpy.frombuffer(self.random.randbytes(size),
                                data_type(variable.type))
        self.arguments[variable.name] = data if count else data[0]
        self.parameters.append(f"{declaration} {variable.name}")
        return variable

    def declare(self, variable, value):
        self.declarations.append(
            Node(f"{variable.type} {variable.name} = ", value, ";\n"))
        self.scalars.append(variable)
        return variable

    def declare_inputs(self):
        for type in [CHAR, USHORT, INT, UINT, LONG]:
            self.uniforms.append(
                self.add_argument(type, Variable(self.new_name("p"), type)))
        self.scalars += self.uniforms
        for space in ["global const", "constant"]:
            table = Variable(self.new_name("in"), self.some_type(), 37)
            self.shared_arrays.append(self.add_argument(
                f"{space} {table.type} *", table, table.length))
        for type in [UCHAR, SHORT, UINT, UINT, ULONG]:
            buffer = Variable(self.new_name("own"), type, OWN_ELEMENTS)
            self.own_buffers.append(self.add_argument(
                f"global {type} *", buffer, self.items * OWN_ELEMENTS))
        self.add_argument("global uint *", Variable("totals", UINT),
                          len(ATOMICS))
        self.add_argument("global uint *", Variable("tickets", UINT), 2)
        self.shared = [parameter for parameter in self.parameters
                       if "*" in parameter]
        self.shared += ["uint id", "uint lid", "uint group", "int *fuel"]
        self.declare(Variable("id", UINT), "get_global_id(0)")
        self.declare(Variable("lid", UINT), "get_local_id(0)")
        self.uniforms.append(
            self.declare(Variable("group", UINT), "get_group_id(0)"))
        self.declarations.append("int fuel[1] = {12};\n")
        self.scalars.append(Variable("fuel[0]", INT))

    def initial_value(self, type):
        factor = self.random.getrandbits(type.wrapping.bits) | 1
        shift = type.wrapping.bits - type.bits
        return self.pick(
            4, lambda: f"({type})((id + 1) * {factor:#x}U >> {shift})",
            1, lambda: self.value(type, 1),
            2, lambda: self.value(type, 0, uniform=True))()

    def new_array(self):
        array = Variable(self.new_name("a"), self.some_type(),
                         self.random.choice([2, 3, 4, 7, 8, 16, 40]))
        return array, Node(
            f"{array.type} {array.name}[{array.length}];\n",
            f"for (uint i = 0; i < {array.length}; ++i) {array.name}[i] = ",
            self.initial_value(array.type), " ^ i * 37;\n")

    def declare_vector(self):
        vector = Variable(self.new_name("w"), self.some_type(),
                          self.random.choice([2, 3, 4, 4, 8]))
        name = f"{vector.type}{vector.length}"
        self.declarations.append(Node(
            f"{name} {vector.name} = ({name})(",
            joined(", ", [self.initial_value(vector.type)
                          for _ in range(vector.length)]), ");\n"))
        self.vectors = [vector]

    def declare_variables(self):
        def new_scalar(prefix, value):
            type = self.some_type()
            return self.declare(Variable(self.new_name(prefix), type),
                                value(type))

        self.group_variables = [
            new_scalar("u", lambda type: self.value(type, 1, uniform=True))
            for _ in range(self.random.randint(1, 5))]
        self.uniforms += self.group_variables
        self.variables = [new_scalar("v", self.initial_value)
                          for _ in range(self.pick(3, 5, 3, 12, 2, 30, 1, 60))]

        self.declare_vector()
        arrays = []
        for _ in range(self.random.randint(1, 3)):
            array, definition = self.new_array()
            arrays.append(array)
            self.declarations.append(definition)

        self.tile = None
        if self.chance(0.5):
            type = self.pick(1, UINT, 2, self.some_type())
            self.tile = Variable("tile", type, self.group_size)
            self.declarations.append(Node(
                f"local {self.tile.type} tile[{self.group_size}];\n",
                "tile[lid] = ", self.initial_value(self.tile.type),
                ";\nbarrier(CLK_LOCAL_MEM_FENCE);\n"))
            self.shared_arrays.append(self.tile)
            self.shared.append(f"local {self.tile.type} * tile")
        self.arrays = arrays

    def store_results(self):
        values = [variable.name
                  for variable in self.variables + self.group_variables]
        values += [f"{vector.name}.s{i}" for vector in self.vectors
                   for i in range(vector.length)]
        values += [f"{array.name}[(id + {i}) % {array.length}]"
                   for array in self.arrays for i in range(2)]
        self.add_argument("global ulong *", Variable("out", ULONG),
                          self.items * len(values))
        return [statement(f"out[id + ITEMS * {i}] = {value};")
                for i, value in enumerate(values)]

    def block(self, context, most=3):
        statements = []
        for _ in range(self.random.randint((most + 1) // 2, max(most, 1))):
            self.budget -= 1
            statements.append(self.any_statement(context))
            if self.budget <= 0:
                break
        return Node("{\n", *statements, "}\n")

    def any_statement(self, context):
        nests = 1 if context.depth < 4 and self.budget > 0 else 0
        together = 1 if context.converged else 0
        return statement(*self.pick(
            10, self.assignment,
            4, self.store,
            1, self.vector_assignment,
            0.7, self.atomic,
            0.5, self.tally,
            0.2, self.ticket,
            2 * together, self.uniform_assignment,
            2 * together if self.tile else 0, self.exchange,
            3 if context.exits else 0, self.leave,
            4 * nests, self.branch,
            3 * nests, self.loop,
            0.8 * nests, self.switch,
            1.5 * nests, self.scope,
            2 * nests, self.call,
            (0.3 if self.tile else 1) * nests, self.gotos,
            0.6 * nests, self.labelled_exit)(context))

    def assignment(self, _):
        target = self.random.choice(self.variables)
        value = self.value(target.type, self.random.randint(0, 3),
                           uniform=self.chance(0.15))
        return target.name, self.pick(3, " = ", 2, " ^= "), value, ";"

    def uniform_assignment(self, _):
        target = self.random.choice(self.group_variables)
        return target.name, " = ", self.value(target.type, 2, uniform=True), ";"

    def vector_assignment(self, _):
        target = self.random.choice(self.vectors)
        return (target.name, " = ",
                self.vector_value(target.type, target.length, 2), ";")

    def store(self, _):
        return self.place(1), " = ", self.value(self.some_type(), 2), ";"

    def atomic(self, _):
        number = self.random.randrange(len(ATOMICS))
        if self.chance(0.5):
            return (f"atomic_{ATOMICS[number]}(&totals[{number}], ",
                    self.value(UINT, 1), ");")
        buffer = next(own for own in self.own_buffers if own.type == UINT)
        name = self.random.choice(ATOMICS + ["xchg", "sub"])
        return (self.random.choice(self.variables).name, f" = atomic_{name}(&",
                self.own_element(buffer, 0), ", ", self.value(UINT, 1), ");")

    def tally(self, _):
        """Small steps of an array's elements, now and then read in between."""
        name, length = self.new_name("t"), self.random.choice([3, 8, 9, 16])
        # Few places, so that one of them may get every step.
        places = [self.index(length, 1) for _ in range(self.pick(1, 1, 1, 3))]
        target = self.random.choice(self.variables).name

        def step():
            element = Node(f"{name}[", self.random.choice(places), "]")
            return statement(*self.pick(
                12, (element, "++;"), 1, (element, " += 2;"),
                1, (element, " += ", self.value(UINT, 0), " & 3;"),
                0.5, (element, " ^= 1;"), 0.5, (target, " ^= ", element, ";")))

        return (f"{{ uint {name}[{length}] = {{0}};\n",
                *(step() for _ in range(self.random.randint(3, 24))),
                f"for (uint i = 0; i < {length}; ++i)\n",
                f"{target} ^= {name}[i] * (2 * i + 1); }}")

    def ticket(self, _):
        """The sum of the tickets does not depend on who draws which."""
        draw = self.random.choice(["inc(tickets)", "add(tickets, 1)",
                                   "sub(tickets, -1)"])
        return f"atomic_add(tickets + 1, atomic_{draw});",

    def exchange(self, _):
        size, type = self.group_size, self.tile.type
        if type == UINT and self.chance(0.5):
            write = f"atomic_{self.random.choice(ATOMICS)}(&tile[to], value);"
            index = self.index(size, 1)
        else:
            write = "tile[to] = value;"
            index = Node("(lid + ", self.index(size, 1, uniform=True),
                         f") % {size}")
        return (f"{{ {type} value = ", self.value(type, 2), "; uint to = ",
                index, "; int writes = ", self.pick(2, 1, 1, self.condition(1)),
                " != 0;\nbarrier(CLK_LOCAL_MEM_FENCE);\n",
                f"if (writes) {write}\nbarrier(CLK_LOCAL_MEM_FENCE); }}")

    def leave(self, context):
        # The innermost exits come last, and are the likeliest.
        way_out = self.random.choices(context.exits,
                                      range(1, len(context.exits) + 1))[0]
        before = self.pick(1, "", 1, statement(*self.assignment(context)))
        return ("if (", self.condition(1, context.converged), " && ",
                self.condition(0, context.converged), ") {\n", before, way_out,
                " }")

    def nested(self, context, uniform, *exits):
        """A divergent region cannot leave one that has to stay together."""
        inherited = context.exits if uniform or not context.converged else ()
        return Context(context.depth + 1, context.converged and uniform,
                       inherited + exits)

    def branch(self, context):
        uniform = self.chance(0.35)
        inner = self.nested(context, uniform)
        parts = "if ", self.condition(2, uniform), " ", self.block(inner)
        if self.chance(0.5):
            parts += statement("else ", self.block(inner)),
        return parts

    def scope(self, context):
        """An array of a short life, whose memory another may take."""
        array, definition = self.new_array()
        self.arrays.append(array)
        body = self.block(replace(context, depth=context.depth + 1))
        self.arrays.pop()
        return ("{\n", definition, body,
                self.random.choice(self.variables).name, f" ^= {array.name}[",
                self.index(array.length, 1), "]; }")

    def define_helper(self, context):
        def fresh(prefix, most):
            return [Variable(self.new_name(prefix), self.some_type())
                    for _ in range(self.random.randint(1, most))]

        uniforms, values = fresh("u", 2), fresh("v", 3)
        pointee = Variable("(*lent)", self.random.choice(self.variables).type)
        array = replace(self.random.choice(self.arrays), name="row")
        inner = copy.copy(self)
        inner.declarations = []
        inner.group_variables = uniforms
        inner.uniforms = [*uniforms, Variable("group", UINT)]
        inner.variables = [*values, pointee]
        inner.scalars = [*inner.uniforms, *inner.variables,
                         Variable("id", UINT), Variable("lid", UINT)]
        inner.arrays = []
        inner.declare_vector()
        own_array, definition = inner.new_array()
        inner.arrays = [array, own_array]

        converged = context.converged and self.chance(0.5)
        exits = () if converged else (f"return {values[0].name};",)
        body = inner.block(Context(context.depth + 1, converged, exits), 6)
        self.names, self.budget = inner.names, inner.budget
        self.has_gotos = inner.has_gotos
        name = self.new_name("f")
        parameters = ", ".join([
            *self.shared, f"{pointee.type} *lent", f"{array.type} *row",
            *[f"{one.type} {one.name}" for one in uniforms + values]])
        self.helpers.append(Helper(
            name, converged, uniforms, values, pointee, array,
            Node(f"static {self.some_type()} {name}({parameters}) {{\n",
                 *inner.declarations, definition, body, "return ",
                 inner.value(self.some_type(), 2), ";\n}\n")))
        return self.helpers[-1]

    def call(self, context):
        def find_variables(helper):
            return [variable for variable in self.variables
                    if variable.type == helper.variable.type]

        def find_arrays(helper):
            return [array for array in self.arrays
                    if array.type == helper.array.type
                    and array.length >= helper.array.length]

        known = [helper for helper in self.helpers
                 if (context.converged or not helper.converged)
                 and find_variables(helper) and find_arrays(helper)]
        helper = (self.random.choice(known) if known and self.chance(0.5)
                  else self.define_helper(context))
        arguments = [
            *[parameter.split()[-1].lstrip("*") for parameter in self.shared],
            "&" + self.random.choice(find_variables(helper)).name,
            self.random.choice(find_arrays(helper)).name,
            *[self.value(one.type, 1, uniform=True) for one in helper.uniforms],
            *[self.value(one.type, 1) for one in helper.values]]
        return (self.random.choice(self.variables).name, f" = {helper.name}(",
                joined(", ", arguments), ");")

    def loop(self, context):
        # With a uniform bound, a divergent break can still part the lanes.
        uniform_bound = self.chance(0.6)
        uniform = uniform_bound and self.chance(0.5)
        bound = Node("(", self.value(UINT, 1, uniform_bound), " & 3) + ",
                     self.random.randrange(3))
        # The counter outlives its loop, where lanes see different values.
        counter = self.declare(Variable(self.new_name("i"), UINT), 0)
        inner = self.nested(context, uniform, "continue;", "break;")
        if inner.converged:
            self.uniforms.append(counter)
        name, body = counter.name, self.block(inner, 4)
        if self.chance(0.7):
            return f"for ({name} = 0; {name} < ", bound, f"; ++{name}) ", body
        return f"{name} = 0; do ", body, f"while (++{name} < ", bound, ");"

    def switch(self, context):
        uniform = self.chance(0.3)
        inner = self.nested(context, uniform, "break;")
        labels = [f"case {value}" for value in
                  self.random.sample(range(8), self.random.randint(1, 4))]
        labels.insert(self.random.randint(0, len(labels)), "default")
        cases = [statement(label, ": ", self.block(inner, 1),
                           self.pick(2, "break;", 1, "")) for label in labels]
        return ("switch (", self.value(UINT, 1, uniform), " & 7) {\n", *cases,
                "}")

    def gotos(self, context):
        """Blocks that jump among themselves, often in irreducible loops."""
        self.has_gotos = True
        labels = [self.new_name("L") for _ in range(self.random.randint(2, 4))]
        inner = self.nested(context, False)
        uniform = self.chance(0.25)

        def jump():
            return statement("if (", self.condition(1, uniform),
                             " && *fuel > 0) { --*fuel; goto ",
                             self.random.choice(labels), "; }")

        return ("{\n", jump(), jump(),
                *[Node(label, ": ", self.block(inner, 2), jump())
                  for label in labels], "}")

    def labelled_exit(self, context):
        label = self.new_name("L")
        inner = self.nested(context, False, f"goto {label};")
        return (*self.loop(replace(inner, depth=context.depth)), "\n",
                statement(*self.assignment(context)), f"{label}:;")
