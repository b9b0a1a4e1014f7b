"""Saved work is never hidden by newer work, and never taken for the answer to another question."""

import errno
import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

import mmteach as mm
from mmteach.saving import stores
from mmteach.saving.outcome import Outcome
from mmteach.saving.work import latest, outcomes
from tests.lessons.reader import words
from tests.released.cells import NOTEBOOKS, by_key, notebook_cells, run
from tests.ui.counter import Counter

pytestmark = pytest.mark.usefixtures("saved_work")
SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def locked(monkeypatch):
    """`with locked("open", 2):` makes that method of Path fail twice on saved files."""
    monkeypatch.setattr(stores, "PAUSES", (0, 0, 0))

    @contextmanager
    def lock(method, times=1000):
        real, left = getattr(Path, method), iter(range(times))

        def busy(path, *arguments, **options):
            if path.exists() and next(left, None) is not None:
                raise PermissionError(errno.EACCES, "In use")
            return real(path, *arguments, **options)

        with monkeypatch.context() as patched:
            patched.setattr(Path, method, busy)
            yield

    return lock


def thirty():
    Counter().act("add", 30)


@pytest.mark.parametrize("method", ["open", "replace"])
def test_a_short_lock_goes_unnoticed(locked, method):
    thirty()
    with locked(method, 2):
        counter = Counter()
        counter.act("add", 1)
    assert "mm-notice " not in counter.html
    assert Counter().count == 31


def test_a_long_lock_is_named_and_no_click_hides_the_file(locked, saved_work):
    thirty()
    with locked("open"):
        counter, unread = Counter(), []
        assert not counter.act("add", 1)
        assert "cannot be read just now (In use)" in words(counter)
        assert latest("test.", unread) == {}
    assert unread == [file.name for file in saved_work.iterdir()]
    counter.act("keeper.retry")
    assert (counter.count, "cannot be read" in counter.html) == (30, False)


def test_a_lock_in_the_middle_of_work_loses_nothing(locked):
    counter = Counter()
    counter.act("add", 30)
    with locked("open"):
        assert not counter.act("add", 1)
    assert counter.act("add", 1)
    assert Counter().count == 31


def test_a_newer_releases_file_is_hidden_only_on_request(saved_work):
    thirty()
    (file,) = saved_work.iterdir()
    ours = file.read_text()
    file.write_text(json.dumps({**json.loads(ours), "version": 99}))
    counter = Counter()
    assert not counter.act("add", 1)
    assert "newer mmteach" in words(counter)
    assert counter.act("keeper.afresh") and counter.act("add", 1)
    file.write_text(ours)  # as after an update
    assert "other saved work" in words(Counter())


def test_a_hidden_file_is_offered_back_and_the_choice_can_be_undone(saved_work):
    thirty()
    (file,) = saved_work.iterdir()
    newer = file.read_text().replace('"count": 30', '"count": 1')
    file.with_name(file.name.replace(".1.json", ".2.json")).write_text(newer)
    counter = Counter()
    assert (counter.count, "other saved work" in words(counter)) == (1, True)
    for count in (30, 1, 30):
        counter.act("keeper.earlier")
        counter = Counter()
        assert (counter.count, "other saved work" in words(counter)) == (count, True)
    counter.act("keeper.decline")
    assert (Counter().count, "other saved work" in words(Counter())) == (30, False)
    assert '"count": 30' in file.read_text()


def choice(options, answer="yes", question="Q"):
    return mm.ask.choice(question, options, answer, key="t.q")


EDITS = {
    "swapped options": (lambda: choice(["yes", "no"]), 0, lambda: choice(["no", "yes"])),
    "another answer": (lambda: choice(["yes", "no"]), 0, lambda: choice(["yes", "no"], "no")),
    "wrong options swapped": (
        lambda: choice(["yes", "no", "never"]),
        1,
        lambda: choice(["yes", "never", "no"]),
    ),
    "another number": (
        lambda: mm.ask.number("Q", 3, key="t.q"),
        "3",
        lambda: mm.ask.number("Q", 4, key="t.q"),
    ),
    "another judge": (
        lambda: mm.ask.text("Q", "cat".__eq__, key="t.q"),
        "dog",
        lambda: mm.ask.text("Q", "dog".__eq__, key="t.q"),
    ),
}


@pytest.mark.parametrize(("before", "answer", "after"), EDITS.values(), ids=EDITS)
def test_an_edited_question_starts_afresh_and_the_old_one_keeps_its_answer(before, answer, after):
    old = before()
    old.act("answer", answer)
    new = after()
    assert (new.outcome(), new.verdict, outcomes("t.")) == (Outcome(), None, {})
    assert "mm-notice " not in new.html
    new.act("answer", answer)
    assert (before().outcome(), before().draft) == (old.outcome(), old.draft)
    assert outcomes("t.") == {"t.q": old.outcome()}
    assert after().outcome() == new.outcome() != Outcome()


def test_a_reworded_question_keeps_its_answer():
    choice(["yes", "no"]).act("answer", 0)
    assert choice(["ja", "nein"], "ja", "Frage").right


def test_the_editions_share_their_answers_except_where_the_words_differ(saved_work):
    def questions(language):
        paths = sorted((NOTEBOOKS / language).glob("*.ipynb"))
        found = by_key(value for path in paths for value in run(notebook_cells(path)))
        return {key: each for key, each in found.items() if hasattr(each, "tasks")}

    english = questions("en")
    for question in english.values():
        question.keeper.slot.save(question.keeper.work()._replace(outcome=Outcome("shown")))
    german = questions("de")
    apart = {key for key, question in german.items() if question.outcome() == Outcome()}
    assert {key.partition(".")[0] for key in apart} == {"09"}
    assert all("mm-warn" not in question.html for question in german.values())
    assert len(apart) >= 8


def test_version_2_opens(saved_work):
    shutil.copytree(SAMPLES / "saved-work-2", saved_work)
    question = mm.ask.choice("Is PLANT a word?", ["no", "yes"], "yes", key="sample.choice")
    assert (question.right, question.outcome()) == (True, Outcome("solved", ("A",)))
    assert question.counts == {"hints": 2}
