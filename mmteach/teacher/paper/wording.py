"""What the sheets say. They must explain themselves to a pupil who has no computer."""

from mmteach._base.i18n import _, pgettext
from mmteach.game.rules import Rules
from mmteach.game.spelling import times
from mmteach.game.words import name, noun
from mmteach.teacher.paper.drills import DrillKind
from mmteach.teacher.paper.job import KINDS, Job


def labels(job: Job) -> dict[str, str]:
    """The words on tables and fields."""
    bulls, playing = job.rules.pegs == "bulls-cows", job.kind == "pairs"
    return {
        "name": pgettext("sheet", "Name"),
        "date": pgettext("sheet", "Date"),
        "variant": pgettext("sheet", "Variant"),
        "example": pgettext("sheet", "Example"),
        "row": pgettext("sheet", "Row"),
        "guess": pgettext("sheet", "Guess"),
        "feedback": pgettext("sheet", "Feedback"),
        "secret": pgettext("sheet", "Secret"),
        "exact": pgettext("sheet", "Bulls") if bulls else pgettext("sheet", "Exact"),
        "misplaced": pgettext("sheet", "Cows") if bulls else pgettext("sheet", "Misplaced"),
        "total": pgettext("sheet", "Total"),
        "symbol": noun(job.printed_rules).capitalize(),
        "place": pgettext("sheet", "Place"),
        "id": pgettext("sheet", "Puzzle id"),
        "tracker": pgettext("sheet", "Hot/cold tracker"),
        "table": pgettext("sheet", "Elimination table"),
        "rows": _("Your guesses") if playing else pgettext("sheet", "Clues"),
        "notes": _("Your notes") if playing else _("Your reasons"),
    }


def the_game(job: Job) -> list[tuple[str, str]]:
    """The rules, as words in bold and what each means."""
    rules, words = job.printed_rules, labels(job)
    fields = {"n": rules.length, "noun": noun(rules), "nouns": noun(rules, 2)}
    if rules.most == rules.length:
        secret = _("{n} {nouns} from {symbols}. A {noun} may appear more than once.")
    else:
        secret = _("{n} {nouns} from {symbols}. Each {noun} may appear only {times}.")
    exact = _("how many {nouns} of the guess are right and in the right place.")
    misplaced = _("how many of its other {nouns} are in the secret, but in another place.")
    once = _("Each {noun} of the secret counts only once.")
    meanings = {
        "secret": secret.format(symbols=_span(rules), times=times(rules.most), **fields),
        "feedback": _("two numbers for each guess. They never say which places they mean."),
        "exact": exact.format(**fields),
        "misplaced": f"{misplaced} {once if rules.repeats else ''}".format(**fields).strip(),
    }
    return [(words[word], meaning) for word, meaning in meanings.items()]


def colour_names(rules: Rules) -> str:
    """What the printed symbols stand for on the screen and on a real board."""
    if rules.look == "digits":
        return ""
    pairs = ", ".join(f"{symbol}\xa0{name(symbol, rules)}" for symbol in rules.symbols)
    return _("On the board: {pairs}.").format(pairs=pairs)


def instructions(job: Job) -> list[str]:
    rules = job.printed_rules
    steps = {
        "scoring": _to_score,
        "phase-a": _to_find_symbols,
        "phase-b": _to_find_order,
        "puzzles": _to_crack,
        "pairs": _to_play,
    }[job.kind](job)
    fields = {"n": rules.length, "noun": noun(rules), "nouns": noun(rules, 2)}
    return [step.format(**fields, **labels(job)) for step in steps]


def drill_task(task: DrillKind) -> str:
    return {
        "score": _("Write the feedback for each guess."),
        "correct": _("Two rows have wrong feedback. Correct them."),
        "invent": _("Invent a guess for each feedback."),
    }[task]


def footer(job: Job) -> str:
    return _("Need more room? Use the back.") if KINDS[job.kind].puzzles else ""


