"""Games as lines of text. Files and columns are in test_sheets.py."""

import warnings
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mmteach as mm
from mmteach.notation.games import read_game
from mmteach.notation.pairs import OtherReadingError
from mmteach.notation.rows import read_row
from tests import brute

ROW = mm.Clues().add("1234", 1, 2)


def rows(text, rules=mm.CLASSIC, **options):
    return [(guess, *feedback) for guess, feedback in mm.Clues.parse(text, rules, **options)]


GUESSES = [
    *("1234", "1 2 3 4", "1,2,3,4", "1-2-3-4", "[1, 2, 3, 4]", "1;2;3;4", "1\t2\t3\t4", '"1234"'),
    *("red green blue yellow", "Rot, Grün, Blau, Gelb", "RGBY", "r g b y", "🔴🟢🔵🟡"),
    "['red', 'green', 'blue', 'yellow']",
]
DIVIDERS = [" ", "   ", "\t", ": ", ":", ";", " | ", "=", " = ", " - ", " – ", "->", " → ", ", "]
ANSWERS = [
    *("1 2", "1,2", "1/2", "1-2", "1–2", "(1, 2)", "1:2", "1 - 2", "[1,2]", "1.0 2.0"),
    *("1 exact, 2 misplaced", "1 black 2 white", "2 white, 1 black", "1 red 2 white"),
    *("1 bull, 2 cows", "1 Bulle, 2 Kühe", "1 schwarz 2 weiß", "1 SCHWARZ, 2 WEISS"),
    *(
        "1 genau, 2 versetzt",
        "1B2W",
        "1b 2w",
        "2W1B",
        "1B2C",
        "1A2B",
        "2B1A",
        "1S2W",
        "1B2K",
        "1E2M",
    ),
    *("XOO", "1 strike 2 balls", "Fermi Pico Pico"),
    *("BWW", "WBW", "b w w", "BWW-", "●○○", "○ ● ○", "⚫⚪⚪", "⚫️⚪️⚪️", "●○○·", "+1 -2"),
    *("+1 −2", "+1-2", "+--", "B1 W2", "black: 1, white: 2", "white=2 black=1", "1● 2○"),
    *("one black and two white pegs", "ein schwarzer Stift, zwei weiße", "1x schwarz, 2x weiß"),
    *("1 exact, 3 total", "1 in the right place, 2 in the wrong place", "1 correct, 2 misplaced"),
    *("black white white", "Feedback(exact=1, misplaced=2)", "1 black - 2 white", "1 bull 2 cows!"),
]


@pytest.mark.parametrize("answer", ANSWERS, ids=ascii)
def test_every_feedback_goes_with_every_guess_and_divider(answer):
    assert mm.Clues.parse(f"1234 {answer}") == ROW
    for guess in GUESSES:
        for divider in DIVIDERS if guess in GUESSES[:3] else [" ", ": "]:
            line = guess + divider + answer
            found, said = read_row(line, mm.CLASSIC)
            assert (found, said.first, said.second) == ("1234", 1, 2), line


@pytest.mark.parametrize(
    "line",
    [
        *("1. 1234 1 2", "2) 1234: 1 2", "(3) 1 2 3 4 1 2", "1.1234 1 2", "12: 1234 1 2"),
        *("1 1234 1 2", "1,1234,1,2", "1\t1 2 3 4\t1\t2", "1 red green blue yellow 1 2"),
        *("Guess 1: 1234 -> 1B2W", "Tipp 3 - 1234 - 1 2", "Row #2: 1234 1 2", "guess: 1234 1 2"),
        *("1. Tipp: 1234, Antwort: 1 schwarz 2 weiß", "Guess: 1234 Feedback: 1 2"),
        *("- 1234: 1 2", "* **1234** 1 2", "> 1234 1 2", "• 1234 1 2", "`1234` 1 2", "1234-1-2"),
        *("| 1234 | 1 | 2 |", '"1234","1","2"', "1234;1;2;;", "('1234', (1, 2)),", "1234 => 1 2"),
        *("1234 1 2 # lucky", "\n\n# a game\n  1234 1 2  \n\n", "```\n1234 1 2\n```"),
        *("1234●○○", "1234BWW", "1234+1-2", "🔴🟢🔵🟡⚫⚪⚪", "1234→1 2", "12 34: 1 2"),
        *("[25.12.26, 14:03:10] Anna: 1234 1 2", "12/25/26, 2:03\u202fPM - Ben: 1234 1 2"),
        *("\ufeff\u200e1234\u00a01\u00a02", "red, green, blue and yellow: 1 2", "1234 -2 +1"),
    ],
    ids=ascii,
)
def test_what_stands_around_a_row_does_no_harm(line):
    assert mm.Clues.parse(line) == ROW


