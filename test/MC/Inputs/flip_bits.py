"""Usage: flip_bits.py CHIP SEED FILE...

Flips each single bit, and seeded sets of bits, in the instructions of the
encoding-*.s FILEs. Each result must be refused, or come back from disassembly
and assembly changed only in bits that the hardware ignores.
"""

import random
import sys

import mc

RANDOM_FLIPS = 40

JMPI, CALLA, CALL, WAIT, SEL, DIM = 0x20, 0x2b, 0x2c, 0x30, 0x02, 0x0a
BRANCHES = range(0x21, 0x2b)
WITHOUT_UIP = {0x21, 0x24, 0x25, 0x27}
SENDS = {0x31, 0x32}
WITHOUT_CONDITION = SENDS | {0x38}
WITHOUT_OPERANDS = {0x00, 0x7e}
THREE_SOURCES = {0x18, 0x1a, 0x5b, 0x5c}
ONE_SOURCE = {0x01, 0x03, 0x04, 0x13, 0x14, 0x17, 0x2d, 0x43, 0x44, 0x45, 0x46,
              0x47, 0x4a, 0x4b, 0x4c, 0x4d}


def bits(high, low):
    return (1 << high + 1) - (1 << low)


def ignored_bits(word, chip):
    """By the layouts of the Ivy Bridge PRM, volume 4 part 3, 5.2."""
    def field(high, low):
        return (word & bits(high, low)) >> low

    opcode = field(6, 0)
    if opcode in WITHOUT_OPERANDS:
        return bits(127, 30) | bits(28, 7)
    ignored = 0
    if not field(19, 16):
        ignored |= bits(20, 20)
        if opcode != DIM and (not field(27, 24) or opcode == SEL
                              or opcode in WITHOUT_CONDITION):
            ignored |= bits(34, 33) if opcode in THREE_SOURCES else bits(90, 89)

    if opcode in SENDS | {JMPI, CALL} and field(43, 42) == 3:
        ignored |= bits(44, 44)  # D or UD.

    if opcode in THREE_SOURCES:
        for replicate in (64, 85, 106):
            if field(replicate, replicate):
                ignored |= bits(replicate + 8, replicate + 1)
    elif opcode in BRANCHES:
        ignored |= bits(88, 48) | bits(46, 32)
        ignored |= bits(127, 112) if opcode in WITHOUT_UIP else 0
    elif opcode in (JMPI, CALL, CALLA):
        ignored |= bits(41, 39)
        if opcode == JMPI:  # The types and regions of ip.
            ignored |= bits(36, 34) | bits(62, 61) | bits(88, 80)
        else:  # Only the region of src0 counts.
            ignored |= bits(38, 37) | bits(79, 64)
        if chip != "hsw" and field(43, 42) == 3:
            ignored |= bits(127, 112)
    elif opcode == WAIT:  # Only the register of src0 counts.
        ignored |= bits(127, 96) | bits(88, 80) | bits(63, 39) | bits(36, 32)
    elif opcode in ONE_SOURCE or opcode == DIM:
        ignored |= bits(46, 44)
        if opcode != DIM:
            ignored |= bits(88, 64) if field(38, 37) == 3 else bits(120, 96)
    return ignored


def mutate(code, generator):
    word = int.from_bytes(code, "little")
    positions = range(8 * len(code))
    choices = [[position] for position in positions]
    choices += [generator.sample(positions, generator.randint(2, 4))
                for _ in range(RANDOM_FLIPS)]
    for choice in choices:
        flipped = word ^ sum(1 << position for position in choice)
        result = flipped.to_bytes(16, "little")
        yield result[:mc.size_of(result)]


def main():
    chip, seed, *paths = sys.argv[1:]
    generator = random.Random(int(seed))
    mutants = [mutant for path in paths for code in mc.read_encodings(path)[1]
               for mutant in mutate(code, generator)]
    codes, texts = zip(*[
        (code, text)
        for code, text in zip(mutants, mc.disassemble(chip, mutants)) if text])
    again = mc.assemble(chip, "\n".join(texts), "--no-warn")
    mc.compare("comes back as", texts, mc.disassemble(chip, again), texts)

    # The fields of the 8-byte form are indices, so its text has to do.
    def meaning(code):
        word = int.from_bytes(code, "little")
        kept = word & ~ignored_bits(word, chip)
        return kept.to_bytes(16, "little") if len(code) == 16 else None

    mc.compare("assembles to", texts, map(meaning, again), map(meaning, codes))
    print(f"{len(codes)} of {len(mutants)} decode")
    assert 4 * len(codes) >= len(mutants)


main()
