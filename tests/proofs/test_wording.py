import json
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

import mmteach as mm
from mmteach.proofs.hints import hint
from mmteach.proofs.moves import MOVES
from mmteach.proofs.proof import refute
from mmteach.proofs.sentences.wording import say
from tests.proofs.proving import WORKED, all_facts, codes, game, random_games, score

RULES = {
    "digits": mm.DIGITS,
    "classic": mm.CLASSIC,
    "bulls": mm.BULLS_AND_COWS,
    "free guesses": replace(mm.DIGITS, free_guesses=True),
}
REVIEWED = json.loads(Path(__file__).with_name("sentences.json").read_text("utf-8"))


def lines(steps):
    for step in steps:
        yield step
        yield from lines(step.substeps)


@pytest.mark.parametrize("case", REVIEWED, ids=lambda case: case["move"])
def test_a_reviewed_sentence_for_each_branch(case):
    rules = RULES[case["rules"]]
    rows = (row.split() for row in case["rows"].split("; ") if row)
    clues = game(rules, *((guess, int(exact), int(misplaced)) for guess, exact, misplaced in rows))
    known = [fact for fact in all_facts(rules) if str(fact) in case["known"].split("; ")]
    steps = {say(step): step for step in MOVES[case["move"]].apply(clues, facts=known)}
    assert case["en"] in steps
    mm.set_language("de")
    assert say(steps[case["en"]]) == case["de"]


def test_pegs_that_two_rows_share_are_counted_once():
    clues = game(mm.DIGITS, ("8271", 0, 2), ("9542", 0, 3))
    assert str(MOVES["count-the-rest"].apply(clues)[0]) == (
        "Count the rest: Rows 1 and 2 have 2 + 3 hits and share only the 2. That makes at least "
        "4 pegs of the secret. There cannot be more than 4, so 2 is hot, and 3 and 6 are cold."
    )


def changes(step):
    old, new = (row.guess for row in step.cited)
    return [(before, after) for before, after in zip(old, new, strict=True) if before != after]


def is_a_swap(step):
    return len(changes(step)) == 2 and changes(step)[0] == changes(step)[1][::-1]


def replaced(step):
    return 4 - sum(score(*(row.guess for row in step.cited)))


NAMES = {
    "nothing-hit": lambda step: step.cited[0].feedback == (0, 0),
    "everything-hit": lambda step: sum(step.cited[0].feedback) == 4,
    "count-the-hits": lambda step: 0 < sum(step.cited[0].feedback) < 4,
    "no-exact-peg": lambda step: step.cited[0].feedback.exact == 0,
    "count-the-exact": lambda step: step.cited[0].feedback.exact > 0,
    "no-misplaced-peg": lambda step: step.cited[0].feedback.misplaced == 0,
    "last-free-cell": lambda step: any(fact.place is not None for fact in step.stated),
    "count-the-cells": lambda step: all(fact.place is None for fact in step.stated),
    "count-one": lambda step: len({fact.symbol for fact in step.premises + step.stated}) == 1,
    "count-the-pegs": lambda step: not step.rows,
    "count-the-rest": lambda step: all(fact.place is None for fact in step.stated),
    "swap-one": lambda step: replaced(step) == 1,
    "compare-totals": lambda step: replaced(step) > 1,
    "swap-two-places": is_a_swap,
    "compare-places": lambda step: not is_a_swap(step),
}


def test_a_move_applied_to_rows_and_facts_is_sound_and_its_name_is_true():
    chance, seen = random.Random(5), set()
    for rules in [mm.DIGITS, mm.CLASSIC] * 40:
        secret, guess, other = chance.sample(codes(rules), 3)
        near = [code for code in codes(rules) if score(code, guess)[0] >= 2]
        swapped = guess[1] + guess[0] + guess[2:]
        guesses = [guess, chance.choice(near), swapped, other, secret[::-1]]
        clues = game(rules, *((it, *score(secret, it)) for it in guesses))
        known = chance.sample([fact for fact in all_facts(rules) if fact.holds(secret)], 12)
        for move, is_true in NAMES.items():
            for step in MOVES[move].apply(clues, facts=known):
                assert step.move == move
                assert is_true(step), step
                assert all(fact.holds(secret) for fact in step.conclusions), step
                seen.add(move)
    assert seen == set(MOVES) - {"suppose-and-refute"}


