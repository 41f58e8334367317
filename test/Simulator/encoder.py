"""Encodes Gen7 instructions for the simulator's tests (ISA 5.2).

The project's assembler refuses the wrong programs that these tests need, and
the simulator must not be judged by the target's tables. Lines look like

    label: (+f0.1.any8h) add.sat.ge.f0.1(8) g2<2>:W -g3.1<0,1,0>:D 5:D {Q2}
    send(8) DESTINATION PAYLOAD SHARED-FUNCTION DESCRIPTOR
    if(16) JIP-LABEL UIP-LABEL

A region defaults to packed and a type to UD. Semicolons separate lines too.
An option HIGH:LOW=VALUE overwrites those bits.
"""

import re
import struct


def numbered(names, start=0):
    return {name: code for code, name in enumerate(names.split(), start)}


OPCODES = {
    **numbered("illegal mov sel movi not and or xor shr shl dim - asr"),
    **numbered("cmp cmpn - f32to16 f16to32 - - bfrev bfe bfi1 bfi2", 16),
    **numbered("jmpi brd if brc else endif - while break cont halt - call ret",
               32),
    **numbered("add mul avg frc rndu rndd rnde rndz mac mach lzd fbh fbl cbit "
               "addc subb sad2 sada2 - - dp4 dph dp3 dp2 - line pln mad lrp",
               64),
    "wait": 48, "send": 49, "math": 56, "nop": 126,
}
BRANCHES = "if else endif while break cont halt brc brd".split()
FUNCTIONS = {
    **numbered("z nz g ge l le - o u", 1),
    **numbered("inv log exp sqrt rsq sin cos - fdiv pow divmod div mod", 1),
}
PREDICATES = numbered("anyv allv any2h all2h any4h all4h any8h all8h any16h "
                      "all16h", 2)
TYPES = {**numbered("UD D UW W UB B DF F"), **numbered("UV VF V", 4)}
SIZES = {"UD": 4, "D": 4, "UW": 2, "W": 2, "UB": 1, "B": 1, "DF": 8, "F": 4}
FILES = {"null": 0, "a": 0x10, "acc": 0x20, "f": 0x30, "sr": 0x70, "cr": 0x80,
         "n": 0x90, "ip": 0xA0, "tm": 0xC0}
OPTIONS = {"Align16": "8:8=1", "NoMask": "9:9=1", "NoDDClr": "10:10=1",
           "NoDDChk": "11:11=1", "Q2": "13:12=1", "Switch": "15:14=2",
           "AccWr": "28:28=1", "N2": "47:47=1", "EOT": "127:127=1"}
LINE = re.compile(r"(?:\(([+-])f(\d)\.(\d)\.?(\w*)\) )?([\w.]+)(?:\((\d+)\))?"
                  r"([^{]*)(?:\{(.*)\})?")
REGISTER = re.compile(r"(-?)(\(abs\))?(?:g\[a0\.(\d)([+-]\d+)?\]|"
                      r"([a-z]+)(\d*)(?:\.(\d+))?)(?:<([\d,]+)>)?")


