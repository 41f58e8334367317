"""Stands in for gen-cc, and takes OpenCL C through another front end first.

Usage: compiler.py BUILD DIALECT LOG GEN-CC-ARGUMENT...

A program that the other front end cannot take goes straight to gen-cc. LOG
gets a line for each build, which says which way it went.
"""

import os
import subprocess
import sys

EXTENSIONS = ["cl_khr_fp64", "cl_khr_3d_image_writes",
              "cl_khr_byte_addressable_store",
              *(f"cl_khr_{space}_int32_{kind}_atomics"
                for space in ("global", "local")
                for kind in ("base", "extended"))]
FEATURES = ["__opencl_c_fp64", "__opencl_c_images", "__opencl_c_int64",
            "__opencl_c_3d_image_writes", "__opencl_c_generic_address_space",
            "__opencl_c_program_scope_global_variables"]
CLANG = os.environ.get("GEN7_CLANG", "clang-22")
TYPED = "clang-15 -Xclang -no-opaque-pointers"
# The compiler, and what makes SPIR-V of its bitcode.
FRONT_ENDS = {
    "spir64": (f"{CLANG} -target spir64", None),
    "spirv32": (f"{CLANG} -target spirv32", None),
    "spirv64": (f"{CLANG} -target spirv64", None),
    "CL2.0": (f"{CLANG} -target spir -cl-std=CL2.0", None),
    "CL3.0": (f"{CLANG} -target spir64 -cl-std=CL3.0", None),
    "CLC++": (f"{CLANG} -target spirv64 -cl-std=CLC++", None),
    "clang-14": ("clang-14 -target spir", None),
    "spv32": (f"{TYPED} -target spir", "llvm-spirv-15"),
    "spv64": (f"{TYPED} -target spir64 -cl-std=CL2.0", "llvm-spirv-15"),
    "spv-ir": (f"{TYPED} -target spir64", "llvm-spirv-15"),
}
DIALECTS = [f"{name}{level}" for name in FRONT_ENDS for level in ("-O0", "-O2")]


def list_commands(dialect, options, output):
    """The commands that take standard input to the file that the last names."""
    name, level = dialect[:-3], dialect[-3:]
    compiler, translator = FRONT_ENDS[name]
    offered = EXTENSIONS + (FEATURES if name == "CL3.0" else [])
    commands = [[
        *compiler.split(), level, *options, "-w", "-x", "cl", "-", "-c",
        "-emit-llvm", "-cl-kernel-arg-info", "-D__OPENCL_VERSION__=120",
        "-D__IMAGE_SUPPORT__=1", "-Wno-error=incompatible-pointer-types",
        *([] if name == "CLC++" else ["-fgnu89-inline"]),
        "-Xclang", "-cl-ext=-all,+" + ",+".join(offered), "-o", f"{output}.bc"]]
    if translator:
        commands.append([translator, f"{output}.bc", "-o", f"{output}.spv"])
    if name == "spv-ir":
        commands.append([translator, "-r", "--spirv-target-env=SPV-IR",
                         f"{output}.spv", "-o", f"{output}.bc"])
    return commands


def main(build, dialect, log, *words):
    source = sys.stdin.buffer.read()
    output = words[words.index("-o") + 1]
    options = [word for word in words
               if word.startswith(("-D", "-U", "-I", "-cl-"))
               and not word.startswith("-cl-std=")]
    commands = list_commands(dialect, options, output)
    translated = "-" in words and all(
        subprocess.run(command, input=source, capture_output=True).returncode
        == 0 for command in commands)
    with open(log, "a") as file:
        print("translated" if translated else "direct", file=file)
    words = [commands[-1][-1] if word == "-" and translated else word
             for word in words]
    return subprocess.run([f"{build}/bin/gen-cc", *words],
                          input=source).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
