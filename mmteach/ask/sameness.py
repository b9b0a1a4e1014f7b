"""Does a saved answer belong to this question?

An author may reword a question, or translate it, and its answers stay. They do not stay if the
options have changed places, if the words that it is about have changed (PLANT in English, STERN
in German), or if an answer that was right is now wrong, or the other way round.
"""

import re
from collections.abc import Sequence
from typing import Any

from mmteach._base.errors import InputError
from mmteach.ask.task import Task
from mmteach.saving.documents import digest
from mmteach.saving.outcome import Outcome
from mmteach.saving.work import OtherTaskError, State


def fingerprint(task: Task, witness: list[Any] | None) -> State:
    """`witness` is a round, an answer given in it, and whether that was right."""
    labels = task.labels()
    capitals = re.findall(r"\b[A-ZÄÖÜẞ]{5,}\b", " ".join([task.question, *labels]))
    options = [digest(label) for label in labels]
    return {"words": digest(*sorted(set(capitals))), "options": options, "witness": witness}


def require_same_question(tasks: Sequence[Task], saved: State, outcome: Outcome) -> None:
    if "asked" in saved:
        then, now = saved["asked"], fingerprint(tasks[0], None)
        pairs = zip(then["options"], now["options"], strict=True)
        moved = any(old != new and old in now["options"] for old, new in pairs)
        if moved or then["words"] != now["words"]:
            raise OtherTaskError
        if then["witness"]:
            number, answer, right = then["witness"]
            if _is_right(tasks[number], answer) != right:
                raise OtherTaskError
    elif saved["answer"]:  # version 1 tells less: an unsolved question has no right answer saved
        right = _is_right(tasks[saved["round"]], saved["answer"])
        if right and outcome.status == "tried" and len(tasks) == 1:
            raise OtherTaskError


def _is_right(task: Task, answer: str) -> bool | None:
    try:
        return task.judge(answer).right
    except InputError:  # such as a word from the other language's list
        raise OtherTaskError from None