class Instruction:
    def __init__(self, text, address, labels):
        sign, flag, half, combine, name, size, operands, options = (
            LINE.fullmatch(text).groups())
        self.bits = 0
        self.size = int(size or 1)
        self.flag = 0
        opcode, *suffixes = re.split(r"\.(?!\d)", name)
        self.set(6, 0, OPCODES[opcode])
        self.set(23, 21, self.size.bit_length() - 1)
        if sign:
            self.set(19, 16, PREDICATES.get(combine, 1))
            self.set(20, 20, sign == "-")
            self.flag = int(flag) * 2 + int(half)
        for suffix in suffixes:
            if suffix == "sat":
                self.set(31, 31, 1)
            elif suffix in FUNCTIONS:
                self.set(27, 24, FUNCTIONS[suffix])
            else:
                self.flag = int(suffix[1]) * 2 + int(suffix[3])

        operands = operands.split()
        if opcode in BRANCHES or opcode == "call":
            if opcode == "call":
                self.destination(operands.pop(0))
            self.source(1, "0:D")
            for low, label in zip([96, 112], operands):
                self.set(low + 15, low, (labels[label] - address) // 8)
        elif opcode in ["mad", "lrp", "bfe", "bfi2"]:
            self.three_sources(operands)
        elif operands:
            if opcode == "send":
                self.set(27, 24, int(operands.pop(2)))
            self.destination(operands[0])
            for index, operand in enumerate(operands[1:]):
                self.source(index, operand)
        if self.flag:
            self.set(90, 89, self.flag)
        for option in (options or "").split():
            self.set(*(int(number, 0) for number in
                       re.split("[:=]", OPTIONS.get(option, option))))

    def set(self, high, low, value):
        mask = (1 << high - low + 1) - 1
        self.bits = self.bits & ~(mask << low) | (value & mask) << low

    def parse(self, text):
        """Returns the type, the file, the address bits and the rest."""
        text, _, kind = text.partition(":")
        kind = kind or "UD"
        match = REGISTER.fullmatch(text)
        if not match or match[5] in ["inf", "nan"]:
            if kind == "F" and not text.startswith("0x"):
                return kind, 3, float_bits(float(text)), None
            return kind, 3, int(text, 0), None
        negate, absolute, index, offset, file, number, element, region = (
            match.groups())
        if index:
            address = 1 << 15 | int(index) << 10 | int(offset or 0) & 0x3FF
        else:
            address = ((FILES.get(file, 0) + int(number or 0)) << 5
                       | int(element or 0) * SIZES[kind])
        address |= bool(absolute) << 13 | bool(negate) << 14
        strides = region and [int(part) for part in region.split(",")]
        return kind, file not in FILES, address, strides

    def destination(self, text):
        kind, file, address, strides = self.parse(text)
        self.set(33, 32, file)
        self.set(36, 34, TYPES[kind])
        self.set(63, 48, address)
        self.set(62, 61, (strides or [1])[0].bit_length())

    def source(self, index, text):
        kind, file, address, strides = self.parse(text)
        self.set(41 + 5 * index, 37 + 5 * index, TYPES[kind] << 2 | file)
        if file == 3:
            if SIZES.get(kind) == 2:
                address = (address & 0xFFFF) * 0x10001
            self.set(127, 96, address)
            return
        width = min(self.size, 4 if kind == "DF" else 8)
        *vertical, width, horizontal = strides or (
            [width, width, 1] if width > 1 else [0, 1, 0])
        self.set(88 + 32 * index, 64 + 32 * index,
                 address | horizontal.bit_length() << 16
                 | width.bit_length() - 1 << 18
                 | (vertical[0].bit_length() if vertical else 15) << 21)

    def three_sources(self, operands):
        types = numbered("F D UD DF")
        kind, _, address, _ = self.parse(operands[0])
        self.set(8, 8, 1)
        self.set(45, 44, types[kind])
        self.set(63, 49, address >> 2 << 4 | 15)
        for index, operand in enumerate(operands[1:]):
            kind, _, address, strides = self.parse(operand)
            self.set(43, 42, types[kind])
            self.set(37 + 2 * index, 36 + 2 * index, address >> 13)
            self.set(83 + 21 * index, 64 + 21 * index,
                     address >> 2 << 9 | 0xE4 << 1 | (strides == [0, 1, 0]))


def float_bits(number):
    return struct.unpack("I", struct.pack("f", number))[0]


def encode(text):
    lines, labels = [], {}
    for line in re.split("[;\n]", text):
        label, line = re.fullmatch(r"\s*(?:(\w+):(?: |$))?\s*(.*?)\s*",
                                   line).groups()
        labels[label] = 16 * len(lines)
        if line:
            lines.append(line)
    return b"".join(
        Instruction(line, 16 * index, labels).bits.to_bytes(16, "little")
        for index, line in enumerate(lines))
