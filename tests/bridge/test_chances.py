from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest

import mmteach as mm
from mmteach import bridge
from tests.bridge import naive

DEALS = 10_400_600
REFERENCE = {
    ("AQ", "xx"): {2: 5200300, 1: 10400600},
    ("AQT", "xxx"): {3: 2496144, 2: 7904456},
    ("AKQxx", "xxx"): {5: 7054320, 4: 9993620},
    ("AKJxx", "xxx"): {5: 3527160, 4: 8817900},
    ("AKJxxx", "xxx"): {6: 5525884, 5: 9903180},
    ("AKTxx", "xxx"): {5: 1410864, 4: 8523970},
}
# Holdings on which a tempting short cut goes wrong
TRAPS = [
    ("AJT", "Kxx", 3, 50.48),  # solving each layout on its own gives 100
    ("AJ8xxx", "Kx", 6, 33.91),  # without false cards, 37.30
    ("J92", "A743", 2, 70.11),  # keeping only the locally best plan, 65.99
    ("AK9xxx", "Jx", 6, 13.57),  # with a coin for declarer, 15.26
]
SPLITS = {
    2: [52.0, 48.0],
    3: [78.0, 22.0],
    4: [40.7, 49.7, 9.6],
    5: [67.8, 28.3, 3.9],
    6: [35.5, 48.4, 14.5, 1.5],
    7: [62.2, 30.5, 6.8, 0.5],
    8: [32.7, 47.1, 17.1, 2.9, 0.2],
}
RANDOM = [naive.random_holding(Random(seed), 2 + seed % 8) for seed in range(16)]


def percent(chance, decimals=1):
    return round(100 * float(chance), decimals)


def replayed(plan, target=None):
    north, south = frozenset(plan.holding.north), frozenset(plan.holding.south)
    return naive.replay(plan.first, north, south, target or plan.tricks)


@pytest.mark.parametrize("missing", SPLITS)
def test_split_table(missing):
    splits = bridge.splits(missing)
    assert [percent(chance) for chance in splits.values()] == SPLITS[missing]
    assert sum(splits.values()) == sum(splits.west) == 1


def test_splits_are_looked_up_either_way_round():
    assert list(bridge.splits(4)) == [(2, 2), (3, 1), (4, 0)]
    assert bridge.splits(4)[1, 3] == bridge.splits(4)[3, 1] == Fraction(286, 575)
    assert (2, 1) not in bridge.splits(4)


def test_vacant_places_shift_the_odds():
    assert bridge.splits(1, vacant=(6, 12)).west == (Fraction(2, 3), Fraction(1, 3))
    assert bridge.splits(2, vacant=(1, 3)).west == (Fraction(1, 2), Fraction(1, 2), 0)
    assert bridge.chance("AQ", "xx", tricks=2, vacant=(13, 7)) == Fraction(13, 20)
    # Lead towards the jack or towards the ten: the finesse goes against the roomier hand.
    for vacant in (12, 6), (6, 12):
        assert bridge.chance("AJT", "Kxx", tricks=3, vacant=vacant) > Fraction(2, 3)


@pytest.mark.parametrize("hands", REFERENCE)
def test_reference_values(hands):
    for tricks, deals in REFERENCE[hands].items():
        assert bridge.chance(*hands, tricks=tricks) == Fraction(deals, DEALS)


@pytest.mark.parametrize(("north", "south", "tricks", "right"), TRAPS)
def test_tempting_mistakes_are_avoided(north, south, tricks, right):
    assert percent(bridge.chance(north, south, tricks=tricks), 2) == right


@pytest.mark.parametrize(
    "hands", [*REFERENCE, *(trap[:2] for trap in TRAPS), *RANDOM], ids="-".join
)
def test_each_plan_replayed_with_real_cards_gives_its_chance(hands):
    for plan in bridge.chances(*hands, seconds=600).plans.values():
        won = replayed(plan)
        assert sum(won.values()) == plan.chance
        assert sum(layout.ways for layout in plan.layouts.won) == len(won)
        assert all(frozenset(layout.west) in won for layout in plan.layouts.won)


@pytest.mark.parametrize(
    "hands",
    [("AQ9", "J32"), ("AJ9", "432"), ("KJ6", "5"), ("AQ54", ""), ("KT32", "J54"), ("Q432", "JT5")],
    ids="-".join,
)
def test_no_plan_is_better(hands):
    assert dict(bridge.chances(*hands)) == naive.best_chances(*map(naive.cards, hands))


