"""The data of a random graph: its variables, conditions and assignments.

Values are of three kinds:
- A lane value differs between work-items.
- A uniform value is computed from uniform values, but anywhere. It stays
  uniform only as long as the work-items take the same path.
- A group value changes only where the whole group passes, so it is always equal
  in all work-items, although a compiler may be unable to prove that. Nothing
  else may decide which barrier is next.

Shared memory has two halves, which swap at each barrier. A work-item writes its
own element of one and reads any element of the other, so no path has a race.
"""

from graph_syntax import Expression, Statement, plain

GROUPS = 3
# Each work-item has this many words of `out`: the hash of its path, a digest of
# its variables, and one for side effects.
WORDS = 3
# Each fills several threads at either width, and the last only in part.
GROUP_SIZES = [17, 19, 21, 27, 30, 35]

# A declaration, how to read the variable, and how to change it. Floating-point
# values stay small multiples of a quarter, so they are exact.
RARE_VARIABLES = [
    ("ulong w = n * 0x100000003UL", "(uint)(w ^ w >> 32)",
     ["w += (ulong){} << 13", "w = (w << 7 | w >> 57) ^ (uint){}"]),
    ("uint a[4] = {{1, 2, n, 4}}", "a[h & 3]",
     ["a[{} & 3] += h", "a[1] ^= {}", "a[2] = a[{} & 3] + 1"]),
    ("float f = 1.5f", "(uint)(int)(f * 4.0f)",
     ["f += (float)({} & 15)", "f = (float)({} & 63) * 0.25f - f"]),
    ("double d = 0.75", "(uint)(int)(d * 4.0)",
     ["d += (double)({} & 15)", "d = (double)({} & 63) * 0.25 - d"])]
FENCES = {"tile": "CLK_LOCAL_MEM_FENCE", "board": "CLK_GLOBAL_MEM_FENCE"}


