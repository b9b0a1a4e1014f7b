"""The preset for three digits, and symbols given as ranges."""

import pytest

import mmteach as mm


@pytest.mark.parametrize(
    ("given", "symbols"),
    [
        *(("0-9", "0123456789"), ("1–4", "1234"), ("0-3A-C_", "0123ABC_"), ("a-c", "abc")),
        *(("+-*/", "+-*/"), ("-12", "-12"), ("1-A", "1-A")),
    ],
)
def test_a_range_of_symbols_is_spelled_out(given, symbols):
    assert mm.Rules(3, given).symbols == symbols


def test_a_range_that_runs_backwards_is_refused():
    with pytest.raises(mm.RulesError, match="lowest first"):
        mm.Rules(3, "9-0")


@pytest.mark.parametrize(
    "line", ["rules: lock", "Regeln: Zahlenschloss", "rules: length=3, symbols=0-9"]
)
def test_a_rules_line_names_the_lock(line):
    clues = mm.Clues.parse(f"{line}\n007 1 0")
    assert clues == mm.Clues(mm.LOCK).add("007", 1, 0)
    assert (clues.rules.size, clues.rules.look) == (1000, "digits")


def test_the_text_after_which_saved_work_is_named_stays_as_it_was():
    assert str(mm.Clues(mm.LOCK)) == "rules: length=3, symbols=0123456789"


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_lock_puzzle_has_one_code_and_comes_back_from_its_id(level):
    puzzle = mm.puzzle(mm.LOCK, level=level, seed=level)
    assert len(puzzle.clues.candidates()) == 1
    assert mm.Puzzle.from_id(puzzle.id).clues == puzzle.clues


def test_the_board_plays_the_lock():
    board = mm.Board(mm.LOCK, secret="007")
    board.act("editor.copy", "700")
    board.act("submit")
    assert board.clues[0] == ("700", (1, 2))
