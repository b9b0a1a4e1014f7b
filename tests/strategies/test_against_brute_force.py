"""Every shortcut must give what the plain definition gives."""

from collections import Counter
from functools import cache
from math import log2

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mmteach as mm
from mmteach.boards.play import from_largest_pile
from mmteach.strategies.catalogue import STRATEGIES
from mmteach.strategies.fast import choice, pegs, sampling
from mmteach.strategies.fast.choice import best_guess
from mmteach.strategies.fast.games import Game
from mmteach.strategies.measures import LARGEST_PILE
from mmteach.strategies.trees import grow
from tests import brute

MEASURES = {
    "minimax": max,
    "expected-size": lambda sizes: sum(n * n for n in sizes),
    "entropy": lambda sizes: round(sum(n * log2(n) for n in sizes), 8),
    "most-parts": lambda sizes: -len(sizes),
}
SMALL = brute.small_rules(most_places=4, most_symbols=4) | brute.small_rules(most_places=3)
TINY = brute.small_rules(most_places=3, most_symbols=3) | brute.small_rules(2, 4)


def sizes(guess, candidates):
    return list(Counter(brute.score(code, guess) for code in candidates).values())


def best_by(measure, guesses, candidates):
    return min(guesses, key=lambda g: (measure(sizes(g, candidates)), g not in candidates))


@given(brute.games(), st.data())
def test_partition(game, data):
    _secret, clues = game
    guess = data.draw(st.sampled_from(brute.codes(clues.rules, guesses=True)))
    expected = {}
    for code in brute.candidates(clues):
        expected.setdefault(brute.score(code, guess), []).append(code)
    piles = mm.partition(guess, clues)
    assert [(key, list(pile)) for key, pile in piles.items()] == sorted(expected.items())
    hardest = brute.score(from_largest_pile(guess, clues), guess)
    assert len(expected[hardest]) == piles.largest
    assert (hardest[0] == len(guess)) == (piles.candidates == [guess])


@pytest.mark.parametrize("table_side", [0, 60, 2500])
@settings(max_examples=40)
@given(brute.games(SMALL, most_rows=2), st.sampled_from(list(MEASURES)), st.booleans())
def test_each_measure_with_and_without_tables(table_side, game, name, only):
    _secret, clues = game
    candidates = brute.candidates(clues)
    guesses = candidates if only else brute.codes(clues.rules, guesses=True)
    expected = best_by(MEASURES[name], guesses, candidates)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pegs, "TABLE_SIDE", table_side)
        patch.setattr(pegs, "_board", pegs._Board)
        small = {"FEW": 2, "MUCH": 0, "FIRST_BATCH": 4, "BATCH": 16, "CELLS": 200}
        for constant, value in small.items():
            patch.setattr(choice, constant, value)
        assert mm.suggest(clues, name, candidates_only=only) == expected
    assert mm.suggest(clues, name, candidates_only=only) == expected
    assert mm.suggest(clues, mm.by_measure(MEASURES[name]), candidates_only=only) == expected


def test_each_kind_of_opening_is_tried_once():
    game = pegs.PegGame(mm.CLASSIC)
    openings = game.codes(game.different(game.guesses, ()))
    assert openings == ["1111", "1112", "1122", "1123", "1234"]


@settings(max_examples=40)
@given(TINY, st.booleans(), st.sampled_from([None, 2, 3, 4]))
def test_the_optimum(rules, only, within):
    guesses = brute.codes(rules, guesses=True)
    score = cache(brute.score)

    @cache
    def cost(candidates, left):
        if left == 0:
            return float("inf")
        costs = []
        for guess in candidates if only else guesses:
            piles = {}
            for code in candidates:
                if code != guess:
                    piles.setdefault(score(code, guess), []).append(code)
            if all(len(pile) < len(candidates) for pile in piles.values()):
                costs.append(sum(cost(tuple(pile), left and left - 1) for pile in piles.values()))
        return len(candidates) + min(costs)

    expected = cost(tuple(brute.codes(rules)), within)
    if expected == float("inf"):
        with pytest.raises(mm.RulesError, match=f"No strategy is sure to win within {within}"):
            mm.evaluate("optimal", rules, candidates_only=only, within=within)
    else:
        assert mm.evaluate("optimal", rules, candidates_only=only, within=within).total == expected


