"""What the sheets say. They must explain themselves to a pupil who has no computer."""

from mmteach._base.i18n import _, pgettext
from mmteach.game.rules import Rules
from mmteach.game.spelling import times
from mmteach.game.words import name, noun
from mmteach.teacher.paper.exercise import Setting


def labels(rules: Rules) -> dict[str, str]:
    """The words on tables and fields."""
    bulls = rules.pegs == "bulls-cows"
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
        "symbol": noun(rules).capitalize(),
        "place": pgettext("sheet", "Place"),
        "id": pgettext("sheet", "Puzzle id"),
        "tracker": pgettext("sheet", "Hot/cold tracker"),
        "table": pgettext("sheet", "Elimination table"),
        "notes": _("Your reasons"),
        "points": pgettext("sheet", "Points"),
        "fold": _("Fold back along this line"),
        "yours": _("Your secret"),
        "scheme": _("Marking scheme"),
        "sum": _("In all"),
        "glance": _("Answers at a glance"),
        "solutions": _("Worked solutions"),
    }


def the_game(rules: Rules) -> list[tuple[str, str]]:
    """The rules, as words in bold and what each means."""
    words = labels(rules)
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


def filled(sentences: list[str], rules: Rules) -> list[str]:
    """Instructions may name the game's {n}, {noun} and {nouns}, and any of the labels."""
    fields = {"n": rules.length, "noun": noun(rules), "nouns": noun(rules, 2), **labels(rules)}
    return [sentence.format(**fields) for sentence in sentences]


def where_to_get_hints(site: str) -> str:
    if site:
        return _(
            "For hints, scan a puzzle's QR code. Or go to {site} and type its id under “Play”."
        ).format(site=site)
    return _(
        "For hints, open the notebook “Play”, and type the id under “Open a puzzle by its id”."
    )


def key_note(kind: str, setting: Setting, variants: int) -> str:
    notes = [_("Feedback is written in this order: {exact}, {misplaced}.")]
    if kind != "scoring":
        alike = _("The variants differ in their {nouns} and places, but the reasoning is the same.")
        notes += [alike] * (variants > 1) + [_("Other reasoning can be right too.")]
    elif setting.level > 1:
        notes.append(_("The feedback in a row marked ✗ was wrong on the sheet; here it is right."))
        invented = _("An invented guess is one example: any guess with that feedback is right.")
        notes += [invented] * (setting.level > 2)
    return " ".join(filled(notes, setting.rules))


def to_score(setting: Setting) -> list[str]:
    steps = [
        _("Compare a guess with the secret above it, place by place. Lightly shade each match."),
        _("Then ring each other {noun} of the guess that the secret has in another place."),
        _("Count the shaded {nouns}, then the ringed ones. These two numbers are the feedback."),
    ]
    if setting.rules.repeats:
        steps[1] = _(
            "Then ring each other {noun} of the guess that has a partner in the secret. "
            "No partner may be used twice."
        )
    return steps


def to_find_symbols(setting: Setting) -> list[str]:
    tips = [
        _(
            "A total of 0 makes every {noun} of that guess cold. "
            "After each new mark, check every row again."
        ),
        _("Compare two rows that are nearly the same, or that share no {noun}. What do you learn?"),
        _(
            "Stuck? Suppose that a {noun} is hot, or that it is cold. "
            "If a total then cannot be right, the opposite is proved."
        ),
    ]
    return [
        _(
            "The total, {exact} + {misplaced}, says how many {nouns} of a guess are in the secret. "
            "Fill it in for each row."
        ),
        _tracking(setting.rules),
        tips[setting.level - 1],
        _("Write down the {n} {nouns} of the secret, in any order, and give your reasons."),
    ]


def to_find_order(setting: Setting) -> list[str]:
    tips = [
        _("Look for a row with nothing in the right place. After each mark, check every row."),
        _("Compare two rows that differ in only a few places. What do you learn?"),
        _suppose(),
    ]
    return [
        _("Every guess already has the right {nouns}. Find the one order that fits all rows."),
        _striking(),
        tips[setting.level - 1],
        _(
            "You can also list the orders that are left and test each one. "
            "Write down the secret and your reasons."
        ),
    ]


def to_crack(setting: Setting) -> list[str]:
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
        _tracking(setting.rules),
        _striking(),
        tips[setting.level - 1],
    ]


def to_play(setting: Setting) -> list[str]:
    return [
        _("Each of you needs a sheet. Write a secret at the bottom and fold it back out of sight."),
        _(
            "Take turns. Write a guess in your next row and read it out. Your partner checks it "
            "against their secret and tells you the two numbers, but not which places they mean."
        ),
        _tracking(setting.rules),
        _striking(),
        _("Whoever needs fewer rows wins. Then unfold the secrets and check the feedback."),
    ]


def to_check(setting: Setting) -> list[str]:
    return [
        _("Pretend that a code is the secret, and score the guess of each row against it."),
        _("The code fits if every row gets its own feedback again. One broken row rules it out."),
    ]


def to_count(setting: Setting) -> list[str]:
    return [
        _("To count orders, ask how many choices there are for place 1, then place 2, and so on."),
        _("A code fits a row if, as the secret, it would give that row's feedback."),
        _("To miss no code, work in order: first choose which pegs of the row are exact."),
    ]


def to_sort(setting: Setting) -> list[str]:
    return [
        _("Candidates that would give a guess the same feedback lie on the same pile."),
        _("At worst the secret is in the largest pile. Count its codes, for each guess."),
        _("Minimax plays the guess whose largest pile is smallest, even if it cannot win."),
    ]


def to_prove(setting: Setting) -> list[str]:
    return [
        _("A line of a proof makes a claim. It must follow from its rows and the lines above it."),
        _("It does not follow if some code fits those rows and lines, but goes against the claim."),
        _("A {noun} is hot if it is in the secret, and cold if it is not."),
        *[_suppose()] * (setting.level == 3),
    ]


def to_pass(setting: Setting) -> list[str]:
    return [_("There are points for reasons as well as for answers. Name the rows that you use.")]


def _tracking(rules: Rules) -> str:
    if rules.repeats:
        return _(
            "In the tracker, write how often a {noun} is in the secret: 0 is cold, more is hot."
        )
    return _("In the tracker, mark a {noun} ✓ if it is hot (in the secret) and ✗ if it is cold.")


def _striking() -> str:
    return _("In the table, mark ✗ where a {noun} cannot be and ✓ where it must be.")


def _suppose() -> str:
    """It names each kind of supposition that a key can have."""
    return _(
        "Stuck? Suppose that a {noun} is hot or cold, or that it is or is not in some place. "
        "If a row then breaks, the opposite is proved."
    )


def _span(rules: Rules) -> str:
    first, last = rules.symbols[0], rules.symbols[-1]
    if rules.symbols == "".join(map(chr, range(ord(first), ord(last) + 1))):
        return _("{first} to {last}").format(first=first, last=last)
    return ", ".join(rules.symbols)
