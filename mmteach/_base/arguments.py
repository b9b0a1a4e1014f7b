"""Checks of what a caller passed. Each error names the option and what it should have been."""

from collections.abc import Iterable, Sequence
from numbers import Integral
from reprlib import repr as short_repr

from mmteach._base.errors import RulesError
from mmteach._base.i18n import _, one_of


def require_count(option: str, value: object, least: int = 1) -> int:
    """The value as a plain `int`, even if it came from NumPy."""
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        message = _("{option} must be a whole number from {least} up, not {value}.")
        raise RulesError(message.format(option=option, least=least, value=repr(value)))
    return int(value)


def require_choice(option: str, value: object, choices: Sequence[object]) -> None:
    is_array = getattr(value, "ndim", 0)
    if is_array or value not in choices:
        message = _("{option} must be {choices}, not {value}.")
        raise RulesError(
            message.format(option=option, choices=one_of(map(repr, choices)), value=repr(value))
        )


def require_text(option: str, value: object) -> None:
    if not isinstance(value, str):
        message = _("{option} must be a text in quotation marks, not {value}.")
        raise RulesError(message.format(option=option, value=short_repr(value)))


def require_list(option: str, value: object) -> None:
    if not isinstance(value, Iterable):
        message = _("{option} must be a list, not {value}.")
        raise RulesError(message.format(option=option, value=short_repr(value)))
