#!/usr/bin/env python3
"""Measures the computer players. Every share has its 95% Wilson interval.

  bench/strength.py duel GAME   against Fairy-Stockfish, at equal time
  bench/strength.py ladder      each level against the one below
  bench/strength.py pig         the processor time that solving Pig takes

PARLOUR names the program (default: build/parlour).
"""
import argparse
import json
import math
import os
import random
import resource
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
PARLOUR = os.environ.get("PARLOUR", str(ROOT / "build" / "parlour"))
OPENING_LENGTHS = {"breakthrough": 4, "clobber": 2}
# The top rung is `hard` against `medium`, with a hundredth of each budget.
RUNGS = [("easy", "random"), ("medium", "easy"), ("nodes:25000", "nodes:100")]


def ask_parlour(*arguments: object) -> dict[str, Any]:
    command = [PARLOUR, *map(str, arguments), "--json"]
    return json.loads(subprocess.check_output(command))


def share(wins: int, games: int) -> str:
    if games == 0:
        return "none decided"
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    reach = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    reach /= games + z * z
    return (f"{wins / games:.0%} of {games} "
            f"({100 * (middle - reach):.0f}-{100 * (middle + reach):.0f})")


class Dialogue:
    """A program that answers on its standard output."""

    def __init__(self, *command: str) -> None:
        self.program = subprocess.Popen(command, text=True, bufsize=1,
                                        stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE)

    def tell(self, line: str) -> None:
        assert self.program.stdin
        self.program.stdin.write(line + "\n")

    def hear(self, first_word: str) -> list[str]:
        for line in self.program.stdout or []:
            if "position is unchanged" in line:
                sys.exit(f"The programs disagree on the rules: {line}")
            if line.split()[:1] == [first_word]:
                return line.split()
        sys.exit(f"A program ended before it said '{first_word}'.")


def draw_opening(game: str, chance: random.Random) -> list[str]:
    moves: list[str] = []
    while len(moves) < OPENING_LENGTHS[game]:
        shown = ask_parlour("show", game, "--after", " ".join(moves))
        moves.append(chance.choice(shown["actions"]))
    return [move.replace("-", "").lower() for move in moves]


def play(seats: list[Dialogue], judge: Dialogue, opening: list[str],
         milliseconds: int) -> Dialogue:
    """Returns the winner. Parlour reads moves as Fairy-Stockfish writes."""
    moves = list(opening)
    while True:
        position = "position startpos moves " + " ".join(moves)
        judge.tell(position + "\nquery result")
        result = judge.hear("response")[1]
        if result != "none":
            return seats[["p1win", "p2win"].index(result)]
        mover = seats[len(moves) % 2]
        mover.tell(f"{position}\ngo movetime {milliseconds}")
        moves.append(mover.hear("bestmove")[1].replace("-", "").lower()[:4])


def duel(options: argparse.Namespace) -> None:
    path = shutil.which("fairy-stockfish",
                        path=os.environ["PATH"] + ":/usr/games")
    if not path:
        sys.exit("Install the package fairy-stockfish first.")
    parlour, rival = Dialogue(PARLOUR, "engine", options.game), Dialogue(path)
    rival.tell(f"uci\nsetoption name UCI_Variant value {options.game}")
    chance = random.Random(1)
    pairs, wins = options.games // 2, 0
    for _ in range(pairs):
        opening = draw_opening(options.game, chance)
        for seats in [parlour, rival], [rival, parlour]:
            parlour.tell("uginewgame")
            rival.tell("ucinewgame\nisready")
            rival.hear("readyok")
            wins += play(seats, parlour, opening, options.ms) is parlour
    for dialogue in parlour, rival:
        dialogue.program.communicate("quit\n")
    print(f"{options.game}: Parlour won {share(wins, 2 * pairs)}")


def rung(game: str, upper: str, lower: str, games: int, threads: int) -> str:
    wins = losses = 0
    for seed, (own, other) in enumerate([("blue", "red"), ("red", "blue")]):
        match = ask_parlour("match", game, f"--{own}", upper, f"--{other}",
                            lower, "--games", games // 2, "--seed", seed,
                            "--max-moves", 400, "--threads", threads)
        wins += match[f"{own}_wins"]
        losses += match[f"{other}_wins"]
    return share(wins, wins + losses)


def ladder(options: argparse.Namespace) -> None:
    shipped = sorted(path.stem for path in (ROOT / "assets/rules").iterdir())
    print("| game |", " | ".join(" v ".join(pair) for pair in RUNGS), "|")
    for game in options.game or shipped:
        cells = [rung(game, upper, lower, options.games, options.threads)
                 for upper, lower in RUNGS]
        print(f"| {game} |", " | ".join(cells), "|", flush=True)


def processor_seconds(*arguments: object) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    ask_parlour(*arguments)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def pig(_: argparse.Namespace) -> None:
    for game in "pig", "pig-one-die":
        for goal in 100, 200:
            times = sorted(processor_seconds("odds", game, "--goal", goal)
                           for _ in range(5))
            print(f"{game} to {goal}: {times[2]:.2f} s "
                  f"({times[0]:.2f}-{times[-1]:.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    measures = parser.add_subparsers(required=True, dest="measure")
    of_duel = measures.add_parser("duel")
    of_duel.add_argument("game", choices=OPENING_LENGTHS)
    of_duel.add_argument("--games", type=int, default=200)
    of_duel.add_argument("--ms", type=int, default=50)
    of_ladder = measures.add_parser("ladder")
    of_ladder.add_argument("game", nargs="*")
    of_ladder.add_argument("--games", type=int, default=50)
    of_ladder.add_argument("--threads", type=int, default=os.cpu_count())
    measures.add_parser("pig")
    options = parser.parse_args()
    {"duel": duel, "ladder": ladder, "pig": pig}[options.measure](options)


if __name__ == "__main__":
    main()
