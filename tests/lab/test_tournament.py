from collections import Counter
from fractions import Fraction
from itertools import product
from statistics import fmean

import pytest

import mmteach as mm
from mmteach.game.codes import all_codes
from mmteach.game.makers import make_secrets
from mmteach.lab.survey import ROUNDS, compare_patterns, compare_symbols
from mmteach.show.chart import live

SMALL = mm.Rules(3, "1234")


def first(clues):
    return clues.candidates()[0]


def test_the_lowest_mean_wins_and_equal_means_share_a_rank():
    result = mm.lab.tournament(["first-consistent", first, "minimax", "most-parts"])
    assert str(result).splitlines() == [
        "Strategy              Mean  Total  Worst",
        "1. Most parts        4.373   5668      6",
        "2. Minimax           4.476   5801      5",
        "3. First consistent  5.765   7471      9",
        "3. first             5.765   7471      9",
    ]
    assert result.chart().labels == ("Most parts", "Minimax", "First consistent", "first")
    assert result.too_close == []


@pytest.mark.parametrize(
    ("strategy", "words"),
    [
        (lambda clues: "111", "goes round in circles"),
        (lambda clues: "119", "cannot be played"),
        (lambda clues: clues.candidates()[0] if not clues else 1 / 0, "ZeroDivisionError"),
        (lambda clues: next(code for code in iter(str, None) if code), "still thinking"),
    ],
)
def test_one_that_fails_drops_out_and_the_others_go_on(strategy, words):
    result = mm.lab.tournament({"<i>mine": strategy, "Knuth": "minimax"}, SMALL, seconds=0.3)
    assert list(result.results) == ["Knuth"]
    assert words in result.failures["<i>mine"]
    assert "The secret was" in result.failures["<i>mine"]
    assert "&lt;i&gt;mine could not finish." in live(result)
    assert "<i>" not in live(result)


def test_a_field_in_which_nobody_finishes_still_shows():
    result = mm.lab.tournament("two-phase", SMALL)
    assert "nothing repeats" in str(result)
    assert "<table" not in live(result)


def test_a_random_strategy_has_a_margin_and_luck_is_named():
    result = mm.lab.tournament(["random-consistent", "random-consistent", "static"], SMALL)
    assert result.too_close == [("Random consistent", "Random consistent (2)")]
    assert [" ± " in line for line in str(result).splitlines()[1:4]] == [True, True, False]
    assert "too close to call" in str(result)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: mm.lab.tournament([]), "at least one"),
        (lambda: mm.lab.tournament(["minimx"]), '"minimax"'),
        (lambda: mm.lab.tournament([mm.evaluate("minimax", SMALL)]), "other rules"),
        (lambda: mm.lab.histogram("minimax"), "mm.evaluate"),
        (lambda: mm.lab.mean_against("minimax", "ault"), "mm.evaluate"),
    ],
)
def test_mistakes_are_explained(mistake, words):
    with pytest.raises(mm.InputError, match=words):
        mistake()


def test_histograms_side_by_side():
    chart = mm.lab.histogram({"Knuth": mm.evaluate("minimax"), "Kooi": mm.evaluate("most-parts")})
    assert dict(chart.series) == {
        "Knuth": (1, 6, 62, 533, 694, 0),
        "Kooi": (1, 12, 72, 635, 569, 7),
    }


@pytest.mark.parametrize("maker", ["uniform", "patterns", "ault", "rounded"])
def test_the_mean_against_a_maker_is_what_playing_its_secrets_gives(maker):
    result = mm.evaluate("first-consistent")
    secrets = make_secrets(mm.CLASSIC, 200_000, maker=maker, seed=3)
    played = fmean(result.needed[secret] for secret in secrets)
    assert mm.lab.mean_against(result, maker) == pytest.approx(played, abs=0.012)


def test_how_often_dice_are_as_far_off_is_close_to_the_exact_chance():
    rules = mm.Rules(2, "123")
    codes = all_codes(rules)
    secrets = codes.where([0, 0, 4, 1])  # 11 11 22 12: three pairs, where dice expect 4/3
    lists = list(product(codes, repeat=4))
    pairs = Counter(sum(a == b for a, b in rolled) for rolled in lists)
    exact = Fraction(pairs[3] + pairs[4], len(lists))
    compared = compare_patterns(secrets)
    assert compared.found == {"AB": 1, "AA": 3}
    assert compared.as_far_off / ROUNDS == pytest.approx(exact, abs=0.03)
    assert compare_symbols(secrets).found == {"1": 5, "2": 3, "3": 0}
