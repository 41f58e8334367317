"""Usage: fuzz_seeds.py FOLDER

Fills FOLDER/assembler and FOLDER/disassembler with small inputs for the
fuzzers: each paragraph and each instruction of the tests, and the inputs that
once broke something.
"""

import ast
import pathlib
import re
import sys

import mc

tests = pathlib.Path(__file__).parent.parent
seeds = {"assembler": [], "disassembler": []}

for path in sorted(tests.glob("*.s")):
    text = re.sub(r"(?m)^//.*\n", "", path.read_text())
    chip = ".gen7_chip hsw\n" if "haswell" in path.name else ""
    if path.name.startswith(("encoding", "errors")):
        pieces = text.splitlines()
    else:
        pieces = [text] + text.split("\n\n")
    seeds["assembler"] += [(chip + piece).encode() for piece in pieces if piece]
    if path.name.startswith("encoding"):
        seeds["disassembler"] += mc.read_encodings(path)[1]

for line in (tests / "Inputs/fuzz-findings.txt").read_text().splitlines():
    if not line.startswith("#"):
        part, value = line.split(maxsplit=1)
        seeds[part].append(ast.literal_eval(value))

for part, inputs in seeds.items():
    folder = pathlib.Path(sys.argv[1], part)
    folder.mkdir(parents=True, exist_ok=True)
    for number, data in enumerate(inputs):
        (folder / f"seed-{number}").write_bytes(data)
