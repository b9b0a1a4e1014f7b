"""The named moves of the lessons, each with the question that leads to it."""

from typing import NamedTuple

from mmteach._base.i18n import N_, _
from mmteach.game.rules import Rules
from mmteach.game.words import noun, pieces


class Move(NamedTuple):
    level: int
    """The level at which the lessons teach it."""
    title: str
    idea: str


MOVES = {
    "nothing-hit": Move(
        1, N_("Nothing hit"), N_("What does a total of 0 say about each {noun} of a row?")
    ),
    "everything-hit": Move(
        1, N_("Everything hit"), N_("All {pieces} of the row are hits. What is the secret made of?")
    ),
    "count-the-hits": Move(
        1,
        N_("Count the hits"),
        N_(
            "Which {pieces} of the row can make up its total? Use what you know about hot and cold."
        ),
    ),
    "count-the-pegs": Move(
        1,
        N_("Count the {pieces}"),
        N_("How many {pieces} does the secret have, and which {nouns} can still supply them?"),
    ),
    "no-exact-peg": Move(
        1, N_("No exact peg"), N_("Nothing here is in its right place. Which cells can you strike?")
    ),
    "count-the-exact": Move(
        1,
        N_("Count the exact pegs"),
        N_("How many {pieces} of the row are in their right place, and which can they be?"),
    ),
    "no-misplaced-peg": Move(
        1,
        N_("No misplaced peg"),
        N_("The row's {pieces} are either in their right place or no hit at all. Which is it?"),
    ),
    "last-free-cell": Move(
        1,
        N_("Last free cell"),
        N_("Each place needs a {noun}, and each hot {noun} needs a place. What is still free?"),
    ),
    "count-the-cells": Move(
        1,
        N_("Count the free cells"),
        N_("How many cells are still free for this {noun}? How often can it occur, then?"),
    ),
    "count-one": Move(
        1,
        N_("Count one {noun}"),
        N_("How often can this {noun} occur, and how often have you placed it?"),
    ),
    "count-the-rest": Move(
        2,
        N_("Count the rest"),
        N_("How many {pieces} of the secret are found here? What does that leave for the rest?"),
    ),
    "swap-one": Move(
        2,
        N_("Swap one {noun}"),
        N_("One {noun} has gone and another has come. What happened to the total?"),
    ),
    "compare-totals": Move(
        2,
        N_("Compare the totals"),
        N_("Cover up what both rows share. How can the rest explain the two totals?"),
    ),
    "swap-two-places": Move(
        2,
        N_("Swap two places"),
        N_("Two {pieces} have changed places. How many are right before, and how many after?"),
    ),
    "compare-places": Move(
        2,
        N_("Compare the places"),
        N_("Cover up the places where both rows agree. How many other {pieces} are right?"),
    ),
    "suppose-and-refute": Move(
        3, N_("Suppose and refute"), N_("Suppose {fact}. Follow that until something breaks.")
    ),
}

_WITH_BULLS = {
    "no-exact-peg": N_("No bull"),
    "count-the-exact": N_("Count the bulls"),
    "no-misplaced-peg": N_("No cow"),
}


def title(move: str, rules: Rules) -> str:
    """The name of a move, in the words of the game's look."""
    with_bulls = rules.pegs == "bulls-cows" and move in _WITH_BULLS
    words = _(_WITH_BULLS[move] if with_bulls else MOVES[move].title)
    return words.format(noun=noun(rules), pieces=pieces(rules))
