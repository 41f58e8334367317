"""The math functions, with the limits of OpenCL 1.2, tables 7.1 and 7.2."""

import ctypes

import numpy as np

from harness import TYPES, Case, Wide

PI = np.arccos(Wide(-1))
LIBM = ctypes.CDLL("libm.so.6")
# Ours: 16 ulp of a float, and one rounding. OpenCL allows 1 to 4.
HALF_LIMIT = 0.502


class LongDouble(ctypes.c_longdouble):
    """As a subclass, ctypes does not narrow it to a Python float."""


def libm(name):
    """The C library's long double function, over arrays."""
    function = getattr(LIBM, name + "l")
    function.restype = LongDouble
    # The last bytes of a long double are padding.
    return lambda *columns: np.frombuffer(b"".join(
        bytes(function(*map(LongDouble, row)))
        for row in zip(*(c.astype(float).tolist() for c in columns))), Wide)


def fma(x, y, z):
    if x.dtype == np.float16:
        # Rounded to odd, a double can be rounded again.
        product, z = x.astype(float) * y, z.astype(float)
        total = product + z
        added = total - product
        error = (product - (total - added)) + (z - added)
        is_even = total.view(np.int64) % 2 == 0
        odd = np.nextafter(total, np.copysign(np.inf, error))
        return np.where(is_even & (abs(error) > 0), odd, total).astype(x.dtype)
    single = x.dtype == np.float32
    function = LIBM.fmaf if single else LIBM.fma
    function.restype = ctypes.c_float if single else ctypes.c_double
    function.argtypes = [function.restype] * 3
    return np.array([function(*row) for row in zip(x, y, z)], x.dtype)


def wide(function):
    return lambda *columns: function(*(c.astype(Wide) for c in columns))


def sinpi(x):
    whole = np.rint(x)
    value = np.sin(PI * (x - whole)) * (1 - 2 * abs(np.fmod(whole, 2)))
    return np.where(value == 0, np.copysign(0, x), value)


def cospi(x):
    return np.sin(PI * (0.5 - abs(x - 2 * np.rint(x / 2))))


def power(x, y):
    # glibc's powl gets -inf to the power -2^63 wrong.
    return np.where(np.isinf(x), np.power(x, y),
                    np.power(x.astype(Wide), y.astype(Wide)))


def powr(x, y):
    undefined = ((x < 0) | np.isnan(x) | np.isnan(y) | (x == 1) & np.isinf(y)
                 | (y == 0) & ((x == 0) | np.isinf(x)))
    return np.where(undefined, np.nan, np.power(abs(x), y))


def rootn(x, n):
    odd = np.fmod(n, 2) != 0
    value = np.power(abs(x), 1 / n)
    return np.where((n == 0) | (x < 0) & ~odd, np.nan,
                    np.where(odd, np.copysign(value, x), value))


def sign(x):
    return np.where(x == 0, x, np.nan_to_num(np.sign(x)))


def fract(x):
    value = np.minimum(x - np.floor(x), 1 - np.finfo(x.dtype).epsneg)
    return np.where(np.isinf(x) | (x == 0), np.copysign(0, x), value)


def logb(x):
    return np.where(np.isfinite(x), np.where(x == 0, -np.inf,
                                             np.frexp(x)[1] - 1), abs(x))


def ilogb(x):
    return np.clip(np.nan_to_num(logb(x.astype(float)), nan=np.inf), -2**31,
                   2**31 - 1).astype(x.dtype)


def quotient_bits(x, y):
    """The low seven bits of remquo's quotient, without its sign."""
    x, y = abs(x), abs(y)
    rest = np.fmod(x, 128 * y)
    bits = np.rint(rest / y - libm("remainder")(x, y) / y) % 128
    return np.nan_to_num(bits)


def by_magnitude(first_wins, on_tie):
    return lambda x, y: np.where(
        first_wins(abs(x), abs(y)), x,
        np.where(first_wins(abs(y), abs(x)), y, on_tie(x, y)))


def near_ties(real):
    """Quotients as near as can be to the midpoint of two numbers."""
    bits = np.finfo(TYPES[real]).nmant + 1

    def make(count, generator):
        pairs = []
        for y in generator.integers(2**(bits - 1), 2**bits, count).tolist():
            miss = 1 if y & 2 else -1
            x = miss * pow(2**(bits + 1), -1, y | 1) % (y | 1)
            pairs.append((x, y | 1))
        return np.array(pairs, TYPES[real]).T
    return make


