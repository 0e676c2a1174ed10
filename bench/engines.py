"""Parlour and Fairy-Stockfish as players that also judge the game they follow.

Both take and give actions as Parlour writes them, and results as UGI does.
"""
import copy
import json
import os
import re
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
VARIANTS = ROOT / "bench" / "variants"
PARLOUR = os.environ.get("PARLOUR", str(ROOT / "build" / "parlour"))
WINS = ["p1win", "p2win"]
# Pieces fall toward Parlour's last row, but toward Fairy-Stockfish's first.
UPSIDE_DOWN = {"cfour": str.maketrans("123456", "654321")}
ENDLESS = {"endless-ataxx"}
FAIRY_MOVE = re.compile(r"(?:(\w)@|(\w\d))(\w\d)[^,]*(?:,\w\d(\w\d))?")

Move = tuple[str, ...]


class Failure(Exception):
    """Something after which no score could be trusted."""


def run(program: str, *arguments: object) -> str:
    done = subprocess.run([program, *map(str, arguments)], text=True,
                          capture_output=True)
    if done.returncode:
        raise Failure(done.stderr.strip() or f"{program} failed.")
    return done.stdout


def ask(program: str, *arguments: object) -> dict[str, Any]:
    return json.loads(run(program, *arguments, "--json"))


def show(game: str, actions: list[str]) -> dict[str, Any]:
    return ask(PARLOUR, "show", game, "--after", ",".join(actions))


class Engine:
    """One process, which serves game after game."""

    def __init__(self, *command: str) -> None:
        self.process = subprocess.Popen(command, text=True, bufsize=1,
                                        stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE)
        self.name = command[0]
        self.played: list[str] = []
        self.seconds, self.searches = 0.0, 0

    def ask(self, request: str, last_word: str) -> list[str]:
        """Returns the answer, up to the line that starts with last_word."""
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(request + "\n")
        lines = []
        for line in self.process.stdout:
            if "position is unchanged" in line:
                raise Failure(f"{self.name} refuses an action: {line}")
            lines.append(line)
            if line.startswith(last_word):
                return lines
        raise Failure(f"{self.name} ended before it said '{last_word}'.")

    def position(self) -> str:
        return f"position startpos moves {' '.join(self.played)}\n"

    def search(self, milliseconds: int) -> str:
        start = time.perf_counter()
        answer = self.ask(f"go movetime {milliseconds}", "bestmove")
        best = answer[-1].split()[1]
        if not best.startswith("roll:"):
            self.seconds += time.perf_counter() - start
            self.searches += 1
        return best

    def sees_the_end(self) -> bool:
        return "score mate" in "".join(self.ask("go nodes 30000", "bestmove"))

    def close(self) -> None:
        self.process.communicate("quit\n")


class Parlour(Engine):
    def __init__(self, program: str, game: str) -> None:
        super().__init__(program, "engine", game, "--seed", "1")
        self.ask("ugi", "ugiok")
        self.result, self.mover = "none", 0

    def start(self) -> None:
        self.ask("uginewgame\nisready", "readyok")
        self.played = []
        self.look()

    def look(self) -> None:
        answer = self.ask(self.position() + "query result", "response")
        self.result = answer[-1].split()[1]
        self.mover = int("false" in self.ask("query p1turn", "response")[-1])

    def follow(self, action: str) -> None:
        self.played.append(action)
        self.look()

    def choose(self, milliseconds: int) -> Move:
        return (self.search(milliseconds),)

    def actions_a_move(self) -> int:
        return 1

    def verdict(self) -> str:
        return self.result


