#!/usr/bin/env python3
"""Measures the computer players. Every share has its 95% Wilson interval.

At equal time and one thread, with a draw as half a win:
  untuned   against Fairy-Stockfish, on the eight games in bench/variants
  classics  against Fairy-Stockfish, on its flipello, ataxx and cfour
  shipped   against Fairy-Stockfish, on Breakthrough and Clobber
  release   against another Parlour, on twenty random rules files
Also:
  rules     checks that Fairy-Stockfish has the same rules for those games
  ladder    each level against the one below
  pig       the processor time that solving Pig takes

Games that are named replace the usual ones. For Fairy-Stockfish, a rules file
needs a section of its name in a variants.ini beside it.
PARLOUR names the program to measure (default: build/parlour).
"""
import argparse
import math
import multiprocessing
import os
import resource
import shutil
import sys
from pathlib import Path

from duels import Duel, Tally, fight
from engines import PARLOUR, ROOT, VARIANTS, Failure, Fairy, Parlour, ask
from random_rules import make_rules
from same_rules import compare_rules

SUITES = {
    "untuned": ["outpost", "menagerie", "beachhead", "turncoat", "steeplechase",
                "ramparts", "tribute", "stampede"],
    "classics": ["flipello", "endless-ataxx", "cfour"],
    "shipped": ["breakthrough", "clobber"]}
RANDOM_FILES = 20
DEBIAN_FAIRY = "/usr/games/fairy-stockfish"
# The top rung is `hard` against `medium`, with a hundredth of each budget.
RUNGS = [("easy", "random"), ("medium", "easy"), ("nodes:25000", "nodes:100")]


def share(wins: float, games: int) -> str:
    if games == 0:
        return "none decided"
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    reach = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    reach /= games + z * z
    return (f"{wins / games:.0%} of {games} "
            f"({100 * (middle - reach):.0f}-{100 * (middle + reach):.0f})")


def locate(game: str) -> str:
    variant = VARIANTS / f"{game}.rules"
    return str(variant) if variant.is_file() else game


def print_row(name: str, tally: Tally) -> None:
    games = tally.wins + tally.draws + tally.losses
    own = 1000 * tally.own_time / max(1, tally.own_moves)
    rival = 1000 * tally.rival_time / max(1, tally.rival_moves)
    print(f"| {name} | {share(tally.wins + tally.draws / 2, games)} "
          f"| {tally.wins}-{tally.draws}-{tally.losses} | {tally.stopped} "
          f"| {tally.blue_wins} | {own:.1f} | {rival:.1f} |", flush=True)


def print_duels(games: list[str], kind: type[Parlour] | type[Fairy],
                options: argparse.Namespace) -> None:
    duels = [Duel(locate(game), kind, options.rival, (options.games + 1) // 2,
                  options.ms, options.seed) for game in games]
    print("| game | score | won-drawn-lost | drawn as too long | Blue won "
          "| ms a move | rival's ms |", flush=True)
    total = Tally()
    with multiprocessing.Pool(options.jobs) as pool:
        for game, tally in zip(games, pool.imap(fight, duels)):
            print_row(Path(game).stem, tally)
            total += tally
    print_row("total", total)


def against_fairy(options: argparse.Namespace) -> None:
    print_duels(options.game or SUITES[options.measure], Fairy, options)


def against_release(options: argparse.Namespace) -> None:
    """The rival picks the files, so they stay the same as Parlour changes."""
    folder = ROOT / "build" / f"random-rules-{options.seed}"
    folder.mkdir(parents=True, exist_ok=True)
    games = options.game or [
        make_rules(options.rival, folder, number, options.seed)
        for number in range(RANDOM_FILES)]
    print_duels(games, Parlour, options)


def rules(options: argparse.Namespace) -> None:
    for game in options.game or sum(SUITES.values(), []):
        print(f"{game}:", compare_rules(locate(game), options.rival,
                                        options.games, options.seed),
              flush=True)


def rung(game: str, upper: str, lower: str, games: int, threads: int) -> str:
    wins = losses = 0
    for seed, (own, other) in enumerate([("blue", "red"), ("red", "blue")]):
        match = ask(PARLOUR, "match", game, f"--{own}", upper, f"--{other}",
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
    ask(PARLOUR, *arguments)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def pig(_: argparse.Namespace) -> None:
    for game in "pig", "pig-one-die":
        for goal in 100, 200:
            times = sorted(processor_seconds("odds", game, "--goal", goal)
                           for _ in range(5))
            print(f"{game} to {goal}: {times[2]:.2f} s "
                  f"({times[0]:.2f}-{times[-1]:.2f})")


def program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise argparse.ArgumentTypeError(f"there is no program '{name}'")


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be at least 1")
    return int(text)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    measures = parser.add_subparsers(required=True, dest="measure")
    newest = os.environ.get("FAIRY_STOCKFISH")
    for name, rival, action in [("untuned", newest, against_fairy),
                                ("classics", newest, against_fairy),
                                ("shipped", DEBIAN_FAIRY, against_fairy),
                                ("release", None, against_release),
                                ("rules", newest, rules)]:
        measure = measures.add_parser(name)
        measure.set_defaults(action=action)
        measure.add_argument("game", nargs="*")
        measure.add_argument("--rival", type=program, default=rival,
                             required=not rival, metavar="PROGRAM")
        measure.add_argument("--games", type=count, default=40, help="of each")
        measure.add_argument("--seed", type=int, default=1)
        if action is not rules:
            measure.add_argument("--ms", type=count, default=40, help="a move")
            measure.add_argument("--jobs", type=count, default=1)
    of_ladder = measures.add_parser("ladder")
    of_ladder.set_defaults(action=ladder)
    of_ladder.add_argument("game", nargs="*")
    of_ladder.add_argument("--games", type=count, default=50)
    of_ladder.add_argument("--threads", type=count, default=os.cpu_count())
    measures.add_parser("pig").set_defaults(action=pig)
    return parser.parse_args()


def main() -> None:
    options = read_options()
    try:
        options.action(options)
    except (Failure, OSError) as failure:
        sys.exit(str(failure))


if __name__ == "__main__":
    main()
