"""The public names, used as someone might who has not read their source."""

import pickle
import re
from dataclasses import replace

import numpy as np
import pytest

import mmteach as mm
from mmteach.strategies.catalogue import STRATEGIES

SMALL = mm.Rules(3, "1234", max_repeats=1)
CLUES = mm.Clues(mm.CLASSIC).add("1122", 1, 1)


def test_numpy_integers_count_as_integers():
    rules = mm.Rules(np.uint8(4), max_repeats=np.int8(2), max_guesses=np.int64(3))
    assert repr(rules) == "Rules(length=4, symbols='123456', max_repeats=2, max_guesses=3)"
    assert mm.puzzle(level=np.int64(2), seed=np.int64(7)) == mm.puzzle(level=2, seed=7)
    assert mm.lab.code_of(np.uint8(7), mm.SUPER) == "11118"
    assert mm.evaluate("optimal", SMALL, within=np.int64(4)).worst <= 4


def test_feedback_may_be_one_pair():
    assert mm.Clues().add("1122", mm.score("1234", "1122")) == CLUES
    assert mm.Clues().add(*CLUES[0]) == CLUES


@pytest.mark.parametrize("row", [("1122", 1, 1), (1122, (1, 1)), ["red red green green", [1, 1]]])
def test_rows_given_at_once_are_read_as_add_reads_them(row):
    clues = mm.Clues(mm.CLASSIC, [row])
    assert clues == CLUES
    assert clues[0].feedback.total == 2


def test_a_row_that_is_not_there_says_where_counting_starts():
    with pytest.raises(IndexError, match=re.escape("row 1 is clues[0]")):
        CLUES[1]


@pytest.mark.parametrize("code", ["1234", 1234, [1, 2, 3, 4], "red green blue yellow", "RGBY"])
def test_candidates_and_facts_read_a_code_in_any_spelling(code):
    assert code in CLUES.candidates()
    won = mm.Clues().add("1234", 4, 0)
    facts = [fact for step in mm.explain(won) for fact in step.conclusions]
    assert facts
    assert all(fact.holds(code) and not fact.opposite.holds(code) for fact in facts)


@pytest.mark.parametrize("code", [1111, "123", "1239", None, ""])
def test_what_is_no_candidate_is_not_among_them(code):
    assert code not in CLUES.candidates()


@pytest.mark.parametrize("name", STRATEGIES)
def test_an_evaluation_can_be_pickled(name):
    result = mm.evaluate(name, replace(SMALL, look="pictures"), seed=1)
    copy = pickle.loads(pickle.dumps(result))
    assert (copy.needed, str(copy), str(copy.tree)) == (
        result.needed,
        str(result),
        str(result.tree),
    )


def test_a_puzzle_of_ones_own_does_not_promise_a_single_code():
    assert mm.Puzzle(CLUES).task.startswith("Several codes fit")
    assert mm.Puzzle(CLUES.add("1234", 4, 0)).task.startswith("Exactly one code fits")


MISTAKES = {
    "A row is a guess and two numbers": [
        lambda: CLUES.add("1234", 1),
        lambda: CLUES.add("1234", "1B"),
        lambda: mm.Clues(mm.CLASSIC, "1122 1 1"),
        lambda: mm.Clues(mm.CLASSIC, None),
        lambda: mm.Clues(mm.CLASSIC, ["1122"]),
    ],
    "No code answers": [lambda: mm.Clues(mm.CLASSIC, [("1234", 3, 1)])],
    "not part of this game": [lambda: mm.Clues(mm.CLASSIC, [("1239", 0, 0)])],
    "may appear once": [lambda: mm.Clues(mm.DIGITS, CLUES.rows)],
    "right order": [lambda: mm.check(CLUES, "1234"), lambda: mm.suggest("minimax", CLUES)],
    "Give them as clues=": [lambda: mm.Board(CLUES), lambda: mm.Assistant(CLUES)],
    "is empty": [lambda: mm.score("", "")],
    "in capitals": [lambda: mm.score("RGBY", "rgby")],
    "needs clues": [lambda: mm.Puzzle("A66Z")],
    "goal must be": [lambda: mm.Puzzle(CLUES, "digits")],
    "Give a code": [lambda: mm.explain(CLUES.add("3333", 0, 0))[0].conclusions[0].holds(None)],
    "maker must be": [lambda: mm.make_secret(maker=np.arange(3))],
    "settings must be": [lambda: mm.Board(settings="no")],
    "A seed is": [lambda: mm.lab.tournament("minimax", SMALL, seed=0.5)],
    "seconds must be": [lambda: mm.lab.tournament("minimax", SMALL, seconds="3")],
    "question must be a text": [lambda: mm.ask.number(1296, 1296), lambda: mm.ask.reveal(1, list)],
    "options as a list": [lambda: mm.ask.choice("Which?", 2, 1)],
    "cases must be a list": [lambda: mm.ask.function(abs, like=abs, cases=3)],
    "title must be a text": [lambda: mm.lab.Chart(["a"], [1], [1])],
    "labels must be a list": [lambda: mm.lab.Chart("T", 1, [1])],
    "decimals must be": [lambda: mm.lab.Chart("T", ["a"], [1], decimals=-1)],
    "one margin": [lambda: mm.lab.Chart("T", ["a"], [1], margins=["wide"])],
}


@pytest.mark.parametrize("said", MISTAKES)
def test_a_mistake_is_named(said):
    for mistake in MISTAKES[said]:
        with pytest.raises(mm.InputError, match=said):
            mistake()
