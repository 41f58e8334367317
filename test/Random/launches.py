"""Small random kernels of the kinds that get versions, with their launches.

A work-item writes only its own elements of `out`, and reads `own`, which may be
the same buffer, only there. So no kernel has a race.
"""

import math
import random

import numpy

TABLE = 4096
PLANES = 24
VARIABLES = ["u", "v", "s"]


class Launch:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.choose = self.random.choice
        self.kind = self.choose(["free", "free", "plain", "shared", "shared"])
        self.choose_sizes()
        self.choose_arguments()
        self.source = "\n".join([
            "kernel", self.attribute(), "void test(global uint *out,",
            "global const uint *table, global uint *own, global uint *counts,",
            "int n, int w) {", *self.declare(), *self.guards(),
            *self.block(self.random.randint(1, 4), together=True),
            "out[me] += u ^ v ^ s;", "}", ""])

    def choose_sizes(self):
        local = self.choose([
            (64,), (128,), (256,), (192,), (48,), (7,), (16, 4), (16, 8),
            (32, 4), (32, 2), (16, 3), (16, 1), (8, 8), (4, 16), (5, 3),
            (1, 1), (37, 2), (131,), (3, 41), (16, 4, 2), (4, 4, 4),
            (16, 2, 3)])
        groups = [self.choose([1, 2, 3, 4, 4, 8]) for _ in local]
        while math.prod(local) * math.prod(groups) > 1024:
            groups[groups.index(max(groups))] //= 2
        self.local = local
        self.size = tuple(a * b for a, b in zip(local, groups))
        self.offset = tuple(self.choose([0, 0, 0, 5]) for _ in local)
        self.items = math.prod(self.size)
        self.has_size = self.kind != "free" or self.random.random() < 0.6
        self.launch = self.size, local if self.has_size else None, self.offset
        self.ids = ["x", "y", "z"][:len(local)]

    def choose_arguments(self):
        numbers = numpy.random.default_rng(self.random.getrandbits(32))

        def fill(count):
            return numbers.integers(0, 1 << 32, count, dtype=numpy.uint32)

        out = fill(PLANES * self.items)
        self.arguments = {
            "out": out, "table": fill(TABLE),
            "own": self.choose([out, fill(len(out))]),
            "counts": fill(8),
            "n": numpy.int32(self.choose([0, 1, 3, 7, 16, 21, 37])),
            "w": numpy.int32(self.size[0])}

    def attribute(self):
        if not self.has_size or self.random.random() < 0.8:
            return ""
        sizes = (*self.local, 1, 1)[:3]
        return f"__attribute__((reqd_work_group_size{sizes}))"

    def declare(self):
        for d, name in enumerate(self.ids):
            yield f"int {name} = get_global_id({d}) - {self.offset[d]};"
        order = list(zip(self.ids, self.size))
        if self.random.random() < 0.7:
            order.reverse()
        index = "0"
        for name, size in order:
            index = f"({index}) * {size} + {name}"
        yield f"int me = {index};"
        yield "uint u = me, v = n, s = 1, twin;"
        if self.kind == "shared":
            yield f"local uint tile[{math.prod(self.local)}];"
            lane, count = "0", "1"
            for d in reversed(range(len(self.ids))):
                lane = f"({lane}) * get_local_size({d}) + get_local_id({d})"
                count += f" * get_local_size({d})"
            yield f"uint l = {lane}, count = {count};"

    def guards(self):
        for name, size in zip(self.ids, self.size):
            if self.kind != "shared" and self.random.random() < 0.4:
                test = self.choose([f">= {size - self.choose([0, 1, 3])}",
                                    "< 1", "== n"])
                yield f"if ({name} {test}) return;"

    def value(self, depth=2):
        if depth and self.random.random() < 0.6:
            left, right = self.value(depth - 1), self.value(depth - 1)
            return self.choose([
                f"({left} {self.choose('+-*^')} {right})",
                f"min({left}, {right})", f"({left} >> 7)",
                f"table[{left} % {TABLE}]"])
        d = self.random.randrange(len(self.ids))
        queries = ["global_size"] + (self.kind != "free") * [
            "local_id", "group_id", "local_size", "num_groups"]
        return "(uint)" + self.choose([
            *VARIABLES, *self.ids, "n", str(self.random.randrange(99)),
            f"get_{self.choose(queries)}({d})", self.element("own")])

    def element(self, buffer):
        return f"{buffer}[me + {self.random.randrange(3) * self.items}]"

    def condition(self):
        return self.choose([f"{self.value(1)} & 4", "n > 5",
                            f"{self.choose(self.ids)} < n"])

    def block(self, length, together=False, depth=2):
        for _ in range(length):
            kinds = [self.assign, self.store, self.stencil, self.product,
                     self.stride, self.count, self.update, self.array,
                     self.guarded, self.gather, self.choice]
            if depth:
                kinds += [self.branch, self.loop]
            if together and self.kind == "shared":
                kinds += 2 * [self.exchange, self.tree, self.scan]
            yield from self.choose(kinds)(together, depth - 1)

    def assign(self, *_):
        yield f"{self.choose(VARIABLES)} += {self.value()};"

    def store(self, *_):
        element = self.element("out")
        yield f"{element} = {self.value()};"
        yield f"v += {element.replace('out', 'own')};"

    def count(self, *_):
        yield f"atomic_add(&counts[{self.value(1)} & 7], {self.value(1)});"

    def stencil(self, *_):
        row = self.ids[1] if len(self.ids) > 1 else "0"
        for _ in range(self.random.randint(3, 6)):
            dx, dy = self.random.randint(-1, 1), self.random.randint(-1, 1)
            index = self.choose([f"({row} + {dy}) * w + x + {dx}",
                                 f"{row} * w + x + {dy} * w + {dx}"])
            yield f"s = s * 3 + table[1100 + {index}];"

    def product(self, *_):
        left, right = self.choose(self.ids), self.choose(self.ids)
        target = self.choose(["s", self.element("out")])
        yield self.choose(["", "", "#pragma unroll 2"])
        yield (f"for (int k = 0; k < n; k++) {target} += "
               f"table[{left} * 3 + k] * table[k * 64 + {right}];")

    def stride(self, *_):
        step = self.choose(["1", "3", "w", "(n | 1)", "(me % 5 + 1)"])
        start = self.choose(["me % 64", "x % 16 - 8", "0"])
        header = self.choose([
            f"int i = {start}; i < 12 * n; i += {step}",
            f"int i = {start}; i <= n + me % 7; i += {step}",
            f"int i = 12 * n; i > {start}; i -= {step}",
            f"uint i = me % 64; i < 64 + 2 * n; i += {step}",
            "int i = 2 * n + me % 3; i != 0; i--"])
        load = "table[i + x + 8]"
        body = self.choose([
            f"s = s * 5 + {load};",
            f"{{ uint t = {load}; if (t & 2) s += table[t >> 20] ^ i; }}",
            f"if ((i + x) % 3 == 1) s += {load}; else u ^= i;"])
        yield f"for ({header}) {body}"

    def update(self, *_):
        """A loop over the work-item's own elements, or one of them again."""
        step = self.choose([f"n % 2 * {self.items}", str(self.items)])
        source = self.choose(["table[k + x]", f"own[me + k * {self.items}]"])
        target = f"out[me + k * ({step})]"
        yield (f"for (int k = 0; k < min(n, {PLANES}); k++) "
               f"{target} = {target} * 3 + {source};")

    def gather(self, *_):
        """Bytes at any alignment, up to the end of the buffer."""
        start = self.choose(["me * 3", "me * 4 + n", f"{self.value(1)} % 999",
                             f"{4 * TABLE - 20} - me"])
        yield f"{{ global uchar *p = (global uchar *)table + {start};"
        for _ in range(self.random.randint(1, 4)):
            at = self.random.randrange(17)
            yield "s = s * 7 + " + self.choose([
                f"p[{at + 3}];", f"as_uint(vload4(0, p + {at}));",
                f"as_ushort(vload2(0, p + {at + 2}));",
                f"p[{at + 1}] + 3 * p[{at + 2}] + 5 * p[{at + 3}];",
                f"as_uint2(vload8(0, p + {at % 13})).y;"])
        yield "}"
        yield "{ global uchar *rgb = (global uchar *)table + me % 5 * 3;"
        yield "u += rgb[0] + 3 * rgb[1] + 5 * rgb[2]; }"

    def choice(self, *_):
        """A switch of short cases, some of which share their code."""
        target = self.choose(VARIABLES)
        labels = self.random.sample(range(4), self.random.randint(2, 4))
        yield f"switch ({self.value(1)} & 3) {{"
        default = self.choose([[], ["default"]])
        for label in [f"case {n}" for n in labels] + default:
            count = self.random.randint(1, 31)
            yield f"{label}: " + self.choose([
                ";", "break;", f"{target} = {count}; break;",
                f"{target} ^= u + {count}; break;",
                *3 * [f"{target} = u << {count} | v >> {32 - count}; break;"]])
        yield "}"

    def array(self, *_):
        yield "{ uint small[4] = {u, v, 2, 3};"
        operator = self.choose("+^*")
        yield f"small[{self.value(1)} & 3] {operator}= {self.value(1)};"
        yield f"s += small[{self.value(1)} & 3]; }}"

    def guarded(self, *_):
        """Loads that neighbours share, under a test that most of them pass."""
        name, size = self.choose(list(zip(self.ids, self.size)))
        yield f"if ({name} < {size - self.choose([0, 1, 5])}) {{"
        for k in range(4):
            yield f"s += table[{self.choose(self.ids)} * 3 + n * {k}] * u;"
        yield from self.product()
        yield "}"

    def branch(self, _, depth):
        yield f"if ({self.condition()}) {{"
        yield from self.block(self.random.randint(1, 2), depth=depth)
        yield self.twin()
        yield "} else {"
        yield from self.block(self.random.randint(0, 1), depth=depth)
        yield self.twin()
        yield "}"
        yield "s += twin;"

    def twin(self):
        """The same in both arms of a branch, or nearly."""
        return f"twin = (w + {self.choose([3, 3, 4])}) * n; u ^= twin;"

    def loop(self, together, depth):
        is_even = self.random.random() < 0.6
        rounds = "n % 4" if is_even else f"{self.choose(self.ids)} % 3"
        yield f"for (int r{depth} = 0; r{depth} < {rounds}; r{depth}++) {{"
        yield from self.block(self.random.randint(1, 2), together and is_even,
                              depth)
        if not is_even:
            jump = self.choose(["break", "continue"])
            yield f"if ({self.condition()}) {jump};"
            yield "u++;"
        yield "}"

    def fill_tile(self):
        yield "barrier(CLK_LOCAL_MEM_FENCE);"
        yield f"tile[l] = {self.value()} + u;"
        yield "barrier(CLK_LOCAL_MEM_FENCE);"

    def exchange(self, *_):
        yield from self.fill_tile()
        yield f"v += tile[{self.value(1)} % count] + tile[count - 1 - l];"
        # A stretch that all read, as a row of a matrix product.
        length = min(self.choose([4, 7, 8, 16]), math.prod(self.local))
        room = math.prod(self.local) - length + 1
        yield f"{{ local uint *row = tile + {self.choose(['0', 'n'])} % {room};"
        yield from (f"s = s * 3 + row[{k}];" for k in range(length))
        yield "}"

    def tree(self, *_):
        yield from self.fill_tile()
        yield "for (uint d = count / 2; d; d >>= 1) {"
        yield "if (l < d) tile[l] += tile[l + d];"
        yield "barrier(CLK_LOCAL_MEM_FENCE); }"
        yield self.choose(["s += tile[0];", "if (l == 0) s += tile[0];"])

    def scan(self, *_):
        yield from self.fill_tile()
        yield "for (uint d = 1; d < count; d *= 2) {"
        yield "uint t = l >= d ? tile[l - d] : 0;"
        yield "barrier(CLK_LOCAL_MEM_FENCE); tile[l] += t;"
        yield "barrier(CLK_LOCAL_MEM_FENCE); }"
        yield "u ^= tile[l];"
