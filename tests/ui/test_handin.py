"""The pupil's side of homework."""

import pytest

import mmteach as mm
from mmteach.saving.hand_ins import find
from mmteach.saving.outcome import Outcome


def answer(key, *answers):
    question = mm.ask.number("How many?", 3, key=key)
    for typed in answers:
        question.act("answer", typed)
    return question


def handed_in(widget):
    (work,) = find(widget.text)
    return work


def test_it_holds_this_lessons_work_as_it_is_at_the_click(saved_work):
    widget = mm.HandIn("1")
    answer("1.first", "4", "3"), answer("1.untouched"), answer("10.other", "3")
    answer("1.second").act("show")
    assert widget.act("make", name="  Ada \t Byron ")
    work = handed_in(widget)
    assert (work.name, work.lesson) == ("Ada Byron", "1")
    assert work.outcomes == {"first": Outcome("solved", ("4",)), "second": Outcome("shown")}
    assert widget.text in widget.html


def test_later_work_reaches_the_copy_and_the_file(saved_work):
    widget, sent = mm.HandIn("t"), []
    widget.download = lambda *file: sent.append(file)
    answer("t.first", "3")
    widget.act("make", name="../Zoë")
    widget.act("copied", True)
    assert "Copied." in widget.html
    answer("t.second", "3")
    widget.act("copied", True)
    assert "copy it once more" in widget.html
    assert len(handed_in(widget).outcomes) == 2
    answer("t.third", "3")
    widget.act("save")
    ((name, content, _type),) = sent
    assert name == "mmteach-t-Zoë.txt"
    assert [len(work.outcomes) for work in find(content.decode())] == [3]


def test_work_that_could_not_be_saved_is_handed_in(saved_work):
    saved_work.write_text("a file stands where the folder should be")
    assert "cannot be saved" in answer("t.first", "5").html
    widget = mm.HandIn("t")
    widget.act("make", name="Ada")
    assert handed_in(widget).outcomes == {"first": Outcome("tried", ("5",))}


def test_it_works_with_saving_switched_off():
    answer("unsaved.first", "3")
    widget = mm.HandIn("unsaved")
    widget.act("make", name="Ada")
    assert handed_in(widget).outcomes == {"first": Outcome("solved")}


@pytest.mark.parametrize(
    ("name", "says"), [(" ", "Type your name"), ("x" * 61, "too long"), ("Ada", "nothing to hand")]
)
def test_refusals_name_the_fix(saved_work, name, says):
    widget = mm.HandIn("t")
    assert not widget.act("make", name=name)
    assert says in widget.html
    assert widget.text == ""


def test_a_name_stays_text(saved_work):
    answer("t.first", "3")
    widget = mm.HandIn("t")
    widget.act("make", name="</textarea><img src=x onerror=alert(1)>")
    assert "<img" not in widget.html
    assert "img" not in widget.summary() + widget.picture()


@pytest.mark.parametrize("lesson", [2, "", "."])
def test_a_lesson_is_named_by_a_text(lesson):
    with pytest.raises(mm.InputError, match='"02"'):
        mm.HandIn(lesson)
