"""Operations of LLVM IR that OpenCL C does not reach."""

import math

import numpy as np

from harness import TYPES, Case, Wide, is_flushable


def signed(value, bits):
    return (value + 2**(bits - 1)) % 2**bits - 2**(bits - 1)


def truncating(x, y):
    return abs(x) // abs(y) * (-1 if (x < 0) != (y < 0) else 1)


def integer_cases(bits):
    """The operands are made from two longs, and the result is folded to one."""
    kind, mask = f"i{bits}", 2**bits - 1
    lowest, highest = -2**(bits - 1), 2**(bits - 1) - 1

    def operands(x, y):
        return ((x * (2**64 + 1) & mask, signed(y, 64) & mask) if bits > 64
                else (x & mask, y & mask))

    def case(name, operation, function, defined=lambda a, b: True):
        if bits > 64:
            body = (f"%w = zext i64 %x to {kind}\n"
                    f"%a = mul {kind} %w, {2**64 + 1}\n"
                    f"%b = sext i64 %y to {kind}\n{operation}\n"
                    f"%h = lshr {kind} %c, 64\n%f = xor {kind} %c, %h\n"
                    f"%r = trunc {kind} %f to i64")
        else:
            narrow, widen = ("trunc", "zext") if bits < 64 else ["bitcast"] * 2
            body = (f"%a = {narrow} i64 %x to {kind}\n"
                    f"%b = {narrow} i64 %y to {kind}\n{operation}\n"
                    f"%r = {widen} {kind} %c to i64")

        def evaluate(a, b):
            value = function(a, b) & mask if defined(a, b) else 0
            return (value ^ value >> 64) % 2**64

        def over(each, dtype):
            return lambda x, y: np.array(
                [each(*operands(*row)) for row in zip(x.tolist(), y.tolist())],
                dtype)

        return Case(f"IR {kind} {name}", body, ("ulong", "ulong"), "ulong",
                    over(evaluate, np.uint64), domain=over(defined, bool),
                    is_ir=True)

    def binary(name, *functions):
        return case(name, f"%c = {name} {kind} %a, %b", *functions)

    def shift(name, function):
        return case(name, f"%n = urem {kind} %b, {bits}\n"
                    f"%c = {name} {kind} %a, %n",
                    lambda a, b: function(a, b % bits))

    def intrinsic(name, function, arguments="T %a, T %b"):
        call = f"%c = call T @llvm.{name}({arguments})".replace("T", kind)
        return case(name.replace(".", " "), call, function)

    def overflow(name, function):
        return case(name + " overflow",
                    f"%p = call {{{kind}, i1}} @llvm.{name}.with.overflow("
                    f"{kind} %a, {kind} %b)\n"
                    f"%o = extractvalue {{{kind}, i1}} %p, 1\n"
                    f"%c = zext i1 %o to {kind}", function)

    def s(value):
        return signed(value, bits)

    def divisible(a, b):
        return b != 0 and (s(a), s(b)) != (lowest, -1)

    yield binary("sub", lambda a, b: a - b)
    yield binary("mul", lambda a, b: a * b)
    yield binary("udiv", lambda a, b: a // b, lambda a, b: b != 0)
    yield binary("srem", lambda a, b: s(a) - s(b) * truncating(s(a), s(b)),
                 divisible)
    yield shift("shl", lambda a, n: a << n)
    yield shift("ashr", lambda a, n: s(a) >> n)
    yield intrinsic("smin", lambda a, b: min(s(a), s(b)))
    yield intrinsic("scmp", lambda a, b: (s(a) > s(b)) - (s(a) < s(b)))
    yield intrinsic("usub.sat", lambda a, b: max(a - b, 0))
    yield intrinsic("sadd.sat",
                    lambda a, b: max(lowest, min(s(a) + s(b), highest)))
    yield intrinsic("fshr", lambda a, b: (a << bits | b) >> a % bits,
                    "T %a, T %b, T %a")
    yield intrinsic("fshl", lambda a, b: (a << bits | b) << b % bits >> bits,
                    "T %a, T %b, T %b")
    yield intrinsic("cttz", lambda a, b: ((a & -a) - 1 & mask).bit_length(),
                    "T %a, i1 false")
    yield intrinsic("bitreverse", lambda a, b: int(f"{a:0{bits}b}"[::-1], 2),
                    "T %a")
    if bits % 16 == 0:
        yield intrinsic("bswap", lambda a, b: int.from_bytes(
            a.to_bytes(bits // 8, "little"), "big"), "T %a")
    yield overflow("uadd", lambda a, b: a + b > mask)
    yield overflow("umul", lambda a, b: a * b > mask)
    yield overflow("smul", lambda a, b: s(s(a) * s(b)) != s(a) * s(b))


def real_cases(real):
    kind = TYPES[real]

    def case(name, body, reference, count=2, result=real, **more):
        return Case(f"IR {real} {name}", body.replace("T", real),
                    (real,) * count, result, reference, is_ir=True, **more)

    def intrinsic(name, reference, count=2, **more):
        arguments = ", ".join("T %" + v for v in "xyz"[:count])
        return case(name, f"%r = call T @llvm.{name}({arguments})", reference,
                    count, **more)

    def comparison(name, reference):
        return case("fcmp " + name, f"%c = fcmp {name} T %x, %y\n"
                    "%r = zext i1 %c to i32", reference, result="int")

    def ordering_zeros(choose, zero_sign):
        return lambda x, y: np.where(
            x == y, np.where(np.signbit(x) == zero_sign, x, y), choose(x, y))

    for name, test in [
        ("eq", np.equal), ("ne", lambda x, y: (x < y) | (x > y)),
        ("lt", np.less), ("le", np.less_equal), ("gt", np.greater),
        ("ge", np.greater_equal),
    ]:
        yield comparison("o" + name, test)
        yield comparison("u" + name, lambda x, y, test=test:
                         test(x, y) | np.isnan(x) | np.isnan(y))
    yield comparison("ord", lambda x, y: (x == x) & (y == y))
    yield comparison("uno", lambda x, y: (x != x) | (y != y))

    for name, function in [("fsub", np.subtract), ("fmul", np.multiply),
                           ("fdiv", np.divide), ("frem", np.fmod)]:
        yield case(name, f"%r = {name} T %x, %y", function)
    yield case("fneg", "%r = fneg T %x", np.negative, 1)
    yield intrinsic("sqrt", np.sqrt, 1)
    yield intrinsic("roundeven", np.rint, 1)
    yield intrinsic("canonicalize", np.positive, 1)
    yield intrinsic("copysign", np.copysign)
    yield intrinsic("minnum", np.fmin, signed_zero=False)
    # Between float denormals, which count as zero, any will do.
    normal = None if real != "float" else (
        lambda x, y: ~is_flushable(x) & ~is_flushable(y))
    yield intrinsic("minimum", ordering_zeros(np.minimum, True), domain=normal)
    yield intrinsic("maximum", ordering_zeros(np.maximum, False), domain=normal)
    yield intrinsic("minimumnum", ordering_zeros(np.fmin, True), domain=normal)
    yield intrinsic("maximumnum", ordering_zeros(np.fmax, False), domain=normal)
    yield case("class", "%c = call i1 @llvm.is.fpclass(T %x, i32 520)\n"
               "%r = zext i1 %c to i32", lambda x: (x == np.inf) | (
                   (x > -np.inf) & (x <= -np.finfo(kind).tiny)), 1, "int")

    for bits in (24, 48, 128):
        def saturate(x, top=2**(bits - 1)):
            whole = 0 if math.isnan(x) else int(max(-top, min(x, top - 1)))
            return signed(whole >> 40 if top > 2**63 else whole, 64)

        narrow = ("%s = ashr i128 %w, 40\n%r = trunc i128 %s" if bits > 64
                  else f"%r = sext i{bits} %w")
        yield case(f"to i{bits}", f"%w = call i{bits} @llvm.fptosi.sat(T %x)\n"
                   f"{narrow} to i64", lambda x, saturate=saturate: np.array(
                       list(map(saturate, x.tolist())), np.int64), 1, "long")
    if real != "half":
        yield Case(f"IR {real} from i128", "%w = sext i64 %x to i128\n"
                   f"%s = shl i128 %w, 40\n%r = sitofp i128 %s to {real}",
                   ("long",), real,
                   lambda x: (x.astype(Wide) * 2**40).astype(kind), is_ir=True)


def cases():
    return [*(case for bits in (7, 16, 24, 32, 33, 48, 64, 128)
              for case in integer_cases(bits)),
            *(case for real in ("half", "float", "double")
              for case in real_cases(real))]
