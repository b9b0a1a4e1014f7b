"""What the referee says about rows that no code fits."""

from collections.abc import Callable, Mapping, Sequence

from mmteach._base.i18n import _, all_of, ngettext, number
from mmteach.game.clues import Clues
from mmteach.game.scoring import Feedback
from mmteach.game.words import feedback_words
from mmteach.proofs.referee import OtherRule, Rows, Suspects, conflict, fewest_wrong, other_rules
from mmteach.show.forms import picture, text
from mmteach.show.game import key_pegs, pegs
from mmteach.show.html import Html, join, tag

SHOWN_GROUPS = 6

DrawMend = Callable[[int, Feedback], Html]


def clash(rows: Rows, after_other_rules: bool = False) -> str:
    if after_other_rules:
        return _("As they stand, rows {rows} contradict each other.").format(rows=all_of(rows))
    return _("Rows {rows} contradict each other.").format(rows=all_of(rows))


def rule_words(rule: OtherRule) -> str:
    """Another rule, and what the secret is under it."""
    n = len(rule.codes)
    then = ngettext("Then the secret is {code}.", "Then {n} codes fit, such as {code}.", n)
    return f"{rule.words} {then.format(n=number(n), code=rule.codes[0])}"


def verdict(found: Suspects) -> str:
    """What leads in to the suspects, or, if there are none, the fewest rows to change."""
    if found:
        return ngettext(
            "If just one row was scored wrongly, it is this one:",
            "If just one row was scored wrongly, it is one of these:",
            len(found),
        )
    groups = fewest_wrong(found.clues)
    listed = "; ".join(map(all_of, groups[:SHOWN_GROUPS])) + "; …" * (len(groups) > SHOWN_GROUPS)
    message = ngettext(
        "No single row mends it: at least {n} rows are wrong. If no more, they are rows {groups}.",
        "No single row mends it: at least {n} rows are wrong. "
        "If no more, they are one of these groups: {groups}.",
        len(groups),
    )
    return message.format(n=len(groups[0]), groups=listed)


def mends_picture(
    clues: Clues, mends: Mapping[int, Sequence[Feedback]], words: str, draw: DrawMend
) -> Html:
    """Each row as it stands, then `words`, then the feedbacks that would fix it."""
    items = (
        tag(
            "li",
            tag(
                "div",
                tag("strong", _("Row {row}").format(row=row)),
                pegs(clues[row - 1].guess, clues.rules),
                key_pegs(clues[row - 1].feedback, clues.rules, words=True),
            ),
            tag("div", tag("span", words, class_="mm-faint"), (draw(row, f) for f in feedbacks)),
        )
        for row, feedbacks in mends.items()
    )
    return tag("ul", items, class_="mm-suspects mm-small") if mends else join()


def _all_fit() -> str:
    return _("No suspects: at least one code fits every row.")


@text.register
def _text(found: Suspects) -> str:
    if not (rows := conflict(found.clues)):
        return _all_fit()
    rules = other_rules(found.clues)
    lines = [*map(rule_words, rules), clash(rows, bool(rules)), verdict(found)]
    for row, feedbacks in found.items():
        mends = " / ".join(feedback_words(feedback, found.clues.rules) for feedback in feedbacks)
        message = _("Row {row} ({guess}) could have been: {mends}")
        lines.append(message.format(row=row, guess=found.clues[row - 1].guess, mends=mends))
    return "\n".join(lines)


@picture.register
def _picture(found: Suspects) -> Html:
    if not (rows := conflict(found.clues)):
        return tag("p", _all_fit())

    def mend(_row: int, feedback: Feedback) -> Html:
        return tag("span", key_pegs(feedback, found.clues.rules, words=True), class_="mm-mend")

    rules = other_rules(found.clues)
    return join(
        [tag("p", rule_words(rule)) for rule in rules],
        tag("p", tag("strong", clash(rows, bool(rules))), " ", verdict(found)),
        mends_picture(found.clues, found, _("It could have been:"), mend),
    )
