"""How long Jotto takes to suggest a word and to check a full set of marks.

The baseline is minimax in plain Python: it counts the piles of every everyday word with sets.
"""

import random
from collections import Counter
from functools import partial

from measure import report, seconds

from mmteach import jotto
from mmteach.jotto.letters import judge

GAMES = 30


def plain_minimax(clues):
    secrets = [set(word) for word in clues.candidates()]

    def largest_pile(guess):
        letters = set(guess)
        return max(Counter(len(letters & secret) for secret in secrets).values())

    return min(clues.words.everyday, key=largest_pile)


def positions(start, rows):
    """Every position of some games in which the guesses are drawn at random."""
    rng = random.Random(0)
    for secret in rng.sample(start.words.secrets, GAMES):
        clues = start
        for guess in rng.sample([word for word in start.words.everyday if word != secret], rows):
            clues = clues.add(guess, jotto.score(secret, guess))
            yield clues


def check_every_letter(clues):
    return [judge(clues, letter, False) for letter in clues.words.alphabet]


def first_suggestion(words):
    return jotto.suggest(jotto.Clues(words))


def main():
    for language in ("en", "de"):
        first = seconds(partial(first_suggestion, language))
        start = jotto.Clues(language)
        baseline = seconds(partial(plain_minimax, start))
        what = f"{language}: first suggestion, with reading the list"
        report(what, first, target=0.5, baseline=baseline)
        later = list(positions(start, 12))
        slowest = max(seconds(partial(jotto.suggest, clues)) for clues in later)
        report(f"{language}: slowest of {len(later)} later suggestions", slowest, target=0.5)
        slowest = max(seconds(partial(check_every_letter, clues)) for clues in later[2::3])
        report(f"{language}: slowest check of a mark on every letter", slowest)
        report(f"{language}: the whole minimax tree", seconds(partial(jotto.tree, start)))
    english = jotto.Words("en")
    own = jotto.Words.parse(english.everyday + english.other)
    what = f"own list of {len(own)} words: first suggestion"
    report(what, seconds(partial(first_suggestion, own)), target=0.5)


if __name__ == "__main__":
    main()
