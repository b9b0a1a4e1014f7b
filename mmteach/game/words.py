"""What symbols and feedback are called under a game's look."""

from mmteach._base.i18n import _, ngettext, pgettext
from mmteach.game.looks import BLANK, PICTURES
from mmteach.game.rules import Rules


def look_of(symbol: str, rules: Rules) -> str:
    """The English name of the colour or picture that stands for a symbol, or "" for neither."""
    if symbol == BLANK or rules.look == "digits":
        return ""
    names = rules.colours if rules.look == "colours" else list(PICTURES)
    return names[rules.symbols.replace(BLANK, "").index(symbol)]


def name(symbol: str, rules: Rules) -> str:
    """What a learner calls a symbol: "4", "yellow", "star" or "blank"."""
    if symbol == BLANK:
        return _("blank")
    look = look_of(symbol, rules)
    return _(look) if look else symbol


def noun(rules: Rules, n: int = 1) -> str:
    """The word for one symbol, or for n of them.

    It stands as a field in sentences, so a language needs four words of the same gender.
    """
    if rules.look == "colours":
        return ngettext("colour", "colours", n)
    if rules.look == "pictures":
        return ngettext("picture", "pictures", n)
    if rules.symbols.replace(BLANK, "").isdigit():
        return ngettext("digit", "digits", n)
    return ngettext("symbol", "symbols", n)


def pieces(rules: Rules, n: int = 2) -> str:
    """What a code is made of: pegs, but in Bulls and Cows digits. Use it without an article."""
    if is_written(rules):
        return noun(rules, n)
    if rules.look == "digits" and rules.symbols.isdigit():
        return pgettext("with a digit", "peg") if n == 1 else pgettext("with a digit", "pegs")
    return ngettext("peg", "pegs", n)


def is_written(rules: Rules) -> bool:
    """Is this a game for pen and paper, in which there are no pegs?"""
    return rules.pegs == "bulls-cows" and rules.look == "digits"


def exact_words(n: int, rules: Rules) -> str:
    if rules.pegs == "bulls-cows":
        return ngettext("{n} bull", "{n} bulls", n).format(n=n)
    return _("{n} exact").format(n=n)


def misplaced_words(n: int, rules: Rules) -> str:
    if rules.pegs == "bulls-cows":
        return ngettext("{n} cow", "{n} cows", n).format(n=n)
    return _("{n} misplaced").format(n=n)


def feedback_words(feedback: tuple[int, int], rules: Rules) -> str:
    """Feedback as it is said: "1 exact, 2 misplaced" or "1 bull, 2 cows"."""
    exact, misplaced = feedback
    return f"{exact_words(exact, rules)}, {misplaced_words(misplaced, rules)}"
