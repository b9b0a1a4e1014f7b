"""The hand-ins that a teacher has pasted or picked, and those that could not be read."""

from collections import Counter, defaultdict
from typing import NamedTuple

from mmteach._base.i18n import N_, _
from mmteach._base.typed import quoted, require_size
from mmteach.saving import hand_ins
from mmteach.saving.hand_ins import Unread, Work
from mmteach.saving.work import State
from mmteach.teacher.homework.unpacking import LARGEST_FILE, Unpacker, without_markup

REASONS = {
    "damaged": N_("It is cut short or changed. Ask for it again."),
    "newer": N_("It comes from a newer mmteach. Update yours to read it."),
    "empty": N_("There is no hand-in in this file."),
    "no-text": N_("This file cannot be read here. Open it, and paste its text."),
    "no-bytes": N_("It arrived empty. If it is large, pick it on its own."),
    "locked": N_("It has a password or an unusual compression. Unpack it, and pick its files."),
    "too-large": N_("It is too large. Unpack or open it, and add what it holds."),
    "too-deep": N_("It lies inside too many mails and archives. Unpack it, and pick its files."),
}


class Problem(NamedTuple):
    """`file` is empty for pasted text, and `line` is 0 for a whole file."""

    file: str
    label: str
    line: int
    reason: str

    def __str__(self) -> str:
        pasted = _("line {n} of the pasted text").format(n=self.line)
        place = quoted(self.file, 200) if self.file else pasted
        whose = f"{quoted(self.label, 100)} ({place})" if self.label else place
        return _("Not counted: {whose}. {why}").format(whose=whose, why=_(REASONS[self.reason]))


class Inbox:
    """Adding gives the number of hand-ins that were "new", "known" and "unread"."""

    def __init__(self) -> None:
        self.works: list[Work] = []
        self.problems: list[Problem] = []

    def add_text(self, text: str) -> Counter[str]:
        require_size(len(text))
        return self._add("", _hand_ins_in(text))

    def add_file(self, name: str, content: bytes) -> Counter[str]:
        """Each file inside it is accounted for: it has a hand-in, or it is named as a problem."""
        if not 0 < len(content) <= LARGEST_FILE:
            return self._note(Problem(name, "", 0, "too-large" if content else "no-bytes"))
        by_file: dict[str, list[Work | Unread]] = defaultdict(list)
        for part in Unpacker().parts(name, content):
            found = [Unread("", 0, part.problem)] if part.problem else _hand_ins_in(part.text)
            by_file[part.file] += [it for it in found if not _repeats(it, by_file[part.file])]
        counts: Counter[str] = Counter()
        for file, found in by_file.items():
            has_attachments = any(other.startswith(f"{file} / ") for other in by_file)
            if found or not has_attachments:
                counts += self._add(file, found or [Unread("", 0, "empty")])
        return counts or self._note(Problem(name, "", 0, "empty"))

    def _add(self, file: str, found: list[Work | Unread]) -> Counter[str]:
        counts: Counter[str] = Counter()
        for it in found:
            if isinstance(it, Unread):
                counts += self._note(Problem(file, *it))
            elif it in self.works:
                counts["known"] += 1
            else:
                self.works.append(it)
                counts["new"] += 1
        return counts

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


def _hand_ins_in(text: str) -> list[Work | Unread]:
    """A text is read as it stands and without markup. The reading with more hand-ins counts."""
    readings = (list(hand_ins.find(form)) for form in (without_markup(text), text))
    return max(readings, key=lambda found: (sum(isinstance(it, Work) for it in found), len(found)))


def _repeats(it: Work | Unread, earlier: list[Work | Unread]) -> bool:
    """Is this only the mail's text again, in another form?"""
    if isinstance(it, Work):
        return it in earlier
    return any(isinstance(other, Unread) and other.label == it.label for other in earlier)
