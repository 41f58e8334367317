"""Objects with variables, traps and overflow. Never make these files again.

version-2-* are gen-cc's objects and assembly for version-2.cl, and
version-2-overflow.o is its object for test/CodeGen/Gen7/overflow.cl.
"""

import unittest

from harness import SOURCE, TestCase

STORED = SOURCE / "test/Compatibility/Inputs"


class Version2(TestCase):
    def test_objects_and_assembly(self):
        for name, device in [("ivb.o", "ivb-gt2"), ("byt.o", "byt"),
                             ("hsw.o", "hsw-gt2"), ("hsw.s", "hsw-gt2")]:
            command = ["gen-run", "--device", device, "--print", "out",
                       STORED / f"version-2-{name}"]
            result = self.run_command(
                *command, *"variables --global 1 out=zeros:4 i=0".split())
            self.assertEqual(result.stdout, "out: 21 30 5 10\n")
            result = self.run_command(
                *command, *"traps --global 4 out=0 i=3".split(), status=1)
            self.assertIn("version-2.cl:20: work-item 3 of kernel 'traps' "
                          "failed the assertion 'all is well'", result.stderr)

    def test_overflow(self):
        result = self.run_command(
            "gen-run", "--device", "ivb-gt2", STORED / "version-2-overflow.o",
            *"many --global 2 a=range:512 o=zeros:2 --print o".split())
        self.assertEqual(result.stdout, "o: 3713686608 4245958236\n")


if __name__ == "__main__":
    unittest.main()
