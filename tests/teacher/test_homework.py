"""The teacher's side of homework, fed by pupils who really answer the lessons."""

import csv
import io
import json
import os
import re
from email.message import EmailMessage
from pathlib import Path

import pytest

import mmteach as mm
from mmteach._base.i18n import get_language
from mmteach.ask.choices import Choice
from mmteach.course.lessons import pupils_lessons
from mmteach.saving.hand_ins import Work, write
from mmteach.saving.outcome import Outcome
from mmteach.teacher.homework import items
from tests.lessons.reader import Lesson, words

SAMPLES = Path(__file__).parents[1] / "samples"
SOLVED = Outcome("solved")


def hand_in(name, made=0, lesson="02", counts=None, **outcomes):
    return write(
        Work(name, lesson, 1_800_000_000 + made, outcomes or {"total": SOLVED}, counts or {})
    )


def overview(*texts, **options):
    widget = mm.teacher.Homework(**options)
    assert widget.act("paste", text="\nthanks!\n".join(texts))
    return widget


def result(widget, key):
    return next(found for found in widget.tally.results if found.item.key == key)


def names(widget):
    return [pupil.name for pupil in widget.tally.pupils]


def exported(widget, table, separator):
    sent = []
    widget.download = lambda name, content, kind: sent.append(content)
    widget.act("export", table)
    assert sent[0].startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(sent[0].decode("utf-8-sig")), delimiter=separator))


def notebook(path, *cells):
    kinds = ("markdown" if cell.startswith("#") else "code" for cell in cells)
    listed = [{"cell_type": kind, "source": cell} for kind, cell in zip(kinds, cells, strict=True)]
    path.write_text(json.dumps({"cells": listed}), encoding="utf-8")
    return path


def test_both_editions_add_up_in_the_teachers_language(tmp_path, monkeypatch):
    texts = []
    for name, language in (("Ada", "en"), ("Jörg", "de")):
        monkeypatch.setenv("MMTEACH_SAVE", str(tmp_path / name))
        lesson = Lesson("02-find-the-digits", language)
        lesson["counts"].act("answer", 1)
        lesson["swap-one"].act("answer", "200000000")
        lesson["nothing-vote"].act("answer", 0)
        lesson["total"].act("answer", "3" if name == "Ada" else "2")
        widget = mm.HandIn("02")
        widget.act("make", name=name)
        texts.append(widget.text)
    both = ["Ada", "Jörg"]
    mm.set_language("en")
    english = overview(*texts)
    assert result(english, "counts").item.wording == "How many 5s does the secret have?"
    assert result(english, "counts").mistakes == [("“exactly one”", both)]
    assert result(english, "swap-one").mistakes == [("Marked without proof: 1 is hot", both)]
    assert result(english, "total").states == {"right": 1, "open": 1}
    assert result(english, "nothing-vote").states == {"done": 2}
    assert result(english, "exit").states == {"missing": 2}
    mm.set_language("de")
    assert result(overview(*texts), "counts").mistakes == [("„genau eine“", both)]


GAME = mm.Clues(mm.DIGITS).add("1234", 1, 1).add("5678", 0, 2).add("1235", 1, 0)


@pytest.mark.parametrize(
    ("make", "click", "said"),
    [
        (lambda: mm.ask.number("?", 0.5, percent=True), ("answer", "12.5"), "“12.5%”"),
        (lambda: mm.ask.choice("?", ["0352", "1234"], "1234"), ("answer", 0), "“0352”"),
        (lambda: mm.ask.impossible("1234"), ("answer", 1), "“(0, 1)”"),
        (lambda: mm.ask.broken_row("4167", GAME), ("answer", 3), "“Yes, it fits”"),
        (lambda: mm.ask.wrong_row(GAME), ("answer", 0), "“Row 1”"),
        (lambda: mm.ask.code("?", GAME), ("answer", "4167"), "“4167”, which breaks row 1"),
        (lambda: mm.ask.code("?", GAME), ("answer", "∅"), "“There is none”"),
        (lambda: mm.ask.text("?", lambda _: False), ("answer", "cat"), "“cat”"),
        (lambda: mm.ask.hot_cold(GAME), ("answer", "000020000"), "against the rows: 5 is hot"),
        (lambda: mm.ask.hot_cold(GAME), ("answer", "000210000"), "Overlooked: 9 is cold"),
        (
            lambda: mm.ask.feedback("1234", "1122"),
            ("answer", "1,3"),
            "Secret 1234, guess 1122: “1 exact, 3 misplaced”",
        ),
        (lambda: mm.ask.function(abs, like=int, cases=[1, -1]), ("run",), "failed test 2"),
        (lambda: mm.lab.Sorter("1111", GAME_OF_TWO), ("put", 0, 0), "“1112” on the wrong pile"),
    ],
)
def test_each_kind_of_mistake_in_words(make, click, said):
    widget = make()
    widget.act(*click)
    item = items.Item("key", "", widget)
    (mistake,) = widget.outcome().mistakes
    assert item.mistake(mistake).endswith(said)
    for unknown in ("1e999999999", "nan", "?+X@9"):
        assert item.mistake(unknown) == f"“{unknown}”"


