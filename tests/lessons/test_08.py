import pytest

import mmteach as mm
from tests.lessons.reader import Lesson, reply, words


@pytest.fixture(scope="module")
def lesson():
    return Lesson("08-bulls-and-cows")


def test_the_hidden_answers(lesson):
    answers = {"count": 10 * 9 * 8 * 7, "subtract": 1, "how-sure": 5040, "worst": 7, "simple": 9}
    assert {key: lesson[key].expected for key in answers} == answers
    assert mm.score("4071", "1074") == (2, 2)
    assert round(lesson["best"].expected, 2) == 5.21


def test_what_the_rows_prove(lesson):
    trackers = {
        name: mm.hot_cold(lesson.names[name]) for name in ("opening", "game", "third", "last")
    }
    assert {name: (tracker.hot, tracker.cold) for name, tracker in trackers.items()} == {
        "opening": ("", ""),
        "game": ("", "89"),
        "third": ("7", "89"),
        "last": ("489", "3567"),
    }
    assert list(lesson.names["fourth"].candidates()) == ["4071", "4710"]
    possible = mm.elimination_table(lesson.names["tests"]).possible
    assert possible[1] == "5"
    assert ["6" in place for place in possible] == [True, False, False, True]


def test_seven_guesses_always_suffice(lesson):
    assert "7 guesses" not in words(lesson["worst"])
    assert "7 guesses are always enough" in reply(lesson["worst"], "9")
    names = lesson.names
    assert names["longest_game"](names["result"].tree, names["start"].candidates()) == 7
    assert f"{names['result'].total:,}" in lesson.prose


def test_the_puzzle(lesson):
    assert list(lesson["puzzle"].puzzle.clues.candidates()) == ["7064"]
    assert "bull" in words(lesson["puzzle"])


def test_the_board_has_a_word_on_the_result():
    guesses = ["0123", "4567", "4568", "1470", "4710", "4170"]
    for wrong, remark in ((4, "Very good"), (5, "Very good"), (6, "Solid")):
        board = mm.Board(mm.BULLS_AND_COWS, secret="4071")
        for guess in [*guesses[:wrong], "4071"]:
            board.act("editor.copy", guess)
            board.act("submit")
        assert remark in words(board)
