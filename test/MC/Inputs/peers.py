"""Usage: peers.py CHIP FILE...

Compiles each FILE, and shows its kernels to tools that share nothing with us.
Mesa must decode the same operations and find no fault. For Haswell, iga64 must
also decode the same operations, registers and branch targets.
"""

import os
import pathlib
import re
import subprocess
import sys
import sysconfig
import tempfile

import mc

SHADER_RUNNER = pathlib.Path("/usr/lib", sysconfig.get_config_var("MULTIARCH"),
                             "piglit/bin/shader_runner")
EMPTY_SHADER = """\
[require]
GLSL >= 3.30
GL_ARB_compute_shader

[compute shader]
#version 330
#extension GL_ARB_compute_shader: require
layout(local_size_x = 1) in;
void main() {}

[test]
compute 1 1 1
"""
IGA_NAMES = {"math.sqt": "math sqrt", "math.rsqt": "math rsq",
             "math.idiv": "math intdivmod", "math.iqot": "math intdiv",
             "math.irem": "math intmod"}


class Mesa:
    """Mesa lists and validates a file that replaces a shader of its own."""

    def __init__(self, chip, folder):
        self.folder = folder
        # The code is not meant to run, so the simulator stops it at once.
        self.command = ["gen-sim", "--device", mc.DEVICES[chip], "--budget=1",
                        "--", SHADER_RUNNER, folder / "test", "-auto", "-fbo"]
        (folder / "test").write_text(EMPTY_SHADER)
        self.name = re.search(r"sha1 (\w{40})", self.run("cs"))[1]

    def run(self, debug):
        return subprocess.run(
            self.command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            text=True, env={
                **os.environ, "PIGLIT_PLATFORM": "surfaceless_egl",
                "MESA_SHADER_CACHE_DISABLE": "true", "INTEL_DEBUG": debug,
                "INTEL_SHADER_ASM_READ_PATH": str(self.folder)}).stdout

    def list(self, code):
        """Returns each instruction's text, with any errors after it."""
        padding = bytes(-len(code) % 16)
        (self.folder / f"{self.name}.bin").write_bytes(code + padding)
        listing = self.run("cs,bat").split("Referenced compute shader:\n")[1]
        listing = re.sub(r"(?m)^ *(START|END|LABEL).*\n", "", listing)
        return re.findall(r"(?m)^(?:\(|[a-z]).*(?:\n[ \t].*)*",
                          listing[:listing.index("\n0x")])


def operation(text):
    """The predicate, the mnemonic, its modifiers and the execution size."""
    return re.match(r"(\(\S+\) )?[^(;]+(\(\d+\))?", text)[0].strip()


def our_summary(text):
    predicate, name, size, operands = re.match(
        r"(?:\((\S+)\) )?(math\S* \w+|\w+)[^(;]*(?:\((\d+)\))?(.*)",
        text.replace(".sat", "").split("MsgDesc")[0]).groups()
    return (name, None if name in ("jmpi", "wait") else size,
            predicate and predicate.strip("+").replace("-", "~"),
            re.findall(r"\bg(\d+)", operands),
            [int(target) for target in re.findall(r" \.([+-]\d+)", operands)])


def iga_summary(text):
    predicate, name, size, operands = re.match(
        r"\s*(?:\(W?&?(\S*)\))?\s*(\S+)\s*(?:\((\d+)\|M\d+\))?(.*)",
        text.split("//")[0]).groups()
    return (IGA_NAMES.get(name, name.replace(".", " ")), size,
            predicate or None, re.findall(r"\br(\d+)", operands),
            [int(word) for word in operands.split()
             if re.fullmatch(r"-?\d+", word)])


def check_kernel(chip, mesa, code):
    texts = mc.disassemble(chip, mc.split(code))
    listing = mesa.list(code)
    faults = [text for text in listing if "ERROR" in text]
    assert not faults, "\n".join(faults)
    # Mesa stops at the end of the thread.
    end = next(n for n, text in enumerate(texts, 1) if " EOT " in text)
    mc.compare("is, to Mesa,", texts[:end], map(operation, listing),
               map(operation, texts[:end]))
    if chip == "hsw":
        file = mesa.folder / "code"
        file.write_bytes(code)
        listing = mc.run("iga64", "-p=7p5", "-d", "-n", file).decode()
        mc.compare("is, to iga64,", texts,
                   map(iga_summary, filter(str.strip, listing.splitlines())),
                   map(our_summary, texts))
    return len(texts)


def main():
    chip, *sources = sys.argv[1:]
    sizes = []
    with tempfile.TemporaryDirectory() as folder:
        mesa = Mesa(chip, pathlib.Path(folder))
        for source in sources:
            for width in (8, 16):
                print(source, f"SIMD{width}", flush=True)
                elf = mc.run("gen-cc", f"-mcpu={chip}", f"-gen7-simd={width}",
                             "-w", source, "-o", "-")
                code = mc.section(elf, ".text")
                symbols = mc.run("llvm-readelf", "-s", "-", data=elf).decode()
                sizes += [
                    check_kernel(chip, mesa, code[int(start, 16):][:int(size)])
                    for start, size in re.findall(r"(\w{8}) +(\d+) FUNC",
                                                  symbols)]
    assert sizes
    print(f"{sum(sizes)} instructions of {len(sizes)} kernels agree")


if __name__ == "__main__":
    main()
