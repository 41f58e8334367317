"""What the Python tests of gen-run, the driver and the packages share."""

import functools
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GEN7_BUILD_DIR", SOURCE / "build"))
INPUTS = SOURCE / "test/Runtime/Inputs"
DEVICES = ["ivb-gt1", "ivb-gt2", "byt", "hsw-gt1", "hsw-gt1.5", "hsw-gt2",
           "hsw-gt3"]


@functools.cache
def find_llvm_release(build=BUILD):
    version = subprocess.check_output([build / "bin/gen-cc", "--version"])
    return version.decode().split("(LLVM ")[1].split(".")[0]


class TestCase(unittest.TestCase):
    """Runs commands in an empty folder with an awkward name."""

    TIMEOUT = 600

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="gen7 tést ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.env = dict(
            os.environ,
            PATH=os.pathsep.join([str(BUILD / "bin"),
                                  str(BUILD / "libexec/gen7"),
                                  os.environ["PATH"]]),
            OCL_ICD_VENDORS=str(BUILD / "etc/OpenCL/vendors"),
            XDG_CACHE_HOME=str(self.folder / "cache"))

    def run_command(self, *words, status=0, **env):
        result = subprocess.run(
            [str(word) for word in words], cwd=self.folder,
            env={**self.env, **env}, stdin=subprocess.DEVNULL,
            timeout=self.TIMEOUT,
            capture_output=True, encoding="utf-8", errors="replace")
        if status is not None:
            self.assertEqual(result.returncode, status,
                             result.stdout + result.stderr)
        return result

    def write(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            contents.encode() if isinstance(contents, str) else contents)
        return path

    def skip_on_real_gpu(self):
        # Without a node, a platform is the driver's mistake.
        if not any(Path("/dev/dri").glob("renderD*")):
            return
        probe = self.run_command("clinfo", "--list", status=None)
        if "Gen7" in probe.stdout:
            self.skipTest("this machine has a Gen7 GPU")
