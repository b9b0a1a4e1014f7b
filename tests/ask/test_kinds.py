"""Saved answers are found by a task's `kind`, never by the name of its class."""

import pytest

import mmteach as mm
from mmteach.ask.numbers import Estimate
from mmteach.ask.question import Question
from mmteach.ask.task import Task
from tests.released.cases import TASKS

STORED = {
    "BrokenRow", "Choice", "Code", "Estimate", "Exercise", "Guess", "Hidden", "HotCold",
    "Impossible", "Number", "Placing", "Prediction", "ProvedLetters", "Scoring", "Striking",
    "Text", "WrongRow",
}  # fmt: skip


def heirs(parent):
    return {heir for child in parent.__subclasses__() for heir in (child, *heirs(child))}


def test_the_released_kinds_are_frozen():
    assert {case.make(None).task.kind for case in TASKS.values()} == STORED


def test_no_task_shares_or_inherits_its_kind():
    ours = [task for task in heirs(Task) if task.__module__.startswith("mmteach")]
    kinds = [task.kind for task in ours if hasattr(task, "kind")]
    assert len(kinds) == len(set(kinds)) >= len(STORED)


@pytest.mark.parametrize(("changes", "found"), [({}, True), ({"kind": "Guesstimate"}, False)])
def test_renaming_a_class_keeps_the_answers_and_changing_a_kind_does_not(
    changes, found, saved_work
):
    mm.ask.estimate("?", 208, key="t.estimate").act("answer", "100")
    renamed = type("Guesstimate", (Estimate,), changes)
    assert Question(renamed("?", 208), key="t.estimate").finished == found
