"""An if-then sentence as the goal of a proof."""

from itertools import permutations

import pytest

import mmteach as mm
from mmteach.proofs.own.advice import finished
from tests import brute
from tests.proofs.own.natural import write

CLUES = mm.Clues(mm.DIGITS).add("1234", 0, 1).add("2356", 0, 2).add("5679", 0, 2)
GOAL = "if 1 is hot, then 7 is cold"
CHAIN = ["2, 3 and 4 are cold | 1", "5 and 6 are hot | 2"]


@pytest.mark.parametrize(
    "lines",
    [
        ["suppose 1 is hot", *CHAIN, "7 is cold | 3"],
        ["suppose 1 is hot and 7 is hot", *CHAIN, "contradiction | 3"],
        ["suppose 7 is hot", "suppose 1 is hot", *CHAIN, "contradiction | 3"],
    ],
    ids=["direct", "contradiction", "contrapositive"],
)
def test_each_way_is_done_with_its_last_line(lines):
    proof = write(mm.prove(CLUES, GOAL), *lines)
    assert proof.done and not proof.undo().done
    assert str(proof).endswith(f"So it is proved that {GOAL}.")


@pytest.mark.parametrize(
    "lines",
    [
        ["suppose 7 is cold"],
        ["suppose 1 is cold"],
        ["suppose 1 is hot and 7 is cold"],
        ["suppose 1 is hot", "suppose 7 is cold"],
        ["suppose 5 and 6 are hot", "suppose 1 is hot", "7 is cold | 3"],
    ],
)
def test_supposing_anything_else_proves_nothing(lines):
    proof = write(mm.prove(CLUES, GOAL), *lines)
    assert not proof.done
    assert finished(proof).done


def test_exactly_the_true_sentences_can_be_proved():
    codes = brute.candidates(CLUES)
    for one, other in permutations("1478", 2):
        proof = mm.prove(CLUES, f"if {one} is hot, then {other} is cold")
        assert proof.provable == (not any(one in code and other in code for code in codes))
        assert not proof.provable or finished(proof).done


def test_the_hints_lead_from_the_if_part_to_the_then_part():
    board = mm.ask.prove(CLUES, GOAL)
    board.act("hint")
    assert "Suppose the if-part" in board.html
    assert [line.kind for line in finished(board.proof).lines] == ["suppose", *["conclude"] * 3]


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_sentence_is_read_as_it_prints(language):
    goal = mm.prove(CLUES, GOAL).goal
    mm.set_language(language)
    assert mm.prove(CLUES, str(goal[0])).goal == goal


@pytest.mark.parametrize("text", ["if 1 and 2 are hot, then 7 is cold", "if 1 is hot, then so"])
def test_only_two_single_facts_make_a_sentence(text):
    with pytest.raises(mm.InputError):
        mm.prove(CLUES, text)
