"""How long a review takes, and how fast the notes answer a click.

The baseline reviews the same games with no search tricks: it makes the piles of every guess.
"""

import random
from functools import partial

from measure import percentile, report, seconds

import mmteach as mm
from mmteach.game.codes import all_guesses
from mmteach.minimax import Partition

PRESETS = {"CLASSIC": mm.CLASSIC, "DIGITS": mm.DIGITS, "BULLS_AND_COWS": mm.BULLS_AND_COWS}
GAMES = 40


def human_game(rules: mm.Rules, dice: random.Random) -> mm.Clues:
    """One guess in three ignores the rows, and the others fit them."""
    clues = mm.Clues(rules)
    codes = clues.candidates()
    secret = dice.choice(codes)
    while not clues.won:
        clues = clues.play(
            dice.choice(codes if dice.random() < 1 / 3 else clues.candidates()), secret
        )
    return clues


def plain_review(game: mm.Clues) -> None:
    for done in range(len(game)):
        clues = game.only(range(1, done + 1))
        candidates = clues.candidates()
        piles = [Partition(guess, clues, candidates) for guess in all_guesses(game.rules)]
        min(each.largest for each in piles), min(each.expected for each in piles)


def clicks(game: mm.Clues, dice: random.Random) -> tuple[list[float], float]:
    """The seconds that Python needs for each of twelve marks, and for checking them."""
    board = mm.Board(clues=game.only(range(1, min(len(game), 4))), notes=True)
    symbols = [dice.choice(game.rules.symbols) for _ in range(6)]
    marks = [("notes.symbol", symbol) for symbol in symbols]
    marks += [("notes.cell", symbol, dice.randrange(game.rules.length)) for symbol in symbols]
    marking = [seconds(partial(board.act, *mark)) for mark in marks]
    return marking, seconds(partial(board.act, "notes.check"))


def main() -> None:
    for name, rules in PRESETS.items():
        dice = random.Random(name)
        games = [human_game(rules, dice) for _ in range(GAMES)]
        times = [seconds(partial(mm.review, game)) for game in games]
        slow = percentile(times, 95)
        baseline = seconds(partial(plain_review, games[times.index(slow)]))
        report(f"review, {name}, 95th percentile", slow, target=1, baseline=baseline)
        marking, checking = zip(*(clicks(game, dice) for game in games), strict=True)
        every_mark = [time for times in marking for time in times]
        report(f"a mark in Python, {name}, 95th percentile", percentile(every_mark, 95), target=0.1)
        report(f"Check my notes, {name}, 95th percentile", percentile(checking, 95))


if __name__ == "__main__":
    main()