class Fairy(Engine):
    def __init__(self, program: str, game: str) -> None:
        super().__init__(program)
        self.variant = Path(game).stem
        self.ask("uci", "uciok")
        if Path(game).suffix:
            ini = Path(game).with_name("variants.ini")
            self.ask(f"setoption name VariantPath value {ini}\nisready",
                     "readyok")
        known = "".join(self.ask("uci", "uciok")).split()
        if self.variant not in known:
            raise Failure(f"{program} has no variant '{self.variant}'.")
        self.ask(f"setoption name UCI_Variant value {self.variant}\nisready",
                 "readyok")
        self.legal: dict[Move, str] = {}
        self.begun: Move = ()
        self.seen: Counter[str] = Counter()
        self.board = ""

    def translate(self, name: str) -> Move:
        """A move that throws a wall is two of Parlour's actions."""
        name = name.upper().translate(UPSIDE_DOWN.get(self.variant, {}))
        parts = FAIRY_MOVE.fullmatch(name)
        if not parts:
            raise Failure(f"{self.name} gave the move '{name}'.")
        kind, origin, target, wall = parts.groups()
        if kind:
            return (target if kind == "P" else f"{kind}@{target}",)
        if origin == target:
            return ("pass",)
        if wall:
            return f"{origin}-{target}", f"{target}-{wall}"
        return (f"{origin}-{target}",)

    def start(self) -> None:
        self.ask("ucinewgame\nisready", "readyok")
        self.played, self.begun = [], ()
        self.seen.clear()
        self.look()

    def look(self) -> None:
        lines = self.ask(self.position() + "d\ngo perft 1", "Nodes searched")
        fen = next(line for line in lines if line.startswith("Fen:"))
        self.board = " ".join(fen.split()[1:3])
        self.seen[self.board] += 1
        names = [line[:-4] for line in lines
                 if line.endswith(": 1\n") and line.count(" ") == 1]
        self.legal = {self.translate(name): name for name in names}

    def spell(self, action: str) -> str:
        """A copy is a placement to Fairy-Stockfish."""
        is_copy = (action,) not in self.legal and (action[3:],) in self.legal
        return action[3:] if is_copy else action

    def follow(self, action: str) -> None:
        self.begun += (self.spell(action),)
        if self.begun in self.legal:
            self.played.append(self.legal[self.begun])
            self.begun = ()
            self.look()
        elif all(move[:-1] != self.begun for move in self.legal):
            raise Failure(f"{self.name} refuses the action {action}.")

    def choose(self, milliseconds: int) -> Move:
        return self.translate(self.search(milliseconds))

    def actions_a_move(self) -> int:
        return max(map(len, self.legal))

    def perft(self, depth: int) -> int:
        answer = self.ask(f"go perft {depth}", "Nodes searched")
        return int(answer[-1].split()[-1])

    def verdict(self) -> str:
        # UCI leaves it to the referee to call a repetition.
        if self.seen[self.board] >= 3 and self.variant not in ENDLESS:
            return "draw"
        if self.legal.keys() - {("pass",)}:
            return "none"
        # Where both are stuck, Parlour does not wait for them to pass.
        ahead = copy.copy(self)
        ahead.played, ahead.seen = list(self.played), Counter()
        while list(ahead.legal) == [("pass",)]:
            ahead.follow("pass")
        verdict = "none" if ahead.legal else ahead.judge_last_move()
        self.ask(self.position() + "isready", "readyok")
        return verdict

    def judge_last_move(self) -> str:
        """Once a game is over, a win and a loss both score "mate 0"."""
        last = self.played.pop()
        answer = self.ask(f"{self.position()}go depth 4 searchmoves {last}",
                          "bestmove")
        unit, score = re.findall(r"score (\w+) (\S+)", "".join(answer))[-1]
        if unit != "mate":
            return "draw"
        return WINS[(len(self.played) + (int(score) < 0)) % 2]


def agreed_result(ours: Parlour, rival: Parlour | Fairy) -> str:
    verdict = rival.verdict()
    if verdict != ours.result:
        raise Failure(f"The result is {ours.result} to {ours.name}, but "
                      f"{verdict} to {rival.name}.")
    return verdict


@contextmanager
def blaming(game: str, ours: Parlour) -> Iterator[None]:
    """Adds to a failure what it takes to see it again."""
    try:
        yield
    except Failure as failure:
        raise Failure(f"{failure}\nparlour show {game} --after "
                      f"'{' '.join(ours.played)}'") from None
