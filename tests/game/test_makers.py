from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import prod, sqrt

import pytest

import mmteach as mm
from mmteach.game.makers import MAKERS, code_chances, make_secrets, makers_for, pattern_chances
from mmteach.game.patterns import pattern_of, patterns, tally
from mmteach.lab.numbering import code_of, number_of

SMALL = [
    mm.Rules(3, "1234"),
    mm.Rules(3, "dcbae", max_repeats=1),
    mm.Rules(4, "1234", max_repeats=2),
    mm.Rules(5, "12", max_repeats=3),
    mm.Rules(2, "1"),
    mm.Rules(1, "123"),
]
HUGE = [
    mm.Rules(12, "abcdefghijklmnopqrst"),
    mm.Rules(12, "abcdefghijkl", max_repeats=1),
    mm.Rules(12, "abcdefghijklmnopqrst", max_repeats=3),
]


def listed(rules):
    codes = map("".join, product(rules.symbols, repeat=rules.length))
    return [code for code in codes if max(Counter(code).values()) <= rules.most]


def by_the_recipe(rules, maker):
    """The chance of every code, from going through all that the maker could do."""
    codes, weight = listed(rules), Counter()
    sizes = Counter(map(pattern_of, codes))
    if maker == "ault":
        for first, second in permutations(rules.symbols * 2, 2):
            bag = [peg for peg in rules.symbols * 2 if peg not in (first, second)]
            draws = Counter(map("".join, permutations(bag, rules.length)))
            weight.update({code: Fraction(n, draws.total()) for code, n in draws.items()})
    elif maker == "rounded":
        last = len(rules.symbols) - 1
        pegs = Counter(rules.symbols[round(last * (i + 0.5) / 120)] for i in range(120))
        weight.update({code: prod(pegs[peg] for peg in code) for code in codes})
    else:
        share = {"uniform": lambda code: 1, "patterns": lambda code: sizes[pattern_of(code)]}
        weight.update({code: Fraction(1, share[maker](code)) for code in codes})
    total = weight.total()
    return {code: Fraction(weight[code]) / total for code in codes}


def with_makers(all_rules):
    return [(rules, maker) for rules in all_rules for maker in makers_for(rules)]


def test_the_published_figures():
    assert list(patterns(mm.CLASSIC).items()) == [
        ("ABCD", 360), ("AABC", 720), ("AABB", 90), ("AAAB", 120), ("AAAA", 6)
    ]  # fmt: skip
    ault = [Fraction(8, 33), Fraction(52, 77), Fraction(19, 231), 0, 0]
    assert list(pattern_chances(maker="ault").values()) == ault
    assert pattern_chances(maker="rounded")["ABCD"] == Fraction("0.2496")


@pytest.mark.parametrize(("rules", "maker"), with_makers(SMALL))
def test_chances_and_draws_follow_the_recipe(rules, maker):
    expected, draws = by_the_recipe(rules, maker), 60_000
    assert code_chances(expected, rules, maker) == list(expected.values())
    for pattern, chance in pattern_chances(rules, maker=maker).items():
        assert chance == sum(each for code, each in expected.items() if pattern_of(code) == pattern)
    drawn = Counter(make_secrets(rules, draws, maker=maker, seed=1))
    assert set(drawn) == {code for code, chance in expected.items() if chance}
    for code, chance in expected.items():
        assert abs(drawn[code] - draws * chance) <= 4.5 * sqrt(draws * chance), code


@pytest.mark.parametrize(("rules", "maker"), with_makers(HUGE))
def test_boards_too_large_to_list(rules, maker):
    secrets = make_secrets(rules, 5000, maker=maker, seed=2)
    found, chances = tally(secrets), pattern_chances(rules, maker=maker)
    assert Counter(found) == Counter(map(pattern_of, secrets))
    assert sum(found.values()) == 5000
    assert sum(chances.values()) == 1
    assert all(abs(found[pattern] / 5000 - chances[pattern]) < 0.025 for pattern in chances)
    assert code_of(number_of(secrets[0], rules), rules) == secrets[0]


def test_a_seed_holds_on_every_platform():
    assert [mm.make_secret(mm.CLASSIC, maker=maker, seed=1) for maker in MAKERS] == [
        "2252",
        "2325",
        "5314",
        "3252",
    ]
    assert mm.make_secret(mm.DIGITS, seed="class 7b") == "1367"
    assert mm.make_secret(HUGE[0], seed=7) == mm.make_secret(HUGE[0], seed="7")


def test_other_seeds_and_no_seed_give_other_secrets():
    assert len({mm.make_secret(HUGE[0], seed=seed) for seed in (None, None, 0, 1, -1, "")}) == 6


@pytest.mark.parametrize("rules", [*SMALL, mm.CLASSIC])
def test_a_number_is_a_position_in_the_sorted_list(rules):
    codes = listed(rules)
    assert [code_of(number, rules) for number in range(len(codes))] == codes
    assert [number_of(code, rules) for code in codes] == list(range(len(codes)))


def test_a_classic_code_is_a_number_in_base_six():
    assert number_of("3615") == int("2504", 6)
    assert number_of("t" * 12, HUGE[0]) == 20**12 - 1


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: mm.make_secret(mm.DIGITS, maker="ault"), "needs a game with repeats"),
        (lambda: mm.make_secret(mm.Rules(4, "123"), maker="ault"), "enough symbols"),
        (lambda: mm.make_secret(maker="fair"), "'uniform', 'patterns', 'ault' or 'rounded'"),
        (lambda: mm.make_secret("CLASSIC"), "rules of a game"),
        (lambda: mm.make_secret(seed=1.5), "whole number or a word"),
        (lambda: make_secrets(mm.CLASSIC, 10**9), "Ask for fewer"),
        (lambda: make_secrets(mm.CLASSIC, 0), "from 1 up"),
        (lambda: code_of(1296), "0 to 1295"),
        (lambda: code_of(-1), "from 0 up"),
        (lambda: number_of("1123", mm.DIGITS), "twice"),
    ],
)
def test_mistakes_are_explained(mistake, words):
    with pytest.raises(mm.InputError, match=words):
        mistake()
