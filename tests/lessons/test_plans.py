"""Each teacher's plan fills 45 minutes, by the allowances that the guide states."""

import re
from pathlib import Path

import pytest

from mmteach.course.lessons import LESSONS
from tests.lessons.allowances import reading, sections

GUIDE = Path(__file__).parents[2] / "docs/teacher"
NUMBERED = [path for path in sorted(LESSONS.glob("*/[0-9]*.ipynb")) if path.name[:2] != "00"]
WHOLE_CORE = ("01", "02", "03", "04", "05", "11", "12", "13")
MOST_TASKS = 9


def plan(path):
    """For each line: from, to, its sections, and the minutes for reading, tasks and talk."""
    text = (GUIDE / path.parent.name / f"{path.stem}.md").read_text("utf-8")
    lines = re.findall(r"(?m)^\| (\d+)–(\d+) \| (.+?) \| (\d+) \| (\d+) \| (\d+) \|", text)
    return [(int(a), int(b), names.split("; "), *map(int, rest)) for a, b, names, *rest in lines]


@pytest.mark.parametrize("path", NUMBERED, ids=lambda path: f"{path.parent.name}/{path.name[:2]}")
def test_the_minutes_add_up_to_45(path):
    found, now, planned = sections(path), 0, []
    for start, end, names, read, tasks, talk in plan(path):
        assert read == reading(sum(found[name].words for name in names)), names
        assert tasks == sum(found[name].minutes for name in names), names
        assert (start, end) == (now, now + read + tasks + talk), names
        now, planned = end, planned + names
    assert now == 45
    if path.name[:2] in WHOLE_CORE:
        last = next(n for n, section in enumerate(found.values()) if "HandIn" in section.tasks)
        assert planned == list(found)[: last + 1]
        core = [task for name in planned for task in found[name].tasks if task != "HandIn"]
        assert len(core) <= MOST_TASKS
