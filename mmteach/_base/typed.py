"""Text as it arrives from files, spreadsheets and chats, made plain."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from mmteach._base.errors import TooLargeError, UnreadableError
from mmteach._base.i18n import _, number

MAX_BYTES = 1_000_000

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff\u20e3]")
_DASHES = re.compile("[\u2010-\u2015\u2212\u2043\u2796\u2e3a\u2e3b]")
_QUOTES = re.compile("[“”„‟«»‘’‚‛‹›]")
_ODD = re.compile(
    r"\ufffd|(?<=[a-z])[À-ÞŸŠŽ]|(?<=[A-Z])[À-ÞŸŠŽ](?=[a-z])|(?<=[a-zA-Z])[§ˆ˜‰‡¸˚¬ﬂ·](?=[a-z])"
    r"|(?<=[a-z])[§ˆ‰‡¸ﬂ]|(?<![\w.])[€…†ƒ](?=[a-z])|(?<=[^\W\daeiouyAEIOUY])š(?=[^\W\daeiouy])"
)
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def read_file(path: str | os.PathLike[str], *, limit: int = MAX_BYTES) -> str:
    """The text of a file. No more than `limit` bytes are ever read."""
    if not isinstance(path, str | os.PathLike):
        message = _('Give the name of a file, such as "game.txt", not a {kind}.')
        raise UnreadableError(message.format(kind=type(path).__name__))
    try:
        file = Path(path).expanduser()
        if file.is_file():
            with file.open("rb") as opened:
                return decode(opened.read(limit + 1), limit=limit)
    except (OSError, RuntimeError) as error:
        message = _("The file {path} cannot be opened. Check its name, and that you may read it.")
        raise UnreadableError(message.format(path=quoted(str(path), 200))) from error
    message = _("There is no file {path}. Check its name and its folder.")
    raise UnreadableError(message.format(path=quoted(str(path), 200)))


def decode(data: bytes, *, limit: int = MAX_BYTES) -> str:
    """The text in UTF-8, UTF-16, Windows-1252 or Mac Roman. Every line ends in a line feed."""
    require_size(len(data), limit)
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not re.search("[\x00-\x08]", text):
            return "\n".join(text.removeprefix("\ufeff").removesuffix("\x1a").splitlines())
    raise UnreadableError(
        _("This is not a text file. In a spreadsheet or word processor, save it as CSV or text.")
    )


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    # In UTF-16 without a mark, every Latin letter and digit has a zero byte on the same side.
    first, second = data[0::2].count(0), data[1::2].count(0)
    if max(first, second) > len(data) // 4:
        return ["utf-16-be" if first > second else "utf-16-le"]
    return ["utf-8", *sorted(["cp1252", "mac-roman"], key=lambda it: _oddities(data, it))]


def _oddities(data: bytes, encoding: str) -> int:
    """How much the text looks misread. An old Mac's "Jürgen" is "JŸrgen" to Windows."""
    return len(_ODD.findall(data[:100_000].decode(encoding, errors="replace")))


def require_size(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        message = _("This is larger than the {limit} bytes that can be read. Is it the right file?")
        raise TooLargeError(message.format(limit=number(limit)))


def plain(text: str) -> str:
    """One kind of dash, space, digit and quotation mark, and no invisible characters."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return _QUOTES.sub('"', _DASHES.sub("-", text))


def folded(text: str) -> str:
    """The form in which words are compared: "Grün", "GRÜN" and "gruen" are one word."""
    return plain(text).casefold().translate(_UMLAUTS)


def quoted(text: str, most: int = 40) -> str:
    """Someone's text inside a message: in quotation marks, printable, and cut short."""
    text = text.strip()
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:most])
    return _("“{text}”").format(text=shown + "…" * (len(text) > most))
