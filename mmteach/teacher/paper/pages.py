"""The sheets and the key as plain data. No answer is ever part of the sheets' data."""

from typing import Any

from mmteach._base.i18n import _, speaking
from mmteach.game.scoring import feedback_for
from mmteach.game.words import exact_words, misplaced_words, noun
from mmteach.proofs.sentences.wording import close, say
from mmteach.proofs.steps import Step
from mmteach.teacher.paper import wording
from mmteach.teacher.paper.drills import Drill, drill_variants, example, hits
from mmteach.teacher.paper.job import KINDS, Job
from mmteach.teacher.paper.variants import Solved, puzzle_variants

Data = dict[str, Any]

PAIRS_ROWS = 12


def contents(job: Job) -> tuple[Data, Data | None]:
    """What sheets.typ and key.typ are given. Blank sheets have no key."""
    drills = drill_variants(job) if job.kind == "scoring" else []
    puzzles = puzzle_variants(job) if KINDS[job.kind].puzzles else []
    with speaking(job.language):
        if drills:
            tasks = [[_drill(drill) for drill in sheet] for sheet in drills]
            answers = [[_scored(drill) for drill in sheet] for sheet in drills]
        elif puzzles:
            tasks = [[_puzzle(job, *it) for it in enumerate(sheet, 1)] for sheet in puzzles]
            answers = [[_solution(job, *it) for it in enumerate(sheet, 1)] for sheet in puzzles]
        else:
            return _sheets(job, [[_blank_game(job)]] * len(job.names)), None
        return _sheets(job, tasks), _key(job, answers)


def _document(job: Job, title: str, variants: list[list[Data]]) -> Data:
    rules = job.printed_rules
    secret, guess = example(rules)
    exact, misplaced = feedback_for(secret, guess)
    graded = job.kind != "pairs"
    return {
        "kind": job.kind,
        "paper": job.paper,
        "language": job.language,
        "title": title,
        "level": _("Level {level}").format(level=job.level) if graded else None,
        "set": _("Set {seed}").format(seed=job.seed) if graded else None,
        "symbols": list(rules.symbols),
        "length": rules.length,
        "labels": wording.labels(job),
        "game": wording.the_game(job),
        "colours": wording.colour_names(job.rules),
        "example": {
            "secret": list(secret),
            "guess": list(guess),
            "hits": hits(secret, guess),
            "exact": exact_words(exact, rules),
            "misplaced": misplaced_words(misplaced, rules),
        },
        "variants": [
            {"number": number, "name": name, "tasks": tasks}
            for number, (name, tasks) in enumerate(zip(job.names, variants, strict=True), 1)
        ],
    }


def _sheets(job: Job, tasks: list[list[Data]]) -> Data:
    title = _(KINDS[job.kind].title)
    return _document(job, title, tasks) | {
        "instructions": wording.instructions(job),
        "footer": wording.footer(job),
    }


def _key(job: Job, answers: list[list[Data]]) -> Data:
    title = _("Key to “{title}”").format(title=_(KINDS[job.kind].title))
    headings = {"answers": _("Answers at a glance"), "proofs": _("Worked solutions")}
    return _document(job, title, answers) | headings | {"note": wording.key_note(job)}


def _blank_game(job: Job) -> Data:
    return {
        "rows": [{}] * min(job.rules.max_guesses or PAIRS_ROWS, PAIRS_ROWS),
        "fold": _("Fold back along this line"),
        "asked": _("Your secret"),
    }


def _drill(drill: Drill) -> Data:
    rows = [
        {
            "guess": None if drill.task == "invent" else list(guess),
            "feedback": None if drill.task == "score" else feedback,
        }
        for guess, feedback in drill.rows
    ]
    return {"title": wording.drill_task(drill.task), "secret": list(drill.secret), "rows": rows}


def _scored(drill: Drill) -> Data:
    rows = [
        {
            "guess": list(guess),
            "hits": hits(drill.secret, guess),
            "feedback": feedback_for(drill.secret, guess),
            "corrected": shown != feedback_for(drill.secret, guess),
        }
        for guess, shown in drill.rows
    ]
    return _drill(drill) | {"rows": rows}


def _puzzle(job: Job, number: int, solved: Solved) -> Data:
    rules, clues = job.printed_rules, solved.puzzle.clues
    played = "".join(guess for guess, _feedback in clues)
    hot = _("The hot {nouns}").format(nouns=noun(rules, 2))
    return {
        "title": _("Puzzle {number}").format(number=number),
        "id": solved.puzzle.id,
        "asked": hot if job.kind == "phase-a" else _("The secret"),
        "rows": [{"guess": list(guess), "feedback": feedback} for guess, feedback in clues],
        "symbols": [it for it in rules.symbols if job.kind != "phase-b" or it in played],
    }


def _solution(job: Job, number: int, solved: Solved) -> Data:
    steps = [_step(step) for step in solved.proof]
    return _puzzle(job, number, solved) | {"answer": solved.answer, "steps": steps}


def _step(step: Step) -> Data:
    return {
        "title": step.title,
        "says": say(step),
        "substeps": [_step(substep) for substep in step.substeps],
        "closes": close(step) if step.substeps else None,
    }
