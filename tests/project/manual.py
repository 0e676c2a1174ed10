"""What the manual shows really works.

usage: manual.py BUILD_FOLDER

In each page, an `ini` block must load as a rules file, and is saved under the
name in its first line if that is `# NAME.rules`. In an `sh` block, every line
that starts with `parlour` or `./play` must succeed, unless it needs a part that
this build leaves out.
"""
import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(sys.argv[1]).resolve()
PARLOUR = BUILD / "tests/hasty_parlour"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMANDS = re.findall(r"^  ([a-z]+) {2,}[A-Z]", subprocess.check_output(
    [PARLOUR, "--help"], text=True), re.MULTILINE)


def made_quick(words):
    """Returns the arguments, with long work cut short and no window."""
    command = words[0] if words else ""
    if command in ("lab", "mend"):
        return words + ["--effort", "0.01"]
    if command == "match":
        return words + ["--games", "2", "--max-moves", "6"]
    if command in COMMANDS or command in ("--help", "--version"):
        return words
    return [word for word in words if word != "--spectator"] + ["--text"]


def typed_commands(block):
    for line in block.replace("\\\n", " ").splitlines():
        if re.match(r"(parlour|\./play)\b", line):
            words = shlex.split(line, comments=True)[1:]
            ends = [i for i, word in enumerate(words) if word in (">", "|")]
            yield words[:ends[0]] if ends else words


def completions(*words):
    return subprocess.check_output(
        ["bash", "-c", 'source "$0"; COMP_WORDS=("$@"); '
         'COMP_CWORD=$(($# - 1)); _parlour; echo "${COMPREPLY[@]}"',
         ROOT / "packaging/parlour.bash", PARLOUR, *words], text=True).split()


def anchors(page):
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", page.read_text("utf-8"),
                                      re.MULTILINE)]


class Manual(unittest.TestCase):
    def run_parlour(self, folder, words):
        environment = {name: value for name, value in os.environ.items()
                       if not name.startswith("XDG_")}
        done = subprocess.run([PARLOUR, *words], cwd=folder, input="",
                              env={**environment, "HOME": str(folder)},
                              capture_output=True, text=True, check=False)
        if not re.search("built without (SDL2|sharing)", done.stderr):
            self.assertEqual(done.returncode, 0, f"{words}: {done.stderr}")

    def try_block(self, folder, language, block):
        if language == "ini":
            named = re.match(r"# (\S+\.rules)\n", block)
            name = named[1] if named else "shown.rules"
            (folder / name).write_text(block, "utf-8")
            self.run_parlour(folder, ["rules", name])
        elif block.startswith("Parlour saved game"):
            (folder / "game.parlour").write_text(block, "utf-8")
            self.run_parlour(folder, ["show", "game.parlour"])
        elif language == "sh":
            for words in typed_commands(block):
                self.run_parlour(folder, made_quick(words))

    def test_commands_and_files_work(self):
        for page in PAGES:
            with self.subTest(page.name), tempfile.TemporaryDirectory() as home:
                for plugin in (BUILD / "examples").glob("*.so"):
                    (Path(home) / plugin.name).symlink_to(plugin)
                for language, block in BLOCK.findall(page.read_text("utf-8")):
                    self.try_block(Path(home), language, block)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for link, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)",
                                           page.read_text("utf-8")):
                target = page.parent / link if link else page
                self.assertTrue(target.exists(), f"{page.name}: {link}")
                if anchor:
                    self.assertIn(anchor, anchors(target), page.name)

    def test_every_option_is_documented_and_completed(self):
        listings = [(ROOT / path).read_text("utf-8").replace("\\-", "-")
                    for path in ("docs/command-line.md", "packaging/parlour.6")]
        self.assertIn("perft", COMMANDS)
        for command in [[], *([name] for name in COMMANDS)]:
            text = subprocess.check_output([PARLOUR, *command, "--help"],
                                           text=True)
            options = re.findall(r"^  (--[a-z-]+)", text, re.MULTILINE)
            self.assertCountEqual(completions(*command, "--"), options)
            for name in command + options:
                for listing in listings:
                    self.assertIn(name, listing)

    def test_a_value_is_completed_after_a_space_or_an_equals_sign(self):
        self.assertEqual(completions("--red", "e"), ["easy"])
        self.assertEqual(completions("--red", "=", "e"), ["easy"])
        self.assertEqual(completions("--dice", "="), ["ask"])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
