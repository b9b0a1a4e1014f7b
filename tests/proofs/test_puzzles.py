import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mmteach as mm
from mmteach.proofs import setter
from mmteach.proofs.moves import MOVES
from mmteach.proofs.proof import solution
from mmteach.proofs.puzzle_ids import ALPHABET, _check, read_id, write_id
from tests import brute
from tests.proofs.proving import assert_sound, fitting, game

SAMPLES = json.loads((Path(__file__).parents[1] / "samples/puzzle-ids.json").read_text("utf-8"))
ID = SAMPLES[0]["id"]


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize(
    "rules",
    [mm.CLASSIC, mm.DIGITS, mm.BULLS_AND_COWS, mm.Rules(4, "ABCDE", max_repeats=2)],
    ids=["classic", "digits", "bulls", "letters"],
)
def test_one_answer_the_right_level_and_no_row_to_spare(rules, level):
    for seed in range(2 if rules == mm.DIGITS else 1):
        puzzle = mm.puzzle(rules, level=level, seed=seed)
        clues = puzzle.clues
        assert fitting(clues) == [puzzle.solution]
        assert puzzle.solution not in [row.guess for row in clues]
        assert puzzle.level == mm.explain(clues).level == level
        assert_sound(puzzle.proof, clues)
        for spared in range(1, len(clues) + 1):
            fewer = clues.only(n for n in range(1, len(clues) + 1) if n != spared)
            assert len(fitting(fewer)) > 1 or solution(fewer).level > level
        assert mm.Puzzle.from_id(puzzle.id) == puzzle


@pytest.mark.parametrize("move", MOVES)
def test_a_drill_uses_its_move(move):
    rules = mm.CLASSIC if move in ("count-one", "count-the-cells") else mm.DIGITS
    puzzle = mm.puzzle(rules, drill=move, seed=1)
    assert move in [step.move for step in puzzle.proof]
    assert puzzle.level == MOVES[move].level
    assert fitting(puzzle.clues) == [puzzle.solution]


@pytest.mark.parametrize("rules", [mm.DIGITS, mm.CLASSIC], ids=["digits", "classic"])
@pytest.mark.parametrize("level", [1, 2])
def test_the_phases_alone(rules, level):
    first = mm.puzzle(rules, level=level, drill="phase-a", seed=2)
    assert {"".join(sorted(code)) for code in fitting(first.clues)} == {first.solution}
    assert all(fact.place is None for step in first.proof for fact in step.stated)
    assert all(row.feedback.total < 4 for row in first.clues)
    assert mm.Puzzle.from_id(first.id).solution == first.solution
    second = mm.puzzle(rules, level=level, drill="phase-b", seed=2)
    assert fitting(second.clues) == [second.solution]
    assert all(sorted(row.guess) == sorted(second.solution) for row in second.clues)
    assert first.level == second.level == level


def test_a_seed_gives_the_same_puzzle_everywhere():
    assert mm.puzzle(mm.DIGITS, level=2, seed=7).id == "AVQX-6XW4-K3MV-W5Q9-D"
    assert mm.puzzle(mm.CLASSIC, level=3, seed="class 7b").id == "AFVM-DB9V-3AFN-TXV"


def test_without_a_seed_puzzles_differ():
    assert len({mm.puzzle().id for _ in range(3)}) > 1


@pytest.mark.parametrize(
    "options",
    [
        {"level": 0},
        {"level": 4},
        {"level": "2"},
        {"level": True},
        {"seed": 1.5},
        {"drill": "guess"},
        {"drill": "swap-one", "level": 1},
        {"rules": "DIGITS"},
        {"rules": mm.Rules(1, "12"), "level": 3},
        {"rules": mm.Rules(1, "1")},
        {"rules": mm.Rules(12, "0123456789")},
    ],
    ids=str,
)
def test_puzzles_that_cannot_be_set(options, monkeypatch):
    monkeypatch.setattr(setter, "ATTEMPTS", 20)
    with pytest.raises(mm.InputError):
        mm.puzzle(**options)


def test_a_puzzle_does_not_show_its_solution():
    puzzle = mm.Puzzle.from_id(ID)
    for shown in (repr(puzzle), puzzle._repr_html_()):
        assert ID in shown
        assert puzzle.solution not in shown


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["id"][:9])
def test_printed_ids_open_for_good(sample):
    puzzle = mm.Puzzle.from_id(sample["id"])
    clues = game(mm.Rules(**sample["rules"]), *sample["rows"])
    assert repr(puzzle.clues) == repr(clues)
    assert (puzzle.goal, puzzle.solution) == (sample["goal"], sample["solution"])


@given(brute.games(), st.sampled_from(["digits", "colours", "pictures"]), st.booleans())
def test_an_id_spells_out_rules_look_and_rows(played, look, bulls):
    rules = replace(played[1].rules, look=look, pegs="bulls-cows" if bulls else "black-white")
    clues = mm.Clues(rules, played[1].rows)
    assert repr(read_id(write_id(clues, "code"))) == repr((clues, "code"))


def test_ids_are_read_forgivingly():
    misread = ID.replace("0", "O").replace("1", "l").replace("5", "S")
    for typed in [ID.lower(), ID.replace("-", ""), f" {ID.replace('-', ' – ')}\n", misread]:
        assert mm.Puzzle.from_id(typed).id == ID


def test_every_slip_of_one_character_and_every_swap_is_caught():
    plain = ID.replace("-", "")
    slips = {plain[:at] + new + plain[at + 1 :] for at in range(len(plain)) for new in ALPHABET}
    swaps = {
        plain[:at] + plain[at + 1] + plain[at] + plain[at + 2 :] for at in range(len(plain) - 1)
    }
    for typed in (slips | swaps) - {plain}:
        with pytest.raises(mm.UnreadableError, match="character by character"):
            mm.Puzzle.from_id(typed)


def test_an_id_from_a_later_version_says_so():
    with pytest.raises(mm.UnreadableError, match="newer"):
        mm.Puzzle.from_id("B1234" + _check("B1234"))


@pytest.mark.parametrize("rows", [[("1234", 1, 1)], [("1234", 0, 0), ("1235", 2, 0)]])
def test_rows_without_exactly_one_answer_are_no_puzzle(rows):
    with pytest.raises(mm.UnreadableError):
        mm.Puzzle.from_id(write_id(game(mm.DIGITS, *rows), "code"))


@given(st.text(ALPHABET, max_size=30).map(lambda it: f"A{it}{_check(f'A{it}')}") | st.text())
def test_any_text_gives_a_puzzle_or_an_input_error(text):
    try:
        puzzle = mm.Puzzle.from_id(text)
    except mm.InputError as error:
        assert "id" in str(error)
    else:
        assert len(puzzle.solution) == puzzle.clues.rules.length


def test_a_hard_phase_a_drill_with_repeats_is_found_and_falls_to_the_totals():
    drill = mm.puzzle(mm.CLASSIC, level=3, drill="phase-a", seed=0)
    by_totals = {
        "".join(sorted(code))
        for code in brute.codes(mm.CLASSIC)
        if all(sum(brute.score(code, guess)) == feedback.total for guess, feedback in drill.clues)
    }
    assert (by_totals, drill.level) == ({drill.solution}, 3)