def is_finite(*columns):
    return np.all([np.isfinite(c) for c in columns], axis=0)


def strict_cases(real):
    def case(name, reference, limit=0, inputs="T", expression=None, **more):
        """In `inputs`, T is the real type and i is int."""
        call = f"{name}({', '.join('xyz'[:len(inputs)])})"
        kinds = tuple(real if c == "T" else "int" for c in inputs)
        if real == "half" and limit:
            limit = HALF_LIMIT
        return Case(f"{real} {name}", expression or call, kinds, real,
                    reference, limit, **more)

    def from_int(value):
        return f"convert_{real}{{N}}({value})"

    for limit, names in [
        (2, "cbrt log1p"),
        (3, "exp exp2 exp10 expm1 log log2 log10"),
        (4, "acos acosh asin asinh cos cosh sin sinh"),
        (5, "atan atanh tan tanh"),
        (16, "erf erfc tgamma"),
        (0, "ceil fabs floor rint round trunc"),
    ]:
        for name in names.split():
            yield case(name, libm(name), limit)
    for name, limit in [("atan2", 6), ("hypot", 4), ("fmod", 0),
                        ("remainder", 0), ("copysign", 0)]:
        yield case(name, libm(name), limit, "TT")
    for name, reference in [
        ("fmin", np.fmin), ("fmax", np.fmax),
        ("minmag", by_magnitude(np.less, np.fmin)),
        ("maxmag", by_magnitude(np.greater, np.fmax)),
    ]:
        yield case(name, reference, 0, "TT", signed_zero=False)

    single = real == "float"
    yield case("add", np.add, 0, "TT", "x + y")
    yield case("subtract", np.subtract, 0, "TT", "x - y")
    yield case("multiply", np.multiply, 0, "TT", "x * y")
    if single:
        exact = "-cl-fp32-correctly-rounded-divide-sqrt"
        yield case("divide", wide(np.divide), 2.5, "TT", "x / y")
        yield case("recip", wide(np.reciprocal), 2.5, "T", "1 / x")
        yield case("sqrt", wide(np.sqrt), 3)
        yield case("rounded divide", np.divide, 0, "TT", "x / y", options=exact,
                   hard_inputs=near_ties(real))
        yield case("rounded sqrt", np.sqrt, 0, "T", "sqrt(x)", options=exact)
    else:
        yield case("divide", np.divide, 0, "TT", "x / y",
                   hard_inputs=near_ties(real))
        yield case("recip", np.reciprocal, 0, "T", "1 / x")
        yield case("sqrt", np.sqrt)
    yield case("divide by 7", wide(lambda x: x / 7), 2.5 if single else 0.501,
               "T", "x / 7")
    yield case("rsqrt", wide(lambda x: 1 / np.sqrt(x)), 2)
    yield case("fma", fma, 0, "TTT")
    yield case("fdim", lambda x, y: np.where(x <= y, 0, x - y), 0, "TT")
    yield case("sign", sign)
    yield case("nextafter", np.nextafter, 0, "TT", signed_zero=False)

    yield case("acospi", wide(lambda x: np.arccos(x) / PI), 5)
    yield case("asinpi", wide(lambda x: np.arcsin(x) / PI), 5)
    yield case("atanpi", wide(lambda x: np.arctan(x) / PI), 5)
    yield case("atan2pi", wide(lambda x, y: np.arctan2(x, y) / PI), 6, "TT")
    yield case("sinpi", wide(sinpi), 4)
    yield case("cospi", wide(cospi), 4)
    yield case("tanpi", wide(lambda x: sinpi(x) / cospi(x)), 6)
    yield case("sincos", libm("sin"), 4, "T", "sincos(x, &t)")
    yield case("sincos cosine", libm("cos"), 4, "T", "sincos(x, &t), t")
    yield case("sin beside cos", libm("sin"), 4, "T",
               "t = cos(x), fmin(sin(x), t + 3)")
    yield case("degrees", wide(lambda x: x * 180 / PI), 2)
    yield case("radians", wide(lambda x: x * PI / 180), 2)

    yield case("pow", power, 16, "TT")
    yield case("powr", wide(powr), 16, "TT")
    yield case("pown", wide(np.power), 16, "Ti")
    yield case("rootn", wide(rootn), 16, "Ti")
    for n in (2, 7, 8):
        yield case(f"pow {n}", wide(lambda x, n=n: x**n), 16, "T",
                   f"pow(x, {n})")
    # The tables set no limit, and the error is relative only far from a root.
    precise = np.float64 if real == "double" else np.float32
    yield case("lgamma", libm("lgamma"), 16,
               absolute=64 * np.finfo(precise).eps)
    yield case("lgamma_r sign", lambda x: np.where(
        (x > 0) | (np.floor(x) % 2 == 0), 1, -1), 0, "T",
        "lgamma_r(x, &k), " + from_int("k"),
        domain=lambda x: np.isfinite(x) & ((x > 0) | (x != np.floor(x))))

    yield case("ldexp", np.ldexp, 0, "Ti")
    yield case("logb", logb)
    yield case("ilogb", ilogb, 0, "T", from_int("ilogb(x)"))
    yield case("frexp", lambda x: np.frexp(x)[0], 0, "T", "frexp(x, &k)")
    yield case("frexp exponent", lambda x: np.frexp(x)[1] * np.isfinite(x), 0,
               "T", "frexp(x, &k), " + from_int("k"))
    yield case("fract", fract, 0, "T", "fract(x, &t)")
    yield case("fract floor", np.floor, 0, "T", "fract(x, &t), t")
    yield case("modf", lambda x: np.modf(x)[0], 0, "T", "modf(x, &t)")
    yield case("modf whole", np.trunc, 0, "T", "modf(x, &t), t")
    yield case("remquo", libm("remainder"), 0, "TT", "remquo(x, y, &k)")
    yield case("remquo quotient", wide(quotient_bits), 0, "TT",
               "remquo(x, y, &k), " + from_int("abs(k) & 127"),
               signed_zero=False)


