"""Read the words as a player would, and compare each card with the plan's."""

import doctest
import re
from pathlib import Path

import pytest

import mmteach as mm
from mmteach import bridge
from mmteach.bridge.cards import read_cards
from mmteach.bridge.wording import in_words

NAMES = "two three four five six seven eight nine ten jack queen king ace"
RANKS = {name: rank for rank, name in enumerate(NAMES.split(), start=2)}


def named(text):
    return [RANKS[word] for word in re.findall(r"the (\w+)", text) if word in RANKS]


def happened(event, west, east, won, holding):
    if event in ("it wins", "it loses"):
        return won == (event == "it wins")
    if event == "both follow suit":
        return west and east
    cards = set(named(event))
    cards |= {card for run in re.findall(r"one of ([\dAKQJ ]+)", event) for card in read_cards(run)}
    cards |= {card for card in holding.missing if card <= 10 and "a low card" in event} & set(
        holding.blocks[0]
    )
    cards |= {0} if "has none" in event else set()
    return cards & {"West": {west}, "East": {east}, "a": {west, east}}[event.split()[0]]


def fits(case, trick, holding):
    if case in ("Otherwise:", "Then:"):
        return True
    return any(
        all(happened(e, trick.west, trick.east, trick.won, holding) for e in events.split(" and "))
        for events in case[3:-1].split(", or if ")
    )


def third_by_the_words(play, step, second, holding):
    first, *surprises = play.removesuffix(" Then play from the top.").split(". If ")
    partner = step.position.north if step.from_south else step.position.south
    hand = step.position.south if step.from_south else step.position.north
    low = first.startswith("Lead low")
    assert step.lead == (hand[0] if low else named(first)[0])
    usual = (named(first)[0 if low else 1 :] or [min(partner, default=0)])[0]
    for surprise in surprises:
        if happened(surprise.split(", play ")[0], second, second, None, holding):
            return named(surprise)[-1]
    meant_to_win = max(step.lead, usual) > step.seconds()[0].card
    if meant_to_win and second > max(step.lead, usual):
        return min((card for card in partner if card > second), default=min(partner, default=0))
    return usual


def first_case(words, trick, holding):
    cases = words.cases or [("Then:", words._replace(play="Play from the top."))]
    return next(then for case, then in cases if fits(case, trick, holding))


def check(words, step, holding):
    if step.done:
        return
    out = step.search.still_out(step.position.out)

    def equal(one, other):
        return not any(min(one, other) < card < max(one, other) for card in out)

    for trick in step.tricks():
        if words.play == "Play from the top.":
            assert equal(trick.lead, max(step.position.north + step.position.south))
            partner = step.position.north if step.from_south else step.position.south
            assert trick.third == min(partner, default=0)
        elif not words.cases:
            assert equal(trick.third, third_by_the_words(words.play, step, trick.second, holding))
        then = first_case(words, trick, holding)
        if then.play.startswith("Play the ") and "instead" in then.play:
            assert equal(trick.third, named(then.play)[0])
            then = first_case(then, trick, holding)
        elif words.cases:
            third_by_the_words(words.play, step, trick.second, holding)  # checks the lead
            first = words.play.split(". ")[0]
            usual = named(first)[0 if first.startswith("Lead low") else 1 :]
            partner = step.position.north if step.from_south else step.position.south
            assert equal(trick.third, (usual or [min(partner, default=0)])[0])
        check(then, step.after(trick.second, trick.fourth), holding)


@pytest.mark.parametrize(
    ("north", "south", "tricks"),
    [
        ("AQT", "xxx", 2),
        ("AKTxx", "xxx", 4),
        ("AJT", "Kxx", 3),
        ("AJ9", "432", 2),
        ("J92", "A743", 2),
        ("AJ8xxx", "Kx", 6),
        ("AQ2", "-", 2),
        ("KQ", "A32", 3),
    ],
)
def test_the_words_say_what_the_plan_does(north, south, tricks):
    plan = bridge.plan(north, south, tricks=tricks)
    check(in_words(plan.first), plan.first, plan.holding)


