"""No reset comes of groups that are each far shorter than the hang check."""

import unittest

from harness import INPUTS, TestCase


class LongLaunches(TestCase):
    def chase(self, cheap, slow, limit=300_000, status=0):
        """A slow group takes 20 ms, a fifteenth of the usual limit."""
        return self.run_command(
            "gen-sim", "--device", "byt", "--hang-check", limit, "--",
            "gen-run", INPUTS / "slow-groups.cl", "k", "--global", cheap + slow,
            "--local", 1, "next=zeros:4194304", f"cheap={cheap}", "steps=30000",
            status=status).stderr

    def test_slow_groups_wherever_they_begin(self):
        for cheap in [0, 16, 500]:
            with self.subTest(cheap):
                self.chase(cheap, 20)

    def test_the_message_blames_what_was_long(self):
        self.assertIn("or a work-group ran for seconds (kernel 'k')",
                      self.chase(0, 1, limit=10_000, status=1))
        self.assertIn("4 work-groups were far slower than expected",
                      self.chase(0, 20, limit=50_000, status=1))


if __name__ == "__main__":
    unittest.main()
