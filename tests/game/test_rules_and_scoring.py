import pytest
from hypothesis import given
from hypothesis import strategies as st

import mmteach as mm
from mmteach.game.codes import all_codes, all_guesses
from mmteach.game.scoring import possible_feedback
from tests import brute


def test_the_presets_have_their_published_sizes():
    presets = (mm.CLASSIC, mm.DIGITS, mm.BULLS_AND_COWS, mm.SUPER)
    assert [len(mm.Clues(rules).candidates()) for rules in presets] == [1296, 3024, 5040, 32768]
    assert [rules.max_guesses for rules in presets] == [10, 12, None, 12]


@pytest.mark.parametrize(
    ("secret", "guess", "feedback"),
    [("4071", "1074", (2, 2)), ("1234", "1122", (1, 1)), ("1234", "1111", (1, 0))],
)
def test_each_peg_of_the_secret_counts_once(secret, guess, feedback):
    assert mm.score(secret, guess) == feedback


def test_initials_are_not_scored_against_digits():
    assert mm.score("RGBY", "GRBY") == (2, 2)
    with pytest.raises(mm.AmbiguousError, match="RGBY is written in letters"):
        mm.score("1234", "RGBY")


@given(st.data())
def test_scoring_equals_brute_force_on_the_largest_board(data):
    codes = st.text("0123456789ABCDEF", min_size=10, max_size=10)
    secret, guess = data.draw(codes), data.draw(codes)
    rules = mm.Rules(10, "0123456789ABCDEF")
    assert mm.Clues(rules).play(guess, secret)[0].feedback == brute.score(secret, guess)


@given(brute.small_rules())
def test_codes_come_in_the_order_of_the_symbols(rules):
    assert list(all_codes(rules)) == brute.codes(rules)
    assert list(all_guesses(rules)) == brute.codes(rules, guesses=True)
    assert rules.size == len(brute.codes(rules))


@given(brute.games())
def test_candidates_and_possible_feedback_equal_brute_force(game):
    secret, clues = game
    assert list(clues.candidates()) == brute.candidates(clues)
    assert secret in clues.candidates()
    for guess, _ in clues:
        answers = {brute.score(code, guess) for code in brute.codes(clues.rules)}
        assert list(possible_feedback(guess, clues.rules)) == sorted(answers)


def test_a_million_codes_are_listed_and_more_are_refused():
    assert len(mm.Clues(mm.Rules(6, "0123456789")).candidates()) == 1_000_000
    with pytest.raises(mm.TooLargeError, match="10,000,000 codes"):
        mm.Clues(mm.Rules(7, "0123456789")).candidates()


@given(brute.games())
def test_a_repr_rebuilds_the_value(game):
    assert eval(repr(game[1]), {"Clues": mm.Clues, "Rules": mm.Rules}) == game[1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"length": 0}, "length must be a whole number"),
        ({"length": 4.0}, "length must be a whole number"),
        ({"length": 99}, "at most 12 places"),
        ({"symbols": "1123"}, "more than once"),
        ({"symbols": 6}, "as one text"),
        ({"symbols": "123", "max_repeats": 1}, "too few symbols"),
        ({"look": "shapes"}, "look must be"),
        ({"colours": ["red", "red"]}, "same colour"),
        ({"colours": ["red"]}, "only 1"),
    ],
)
def test_bad_rules_name_the_cause(options, cause):
    with pytest.raises(mm.InputError, match=cause):
        mm.Rules(**options)
