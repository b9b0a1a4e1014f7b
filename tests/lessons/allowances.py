"""How many minutes each section of a lesson takes, by the allowances in the teacher's guide.

`python -m tests.lessons.allowances 02` prints them, for writing a plan.
"""

import re
import sys
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from mmteach.course.lessons import LESSONS
from mmteach.course.running import cells_of, run_lesson

WORDS_A_MINUTE = 120
MINUTES = {
    1: "Prediction Estimate Hidden",
    2: "Choice Number Scoring BrokenRow WrongRow Impossible HandIn",
    3: "Code Guess Text HotCold Striking Placing ProvedLetters Ordering FaultyLine",
    4: "Exercise drill Sorter Explorer Cracker TreeBrowser Race Survey GameReview Planner Practice",
    5: "ProofQuestion Trainer",
    10: "Board PuzzleBoard ProofBoard Assistant",
}
ALLOWANCE = {kind: minutes for minutes, kinds in MINUTES.items() for kind in kinds.split()}


class Section(NamedTuple):
    words: int
    tasks: list[str]

    @property
    def minutes(self):
        return sum(ALLOWANCE[kind] for kind in self.tasks)


def kind_of(widget):
    tasks = getattr(widget, "tasks", None)
    return type(widget).__name__ if not tasks else tasks[0].kind if len(tasks) == 1 else "drill"


@cache
def sections(path):
    """By heading, in order. What stands under the title counts towards the first section."""
    words, heading = defaultdict(int), None
    for kind, source in cells_of(path):
        for line in source.splitlines() if kind == "markdown" else ():
            if found := re.match(r"##+ +(.+)", line):
                heading = re.sub(r"[`*]", "", found[1])
                words[heading] += words.pop(None, 0)
            words[heading] += len(re.findall(r"\w+", line))
    tasks = defaultdict(list)
    for cell in run_lesson(path).cells:
        tasks[cell.section or next(iter(words))] += map(kind_of, cell.widgets)
    return {heading: Section(count, tasks[heading]) for heading, count in words.items()}


def reading(words):
    """Whole minutes, and at least one."""
    return max(1, round(words / WORDS_A_MINUTE))


if __name__ == "__main__":
    for path in sorted(LESSONS.glob(f"*/{sys.argv[1]}*.ipynb")):
        print(path.parent.name)
        for heading, section in sections(path).items():
            print(f"  {heading}: {section.words} words, {section.minutes} min {section.tasks}")
