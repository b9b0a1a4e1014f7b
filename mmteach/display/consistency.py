"""The consistency check: for each row, the feedback it would have got beside the one it did."""

from mmteach.deduce.consistency import Check
from mmteach.display.forms import picture, text
from mmteach.display.game import key_pegs, pegs
from mmteach.display.html import Html, join, scrolling, tag
from mmteach.game.words import feedback_words
from mmteach.i18n import _, pgettext


def _headings() -> list[str]:
    return [_("Row"), pgettext("heading", "Guess"), _("It got"), _("It would get")]


def _supposition(check: Check) -> str:
    return _("Suppose the secret is {code}.").format(code=check.code)


@text.register
def _text(check: Check) -> str:
    if not check.clues:
        return check.conclusion
    rules = check.clues.rules
    rows = [[*_headings(), ""]]
    for number, ((guess, got), would) in enumerate(zip(check.clues, check.would, strict=True), 1):
        said = [feedback_words(got, rules), feedback_words(would, rules)]
        rows.append([str(number), guess, *said, "✓" if would == got else "✗"])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return "\n".join([_supposition(check), *lines, check.conclusion])


@picture.register
def _picture(check: Check) -> Html:
    conclusion = tag("p", tag("strong", check.conclusion))
    if not check.clues:
        return conclusion
    rules = check.clues.rules

    def row(number: int) -> Html:
        (guess, got), would = check.clues[number - 1], check.would[number - 1]
        sign, word = ("✓", _("fits")) if would == got else ("✗", _("broken"))
        return tag(
            "tr",
            tag("th", number, scope="row"),
            tag("td", pegs(guess, rules)),
            tag("td", key_pegs(got, rules)),
            tag("td", key_pegs(would, rules)),
            tag("td", tag("span", sign, role="img", aria_label=word, title=word)),
            class_=[would != got and "mm-broken"],
        )

    head = tag("tr", (tag("th", heading, scope="col") for heading in _headings()), tag("td"))
    body = tag("tbody", map(row, range(1, len(check.clues) + 1)))
    table = tag("table", tag("thead", head), body, class_="mm-table mm-check mm-small")
    return join(tag("p", _supposition(check)), scrolling(_("Consistency check"), table), conclusion)
