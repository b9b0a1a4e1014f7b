"""All work as one file, between two devices."""

import json
from pathlib import Path

import pytest

import mmteach as mm
from mmteach.saving import stores, transfer
from mmteach.saving.records import records, rules_id

SAMPLE = (Path(__file__).parents[1] / "samples/all-work-1.json").read_bytes()


@pytest.fixture
def home(tmp_path):
    return stores.Folder(tmp_path / "home")


@pytest.fixture
def school(tmp_path):
    return stores.Folder(tmp_path / "school")


def question(store, *guesses):
    with stores.using(store):
        made = mm.ask.number("How many?", 9, key="t.count")
    for guess in guesses:
        made.act("answer", guess)
    return made


def opening(store, content):
    with stores.using(store):
        widget = mm.MyWork()
    widget.act("open", [("mine.json", content)])
    return widget


def file_of(store):
    return transfer.write_file(transfer.all_work(store))


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf"])
def test_the_sample_opens_whole_and_only_once(home, start):
    widget = opening(home, start + SAMPLE)
    assert "return len(codes)" in widget.html
    assert "nothing newer" in opening(home, SAMPLE).html
    with stores.using(home):
        asked = mm.ask.number("How many?", 9, key="01.count-tiny")
        assert (asked.status, asked.mistakes) == ("solved", ["6"])
        assert records(rules_id(mm.CLASSIC))[:3] == (1, 1, 5)


def test_newer_work_in_the_file_replaces_older_work(home, school):
    question(home, "1")
    opening(school, file_of(home))
    question(school, "2")
    opening(home, file_of(school))
    assert question(home).mistakes == ["1", "2"]


@pytest.mark.parametrize(("replace", "left"), [(False, ["2"]), (True, ["1"])])
def test_newer_work_on_the_device_goes_only_when_asked(home, school, replace, left):
    question(home, "1")
    question(school, "2")
    widget = opening(school, file_of(home))
    assert "For 1 task" in widget.html
    assert question(school).mistakes == ["2"]
    widget.act("take", replace)
    assert question(school).mistakes == left


def test_a_damaged_file_is_neither_overwritten_nor_in_the_way(home, school):
    question(home, "1")
    [name] = home.names()
    school.write(name, "{cut")
    opening(school, file_of(home))
    assert (school.read(name), question(school).mistakes) == ("{cut", ["1"])


def changed(**fields):
    return json.dumps(json.loads(SAMPLE) | fields).encode()


def test_a_damaged_part_is_named_and_the_rest_opens(home):
    files = json.loads(SAMPLE)["files"]
    widget = opening(home, changed(files=files | {"work-cut.1.json": "{"}))
    assert "left out: work-cut.1.json" in widget.html
    assert home.names() == sorted(files)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a file of saved work"),
        (b"\xff\xd8 a photo", "not a file of saved work"),
        (SAMPLE[:200], "damaged"),
        (changed(version=2), "newer mmteach"),
        (changed(files=[]), "not a file of saved work"),
        (changed(files={"../work-a.1.json": "{}"}), "not a file of saved work"),
        (changed(files={"work-a.1.json": 7}), "not a file of saved work"),
    ],
)
def test_a_wrong_file_is_named_and_changes_nothing(home, tmp_path, content, cause):
    html = opening(home, content).html
    assert cause in html
    assert "mine.json" in html
    assert list(tmp_path.iterdir()) == []


def test_there_must_be_something_to_save(home):
    with stores.using(home):
        assert not mm.MyWork().act("save")
