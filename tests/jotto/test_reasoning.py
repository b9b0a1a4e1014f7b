"""Scores, candidates, proofs and minimax, each against a plain brute force."""

import random
from collections import Counter
from itertools import combinations

import pytest

import mmteach as mm
from mmteach import jotto
from mmteach.jotto.letters import judge
from mmteach.jotto.steps import next_step


def shared(secret, guess):
    return sum(letter in guess for letter in secret)


def game(language, seed, rows):
    rng, clues = random.Random(seed), jotto.Clues(language)
    secret = rng.choice(clues.words.secrets)
    for guess in rng.sample([word for word in clues.words.everyday if word != secret], rows):
        clues = clues.add(guess, shared(secret, guess))
    return clues


def fitting_sets(clues, rows):
    sets = combinations(clues.words.alphabet, 5)
    for guess, score, _won in rows:
        letters = set(guess)
        sets = [five for five in sets if len(letters.intersection(five)) == score]
    return sets


def largest_pile(guess, candidates):
    return max(Counter((shared(word, guess), word == guess) for word in candidates).values())


def test_each_letter_counts_once():
    assert jotto.score("plant", "TRAIN") == 3
    assert jotto.score("plant", "alarm") == jotto.score("alarm", "plant") == 2
    assert jotto.score("geese", "eerie") == 1
    assert jotto.score("bären", "baren") == 4


def test_an_anagram_scores_five_and_does_not_win():
    clues = jotto.Clues().add("melon", jotto.score("lemon", "melon"))
    assert (clues[0].score, clues.won, clues.candidates()) == (5, False, ("lemon",))
    assert jotto.Clues().add("melon", 5, won=True).candidates() == ("melon",)
    piles = jotto.partition("melon", jotto.Clues())
    assert piles.can_win
    assert piles[5] == ("lemon",)


@pytest.mark.parametrize("score", [-1, 4, 2.0, True, "2"])
def test_a_score_that_cannot_be(score):
    with pytest.raises(mm.RulesError, match="from 0 to 3"):
        jotto.Clues().add("geese", score)


def test_rows_that_contradict_each_other_can_be_held():
    clues = jotto.Clues().add("plant", 0).add("plane", 3)
    assert clues.candidates() == ()
    for helper in (jotto.suggest, jotto.tree, jotto.hot_cold):
        with pytest.raises(mm.ContradictionError, match="Check the scores"):
            helper(clues)
        with pytest.raises(mm.UnreadableError, match="rows of Jotto"):
            helper(mm.Clues(mm.DIGITS))


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("seed", range(3))
def test_candidates_piles_and_suggestion(language, seed):
    clues = game(language, seed, 2 + seed)
    words, candidates = clues.words, clues.candidates()
    assert list(candidates) == [
        word
        for word in words.secrets
        if all(shared(word, row.guess) == row.score and word != row.guess for row in clues)
    ]
    rare = words.other[seed]
    expected = {n: tuple(w for w in candidates if shared(w, rare) == n) for n in range(6)}
    assert dict(jotto.partition(rare, clues)) == {n: pile for n, pile in expected.items() if pile}
    best = min(words.everyday, key=lambda w: (largest_pile(w, candidates), w not in candidates))
    assert jotto.suggest(clues) == best


@pytest.mark.parametrize(("language", "worst"), [("en", 9), ("de", 8)])
def test_the_tree_finds_every_secret(language, worst):
    start = jotto.Clues(language)
    tree, needed = jotto.tree(start), {}
    for secret in start.words.secrets:
        node, needed[secret] = tree, 1
        while node.guess != secret:
            node = node[shared(secret, node.guess)]
            needed[secret] += 1
    assert tree.needed() == needed
    assert tree.worst == max(needed.values()) == worst


@pytest.mark.parametrize("seed", range(6))
def test_the_tracker_and_the_verdicts(seed):
    clues = game("en", seed, 3 + seed)
    sets, candidates = fitting_sets(clues, clues), clues.candidates()
    letters, listed = jotto.hot_cold(clues), jotto.hot_cold(clues, word_list=True)
    for letter in clues.words.alphabet:
        counted, spelled = {letter in five for five in sets}, {letter in w for w in candidates}
        for tracker, seen in ((letters, counted), (listed, spelled)):
            assert tracker.state(letter) == (
                "open" if len(seen) > 1 else "hot" if True in seen else "cold"
            )
        for hot in (True, False):
            verdict = judge(clues, letter, hot)
            if len(counted) == 1:
                assert verdict.status == ("proved" if hot in counted else "contradicted")
            elif spelled == {hot}:
                assert verdict.status == "listed"
            else:
                witness = verdict.reasons[0].split()[0].lower()
                assert verdict.status == "unproved"
                assert witness in candidates
                assert (letter in witness) != hot


def test_the_rows_that_a_proof_cites_are_enough():
    kinds = Counter()
    for seed in range(12):
        clues = game("en", seed, 7)
        letters = jotto.hot_cold(clues)
        for letter in letters.hot + letters.cold:
            verdict = judge(clues, letter, letter in letters.hot)
            cited = jotto.Clues()
            for n in verdict.rows:
                cited = cited.add(clues[n - 1].guess, clues[n - 1].score)
            assert jotto.hot_cold(cited).state(letter) == letters.state(letter)
            kinds[verdict.reasons[0].startswith("Suppose")] += 1
    assert min(kinds[True], kinds[False]) > 10


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_step_is_sound(language):
    steps = 0
    for seed in range(60):
        clues, known = game(language, seed, 4 + seed % 9), {}
        letters = jotto.hot_cold(clues)
        while step := next_step(clues, known):
            assert step.needs <= set(known)
            assert step.hot <= set(letters.hot)
            assert step.cold <= set(letters.cold)
            known |= step.settles
            steps += 1
    assert steps > 150


def test_the_reasons_in_words():
    clues = jotto.Clues().add("plant", 1).add("plane", 2).add("geese", 1)
    assert judge(clues, "g", False).reasons == (
        "PLANE scores 2 and PLANT scores 1. They differ only in E and T. "
        "That makes E hot and T cold.",
        "GEESE scores 1, which is used up by E. So G and S are cold.",
    )
    halves = jotto.Clues().add("plant", 2).add("house", 3)
    assert "share no letter and score 5 in all" in judge(halves, "z", False).reasons[0]
