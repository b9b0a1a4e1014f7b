"""The puzzles of a class. All variants are disguises of one sheet, so they are equally hard."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from mmteach._base.errors import InputError, RulesError
from mmteach._base.i18n import _
from mmteach.game.clues import Row
from mmteach.proofs.puzzles import Puzzle, puzzle
from mmteach.proofs.steps import Proof
from mmteach.teacher.paper.disguise import Disguise, Shuffler
from mmteach.teacher.paper.job import KINDS, Job

CHOICES = 40
"""How many disguises are compared to find an answer that no neighbour has."""

MOST_ROWS = {1: 8, 2: 7, 3: 6}
"""How many rows a puzzle has room for, by the number of puzzles on the page."""


class Solved(NamedTuple):
    puzzle: Puzzle
    answer: str
    proof: Proof


def puzzle_variants(job: Job) -> list[tuple[Solved, ...]]:
    """The puzzles on each pupil's sheet, the shortest proof first."""
    series = [
        _disguises(original, Shuffler(f"{job.seed} {job.kind} {job.level} {position}"))
        for position, original in enumerate(_originals(job))
    ]
    return list(islice(zip(*series, strict=True), len(job.names)))


def too_few_variants() -> InputError:
    return RulesError(
        _("This game is too small for so many variants. Ask for fewer, or choose a larger game.")
    )


def _originals(job: Job) -> list[Puzzle]:
    """Try a few more if one is long, or has the feedback of another and might be its disguise."""
    kind = KINDS[job.kind]
    wanted = kind.puzzles[job.level - 1]
    unlike: dict[object, Puzzle] = {}
    spare = []
    for attempt in range(4 * wanted):
        seed = f"{job.seed} {attempt}"
        found = puzzle(job.printed_rules, level=job.level, drill=kind.drill, seed=seed)
        feedback = tuple(sorted(row.feedback for row in found.clues))
        if feedback in unlike or len(feedback) > MOST_ROWS[wanted]:
            spare.append(found)
        else:
            unlike[feedback] = found
        if len(unlike) == wanted:
            break
    spare.sort(key=lambda it: len(it.clues))
    return sorted([*unlike.values(), *spare][:wanted], key=lambda it: it.proof.size)


def _disguises(original: Puzzle, shuffled: Shuffler) -> Iterator[Solved]:
    """Never the same rows twice, and an answer again only when no new one turns up."""
    rules = original.clues.rules
    printed: set[frozenset[Row]] = set()
    answers: Counter[str] = Counter()

    def answer(disguise: Disguise) -> str:
        code = disguise.code(original.solution)
        return code if original.goal == "code" else "".join(sorted(code, key=rules.symbols.index))

    while True:
        drawn = (Disguise.random(rules, shuffled) for _try in range(25 * CHOICES))
        fresh = (it for it in drawn if frozenset(it.clues(original.clues)) not in printed)
        best = min(islice(fresh, CHOICES), key=lambda it: answers[answer(it)], default=None)
        if best is None:
            raise too_few_variants()
        proof = best.proof(original.proof)
        printed.add(frozenset(proof.clues))
        answers[answer(best)] += 1
        yield Solved(Puzzle(proof.clues, original.goal), answer(best), proof)
