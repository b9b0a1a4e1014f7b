"""The language that the library speaks. Translate whole sentences, with named fields."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from mmteach._base.errors import UnreadableError

LANGUAGES = ("en", "de")
LOCALE = Path(__file__).parents[1] / "locale"

_language = "en"
_catalogue = gettext.NullTranslations()


def set_language(language: str) -> None:
    """Speak English ("en") or German ("de") from now on."""
    global _language, _catalogue
    if not isinstance(language, str) or language not in LANGUAGES:
        message = _("There is no edition in {language}. Choose one of: {choices}.")
        raise UnreadableError(message.format(language=repr(language), choices=", ".join(LANGUAGES)))
    _language = language
    _catalogue = _catalogue_of(language)


@cache
def _catalogue_of(language: str) -> gettext.NullTranslations:
    """Each folder of the package has a file of its own. They are asked in turn."""
    catalogue = gettext.NullTranslations()
    for path in sorted((LOCALE / language).glob("*.mo")):
        with path.open("rb") as file:
            catalogue.add_fallback(gettext.GNUTranslations(file))
    return catalogue


def get_language() -> str:
    return _language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Speak another language inside a `with` block."""
    before = _language
    set_language(language)
    try:
        yield
    finally:
        set_language(before)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, n: int) -> str:
    return _catalogue.ngettext(singular, plural, n)


def pgettext(context: str, message: str) -> str:
    """Translate a word that means different things in different places."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Mark a constant for translation; `_(constant)` translates it when it is shown."""
    return message


def number(value: float, decimals: int = 0) -> str:
    """1296, 32,768 and 4.476 in English; 1296, 32.768 and 4,476 in German."""
    text = f"{value:{',' if abs(value) >= 10_000 else ''}.{decimals}f}"
    return text.translate(str.maketrans(",.", ".,")) if _language == "de" else text


def percent(share: float, decimals: int = 1) -> str:
    return _("{number}%").format(number=number(100 * share, decimals))


def all_of(items: Iterable[object]) -> str:
    """A list in words: "1, 2 and 3"."""
    return _joined(items, _("{others} and {last}"))


def one_of(items: Iterable[object]) -> str:
    """A choice in words: "1, 2 or 3"."""
    return _joined(items, _("{others} or {last}"))


def _joined(items: Iterable[object], ending: str) -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return ending.format(others=", ".join(words[:-1]), last=words[-1])