def test_peeking_is_playing_with_open_cards():
    hands = ("KT32", "J54")
    north, south = map(naive.cards, hands)
    tricks = [(naive.open_cards(north, south, w, e), p) for w, e, p in naive.deals(north, south)]
    for target in range(1, 5):
        peeking = sum(chance for won, chance in tricks if won >= target)
        assert bridge.peeking_chance(*hands, tricks=target) == peeking


@pytest.mark.parametrize("hands", RANDOM, ids="-".join)
def test_swapping_changes_nothing_and_more_tricks_are_never_likelier(hands):
    chances = bridge.chances(*hands, seconds=600)
    assert dict(bridge.chances(*hands[::-1], seconds=600)) == dict(chances)
    assert all(more <= fewer for more, fewer in pairwise(chances.values()))


def test_targets_at_the_edges():
    assert bridge.chance("AKQJT98", "765432", tricks=7) == 1
    assert bridge.chance("2", "-", tricks=0) == 1
    assert bridge.chance("2", "-", tricks=1) == 0
    assert bridge.chance("AK", "x", tricks=3) == 0


def test_the_drop_against_the_finesse():
    eight = bridge.first_plays("AKJxx", "xxx", tricks=5)
    assert percent(eight.drop.chance) == 27.1
    assert percent(eight.in_words()["Lead low to the jack."].chance) == 33.9
    nine = [bridge.chance("AKJxxx", "xxx", tricks=6, start=line) for line in ("J", "A J", "A K")]
    assert list(map(percent, nine)) == [45.2, 51.4, 53.1]


def test_the_first_play_depends_on_the_target():
    five, four = (bridge.first_plays("AKTxx", "xxx", tricks=n).in_words() for n in (5, 4))
    assert next(iter(five)) == "Lead low to the ten."
    assert five["Lead the ace."].chance < five["Lead low to the ten."].chance
    assert four["Lead the ace."].chance == Fraction(8523970, DEALS)
    assert four["Lead the ace."].chance > four["Lead low to the ten."].chance


@pytest.mark.parametrize("hands", [("AQT", "xxx"), ("KQ", "A32"), *RANDOM[:2]], ids="-".join)
def test_first_plays_begin_as_they_say_and_include_the_best(hands):
    tricks = bridge.holding(*hands).length - 1
    table = bridge.first_plays(*hands, tricks=tricks, seconds=600)
    assert next(iter(table.plans.values())).chance == bridge.chance(*hands, tricks=tricks)
    for cards, plan in table.plans.items():
        assert (plan.first.lead, plan.first.usual_third) == cards
    for plan in *table.plans.values(), table.drop:
        assert sum(replayed(plan).values()) == plan.chance


def test_the_drop_does_not_waste_the_short_hands_honours():
    assert bridge.first_plays("KQ", "A32", tricks=3).drop.chance == 1


@pytest.mark.parametrize(("start", "cards"), [("Q", (11, 12)), ("Qx", (12, 11)), ("JA", (11, 14))])
def test_start_names_the_first_trick(start, cards):
    first = bridge.plan("AQ2", "J", tricks=2, start=start).first
    assert (first.lead, first.third(3)) == cards


def test_a_safe_target_still_takes_the_finesse_and_a_lost_one_saves_what_it_can():
    for target in 1, 5:
        assert sum(replayed(bridge.plan("AQ", "xx", tricks=target), 2).values()) == Fraction(1, 2)
    greedy = bridge.plan("AKJxx", "xxx", tricks=5)
    assert sum(replayed(greedy, 4).values()) == Fraction(8817900, DEALS)


def test_among_equal_plans_the_one_with_more_tricks_is_taken():
    for hands, safe, more in (("KT43", "J8762"), 3, 4), (("AKT752", "86"), 5, 6):
        won = replayed(bridge.plan(*hands, tricks=safe), more)
        assert sum(won.values()) == bridge.chance(*hands, tricks=more)


def test_out_of_time_gives_true_bounds_and_no_answer():
    hands = ("KJ97", "53")
    hurried = bridge.plan(*hands, tricks=2, seconds=0)
    assert not hurried.proved
    assert hurried.at_least <= sum(replayed(hurried).values())
    assert hurried.at_least <= bridge.chance(*hands, tricks=2, seconds=600) < hurried.at_most
    assert hurried.at_most == bridge.peeking_chance(*hands, tricks=2)
    assert "not proved" in str(hurried).splitlines()[0]
    assert "fails" not in str(hurried.layouts)
    with pytest.raises(mm.TooLargeError, match=r"at least .* at most .* seconds="):
        bridge.chance(*hands, tricks=2, seconds=0)
    with pytest.raises(mm.TooLargeError):
        bridge.chances(*hands, seconds=0)[2]
