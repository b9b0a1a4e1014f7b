"""Proofs on paper: fill the gaps in one, find the faulty line of another, and write a third."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from mmteach._base.errors import RulesError
from mmteach._base.i18n import _, all_of, ngettext, pgettext
from mmteach.game.clues import Row
from mmteach.proofs.facts import Fact
from mmteach.proofs.own.faulty import Faulty, faulty_proof
from mmteach.proofs.proof import why
from mmteach.proofs.puzzles import Puzzle, puzzle
from mmteach.proofs.sentences.phrases import clause
from mmteach.proofs.steps import Proof
from mmteach.teacher.paper.disguise import Disguise
from mmteach.teacher.paper.exercise import (
    Data,
    PaperExercise,
    PupilsCopy,
    Setting,
    block,
    first_success,
    lines_block,
    rows_block,
    text_block,
)
from mmteach.teacher.paper.puzzles import MOST_ROWS, proof_block

LINES = range(3, 7)
"""How many lines a printed proof may have."""
TO_WRITE = {1: range(2, 4), 2: range(2, 5), 3: range(3, 8)}
"""By level, how many lines the model of a pupil's own proof may have."""


@dataclass
class OnProof(PaperExercise):
    proof: Proof

    def given(self, disguise: Disguise) -> frozenset[Row]:
        return frozenset(disguise.clues(self.proof.clues))

    def solution(self, disguise: Disguise) -> list[Data]:
        proof = disguise.proof(self.proof)
        return [rows_block(proof.clues), proof_block(proof)]


class Gaps(OnProof):
    """A line that cites rows lacks, in turn, its rows or its claim."""

    def _gaps(self) -> dict[int, str]:
        citing = (number for number, step in enumerate(self.proof) if step.rows)
        return dict(zip(citing, ("rows", "claim") * 2, strict=False))

    def task(self, disguise: Disguise) -> PupilsCopy:
        proof, gaps = disguise.proof(self.proof), self._gaps()
        lines = (
            [
                "" if gaps.get(number) == "claim" else _claim(step.stated),
                "" if gaps.get(number) == "rows" else _cited(step.rows),
            ]
            for number, step in enumerate(proof)
        )
        prompt = _("Fill the gaps, so that every line of this proof follows.")
        return PupilsCopy(prompt, [[rows_block(proof.clues)], [_argument(lines)]])

    def solution(self, disguise: Disguise) -> list[Data]:
        proof = disguise.proof(self.proof)
        lines = ([_claim(step.stated), _cited(step.rows)] for step in proof)
        return [rows_block(proof.clues), _argument(lines)]


@dataclass
class FindTheFault(PaperExercise):
    faulty: Faulty

    def given(self, disguise: Disguise) -> frozenset[Row]:
        return frozenset(disguise.clues(self.faulty.proof.clues))

    def answer(self, disguise: Disguise) -> str:
        return f"{self.faulty.number}: {disguise.code(str(self.faulty.verdict.counterexample))}"

    def _blocks(self, disguise: Disguise) -> list[Data]:
        """No line repeats an earlier claim, which would point at the faulty one."""
        said: list[Fact] = []
        lines = []
        for line in self.faulty.proof.lines:
            new = [it for it in line.claims if isinstance(it, Fact) and it not in said]
            lines.append([_claim(disguise.facts(new)), _cited(line.rows)])
            said += new
        return [rows_block(disguise.clues(self.faulty.proof.clues)), _argument(lines)]

    def task(self, disguise: Disguise) -> PupilsCopy:
        prompt = _(
            "Just one line does not follow from its rows and the lines above. "
            "Ring it, and give a code that shows this."
        )
        return PupilsCopy(prompt, [[it] for it in self._blocks(disguise)], _("Counterexample"))

    def solution(self, disguise: Disguise) -> list[Data]:
        said = _(
            "Line {number} does not follow: {code} fits its reasons and goes against its claim. "
            "Any such code is right."
        )
        code = disguise.code(str(self.faulty.verdict.counterexample))
        return [
            *self._blocks(disguise),
            text_block(said.format(number=self.faulty.number, code=code)),
        ]

    def points(self) -> list[tuple[int, str]]:
        example = _("A code that fits that line's rows and the lines above, but not its claim.")
        return [(1, _("The faulty line.")), (2, example)]


@dataclass
class Write(OnProof):
    goal: Fact

    def task(self, disguise: Disguise) -> PupilsCopy:
        prompt = _("Prove this: {claim}. Number your lines, and name the rows that each one uses.")
        if self.proof.level == 3:
            prompt += " " + _("You will need to suppose something and refute it.")
        claim = _claim([disguise.fact(self.goal)])
        columns = [[rows_block(disguise.clues(self.proof.clues))], [lines_block(_("Your proof"))]]
        return PupilsCopy(prompt.format(claim=claim), columns)

    def points(self) -> list[tuple[int, str]]:
        return [
            (
                3,
                _("The lines follow from what they cite: 1 less for each that does not."),
            ),
            (2, _("The proof reaches the claim, with no leap.")),
        ]


def gaps(setting: Setting) -> PaperExercise:
    found = _short_puzzles(setting, "gaps", min(setting.level, 2))
    return Gaps(first_success(lambda: next(found)).proof)


def faulty_line(setting: Setting) -> PaperExercise:
    found = _short_puzzles(setting, "faulty", min(setting.level, 2))

    def attempt() -> PaperExercise | None:
        if it := next(found):
            with suppress(RulesError):  # no slip fits into this proof
                faulty = faulty_proof(it.proof, seed=setting.seed)
                return FindTheFault(faulty) if len(faulty.proof.lines) in LINES else None
        return None

    return first_success(attempt)


def write(setting: Setting) -> PaperExercise:
    found = _puzzles(setting, "write", setting.level, "phase-a")

    def attempt() -> PaperExercise | None:
        clues, proof = (it := next(found)).clues, it.proof
        goals = (fact for step in reversed(proof) for fact in step.stated)
        for goal in goals if len(clues) <= MOST_ROWS[3] else ():
            model = why(clues, goal)
            if model.level == setting.level and model.size in TO_WRITE[setting.level]:
                return Write(model, goal)
        return None

    return first_success(attempt)


def _puzzles(setting: Setting, purpose: str, level: int, phase: str) -> Iterator[Puzzle]:
    """With three places, a whole puzzle is short enough, and one for a phase is hard to find."""
    drill = phase if setting.rules.length > 3 else None
    for n in count():
        yield puzzle(setting.rules, level=level, drill=drill, seed=f"{setting.seed} {purpose} {n}")


def _short_puzzles(setting: Setting, purpose: str, level: int) -> Iterator[Puzzle | None]:
    """None for each puzzle whose proof is too short or too long.

    Level 3 is about places and the others about symbols.
    """
    phase = "phase-b" if setting.level == 3 else "phase-a"
    for it in _puzzles(setting, purpose, level, phase):
        yield it if len(it.proof) in LINES and len(it.clues) <= MOST_ROWS[3] else None


def _claim(facts: Sequence[Fact]) -> str:
    words = clause(facts)
    return words[:1].upper() + words[1:]


def _cited(rows: Sequence[int]) -> str:
    words = ngettext("row {rows}", "rows {rows}", len(rows))
    return words.format(rows=all_of(rows)) if rows else _("the rules")


def _argument(lines: Iterable[list[str]]) -> Data:
    headings = [pgettext("proof", "Line"), _("Claim"), _("It follows from")]
    rows = [[str(number), *line] for number, line in enumerate(lines, 1)]
    return block("argument", headings=headings, rows=rows)