GAME_OF_TWO = mm.Clues(mm.Rules(4, "12")).add("1111", 3, 0)


@pytest.mark.parametrize("name", [path.stem.partition("-")[0] for path in pupils_lessons("en")])
def test_every_task_has_its_wording_and_its_options_one_name_in_both_editions(name, saved_work):
    options = []
    for language in ("en", "de"):
        mm.set_language(language)
        path = items.shipped(name)
        lesson = items.Lesson.read(path).named(name)
        keys = re.findall(rf'key=\\"{name}\.([\w-]+)', path.read_text(encoding="utf-8"))
        assert lesson.whole
        assert sorted(item.key for item in lesson.items) == sorted(keys)
        assert all(item.wording not in ("", item.key) for item in lesson.items)
        tasks = (getattr(item.widget, "task", None) for item in lesson.items)
        choices = (task for task in tasks if type(task) is Choice)
        options.append(
            [task.mistake_name(value) for task in choices for value, _label in task.options]
        )
    assert options[0] == options[1]
    assert not saved_work.exists()


def test_the_hardest_and_the_most_left_out_come_first():
    slip = Outcome("solved", ("?+9",))
    widget = overview(hand_in("A", exit=slip, split=SOLVED), hand_in("B", exit=Outcome("shown")))
    assert re.search(r"<b>(\d+)\. ", widget.html)[1] == str(result(widget, "exit").number)
    widget.act("order", "missing")
    assert re.search(r"<b>(\d+)\. ", widget.html)[1] == "2"


def test_a_damaged_hand_in_is_named_and_the_others_count():
    widget = overview(hand_in("Ada"), hand_in("Ben")[:50], hand_in("Cem"))
    assert names(widget) == ["Ada", "Cem"]
    assert "2 hand-ins added. 1 could not be read." in words(widget)
    assert "“Ben, 02” (line 3 of the pasted text)" in words(widget)
    assert not widget.act("paste", text="I forgot, sorry")
    assert names(widget) == ["Ada", "Cem"]


def test_files_of_all_kinds():
    mail = EmailMessage()
    mail.set_content(f"Grüße\n{hand_in('Dora')}", cte="quoted-printable")
    mail.add_attachment(hand_in("Emil").encode(), "text", "plain", filename="emil.txt")
    files = {
        "a.txt": hand_in("Ada").encode("utf-8-sig"),
        "b.txt": hand_in("Jörg").encode("utf-16"),
        "c.txt": hand_in("Çem").encode("cp1252"),
        "d.eml": mail.as_bytes(),
        "photo.png": b"\x89PNG\r\n\x1a\n\x00\x00\x00\x01",
        "essay.txt": b"My essay",
        "large.txt": b"x" * 5_000_001,
    }
    widget = mm.teacher.Homework()
    widget.act("files", list(files.items()))
    assert names(widget) == ["Ada", "Çem", "Dora", "Emil", "Jörg"]
    assert [problem.file for problem in widget.inbox.problems] == list(files)[4:]
    assert all(name in words(widget) for name in list(files)[4:])


def test_the_same_name_twice():
    late, early = hand_in("Jörg", 600), hand_in("joerg", total=Outcome("shown"))
    widget = overview(late, early, late)
    assert "1 was here already" in words(widget)
    assert "Jörg handed in 2 times" in words(widget)
    assert result(widget, "total").states == {"right": 1}
    widget.act("namesakes", "Jörg")
    assert names(widget) == ["joerg (1)", "Jörg (2)"]
    widget.act("pupil", 1)
    widget.act("remove")
    assert result(widget, "total").states == {"shown": 1}


