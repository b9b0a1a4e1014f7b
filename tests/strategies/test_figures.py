"""Published totals and histograms. The slow ones are in benchmarks/strategies.py."""

import pytest

import mmteach as mm
from tests import brute


def board(places, symbols):
    return mm.Rules(places, "12345678"[:symbols])


def replay(tree, secret):
    """The guesses that the tree needs, with the independent scorer as the codemaker."""
    guesses = 1
    while tree.guess != secret:
        tree, guesses = tree[brute.score(secret, tree.guess)], guesses + 1
    return guesses


@pytest.mark.parametrize(
    ("strategy", "rules", "total", "histogram"),
    [
        ("minimax", mm.CLASSIC, 5801, (1, 6, 62, 533, 694)),
        ("first-consistent", mm.CLASSIC, 7471, (1, 4, 25, 108, 305, 602, 196, 49, 6)),
        ("entropy", mm.CLASSIC, 5722, (1, 4, 71, 612, 596, 12)),
        ("expected-size", mm.CLASSIC, 5696, (1, 10, 54, 645, 583, 3)),
        ("most-parts", mm.CLASSIC, 5668, (1, 12, 72, 635, 569, 7)),
        ("minimax", mm.BULLS_AND_COWS, 27139, (1, 3, 44, 515, 2124, 2151, 202)),
        ("expected-size", mm.BULLS_AND_COWS, 26551, (1, 4, 59, 574, 2430, 1885, 87)),
    ],
)
def test_histograms(strategy, rules, total, histogram):
    result = mm.evaluate(strategy, rules)
    assert (result.total, result.histogram, result.worst) == (total, histogram, len(histogram))
    assert result.mean == total / rules.size
    assert result.margin is None
    assert result.proved is None


@pytest.mark.parametrize(
    ("strategy", "rules", "total", "worst"),
    [
        ("minimax", mm.DIGITS, 15311, 7),
        ("first-consistent", mm.DIGITS, 15730, 8),
        ("minimax", board(5, 7), 87936, 7),
    ],
)
def test_totals(strategy, rules, total, worst):
    result = mm.evaluate(strategy, rules)
    assert (result.total, result.worst) == (total, worst)


def test_minimax_among_candidates_needs_a_sixth_guess_for_54_secrets():
    assert mm.evaluate("minimax", mm.CLASSIC, candidates_only=True).histogram[5:] == (54,)


@pytest.mark.parametrize(
    ("rules", "options", "total"),
    [
        (board(2, 3), {}, 21),
        (board(3, 3), {}, 73),
        (board(3, 5), {}, 451),
        (board(4, 4), {}, 905),
        (board(5, 3), {}, 816),
        (mm.CLASSIC, {}, 5625),
        (mm.CLASSIC, {"within": 5}, 5626),
        (mm.CLASSIC, {"candidates_only": True}, 5660),
    ],
)
def test_the_optimal_tree_keeps_its_promise_on_every_secret(rules, options, total):
    result = mm.evaluate("optimal", rules, seconds=600, **options)
    replayed = {secret: replay(result.tree, secret) for secret in brute.codes(rules)}
    assert result.proved
    assert sum(replayed.values()) == result.total == result.tree.total == total
    assert list(replayed.items()) == list(result.needed.items())
    assert result.worst == result.tree.worst <= options.get("within", 6)


def test_random_consistent_averages_4_64_within_its_margin():
    result = mm.evaluate("random-consistent", mm.CLASSIC, seed=1)
    assert 0.04 < result.margin < 0.06
    assert abs(result.mean - 4.64) < result.margin
    assert result.tree is None


def test_genetic_averages_4_7_or_better():
    result = mm.evaluate("genetic", mm.CLASSIC, seed=1)
    assert result.mean + result.margin <= 4.7


def test_six_fixed_guesses_tell_all_classic_codes_apart_and_none_can_go():
    clues, codes = mm.Clues(mm.CLASSIC), brute.codes(mm.CLASSIC)
    while not clues.won:
        clues = clues.play(mm.suggest(clues, "static"), "1111")
    *fixed, last = (row.guess for row in clues)
    assert (" ".join(fixed), last) == ("1221 2354 3311 4524 5656 6643", "1111")
    answers = [tuple(brute.score(code, guess) for guess in fixed) for code in codes]
    assert len(set(answers)) == 1296
    assert all(len({row[:n] + row[n + 1 :] for row in answers}) < 1296 for n in range(6))


def test_the_openings():
    piles = [mm.partition(guess, mm.Clues()) for guess in ("1111", "1112", "1122", "1123", "1234")]
    assert [each.largest for each in piles] == [625, 317, 256, 276, 312]
    assert round(piles[3].expected, 1) == 185.3
    assert round(piles[4].entropy, 3) == 3.057
    names = ("minimax", "expected-size", "entropy", "most-parts")
    assert [mm.suggest(mm.Clues(), name) for name in names] == ["1122", "1123", "1234", "1123"]
