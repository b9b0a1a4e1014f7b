"""A learner's copies of the lessons, when mmteach is updated."""

import json

import pytest

from mmteach.course import lessons
from mmteach.course.lessons import copy_lessons, read_notebook, write_notebook


def cell(source, kind="code"):
    run = {"outputs": [], "execution_count": None} if kind == "code" else {}
    return {"cell_type": kind, "metadata": {}, "source": [source], **run}


def notebook(*cells, **metadata):
    return {"cells": list(cells), "metadata": metadata, "nbformat": 4, "nbformat_minor": 4}


class Course:
    def __init__(self, folder):
        self.folder = folder
        self.copy = folder / "mine/en/01-one.ipynb"
        (folder / "release/en").mkdir(parents=True)

    def release(self, title):
        lesson = notebook(cell(title, "markdown"), cell("1 + 1"))
        write_notebook(self.folder / "release/en/01-one.ipynb", lesson)
        return copy_lessons(self.folder / "mine", "en")

    def change(self, how):
        copy = read_notebook(self.copy)
        how(copy["cells"])
        write_notebook(self.copy, copy)


@pytest.fixture
def course(tmp_path, monkeypatch):
    monkeypatch.setattr(lessons, "LESSONS", tmp_path / "release")
    course = Course(tmp_path)
    course.release("# Old")
    return course


def run(cells):
    cells[1].update(execution_count=1, outputs=[{"output_type": "stream", "text": "2"}])
    cells.append(cell(""))


def test_a_lesson_that_was_only_run_is_updated(course):
    course.change(run)
    assert course.release("# Old") == ([], [])
    assert course.release("# New") == ([course.copy], [])
    assert "# New" in course.copy.read_text()


def test_a_copy_made_by_the_first_release_is_updated(course):
    old = notebook(cell("# Old", "markdown"), cell("1 + 1"), mmteach={"copied": "b2f62b71223377ce"})
    run(old["cells"])
    write_notebook(course.copy, old)
    assert course.release("# New") == ([course.copy], [])


@pytest.mark.parametrize(
    "edit",
    [
        lambda cells: cells[1].update(source=["2 + 2"]),
        lambda cells: cells.append(cell("My notes", "markdown")),
        lambda cells: cells.pop(),
    ],
)
def test_an_edited_lesson_is_kept(course, edit):
    course.change(edit)
    mine = course.copy.read_bytes()
    assert course.release("# Old") == ([], [])
    written, [note] = course.release("# New")
    assert "You have changed 01-one.ipynb" in note
    assert (written, course.copy.read_bytes()) == ([], mine)


def test_a_notebook_of_the_same_name_that_is_no_copy_is_kept(course):
    write_notebook(course.copy, notebook(cell("mine")))
    assert course.release("# Old").written == []


@pytest.mark.parametrize("rests", [[b'{"cells": [{"source": "my fun', b""], [b"\xff\x00", b"[]"]])
def test_a_damaged_lesson_is_named_set_aside_and_replaced(course, rests):
    for number, rest in enumerate(rests, 1):
        course.copy.write_bytes(rest)
        written, [note] = course.release("# Old")
        assert written == [course.copy]
        assert "cut short or damaged" in note
        assert f"01-one.damaged-{number}.txt" in note
    assert [path.read_bytes() for path in sorted(course.copy.parent.glob("*.txt"))] == rests


def test_the_checkpoint_of_a_damaged_lesson_comes_back(course):
    course.change(lambda cells: cells[1].update(source=["my function"]))
    checkpoint = course.copy.parent / ".ipynb_checkpoints/01-one-checkpoint.ipynb"
    checkpoint.parent.mkdir()
    checkpoint.write_text(json.dumps(read_notebook(course.copy)))
    course.copy.write_text("{")
    course.release("# New")
    assert "my function" in course.copy.read_text()


def test_a_locked_lesson_is_not_called_damaged(course, monkeypatch):
    def locked(path):
        if path == course.copy:
            raise PermissionError(13, "Permission denied", str(path))
        return read_notebook(path)

    monkeypatch.setattr(lessons, "read_notebook", locked)
    written, [note] = course.release("# New")
    assert "cannot be opened just now (Permission denied)" in note
    assert (written, list(course.copy.parent.iterdir())) == ([], [course.copy])