def test_lessons_are_kept_apart():
    widget = overview(hand_in("Ada"), hand_in("Ben"), hand_in("Ada", lesson="05", exit=SOLVED))
    assert "Lesson 2: Find the digits (2 pupils)" in words(widget)
    widget.act("lesson", "05")
    assert "Lesson 5: Suppose and refute (1 pupil)" in words(widget)


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("de", ";")])
def test_csv_for_each_spreadsheet(language, separator):
    mm.set_language(language)
    risky = ["+49", "-Ben", "=1+1", "@Cem"]
    slip = Outcome("solved", ("2",))
    widget = overview(*map(hand_in, risky), hand_in('Müller; "Jo", B', total=slip))
    head, *pupils = exported(widget, "pupils", separator)
    assert [row[0] for row in pupils] == [*(f"'{name}" for name in risky), 'Müller; "Jo", B']
    assert {len(row) for row in pupils} == {len(head)}
    assert [row[2:4] for row in pupils] == [["1", "0"]] * 4 + [["0", "1"]]
    total = exported(widget, "questions", separator)[result(widget, "total").number]
    assert total[3:5] == ["4", "1"]
    assert re.fullmatch("1 × .2.", total[-1])


def test_an_authors_own_lesson(tmp_path, saved_work, capsys):
    (tmp_path / "question.txt").write_text("Which pet?")
    path = notebook(
        tmp_path / "pets.ipynb",
        "# Pets\n## Choose",
        "%matplotlib inline\nimport mmteach as mm\nmm.set_language('de')\nprint('hello')",
        "import pathlib\nasked = pathlib.Path('question.txt').read_text()",
        "display(mm.ask.choice(asked, ['cat', 'dog'], 'dog', key='pets.first'))",
        "1 / 0",
        "mm.ask.number('How many legs?', 4, key='pets.legs')",
    )
    text = hand_in("Ada", lesson="pets", first=Outcome("tried", ("A",)))
    assert "“pets” is not known here" in words(overview(text))
    assert result(overview(text), "first").mistakes == [("“A”", ["Ada"])]
    widget = mm.teacher.Homework(path)
    widget.act("paste", text=text)
    assert "Choose 1. Which pet?" in words(widget)
    assert result(widget, "first").mistakes == [("“cat”", ["Ada"])]
    assert result(widget, "legs").states == {"missing": 1}
    assert "A cell of this lesson fails" in words(widget)
    assert (get_language(), os.environ["MMTEACH_SAVE"]) == ("en", str(saved_work))
    assert capsys.readouterr().out == ""
    with pytest.raises(mm.InputError, match="not a notebook"):
        mm.teacher.Homework(tmp_path / "question.txt")


def test_a_hand_in_cannot_name_a_notebook_to_run(tmp_path):
    path = notebook(tmp_path / "trap.ipynb", "open('sprung', 'w').close()")
    for lesson in (str(path), str(path.with_suffix("")), "*", "teacher"):
        assert names(overview(hand_in("Ada", lesson=lesson))) == ["Ada"]
    assert not (tmp_path / "sprung").exists()


def test_pupils_text_stays_text():
    markup = "<img src=x onerror=alert(1)>"
    done = {markup: Outcome("tried", (markup,))}
    twice = (hand_in(markup, made, markup, **done) for made in (0, 1))
    widget = overview(*twice, hand_in(markup)[:60])
    widget.act("pupil", 0)
    assert "&lt;img" in widget.html
    assert "<img" not in widget.html
    assert "img" not in widget.summary() + widget.picture()


def test_hand_ins_are_kept_until_the_teacher_removes_them(saved_work):
    overview(hand_in("Ada"), hand_in("Ben")[:40], key="t.homework")
    widget = mm.teacher.Homework(key="t.homework")
    assert (names(widget), len(widget.inbox.problems)) == (["Ada"], 1)
    widget.act("clear")
    widget.act("clear", False)
    assert names(widget) == ["Ada"]
    widget.act("clear", True)
    assert not any(re.search("Ada|Ben", file.read_text()) for file in saved_work.iterdir())


def test_the_saved_sample_opens():
    widget = mm.teacher.Homework()
    widget.restore(json.loads((SAMPLES / "homework-1.json").read_text(encoding="utf-8")))
    assert names(widget) == ["Ada (1)", "Ada (2)"]
    assert "Ben" in str(widget.inbox.problems[0])


def test_puzzles_are_told_apart_and_a_troubled_task_has_its_answer():
    outcomes = {"cases": Outcome("tried", ("3",)), "level-2": Outcome("shown"), "clash": SOLVED}
    widget = overview(hand_in("Ada", lesson="05", **outcomes))
    assert result(widget, "level-2").item.wording.startswith("Level 2: ")
    assert sorted(re.findall(r"A right answer (\d+)", words(widget))) == ["3641", "6"]


def test_a_jotto_question_comes_with_its_rows():
    said = words(overview(hand_in("Ada", lesson="09", exit=Outcome("tried", ("ln",)))))
    assert re.search(r"Row 3 LLAMA .*? 1 × “L N” .*? A right answer A, M and N", said)


