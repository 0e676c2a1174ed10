"""Checks that Parlour and Fairy-Stockfish play a game by the same rules."""
import random
from collections import Counter

from engines import (PARLOUR, Failure, Fairy, Parlour, agreed_result, blaming,
                     run, show)

MOST_MOVES = 400
MOST_LEAVES = 100_000
# The programs count lines to a game's end differently if it takes passes or a
# repetition, so counting starts well before the end.
COUNTED_MOVES = (0, 5, 12, 19)
DEEPEST = 4


def agreed_actions(game: str, ours: Parlour, rival: Fairy) -> list[str]:
    actions: list[str] = show(game, ours.played)["actions"]
    done = len(rival.begun)
    theirs = {move[done] for move in rival.legal if move[:done] == rival.begun}
    if differences := theirs ^ set(map(rival.spell, actions)):
        raise Failure(f"Only one program allows {sorted(differences)}.")
    return actions


def compare_counts(game: str, ours: Parlour, rival: Fairy) -> int:
    """Returns how many counts were compared."""
    parts = rival.actions_a_move()
    for depth in range(1, DEEPEST + 1):
        theirs = rival.perft(depth)
        own = int(run(PARLOUR, "perft", game, depth * parts, "--after",
                      ",".join(ours.played)))
        if own != theirs:
            raise Failure(f"At depth {depth} Parlour counts {own}, and "
                          f"Fairy-Stockfish {theirs}.")
        if theirs > MOST_LEAVES:
            break
    return depth


def compare_rules(game: str, program: str, games: int, seed: int) -> str:
    """Plays random games. The first three also have their moves counted."""
    ours, rival = Parlour(PARLOUR, game), Fairy(program, game)
    chance, counts = random.Random(seed), 0
    results: Counter[str] = Counter()
    with blaming(game, ours):
        for number in range(games):
            ours.start()
            rival.start()
            while (agreed_result(ours, rival) == "none" and
                   len(rival.played) < MOST_MOVES):
                if (number < 3 and not rival.begun and
                        len(rival.played) in COUNTED_MOVES):
                    counts += compare_counts(game, ours, rival)
                action = chance.choice(agreed_actions(game, ours, rival))
                ours.follow(action)
                rival.follow(action)
            results[ours.result] += 1
    ours.close()
    rival.close()
    return f"{counts} counts and these ends agree: {dict(results)}"
