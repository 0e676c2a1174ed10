"""Makes random rules files of format 1 that are worth playing."""
import random
from pathlib import Path

from engines import Failure, ask

DIRECTIONS = ["forward, forward-diagonal", "forward, sideways", "orthogonal",
              "forward, forward-diagonal, sideways", "diagonal", "all",
              "forward-knight", "knight", "forward-diagonal, sideways"]
CAPTURES = ["flanked", "flanked-line", "between", "adjacent", "ahead",
            "ahead-line", "behind", "behind-line"]
# The files take these in turn, so that each is sure to be among them.
TWISTS = ["plain", "die", "long turns", "unlike sides", "forced captures"]


def draw_board(chance: random.Random) -> list[str]:
    width, height = chance.randint(5, 8), chance.randint(5, 8)
    depth = 1 if height == 5 else chance.choice([1, 2, 2])
    home = chance.choice(["B", "B", "BBB."])
    squares = [chance.choice(home if i < depth * width else "." * 15 + "X")
               for i in range(width * height // 2)]
    facing = [square.replace("B", "R") for square in reversed(squares)]
    squares += ["."] * (width * height % 2) + facing
    return ["[board]"] + [" ".join(squares[row * width:][:width])
                          for row in range(height)]


def draw_move(chance: random.Random, heading: str, distance: str) -> list[str]:
    captures = [f"captures = {chance.choice(CAPTURES)}",
                f"around = {chance.choice(['all', 'orthogonal'])}"]
    manners = [
        ["onto = empty, enemy"], ["onto = empty, enemy"],
        ["onto = empty, enemy", "push = yes"], captures, captures,
        captures + ["captured = converted"]]
    if heading != "[move]" and chance.random() < 0.4:
        distance, manners = "2", [["over = enemy", "captures = jumped"]]
    return [heading, f"directions = {chance.choice(DIRECTIONS)}",
            f"distance = {distance}", *chance.choice(manners)]


def draw_end(chance: random.Random, pieces: int) -> list[str]:
    fewest = f"min-pieces = {max(1, pieces // chance.randint(2, 4))}"
    return ["[end]", "repetitions = 3", *chance.choice([
        [], [], ["goal-pieces = 2"], ["goal-pieces = 2", fewest],
        ["goal = none", fewest], ["goal = none", fewest, "connected = yes"],
        ["goal = none", "stuck = win"], ["goal = none", fewest, "line = 5"]])]


def draw_rules(chance: random.Random, twist: str) -> str:
    board = draw_board(chance)
    distance, turn = chance.choice(["1", "1", "1", "1-2", "any"]), []
    if twist == "die":
        turn = [f"die = {chance.randint(2, 3)}"]
        if chance.random() < 0.5:
            turn.append("moves = die")
        else:
            distance = "die"
    elif twist == "long turns":
        turn = [f"moves = {chance.choice(['1, 2', '2', '2, 3'])}"]
    elif twist == "forced captures":
        turn = ["must-capture = yes",
                f"chain = {chance.choice(['no', 'optional', 'required'])}"]
    moves = draw_move(chance, "[move]", distance)
    if twist == "unlike sides":
        moves += ["side = blue", *draw_move(chance, "[move red]", distance),
                  "side = red"]
    elif chance.random() < 0.5:
        moves += draw_move(chance, "[move other]", "1")
    end = draw_end(chance, "".join(board).count("B"))
    return "\n".join([*board, *moves, "[turn]", *turn, *end, ""])


def is_playable(judge: str, path: Path) -> bool:
    """Games last a while, mostly end in a win, and either side may get it."""
    for player, games in ("random", 30), ("nodes:300", 20), ("nodes:4000", 10):
        try:
            match = ask(judge, "match", path, "--blue", player, "--red", player,
                        "--games", games, "--seed", 1, "--max-moves", 300,
                        "--threads", 1)
        except Failure:
            return False
        wins = match["blue_wins"], match["red_wins"]
        if (sum(wins) < 0.8 * games or min(wins) < 0.2 * games or
                match["mean_length"] < 20):
            return False
    return True


def make_rules(judge: str, folder: Path, number: int, seed: int) -> str:
    """Returns the file's path. Finding one takes seconds, so it is kept."""
    twist = TWISTS[number % len(TWISTS)]
    path = folder / f"{number:02}-{twist.replace(' ', '-')}.rules"
    if path.exists():
        return str(path)
    trial = folder / "trial.rules"
    chance = random.Random(f"{seed} {number}")
    for _ in range(1000):
        trial.write_text(draw_rules(chance, twist))
        if is_playable(judge, trial):
            return str(trial.rename(path))
    raise Failure(f"{judge} found no rules playable. Is it Parlour?")