def key_note(job: Job) -> str:
    words, nouns = labels(job), noun(job.printed_rules, 2)
    notes = [_("Feedback is written in this order: {exact}, {misplaced}.").format(**words)]
    if job.kind != "scoring":
        alike = _(
            "The variants differ in their {nouns} and places, but the reasoning is the same: "
            "each step uses the same rows on every sheet."
        )
        others = _(
            "Other reasoning can be right too. To open a puzzle with hints, "
            "type its id into the puzzle board of the notebook “play”."
        )
        if len(job.names) > 1:
            notes.append(alike.format(nouns=nouns))
        return " ".join([*notes, others])
    if job.level > 1:
        notes.append(_("The feedback in a row marked ✗ was wrong on the sheet; here it is right."))
    if job.level > 2:
        notes.append(_("An invented guess is one example: any guess with that feedback is right."))
    return " ".join(notes)


def _to_score(job: Job) -> list[str]:
    steps = [
        _("Compare a guess with the secret above it, place by place. Lightly shade each match."),
        _("Then ring each other {noun} of the guess that the secret has in another place."),
        _("Count the shaded {nouns}, then the ringed ones. These two numbers are the feedback."),
    ]
    if job.rules.repeats:
        steps[1] = _(
            "Then ring each other {noun} of the guess that has a partner in the secret. "
            "No partner may be used twice."
        )
    return steps


def _to_find_symbols(job: Job) -> list[str]:
    tips = [
        _(
            "A total of 0 makes every {noun} of that guess cold. "
            "After each new mark, check every row again."
        ),
        _("Compare two rows that are nearly the same, or that share no {noun}. What do you learn?"),
        _("Stuck? Suppose that a {noun} is hot. If a total then cannot be right, it is cold."),
    ]
    return [
        _(
            "The total, {exact} + {misplaced}, says how many {nouns} of a guess are in the secret. "
            "Fill it in for each row."
        ),
        _tracking(job.rules),
        tips[job.level - 1],
        _("Write down the {n} {nouns} of the secret, in any order, and give your reasons."),
    ]


def _to_find_order(job: Job) -> list[str]:
    tips = [
        _("Look for a row with nothing in the right place. After each mark, check every row."),
        _("Compare two rows that differ in only a few places. What do you learn?"),
        _suppose(),
    ]
    return [
        _("Every guess already has the right {nouns}. Find the one order that fits all rows."),
        _striking(),
        tips[job.level - 1],
        _(
            "You can also list the orders that are left and test each one. "
            "Write down the secret and your reasons."
        ),
    ]


def _to_crack(job: Job) -> list[str]:
    tips = [
        _("One row at a time is enough. After each new mark, check every row again."),
        _("Stuck? Compare two rows that are nearly the same, or that share no {noun}."),
        _suppose(),
    ]
    return [
        _(
            "Just one secret fits all rows. Fill in each total, {exact} + {misplaced}: "
            "that many {nouns} are in the secret."
        ),
        _tracking(job.rules),
        _striking(),
        tips[job.level - 1],
    ]


def _to_play(job: Job) -> list[str]:
    return [
        _("Each of you needs a sheet. Write a secret at the bottom and fold it back out of sight."),
        _(
            "Take turns. Write a guess in your next row and read it out. Your partner checks it "
            "against their secret and tells you the two numbers, but not which places they mean."
        ),
        _tracking(job.rules),
        _striking(),
        _("Whoever needs fewer rows wins. Then unfold the secrets and check the feedback."),
    ]


def _tracking(rules: Rules) -> str:
    if rules.repeats:
        return _(
            "In the tracker, write how often a {noun} is in the secret: 0 is cold, more is hot."
        )
    return _("In the tracker, mark a {noun} ✓ if it is hot (in the secret) and ✗ if it is cold.")


def _striking() -> str:
    return _("In the table, mark ✗ where a {noun} cannot be and ✓ where it must be.")


def _suppose() -> str:
    return _(
        "Stuck? Suppose that a {noun} is in some place. If a row then breaks, mark that cell ✗."
    )


def _span(rules: Rules) -> str:
    first, last = rules.symbols[0], rules.symbols[-1]
    if rules.symbols == "".join(map(chr, range(ord(first), ord(last) + 1))):
        return _("{first} to {last}").format(first=first, last=last)
    return ", ".join(rules.symbols)
