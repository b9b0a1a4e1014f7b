"""The plain minimax says the rule, and the fast code must agree with it."""

from pathlib import Path

import pytest
from hypothesis import given

import mmteach as mm
from mmteach import helpers, minimax
from mmteach.game.codes import all_guesses
from tests import brute


def plain(clues):
    return minimax.minimax(list(clues.candidates()), list(all_guesses(clues.rules)))


@given(brute.games())
def test_suggest_is_the_plain_minimax(game):
    _, clues = game
    if len(clues.candidates()) * len(all_guesses(clues.rules)) < 30_000 and not clues.won:
        assert mm.suggest(clues, "minimax") == plain(clues)


def test_it_plays_knuths_game():
    """Knuth (1977) finds 3632 by 1122, 1344, 3526 and 1462, which cannot win."""
    clues = mm.Clues().play("1122", "3632").play("1344", "3632")
    for guess in ("3526", "1462", "3632"):
        assert plain(clues) == mm.suggest(clues, "minimax") == guess
        clues = clues.play(guess, "3632")


@pytest.mark.parametrize("module", [helpers, minimax])
def test_the_first_two_files_are_plain_python(module):
    source = Path(module.__file__).read_text("utf-8")
    assert "numpy" not in source
    assert ".array" not in source
