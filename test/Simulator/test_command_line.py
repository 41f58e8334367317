"""gen-sim as a program."""

import json
import os
import pickle
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from driver import Launch
from encoder import encode
from harness import DRIVER, END_THREAD, GEN_SIM, RULE_BROKEN, TestCase, run

OWN_FAILURE = 125


def gen_sim(*arguments, program=GEN_SIM, **keywords):
    return subprocess.run([program, *arguments], capture_output=True, text=True,
                          **keywords)


class CommandLine(TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def launcher(self, text):
        """A shell command that runs a kernel."""
        path = Path(tempfile.mktemp(dir=self.folder))
        path.write_bytes(pickle.dumps(Launch(code=encode(text + END_THREAD))))
        return (shlex.join([sys.executable, "-SB", str(DRIVER)])
                + f" <{shlex.quote(str(path))} >/dev/null")

    def test_status_and_arguments_pass_through(self):
        result = gen_sim("--", "sh", "-c", 'printf "%s|" "$@"; exit 7', "sh",
                         "--device", "a b", "", "--")
        self.assertEqual((result.stdout, result.returncode),
                         ("--device|a b||--|", 7))
        self.assertEqual(gen_sim("--", "sh", "-c", "kill -9 $$").returncode,
                         137)
        self.assertEqual(gen_sim("--", "no such program").returncode, 127)

    def test_bad_options(self):
        for message, *options in [
            ("none of ivb-gt1, ivb-gt2", "--device", "skl"),
            ("none of encoding", "--allow", "everything"),
            ("'-1' is not a number", "--seed=-1"),
            ("'0' is not a number from 1", "--budget", "0"),
            ("too many parts", "--trace", "1,2,3,4"),
            ("'' is none of", "--inject", ""),
            ("--fast", "--fast"),
            ("cannot write", "--report", self.folder / "no/report"),
        ]:
            result = gen_sim(*options, "--", "echo", "ran")
            self.assertIn(message, result.stderr)
            self.assertEqual((result.stdout, result.returncode),
                             ("", OWN_FAILURE))

    def test_report_and_status_cover_descendants(self):
        report = self.folder / "a report é.json"
        result = gen_sim(
            "--report", report, "--", "sh", "-c",
            f"{self.launcher('nop')}; (sleep 0.1; {self.launcher('illegal')})&")
        self.assertEqual(result.returncode, RULE_BROKEN)
        figures = json.loads(report.read_text())
        self.assertEqual(figures["violations"], 1)
        self.assertEqual([(launch["completed"], launch["instructions"])
                          for launch in figures["launches"]],
                         [(True, 3), (False, 0)])

    def test_the_model_is_loaded_only_on_use(self):
        maps = gen_sim("--", "cat", "/proc/self/maps").stdout
        self.assertIn("libgen7-sim.so", maps)
        self.assertNotIn("libgen7-sim-model", maps)

    def test_no_other_library_is_put_in_the_programs_way(self):
        path = gen_sim("--", "printenv", "LD_LIBRARY_PATH").stdout.strip()
        self.assertCountEqual(os.listdir(path.split(":")[0]),
                              ["libgen7-sim.so", "libgen7-sim-model.so"])

    def test_runs_from_a_path_with_a_space_and_leaves_nothing(self):
        prefix, temporary = self.folder / "my tools", self.folder / "my tmp"
        built = Path(shutil.which(GEN_SIM)).parent.parent
        temporary.mkdir()
        shutil.copytree(built / "lib/gen7-sim", prefix / "lib/gen7-sim")
        (prefix / "bin").mkdir()
        shutil.copy(built / "bin/gen-sim", prefix / "bin")
        result = gen_sim("--", "sh", "-c", self.launcher("illegal"),
                         program=prefix / "bin/gen-sim",
                         env={**os.environ, "TMPDIR": temporary})
        self.assertIn("illegal opcode", result.stderr)
        self.assertEqual(list(temporary.iterdir()), [])

    def test_missing_temporary_folder(self):
        result = gen_sim("--", "true",
                         env={**os.environ, "TMPDIR": self.folder / "none"})
        self.assertIn("cannot use the folder that TMPDIR names", result.stderr)

    def test_severities(self):
        text = "cmp.l(8) null g1 5"
        self.assertClean(text, options="--allow thread-switch")
        self.assertClean(text, options="--no-checks")
        result = run(text, options="--warn thread-switch", threads=4)
        self.assertEqual((result.log.count("warning [thread-switch]"),
                          result.status), (1, 0))

    def test_a_trace_that_finds_no_thread_says_so(self):
        self.assertIn("did not run (launches: 1)",
                      run("", options="--trace 0 --trace-launch 1").log)

    def test_trace_shows_one_thread(self):
        result = run("cmp.l(4) g3 g1 18; (+f0.0) mov(4) g4 g0.1<0,1,0>",
                     threads=2, groups=(3, 1, 1), right_mask=7,
                     options="--trace 2:1")
        unwritten = " ????????"
        self.assertEqual(result.log.splitlines()[:5], [
            "0x0000 [0007] cmp.l.f0.0(4) g3<1>UD g1<4,4,1>UD 0x12UD",
            "      g3 = ffffffff ffffffff 00000000" + unwritten * 5,
            "      f0 =" + unwritten,
            "0x0010 [0007] (+f0.0) mov(4) g4<1>UD g0.1<0,1,0>UD",
            "      g4 = 00000002 00000002" + unwritten * 6])
        self.assertEqual(result.log.count("EOT"), 1)
        self.assertIn("acc0 = 00000000 00000003 ????????",
                      run("mul(2) acc0 g1 3:UW", options="--trace 0").log)
