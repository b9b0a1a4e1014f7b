import json
import re
from pathlib import Path

import pytest

import mmteach as mm

GAME = mm.Clues(mm.DIGITS).add("1234", 1, 1).add("5678", 0, 2).add("1235", 1, 0).add("1746", 4, 0)


def test_the_best_guess_stays_out_of_the_page_until_it_is_asked_for():
    widget = mm.GameReview(GAME)
    best = mm.suggest(GAME.only([1]), "minimax")
    widget.act("review.row", 2)
    assert best not in widget.html
    for symbol in "5679":
        widget.act("editor.put", symbol)
    widget.act("review.retry")
    assert [tried.guess for tried in widget.review.tries[2]] == ["5679"]
    assert "New try" in widget.html
    assert best not in widget.html
    widget.act("review.reveal")
    assert best in widget.html
    widget.act("review.row", 3)
    assert "Show the best guess" in widget.html


def test_a_retry_is_judged_by_what_was_known_before_the_row():
    widget = mm.GameReview(GAME)
    widget.act("review.row", 2)
    widget.act("review.retry", mm.suggest(GAME.only([1]), "minimax"))
    assert "No guess makes a smaller worst pile." in widget.html
    assert widget.review.tries[2][0].count == len(GAME.only([1]).candidates())
    widget.act("review.retry", "1234")
    assert "tells you nothing" in widget.html


def test_a_refused_retry_says_why_and_keeps_its_pegs():
    widget = mm.GameReview(GAME)
    widget.act("editor.copy", "1123")
    widget.act("review.retry")
    assert "twice" in widget.html
    assert (widget.editor.code, widget.review.tries) == ("1123", {})
    assert not widget.act("review.row", 9)


def test_the_review_opens_at_the_first_move_worth_a_look():
    assert mm.GameReview(GAME.only([1, 2, 2, 3])).review.row == 3


def test_a_board_offers_the_review_when_the_game_ends():
    board = mm.Board(mm.BULLS_AND_COWS, secret="4071")
    for guess in ("1074", "4071"):
        assert "Review" not in board.html
        board.act("editor.copy", guess)
        board.act("submit")
    board.act("review")
    assert "The answer ruled out 5034 candidates." in board.html
    assert not re.search("pile|weak|wasted|lucky|mm-expected", board.review.draw())
    board.act("review.detailed", True)
    assert "The answer “2 bulls, 2 cows” left 6 candidates" in board.html
    assert "exact" not in board.review.draw()
    board.act("editor.copy", "5678")
    board.act("review.retry")
    assert "New try" in board.html
    assert len(board.clues) == 2


def test_the_stored_sample_opens():
    saved = json.loads((Path(__file__).parents[1] / "samples/review-1.json").read_text())
    widget = mm.GameReview(GAME)
    widget.restore(saved)
    assert widget.review.move.guess == "5678"
    assert widget.snapshot() == saved | {"detailed": True}


def test_games_with_nothing_to_review(saved_work):
    assert "no rows to review" in mm.GameReview(mm.Clues(), key="t.review").html
    with pytest.raises(mm.ContradictionError):
        mm.GameReview(GAME.add("1234", 0, 0))
    with pytest.raises(mm.InputError, match="needs clues"):
        mm.GameReview(mm.DIGITS)


def test_the_plain_review_names_the_ignored_rows_and_keeps_its_form(saved_work):
    widget = mm.GameReview(GAME, detailed=False, key="plain")
    widget.act("review.row", 3)
    assert "1235 ignores rows 1 and 2, so it could not win." in widget.html
    assert "Expected pile" not in mm.GameReview(GAME, detailed=False, key="plain").html
    widget.act("review.detailed", True)
    assert "Expected pile" in mm.GameReview(GAME, detailed=False, key="plain").html
