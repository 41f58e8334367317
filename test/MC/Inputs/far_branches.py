"""Usage: far_branches.py limit|huge CHIP

Runs each kind of branch around a stretch of code. With `limit`, that is inline
assembly, sized so that the branch is just under, at and over the 16-bit limit.
With `huge`, it is 100,000 compiled instructions.
"""

import pathlib
import re
import sys
import tempfile

import mc

ITEMS = 24
REACH = 8 * 32767

# Each has its OpenCL C, and the number of times that work-item `id` runs BODY.
SHAPES = {
    "divergent if": ("if (id % 3) { BODY }", lambda id: id % 3 != 0),
    "divergent else": ("if (id % 3) atomic_inc(count); else { BODY }",
                       lambda id: id % 3 == 0),
    "divergent loop": ("""
        for (uint i = 0; i < id % 5; ++i) {
          if (atomic_inc(count + id) == 2)
            break;
          BODY
        }""", lambda id: min(id % 5, 2)),
    "uniform if": ("if (get_group_id(0)) { BODY }",
                   lambda id: id >= ITEMS // 2),
    "uniform loop": ("uint i = 0; do { BODY } while (++i < trips);",
                     lambda id: 3),
}
KERNEL = """
kernel void test(global uint *out, global uint *count, uint trips) {
  uint id = get_global_id(0), x = id, y = id * id;
  %s
  out[id] = x;
}
"""


def build(shape, body):
    source = folder / "kernel.cl"
    source.write_text(KERNEL % SHAPES[shape][0].replace("BODY", body))
    mc.run("gen-cc", f"-mcpu={chip}", "-gen7-simd=16", source, "-o", program)


def check(shape, label, step):
    """`step` does to a list of x and y what BODY does."""
    expected = []
    for id in range(ITEMS):
        state = [id, id * id]
        for _ in range(SHAPES[shape][1](id)):
            step(state)
        expected.append(state[0])
    printed = mc.run(
        "gen-run", "--device", mc.DEVICES[chip], program, "test", "--global",
        str(ITEMS), "--local", str(ITEMS // 2), f"out=zeros:{ITEMS}",
        f"count=zeros:{ITEMS}", "trips=3", "--print", "out")
    actual = [int(word) for word in re.findall(rb"\d+", printed)[-ITEMS:]]
    assert actual == expected, (shape, label, actual, expected)


def longest_branch():
    code = mc.split(mc.section(program.read_bytes(), ".text"))
    branches = [each for each in code if 0x20 <= each[0] <= 0x28]
    text = " ".join(mc.disassemble(chip, branches))
    return max(abs(int(n)) for n in re.findall(r" \.([+-]\d+)", text))


def build_with_additions(shape, count):
    line = r"add(16) %0<1>D %0<8,8,1>D 1D\n"
    # Clang's time grows with the square of a statement's length.
    build(shape, "".join(
        f'__asm__ volatile("{line * min(16, count - done)}" : "+r"(x));\n'
        for done in range(0, count, 16)))


def check_limit(shape):
    # The second estimate counts the copies that only a long body gets.
    most = 108
    for _ in range(2):
        build_with_additions(shape, most - 8)
        most += (REACH - longest_branch()) // 16 - 8
    for count in range(most - 1, most + 3):
        def add(state):
            state[0] += count

        build_with_additions(shape, count)
        if count < most:
            assert longest_branch() > REACH - 32, "a near branch was rewritten"
        listing = mc.run("llvm-objdump", "-d", program)
        assert not re.search(rb"\) add\(1\) +ip", listing), "ip has a predicate"
        check(shape, count, add)


def check_huge(shape):
    rounds = 33400

    def mix(state):
        x, y = state
        for _ in range(rounds):
            x = (x + y) % 2**32
            y ^= x >> 3
        state[:] = x, y

    build(shape, "x += y; y ^= x >> 3;\n" * rounds)
    code = mc.split(mc.section(program.read_bytes(), ".text"))
    assert len(code) >= 100000, len(code)
    check(shape, "huge", mix)


mode, chip = sys.argv[1:]
with tempfile.TemporaryDirectory() as name:
    folder = pathlib.Path(name)
    program = folder / "kernel.o"
    if mode == "huge":
        check_huge("divergent loop")
    else:
        for shape in SHAPES:
            check_limit(shape)
