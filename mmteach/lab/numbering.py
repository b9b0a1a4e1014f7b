"""Every code has a number: its position in the sorted list, counted from 0.

Where symbols repeat freely, that is the code read as a number in base 6 (for six symbols).
Nothing is listed, so this works on the largest boards too.
"""

from collections.abc import Iterator

from mmteach._base.arguments import require_count
from mmteach._base.errors import RulesError
from mmteach._base.i18n import _
from mmteach.game.rules import CLASSIC, Rules, count_codes, require_rules
from mmteach.game.spelling import Spelled, read_code


def number_of(code: Spelled, rules: Rules = CLASSIC) -> int:
    """How many codes come before this one."""
    require_rules(rules)
    code = read_code(code, rules)
    return sum(
        block
        for place, peg in enumerate(code)
        for symbol, block in _blocks(code[:place], rules)
        if rules.symbols.index(symbol) < rules.symbols.index(peg)
    )


def code_of(number: int, rules: Rules = CLASSIC) -> str:
    """The code that has `number` codes before it."""
    require_rules(rules)
    number = require_count("number", number, least=0)
    if number >= rules.size:
        message = _(
            "The codes of this game have the numbers 0 to {last}, so {number} is too large."
        )
        raise RulesError(message.format(last=rules.size - 1, number=number))
    code = ""
    for _place in range(rules.length):
        for symbol, block in _blocks(code, rules):
            if number < block:
                code += symbol
                break
            number -= block
    return code


def _blocks(beginning: str, rules: Rules) -> Iterator[tuple[str, int]]:
    """Each symbol that may come next, and how many codes go on that way."""
    empty = rules.length - len(beginning) - 1
    for symbol in rules.symbols:
        if beginning.count(symbol) < rules.most:
            left = (rules.most - (beginning + symbol).count(other) for other in rules.symbols)
            yield symbol, count_codes(empty, tuple(sorted(min(pegs, empty) for pegs in left)))