def test_a_plan_reads_like_a_book():
    assert str(bridge.plan("AJ9", "432", tricks=2)).splitlines() == [
        "North A J 9, South 4 3 2; target: 2 tricks; chance: 37.7%",
        "Lead low to the nine.",
        "  If West plays the king or the queen: Play the ace instead.",
        "    If East plays the ten: Play from the top.",
        "    Otherwise: Lead low to the nine. Then play from the top.",
        "  If West plays the ten: Play the jack instead.",
        "    If it wins: Play from the top.",
        "    Otherwise: Lead low to the nine. Then play from the top.",
        "  If a defender has none, or if East plays the ten or a low card: Play from the top.",
        "  Otherwise: Lead low to the jack. Then play from the top.",
    ]


def test_a_tiny_chance_is_not_shown_as_none():
    assert "< 0.1%" in str(bridge.splits(10))


def test_german_cards_are_read_and_shown():
    cards = bridge.holding("A D b", "10 x")
    assert cards == bridge.holding("AQJ", "T2")
    mm.set_language("de")
    assert str(cards) == "Nord A D B, Süd 10 2"
    assert "Spiele klein zur Dame." in str(bridge.plan("AD", "xx", tricks=2))


def test_each_x_is_the_lowest_card_not_yet_named():
    assert bridge.holding("AKJxxx", "xxx") == bridge.holding("AKJ765", "432")
    assert bridge.holding("Ax3", "x") == bridge.holding("A43", "2")
    assert bridge.holding("♠ AKJxxx", "void").blocks == ((5, 6, 7, 8, 9, 10), (12,))


@pytest.mark.parametrize(
    ("ask", "error", "words"),
    [
        (lambda: bridge.holding("AQ", "Qx"), mm.RulesError, "Q is given twice"),
        (lambda: bridge.holding("AT10", "x"), mm.RulesError, "10 is given twice"),
        (lambda: bridge.holding("AKQJxxxx", "xxxxxx"), mm.RulesError, "14 cards.* only 13"),
        (lambda: bridge.holding("A9876x", "5432"), mm.RulesError, "no low card left"),
        (lambda: bridge.holding("-", ""), mm.RulesError, "no cards"),
        (lambda: bridge.holding("A1", "x"), mm.UnreadableError, '"1" in "A1" is not a card'),
        (lambda: bridge.holding("AQ", 32), mm.UnreadableError, "quotation marks"),
        (lambda: bridge.chance("AQ", "xx", tricks=-1), mm.UnreadableError, "whole number"),
        (lambda: bridge.chance("AQ", "xx", tricks=1.5), mm.UnreadableError, "whole number"),
        (lambda: bridge.chances("AQ", "xx", seconds="9"), mm.UnreadableError, "time limit"),
        (lambda: bridge.plan("AQ", "xx", tricks=2, start="K"), mm.RulesError, '"K" cannot'),
        (lambda: bridge.plan("AQ", "xx", tricks=2, start="A A"), mm.RulesError, "only once"),
        (lambda: bridge.plan("AQ", "xx", tricks=2, start="AQ"), mm.RulesError, "one from South"),
        (lambda: bridge.plan("AQ", "xx", tricks=2, start="xx"), mm.UnreadableError, "not a trick"),
        (lambda: bridge.splits(14), mm.UnreadableError, "0 to 13"),
        (lambda: bridge.splits(4, vacant=7), mm.UnreadableError, "two numbers"),
        (lambda: bridge.splits(4, vacant=(1, 2)), mm.RulesError, "do not fit"),
        (lambda: bridge.Planner("AQ", "xx", tricks=3), mm.RulesError, "from 1 to 2"),
        (lambda: bridge.Practice("AQ", "xx", tricks=0), mm.RulesError, "from 1 to 2"),
    ],
)
def test_mistakes_are_named(ask, error, words):
    with pytest.raises(error, match=words):
        ask()


def test_the_examples_in_the_manual():
    manual = Path(__file__).parents[2] / "docs/bridge.md"
    result = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed
