"""The tracker, the table, the permutation list and the consistency check."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mmteach as mm
from tests import brute

WORKED = mm.Clues(mm.DIGITS).add("1234", 1, 1).add("5678", 0, 2).add("1235", 1, 0)
CONTRADICTORY = mm.Clues(mm.DIGITS).add("1234", 0, 0).add("1235", 2, 0)
HUGE = mm.Clues(mm.Rules(10, "0123456789ABCDEF"))


def test_the_worked_game():
    tracker = mm.hot_cold(WORKED)
    assert (tracker.hot, tracker.cold, tracker.open) == ("4", "59", "123678")
    assert tracker.counts["4"] == (1, 1)
    assert mm.elimination_table(WORKED).possible == ("14678", "2478", "3468", "67")
    orders = mm.permutations("1467", WORKED)
    assert orders.fitting == ("1467", "1746")
    assert len(list(orders)) == 24
    assert mm.check("4167", WORKED).broken_rows == (1, 3)
    assert not mm.check("4167", WORKED)
    assert mm.check("1746", WORKED)


@given(brute.games())
def test_tracker_and_table_equal_brute_force(game):
    _, clues = game
    candidates, symbols = brute.candidates(clues), clues.rules.symbols
    tracker = mm.hot_cold(clues)
    for symbol in symbols:
        counts = [code.count(symbol) for code in candidates]
        assert tracker.counts[symbol] == (min(counts), max(counts))
        assert (symbol in tracker.hot) == all(counts)
        assert (symbol in tracker.cold) == (not any(counts))
    assert sorted(tracker.hot + tracker.cold + tracker.open) == sorted(symbols)
    columns = (
        "".join(s for s in symbols if s in column) for column in zip(*candidates, strict=True)
    )
    assert mm.elimination_table(clues).possible == tuple(columns)


@given(brute.games(), st.data())
def test_orders_and_check_equal_brute_force(game, data):
    _, clues = game
    codes = brute.codes(clues.rules)
    code = data.draw(st.sampled_from(codes))
    expected = [other for other in codes if sorted(other) == sorted(code)]
    orders = mm.permutations(code, clues)
    assert list(orders) == expected
    assert len(orders) == len(expected)
    assert orders.fitting == tuple(order for order in expected if brute.fits(order, clues))
    check = mm.check(code, clues)
    would = [brute.score(code, guess) for guess, _ in clues]
    assert list(check.would) == would
    broken = [n + 1 for n, row in enumerate(clues) if row.feedback != would[n]]
    assert check.broken_rows == orders.broken_rows(code) == tuple(broken)
    assert bool(check) == brute.fits(code, clues)


@pytest.mark.parametrize(
    ("symbols", "formula"),
    [
        ("7", "1! = 1"),
        ("123", "3! = 6"),
        ("2225", "4!/3! = 4"),
        ("1122", "4!/(2!·2!) = 6"),
        ("0000", "4!/4! = 1"),
        ("BANANA", "6!/(3!·2!) = 60"),
    ],
)
def test_orders_need_no_game(symbols, formula):
    orders = mm.permutations(symbols)
    assert orders.formula == formula
    assert list(orders) == sorted({"".join(order) for order in itertools.permutations(symbols)})


@pytest.mark.parametrize(("feedback", "left"), [((0, 4), 9), ((1, 3), 8), ((2, 2), 6)])
def test_four_hot_digits_leave_the_known_numbers_of_orders(feedback, left):
    assert len(mm.permutations("1234", mm.Clues(mm.DIGITS).add("1234", *feedback)).fitting) == left


def test_the_table_is_a_view_and_not_the_truth():
    assert mm.elimination_table(mm.Clues(mm.DIGITS).add("1234", 2, 2)).possible == ("1234",) * 4


@pytest.mark.parametrize("helper", [mm.hot_cold, mm.elimination_table])
def test_helpers_that_list_codes_say_why_they_cannot(helper):
    with pytest.raises(mm.ContradictionError, match="No code fits"):
        helper(CONTRADICTORY)
    with pytest.raises(mm.TooLargeError, match="fewer places"):
        helper(HUGE)
    with pytest.raises(mm.InputError, match="needs clues"):
        helper(mm.DIGITS)


def test_list_and_check_work_where_no_codes_can_be_listed():
    clues = HUGE.play("0123456789", "AAAAAAAA01").play("AAAAAAAA0B", "AAAAAAAA01")
    assert mm.check("AAAAAAAA10", clues).broken_rows == (2,)
    assert mm.permutations("01AAAAAAAA", clues).fitting == ("AAAAAAAA01",)
    assert mm.permutations("1256", CONTRADICTORY).fitting == ()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: mm.permutations("0123456789"), "10! = 3,628,800"),
        (lambda: mm.permutations("1" * 13), "At most 12"),
        (lambda: mm.permutations(""), "nothing|empty"),
        (lambda: mm.permutations("146", WORKED), "3 places"),
        (lambda: mm.permutations("1467", mm.DIGITS), "needs clues"),
        (lambda: mm.check("1123", WORKED), "twice"),
        (lambda: mm.check(WORKED, "1467"), "needs clues"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, words):
    with pytest.raises(mm.InputError, match=words):
        call()


def test_texts():
    assert str(mm.hot_cold(WORKED)) == "hot:   4\ncold:  5, 9\nopen:  1, 2, 3, 6, 7, 8"
    assert "red (1 to 3 times)" in str(
        mm.hot_cold(mm.Clues().add("1333", 1, 0).add("3333", 0, 0).add("2222", 1, 0))
    )
    assert "    4  ·  ·  ·  ✗" in str(mm.elimination_table(WORKED)).splitlines()
    assert str(mm.permutations("2225")) == "Orders of 2225: 4!/3! = 4\n2225   2252   2522   5222"
    assert "1467 ✓ fits    1476 ✗ row 2" in str(mm.permutations("1467", WORKED))
    assert str(mm.check("4167", WORKED)).splitlines()[2:] == [
        "1    1234   1 exact, 1 misplaced  0 exact, 2 misplaced  ✗",
        "2    5678   0 exact, 2 misplaced  0 exact, 2 misplaced  ✓",
        "3    1235   1 exact, 0 misplaced  0 exact, 1 misplaced  ✗",
        "4167 breaks rows 1 and 3, so it cannot be the secret.",
    ]


def test_a_long_list_is_cut_short_and_keeps_what_fits():
    assert str(mm.permutations("123456")).endswith("… and 600 more")
    clues = mm.Clues(mm.Rules(6, "123456")).add("654321", 6, 0)
    assert str(mm.permutations("123456", clues)).splitlines()[1:] == [
        "654321 ✓ fits",
        "1 order fits every row.",
    ]


def test_bulls_and_cows_are_called_so():
    clues = mm.Clues(mm.BULLS_AND_COWS).add("1074", 2, 2)
    assert "4 bulls, 0 cows. But it got 2 bulls, 2 cows" in mm.check("1074", clues).reason


def test_symbols_stay_text_in_pictures():
    clues = mm.Clues(mm.Rules(3, "<b>&")).play("<b>", "b&<")
    values = [
        mm.hot_cold(clues),
        mm.elimination_table(clues),
        mm.permutations("<b>", clues),
        mm.check("<b>", clues),
    ]
    for value in values:
        assert "<b>" not in value._repr_html_()
        assert "&lt;" in value._repr_html_()
