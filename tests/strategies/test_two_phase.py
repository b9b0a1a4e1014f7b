import pytest

import mmteach as mm
from mmteach.strategies.two_phase import two_phase
from tests.proofs.proving import WORKED, fitting, game


def test_it_opens_as_lesson_2_does():
    assert two_phase(mm.Clues(mm.DIGITS)) == "1234"
    assert two_phase(game(mm.DIGITS, ("1234", 1, 2))) == "5678"
    assert sorted(two_phase(game(mm.DIGITS, ("1234", 1, 3)))) == list("1234")


def test_it_keeps_hot_digits_drops_cold_ones_and_tries_new_places():
    guess = two_phase(WORKED)
    assert sorted(guess) == list("1246")
    assert not any(row.guess[place] == guess[place] for row in WORKED for place in range(4))


def test_with_all_digits_known_it_plays_the_first_order_that_fits():
    clues = game(mm.DIGITS, ("1234", 2, 2), ("1243", 1, 3))
    assert two_phase(clues) == fitting(clues)[0]


def test_it_averages_under_6_7_guesses():
    result = mm.evaluate(two_phase, mm.DIGITS)
    assert sum(result.histogram) == 3024
    assert result.mean < 6.7
    assert result.total == 19_554  # as docs/coach.md says
    assert result.worst <= 9


def test_it_wins_where_no_list_of_codes_could_be_made():
    clues = mm.Clues(mm.Rules(7, "ABCDEFGHIJKLMN", max_repeats=1))
    while not clues.won and len(clues) < 60:
        clues = clues.play(two_phase(clues), "HEADING")
    assert clues.won


def test_it_refuses_repeats_and_contradictions():
    with pytest.raises(mm.RulesError, match="nothing repeats"):
        two_phase(mm.Clues(mm.CLASSIC))
    with pytest.raises(mm.ContradictionError):
        two_phase(game(mm.DIGITS, ("1234", 0, 0), ("1235", 2, 0)))


def test_the_named_strategy_plays_as_the_plain_function_does():
    rules = mm.Rules(3, "1234567", max_repeats=1)
    assert mm.evaluate("two-phase", rules).needed == mm.evaluate(two_phase, rules).needed


def test_what_the_consistency_check_saves():
    assert mm.evaluate("two-phase", mm.DIGITS).total == 19554
    checked = mm.evaluate("two-phase", mm.DIGITS, candidates_only=True)
    assert checked.total == 15649
    assert all(branch.can_win for branch in checked.tree.branches.values())
