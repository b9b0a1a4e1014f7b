"""Under Bulls and Cows, the coach, the review and the assistant speak of bulls and cows."""

import re

import pytest

import mmteach as mm
from tests.lessons.reader import words

START = mm.Clues(mm.BULLS_AND_COWS)
GAME = START.add("0123", 0, 2).add("4567", 1, 1).add("4568", 1, 0).add("1470", 1, 3)
PEG_WORDS = r"\bexact\b|misplaced|black|white|key peg|versetzt|platziert|Stift"


def refusal(bulls, cows):
    with pytest.raises(mm.RulesError) as refused:
        START.add("0123", bulls, cows)
    return str(refused.value)


@pytest.mark.parametrize(("language", "cattle"), [("en", "bull|cow"), ("de", "Bulle|Kuh|Kühe")])
def test_nobody_speaks_of_key_pegs(language, cattle):
    mm.set_language(language)
    said = [
        str(mm.explain(GAME)),
        mm.check("9876", GAME).reason,
        words(mm.Board(clues=GAME, notes=True)),
        words(mm.GameReview(GAME.add("4071", 4, 0))),
        words(mm.Assistant(clues=GAME)),
        words(mm.Assistant(clues=GAME.add("4571", 0, 0))),
        refusal(3, 1),
        refusal(3, 2),
    ]
    assert [re.findall(PEG_WORDS, text) for text in said] == [[]] * len(said)
    assert [text for text in said if not re.search(cattle, text)] == []
