"""Plays pairs of games between `parlour engine` and a rival, at equal time."""
import random
from dataclasses import astuple, dataclass
from pathlib import Path

from engines import (PARLOUR, WINS, Fairy, Parlour, agreed_result, blaming,
                     show)

# An opening is long enough once it is one of about this many.
OPENINGS = 1000
LONGEST_OPENING = 8
MOST_ACTIONS = 400


@dataclass(frozen=True)
class Duel:
    game: str
    kind: type[Parlour] | type[Fairy]
    program: str
    pairs: int
    milliseconds: int
    seed: int


@dataclass
class Tally:
    """From Parlour's side. The time is in seconds."""
    wins: int = 0
    draws: int = 0
    losses: int = 0
    stopped: int = 0  # of the draws
    blue_wins: int = 0
    own_time: float = 0
    own_moves: int = 0
    rival_time: float = 0
    rival_moves: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(a + b for a, b in zip(astuple(self), astuple(other))))

    def count(self, result: str, own_side: int) -> None:
        self.wins += result == WINS[own_side]
        self.losses += result == WINS[1 - own_side]
        self.draws += result not in WINS
        self.stopped += result == "none"
        self.blue_wins += result == WINS[0]


def draw_opening(game: str, chance: random.Random) -> list[str]:
    """Has an even number of moves, or none if they ended the game."""
    actions: list[str] = []
    moves, ways = 0, 1
    while legal := show(game, actions)["actions"]:
        if moves % 2 == 0 and (ways >= OPENINGS or moves == LONGEST_OPENING):
            return actions
        actions.append(chance.choice(legal))
        moves += not actions[-1].startswith("roll:")
        ways *= len(legal)
    return []


class Table:
    """Both programs, set up for one game's rules."""

    def __init__(self, duel: Duel) -> None:
        self.game = duel.game
        self.ours = Parlour(PARLOUR, duel.game)
        self.rival = duel.kind(duel.program, duel.game)
        self.rolls = [action for action in show(duel.game, [])["actions"]
                      if action.startswith("roll:")]
        self.start([])
        # Where Parlour needs two searches for a move, each gets half the time.
        self.parts = self.rival.actions_a_move()
        self.milliseconds = duel.milliseconds

    def start(self, opening: list[str]) -> None:
        self.ours.start()
        self.rival.start()
        for action in opening:
            self.follow(action)

    def follow(self, action: str) -> None:
        self.ours.follow(action)
        self.rival.follow(action)

    def pick_opening(self, chance: random.Random) -> list[str]:
        """Shuns a plain win, which would split its pair whoever played."""
        for _ in range(20):
            opening = draw_opening(self.game, chance)
            self.start(opening)
            if opening and not self.rival.sees_the_end():
                break
        return opening

    def play(self, own_side: int, dice: random.Random) -> str:
        """Returns the result, which is "none" if the game was too long."""
        while ((result := agreed_result(self.ours, self.rival)) == "none" and
               len(self.ours.played) < MOST_ACTIONS):
            if self.ours.mover == own_side:
                move = self.ours.choose(max(1, self.milliseconds // self.parts))
            else:
                move = self.rival.choose(self.milliseconds)
            for action in move:
                is_roll = action.startswith("roll:")
                self.follow(dice.choice(self.rolls) if is_roll else action)
        return result


def fight(duel: Duel) -> Tally:
    """Each opening is played from both sides, with the same dice."""
    table, tally = Table(duel), Tally()
    ours, rival = table.ours, table.rival
    chance = random.Random(f"{duel.seed} {Path(duel.game).stem}")
    with blaming(duel.game, ours):
        for _ in range(duel.pairs):
            opening, dice = table.pick_opening(chance), chance.random()
            for own_side in 0, 1:
                table.start(opening)
                tally.count(table.play(own_side, random.Random(dice)), own_side)
    ours.close()
    rival.close()
    tally.own_time, tally.own_moves = ours.seconds, ours.searches // table.parts
    tally.rival_time, tally.rival_moves = rival.seconds, rival.searches
    return tally
