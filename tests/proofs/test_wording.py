import re
from dataclasses import replace

import pytest

import mmteach as mm
from mmteach.proofs.hints import hint
from mmteach.proofs.moves import MOVES
from mmteach.proofs.proof import refute
from mmteach.proofs.sentences.wording import say
from tests.proofs.proving import WORKED, game, random_games

ORDERS = mm.Rules(4, "1234", max_repeats=1, look="digits")


def lines(steps):
    for step in steps:
        yield step
        yield from lines(step.substeps)


@pytest.mark.parametrize(
    ("clues", "said"),
    [
        (
            WORKED,
            "Swap one digit: Rows 1 and 3 differ only in that 5 replaces 4, "
            "and the total falls from 2 to 1. So 4 is hot and 5 is cold.",
        ),
        (
            game(mm.DIGITS, ("1234", 1, 1), ("5678", 1, 0)),
            "Count the rest: Rows 1 and 2 share no digit, and their totals add up to 3. That "
            "leaves 1 peg of the secret outside them. All that is left there is the 9. "
            "So 9 is hot.",
        ),
        (
            game(mm.DIGITS, ("5678", 0, 0)),
            "Nothing hit: Row 1 has a total of 0. So 5, 6, 7 and 8 are cold.",
        ),
        (
            game(mm.CLASSIC, ("1122", 0, 2)),
            "No exact peg: Nothing in row 1 is in its right place. "
            "So red is not in place 1 or 2 and green not in place 3 or 4.",
        ),
        (
            game(mm.BULLS_AND_COWS, ("0123", 2, 0)),
            "No cow: Every hit in row 1 is a bull. "
            "So the 0, 1, 2 and 3 can only be where this row has them.",
        ),
        (
            game(ORDERS, ("1234", 0, 4), ("2143", 0, 4), ("3421", 0, 4)),
            "Last free cell: In place 1 every digit but the 4 is ruled out. So the 4 is in place 1",
        ),
        (
            game(mm.DIGITS, ("1234", 1, 2), ("2134", 3, 0)),
            "Swap two places: Row 2 is row 1 with places 1 and 2 swapped, and the number of exact "
            "pegs rises from 1 to 3. So the 2 is in place 1 and the 1 in place 2.",
        ),
        (
            game(mm.CLASSIC, ("1125", 1, 2), ("1325", 1, 1)),
            "Swap one colour: Rows 1 and 2 differ only in that blue replaces a second red, "
            "and the total falls from 3 to 2. So red occurs at least twice and blue is cold.",
        ),
    ],
)
def test_the_moves_of_the_lessons(clues, said):
    assert said in str(mm.explain(clues))


def test_with_repeats_the_same_total_after_a_swap_settles_neither_symbol():
    clues = mm.Clues(mm.CLASSIC).play("1125", "1566").play("1325", "1566")
    assert "swap-one" not in [step.move for step in mm.explain(clues)]


def test_a_supposition_shows_numbered_steps():
    clues = game(mm.DIGITS, ("8423", 0, 2), ("7294", 0, 1), ("4586", 1, 2), ("9745", 1, 1))
    step = next(step for step in mm.explain(clues) if step.level == 3)
    opening, *numbered, ending = str(step).splitlines()
    assert opening.startswith("Suppose and refute: Suppose ")
    assert [line.split()[0] for line in numbered] == [f"({n + 1})" for n in range(len(numbered))]
    assert ending.strip().startswith("The supposition was wrong, so ")
    assert step._repr_html_().count("<li>") == len(numbered) > 0


def test_a_contradiction_says_what_would_have_to_happen():
    clues = game(mm.DIGITS, ("1234", 1, 2), ("1235", 1, 0))
    assert str(refute(clues)).endswith("But it could fall by only 1. That is a contradiction.")


@pytest.mark.parametrize("rules", [mm.CLASSIC, mm.DIGITS, mm.BULLS_AND_COWS], ids=list("cdb"))
def test_easy_steps_are_short_sentences_in_both_languages(rules):
    proofs = [mm.explain(clues) for clues in random_games(rules, 50, seed=4)]
    lengths = sorted(len(str(step).split()) for proof in proofs for step in proof if step.level < 3)
    assert lengths[-1] <= 50
    assert lengths[-len(lengths) // 50] <= 45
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
    assert re.search(
        r"the secret (has|needs) 4 digits|Geheimcode (hat|braucht) 4 Ziffern", said, re.I
    )