def test_a_move_reads_only_the_rows_it_is_given():
    assert [step.rows for step in MOVES["swap-one"].apply(WORKED)] == [(1, 3)]
    assert MOVES["swap-one"].apply(WORKED, rows=[1, 2]) == []


def test_with_repeats_the_same_total_after_a_swap_settles_neither_symbol():
    clues = mm.Clues(mm.CLASSIC).play("1125", "1566").play("1325", "1566")
    assert "swap-one" not in [step.move for step in mm.explain(clues)]


def test_a_supposition_shows_numbered_steps():
    clues = game(mm.DIGITS, ("8423", 0, 2), ("7294", 0, 1), ("4586", 1, 2), ("9745", 1, 1))
    step = next(step for step in mm.explain(clues) if step.level == 3)
    opening, *numbered, ending = str(step).splitlines()
    assert opening.startswith("Suppose and refute: Suppose ")
    assert [line.split()[0] for line in numbered] == [f"({n + 1})" for n in range(len(numbered))]
    assert ending.strip().startswith("The supposition fails, so ")
    assert step._repr_html_().count("<li>") == len(numbered) > 0


def test_a_contradiction_says_what_would_have_to_happen():
    clues = game(mm.DIGITS, ("1234", 1, 2), ("1235", 1, 0))
    assert str(refute(clues)).endswith("Then row 2 would have at least 2 hits. But it has only 1.")


@pytest.mark.parametrize("rules", [mm.CLASSIC, mm.DIGITS, mm.BULLS_AND_COWS], ids=list("cdb"))
def test_easy_steps_are_short_sentences_in_both_languages(rules):
    proofs = [mm.explain(clues) for clues in random_games(rules, 50, seed=4)]
    lengths = sorted(len(str(step).split()) for proof in proofs for step in proof if step.level < 3)
    assert lengths[-1] <= 75
    assert lengths[-len(lengths) // 50] <= 50
    steps = [step for proof in proofs for step in lines(proof)]
    assert len({step.move for step in steps}) > len(MOVES) / 2
    english = [say(step) for step in steps]
    mm.set_language("de")
    for step, before in zip(steps, english, strict=True):
        assert re.fullmatch(r"[A-Z][^{}]*\w\)?\.", before)
        assert re.fullmatch(r"[A-Z][^{}]*\w\)?\.", say(step))
        assert not re.search(r"\b(the|is|are|and|row|place|peg)\b", say(step))


def test_symbols_stay_text_and_keep_their_case():
    clues = game(mm.Rules(2, "<a&b"), ("<a", 0, 0))
    assert str(mm.explain(clues)[0]).endswith("So < and a are cold.")
    for value in (mm.explain(clues), mm.explain(clues)[0], hint(clues)):
        assert "So &lt; and a are cold." in value._repr_html_()


def test_bulls_and_cows_have_their_own_titles():
    clues = game(replace(mm.DIGITS, pegs="bulls-cows"), ("1234", 0, 2))
    assert mm.explain(clues)[0].title == "No bull"


@pytest.mark.parametrize("language", ["en", "de"])
def test_bulls_and_cows_has_digits_and_no_pegs(language):
    proofs = [mm.explain(clues) for clues in random_games(mm.BULLS_AND_COWS, 30, seed=4)]
    steps = [step for proof in proofs for step in lines(proof)]
    named = [replace(steps[0], kind=move) for move in MOVES.values()]
    mm.set_language(language)
    said = " ".join([*map(say, steps), *(f"{step.title} {step.idea}" for step in named)])
    assert not re.search(r"\bpegs?\b|Stift|misplaced|versetzt", said)
    assert re.search(r"the secret has 4 digits|Geheimcode hat 4 Ziffern", said, re.I)
