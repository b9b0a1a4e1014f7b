from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mmteach as mm
from mmteach.proofs.referee import conflict, fewest_wrong, other_rules, wrong_rows
from tests import brute

SLIP = mm.Clues().add("1122", 0, 1).add("4245", 1, 0).add("6233", 1, 2).add("3266", 0, 2)


def test_a_slip_in_row_2_shows_only_in_row_4():
    assert SLIP.only([1, 2, 3]).candidates()
    assert mm.suspects(SLIP) == {2: ((0, 2), (1, 1)), 3: ((1, 0), (1, 1)), 4: ((4, 0),)}
    assert conflict(SLIP) == (2, 3, 4)
    assert wrong_rows(SLIP, "green blue yellow blue") == {2: (1, 1)}


def test_the_suspects_show_themselves():
    assert str(mm.suspects(SLIP)).splitlines() == [
        "Rows 2, 3 and 4 contradict each other.",
        "If just one row was scored wrongly, it is one of these:",
        "Row 2 (4245) could have been: 0 exact, 2 misplaced / 1 exact, 1 misplaced",
        "Row 3 (6233) could have been: 1 exact, 0 misplaced / 1 exact, 1 misplaced",
        "Row 4 (3266) could have been: 4 exact, 0 misplaced",
    ]
    assert mm.suspects(SLIP)._repr_html_().count('class="mm-mend"') == 5


@pytest.mark.parametrize("rows", [[], [1, 2, 3]])
def test_rows_that_fit_have_no_suspects(rows):
    found = mm.suspects(SLIP.only(rows))
    assert found == {} and "No suspects" in str(found)


def test_when_no_single_row_mends_it_the_fewest_are_named():
    clues = mm.Clues().add("1111", 1, 0).add("1111", 2, 0).add("2222", 0, 0).add("2222", 1, 0)
    assert mm.suspects(clues) == {}
    assert "at least 2 rows are wrong" in str(mm.suspects(clues))
    assert "1 and 3; 1 and 4; 2 and 3; 2 and 4" in str(mm.suspects(clues))


@st.composite
def careless_games(draw):
    """Each row is scored against one of three secrets."""
    rules = draw(brute.small_rules(most_symbols=4))
    codes = st.sampled_from(brute.codes(rules))
    secrets = st.sampled_from(draw(st.lists(codes, min_size=3, max_size=3)))
    clues = mm.Clues(rules)
    for guess in draw(st.lists(codes, min_size=2, max_size=6)):
        clues = clues.add(guess, *brute.score(draw(secrets), guess))
    return clues


@settings(max_examples=80)
@given(careless_games())
def test_the_referee_agrees_with_trying_every_group_of_rows(clues):
    rows = range(1, len(clues) + 1)
    groups = [group for size in range(len(rows) + 1) for group in combinations(rows, size)]
    fitting = {group: brute.candidates(clues.only(group)) for group in groups}
    without = {group: fitting[tuple(r for r in rows if r not in group)] for group in groups}
    if without[()]:
        assert (mm.suspects(clues), conflict(clues), fewest_wrong(clues)) == ({}, (), ())
        return
    assert mm.suspects(clues) == {
        row: tuple(sorted({brute.score(code, clues[row - 1].guess) for code in without[row,]}))
        for row in rows
        if without[row,]
    }
    assert not fitting[conflict(clues)]
    assert len(conflict(clues)) == min(len(group) for group in groups if not fitting[group])
    fewest = min(len(group) for group in groups if without[group])
    assert fewest_wrong(clues) == tuple(g for g in groups if len(g) == fewest and without[g])


def test_the_referee_needs_clues_and_a_legal_secret():
    with pytest.raises(mm.InputError, match="needs clues"):
        mm.suspects("1122 0 1")
    with pytest.raises(mm.RulesError, match="3 places"):
        wrong_rows(SLIP, "234")


@pytest.mark.parametrize(
    ("game", "rules", "first_line"),
    [
        (
            "1146 1 0 / 4364 1 2 / 3615 1 0 / 2316 1 1",
            mm.CLASSIC,
            "a repeated colour in a guess was counted each time. Then the secret is 3342.",
        ),
        (
            "3476 2 0 / 2194 0 2 / 2175 1 1 / 8061 1 0 / 5724 0 2",
            mm.BULLS_AND_COWS,
            "bulls and cows are swapped. Then the secret is 5134.",
        ),
        (
            "713 0 0 / 489 0 1 / 652 1 0 / 468 2 0",
            mm.Rules(3, "0-9", max_repeats=1),
            "digits may repeat freely. Then the secret is 668.",
        ),
        (
            "2625 2 1 / 3431 0 0 / 4216 1 1 / 1565 2 0",
            mm.CLASSIC,
            "the first number is the total, and the second is exact. Then the secret is 6656.",
        ),
    ],
)
def test_a_rule_under_which_every_row_fits_is_named_first(game, rules, first_line):
    clues = mm.Clues.parse(game.replace(" / ", "\n"), rules, pairs="exact-misplaced")
    found = mm.suspects(clues)
    assert str(found).splitlines()[0] == f"Every row fits if {first_line}"
    assert first_line in found._repr_html_()
    rule = other_rules(clues)[0]
    assert rule.codes[0] in rule.clues.candidates()


def test_no_rule_is_named_for_a_single_mistake():
    clues = mm.Clues.parse("1122 0 1\n4245 1 0\n6233 1 2\n3266 0 2")
    assert str(mm.suspects(clues)).startswith("Rows 2, 3 and 4 contradict each other.")
