"""Runs llvm-mc for the tests that compare many instructions at once."""

import re
import subprocess
import sys

DEVICES = {"ivb": "ivb-gt2", "byt": "byt", "hsw": "hsw-gt2"}


def run(*command, data=None):
    """Returns a tool's output. Any diagnostic fails the test."""
    done = subprocess.run(command, input=data, capture_output=True)
    if done.returncode or done.stderr:
        sys.exit(f"{command[0]} exited with {done.returncode}:\n"
                 + done.stderr.decode(errors="replace")[:4000])
    return done.stdout


def section(elf, name):
    """Returns the bytes of a section of the object `elf`."""
    dump = run("llvm-readelf", "-x", name, "-", data=elf).decode()
    return bytes.fromhex("".join(re.findall(r"(?m)^0x\w{8} (.{35})", dump)))


def assemble(chip, text, *options):
    elf = run("llvm-mc", "-triple=gen7", f"-mcpu={chip}", "-filetype=obj",
              *options, data=text.encode())
    return split(section(elf, ".text"))


def size_of(code):
    return 8 if code[3] & 0x20 else 16


def split(code):
    """Cuts code into instructions."""
    instructions = []
    offset = 0
    while offset < len(code):
        size = size_of(code[offset:offset + 4])
        instructions.append(code[offset:offset + size])
        offset += size
    return instructions


def disassemble(chip, instructions):
    """Returns each one's text, or None if it is refused or breaks a rule."""
    blocks = "".join("[" + " ".join(map(hex, code)) + "]\n"
                     for code in instructions)
    done = subprocess.run(
        ["llvm-mc", "-triple=gen7", f"-mcpu={chip}", "--disassemble"],
        input=blocks, capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stderr[-4000:]
    warnings = dict(re.findall(r"(?m)^<stdin>:(\d+):\d+: warning: (\w+)",
                               done.stderr))
    lines = iter(line for line in done.stdout.splitlines() if ";" in line)
    texts = []
    for number in range(1, len(instructions) + 1):
        warning = warnings.get(str(number))
        text = None if warning == "invalid" else " ".join(next(lines).split())
        texts.append(None if warning else text)
    assert next(lines, None) is None
    return texts


def dwords(code):
    return " ".join(code[i:i + 4][::-1].hex() for i in range(0, len(code), 4))


def read_encodings(path):
    """Returns the instructions of an encoding-*.s file, and their bytes."""
    with open(path) as file:
        text = file.read()
    pairs = re.findall(r"(?m)^([^/\n].*)\n// = (.*)", text)
    assert len(pairs) == len(re.findall(r"(?m)^[^/\n]", text)) > 0
    return ([line for line, _ in pairs],
            [b"".join(bytes.fromhex(word)[::-1] for word in words.split())
             for _, words in pairs])


def compare(what, labels, actual, expected):
    """Fails the test unless the two lists are equal."""
    def show(value):
        return dwords(value) if isinstance(value, bytes) else value

    wrong = [f"{label}\n  {what} {show(got)}\n  instead of {show(wanted)}"
             for label, got, wanted in zip(labels, actual, expected,
                                           strict=True) if got != wanted]
    if wrong:
        sys.exit("\n".join(wrong[:40] + [f"{len(wrong)} differ"]))
