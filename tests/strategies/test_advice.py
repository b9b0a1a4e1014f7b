import weakref
from dataclasses import replace

import pytest

import mmteach as mm
from mmteach.strategies.catalogue import STRATEGIES
from mmteach.strategies.fast.pegs import PegGame
from tests import brute

HUGE = mm.Rules(10, "0123456789")
SURPRISE = mm.Clues().add("1122", 0, 3)


def test_a_guess_that_cannot_win_is_compared_with_the_best_candidate():
    advice = mm.advise(SURPRISE)
    assert (advice.guess, advice.exact) == ("1213", True)
    assert "at most 4 of the 16" in advice.reason
    assert "cannot win, because it breaks row 1" in advice.reason
    assert "The best candidate, 2213, could leave 6." in advice.reason
    assert "ruled out" not in advice.reason


def test_a_candidate_claims_only_to_beat_other_candidates():
    reason = mm.advise(SURPRISE, candidates_only=True).reason
    assert "No candidate can beat that" in reason
    assert "could also be the secret" in reason


def test_a_ruled_out_symbol_is_named_in_the_look_of_the_game():
    for rules, name in (mm.CLASSIC, "red"), (replace(mm.CLASSIC, look="digits"), "1"):
        clues = mm.Clues(rules).add("1122", 0, 1).add("2344", 3, 0)
        advice = mm.advise(clues)
        assert advice.guess == "1335"
        assert not any("1" in code for code in brute.candidates(clues))
        assert f"It uses {name}, which is ruled out" in advice.reason


def test_a_strategy_held_to_candidates_says_what_it_would_have_played():
    advice = mm.advise(SURPRISE, "static", candidates_only=True)
    assert advice.guess in SURPRISE.candidates()
    assert "chose 1221, which cannot win" in advice.reason


def test_a_free_guess_that_no_secret_can_be():
    rules = replace(mm.DIGITS, free_guesses=True)
    assert "too many repeats" in mm.advise(mm.Clues(rules), lambda clues: "1122").reason


@pytest.mark.parametrize("name", STRATEGIES)
def test_won_and_contradictory_games(name):
    clues = mm.Clues(mm.DIGITS).add("1234", 4, 0)
    assert mm.suggest(clues, name) == "1234"
    with pytest.raises(mm.ContradictionError):
        mm.suggest(clues.add("1235", 0, 0), name)


@pytest.mark.parametrize("name", ["minimax", "first-consistent", "genetic", "single-change"])
def test_a_whole_game_on_ten_places_and_ten_symbols(name):
    clues, secret = mm.Clues(HUGE), "3141592653"
    while not clues.won and len(clues) < 60:
        clues = clues.play(mm.suggest(clues, name, seed=1), secret)
    assert clues.won
    assert name == "single-change" or len(clues) <= 15


def test_two_phase_plays_the_first_fitting_order_of_a_long_code():
    clues = mm.Clues(mm.Rules(8, "12345678", max_repeats=1))
    while not clues.won:
        guess = mm.suggest(clues, "two-phase")
        assert guess == clues.candidates()[0]
        clues = clues.play(guess, "86427531")


def test_advice_says_when_it_samples():
    clues = mm.Clues(HUGE).play("0011223344", "3141592653")
    advice = mm.advise(clues, "entropy")
    assert not advice.exact
    assert "sample" in advice.reason
    assert "can beat that" not in advice.reason
    assert all(brute.fits(code, clues) for code in advice.piles.candidates)
    assert advice.guess == mm.suggest(clues, "entropy")
    assert mm.suggest(mm.Clues(HUGE), "first-consistent") == "0000000000"
    assert mm.advise(mm.Clues(mm.SUPER).add("12345", 0, 3).add("21167", 0, 2)).exact


@pytest.mark.parametrize("name", ["optimal", "static"])
def test_two_strategies_refuse_large_boards(name):
    assert not STRATEGIES[name].suits(HUGE)
    with pytest.raises(mm.TooLargeError):
        mm.suggest(mm.Clues(HUGE), name)


def test_the_optimum_refuses_at_once_or_stops_with_its_best_tree():
    with pytest.raises(mm.TooLargeError, match="seconds=60"):
        mm.evaluate("optimal", mm.BULLS_AND_COWS)
    result = mm.evaluate("optimal", mm.CLASSIC, seconds=1e-9)
    assert (result.proved, result.total) == (False, 5668)
    assert "Not proved" in str(result)
    assert mm.evaluate("optimal", mm.CLASSIC, seconds=1e-9, within=5).worst == 5
    advice = mm.advise(mm.Clues(), "optimal", seconds=1e-9)
    assert not advice.exact
    assert "not proved" in advice.reason


def test_within_counts_the_rows_already_played():
    assert mm.advise(SURPRISE, "optimal", within=4).exact
    for within in 1, 2, 3:
        with pytest.raises(mm.RulesError, match="No strategy"):
            mm.suggest(SURPRISE, "optimal", within=within)


def test_seeds():
    def openings(*seeds):
        return {mm.suggest(mm.Clues(mm.SUPER), "random-consistent", seed=seed) for seed in seeds}

    assert len(openings(7, 7, "7")) == 1
    assert len(openings(1, -1, "class 8b")) == 3


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        (("minmax",), {}, 'Try "minimax"'),
        (("?",), {}, '"single-change" or "static"'),
        ((mm.CLASSIC, "minimax"), {}, "A strategy is a name"),
        (("minimax", "classic"), {}, "rules of a game"),
        (("minimax", HUGE), {}, "fewer places"),
        (("minimax",), {"first": "1127"}, "7"),
        (("minimax",), {"within": 0}, "within"),
        (("entropy",), {"within": 5}, "needs 6 guesses for the secret"),
        (("minimax",), {"seconds": -1}, "seconds"),
        (("minimax",), {"seed": 1.5}, "seed"),
        (("minimax",), {"candidates_only": "yes"}, "candidates_only"),
    ],
)
def test_mistakes(arguments, options, words):
    with pytest.raises(mm.InputError, match=words):
        mm.evaluate(*arguments, **options)


def test_values_show_themselves_in_their_own_look():
    bulls = replace(mm.CLASSIC, pegs="bulls-cows")
    for rules, words in (mm.CLASSIC, "1 exact, 2 misplaced"), (bulls, "1 bull, 2 cows"):
        for value in mm.partition("1122", mm.Clues(rules)), mm.evaluate("minimax", rules).tree:
            assert words in str(value)
            assert words.split(", ")[1] in value._repr_html_()
    assert "4.476 on average, 5 at worst, 5801 in all" in str(mm.evaluate("minimax"))
    assert "2241 2251 2261" in str(mm.partition("1213", SURPRISE))
    assert "could leave 6" in mm.advise(SURPRISE)._repr_html_()


def test_symbols_stay_text():
    rules = mm.Rules(3, "<b>")
    tree = mm.evaluate("minimax", rules, first="<b>").tree
    for value in (
        tree,
        mm.partition("<b>", mm.Clues(rules)),
        mm.advise(mm.Clues(rules), first="<b>"),
    ):
        assert "<b>" not in value._repr_html_()


def test_a_game_is_freed_as_soon_as_nothing_uses_it():
    game = PegGame(mm.CLASSIC)
    assert game.clues(game.position(SURPRISE, SURPRISE.candidates())) == SURPRISE
    watched = weakref.ref(game)
    del game
    assert watched() is None
