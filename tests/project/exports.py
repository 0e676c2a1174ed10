"""The program and the library export the public functions and nothing else.

usage: exports.py BUILD_FOLDER
"""
import re
import subprocess
import sys
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = Path(sys.argv[1])
PROMISED = set((HERE / "exports.txt").read_text().split())


def exported(name):
    table = subprocess.check_output(
        ["nm", "--dynamic", "--defined-only", BUILD / name], text=True)
    return {line.split()[-1] for line in table.splitlines()}


class Exports(unittest.TestCase):
    def test_the_library_exports_the_list(self):
        self.assertEqual(exported("libparlour.so"), PROMISED)

    def test_the_program_exports_the_list_to_plugins(self):
        ours = {name for name in exported("parlour") if "parlour" in name}
        self.assertEqual(ours, PROMISED)

    def test_the_headers_declare_the_list(self):
        declared = set()
        for header in (HERE.parents[1] / "include/parlour").glob("*.h"):
            declared |= set(re.findall(r"^PARLOUR_API [^(]*?(\w+)\(",
                                       header.read_text(), re.MULTILINE))
        self.assertEqual(declared, PROMISED | {"parlour_plugin_start"})


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
