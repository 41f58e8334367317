"""The programs that the code size and compile time benchmarks build.

They come from Debian's darktable and hashcat-data packages.
"""

import csv
import dataclasses
import pathlib
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent
DATA = ROOT / "bench" / "data"
PACKAGES = ("darktable", "hashcat-data")


@dataclasses.dataclass(frozen=True)
class Program:
    package: str
    path: pathlib.Path
    options: tuple[str, ...]
    # Beignet's time over the reference command's; None where it crashed.
    beignet_time: float | None


def read_table(path: pathlib.Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def find_programs(pattern: str) -> list[Program]:
    """The programs whose path contains `pattern`."""
    programs = [
        Program(row["package"], pathlib.Path(row["file"]),
                tuple(row["options"].split()),
                int(row["compile_ms"]) / int(row["ref_ms"])
                if row["status"] == "ok" else None)
        for row in read_table(DATA / "beignet-files.tsv")
        if pattern in row["file"]]
    if not programs:
        sys.exit(f"error: no program's path contains '{pattern}'")
    for program in programs:
        if not program.path.exists():
            sys.exit(f"error: {program.path} is missing; "
                     f"install {program.package}")
    return programs


def find_slow_hashes() -> list[Program]:
    """hashcat's mNNNNN-pure.cl, as it builds them for a list of words."""
    model = find_programs("m00000_a3-pure.cl")[0]
    macros = {
        "ATTACK_KERN": 0, "ATTACK_MODE": 0, "ATTACK_EXEC": 10,
        "FIXED_LOCAL_SIZE": 8, "FIXED_LOCAL_SIZE_COMP": 8, "SCRYPT_N": 1024,
        "SCRYPT_R": 1, "SCRYPT_P": 1, "SCRYPT_TMTO": 1, "SCRYPT_TMP_ELEM": 8}
    options = [f"-D{name}={value}" for name, value in macros.items()]
    return [Program(model.package, path,
                    (*model.options, *options,
                     f"-DKERN_TYPE={int(path.name[1:6])}"), None)
            for path in sorted(model.path.parent.glob("m?????-pure.cl"))]


def find_compiler(build: pathlib.Path) -> pathlib.Path:
    compiler = build / "bin" / "gen-cc"
    if not compiler.exists():
        sys.exit(f"error: {compiler} is missing; run scripts/setup")
    return compiler
