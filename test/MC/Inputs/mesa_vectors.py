"""Usage: mesa_vectors.py CHIP FOLDER

Checks Mesa's assembler test vectors, pairs of NAME.asm and NAME.expected, in
both directions.
"""

import pathlib
import sys

import mc

chip, folder = sys.argv[1:]
codes = []
for source in sorted(pathlib.Path(folder).glob("*.asm")):
    expected = mc.split(
        bytes.fromhex(source.with_suffix(".expected").read_text()))
    labels = [f"{source.name} #{n + 1}" for n in range(len(expected))]
    mc.compare("assembles to", labels, mc.assemble(chip, source.read_text()),
               expected)
    codes += expected

texts = mc.disassemble(chip, codes)
assert None not in texts, mc.dwords(codes[texts.index(None)])
mc.compare("assembles to", texts, mc.assemble(chip, "\n".join(texts)), codes)
print(len(codes), "instructions agree")
