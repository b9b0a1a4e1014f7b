"""Proofs as numbered steps. The steps within a supposition are numbered too."""

from collections.abc import Iterator
from textwrap import indent

from mmteach.deduce.steps import Proof, Step
from mmteach.deduce.wording import close, say
from mmteach.display.forms import picture, text
from mmteach.display.html import Html, join, tag
from mmteach.i18n import _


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
