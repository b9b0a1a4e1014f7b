"""What the tests of proofs, hints and puzzles share: games, and logic by brute force."""

import random
from functools import cache

import mmteach as mm
from mmteach.proofs.facts import at_least, cell
from tests import brute

codes = cache(brute.codes)
score = cache(brute.score)


def game(rules, *rows):
    clues = mm.Clues(rules)
    for row in rows:
        clues = clues.add(*row)
    return clues


WORKED = game(mm.DIGITS, ("1234", 1, 1), ("5678", 0, 2), ("1235", 1, 0))


def random_games(rules, count, seed=0):
    """Games of 1 to 5 rows, in which about half of the guesses fit the earlier rows."""
    chance = random.Random(seed)
    for _ in range(count):
        secret, clues = chance.choice(codes(rules)), mm.Clues(rules)
        for _ in range(chance.randint(1, 5)):
            guess = chance.choice(chance.choice([codes(rules), clues.candidates()]))
            clues = clues.add(guess, *score(secret, guess))
        yield clues


def fitting(clues, rows=None, facts=()):
    left = codes(clues.rules)
    for fact in facts:
        left = [code for code in left if fact.holds(code)]
    for number in range(1, len(clues) + 1) if rows is None else rows:
        guess, feedback = clues[number - 1]
        left = [code for code in left if score(code, guess) == feedback]
    return left


def all_facts(rules):
    for symbol in rules.symbols:
        for true in (True, False):
            yield from (cell(rules, symbol, place, true) for place in range(rules.length))
            yield from (at_least(rules, symbol, n, true) for n in range(1, rules.most + 1))


def provable(clues):
    left = fitting(clues)
    return {fact for fact in all_facts(clues.rules) if all(map(fact.holds, left))}


def concluded(proof):
    return [fact for step in proof for fact in step.conclusions]


def assert_sound(steps, clues, known=frozenset()):
    """Each step follows from the rules, its rows and its premises, and these came earlier."""
    known = set(known)
    for step in steps:
        assert set(step.premises) <= known, step
        assert step.level > 2 or len(step.rows) <= step.level
        left = fitting(clues, step.rows, step.premises)
        assert all(fact.holds(code) for fact in step.conclusions for code in left), step
        assert not (step.clash and left), step
        if step.supposed:
            supposing = fitting(clues, (), [step.supposed])
            plain = {it for it in all_facts(clues.rules) if all(map(it.holds, supposing))}
            assert_sound(step.substeps, clues, plain | set(step.premises))
            assert [sub.clash for sub in step.substeps].index(True) == len(step.substeps) - 1
            assert (step.level == 4) == any(sub.level > 2 for sub in step.substeps)
        known |= set(step.conclusions)
