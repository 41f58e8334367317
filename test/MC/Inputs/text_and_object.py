"""Usage: text_and_object.py FOLDER...

Assembling the compiler's text must give the code, constants and metadata of its
object. Checks this for each IR and OpenCL C file of the FOLDERs, on Ivy Bridge
and on Haswell.
"""

import pathlib
import re
import subprocess
import sys

import mc


def contents(elf):
    """Leaves out what has no meaning: the order of sections and symbols."""
    listing = mc.run("llvm-objdump", "-s", "-r", "-t", "-", data=elf).decode()
    sections = re.findall(r"(?m)^Contents of section (?!\.s..tab).*(?:\n .*)*",
                          listing)
    assert "Contents of section .note.gen7" in "".join(sections), listing
    return sorted(sections + re.findall(r"(?m)^[0-9a-f]{8} .*", listing))


def commands(path, chip):
    if path.suffix == ".cl":
        text = ["gen-cc", f"-mcpu={chip}", "-w", path, "-o", "-"]
        return text + ["-S"], text
    text = ["llc", "-march=gen7", f"-mcpu={chip}", path, "-o", "-"]
    return text, text + ["-filetype=obj"]


checked = 0
for folder in sys.argv[1:]:
    for path in sorted(pathlib.Path(folder).rglob("*")):
        if path.suffix not in (".ll", ".cl"):
            continue
        for chip in ("ivb", "hsw"):
            text, elf = (subprocess.run(command, capture_output=True)
                         for command in commands(path, chip))
            # Some tests are of errors.
            assert text.returncode == elf.returncode, path
            if text.returncode:
                assert re.search(r"RUN:.*\b(not|split-file) ",
                                 path.read_text()), (path, text.stderr)
                continue
            assembled = mc.run("llvm-mc", "-triple=gen7", "-filetype=obj",
                               data=text.stdout)
            assert contents(assembled) == contents(elf.stdout), (path, chip)
            checked += 1
assert checked
print(checked, "objects agree")
