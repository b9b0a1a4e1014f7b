import pickle
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mmteach as mm
from mmteach.game.scoring import possible_feedback
from mmteach.proofs.engine import reasoner
from mmteach.proofs.facts import at_least, cell
from mmteach.proofs.proof import refute, solution, why
from tests import brute
from tests.proofs.proving import (
    WORKED,
    all_facts,
    assert_sound,
    codes,
    concluded,
    fitting,
    game,
    provable,
    random_games,
)

PRESETS = [mm.CLASSIC, mm.DIGITS, mm.BULLS_AND_COWS]


@pytest.mark.parametrize("rules", [mm.Rules(3, "ABC"), mm.Rules(2, "0123", max_repeats=1)], ids=str)
def test_a_fact_and_its_opposite_split_the_codes(rules):
    every = mm.Clues(rules).candidates()
    for fact in all_facts(rules):
        assert list(fact.mask(every)) == [fact.holds(code) for code in every]
        assert list(~fact.mask(every)) == [fact.opposite.holds(code) for code in every]


def test_facts_in_words():
    assert str(cell(mm.CLASSIC, "1", 1, False)) == "red is not in place 2"
    assert str(at_least(mm.DIGITS, "4", 1)) == "4 is hot"
    assert str(at_least(mm.CLASSIC, "3", 3, False)) == "blue occurs at most twice"


@pytest.mark.parametrize("make", [lambda: cell(mm.DIGITS, "0", 1), lambda: cell(mm.DIGITS, "1", 4)])
def test_facts_outside_the_game_are_refused(make):
    with pytest.raises(mm.RulesError):
        make()


def check_explanation(clues):
    proof = mm.explain(clues)
    assert_sound(proof, clues)
    assert set(concluded(proof)) == provable(clues)
    assert len(concluded(proof)) == len(provable(clues)), "something is concluded twice"
    return proof


@given(brute.games())
def test_sound_and_complete_on_random_rules(played):
    check_explanation(played[1])


@pytest.mark.parametrize("rules", PRESETS, ids=["classic", "digits", "bulls"])
def test_sound_and_complete_on_the_presets(rules):
    for clues in random_games(rules, 10):
        check_explanation(clues)


def test_cases_within_a_supposition():
    clues = game(mm.BULLS_AND_COWS, ("9726", 0, 1), ("7341", 0, 3), ("0173", 1, 1))
    assert check_explanation(clues).level == 4


@pytest.mark.parametrize("rules", PRESETS, ids=["classic", "digits", "bulls"])
def test_level_4_is_rare(rules):
    levels = [mm.explain(clues).level for clues in random_games(rules, 60, seed=1)]
    assert levels.count(4) <= len(levels) / 10


def test_a_hard_step_is_taken_only_when_no_row_counts_out_by_itself():
    """Before a step of level 2 or more, no row's total or exact pegs are plainly used up."""
    checked = 0
    for clues in random_games(mm.DIGITS, 40, seed=2):
        known = set()
        for step in mm.explain(clues):
            for guess, feedback in clues if step.level > 1 else ():
                hits = [at_least(mm.DIGITS, symbol, 1) for symbol in guess]
                cells = [cell(mm.DIGITS, symbol, place) for place, symbol in enumerate(guess)]
                for facts, k in [(hits, feedback.total), (cells, feedback.exact)]:
                    yes = sum(fact in known for fact in facts)
                    no = sum(fact.opposite in known for fact in facts)
                    assert yes + no == 4 or yes < k < 4 - no
                    checked += 1
            known |= set(step.conclusions)
    assert checked > 100


def test_no_list_of_codes_is_needed():
    rules = mm.Rules(8, "0123456789")
    clues = mm.Clues(rules)
    for guess in ["00112233", "44556677", "01234567", "99887766", "31415926"]:
        clues = clues.play(guess, "27182818")
    with pytest.raises(mm.TooLargeError):
        clues.candidates()
    facts = concluded(mm.explain(clues))
    assert len(facts) > 20
    assert all(fact.holds("27182818") for fact in facts)


def test_reasoning_gives_up_rather_than_hang(monkeypatch):
    monkeypatch.setattr(reasoner, "MAX_WORK", 500)
    with pytest.raises(mm.TooLargeError, match="fewer places"):
        mm.explain(game(mm.SUPER, ("12345", 1, 1), ("34567", 1, 2)))


