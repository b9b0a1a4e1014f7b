"""Knuth's minimax in plain NumPy, to measure the library against. It shares no code with it.

One full table of feedback, `np.bincount` over every guess at every node, no symmetry, and no
early exit but for two candidates. It works in blocks that fit the processor's cache.
"""

from itertools import product

import numpy as np

BLOCK = 200_000  # cells of the table


def feedback_table(length: int, symbols: int) -> np.ndarray:
    codes = np.array(list(product(range(symbols), repeat=length)), np.uint8)
    places = np.ascontiguousarray(codes.T)
    counts = np.array([(places == symbol).sum(axis=0) for symbol in range(symbols)], np.uint8)
    table = np.empty((len(codes), len(codes)), np.uint8)
    for secret, code in enumerate(codes):
        exact = (places == code[:, None]).sum(axis=0, dtype=np.uint8)
        total = np.minimum(counts, counts[:, secret, None]).sum(axis=0, dtype=np.uint8)
        table[secret] = total * (total + 1) // 2 + exact
    return table


def minimax_total(length: int, symbols: int) -> int:
    table = feedback_table(length, symbols)
    win = int(table[0, 0])

    def largest_piles(answers: np.ndarray) -> np.ndarray:
        cells = answers + np.arange(answers.shape[1]) * (win + 1)
        sizes = np.bincount(cells.ravel(), minlength=answers.shape[1] * (win + 1))
        return sizes.reshape(-1, win + 1).max(axis=1)

    def total(candidates: np.ndarray) -> int:
        if len(candidates) <= 2:
            return 2 * len(candidates) - 1
        step = max(64, BLOCK // len(candidates))
        blocks = (table[candidates, start : start + step] for start in range(0, len(table), step))
        scores = 2 * np.concatenate([largest_piles(block) for block in blocks])
        scores[candidates] -= 1
        answers = table[scores.argmin(), candidates]
        piles = (candidates[answers == answer] for answer in np.unique(answers) if answer != win)
        return len(candidates) + sum(map(total, piles))

    return total(np.arange(len(table)))
