from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mmteach as mm
from mmteach.game.looks import COLOURS, LOOKS, PEGS
from mmteach.game.rules_line import read_rules, write_rules
from tests import brute

CLEAN = """rules: digits
1234: 1 exact, 1 misplaced
5678: 0 exact, 2 misplaced"""


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_clean_form_is_the_same_in_every_language(language):
    mm.set_language(language)
    clues = mm.Clues(mm.DIGITS).add("1234", 1, 1).add("5678", 0, 2)
    assert str(clues) == CLEAN
    assert mm.Clues.parse(CLEAN) == clues


@st.composite
def any_rules(draw):
    signs = st.sampled_from("01aA_#:,;-=\"'\\<>|.()²ß–🔴") | st.characters(categories="LNPS")
    symbols = "".join(draw(st.lists(signs, min_size=4, max_size=8, unique=True)))
    return mm.Rules(
        draw(st.integers(1, 4)),
        draw(st.sampled_from([symbols, symbols, "123456"])),
        max_repeats=draw(st.sampled_from([None, 1, 2])),
        max_guesses=draw(st.sampled_from([None, 10, 7])),
        free_guesses=draw(st.booleans()),
        look=draw(st.sampled_from(LOOKS)),
        pegs=draw(st.sampled_from(PEGS)),
        colours=draw(st.sampled_from([COLOURS, COLOURS[::-1], COLOURS[3:11]])),
    )


@settings(max_examples=300)
@given(any_rules())
def test_the_clean_form_reads_back_with_its_look(rules):
    first, last = rules.symbols[: rules.length], rules.symbols[-rules.length :]
    clues = mm.Clues(rules).play(first, last).play(last, last)
    assert repr(mm.Clues.parse(str(clues), mm.SUPER)) == repr(clues)
    assert repr(read_rules(write_rules(rules))) == repr(read_rules(repr(rules))) == repr(rules)


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("classic", mm.CLASSIC),
        ("mm.BULLS_AND_COWS", mm.BULLS_AND_COWS),
        ("Bullen und Kühe", mm.BULLS_AND_COWS),
        ("Super Mastermind  # five pegs", mm.SUPER),
        ("classic, length=5, max_guesses=none", replace(mm.CLASSIC, length=5, max_guesses=None)),
        ("places: 3; symbols: 1-9; max_repeats: 1", mm.Rules(3, "123456789", max_repeats=1)),
        ("length=3 symbols=ABC free_guesses=yes", mm.Rules(3, "ABC", free_guesses=True)),
        ("length=2, symbols=0123", mm.Rules(2, "0123")),
    ],
)
def test_rules_as_people_write_them(line, rules):
    assert repr(read_rules(line)) == repr(rules)


@pytest.mark.parametrize(
    "line",
    [
        "",
        "chess",
        "length=x",
        "length=4, length=5",
        "symbols=1,2,3",
        "classic, colours=6",
        "size=4",
    ],
)
def test_unclear_rules_are_refused(line):
    with pytest.raises(mm.InputError):
        read_rules(line)


def test_adding_a_row_leaves_the_old_clues_alone():
    before = mm.Clues().add("1122", 1, 1)
    after = before.add("1344", 0, 1)
    assert (len(before), len(after), after[1]) == (1, 2, ("1344", (0, 1)))


def test_feedback_means_exactly_and_not_at_most():
    assert len(mm.Clues().add("1122", 1, 1).candidates()) == 208


def test_a_repeated_peg_counts_once_and_a_zero_stays():
    assert mm.Clues().play("1122", "1234")[0].feedback == (1, 1)
    assert mm.Clues().play("1111", "1234")[0].feedback == (1, 0)
    assert mm.Clues(mm.BULLS_AND_COWS).play("0123", "0395")[0] == ("0123", (1, 1))


@pytest.mark.parametrize(
    ("rules", "row", "why"),
    [
        (mm.CLASSIC, ("1122", 1, 3), "swap places in pairs"),
        (mm.CLASSIC, ("1234", 3, 1), "no other place"),
        (mm.CLASSIC, ("1111", 1, 1), "Every peg is red"),
        (mm.CLASSIC, ("1112", 0, 3), "at most 2 pegs can be misplaced"),
        (mm.CLASSIC, ("1234", 3, 2), "5 key pegs"),
        (mm.Rules(4, "12"), ("1122", 0, 2), "total of 2 has 2 exact"),
        (mm.Rules(4, "12345", max_repeats=1), ("1234", 1, 1), "at least 3 key pegs"),
        (replace(mm.DIGITS, free_guesses=True), ("1122", 1, 2), "at most 2 key pegs"),
    ],
)
def test_impossible_feedback_is_refused_with_the_reason(rules, row, why):
    with pytest.raises(mm.RulesError, match=f"No code answers {row[0]}.*{why}"):
        mm.Clues(rules).add(*row)


@given(brute.small_rules(), st.data())
def test_feedback_is_refused_just_when_no_code_gives_it(rules, data):
    guess = data.draw(st.sampled_from(brute.codes(rules, guesses=True)))
    given_by_some = {brute.score(code, guess) for code in brute.codes(rules)}
    for feedback in product(range(rules.length + 1), repeat=2):
        if feedback in given_by_some:
            assert mm.Clues(rules).add(guess, *feedback)[0] == (guess, feedback)
        else:
            with pytest.raises(mm.RulesError):
                mm.Clues(rules).add(guess, *feedback)


@pytest.mark.parametrize("count", [-1, 1.5, "1", None, True, 10**30])
def test_counts_are_whole_numbers(count):
    with pytest.raises(mm.UnreadableError, match="whole numbers"):
        mm.Clues().add("1234", count, 0)
