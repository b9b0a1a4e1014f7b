"""Worked solutions as a reader meets them, and the card of all the moves."""

import re
from dataclasses import replace

import pytest

import mmteach as mm
from mmteach.proofs.facts import at_least, cell
from mmteach.proofs.moves import MOVES
from mmteach.proofs.proof import easiest_solution, solution, why
from tests.proofs.proving import WORKED, assert_sound, fitting, game

PUZZLES = [(rules, level) for rules in (mm.DIGITS, mm.CLASSIC) for level in (1, 2, 3)]


def rewritten(proof, steps):
    """The steps as a learner's own lines, each of which the judge must accept."""
    for step in steps:
        if step.supposed:
            proof = rewritten(proof.suppose(step.supposed), step.substeps)
        elif step.clash:
            proof = proof.refute(rows=step.rows)
        else:
            proof = proof.conclude(step.stated, rows=step.rows)
    return proof


@pytest.mark.parametrize(("rules", "level"), PUZZLES, ids=str)
def test_a_worked_solution_says_only_what_it_uses_and_passes_the_judge(rules, level):
    puzzle = mm.puzzle(rules, level=level, seed=4)
    proof = puzzle.proof
    assert_sound(proof, puzzle.clues)
    assert proof.level == puzzle.level == level
    assert puzzle.length == proof.size
    assert len(str(proof).split()) <= len(str(easiest_solution(puzzle.clues)).split())
    assert rewritten(mm.prove(puzzle), proof).done
    for position, step in enumerate(proof, start=1):
        used = [fact for later in proof[position:] for fact in later.premises]
        for fact in step.stated:
            left = fitting(puzzle.clues, (), [fact])
            is_answer = fact.true and fact.place is not None
            assert is_answer or any(all(map(it.holds, left)) for it in used), fact
    runs = proof.runs
    assert [step for run in runs for step in run.steps] == list(proof)
    for run in runs:
        cited = [step for number in run.uses for step in runs[number - 1].steps]
        known = {fact for step in (*cited, *run.steps) for fact in step.conclusions}
        assert {fact for step in run.steps for fact in step.premises} <= known
    assert proof._repr_html_().count('class="mm-step"') == len(runs)


def test_a_reviewed_solution_in_both_languages():
    rows = ("9571", 2, 0), ("4826", 0, 1), ("4286", 1, 0), ("2463", 0, 2), ("9463", 0, 1)
    proof = mm.Puzzle(game(mm.DIGITS, *rows)).proof
    first, *_others, fifth, last = str(proof).splitlines()
    assert first == (
        "1. No exact peg: Rows 2 and 5 have no exact peg. "
        "So the 4 is not in place 1, the 9 not in place 1 and the 6 not in place 4."
    )
    assert fifth == "5. Last free cell (steps 3–4): We must place the 3, and only place 1 is left."
    assert last == "The code is 3271."
    assert "code is" not in str(proof[:-1])
    mm.set_language("de")
    assert str(proof).endswith(
        "5. Letztes freies Feld (Schritte 3–4): Wir müssen die 3 unterbringen, "
        "und dafür bleibt nur Platz 1.\nDer Code lautet 3271."
    )


def test_the_ending_names_colours_or_symbols_and_nothing_that_is_open():
    assert str(solution(game(mm.CLASSIC, ("1123", 4, 0)))).endswith("is red, red, green, blue.")
    symbols = solution(game(mm.DIGITS, ("1234", 2, 2)), places=False)
    assert str(symbols).endswith("\nThe secret is made of the 1, 2, 3 and 4.")
    assert not re.search("The code is|is made of", str(solution(WORKED)))


def test_rows_that_differ_in_one_place_take_two_steps():
    clues = game(mm.DIGITS, ("4928", 3, 0), ("4128", 3, 0), ("4728", 3, 0))
    assert str(solution(clues)[:2]).splitlines() == [
        "1. Suppose and refute: Suppose the 9 is in place 2. Rows 1 and 2 differ only in place 2. "
        "With the 9 there, they could not both have 3 exact pegs. "
        "The supposition fails, so the 9 is not in place 2.",
        "2. Count the exact pegs (step 1): Row 1 has 3 exact pegs, but its 9 is struck. "
        "So the 4 is in place 1, the 2 in place 3 and the 8 in place 4.",
    ]


def test_why_names_only_the_struck_cells_that_it_uses():
    clues = game(mm.DIGITS, ("1234", 0, 2), ("1567", 1, 0))
    assert len(why(clues, cell(mm.DIGITS, "1", 0))[-1].stated) == 4
    assert str(why(clues, at_least(mm.DIGITS, "1", 1))[0]).endswith("So the 1 is not in place 1.")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("rules", [mm.DIGITS, mm.CLASSIC, mm.BULLS_AND_COWS], ids=list("dcb"))
def test_the_card_has_a_true_example_for_each_of_the_ten_titles(rules, language):
    mm.set_language(language)
    card = mm.moves(rules)
    titles = [step.title for step in card.examples]
    assert sorted(titles) == sorted({move.title_for(rules) for move in MOVES.values()})
    assert len(titles) == 10
    for step in card.examples:
        assert fitting(step.clues, facts=step.premises)
        assert_sound([step], step.clues, step.premises)
        assert step.idea in str(card)
        assert step.title in card._repr_html_()


def test_the_card_needs_rules():
    assert "Swap one picture" in str(mm.moves(replace(mm.SUPER, look="pictures")))
    with pytest.raises(mm.InputError):
        mm.moves("digits")
