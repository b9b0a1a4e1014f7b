"""The game under other names and other rules, and lines that could be dropped by mistake."""

import re
import warnings
from random import Random

import pytest

import mmteach as mm
from mmteach.notation.games import read_game

THREE = mm.Rules(3, "0-9", max_repeats=1)
COWS = mm.BULLS_AND_COWS


def parse(text, rules=mm.CLASSIC, **options):
    return mm.Clues.parse(text.replace(" / ", "\n"), rules, **options)


@pytest.mark.parametrize(
    ("text", "rules", "code"),
    [
        (
            "839: Nothing is correct / 267: One number is correct and well placed / "
            "074: Two numbers are correct but wrongly placed / "
            "469: One number is correct and well placed / "
            "593: One number is correct but wrongly placed",
            mm.LOCK,
            "457",
        ),
        (
            "4 8 0 – Eine Zahl ist richtig und an der richtigen Stelle / "
            "0 9 2 – Nichts ist richtig / "
            "3 5 4 – Zwei Zahlen sind richtig, aber an der falschen Stelle / "
            "7 3 2 – Eine Zahl ist richtig, aber an der falschen Stelle / "
            "2 5 8 – Eine Zahl ist richtig, aber an der falschen Stelle",
            mm.LOCK,
            "475",
        ),
        (
            "Clue 1: 702: two correct and in the right places / Clue 2: 738: none correct / "
            "Clue 3: 091: one correct but wrong place / "
            "Clue 4: 580: two correct, one of them in the right place / "
            "Clue 5: 506: two correct and in the right places",
            mm.LOCK,
            "502",
        ),
        ("679 Fermi Pico / 978 Fermi / 154 Bagels / 742 Pico / 346 Fermi", THREE, "076"),
        ("679 1 strike 1 ball / 978 1 strike / 154 out / 742 1 ball / 346 1 strike", THREE, "076"),
        ("679 1S1B / 978 1S / 154 0S0B / 742 1B / 346 1S", THREE, "076"),
        ("451: xo / 435: o / 465: oo / 708: - / 204: o", THREE, "641"),
        ("413 -2 / 716 +1 -1 / 902 0 / 964 0", THREE, "731"),
        (
            "Guess 1: 6163 / You have 1 blacks and 1 whites / Guess 2: 6365 / "
            "You have 2 blacks and 0 whites / Guess 3: 3242 / You have 1 blacks and 1 whites / "
            "Guess 4: 6635 / You have 2 blacks and 0 whites",
            mm.CLASSIC,
            "6332",
        ),
        (
            "Tipp 1: 6163 / Du hast 1 schwarze und 1 weiße / Tipp 2: 6365 / Schwarz: 2 / Weiß: 0 / "
            "Tipp 3: 3242 / Schwarz: 1 / Weiß: 1 / Tipp 4: 6635 / 2 0",
            mm.CLASSIC,
            "6332",
        ),
        ("4278 / 1A2B / 9508 / 0A2B / 8092 / 1A1B / 1495 / 1A1B / 8264 / 1A1B", COWS, "8479"),
        *(
            (f"{header} / 4366,1,0 / 6122,2,1 / 6342,2,1 / 2236,2,0 / 1623,3,0", mm.CLASSIC, "3512")
            for header in (
                "guess,right colours,right places",
                "Tipp,richtige Farben,richtige Plätze",
                "Tipp,Trefferzahl,Volltreffer",
                "Tipp,Treffer,Volltreffer",
            )
        ),
    ],
    ids=lambda value: ascii(value)[:40],
)
@pytest.mark.filterwarnings("error")
def test_a_game_gives_its_code(text, rules, code):
    assert parse(text, rules).candidates() == [code]


@pytest.mark.parametrize(
    ("text", "rules", "offer", "pairs", "code"),
    [
        (
            "2625 2 1 / 3431 0 0 / 4216 1 1 / 1565 2 0",
            mm.CLASSIC,
            "total, then exact",
            "total-exact",
            "6656",
        ),
        (
            "8120: 1 correct, 1 in the wrong place / 9273: 1 correct, 0 in the wrong place / "
            "0321: 2 correct, 1 in the wrong place / 6194: 1 correct, 1 in the wrong place / "
            "6148: 1 correct, 0 in the wrong place",
            COWS,
            "“correct” is the total",
            "total-misplaced",
            "0543",
        ),
        (
            "451: xo / 435: x / 465: xx / 708: - / 204: x",
            THREE,
            "misplaced, then exact",
            "misplaced-exact",
            "641",
        ),
    ],
)
def test_another_meaning_of_the_counts_is_offered(text, rules, offer, pairs, code):
    with pytest.raises(mm.AmbiguousError, match=f'{offer}.*pairs="{pairs}"'):
        parse(text, rules)
    assert parse(text, rules, pairs=pairs).candidates() == [code]


