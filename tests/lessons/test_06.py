import re

import pytest

import mmteach as mm
from tests.lessons.reader import Lesson, reply, words


@pytest.fixture(scope="module")
def lesson():
    return Lesson("06-tournament")


def test_the_hidden_answers(lesson):
    answers = {
        "expected-size": 3.6,
        "bits": 4,
        "most-bits": "1234",
        "worst-case": "minimax",
        "tie-break": 5778,
        "exit": "B",
        "static": 1296,
    }
    assert {key: lesson[key].expected for key in answers} == answers


def test_the_numbers_in_the_prose(lesson):
    assert lesson.names["solution"]([3, 1]) == 2.5
    assert len(lesson["race"].field) == 9
    assert mm.evaluate("minimax").total == 5801
    assert mm.suggest(mm.Clues(mm.CLASSIC), "minimax") == "1122"
    assert mm.Rules(length=5).size == 7776


def test_nothing_is_raced_before_the_bet(lesson):
    assert not lesson["race"].outcomes
    assert "4.373" not in words(lesson["race"])


def test_the_measures_disagree(lesson):
    reply(lesson["most-bits"], 0)
    [explorer] = lesson["most-bits"].widgets
    assert re.findall(r"([\d.]+) ★ the best", words(explorer)) == [
        "256",
        "185.3",
        "3.057",
        "14",
        "14",
    ]


def test_most_of_the_gain_comes_from_fitting_every_row(lesson):
    assert 0.88 < lesson["gain"].expected < 0.94


def test_the_guarantee_costs_one_guess(lesson):
    assert lesson["guarantee"].expected == 5626
    best = lesson.names["optimum"](None)
    assert (best.total, best.worst) == (5625, 6)


def test_none_of_the_six_fixed_guesses_can_be_left_out(lesson):
    six, different_lists = lesson.names["six"], lesson.names["different_lists"]
    assert all(different_lists(set(six) - {guess}) < 1296 for guess in six)


def test_a_place_more_costs_less_than_a_guess(lesson):
    assert round(lesson.names["mean"](4), 1) == 4.5
    assert round(lesson["larger"].expected, 2) == 4.88


def test_the_strategy_to_start_from_finishes_and_can_be_beaten(lesson):
    lesson["own"].act("start")
    ranking = ["Minimax", "Random consistent", "my_strategy", "First consistent"]
    assert list(lesson["own"].result.results) == ranking
    assert round(lesson["own"].result.results["my_strategy"].mean, 3) == 4.911


def test_the_folded_ideas_run(lesson):
    opening, *choices = re.findall(r": `(.+)`\n", lesson.prose)
    clues = mm.Clues(mm.CLASSIC).add("1123", 0, 1)
    assert len(choices) == 2
    for choice in choices:
        names = {"mm": mm}
        lines = [opening, "candidates = clues.candidates()", choice]
        exec("\n    ".join(["def strategy(clues):", *lines]), names)
        assert names["strategy"](mm.Clues(mm.CLASSIC)) == "1123"
        assert names["strategy"](clues) in clues.candidates()


def test_the_harder_task_of_the_teachers_page():
    measure = mm.by_measure(lambda sizes: sum(size**1.5 for size in sizes))
    assert mm.evaluate(measure).total == 5681
