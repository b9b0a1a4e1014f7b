"""Work through a programming lesson: replace a function, and run its check again."""

import json
import linecache
import re
from contextlib import contextmanager

import pytest

from tests.lessons.reader import NOTEBOOKS, Lesson, words


class Programmer(Lesson):
    def __init__(self, name, language="en"):
        super().__init__(name, language)
        notebook = json.loads((NOTEBOOKS / language / f"{name}.ipynb").read_text(encoding="utf-8"))
        self.sources = ["".join(cell["source"]) for cell in notebook["cells"]]

    def define(self, source):
        """Run the learner's cell alone. Gives the name of its function."""
        linecache.cache["<learner>"] = (0, None, source.splitlines(keepends=True), "<learner>")
        exec(compile(source, "<learner>", "exec"), self.names)
        return re.search(r"def (\w+)", source)[1]

    def write(self, source):
        """Run the learner's cell, and the check below it. Gives the check."""
        name = self.define(source)
        return self.rerun(f"mm.ask.function(\n    {name},")

    def assert_replies(self, slips):
        """A slip is a solution, a part of it, what replaces that, and phrases of the reply."""
        for source, right, wrong, *phrases in slips:
            check = self.write(slip(source, right, wrong))
            assert not check.right
            for phrase in phrases:
                assert phrase in words(check)

    def rerun(self, text):
        [source] = [source for source in self.sources if text in source]
        return self._run(source)


@contextmanager
def impatient():
    """Stop an endless loop soon."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("mmteach.ask.exercise.SECONDS_FOR_A_CASE", 0.2)
        patch.setattr("mmteach.boards.notes_own.SECONDS_FOR_A_CALL", 0.2)
        patch.setattr("mmteach.strategies.own.SECONDS_FOR_A_CALL", 0.2)
        yield


def slip(source, right, wrong):
    """A solution with one part of it changed."""
    assert source.count(right) == 1
    return source.replace(right, wrong)
