from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mmteach as mm
from mmteach._base.i18n import LANGUAGES, speaking
from mmteach.game.looks import COLOURS, PICTURES
from mmteach.game.spelling import read_code, read_guess
from mmteach.game.words import name

MINE = replace(mm.CLASSIC, colours=["white", "black", "red", "green", "blue", "yellow"])
PICTURED = replace(mm.CLASSIC, look="pictures")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "spelled",
    [
        *("1234", " 1234\n", "1 2 3 4", "1,2,3,4", "1-2-3-4", "1–2–3–4", "[1, 2, 3, 4]", "1/2/3/4"),
        *("(1, 2, 3, 4)", "'1234'", "„1234“", "12 34", "1,234", "1234.0", "1\u00a02\u00a03\u00a04"),
        *("１２３４", "1️⃣2️⃣3️⃣4️⃣", "\u200e1234", "🔴🟢🔵🟡", "🟥 🟩 🟦 🟨"),
        *("red green blue yellow", "RED, Green, blue and yellow", "RedGreenBlueYellow"),
        *("Rot, Grün, Blau, Gelb", "rot gruen blau gelb", "ROT GRU\u0308N BLAU GELB"),
        *("RGBY", "rgby", "R G B Y", "r-g-b-y", "RGrBGe", "ro gr bl ge", "red gre blu yel"),
        *(1234, np.int64(1234), [1, 2, 3, 4], ("1", "2", "3", "4"), range(1, 5)),
        *(np.array([1, 2, 3, 4]), ["red", "Grün", "B", "yellow"]),
    ],
    ids=ascii,
)
def test_every_spelling_gives_the_code(spelled, language):
    mm.set_language(language)
    assert read_guess(spelled, mm.CLASSIC) == "1234"


@pytest.mark.parametrize(
    ("spelled", "rules", "code"),
    [
        ("weiss schwarz Weiß gelb", MINE, "1216"),
        ("W R G Y", MINE, "1346"),
        ("apple Frosch 🐟 STERN", PICTURED, "1234"),
        ("red red blue blue", replace(mm.CLASSIC, look="digits"), "1133"),
        ("red blank leer _", mm.Rules(4, "123456_"), "1___"),
        ("abca", mm.Rules(4, "ABCDEF"), "ABCA"),
        ("a A a A", mm.Rules(4, "aA"), "aAaA"),
        ("+ - - +", mm.Rules(4, "+-"), "+--+"),
        ("0352", mm.BULLS_AND_COWS, "0352"),
        ([0, 3, 5, 2], mm.BULLS_AND_COWS, "0352"),
    ],
)
def test_names_follow_the_game(spelled, rules, code):
    assert read_code(spelled, rules) == code


@pytest.mark.parametrize("look", ["colours", "pictures"])
@pytest.mark.parametrize("written", LANGUAGES)
@pytest.mark.parametrize("spoken", LANGUAGES)
def test_every_name_that_is_shown_can_be_typed(look, written, spoken):
    rules = mm.Rules(1, "abcdefghijklmnop_", look=look)
    assert len(COLOURS) == len(PICTURES) == len(rules.symbols) - 1
    with speaking(written):
        names = [name(symbol, rules) for symbol in rules.symbols]
    mm.set_language(spoken)
    assert "".join(read_code(word, rules) for word in names) == rules.symbols


@pytest.mark.parametrize(
    ("spelled", "rules", "error", "words"),
    [
        ("1123", mm.DIGITS, mm.RulesError, "1123 has the digit 1 twice"),
        ("1237", mm.CLASSIC, mm.RulesError, "“7”.*1, 2, 3, 4, 5 and 6"),
        ("123", mm.CLASSIC, mm.RulesError, "3 places"),
        (352, mm.BULLS_AND_COWS, mm.RulesError, 'leading zero.*"0352"'),
        ("352.0", mm.BULLS_AND_COWS, mm.RulesError, "leading zero"),
        ("red pink blue red", mm.CLASSIC, mm.RulesError, "“pink”.*orange and purple"),
        ("red green blue yellow", mm.DIGITS, mm.RulesError, "“red”"),
        ("red gren blue red", mm.CLASSIC, mm.UnreadableError, "“gren”"),
        ("RBBY", MINE, mm.AmbiguousError, "“B” could mean black or blue"),
        ("Rot G Blau Lila", mm.CLASSIC, mm.AmbiguousError, "green or yellow"),
        ("R G B L", mm.CLASSIC, mm.AmbiguousError, "green or yellow"),
        ("2, 3, 10", mm.BULLS_AND_COWS, mm.AmbiguousError, "begin and end"),
        ([2, 3, 10], mm.BULLS_AND_COWS, mm.UnreadableError, "“10”"),
        ("", mm.CLASSIC, mm.UnreadableError, "empty"),
        (-1234, mm.CLASSIC, mm.UnreadableError, "negative"),
        (12.34, mm.CLASSIC, mm.UnreadableError, "12.34"),
        (None, mm.CLASSIC, mm.UnreadableError, "None"),
        ({1, 2, 3, 4}, mm.CLASSIC, mm.UnreadableError, "set"),
        ([True, 2, 3, 4], mm.CLASSIC, mm.UnreadableError, "bool"),
        pytest.param(10**5000, mm.CLASSIC, mm.UnreadableError, "too long", id="huge"),
    ],
)
def test_a_refusal_names_the_cause(spelled, rules, error, words):
    with pytest.raises(error, match=words):
        read_guess(spelled, rules)


def test_in_german_g_could_be_two_colours():
    assert read_guess("RGBO", mm.CLASSIC) == "1235"
    mm.set_language("de")
    with pytest.raises(mm.AmbiguousError):
        read_guess("RGBO", mm.CLASSIC)


def test_free_guesses_may_repeat_but_secrets_may_not():
    rules = replace(mm.DIGITS, free_guesses=True)
    assert read_guess("1123", rules) == "1123"
    with pytest.raises(mm.RulesError):
        read_code("1123", rules)


def test_scoring_takes_the_same_spellings():
    assert mm.score("red green blue yellow", [1, 1, 2, 2]) == (1, 1)
    assert mm.score("🔴🟢🔵🟡", "1-1-1-1") == (1, 0)
    assert mm.score("0395", "0 1 2 3") == (1, 1)
    assert mm.score("star", "rats") == (0, 4)


anything = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=8) | st.binary(max_size=4),
    lambda inner: st.lists(inner, max_size=5),
    max_leaves=6,
)


@settings(max_examples=200)
@given(anything | st.text("1234 ,-RGßİ[]", max_size=8))
def test_any_value_gives_a_code_or_an_input_error(value):
    try:
        code = read_guess(value, mm.CLASSIC)
    except mm.InputError as error:
        assert str(error)
    else:
        assert len(code) == 4 and set(code) <= set("123456")
