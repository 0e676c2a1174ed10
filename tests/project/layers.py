"""The shape of src: who may include what, and what only the referee does."""
import graphlib
import re
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BELOW_AI = {"ai", "grid", "pig", "base"}
BELOW_UI = BELOW_AI | {"referee", "lab"}
MAY_USE = {
    "base": set(),
    "grid": {"base"},
    "pig": {"base"},
    "ai": BELOW_AI,
    "referee": BELOW_AI,
    "lab": BELOW_AI,
    "ui": BELOW_UI,
    "sdl": BELOW_UI | {"ui"},
    "web": BELOW_UI | {"ui"},
    "app": BELOW_UI | {"ui", "sdl"},
}
LAYER_OF_PUBLIC_HEADER = {"parlour/rules.h": "grid"}

PLATFORM_FOLDERS = {("base", "platform"), ("sdl", "platform")}
# C11's, less <threads.h>, which macOS and MinGW lack.
ISO_C = """assert complex ctype errno fenv float inttypes iso646 limits locale
    math setjmp signal stdalign stdarg stdatomic stdbool stddef stdint stdio
    stdlib stdnoreturn string tgmath time uchar wchar wctype""".split()
LIBRARIES = ["jansson", "iconv", "SDL", "SDL_image", "SDL_ttf",
             "fontconfig/fontconfig"]
COMPILERS_OWN = ["cpuid", "immintrin"]
PORTABLE = {f"{name}.h" for name in ISO_C + LIBRARIES + COMPILERS_OWN}


def sources(folder=""):
    found = sorted((ROOT / "src" / folder).rglob("*.[ch]"))
    assert found, folder
    return [(path.relative_to(ROOT / "src"), path.read_text("utf-8"))
            for path in found]


def layer_of(header):
    if header.startswith("parlour/"):
        return LAYER_OF_PUBLIC_HEADER.get(header, "referee")
    return header.split("/")[0]


def modules_used():
    """Maps each module, which is x.c with x.h, to those that it includes."""
    used = {}
    for path, text in sources():
        module = path.with_suffix("").as_posix()
        others = set(re.findall(r'#include "(.*)\.h"', text)) - {module}
        used.setdefault(module, set()).update(others)
    return used


def circles_in(used):
    """Lists circles, until none is left without the includes in them."""
    circles = []
    while True:
        try:
            graphlib.TopologicalSorter(used).prepare()
            return circles
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            circles.append(" -> ".join(circle))
            for includer, included in zip(circle, circle[1:]):
                used[includer].remove(included)


class Layers(unittest.TestCase):
    maxDiff = None

    def test_includes_point_down(self):
        for path, text in sources():
            layer = path.parts[0]
            for header in re.findall(r'#include "(.*)"', text):
                self.assertIn(layer_of(header), MAY_USE[layer] | {layer},
                              f"{path} includes {header}")

    def test_no_modules_include_each_other(self):
        self.assertEqual(circles_in(modules_used()), [])

    def test_a_circle_would_be_seen(self):
        used = {"a": {"b"}, "b": {"c", "d"}, "c": {"a"}, "d": set()}
        self.assertEqual(circles_in(used), ["a -> b -> c -> a"])

    def test_no_file_name_repeats(self):
        folders = {}
        for path, _ in sources():
            folders.setdefault(path.stem, set()).add(path.parent.as_posix())
        self.assertEqual({name: found for name, found in folders.items()
                          if len(found) > 1}, {})

    def test_only_the_platform_folders_know_the_system(self):
        strays = [f"{path} includes <{header}>" for path, text in sources()
                  for header in re.findall(r"#\s*include <(.*)>", text)
                  if header not in PORTABLE
                  and path.parts[:2] not in PLATFORM_FOLDERS]
        self.assertEqual(strays, [])

    def test_every_output_file_is_checked(self):
        unchecked = r"\b(fopen|disk_write|disk_append)\("
        strays = [str(path) for path, text in sources()
                  if re.search(unchecked, text) and path != Path("base/files.c")
                  and path.parts[:2] != ("base", "platform")]
        self.assertEqual(strays, [])

    def test_only_the_referee_notifies_observers(self):
        strays = [str(path) for path, text in sources()
                  if path.parts[0] != "referee" and "observers_notify" in text]
        self.assertEqual(strays, [])

    def test_only_the_sdl_layer_names_sdl(self):
        for path, text in sources():
            if path.parts[0] != "sdl":
                self.assertNotRegex(text, r"#include <SDL", path)

    def test_only_the_referee_writes_the_board(self):
        for path, text in sources():
            if path.parts[0] != "referee":
                self.assertNotRegex(text, r'"referee/(board|live)\.h"', path)

    def test_the_spectator_can_only_observe(self):
        for path, text in sources("ui/spectator"):
            self.assertNotRegex(text, r"\breferee_\w+\(", path)

    def test_libraries_neither_print_nor_exit(self):
        for path, text in sources():
            if path.parts[0] != "app" and not path.stem.endswith("_process"):
                self.assertNotRegex(text, r"\b(stdout|stderr)\b", path)
            if path.parts[0] != "app":
                self.assertNotRegex(text, r"\b(printf|puts|exit)\((?!\))", path)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
