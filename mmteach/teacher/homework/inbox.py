"""The hand-ins that a teacher has pasted or picked, and those that could not be read."""

import email
from collections import Counter
from typing import NamedTuple

from mmteach._base.errors import InputError
from mmteach._base.i18n import N_, _
from mmteach._base.typed import decode, quoted, require_size
from mmteach.saving import hand_ins
from mmteach.saving.hand_ins import Unread, Work
from mmteach.saving.work import State

REASONS = {
    "damaged": N_("It is cut short or changed. Ask for it again."),
    "newer": N_("It comes from a newer mmteach. Update yours to read it."),
    "empty": N_("There is no hand-in in this file."),
    "no-text": N_("This is no text file of up to 1 MB. Open it, and paste its text."),
}


class Problem(NamedTuple):
    """`file` is empty for pasted text, and `line` is 0 for a whole file."""

    file: str
    label: str
    line: int
    reason: str

    def __str__(self) -> str:
        pasted = _("line {n} of the pasted text").format(n=self.line)
        place = quoted(self.file, 100) if self.file else pasted
        whose = f"{quoted(self.label, 100)} ({place})" if self.label else place
        return _("Not counted: {whose}. {why}").format(whose=whose, why=_(REASONS[self.reason]))


class Inbox:
    """Adding gives the number of hand-ins that were "new", "known" and "unread"."""

    def __init__(self) -> None:
        self.works: list[Work] = []
        self.problems: list[Problem] = []

    def add_text(self, text: str, file: str = "") -> Counter[str]:
        require_size(len(text))
        counts: Counter[str] = Counter()
        for found in hand_ins.find(text):
            if isinstance(found, Unread):
                counts += self._note(Problem(file, *found))
            elif found in self.works:
                counts["known"] += 1
            else:
                self.works.append(found)
                counts["new"] += 1
        return counts

    def add_file(self, name: str, content: bytes) -> Counter[str]:
        try:
            text = decode(content)
            counts = self.add_text(_mail(content) if name.lower().endswith(".eml") else text, name)
        except InputError:
            return self._note(Problem(name, "", 0, "no-text"))
        return counts or self._note(Problem(name, "", 0, "empty"))

    def _note(self, problem: Problem) -> Counter[str]:
        if problem not in self.problems:
            self.problems.append(problem)
        return Counter(unread=1)

    def snapshot(self) -> State:
        texts = [hand_ins.write(work) for work in self.works]
        return {"hand_ins": texts, "problems": [list(problem) for problem in self.problems]}

    def restore(self, saved: State) -> None:
        self.works, self.problems = [], [Problem(*problem) for problem in saved["problems"]]
        for text in saved["hand_ins"]:
            self.add_text(text)


def _mail(content: bytes) -> str:
    """The plain text of a saved mail and of its attachments; its HTML if it has nothing else."""
    parts = list(email.message_from_bytes(content).walk())
    chosen = [part for part in parts if part.get_content_type() == "text/plain"] or parts
    bodies = (part.get_payload(decode=True) for part in chosen)
    return "\n".join(decode(body) for body in bodies if isinstance(body, bytes))