@pytest.mark.parametrize(
    ("answer", "feedback"),
    [
        *((nothing, (0, 0)) for nothing in ("0 0", "-", "—", "none", "nichts", "no pegs", "0B")),
        *((two, (0, 2)) for two in ("2 white", "2W", "2 cows", "-2", "○○", "WW", "0A2B", "2C")),
        *((two, (2, 0)) for two in ("2 black", "2A", "2S", "+2", "++", "BB", "●●", "2 Bullen")),
        *((won, (4, 0)) for won in ("4 0", "BBBB", "gewonnen!", "4 exact")),
    ],
    ids=ascii,
)
def test_a_count_of_zero_may_be_left_out(answer, feedback):
    for divider in (" ", ": ", " - ", "\t", " -> "):
        assert rows(f"1234{divider}{answer}") == [("1234", *feedback)], divider


def test_another_row_settles_a_lone_b():
    assert rows("1234 2B\n1356 1A1B")[0] == ("1234", 0, 2)
    assert rows("1234 2B\n1356 1B1W")[0] == ("1234", 2, 0)
    assert rows("1234 2B\n1356 2C")[0] == ("1234", 2, 0)


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("1234 2B", mm.AmbiguousError, "2 exact.*2 misplaced.*2B0W or 0A2B"),
        ("1234 2B\n1356 1A1B\n1122 1B1W", mm.AmbiguousError, "Line 1"),
        ("1234 2", mm.AmbiguousError, "how many"),
        ("1234 - 2", mm.AmbiguousError, "how many"),
        ("1234-2", mm.AmbiguousError, "how many"),
        ("1234 12", mm.AmbiguousError, "how many"),
        ("1234 2 correct", mm.AmbiguousError, "how many"),
        ("1234 3 total", mm.AmbiguousError, "how many"),
        ("1234 1 black 2 red", mm.AmbiguousError, "how many"),
        ("1234 1 white 2 white", mm.AmbiguousError, "how many"),
        ("1234 --", mm.AmbiguousError, "Dashes"),
        ("1234 +--\n1356 -", mm.AmbiguousError, "Line 2.*Dashes"),
        ("red green blue yellow red", mm.AmbiguousError, "where the guess ends"),
        ("R G B Y B", mm.AmbiguousError, "where the guess ends"),
        ("rde green blue yellow 1 2", mm.UnreadableError, "“rde” is not part"),
        ("foo,bar,baz\n1234,1,2", mm.UnreadableError, "Line 1.*header"),
        ("1 2 3 1 black", mm.AmbiguousError, "where the guess ends"),
        ("1234", mm.UnreadableError, "feedback is missing"),
        ("1234 ->", mm.UnreadableError, "feedback is missing"),
        ("1234 1 2 3", mm.UnreadableError, "as feedback"),
        ("1234 -1 2", mm.UnreadableError, "as feedback"),
        ("1234: -1 exact, 2 misplaced", mm.UnreadableError, "as feedback"),
        ("1234: 1.5 exact", mm.UnreadableError, "as feedback"),
        ("1234 XYY", mm.UnreadableError, "as feedback"),
        ("1234 1 2 maybe", mm.UnreadableError, "as feedback"),
        ("1234 1 2; 1356 0 2", mm.UnreadableError, "as feedback"),
        ("1234;01. Feb", mm.UnreadableError, "date"),
        ("1234 3 exact, 2 total", mm.UnreadableError, "total"),
        ("1234 1 2\n\nwell played\n1356 1 1", mm.UnreadableError, "Line 3, “well played”.*with #"),
        ("", mm.UnreadableError, "no row"),
        ("# only a comment", mm.UnreadableError, "no row"),
        ("12345 1 2", mm.RulesError, "5 places"),
        ("123: 1 2", mm.RulesError, "3 places"),
        ("1 2 3: 1 2", mm.RulesError, "3 places"),
        ("1 2 3 4 5: 1 2", mm.RulesError, "5 places"),
        ("1. 123 1 2", mm.RulesError, "3 places"),
        ("red green blue 1 2", mm.RulesError, "3 places"),
        ("1 red green blue 1 2", mm.RulesError, "3 places"),
        ("1234 1 2\n1237 1 1", mm.RulesError, "Line 2.*“7”"),
        ("1234: 3 exact, 1 misplaced", mm.RulesError, "Line 1.*no other place"),
        ("rules: digits\n1123 1 1", mm.RulesError, "Line 2.*digit 1 twice"),
        ("rules: bulls and cows\n352 1 1", mm.RulesError, "leading zero"),
        ("rules: chess\n1234 1 1", mm.UnreadableError, "Line 1.*classic, digits"),
        ("rules: digits\n1234 1 1\nrules: classic", mm.AmbiguousError, "Line 3.*one game"),
        (b"1234 1 2", mm.UnreadableError, "bytes"),
        pytest.param("1234 1 2\n" * 200_000, mm.TooLargeError, "1,000,000", id="large"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(text, error, words):
    with pytest.raises(error, match=words):
        mm.Clues.parse(text)


@pytest.mark.parametrize(
    "line",
    ["1 2 3 1 0", "1 2 3 1 black 2 white", "1 2 3 4 5 1 2", "1,2,3 1,2", "🔴🟢🔵🟡🔴", "123 1 2 0"],
)
def test_a_peg_too_few_or_too_many_is_never_made_up_from_the_feedback(line):
    with pytest.raises(mm.InputError):
        mm.Clues.parse(line)


def test_a_rules_line_outranks_the_callers_rules():
    assert mm.Clues.parse("Regeln: Ziffern\n1789 1 1", mm.CLASSIC).rules == mm.DIGITS
    assert mm.Clues.parse("1789 1 1", mm.DIGITS).rules == mm.DIGITS


def test_the_echo_says_how_bare_numbers_were_read():
    assert "exact, then misplaced" in read_game("1234 1 2", mm.CLASSIC).remarks[0]
    assert not read_game("1234 1B2W", mm.CLASSIC).remarks


def test_a_row_numbered_with_a_hash_is_not_dropped_unmentioned():
    with pytest.warns(UserWarning, match="Line 2.*comment"):
        assert mm.Clues.parse("1234 1 2\n#2 1356 1 1") == ROW


GAME = mm.Clues().play("1122", "3632").play("1344", "3632").play("3526", "3632")
GAME = GAME.play("1462", "3632").play("3632", "3632")


@pytest.mark.parametrize(
    ("pairs", "written"),
    [
        ("misplaced-exact", lambda feedback: feedback[::-1]),
        ("total-exact", lambda feedback: (feedback.total, feedback.exact)),
        ("exact-total", lambda feedback: (feedback.exact, feedback.total)),
    ],
)
def test_another_reading_is_offered_and_never_taken_unasked(pairs, written):
    text = "\n".join("{} {} {}".format(guess, *written(feedback)) for guess, feedback in GAME)
    with pytest.raises(OtherReadingError, match=f'pairs="{pairs}"') as offer:
        mm.Clues.parse(text)
    assert offer.value.choices[0] == pairs
    assert mm.Clues.parse(text, pairs=pairs) == GAME


def test_rows_that_contradict_each_other_can_be_kept_as_written():
    text = "1234 0 4\n1234 4 exact"
    with pytest.raises(mm.AmbiguousError, match='pairs="exact-misplaced"'):
        mm.Clues.parse(text)
    assert rows(text, pairs="exact-misplaced") == [("1234", 0, 4), ("1234", 4, 0)]


def test_a_slip_that_no_other_reading_mends_is_left_to_the_referee():
    clues = mm.Clues.parse("1122 0 1\n4245 1 0\n6233 1 2\n3266 0 2")
    assert len(clues) == 4 and not clues.candidates()


def test_words_are_never_turned_round():
    assert rows("1234 1 black 2 white\n1356 1 0", pairs="misplaced-exact") == [
        ("1234", 1, 2),
        ("1356", 0, 1),
    ]


@given(brute.games(most_rows=5), st.sampled_from(DIVIDERS), st.sampled_from(["", " ", ","]))
def test_true_games_are_read_under_any_rules(game, divider, gap):
    _secret, clues = game
    lines = [
        f"{number}. {gap.join(guess)}{divider}{exact} {misplaced}"
        for number, (guess, (exact, misplaced)) in enumerate(clues, 1)
    ]
    if lines:
        assert mm.Clues.parse("\n".join(lines), clues.rules) == clues


SCRAPS = [*GUESSES, *DIVIDERS, *ANSWERS, *'0123456789\n\n\n"#²٣\0\\(', "rules: ", "symbols="]
SCRAPS += [
    "guess,black,white\n",
    "a;b;c;d;Kühe;Bullen\n",
    "guess feedback\n",
    "colours=",
    "length=",
]


@settings(max_examples=400)
@given(
    st.text() | st.lists(st.sampled_from(SCRAPS), max_size=12).map("".join),
    st.sampled_from([mm.CLASSIC, mm.BULLS_AND_COWS, replace(mm.SUPER, length=1, look="pictures")]),
)
def test_any_text_gives_clues_or_an_input_error(text, rules):
    try:
        with warnings.catch_warnings(action="ignore"):
            clues = mm.Clues.parse(text, rules)
    except mm.InputError as error:
        assert str(error)
    else:
        assert mm.Clues.parse(str(clues)) == clues
