"""Claims are read as they print, in both languages."""

import random
from dataclasses import replace

import pytest

import mmteach as mm
from mmteach._base.i18n import speaking
from mmteach.proofs.facts import at_least
from mmteach.proofs.own.claims import in_words
from mmteach.proofs.own.reading import read_claims
from tests.proofs.own.test_judge import some_claim, some_fact
from tests.proofs.proving import codes

SMALL = mm.Rules(3, "1234")
LOOKS = [
    SMALL,
    replace(SMALL, look="digits"),
    replace(SMALL, look="pictures"),
    mm.Rules(3, "0123", max_repeats=1),
    mm.Rules(3, "abAB", max_repeats=2),
]


def meaning(claims, rules):
    return [code for code in codes(rules) if all(claim.holds(code) for claim in claims)]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("rules", LOOKS)
def test_what_is_printed_is_read_back_in_either_language(rules, language):
    chance = random.Random(0)
    for _ in range(60):
        claim, line = some_claim(rules, chance), [some_fact(rules, chance) for _ in range(3)]
        with speaking(language):
            one, several = str(claim), in_words(line)
        assert meaning(read_claims(one, rules), rules) == meaning([claim], rules), one
        if possible := meaning(line, rules):
            assert meaning(read_claims(several, rules), rules) == possible, several


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("The 4 is HOT.", ["4 is hot"]),
        ("4 is not hot", ["4 is cold"]),
        ("Die 4 steht nicht auf Platz 2", ["4 is not in place 2"]),
        ("4 is in place 2 and 3 and 1 are cold", ["4 is in place 2", "3 is cold", "1 is cold"]),
        ("4 is not in place 1, 2 or 4", [f"4 is not in place {n}" for n in (1, 2, 4)]),
        ("2 of 1, 2, and 3 are hot", ["two of 1, 2 and 3 are hot"]),
        ("zwei von 1, 2 und 3 sind kalt", ["one of 1, 2 and 3 is hot"]),
        ("4 and 5 are both hot or both cold", ["4 and 5 are alike"]),
        ("der Code ist nicht 1476 oder 1647", ["the code is not 1476", "the code is not 1647"]),
        (["4 is hot", "4 ist heiß; 5 ist kalt"], ["4 is hot", "5 is cold"]),
    ],
)
def test_claims_as_people_write_them(typed, read):
    assert [str(claim) for claim in read_claims(typed, mm.DIGITS)] == read


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "needs a claim"),
        ([], "needs a claim"),
        ("4 is nice", "cannot be read as a claim. Write it like “1 is hot”"),
        ("4 is hot or 5 is hot", "cannot be read"),
        ("the", "cannot be read"),
        ("not both: 1 and 2 are alike", "cannot be read"),
        (4, "cannot be read"),
        (None, "cannot be read"),
        ("1 and " * 500, "cannot be read"),
        ("0 is hot", "not part of this game"),
        ("45 is hot", "not one digit"),
        ("4 is in place 5", "no place 5"),
        ("4 is in place 0", "no place 0"),
        ("4 occurs at least twice", "The rules settle that"),
        ("4 and 4 are alike", "names 4 twice"),
        ("three of 1 and 2 are hot", "makes no sense"),
        ("the code is not 123", "fills 3 places"),
        (at_least(mm.CLASSIC, "1", 1), "other rules"),
    ],
)
def test_what_is_no_claim_gets_a_clear_message(typed, message):
    with pytest.raises(mm.InputError, match=message):
        read_claims(typed, mm.DIGITS)
