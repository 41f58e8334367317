"""Judges the forms that gen-sim --forms recorded in some files.

Each must be in proven.txt, or match an entry of reviewed.toml.
"""

import argparse
import fnmatch
import subprocess
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).parent
sys.path.append(str(HERE.parent / "Runtime"))
from harness import find_llvm_release  # noqa: E402

DEVICES = {"ivb": "ivb-gt2", "byt": "byt", "hsw": "hsw-gt2"}


def read_proven():
    """Maps each form to the chips on which Mesa or Beignet has used it."""
    rows = (line.split(" ", 1) for line in
            (HERE / "proven.txt").read_text().splitlines() if line[0] != "#")
    return {form: set(chips.split(",")) for chips, form in rows}


PROVEN = read_proven()
REVIEWED = tomllib.loads((HERE / "reviewed.toml").read_text())["entry"]


def is_proven(line):
    chip, form = line.split(" ", 1)
    # Bay Trail has Ivy Bridge's EU and shared functions, but not its L3.
    alike = ({chip} if chip == "hsw" or form.startswith("register")
             else {"ivb", "byt"})
    # Each half of an instruction runs as one piece would.
    wider = form.replace("in one piece", "in two halves")
    return bool(alike & (PROVEN.get(form, set()) | PROVEN.get(wider, set())))


def is_covered(line, entry):
    return any(fnmatch.fnmatchcase(line.split(" ", 1)[1], pattern)
               for pattern in entry["forms"])


def find_unknown(lines):
    return sorted(line for line in set(lines) if not is_proven(line)
                  and not any(is_covered(line, entry) for entry in REVIEWED))


def list_in_object(build, chip, path):
    """The forms of all of its instructions, whether or not they would run."""
    release = find_llvm_release(build)
    code = subprocess.check_output(
        [f"llvm-objcopy-{release}", "--dump-section", ".text=/dev/stdout", path,
         "/dev/null"])
    forms = subprocess.check_output(
        [build / "test/Forms/list-forms", DEVICES[chip]], input=code)
    return [f"{chip} {form}" for form in forms.decode().splitlines()]


def add_proven(lines):
    for chip, form in (line.split(" ", 1) for line in lines):
        PROVEN.setdefault(form, set()).add(chip)
    path = HERE / "proven.txt"
    comments = [line for line in path.read_text().splitlines()
                if line[0] == "#"]
    rows = [f"{','.join(sorted(chips))} {form}"
            for form, chips in sorted(PROVEN.items())]
    path.write_text("\n".join(comments + rows) + "\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--add-proven", action="store_true",
                        help="the files are from passing tests of Mesa or "
                             "Beignet; add them to proven.txt")
    args = parser.parse_args()
    lines = {line for file in args.files
             for line in file.read_text().splitlines()}
    if args.add_proven:
        return add_proven(lines)
    unknown = find_unknown(lines)
    for line in unknown:
        print("neither proven nor reviewed:", line)
    print(f"{len(lines) - len(unknown)} of {len(lines)} forms are known")
    return bool(unknown) or not lines


if __name__ == "__main__":
    sys.exit(main())
