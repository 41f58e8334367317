"""Usage: check_encodings.py CHIP FILE

Each instruction of FILE must assemble to the dwords on the next line, and those
must disassemble to the same text.
"""

import sys

import mc

chip, path = sys.argv[1:]
lines, codes = mc.read_encodings(path)
mc.compare("assembles to", lines, mc.assemble(chip, "\n".join(lines)), codes)
mc.compare("prints as", lines, mc.disassemble(chip, codes), lines)
