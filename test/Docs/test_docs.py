"""Runs the commands that the README and the manual show.

In a `console` block, a line that starts with `$ ` is a command, and the lines
up to the next one are what it prints. There, `...` stands for any text.
"""

import re
import unittest

from harness import BUILD, SOURCE, TestCase, find_llvm_release

PAGES = [*SOURCE.glob("*.md"), *sorted(SOURCE.glob("docs/*.md"))]


def find_commands(page):
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(),
                            re.MULTILINE | re.DOTALL):
        for entry in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            yield re.fullmatch(r"(.*?(?<!\\))\n(.*)", entry, re.DOTALL).groups()


def to_pattern(output):
    pieces = " ".join(output.split()).split("...")
    return ".*".join(re.escape(piece.strip()) for piece in pieces)


class Docs(TestCase):
    def test_commands(self):
        # The pages show what a machine without the GPU prints.
        self.skip_on_real_gpu()
        for name in ["bench", "docs", "examples", "test"]:
            (self.folder / name).symlink_to(SOURCE / name)
        (self.folder / "build").symlink_to(BUILD)
        assembly = (SOURCE / "docs/assembly.md").read_text()
        self.write("fill.s", re.search(r"(?s)```asm\n(.*?)```", assembly)[1])
        commands = [entry for page in PAGES for entry in find_commands(page)]
        self.assertTrue(commands)
        release = find_llvm_release()
        for command, output in commands:
            command = re.sub(r"(clang|llvm)-22", rf"\1-{release}", command)
            with self.subTest(command):
                result = self.run_command(
                    "bash", "-c", f"exec 2>&1; set -eo pipefail; {command}",
                    status=int("error:" in output))
                self.assertRegex(" ".join(result.stdout.split()),
                                 to_pattern(output) or "^")

    def test_links(self):
        for page in PAGES:
            for link in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text()):
                with self.subTest(f"{page.name}: {link}"):
                    self.assertTrue((page.parent / link).exists())


if __name__ == "__main__":
    unittest.main()
