"""What a random graph should compute: its source, compiled by GCC for the CPU.

A result is a line of numbers, or starts with INVALID if the kernel has a race,
does not end, or lets its work-items wait at different barriers.
"""

import re
from pathlib import Path

from campaign import run
from graphs import program

HERE = Path(__file__).parent
INVALID = "invalid: "


def describe_launches(kernels):
    """The arguments that the host and the simulator's launcher both take."""
    return [str(word) for kernel in kernels for word in (
        kernel.name, kernel.items, kernel.group_size, kernel.words,
        kernel.argument)]


class Oracle:
    def __init__(self, folder):
        self.host = folder / "graph_host"
        run("gcc", "-O1", "-rdynamic", HERE / "graph_host.c", "-o", self.host,
            "-ldl")

    def execute(self, kernels, source, *compiler):
        # Unoptimised, each call of barrier() keeps an address of its own.
        library = source.with_suffix(".so")
        run(*compiler, "-O0", "-shared", "-fPIC", "-nostdlib", source,
            "-o", library)
        return run(self.host, library, *describe_launches(kernels)).splitlines()

    def run(self, kernels, folder):
        source = folder / "oracle.c"
        source.write_text(program(kernels))
        return self.execute(
            kernels, source, "gcc", "-pipe", "-include", HERE / "graph_host.h",
            "-Werror=sequence-point", "-fsanitize-undefined-trap-on-error",
            "-fsanitize=shift,signed-integer-overflow,bounds,"
            "float-cast-overflow")

    def run_ir(self, kernel, ir, clang):
        """Runs what stock Clang made of a kernel, to see if that is right."""
        source = ir.with_name("host.ll")
        source.write_text(re.sub(r"(?m)^target .*|spir_func|spir_kernel|"
                                 r"dso_local", "", ir.read_text()))
        return self.execute([kernel], source, clang, "-w")[0]