@pytest.mark.parametrize(
    ("text", "rules", "words"),
    [
        (
            "Blue, Green, Blue, Yellow 1 1 / Green, Red, White, Blue 0 2",
            mm.CLASSIC,
            "Line 2.*“White”",
        ),
        (
            "Orange, Blue, Green, Green: 1 black, 1 white / Purple, Red, Red, Yelow: 2 black",
            mm.CLASSIC,
            "Line 2.*“Yelow”",
        ),
        ("Blau;Grün;Blau;Gelb;1;1 / Gelb;Rot;Weiß;Blau;1;0", mm.CLASSIC, "Line 2.*“Weiß”"),
        ("Rde,Red,White,Bleu,0,2 / 1,2,3,4,1,0", mm.CLASSIC, "Line 1.*“Rde”"),
        ("Orange, Red, Red, Pink 2-0", mm.CLASSIC, "“Pink” is not part of this game"),
        ("8571 🟩⬛⬛🟨 / 2845 🟨🟨🟨⬛ / 9580 ⬛⬛🟨⬛", COWS, "each place.*another game"),
        *(
            (text, rules, r"^Every guess here has 3 digits.*mm\.LOCK\.$")
            for text in ("571 1 0 / 538 0 1 / 946 0 0", "5 7 1 1 0 / 5 3 8 0 1")
            for rules in (mm.CLASSIC, COWS)
        ),
        ("0571 1 0 / 538 0 1 / 946 0 0", COWS, "Line 2.*leading zero"),
        ("1234 1 1 / 1 2 3 1 0", mm.CLASSIC, "Line 2"),
        ("1234 / 1356 1 1", mm.CLASSIC, "Line 1.*missing"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_refusal_names_the_cause(text, rules, words):
    with pytest.raises(mm.InputError, match=words):
        parse(text, rules)


def test_feedback_that_the_user_explains_is_taken_for_all_lines_worded_alike():
    text = "682: Un chiffre, bien placé.\n614 1 0\n206 - un chiffre bien placé"
    asked = []
    reading = read_game(text, mm.LOCK, ask=lambda unread: asked.append(unread) or (1, 0))
    assert [(unread.line[0], unread.guess) for unread in asked] == [(1, "682"), (3, "206")]
    assert asked[0].wording == asked[1].wording
    assert [row.feedback for row in reading.clues] == [(1, 0)] * 3


COLOURS = {
    "en": ["red", "green", "blue", "yellow", "orange", "purple"],
    "de": ["Rot", "Grün", "Blau", "Gelb", "Orange", "Lila"],
}


def test_every_valid_sheet_of_colour_names_is_read():
    random = Random(1)
    for _sheet in range(150):
        names, gap = COLOURS[random.choice(["en", "de"])], random.choice(",;\t")
        secret, *guesses = ("".join(random.choices("111123456", k=4)) for _code in range(4))
        clues = mm.Clues(mm.CLASSIC, [(guess, mm.score(secret, guess)) for guess in guesses])
        table = [[[f"Peg {n}" for n in (1, 2, 3, 4)], ["black", "white"], ["note"]]]
        table += [[[names[int(peg) - 1] for peg in g], list(map(str, f)), ["ok"]] for g, f in clues]
        order = random.sample(range(random.choice([2, 3])), 2)
        order += [part for part in (0, 1) if part not in order]
        lines = [gap.join(cell for part in order for cell in row[part]) for row in table]
        assert mm.Clues.parse("\n".join(lines)) == clues, lines


@pytest.mark.parametrize("rules", [mm.CLASSIC, mm.LOCK])
def test_every_line_becomes_a_row_or_is_a_header_or_a_comment_or_is_named(rules):
    random = Random(11)
    wrong = ["white", "black", "red", "Weiß", "Schwarz", "pink", "Yelow", "x", "", "bulls", "77"]
    answers = ["1 0", "0,1", "1;1", "1 black", "1 black, 1 white", "none", "0A1B", "1 weiß", "hm"]
    answers += ["Nothing is correct", "Eine Zahl ist richtig, aber falsch platziert", "white"]
    headers = ["guess,black,white", "Tipp;schwarz;weiß", "a,b,c,d,black,white"]
    talk = ["Crack the lock!", "well played", "red, white and blue", "Spiel 3", "Black, White, Me"]
    outcomes = set()
    for _game in range(300):
        names = random.choice([rules.symbols, *(COLOURS.values() if rules == mm.CLASSIC else [])])
        gap = random.choice([" ", ", ", ",", ";", "\t"])
        lines = [random.choice(headers)] * (random.random() < 0.15)
        for _line in range(random.randint(1, 4)):
            pegs = random.sample(names, rules.length)
            while random.random() < 0.2:
                pegs[random.randrange(rules.length)] = random.choice(wrong)
            row = gap.join(pegs) + random.choice([gap, ": "]) + random.choice(answers)
            lines += random.choices([row, random.choice(talk), "# a note"], [12, 1, 1])
        with warnings.catch_warnings(record=True, action="always") as caught:
            try:
                clues = mm.Clues.parse("\n".join(lines), rules, pairs="exact-misplaced")
            except mm.InputError as error:
                if set(lines) - {*headers, "# a note", "Black, White, Me"}:
                    assert re.match(r"Line \d|Every guess|This is a lock", str(error)), lines
                outcomes.add("refused")
                continue
        named = {int(re.match(r"Line (\d)", str(warning.message))[1]) for warning in caught}
        others = [x for n, x in enumerate(lines, 1) if n not in named and x != "# a note"]
        assert len(clues) == len([line for line in others if line not in headers]), lines
        outcomes.add("read")
    assert outcomes == {"read", "refused"}
