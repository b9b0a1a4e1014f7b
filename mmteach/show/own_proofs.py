"""A learner's own proof, and the verdict on a line of it, as text and as pictures."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import indent

from mmteach._base.i18n import _, all_of, get_language, ngettext
from mmteach.game.words import noun
from mmteach.helpers import Check
from mmteach.proofs.own.claims import Claim, Group, cases_against, in_words
from mmteach.proofs.own.reach import Reason, Recalled
from mmteach.proofs.own.verdict import NOT_SHOWN, Verdict
from mmteach.proofs.own.writing import REFUTE, SUPPOSE, Line, OwnProof
from mmteach.proofs.sentences.wording import say
from mmteach.proofs.steps import Step
from mmteach.show.forms import picture, text
from mmteach.show.game import key_pegs, pegs, rows_picture
from mmteach.show.html import Html, join, tag
from mmteach.show.tabular import Tabular


def rows_in_words(rows: Sequence[int]) -> str:
    return ngettext("row {rows}", "rows {rows}", len(rows)).format(rows=all_of(rows))


def _lines_in_words(lines: Sequence[int]) -> str:
    return ngettext("line {lines}", "lines {lines}", len(lines)).format(lines=all_of(lines))


def capital(words: str) -> str:
    """With a capital, unless the first word is a symbol such as "a"."""
    return words[0].upper() + words[1:] if words[:2].isalpha() else words


def saying(message: str, claims: Sequence[Claim], **fields: object) -> str:
    """Fill in `{claims}`. German puts them after a colon, where a whole clause has a capital."""
    words = in_words(claims)
    if get_language() == "de" and ": {claims}" in message:
        words = capital(words)
    return message.format(claims=words, **fields)


# Why a line follows


def title_of(verdict: Verdict) -> str:
    """The names of the moves. Beside others, counting the secret's pegs needs no name."""
    steps = [step for step in verdict.steps if step.move != "count-the-pegs"] or verdict.steps
    titles = [step.title for step in steps]
    if any(reason.tried is not None for reason in verdict.reasons):
        titles.append(_("Check the list"))
    return " + ".join(dict.fromkeys(titles))


def argument_of(verdict: Verdict) -> str:
    said = " ".join(sentence for reason in verdict.reasons for sentence in _said(reason, verdict))
    return said or _("Your lines say that already.") * bool(verdict)


def _said(reason: Reason, verdict: Verdict) -> Iterator[str]:
    if reason.case:
        yield saying(_("Suppose instead that {claims}."), reason.case)
    for step in reason.steps:
        yield _recalled(step) if isinstance(step, Recalled) else say(step)
    if reason.other_cases:
        yield _("The other cases fail too.")
    for code, row in (reason.tried or {}).items():
        yield Check(code, verdict.clues).about(row)
    if reason.tried is not None and reason.lines:
        yield _("Your lines leave no other case.")


def _recalled(step: Recalled) -> str:
    if step.facts:
        return saying(_("By line {line}, {claims}."), step.facts, line=step.line)
    return _("That goes against line {line}.").format(line=step.line)


def _spare(verdict: Verdict) -> str:
    message = _("You did not even need {rows}.")
    return message.format(rows=rows_in_words(verdict.needless)) if verdict.needless else ""


# Why it does not


def _objection(verdict: Verdict) -> str:
    code, rows = verdict.counterexample or "", rows_in_words(verdict.rows)
    if verdict.rows and verdict.in_force:
        fits = _("{code} fits {rows} and your lines so far.")
    elif verdict.rows:
        fits = _("{code} fits {rows}.")
    elif verdict.in_force:
        fits = _("You name no row, and {code} fits your lines so far.")
    else:
        fits = _("You name no row, so the secret could be {code}.")
    fits = fits.format(code=code, rows=rows)
    claim = next(iter(verdict.doubted), None)
    if claim is None or (isinstance(claim, Group) and claim.struck_code):
        return fits
    case = next(it for it in cases_against(claim) if all(fact.holds(code) for fact in it))
    return " ".join([fits, saying(_("If that is the secret, {claims}."), case)])


def _way_on(verdict: Verdict) -> str:
    """A question that leads from a refused line to a better one."""
    if verdict.kind == NOT_SHOWN:
        if verdict.clues and not verdict.rows:
            return _("Which row rules this code out?")
        if len(verdict.rows) < len(verdict.clues):
            return _("Does another row rule this code out?")
        if verdict.claims:
            return _("No row rules this code out, so you need another claim.")
        return _("This supposition cannot be refuted. That alone does not prove it, so drop it.")
    if verdict.breaks_down:
        return _("Look again: you have enough for a contradiction.")
    if isinstance(step := verdict.between, Step):
        if not step.rows:
            return _("Put a line in between, from what you have. {idea}").format(idea=step.idea)
        message = _("Put a line in between, from {rows}. {idea}")
        return message.format(rows=rows_in_words(step.rows), idea=step.idea)
    if step:
        return saying(_("Suppose that {claims}. What would follow?"), step)
    return _("Which cases are left? Suppose one of them, and see what follows.")


