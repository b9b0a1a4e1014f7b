"""Lesson 3 and its teacher's page: the numbers in the prose and behind the questions."""

import re
from collections import Counter

import pytest

import mmteach as mm
from tests import brute
from tests.lessons.reader import Lesson, reply, words


@pytest.fixture(scope="module")
def lesson():
    return Lesson("03-place-them")


def test_the_answers(lesson):
    answers = {
        "orders": 24,
        "all-white": 9,
        "table-stuck": 0,
        "list-and-check": 6,
        "knowing": 5,
        "claim-moved": "5267",
        "one-exact": 8,
        "orders-repeats": 4,
        "claim-line": "2222",
    }
    assert {key: lesson[key].expected for key in answers} == answers
    assert ", ".join(mm.permutations("146")) in lesson.prose
    assert brute.fits("2143", lesson.names["all_white"])
    assert not brute.fits("2341", lesson.names["close"])


def test_the_table_loses_two_diagonals_and_the_9(lesson):
    assert "Right!" in reply(lesson["strike"], "1000010000100001" * 2 + "1111")


@pytest.mark.parametrize(
    ("key", "placed"), [("last-free-cell", "7925"), ("swap-two", ".18."), ("exit", "6853")]
)
def test_digits_are_placed_without_supposing(lesson, key, placed):
    question = lesson[key]
    marks = ["2" if there == digit else "0" for digit in question.task.symbols for there in placed]
    assert "Right!" in reply(question, "".join(marks))
    assert "Suppose" not in words(question)


def test_the_worked_game_leaves_one_code(lesson):
    assert brute.candidates(lesson["worked-game"].clues) == ["1746"]


def test_the_method_is_played_on_every_secret(lesson):
    said = reply(lesson["average"], "7")
    results = lesson.names["results"]()
    assert f"You said 7. It is {results.mean:.4g}." in said
    assert (sum(results.histogram), round(results.mean, 1), results.worst) == (3024, 6.5, 9)


def test_the_teachers_page(lesson):
    assert brute.candidates(lesson.names["last"].only([1, 2])) == ["6835", "6853", "8635", "8653"]
    easier = mm.Clues(mm.DIGITS).add("2579", 0, 4).add("5792", 0, 4).add("7925", 0, 4)
    assert brute.candidates(easier) == ["9257"]
    exact = Counter(brute.score(order, "1234")[0] for order in mm.permutations("1234"))
    assert exact == {0: 9, 1: 8, 2: 6, 4: 1}


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_number_of_orders_stands_nowhere_before_it_is_answered(language):
    fresh = Lesson("03-place-them", language)
    visible = " ".join([fresh.prose, *map(words, fresh.widgets.values())])
    assert "24" not in re.findall(r"\d+", visible)
