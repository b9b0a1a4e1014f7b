"""Fields that older files lack. Their samples open whole, as those of the formats do."""

import shutil
from pathlib import Path

import pytest

import mmteach as mm


@pytest.fixture(autouse=True)
def samples(saved_work):
    shutil.copytree(Path(__file__).parents[1] / "samples/optional-fields", saved_work)


def test_a_record_that_was_reset_counts_but_is_no_best():
    board = mm.Board()
    assert "Games played: 1. Won: 1." in board.html and "Personal best" not in board.html


def test_a_class_words_code_that_was_shown_sets_no_record():
    board = mm.Board(seed="tiger")
    assert board.act("editor.copy", "5366") and board.act("submit") and board.clues.won
    assert "Games played: 1. Won: 1." in board.html


def test_a_supposition_stays_on_its_scrap_paper():
    rows = mm.Clues(mm.DIGITS).add("1234", 1, 1).add("5678", 0, 2).add("1235", 1, 0)
    notes = mm.Board(clues=rows, notes=True, key="sample.scrap").notes
    assert notes.marks.tracker.cold == "9"
    assert (notes.scrap.supposed.tracker.cold, notes.scrap.marks.tracker.cold) == ("1", "19")


def test_a_race_has_its_results_without_playing():
    race = mm.lab.Race(["minimax"], mm.Rules(2, "123"), key="sample.results")
    needed = {"11": 1, "12": 2, "13": 3, "21": 3, "22": 2, "23": 3, "31": 3, "32": 4, "33": 3}
    assert race.result.results["Minimax"].needed == needed


def test_the_assistant_knows_which_rows_are_puzzles():
    assistant = mm.Assistant(key="sample.lock")
    assert "Try yours on the board" in assistant.html and "Look at row" in assistant.html
    for _click in range(3):
        assistant.act("undo")
    assert assistant.clues.candidates() == ["457"] and "Try yours on the board" in assistant.html
