"""Hints, proofs and puzzles as text and as pictures."""

from collections.abc import Iterator
from textwrap import indent

from mmteach._base.i18n import _
from mmteach.game.words import feedback_words
from mmteach.proofs.hints import Hint
from mmteach.proofs.puzzles import Puzzle
from mmteach.proofs.sentences.wording import close, say
from mmteach.proofs.steps import Proof, Step
from mmteach.show.forms import picture, text
from mmteach.show.game import pegs, rows_picture
from mmteach.show.html import Html, join, tag


@text.register
def _hint_text(hint: Hint) -> str:
    return "\n".join(hint.stages)


def stage_pictures(hint: Hint) -> list[Html]:
    """The stages, with a proof drawn as a proof."""
    stages = [tag("p", stage) for stage in hint.stages]
    if hint.proof:
        stages[-1] = picture(hint.proof[0] if len(hint.proof) == 1 else hint.proof)
    return stages


@picture.register
def _hint_picture(hint: Hint) -> Html:
    *earlier, shown = stage_pictures(hint)
    for stage in reversed(earlier):
        shown = join(stage, tag("details", tag("summary", _("More help")), shown))
    return shown


def _lines(step: Step, number: str = "") -> Iterator[str]:
    yield say(step)
    for position, substep in enumerate(step.substeps, start=1):
        first, *rest = _lines(substep, f"{number}{position}.")
        yield indent("\n".join([f"({number}{position}) {first}", *rest]), "   ")
    if step.substeps:
        yield f"   {close(step)}"


@text.register
def _step_text(step: Step) -> str:
    return f"{step.title}: " + "\n".join(_lines(step))


@text.register
def _proof_text(proof: Proof) -> str:
    numbered = (f"{number}. {step}" for number, step in enumerate(proof, start=1))
    return "\n".join(numbered) or _no_steps()


def _argument(step: Step) -> Html:
    if not step.substeps:
        return join(say(step))
    substeps = (tag("li", _argument(substep)) for substep in step.substeps)
    return join(say(step), tag("ol", substeps, class_="mm-substeps"), close(step))


@picture.register
def _step_picture(step: Step) -> Html:
    needs = (
        _("level 1: direct"),
        _("level 2: two rows"),
        _("level 3: a supposition"),
        _("level 4: several cases"),
    )
    level = tag("span", needs[step.level - 1], class_="mm-step-level")
    heading = tag("div", tag("strong", step.title), " ", level)
    return tag("div", heading, tag("div", _argument(step)), class_="mm-step")


@picture.register
def _proof_picture(proof: Proof) -> Html:
    if not proof:
        return tag("p", _no_steps())
    return tag("ol", (tag("li", picture(step)) for step in proof), class_="mm-proof")


def _no_steps() -> str:
    return _("There are no steps to show.")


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
