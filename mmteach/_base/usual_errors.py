"""Advice for a beginner, by a pattern in Python's own error message."""

import re

from mmteach._base.i18n import N_, _

USUAL_ERRORS = {
    "RecursionError": N_("It calls itself without end. In which case should it stop?"),
    "IndexError.*index out of range": N_(
        "Places count from 0, so the last place is one less than the length."
    ),
    "KeyError": N_("That key is not in the dictionary yet. Ask with `in` first."),
    "name '(true|false)'": N_("Write `True` and `False` with a capital."),
    "NameError": N_("Python does not know that name. Is it spelled as where you set it?"),
    "UnboundLocalError": N_("Give that variable a first value before you use it."),
    "'NoneType'": N_(
        "Something is `None` here. `append` and `remove` change a list and return `None`: "
        "write `kept.append(code)`, without `kept =` in front."
    ),
    "'str' object .*(item assignment|item deletion|'remove'|'pop'|'append')": N_(
        "A string cannot be changed. `list(code)` makes a list of its pegs."
    ),
    "x not in list": N_("`remove` needs an item that is in the list. Ask with `in` first."),
    "indices must be integers": N_(
        "Square brackets need a place, not a peg. Loop over `range(len(code))` to get places."
    ),
    "invalid character '[„“”‚‘’]": N_("Python needs straight quotation marks."),
    "expected ':'": N_("A line with `def`, `for`, `while`, `if` or `else` ends with a colon."),
    "IndentationError|TabError": N_("After a colon, indent the next lines by four more spaces."),
}


def advice_on(message: str) -> str:
    """The first advice that fits, if any."""
    found = (advice for pattern, advice in USUAL_ERRORS.items() if re.search(pattern, message))
    return next(map(_, found), "")
