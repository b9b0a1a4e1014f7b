"""The game once more, as plainly as possible. It shares no code with the library."""

from itertools import product

from hypothesis import strategies as st

import mmteach as mm


def score(secret, guess):
    """Cross out the exact pairs, then one peg of the secret for each misplaced peg."""
    pairs = [(s, g) for s, g in zip(secret, guess, strict=True) if s != g]
    left = [s for s, _ in pairs]
    for _, g in pairs:
        if g in left:
            left.remove(g)
    return len(secret) - len(pairs), len(pairs) - len(left)


def codes(rules, *, guesses=False):
    most = None if guesses and rules.free_guesses else rules.max_repeats
    every = map("".join, product(rules.symbols, repeat=rules.length))
    return [code for code in every if most is None or max(map(code.count, code)) <= most]


def fits(code, clues):
    return all(score(code, guess) == tuple(feedback) for guess, feedback in clues)


def candidates(clues):
    return [code for code in codes(clues.rules) if fits(code, clues)]


@st.composite
def small_rules(draw, most_places=4, most_symbols=6):
    length = draw(st.integers(1, most_places))
    max_repeats = draw(st.sampled_from([None, 1, 2]))
    fewest = max(2, -(-length // (max_repeats or length)))
    alphabet = draw(st.sampled_from(["123456789", "012345678", "ZYXWVUTSR"]))
    symbols = alphabet[: draw(st.integers(fewest, max(fewest, most_symbols)))]
    return mm.Rules(length, symbols, max_repeats=max_repeats, free_guesses=draw(st.booleans()))


@st.composite
def games(draw, rules=None, most_rows=4):
    """A secret and truthful clues. `rules` is a strategy; small random rules by default."""
    rules = draw(small_rules() if rules is None else rules)
    secret = draw(st.sampled_from(codes(rules)))
    clues = mm.Clues(rules)
    for guess in draw(st.lists(st.sampled_from(codes(rules, guesses=True)), max_size=most_rows)):
        clues = clues.add(guess, *score(secret, guess))
    return secret, clues
