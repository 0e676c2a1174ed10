#!/usr/bin/env python3
"""Times check-ups of random rules files that are made to be wide and endless.

Each runs on two threads with an empty cache. Exits with 1 if one misses 30 s.
"""
import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.dont_write_bytecode = True
from verdicts import PARLOUR, check_up

MOST_SECONDS = 30
MANNERS = [
    "distance = any", "distance = any\nover = any", "distance = 1-2\ncopy = yes",
    "distance = 1-3\nover = any\nrepeat = yes", "distance = die\nover = any",
    "distance = line\nover = any", "distance = any\nleaves = wall",
    "distance = any\nover = any\nonto = empty, enemy\npush = yes",
    "distance = any\ncaptures = adjacent\ncaptured = converted",
    "distance = any\nover = any\ncaptures = jumped\ncaptured = converted",
    "distance = any\ncaptures = flanked-line, between\nneeds = capture",
    "distance = any\nover = any\nneeds = support"]
EXTRAS = [
    "[move drop]\nfrom = hand\nfor = man, king",
    "[move leap]\nfor = king\ndirections = knight\ndistance = any\nover = any"]
TURNS = ["moves = 1", "moves = 3", "moves = 6", "moves = die",
         "moves = 2\nchain = optional", "must-capture = yes\nchain = required"]
ENDS = ["goal = none", "goal = none\nstuck = pass", "goal = none\nline = 8",
        "goal = none\nconnected = yes", "goal-pieces = all",
        "goal = none\nrepetitions = 3", "goal = none\nquiet-turns = 200"]


def draw_rules(chance: random.Random) -> str:
    home = chance.choice([["B", "."], ["B", "BK", ".", "."], ["B"] + ["."] * 4])
    half = [chance.choice(home) for _ in range(32)]
    squares = half + [square.replace("B", "R") for square in reversed(half)]
    lines = ["[board]", *(" ".join(squares[i:i + 8]) for i in range(0, 64, 8)),
             "[piece king]"]
    for heading in ["[move]", "[move b]", "[move c]"][:chance.randint(1, 3)]:
        lines += [heading, "directions = all, knight", chance.choice(MANNERS)]
    lines += chance.sample(EXTRAS, chance.choice([0, 0, 1, 2]))
    lines += ["[turn]", chance.choice(TURNS), "[end]", chance.choice(ENDS)]
    return "\n".join(lines) + "\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=40)
    parser.add_argument("--first-seed", type=int, default=1)
    options = parser.parse_args()
    slowest = 0.0
    for seed in range(options.first_seed, options.first_seed + options.files):
        chance = random.Random(seed)
        with tempfile.TemporaryDirectory() as folder:
            os.environ["XDG_CACHE_HOME"] = folder
            path = Path(folder, "wide.rules")
            while not path.exists() or subprocess.run(
                    [PARLOUR, "show", path], capture_output=True).returncode:
                path.write_text(draw_rules(chance), encoding="utf-8")
            start = time.monotonic()
            grade = check_up(str(path), 1, ["--threads", "2"])["grade"]
            seconds = time.monotonic() - start
        print(f"{seed:4} {seconds:5.1f} s  {grade}", flush=True)
        slowest = max(slowest, seconds)
    print(f"The slowest took {slowest:.1f} s.")
    return int(slowest > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
