"""Usage: same_code_with_g.py FOLDER...

Line tables must not change the code of any OpenCL C file in the FOLDERs.
"""

import pathlib
import sys

import mc

paths = [path for folder in sys.argv[1:]
         for path in pathlib.Path(folder).glob("*.cl")]
assert paths
for path in paths:
    plain, with_lines = (mc.run("gen-cc", *option, path, "-o", "-")
                         for option in ([], ["-g"]))
    assert mc.section(with_lines, ".debug_line"), path
    assert mc.section(plain, ".text") == mc.section(with_lines, ".text"), path
