#!/usr/bin/env python3
"""Grades the games of bench/corpus, and compares with their known answers.

Prints a letter for each seed (Sound, Flawed, or ? for undecided), the longest
check-up in processor seconds, and the totals. Exits with 1 after a miss, a false
alarm, a wrong proof, or a game that was both sound and flawed.
"""
import argparse
import csv
import json
import os
import resource
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
PARLOUR = os.environ.get("PARLOUR", str(ROOT / "build" / "parlour"))
LETTERS = {"sound": "S", "flawed": "F", "undecided": "?"}
FAULTS = ("misses", "false alarms", "wrong proofs", "both sound and flawed")


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def check_up(game: str, seed: int, extra: list[str]) -> dict[str, Any]:
    """Returns the lab's JSON for one game, with its `seconds` added."""
    before = processor_seconds()
    report = subprocess.run(
        [PARLOUR, "lab", game, "--json", "--seed", str(seed), *extra],
        cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    variant: dict[str, Any] = json.loads(report)["variants"][0]
    return variant | {"seconds": processor_seconds() - before}


def judge(answer: dict[str, str], variant: dict[str, Any]) -> str:
    if variant.get("solved") and answer["value"] not in ("-", variant["solved"]):
        return "wrong proofs"
    if variant["grade"] == "undecided":
        return f"undecided of {answer['grade']}"
    if variant["grade"] == answer["grade"]:
        return f"rightly {answer['grade']}"
    return "misses" if answer["grade"] == "flawed" else "false alarms"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other options go to `parlour lab`.")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--only", nargs="+", metavar="NAME")
    options, extra = parser.parse_known_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    with open(ROOT / "bench/corpus/answers.tsv", encoding="utf-8") as file:
        answers = list(csv.DictReader(file, delimiter="\t"))
    totals: Counter[str] = Counter()
    for answer in answers:
        name = Path(answer["game"]).stem
        if options.only and name not in options.only:
            continue
        runs = [check_up(answer["game"], seed, extra) for seed in seeds]
        letters = "".join(LETTERS[run["grade"]] for run in runs)
        kinds = {found["kind"] for run in runs for found in run["findings"]}
        totals.update(judge(answer, run) for run in runs)
        totals["both sound and flawed"] += {"S", "F"} <= set(letters)
        print(f"{name:18} {answer['grade']:7} {letters} "
              f"{max(run['seconds'] for run in runs):5.1f} s  "
              f"{' '.join(sorted(kinds))}", flush=True)
    for name in sorted({*totals, *FAULTS}):
        print(f"{totals[name]:4} {name}")
    return int(any(totals[fault] for fault in FAULTS))


if __name__ == "__main__":
    sys.exit(main())