def rough_cases(strict):
    """The half_ forms, which may be 8192 ulp out."""
    for name in ("cos divide exp exp2 exp10 log log2 log10 powr recip rsqrt "
                 "sin sqrt tan").split():
        model = strict["float " + name]
        call = f"half_{name}({', '.join('xy'[:len(model.inputs)])})"
        angle = name in ("cos", "sin", "tan")
        yield Case("float half_" + name, call, model.inputs, "float",
                   model.reference, 8192,
                   domain=(lambda x: abs(x) <= 2**16) if angle else None)


def relaxed_cases(strict):
    """OpenCL 1.2 sets no limits here, so these are OpenCL 2.0's, table 7.2."""
    def case(name, limit, domain=is_finite, absolute=0):
        model = strict["float " + name]

        def defined(*columns):
            result = model.reference(*columns)
            return (is_finite(*columns) & domain(*columns)
                    & (abs(result) < 2.0**127))

        return Case("float relaxed " + name, model.expression, model.inputs,
                    "float", model.reference, limit, absolute, defined, False,
                    "-cl-fast-relaxed-math")

    def moderate(*columns):
        return np.all([abs(np.log2(abs(c))) < 62 for c in columns], axis=0)

    yield case("divide", 2.5, moderate)
    yield case("rsqrt", 3)
    yield case("hypot", 4, moderate)
    for name in ("sin", "cos"):
        yield case(name, 0, lambda x: abs(x) <= np.pi, 2**-11)
    # The table starts from 3 ulp, which the math unit alone can use up.
    for name in ("exp", "exp2"):
        yield case(name, lambda x: 4 + np.floor(abs(2 * x)),
                   lambda x: x > -87)
    # Outside [0.5, 2] the table allows 3 ulp. The math unit promises only a
    # relative 2^-21, which is up to 8.
    for name in ("log", "log2"):
        yield case(name, 10, absolute=2**-21)
    for name in ("pow", "powr"):
        yield case(name, 8192, lambda x, y: (x > 0) & (abs(y) < 256))


def cases():
    strict = {c.name: c for real in ("half", "float", "double")
              for c in strict_cases(real)}
    return [*strict.values(), *rough_cases(strict), *relaxed_cases(strict)]