def test_a_puzzle_solved_by_hints_says_so(saved_work):
    puzzle = mm.puzzle(level=1, seed=1)
    board = mm.PuzzleBoard(puzzle, key="02.puzzle")
    for click in [("notes.hint",)] * 3 + [("editor.copy", puzzle.solution), ("submit",)]:
        assert board.act(*click)
    pupil = mm.HandIn("02")
    pupil.act("make", name="Ada")
    widget = overview(pupil.text)
    assert result(widget, "puzzle").states == {"helped": 1}
    assert "solved with hints; 3 hints" in exported(widget, "pupils", ",")[1]
    assert [hard.troubled for hard in widget.tally.hard_moves()][:1] == [["Ada"]]


def test_a_proof_and_the_trainer_are_reported_with_their_counts():
    counts = {"total": {"lines": 5, "refusals": 1}, "exit": {"mastered:swap-one": 1, "new": 3}}
    widget = overview(hand_in("Ada", counts=counts, total=SOLVED, exit=SOLVED))
    row = exported(widget, "pupils", ",")[1]
    assert "solved after mistakes; 5 lines of proof; 1 line refused" in row
    assert "solved at once; mastered: Swap one digit" in row


def test_the_hard_moves_count_pupils_and_open_their_sheet():
    counted = {
        "Ada": {"hint:swap-one": 5, "hint:compare-totals": 1, "missed:compare-places": 1},
        "Ben": {"missed:compare-totals": 1, "mastered:swap-one": 1, "hint:from-the-future": 1},
    }
    widget = overview(*(hand_in(name, counts={"total": it}) for name, it in counted.items()))
    assert re.search(
        "Compare two rows Make a sheet 2 0 Swap one digit Make a sheet 1 1", words(widget)
    )
    widget.act("class_list", names="Ada\nBen")
    widget.act("sheet", "swap-one")
    [form] = widget.widgets
    assert '<option value="swap-one" selected' in form.html
    assert "Ada\nBen</textarea>" in form.html


def test_version_1_is_not_taken_for_work_without_hints(saved_work):
    old = (SAMPLES / "hand-in-1.txt").read_text(encoding="utf-8")
    overview(old, hand_in("Ben"), key="t.homework")
    assert "1 hand-in comes from an older mmteach" in words(mm.teacher.Homework(key="t.homework"))


def test_the_class_list_says_who_is_missing(saved_work):
    widget = overview(hand_in("ada"), hand_in("Cem"), key="t.homework")
    listed = "Vorname;Name\rAda;Byron\rJürgen;<b>Groß\r=Eva;1+1"
    assert widget.act("class_file", [("7b.csv", listed.encode("mac-roman"))])
    assert not widget.act("class_file", [("photo.png", b"\x89PNG\x00\x01")])
    widget = mm.teacher.Homework(key="t.homework")
    assert "Not handed in: Jürgen &lt;b&gt;Groß · =Eva 1+1" in widget.html
    assert "Not on the list: Cem" in words(widget)
    head, *rows = exported(widget, "pupils", ",")
    assert [row[:2] for row in rows[3:]] == [["'=Eva 1+1", "not handed in"]]
    assert {len(row) for row in rows} == {len(head)}
    widget.act("class_list", names="Cem")
    assert "Everyone on the class list has handed in." in words(widget)


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_key_of_the_first_edition_keeps_its_wording(language):
    mm.set_language(language)
    pinned = json.loads((SAMPLES.parent / "released/keys.json").read_text(encoding="utf-8"))
    for key in re.findall(r'"(\d\d\.[\w-]+)"', json.dumps(pinned)):
        if key.startswith("00."):
            continue  # the start has no hand-in
        item = items.Item.absent(*key.split("."))
        assert item.wording != item.key


def test_a_task_that_the_lesson_has_dropped_is_still_put_in_words(monkeypatch):
    monkeypatch.setattr(items, "shipped", lambda name: None)
    done = {"counts": Outcome("tried", ("B",)), "nothing-vote": SOLVED}
    widget = overview(write(Work("Ada", "02", 0, done)))
    assert result(widget, "counts").item.wording == "How many 5s does the secret have?"
    assert result(widget, "counts").mistakes == [("“exactly one”", ["Ada"])]
    assert result(widget, "nothing-vote").states == {"done": 1}


def test_columns_differ_in_more_than_their_number():
    head = exported(overview(hand_in("Ada", lesson="01")), "pupils", ",")[0]
    unnumbered = [re.sub(r"^\d+\. ", "", heading) for heading in head]
    assert len(set(unnumbered)) == len(head)
    assert any(re.search(r"Secret \d{4}, guess \d{4}", heading) for heading in head)
