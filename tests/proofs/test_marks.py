"""The learner's marks, and the verdicts on them."""

import json
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mmteach as mm
from mmteach.proofs.facts import at_least, cell
from mmteach.proofs.marks import Marks, Strike
from mmteach.proofs.verdicts import judge, judge_all, proved_marks
from tests import brute

WORKED = mm.Clues(mm.DIGITS).add("1234", 1, 1).add("5678", 0, 2).add("1235", 1, 0)


def every_fact(rules):
    for symbol in rules.symbols:
        for true in (True, False):
            yield from (cell(rules, symbol, place, true) for place in range(rules.length))
            yield from (at_least(rules, symbol, n + 1, true) for n in range(rules.most))


@given(brute.games())
def test_verdicts_equal_brute_force(game):
    _, clues = game
    candidates = brute.candidates(clues)
    for verdict in judge_all(clues, every_fact(clues.rules)):
        holds = [verdict.mark.holds(code) for code in candidates]
        expected = "proved" if all(holds) else "unproved" if any(holds) else "contradicted"
        assert verdict.status == expected
        if expected == "unproved":
            assert verdict.witness in candidates
            assert not verdict.mark.holds(verdict.witness)


@given(brute.games(), st.data())
def test_the_named_rows_are_enough_for_the_verdict(game, data):
    _, clues = game
    settled = [v for v in judge_all(clues, every_fact(clues.rules)) if v.status != "unproved"]
    for verdict in data.draw(st.permutations(settled))[:3]:
        allowed = brute.candidates(clues.only(verdict.rows))
        assert {verdict.mark.holds(code) for code in allowed} == {verdict.status == "proved"}
        assert verdict.reason


def test_the_three_verdicts_in_words():
    hot = {digit: judge(WORKED, at_least(mm.DIGITS, digit, 1)) for digit in "415"}
    assert str(hot["4"]) == "“4 is hot” is proved."
    assert "4 is hot" in hot["4"].reason
    assert str(hot["1"]) == "“1 is hot” is not proved yet."
    assert hot["1"].reason == f"{hot['1'].witness} fits every row, but there 1 is cold."
    assert str(hot["5"]) == "“5 is hot” is contradicted by rows 1 and 3."


def test_a_struck_order_must_name_a_row_that_it_breaks():
    statuses = [judge(WORKED, Strike("4167", row)).status for row in (1, 2, 3)]
    assert statuses == ["proved", "contradicted", "proved"]
    assert "just as it did" in judge(WORKED, Strike("4167", 2)).reason


def test_nothing_is_judged_by_contradictory_rows():
    with pytest.raises(mm.ContradictionError):
        judge(WORKED.add("1234", 0, 0), at_least(mm.DIGITS, "4", 1))


def test_a_new_mark_replaces_its_opposite_and_leaves_the_old_marks_alone():
    rules = mm.CLASSIC
    two_or_three = Marks(rules).with_count("5", 2, 3)
    assert two_or_three.with_fact(at_least(rules, "5", 1)) == two_or_three
    assert two_or_three.with_fact(at_least(rules, "5", 3, False)).tracker.counts["5"] == (2, 2)
    assert two_or_three.with_fact(at_least(rules, "5", 1, False)).tracker.cold == "5"
    assert two_or_three.with_fact(at_least(rules, "5", 4)).tracker.counts["5"] == (4, 4)
    assert two_or_three.tracker.counts["5"] == (2, 3)
    placed = Marks(rules).with_cell("5", 0, "struck").with_cell("5", 0, "placed")
    assert list(placed) == [cell(rules, "5", 0)]


@given(brute.games())
def test_filled_in_marks_equal_the_helpers_and_survive_storing(game):
    secret, clues = game
    marks, table = proved_marks(clues), mm.elimination_table(clues)
    assert marks.tracker == mm.hot_cold(clues)
    for spot in product(clues.rules.symbols, range(clues.rules.length)):
        assert marks.cell_state(*spot) == table.state(*spot)
    marks = marks.with_order(secret, 1)
    assert Marks.from_stored(json.loads(json.dumps(marks.stored())), clues.rules) == marks
