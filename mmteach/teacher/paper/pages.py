"""The sheets and the key as plain data. No answer is ever part of the sheets' data."""

import io
from itertools import islice

from mmteach._base.i18n import _, speaking
from mmteach.course.links import puzzle_link
from mmteach.game.scoring import feedback_for
from mmteach.game.words import exact_words, misplaced_words
from mmteach.proofs.moves import MOVES
from mmteach.teacher.paper import wording
from mmteach.teacher.paper.disguise import Disguise
from mmteach.teacher.paper.drills import example, hits
from mmteach.teacher.paper.exercise import Data, PaperExercise
from mmteach.teacher.paper.job import Job
from mmteach.teacher.paper.kinds import KINDS

Variant = list[tuple[PaperExercise, Disguise]]


def variants(job: Job) -> list[Variant]:
    """For each pupil, the same exercises in other disguises."""
    setting = job.setting
    exercises = KINDS[job.kind].exercises(setting)
    series = (
        exercise.disguises(setting.rules, setting.shuffler(job.kind, position))
        for position, exercise in enumerate(exercises)
    )
    everyone = islice(zip(*series, strict=True), len(job.names))
    return [list(zip(exercises, disguises, strict=True)) for disguises in everyone]


def contents(job: Job) -> tuple[Data, Data | None]:
    """What sheets.typ and key.typ are given. Blank sheets have no key."""
    everyone = variants(job)
    with speaking(job.language):
        sheets = _sheets(job, everyone)
        return sheets, None if job.kind == "pairs" else _key(job, everyone)


def _sheets(job: Job, everyone: list[Variant]) -> Data:
    tasks = [[_task(job, n, *it) for n, it in enumerate(variant, 1)] for variant in everyone]
    has_ids = any(task["id"] for task in tasks[0])
    instructions = wording.filled(KINDS[job.kind].instructions(job.setting), job.printed_rules)
    return _document(job, _title(job), tasks) | {
        "instructions": instructions,
        "footer": "" if job.kind in ("pairs", "scoring") else _("Need more room? Use the back."),
        "hints": wording.where_to_get_hints(job.site) if has_ids else None,
        # Whoever knows the set can make the key.
        **({} if job.prints_ids else {"set": None}),
    }


def _task(job: Job, number: int, exercise: PaperExercise, disguise: Disguise) -> Data:
    task = exercise.task(disguise)
    id = task.id if job.prints_ids else None
    link = puzzle_link(job.site, id, job.language) if id and job.site else None
    return task._asdict() | {
        "title": _(KINDS[job.kind].label).format(number=number),
        "prompt": "" if task.id and job.kind != "test" else task.prompt,
        "id": id,
        "link": link,
        "qr": link and _qr_code(link),
        "points": _points(exercise) if job.kind == "test" else None,
    }


def _qr_code(link: str) -> str:
    import segno

    svg = io.BytesIO()
    segno.make_qr(link).save(svg, kind="svg", border=0)
    return svg.getvalue().decode()


def _key(job: Job, everyone: list[Variant]) -> Data:
    def solved(number: int, exercise: PaperExercise, disguise: Disguise) -> Data:
        return {
            "title": _(KINDS[job.kind].label).format(number=number),
            "answer": exercise.answer(disguise),
            "id": exercise.task(disguise).id if job.kind != "test" else None,
            "blocks": exercise.solution(disguise),
        }

    tasks = [[solved(n, *it) for n, it in enumerate(variant, 1)] for variant in everyone]
    glance = [
        {"name": name, "answers": [task["answer"] for task in variant]}
        for name, variant in zip(job.names, tasks, strict=True)
    ]
    title = _("Key to “{title}”").format(title=_title(job))
    return _document(job, title, tasks) | {
        "note": wording.key_note(job.kind, job.setting, len(job.names)),
        "glance": glance,
        "scheme": [it.points() for it, _disguise in everyone[0]] if job.kind == "test" else None,
    }


def _title(job: Job) -> str:
    return MOVES[job.move].title_for(job.printed_rules) if job.move else _(KINDS[job.kind].title)


def _points(exercise: PaperExercise) -> int:
    return sum(points for points, _what_for in exercise.points())


def _document(job: Job, title: str, tasks: list[list[Data]]) -> Data:
    rules = job.printed_rules
    secret, guess = example(rules)
    exact, misplaced = feedback_for(secret, guess)
    graded = job.kind != "pairs"
    return {
        "kind": job.kind,
        "across": KINDS[job.kind].across,
        "paper": job.paper,
        "language": job.language,
        "title": title,
        "level": _("Level {level}").format(level=job.level) if graded else None,
        "set": _("Set {seed}").format(seed=job.seed) if graded else None,
        "symbols": list(rules.symbols),
        "length": rules.length,
        "labels": wording.labels(rules),
        "game": wording.the_game(rules),
        "colours": wording.colour_names(job.rules),
        "example": {
            "secret": secret,
            "guess": guess,
            "hits": hits(secret, guess),
            "exact": exact_words(exact, rules),
            "misplaced": misplaced_words(misplaced, rules),
        },
        "variants": [
            {"number": number, "name": name, "tasks": variant}
            for number, (name, variant) in enumerate(zip(job.names, tasks, strict=True), 1)
        ],
    }
