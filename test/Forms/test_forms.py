"""The reviewed forms have probes, and a new form does not go unnoticed."""

import functools
import unittest

import forms
from harness import BUILD, TestCase

# What release 1 made of a uniform float that becomes a double.
UNPROVEN = """
    mov(8) g124<1>DF g1<0,1,0>F { align1 1Q };
    mov(4) g124<1>DF g1<0,1,0>F { align1 1N };
"""


class Forms(TestCase):
    @functools.cache
    def record(self, chip, *options):
        path = self.write("forms.txt", "")
        self.run_command("gen-sim", "--device", forms.DEVICES[chip], "--forms",
                         path, "--", "gen-run", "--self-test", *options)
        return path.read_text().splitlines()

    def test_the_self_test_has_only_known_forms(self):
        for chip in forms.DEVICES:
            self.assertEqual(forms.find_unknown(self.record(chip)), [])

    def test_each_entry_has_a_probe_that_runs_it(self):
        for entry in forms.REVIEWED:
            self.assertTrue(entry["manual"])
            for pattern in entry["forms"]:
                with self.subTest(pattern):
                    self.assertTrue(any(
                        forms.is_covered(line, {"forms": [pattern]})
                        for chip in ["ivb", "hsw"] for line
                        in self.record(chip, "--only", entry["probe"])))

    def test_an_unproven_form_is_found(self):
        self.run_command("llvm-mc", "-triple=gen7", "-mcpu=hsw", "-o", "k.o",
                         "-filetype=obj", self.write("k.s", UNPROVEN))
        self.assertEqual(
            forms.find_unknown(
                forms.list_in_object(BUILD, "hsw", self.folder / "k.o")),
            ["hsw region 8 lanes, masked: 8-byte every 8 from scalar"])


if __name__ == "__main__":
    unittest.main()
