"""Includes point only down the layers, and only one file writes the board."""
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
    "app": BELOW_UI | {"ui", "sdl"},
}
LAYER_OF_PUBLIC_HEADER = {"parlour/rules.h": "grid"}


def sources(folder=""):
    found = sorted((ROOT / "src" / folder).rglob("*.[ch]"))
    assert found, folder
    return [(path.relative_to(ROOT / "src"), path.read_text("utf-8"))
            for path in found]


def layer_of(header):
    if header.startswith("parlour/"):
        return LAYER_OF_PUBLIC_HEADER.get(header, "referee")
    return header.split("/")[0]


class Layers(unittest.TestCase):
    def test_includes_point_down(self):
        for path, text in sources():
            layer = path.parts[0]
            for header in re.findall(r'#include "(.*)"', text):
                self.assertIn(layer_of(header), MAY_USE[layer] | {layer},
                              f"{path} includes {header}")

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
            if path.parts[0] != "app":
                self.assertNotRegex(text, r"\b(stdout|stderr)\b", path)
                self.assertNotRegex(text, r"\b(printf|puts|exit)\((?!\))", path)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
