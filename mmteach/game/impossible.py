"""Feedback that no code could give to a guess, and why."""

from numbers import Integral

from mmteach._base.errors import RulesError, UnreadableError
from mmteach._base.i18n import _, ngettext, one_of
from mmteach.game.rules import Rules
from mmteach.game.scoring import Feedback, possible_feedback
from mmteach.game.words import feedback_words, name, noun


def require_possible(guess: str, exact: int, misplaced: int, rules: Rules) -> Feedback:
    """The feedback, if at least one code would give it to `guess`."""
    for count in (exact, misplaced):
        if isinstance(count, bool) or not isinstance(count, Integral) or not 0 <= count < 100:
            message = _(
                "Feedback is two whole numbers from 0 to {length}, such as 1, 2. "
                "Count the key pegs again."
            )
            raise UnreadableError(message.format(length=rules.length))
    feedback = Feedback(int(exact), int(misplaced))
    if feedback not in possible_feedback(guess, rules):
        message = _("No code answers {guess} with {feedback}. {why} Count the key pegs again.")
        if rules.pegs == "bulls-cows":
            message = _("No code answers {guess} with {feedback}. {why} Count them again.")
        raise RulesError(
            message.format(
                guess=guess,
                feedback=feedback_words(feedback, rules),
                why=_why_not(guess, feedback, rules),
            )
        )
    return feedback


def _why_not(guess: str, feedback: Feedback, rules: Rules) -> str:
    possible = possible_feedback(guess, rules)
    totals = [answer.total for answer in possible]
    commonest = max(guess, key=guess.count)
    elsewhere = rules.length - guess.count(commonest)
    if feedback.total > rules.length and rules.pegs == "bulls-cows":
        message = _("That makes {n} bulls and cows, but a guess has only {length} places.")
        return message.format(n=feedback.total, length=rules.length)
    if feedback == (rules.length - 1, 1) and rules.pegs == "bulls-cows":
        return _("When all the other places hold bulls, a cow has no place left to go to.")
    if feedback.total > rules.length:
        message = _("That makes {n} key pegs, but each peg of a guess earns one at most.")
        return message.format(n=feedback.total)
    if feedback == (rules.length - 1, 1):
        return _("When all other pegs are exact, the last one has no other place to go to.")
    if feedback.misplaced and not elsewhere:
        message = _("Every peg is {symbol}, so wherever the secret has {symbol}, it is exact.")
        return message.format(symbol=name(commonest, rules))
    if feedback.total > max(totals):
        message = ngettext(
            "The guess repeats more than a secret may, so it earns at most {n} key peg.",
            "The guess repeats more than a secret may, so it earns at most {n} key pegs.",
            max(totals),
        )
        return message.format(n=max(totals))
    if feedback.total < min(totals):
        message = ngettext(
            "There are too few other {nouns} to fill a secret, so it earns at least {n} key peg.",
            "There are too few other {nouns} to fill a secret, so it earns at least {n} key pegs.",
            min(totals),
        )
        return message.format(nouns=noun(rules, 2), n=min(totals))
    if feedback.misplaced > 2 * elsewhere:
        message = _(
            "A peg that is {symbol} can only move to a place where the guess has something else, "
            "so at most {n} pegs can be misplaced."
        )
        return message.format(symbol=name(commonest, rules), n=2 * elsewhere)
    if feedback.total == rules.length and len(set(guess)) == 2 and feedback.misplaced % 2:
        message = _(
            "The secret would be the same pegs in another order. "
            "Two {nouns} can only swap places in pairs, so an even number is misplaced."
        )
        return message.format(nouns=noun(rules, 2))
    exacts = [answer.exact for answer in possible if answer.total == feedback.total]
    message = _("Every code that gives this guess a total of {total} has {counts} exact.")
    return message.format(total=feedback.total, counts=one_of(exacts))