class Values:
    def __init__(self, random, has_barriers):
        self.random = random
        self.pick = random.choice
        self.has_barriers = has_barriers
        self.group_size = self.pick(GROUP_SIZES)
        self.items = GROUPS * self.group_size
        self.argument = random.getrandbits(32)
        self.divergence = self.pick([0.2, 0.5, 0.5, 0.8])
        self.names = 0

        self.declarations = [
            plain("uint me = get_local_id(0)"),
            plain("uint id = get_global_id(0)"),
            plain("uint bits = (id ^ n) * 0x9e3779b1u >> 7"),
            plain("uint h = 1")]
        self.lane_values = [self.declare("x", start) for start in
                            ["bits", "id"][:random.randint(1, 2)]]
        self.uniform_values = [
            self.declare("u", start) for start in
            [self.group_start(), "n"][:random.randint(1, 2)]]
        self.flags = [self.declare("p", self.pick(["0", "1", "n & 1"]), "bool")
                      for _ in range(self.pick([0, 1, 1, 2]))]
        self.rare = [each for each in RARE_VARIABLES if self.chance(0.12)]
        self.declarations += [plain(each[0]) for each in self.rare]
        self.counters = []
        # Testing the same thing again is what makes LLVM thread a jump.
        self.predicates = random.sample(
            ["(me == 0)", "(me != 0)", "(me & 1)", "(me < 11)", "(me >= 16)",
             "(bits & 4)", "(bits & 48)"], 2)
        self.shared = []
        self.may_read_anywhere = False

    def chance(self, probability):
        return self.random.random() < probability

    def weighted(self, *choices):
        """Chooses among pairs of a weight and a value."""
        weights, values = zip(*choices)
        return self.random.choices(values, weights)[0]

    def new_name(self, prefix):
        self.names += 1
        return f"{prefix}{self.names}"

    def declare(self, prefix, start, type="uint"):
        name = self.new_name(prefix)
        self.declarations.append(plain(f"{type} {name} = {start}"))
        return name

    def new_counter(self):
        self.counters.append(self.declare("c", 0))
        return self.counters[-1]

    def constant(self):
        return f"{self.random.randrange(1, 200, 2)}u"

    def group_start(self):
        """Differs between groups, so one launch takes several uniform paths."""
        return f"n + (uint)get_group_id(0) * {self.constant()}"

    def own_word(self, word):
        return f"out[id + {word * self.items}]" if word else "out[id]"

    # Expressions.

    def uniform(self):
        return self.pick(2 * self.uniform_values + self.counters[-2:] + ["n"])

    def lane(self):
        return self.pick(3 * self.lane_values + ["h", "bits"]
                         + [each[1] for each in self.rare])

    def any_value(self):
        return self.lane() if self.chance(self.divergence) else self.uniform()

    def combine(self, left, right):
        form = self.pick(["({} + {})", "({} ^ {})", "({} - {})",
                          "({} * 5u + {})", "(({} >> 1) + {})"])
        return Expression(form, left, right)

    def test(self, value):
        shift = self.pick([0, 0, 1, 2])
        return Expression(self.pick([
            f"({{}} & {1 << shift})", f"(({{}} & {1 << shift}) == 0)",
            f"(({{}} & {3 << shift}) != 0)", f"(({{}} & {3 << shift}) == 0)",
            f"(({{}} & 7) < {shift + 2})"]), value)

    def simple_condition(self):
        if self.flags and self.chance(0.2):
            return self.pick(["", "!"]) + self.pick(self.flags)
        if not self.chance(self.divergence):
            return self.test(self.uniform())
        return self.lane_condition()

    def lane_condition(self):
        if self.chance(0.35):
            return self.pick(self.predicates)
        if self.chance(0.3):
            # Work-items leave a loop at different trips.
            return self.test(Expression("(bits >> ({} & 15))", self.uniform()))
        return self.test(self.lane())

    def condition(self, compound=0.2):
        if not self.chance(compound):
            return self.simple_condition()
        # A side effect keeps the second test from becoming a select.
        second = self.weighted(
            (4, self.condition(compound / 2)),
            (2, self.test(f"(h += {self.constant()})")),
            (1, self.test(f"{self.own_word(2)}++")))
        return Expression(self.pick(["({} && {})", "({} || {})"]),
                          self.condition(compound / 2), second)

    def limit(self, least):
        """A small bound for a counter, which reads no counter."""
        value = self.pick(self.lane_values if self.chance(self.divergence)
                          else self.uniform_values)
        return self.pick([f"{least + self.random.randrange(3)}u",
                          Expression(f"(({{}} & 3) + {least})", value)])

    # Statements.

    def assignment(self):
        return self.weighted(
            (4, self.change_lane_value), (4, self.change_uniform_value),
            (2 * len(self.flags), self.change_flag),
            (3 * len(self.rare), self.change_rare_variable), (1, self.store),
            (bool(self.shared), self.put),
            (self.may_read_anywhere, self.get))()

    def change_lane_value(self):
        name = self.pick(self.lane_values)
        return plain(name + " = {}", self.weighted(
            (5, self.combine(name, self.any_value())), (1, self.uniform()),
            (1, self.lane())))

    def change_uniform_value(self):
        name = self.pick(self.uniform_values)
        return plain(name + " = {}", self.weighted(
            (4, self.combine(name, self.constant())),
            (2, self.combine(name, self.uniform())), (1, self.uniform()),
            (1, self.constant())))

    def change_flag(self):
        return plain(self.pick(self.flags) + " = {}",
                     self.pick(["0", "1", self.simple_condition()]))

    def change_rare_variable(self):
        return plain(self.pick(self.pick(self.rare)[2]), self.any_value())

    def store(self):
        return plain(self.own_word(2) + self.pick([" = {}", " += {}"]),
                     self.any_value())

    def work(self):
        """Straight code. It may be empty, since that changes the graph."""
        statements = [self.assignment()
                      for _ in range(self.pick([0, 0, 1, 1, 1, 2]))]
        if self.chance(0.7):
            statements.append(plain("h = h * 3u + {}", self.weighted(
                (4, self.constant()), (1, self.any_value()))))
        return statements

    def store_results(self, share=1):
        digest = "0u"
        for value in [*self.lane_values, *self.uniform_values, *self.flags,
                      *self.counters[:2], *(each[1] for each in self.rare)]:
            if self.chance(share):
                digest = Expression("({} * 3u + {})", digest, value)
        return [plain(self.own_word(0) + " = h"),
                plain(self.own_word(1) + " = {}", digest)]

    # What only kernels with barriers have.

    def prepare_sharing(self):
        """Declares group values and shared memory, and returns the set-up."""
        size = self.group_size
        self.declarations += [plain("uint zero = out[id]"),
                              plain("uint side = 0")]
        self.group_variables = [
            self.declare("g", self.group_start() + self.pick(["", " + zero"]))
            for _ in range(self.random.randint(1, 2))]
        self.group_counters = []
        self.shared = self.weighted((6, ["tile"]), (1, ["board"]),
                                    (1, ["tile", "board"]))
        if "tile" in self.shared:
            self.declarations.append(plain(f"local uint tile[{2 * size}]"))
        if "board" in self.shared:
            self.declarations.append(plain(
                f"global uint *board = boards + get_group_id(0) * {2 * size}"))
        statements = [plain(f"PUT({memory}[{index}], id)")
                      for memory in self.shared
                      for index in ("me", f"me + {size}")]
        if self.chance(0.25):
            statements.append(self.barrier_call())
            self.may_read_anywhere = True
        return statements

    def group_condition(self):
        return self.test(self.pick(2 * self.group_variables
                                   + self.group_counters[-2:]))

    def disguised(self, condition):
        """Sometimes an equivalent test, which looks divergent."""
        if self.chance(0.75):
            return condition
        return Expression("({} != zero)", condition)

    def change_group_value(self):
        name = self.pick(self.group_variables)
        return plain(name + " = {}", self.weighted(
            (5, self.combine(name, self.constant())), (1, self.constant())))

    def put(self):
        return plain(f"PUT({self.pick(self.shared)}"
                     f"[side * {self.group_size} + me], {{}})",
                     self.combine("h", self.lane()))

    def element(self, index):
        return (f"GET({self.pick(self.shared)}"
                f"[(side ^ 1) * {self.group_size} + {index}])")

    def get(self):
        size = self.group_size
        return plain("h += {}", self.element(self.weighted(
            (4, f"{size - 1} - me"), (1, f"(me + 9) % {size}"), (1, 0))))

    def barrier_call(self):
        return plain(f"barrier({' | '.join(map(FENCES.get, self.shared))})")

    def barrier(self):
        """A barrier, with an exchange that shows if it is not met together."""
        statements = [self.put()] if self.chance(0.7) else []
        statements += [self.barrier_call(), plain("side ^= 1"), self.get()]
        if self.chance(0.6):
            statements.append(self.change_group_value())
        elif self.chance(0.4):
            statements.append(plain(
                self.pick(self.group_variables) + " += {}",
                self.element(self.random.randrange(self.group_size))))
        return statements

    def publish(self, predicate):
        return Statement("if", predicate, [self.put()])
