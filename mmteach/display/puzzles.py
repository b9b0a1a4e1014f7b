"""A puzzle shows its task, its rows and its id, and never its solution."""

from mmteach.deduce.puzzles import Puzzle
from mmteach.display.forms import picture, text
from mmteach.display.game import pegs, rows_picture
from mmteach.display.html import Html, join, tag
from mmteach.game.words import feedback_words
from mmteach.i18n import _


def _heading(puzzle: Puzzle) -> str:
    return _("Puzzle {id}, level {level}").format(id=puzzle.id, level=puzzle.level)


@text.register
def _puzzle_text(puzzle: Puzzle) -> str:
    rules = puzzle.clues.rules
    rows = (
        f"{number}. {guess}: {feedback_words(feedback, rules)}"
        for number, (guess, feedback) in enumerate(puzzle.clues, start=1)
    )
    return "\n".join([_heading(puzzle), f"{text(rules)} {puzzle.task}", *rows])


@picture.register
def _puzzle_picture(puzzle: Puzzle) -> Html:
    rules = puzzle.clues.rules
    return join(
        tag("p", tag("strong", puzzle.task)),
        tag("p", text(rules), " ", pegs(rules.symbols, rules), class_="mm-small"),
        rows_picture(puzzle.clues),
        tag("p", _heading(puzzle), class_="mm-faint"),
    )