@given(brute.games(), st.data())
def test_why_gives_just_the_steps_that_a_fact_rests_on(played, data):
    clues = played[1]
    fact = data.draw(st.sampled_from(list(all_facts(clues.rules))))
    proof = why(clues, fact)
    assert_sound(proof, clues)
    proved = {fact, fact.opposite} & provable(clues)
    assert bool(proof) == bool(proved)
    if proof:
        assert proved <= set(proof[-1].conclusions)
    for position, step in enumerate(proof[:-1], start=1):
        assert any(set(step.conclusions) & set(later.premises) for later in proof[position:])


def test_why_in_the_worked_game():
    assert why(WORKED, at_least(mm.DIGITS, "4", 1)).rows == (1, 3)
    assert why(WORKED, at_least(mm.DIGITS, "9", 1)).rows == (1, 2)
    assert not why(WORKED, at_least(mm.DIGITS, "1", 1))
    assert not why(WORKED, at_least(mm.DIGITS, "1", 2))
    with pytest.raises(mm.RulesError, match="not a fact"):
        why(WORKED, "4")


def test_the_short_route_reaches_what_matters_and_is_shorter():
    short = whole = 0
    for clues in [*random_games(mm.CLASSIC, 15, seed=3), *random_games(mm.DIGITS, 10, seed=3)]:
        proof = solution(clues)
        assert_sound(proof, clues)
        matters = {fact for fact in provable(clues) if fact.true and fact.place is not None}
        if len(fitting(clues)) > 1:
            matters |= {fact for fact in provable(clues) if fact.place is None and fact.n == 1}
        assert matters <= set(concluded(proof))
        short, whole = short + proof.size, whole + mm.explain(clues).size
    assert short < 0.7 * whole


def test_six_colours_none_twice():
    rules = mm.Rules(4, "123456", max_repeats=1)
    clues = game(rules, ("2134", 1, 1), ("5236", 0, 3), ("3516", 1, 2), ("3564", 2, 0))
    proof = solution(clues)
    assert_sound(proof, clues)
    assert {cell(rules, symbol, at) for at, symbol in enumerate("2561")} <= set(concluded(proof))


@given(brute.games(most_rows=5), st.data())
def test_a_wrong_answer_is_refuted_or_not_as_brute_force_says(played, data):
    clues = played[1]
    for _ in range(2):
        guess = data.draw(st.sampled_from(codes(clues.rules)))
        clues = clues.add(guess, *data.draw(st.sampled_from(possible_feedback(guess, clues.rules))))
    if fitting(clues):
        with pytest.raises(mm.RulesError, match="nothing to refute"):
            refute(clues)
    else:
        proof = refute(clues)
        assert_sound(proof, clues)
        assert [step.clash for step in proof].index(True) == len(proof) - 1
        assert not fitting(clues, proof.rows)
        assert str(proof)
        for helper in (mm.explain, solution):
            with pytest.raises(mm.ContradictionError):
                helper(clues)


def test_refuting_some_rows_keeps_their_numbers():
    clues = game(mm.DIGITS, ("1234", 0, 3), ("1357", 1, 1), ("5678", 1, 1))
    assert str(refute(clues, rows=(1, 3))) == (
        "1. Count the rest: Rows 1 and 3 share no digit and have 3 + 2 hits. "
        "But the secret has only 4 pegs."
    )
    for rows in [*combinations((1, 2), 2), (0,), (4,)]:
        with pytest.raises(mm.RulesError):
            refute(clues, rows=rows)


def test_each_look_gets_its_own_words_from_the_same_reasoning():
    said = [
        str(mm.explain(game(replace(mm.CLASSIC, look=look), ("1122", 0, 0))))
        for look in ("colours", "digits", "pictures")
    ]
    assert [text.split("So ")[1] for text in said] == [
        "red and green are cold.",
        "1 and 2 are cold.",
        "apple and frog are cold.",
    ]


def test_a_proof_is_a_plain_value():
    proof = mm.explain(WORKED)
    assert pickle.loads(pickle.dumps(proof)) == proof == mm.explain(WORKED)
    assert list(proof[1:]) == list(proof)[1:]
    assert str(mm.explain(mm.Clues(mm.DIGITS))) == "There are no steps to show."
    with pytest.raises(mm.RulesError):
        mm.explain("1234")
