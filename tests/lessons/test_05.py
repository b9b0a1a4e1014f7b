"""Lesson 5 and its teacher's page: the numbers in the prose and behind the questions."""

from itertools import combinations

import pytest

import mmteach as mm
from mmteach.teacher.homework.items import Lesson as Items
from mmteach.teacher.homework.items import shipped
from tests import brute
from tests.lessons.reader import Lesson, reply
from tests.proofs.own.natural import write


@pytest.fixture(scope="module")
def lesson():
    return Lesson("05-suppose-and-refute")


def test_the_answers(lesson):
    answers = {
        "cases": 6,
        "suppose": "3512",
        "contradiction": 2,
        "what-follows": "3 and 5 are not both exact in row 4.",
        "second-case": None,
        "three-at-once": 3,
        "survivor": "2561",
        "not-proved": "3654",
        "clash": 5,
        "wrong-row": 3,
        "exit": "2",
        "skill-or-luck": "1122",
        "primes": 1,
    }
    assert {key: lesson[key].expected for key in answers} == answers


def test_what_comparing_two_rows_proves(lesson):
    totals, places = (
        brute.candidates(lesson[f"compare-{it}"].given) for it in ("totals", "places")
    )
    assert set.intersection(*map(set, totals)) == set("68")
    assert set("123456789") - set("".join(totals)) == set("13")
    assert set.intersection(*(set(enumerate(code)) for code in places)) == {(3, "8")}
    for key in ("compare-totals", "compare-places"):
        assert key in [step.move for step in mm.explain(lesson[key].given)]


def test_the_rows_need_a_supposition(lesson):
    for clues in (lesson.names["stuck"], lesson["prove"].clues):
        counts = (it for it in mm.explain(clues) if any(f.place is None for f in it.conclusions))
        assert next(counts).move == "suppose-and-refute"


def test_the_supposition_is_refuted_and_leaves_its_lines_open(lesson):
    stuck = lesson.names["stuck"]
    supposed = [code for code in brute.candidates(stuck.only([2, 3])) if "3" in code]
    assert set.intersection(*map(set, supposed)) == set("123")
    assert not set("567") & set("".join(supposed))
    assert lesson["follow"].expected == 3
    codes = brute.candidates(stuck)
    true = [all(map(holds, codes)) for holds in lesson.names["conclusions"].values()]
    assert true == [False, False, True]
    assert lesson["what-is-left"].expected.endswith("may be true or false.")
    assert any("1" in code for code in codes)
    assert lesson["nothing-breaks"].expected == next(code for code in codes if "1" not in code)


def test_the_learner_must_write_the_supposition(lesson):
    proof = lesson["prove"].proof
    assert not any("4" in code for code in brute.candidates(proof.clues))
    assert proof.judge("4 is cold", [1, 2, 3]).kind == "leap"
    lines = ["suppose 4 is hot", "1, 2 and 3 are cold | 1", "5 and 6 are cold | 2"]
    assert write(proof, *lines, "contradiction | 3").done
    assert "Place 1" not in lesson["prove"].html, "the tracker is enough"


def test_each_case_falls_as_the_lesson_says(lesson):
    game = lesson.names["game"]
    cases = {}
    for pair in combinations(range(4), 2):
        case = "".join(peg if place in pair else "·" for place, peg in enumerate("3564"))
        fitting = brute.candidates(lesson.names["row_4"])
        cases[case] = [code for code in fitting if all(code[i] == "3564"[i] for i in pair)]
        assert f"`{case}`" in lesson["cases"].why
    assert all(len(codes) == 2 and {"1", "2"} < set(codes[0]) for codes in cases.values())
    assert [brute.score(code, "3516")[0] for code in cases["35··"]] == [3, 2]
    assert all(brute.score(code, "2134") != (1, 1) for code in cases["3·6·"])
    assert sum("4" in case for case in cases) == 3
    assert brute.candidates(game) == ["2561"]
    assert mm.explain(game).level < 3, "the lesson promises a direct way"
    assert brute.candidates(lesson.names["three_rows"]) == ["2561", "2615", "3654"]


def test_the_first_case_is_checked_against_row_4_alone(lesson):
    assert "start with 3 and 5" in reply(lesson["suppose"], "2561")
    assert "row 4 would total 3, not 2" in reply(lesson["suppose"], "3514")
    assert "Right!" in reply(lesson["suppose"], "3521")


def test_only_the_modest_claim_follows(lesson):
    assert [holds("2561") for holds in lesson.names["claims"].values()] == [False, False, True]


@pytest.mark.parametrize(
    ("key", "level", "solution"),
    [
        ("level-1", 1, "4136"),
        ("level-2", 2, "3641"),
        ("level-3", 3, "4162"),
        ("hard-puzzle", 3, "2391"),
    ],
)
def test_the_puzzles_are_graded(lesson, key, level, solution):
    puzzle = lesson[key].puzzle
    assert (puzzle.level, brute.candidates(puzzle.clues)) == (level, [solution])


def test_only_one_row_can_be_the_wrong_one(lesson):
    slip = lesson.names["slip"]
    without = ([row for row in slip if row != left_out] for left_out in slip)
    mended = [any(brute.fits(code, rows) for code in brute.codes(mm.DIGITS)) for rows in without]
    assert mended == [False, False, True, False]
    assert not any(brute.fits(code, list(slip)[2:]) for code in brute.codes(mm.DIGITS))


def test_the_exit_question_answers_each_wrong_option_with_a_code(lesson):
    fitting = brute.candidates(lesson.names["last"])
    assert not any("2" in code for code in fitting)
    for option, digit in ((0, "1"), (2, "5"), (3, "9")):
        witness = next(code for code in fitting if digit in code)
        assert f"{witness} has the {digit}" in reply(lesson["exit"], option)


def test_going_further(lesson):
    start = mm.Clues(mm.CLASSIC)
    lucky, unlucky = (
        len(brute.candidates(start.add(*row))) for row in (("1111", 3, 0), ("1122", 1, 0))
    )
    assert f"only {lucky} candidates" in lesson.prose
    assert f"still has {unlucky}." in lesson.prose
    assert 2 * 3 * 5 * 7 * 11 * 13 + 1 == 30031 == 59 * 509
    assert {30031 % prime for prime in (2, 3, 5, 7, 11, 13)} == {1}


def test_the_teachers_page():
    start = mm.Clues(mm.DIGITS)
    assert all(
        "9" not in code for code in brute.candidates(start.add("1234", 0, 2).add("5678", 0, 2))
    )
    harder = brute.candidates(start.add("1234", 1, 0).add("5267", 0, 1))
    assert all({"8", "9"} < set(code) for code in harder)


def test_play_offers_the_board_puzzles_and_the_assistant():
    board, puzzles, assistant = (item.widget for item in Items.read(shipped("play")).items)
    assert isinstance(puzzles, mm.PuzzleBoard)
    assert isinstance(assistant, mm.Assistant)
    assert board.clues.rules == mm.CLASSIC
    assert len(board.notes.names) == 4
