import errno
import json
import os
import shutil
from pathlib import Path

import pytest

import mmteach as mm
from mmteach.saving.outcome import Outcome
from mmteach.saving.records import add_record, records, rules_id
from mmteach.saving.stores import LONGEST
from mmteach.saving.veil import unveil, veil
from mmteach.saving.work import outcomes
from tests.ui.counter import Counter

SAMPLE = Path(__file__).parent.parent / "samples" / "saved-work-1"


def counted(amount, **options):
    counter = Counter(**options)
    counter.act("add", amount)
    return counter


def test_work_comes_back_under_its_key_and_setup(saved_work):
    counted(3)
    counted(5, setup="other rules")
    assert (Counter().count, Counter(setup="other rules").count) == (3, 5)
    assert Counter(key="test.other").count == 0


def test_looking_saves_nothing(saved_work):
    Counter().act("add", 0)
    assert not saved_work.exists()


def test_tests_neither_read_nor_leave_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MMTEACH_SAVE", raising=False)
    counted(3)
    assert Counter().count == 0
    assert list(tmp_path.iterdir()) == []


def test_both_languages_share_the_folder_beside_them(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTEST_VERSION")
    monkeypatch.delenv("MMTEACH_SAVE", raising=False)
    for language in ("en", "de"):
        (tmp_path / language).mkdir()
        monkeypatch.chdir(tmp_path / language)
        counted(1)
    assert Counter().count == 2
    assert len(list((tmp_path / "saved-work").iterdir())) == 1


@pytest.mark.parametrize("key", ["../../out", "A/b", "con", "ü" * 500])
def test_any_key_stays_inside_the_folder(saved_work, key):
    counted(2, key=key)
    assert [file.parent for file in saved_work.parent.rglob("*.json")] == [saved_work]
    assert Counter(key=key).count == 2


def test_a_second_notebook_never_overwrites_newer_work(saved_work):
    first, second = Counter(), Counter()
    first.act("add", 5)
    assert not second.act("add", 1)
    assert "another notebook" in second.html
    second.act("add", 1)
    assert Counter().count == 6


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda text: text[:30], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: text.replace('"count": 3', '"count": "three"'), "damaged"),
        (lambda text: text.replace('"solved"', "null"), "damaged"),
        (lambda text: text[:-2] + " " * (LONGEST + 1) + "}", "damaged"),
    ],
)
def test_an_unreadable_file_is_reported_and_left_and_saving_goes_on(saved_work, spoil, said):
    counted(3)
    (file,) = saved_work.iterdir()
    spoiled = spoil(file.read_text())
    file.write_text(spoiled)
    counter = Counter()
    assert said in counter.html
    assert file.name in counter.html
    assert outcomes("test.") == {}
    counter.act("add", 1)
    assert Counter().count == 1
    assert file.read_text() == spoiled


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failed_write_keeps_the_old_file_and_the_lesson_goes_on(saved_work, monkeypatch, code):
    def refuse(descriptor):
        raise OSError(code, os.strerror(code))

    counter = counted(3)
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", refuse)
        counter.act("add", 1)
        counter.act("add", 1)
        assert add_record("game", 4, won=True)[:3] == (1, 1, 4)
    assert counter.count == 5
    assert os.strerror(code) in counter.html
    assert Counter().count == 3
    assert len(list(saved_work.iterdir())) == 1
    counter.act("add", 1)
    assert "cannot be saved" not in counter.html
    assert Counter().count == 6


def test_records_count_games_for_each_set_of_rules(saved_work):
    classic = rules_id(mm.CLASSIC)
    for guesses, won in [(6, True), (2, False), (4, True), (7, True)]:
        latest = add_record(classic, guesses, won=won)
    assert latest == records(classic) == (4, 3, 4, "")
    assert records(rules_id(mm.Rules(look="pictures"))) == latest
    assert records(rules_id(mm.DIGITS)) == (0, 0, None, "")
    next(saved_work.iterdir()).write_text("{")
    assert records(classic).played == 3
    assert "damaged" in records(classic).problem


def test_a_veiled_secret_comes_back_but_looks_different_each_time():
    assert unveil(veil("03ü_")) == "03ü_"
    assert veil("12345678") != veil("12345678")


def test_outcomes_are_the_latest_under_each_key(saved_work):
    counted(1, key="02.a")
    counted(2, key="02.a", setup="later")
    counted(1, key="03.b")
    assert outcomes("02.") == {"02.a": Outcome("solved", ("slow",))}


def test_version_1_opens(saved_work):
    shutil.copytree(SAMPLE, saved_work)
    assert {json.loads(file.read_text())["version"] for file in SAMPLE.iterdir()} == {1}
    assert Counter().count == 7
    assert records(rules_id(mm.CLASSIC)) == (1, 1, 5, "")