@pytest.mark.parametrize("name", STRATEGIES)
@settings(max_examples=12)
@given(brute.small_rules(3, 4), st.booleans(), st.data())
def test_playing_by_suggest_takes_as_long_as_evaluate_says(name, rules, only, data):
    if not STRATEGIES[name].suits(rules):
        with pytest.raises(mm.RulesError):
            mm.evaluate(name, rules)
        return
    codes = brute.codes(rules)
    secret, first = data.draw(st.sampled_from(codes)), data.draw(st.sampled_from([None, *codes]))
    options = {"candidates_only": only, "first": first, "seed": 1}
    clues = mm.Clues(rules)
    while not clues.won:
        advice = mm.advise(clues, name, **options)
        assert advice.reason.endswith(".")
        assert not only or advice.guess in brute.candidates(clues)
        clues = clues.add(advice.guess, *brute.score(secret, advice.guess))
    result = mm.evaluate(name, rules, **options)
    assert first in (None, clues[0].guess)
    assert list(result.needed) == codes
    assert STRATEGIES[name].random or result.needed[secret] == len(clues)


@given(brute.games())
def test_single_change_moves_one_peg_or_swaps_two_until_the_code_is_fixed(game):
    secret, clues = game
    while not clues.won:
        guess = mm.suggest(clues, "single-change")
        if len(clues.candidates()) == 1:
            assert guess == secret
        elif clues:
            changed = [
                pair for pair in zip(clues[-1].guess, guess, strict=True) if len(set(pair)) > 1
            ]
            assert len(changed) == 1 or changed == [changed[0], changed[0][::-1]]
        clues = clues.play(guess, secret)
        assert len(clues) < 30


@given(brute.games(), st.booleans())
def test_the_search_for_large_boards_finds_exactly_the_candidates(game, lie):
    _secret, clues = game
    if lie and clues:
        clues = clues.play(clues[0].guess, brute.codes(clues.rules)[-1])
    expected = brute.candidates(clues)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sampling, "listable", lambda rules: False)
        patch.setattr(sampling, "BATCH", 25)
        assert sampling.first_fitting(clues) == next(iter(expected), None)
        if expected:
            assert sampling.fitting(clues) == (expected, True)
        else:
            with pytest.raises(mm.ContradictionError):
                sampling.fitting(clues)


class TableGame(Game):
    def __init__(self, names, table):
        self.names, self.table, self.win = names, table.astype(np.uint8), int(table.max()) + 1
        self.guesses = self.secrets = np.arange(len(names))
        np.fill_diagonal(self.table, self.win)

    def answers(self, secrets, guesses):
        return self.table[np.ix_(secrets, guesses)]


def test_a_word_game_in_which_an_anagram_scores_full_marks_but_does_not_win():
    words = ["act", "arc", "art", "bat", "car", "cat", "dog", "fog", "god", "rat", "tab", "tar"]
    table = np.array([[len(set(a) & set(b)) for b in words] for a in words])
    game = TableGame(words, table)
    tree = grow(game.start(), lambda position: best_guess(position, LARGEST_PILE))

    def answer(secret, guess):
        return "win" if secret == guess else len(set(secret) & set(guess))

    for secret in words:
        node, left, guesses = tree, words, 1
        while True:
            assert list(node.candidates) == left
            assert node.guess == min(
                words,
                key=lambda g: (max(Counter(answer(w, g) for w in left).values()), g not in left),
            )
            if node.guess == secret:
                break
            heard = answer(secret, node.guess)
            left = [word for word in left if answer(word, node.guess) == heard]
            node, guesses = node[heard], guesses + 1
        assert tree.needed()[secret] == guesses
    anagrams = game.start().after(game.number("art"), 3).candidates
    assert [game.name(n) for n in anagrams] == ["rat", "tar"]
    assert tree.guess in str(tree)
    assert tree.guess in tree._repr_html_()