def _reply(verdict: Verdict) -> tuple[str, str, str]:
    """The headline, the reason, and a last remark."""
    if verdict:
        title = title_of(verdict)
        headline = _("That follows.") if verdict.claims else _("That is a contradiction.")
        argument = argument_of(verdict)
        return headline, f"{title}: {argument}" if title else argument, _spare(verdict)
    if verdict.kind == NOT_SHOWN:
        headline = _("Not shown yet.") if verdict.claims else _("No contradiction yet.")
        return headline, _objection(verdict), _way_on(verdict)
    if verdict.breaks_down:
        return _("Something breaks here."), "", _way_on(verdict)
    gap = _("A reader cannot see yet what breaks.")
    if verdict.claims:
        gap = saying(_("A reader cannot see yet why {claims}."), verdict.doubted)
    return _("That is a leap."), gap, _way_on(verdict)


@text.register
def _verdict_text(verdict: Verdict) -> str:
    return " ".join(filter(None, _reply(verdict)))


@picture.register
def _verdict_picture(verdict: Verdict) -> Html:
    headline, reason, remark = _reply(verdict)
    return join(
        tag("p", tag("strong", headline), " ", reason),
        verdict.counterexample and _scored(verdict.counterexample, verdict),
        remark and tag("p", remark),
    )


def _scored(code: str, verdict: Verdict) -> Html:
    """The counterexample above the cited rows, so that anyone can score them again."""
    clues, would = verdict.clues, Check(code, verdict.clues).would
    lines: list[list[object]] = [[_("What if?"), pegs(code, clues.rules), "", ""]]
    for row in verdict.rows:
        scored = pegs(clues[row - 1].guess, clues.rules), key_pegs(would[row - 1], clues.rules)
        lines.append([_("Row {n}").format(n=row), *scored, "✓"])
    return Tabular((), lines).html("mm-rows mm-small mm-what-if")


# The whole proof


def task_of(proof: OwnProof) -> str:
    if not isinstance(proof.goal, str):
        return saying(_("Prove that {claims}."), proof.goal)
    if proof.goal == "code":
        return _("Find the code, and prove it.")
    return _("Prove which {nouns} the secret has.").format(nouns=noun(proof.clues.rules, 2))


def ending_of(proof: OwnProof) -> str:
    if not isinstance(proof.goal, str):
        return saying(_("So it is proved that {claims}."), proof.goal)
    if proof.goal == "code":
        return _("So the code is {code}.").format(code=proof.answer)
    return _("So the code is {code}, in some order.").format(code=proof.answer)


def statement_of(line: Line) -> str:
    if line.kind == SUPPOSE:
        return saying(_("Suppose that {claims}."), line.claims)
    if line.kind == REFUTE:
        return saying(_("The supposition was wrong: {claims}."), line.claims)
    return f"{capital(in_words(line.claims))}."


def _grounds(verdict: Verdict) -> str:
    """What a line rests on: "Swap one digit: rows 1 and 3; line 2"."""
    rows = [row for row in verdict.rows if row not in verdict.needless]
    cited = [
        rows_in_words(rows) if rows else "",
        _lines_in_words(verdict.uses) if verdict.uses else "",
    ]
    return ": ".join(filter(None, [title_of(verdict), "; ".join(filter(None, cited))]))


@text.register
def _proof_text(proof: OwnProof) -> str:
    written, depth = [task_of(proof)], 0

    def write(statement: str, verdict: Verdict | None = None) -> None:
        if verdict is not None:
            statement += f" ({_grounds(verdict)})\n   {argument_of(verdict)}"
        written.append(indent(statement, "|  " * depth))

    for number, line in enumerate(proof.lines, start=1):
        if line.kind == REFUTE:
            write(_("Contradiction!"), line.verdict)
        depth += {SUPPOSE: 1, REFUTE: -1}.get(line.kind, 0)
        write(f"{number}. {statement_of(line)}", None if line.kind == REFUTE else line.verdict)
    return "\n".join([*written, ending_of(proof)] if proof.done else written)


def lines_picture(proof: OwnProof, *, in_full: bool) -> Html:
    """The lines, with each supposition in a box. Unless `in_full`, their arguments are folded."""
    boxes: list[list[Html]] = [[]]

    def close(*classes: str) -> None:
        box = boxes.pop()
        boxes[-1].append(tag("li", _list(box), class_=["mm-scrap", *classes]))

    for number, line in enumerate(proof.lines, start=1):
        verdict = line.verdict
        if line.kind == SUPPOSE:
            boxes.append([])
        elif line.kind == REFUTE:
            boxes[-1].append(_line_picture("↯", _("Contradiction!"), verdict, in_full))
            close("mm-refuted")
            verdict = None
        boxes[-1].append(_line_picture(str(number), statement_of(line), verdict, in_full))
    while len(boxes) > 1:
        close()
    if proof.done:
        boxes[0].append(_line_picture("∎", ending_of(proof), None, in_full))
    return _list(boxes[0])


def _list(items: Iterable[Html]) -> Html:
    return tag("ol", items, class_="mm-own-lines")


def _line_picture(sign: str, statement: str, verdict: Verdict | None, in_full: bool) -> Html:
    why = Html()
    if verdict is not None and in_full:
        why = join(tag("div", _grounds(verdict), class_="mm-faint"), argument_of(verdict))
    elif verdict is not None:
        why = tag(
            "details", tag("summary", _grounds(verdict), class_="mm-faint"), argument_of(verdict)
        )
    said = tag("div", tag("strong", statement), tag("div", why, class_="mm-own-why"))
    return tag("li", tag("span", sign, class_="mm-own-number"), said, class_="mm-own-line")


@picture.register
def _proof_picture(proof: OwnProof) -> Html:
    return join(
        tag("p", tag("strong", task_of(proof)), " ", text(proof.clues.rules)),
        rows_picture(proof.clues),
        lines_picture(proof, in_full=True),
    )
