"""Compiles llvm-stress's functions as kernels, with the machine verifier on.

As they come, most of their values are constant, poison or unused. So vectors of
zeros become loaded values, indices are brought into range, and results are
stored.
"""

import itertools
import random
import re
from pathlib import Path

from campaign import check_seeds, compile_kernel, make_parser, run

INSTRUCTIONS = 50
VECTOR = r"<\d+ x \w+>"
TYPE = rf"{VECTOR}|i\d+|float|double|half"
# The largest access is of <16 x i64>.
SLOT = "[128 x i8]"

KERNEL = """\
target triple = "spir"

@tile = internal addrspace(3) global [64 x {slot}] poison, align 128

declare i32 @__gen7_local_id_x()

define spir_kernel void @test(ptr addrspace(1) %buffer, i32 %int, i64 %long) {{
  %id = call i32 @__gen7_local_id_x()
  %global = getelementptr {slot}, ptr addrspace(1) %buffer, i32 %id
  %local = getelementptr {slot}, ptr addrspace(3) @tile, i32 %id
  %private = alloca [4 x {slot}], align 128
  %loaded = load <64 x i64>, ptr addrspace(1) %global
  store <64 x i64> %loaded, ptr %private
  %some.int = xor i32 %int, {lane}
  %some.char = trunc i32 %id to i8
  %second = getelementptr {slot}, {pointer} %{space}, i32 1
  %third = getelementptr {slot}, {pointer} %{space}, i32 2
  call void @stress({pointer} %{space}, {pointer} %second, {pointer} %third,
                    i32 %some.int, i64 %long, i8 %some.char,
                    ptr addrspace(1) %{inputs})
  ret void
}}

define internal void @stress({pointer} %0, {pointer} %1, {pointer} %2, i32 %3,
                             i64 %4, i8 %5, ptr addrspace(1) %io) {{
{body}
}}
"""

POINTERS = {"private": "ptr", "global": "ptr addrspace(1)",
            "local": "ptr addrspace(3)"}


def result_type(operation, operands):
    """Returns None for a pointer."""
    types = re.findall(rf"(?<![%\w])(?:{TYPE}|ptr)(?=[ ,]|$)", operands)
    length, element = re.match(r"(?:<(\d+) x )?(\w+)", types[0]).groups()
    if operation in ("icmp", "fcmp"):
        return f"<{length} x i1>" if length else "i1"
    if operation == "extractelement":
        return element
    if operation == "select":
        condition = rf"(?:{TYPE}) (?:<.*?>|splat \(.*?\)|\S+)"
        type = re.match(rf"{condition}, ({TYPE}|ptr)", operands)[1]
    else:
        type = types[-1] if " to " in operands else types[0]
    return None if type == "ptr" else type


def rewrite(line, pointer, generator, names):
    """Returns the lines that take the place of one."""
    match = re.fullmatch(r"  (%\S+) = (\w+) (.*)", line)
    if not match:
        return [line.replace("ptr", pointer)]
    name, operation, operands = match.groups()
    if operation == "alloca":
        return [f"  {name} = alloca {SLOT}, align 128" if pointer == "ptr" else
                f"  {name} = getelementptr {SLOT}, {pointer} %0, "
                f"i32 {generator.randrange(8)}"]

    lines = []
    type = result_type(operation, operands)
    zeros = re.match(rf"(?:\w+ )?({VECTOR}) zeroinitializer", operands)
    if zeros:
        loaded = f"%input{next(names)}"
        lines.append(f"  {loaded} = load {zeros[1]}, ptr addrspace(1) %io")
        operands = operands.replace("zeroinitializer", loaded, 1)
    if operation in ("extractelement", "insertelement"):
        length = int(re.match(r"<(\d+)", operands)[1])
        operands = re.sub(r"(?<=, i32 )-?\d+$",
                          lambda index: str(int(index[0]) % length), operands)
    lines.append(f"  {name} = {operation} {operands.replace('ptr', pointer)}")
    if type and generator.random() < 0.5:
        lines.append(f"  store volatile {type} {name}, ptr addrspace(1) %io")
    return lines


def make_kernel(llvm_stress, seed):
    module = run(llvm_stress, f"-seed={seed}", f"-size={INSTRUCTIONS}")
    generator = random.Random(seed)
    space = generator.choice(list(POINTERS))
    names = itertools.count()
    body = re.search(r"(?ms)\) \{\n(.*)^\}", module)[1]
    lines = [new for line in body.splitlines()
             for new in rewrite(line, POINTERS[space], generator, names)]
    return KERNEL.format(
        slot=SLOT, space=space, pointer=POINTERS[space], body="\n".join(lines),
        lane=generator.choice(["%id", "1"]),
        inputs=generator.choice(["global", "global", "buffer"]))


def main():
    parser = make_parser(__doc__)
    parser.add_argument("--llvm-stress", type=Path, default="llvm-stress-22")
    options = parser.parse_args()

    def check(seed, source):
        source.write_text(make_kernel(options.llvm_stress, seed))
        compile_kernel(options, seed, source)
        return "compile"

    check_seeds(options, ".ll", check)


if __name__ == "__main__":
    main()
