"""No small case may crash a fuzz target or break what it asserts."""

import unittest

import seeds
from harness import BUILD, TestCase


class Replay(TestCase):
    def test_small_cases(self):
        for fuzzer, files in seeds.write_all(self.folder).items():
            self.run_command(BUILD / f"test/Fuzz/fuzz-{fuzzer}", *files)


if __name__ == "__main__":
    unittest.main()
