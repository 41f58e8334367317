"""The lit configuration that all test folders share."""

import os
import shlex
import shutil

import lit.formats

config = globals()["config"]

config.name = "Gen7"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".ll", ".mir", ".s", ".cl", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.gen7_source_dir, "test")
config.test_exec_root = os.path.join(config.gen7_build_dir, "test")

# `llc` and `llvm-mc` are the wrappers that load the target.
config.environment["PATH"] = os.pathsep.join([
    os.path.join(config.gen7_build_dir, "libexec", "gen7"),
    os.path.join(config.gen7_build_dir, "bin"),
    config.llvm_tools_dir,
    config.environment["PATH"],
])

for name, path in [
    ("%python", config.python),
    ("%{build}", config.gen7_build_dir),
    ("%{source}", config.gen7_source_dir),
    ("%{shared}", config.gen7_shared_dir),
]:
    config.substitutions.append((name, shlex.quote(path)))

# lit does not quote the paths that it substitutes itself.
if " " in config.test_source_root + config.test_exec_root:
    config.substitutions.append((r'(?<!")%[sSt]\b', r'"\g<0>"'))

for program in "clang-14", "clang-15", "llvm-spirv-15":
    if shutil.which(program):
        config.available_features.add(program)
if shutil.which("mlir-opt", path=config.llvm_tools_dir):
    config.available_features.add("mlir")
if any(shutil.which(f"llvm-spirv-{release}") for release in range(14, 24)):
    config.available_features.add("spirv")

if os.path.isdir(config.gen7_shared_dir):
    config.available_features.add("shared-data")
