"""Lesson 1 and its teacher's page: the numbers in the prose and behind the questions."""

import pytest

import mmteach as mm
from tests import brute
from tests.lessons.reader import Lesson, reply


@pytest.fixture(scope="module")
def lesson():
    return Lesson("01-the-game")


def test_the_first_question_of_all():
    assert Lesson("00-start")["first-question"].expected == 6


def test_the_answers(lesson):
    answers = {
        "score-plain": (1, 2),
        "score-all-alike": (1, 0),
        "score-two-pairs": (1, 1),
        "impossible": (3, 1),
        "count-tiny": 9,
        "count-classic": 1296,
        "exactly": 1,
        "one-row-leaves": 208,
        "find-candidate": "1255",
        "broken-row": 3,
        "another-code": 0,
        "exit": 2,
        "claim-missing-peg": "1233",
        "referee": 2,
        "count-super": 32768,
    }
    assert {key: lesson[key].expected for key in answers} == answers


def test_just_one_of_15_feedbacks_never_turns_up(lesson):
    seen = {brute.score(secret, "1234") for secret in brute.codes(mm.CLASSIC)}
    assert (len(lesson["impossible"].task.options), len(seen)) == (15, 14)


def test_the_slips_get_the_reply_that_fits(lesson):
    assert "no colour could repeat" in reply(lesson["count-classic"], 6 * 5 * 4 * 3)
    assert "six places with four colours" in reply(lesson["count-classic"], 4**6)
    assert "three places" in reply(lesson["count-classic"], 6**3)
    assert "no colour could repeat" in reply(lesson["count-super"], 8 * 7 * 6 * 5 * 4)
    assert "eight places with five colours" in reply(lesson["count-super"], 5**8)


def test_the_teachers_page(lesson):
    assert len(brute.candidates(lesson.names["two_rows"])) == 30
    assert brute.candidates(lesson.names["three_rows"]) == ["1265", "2352", "2362"]
    assert mm.check("2265", lesson.names["last"]).would == ((0, 2), (0, 0), (0, 3))
    easier = [brute.score("1234", guess) for guess in ("1256", "4321", "2135")]
    assert easier == [(2, 0), (0, 4), (1, 2)]
