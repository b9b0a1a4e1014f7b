"""Addresses on a built site that are printed on paper, so they must never change."""

import re
from urllib.parse import quote, urlsplit

from mmteach._base.errors import UnreadableError
from mmteach._base.i18n import LANGUAGES, _
from mmteach._base.typed import quoted

PUZZLE_PAGE = "puzzle.html"
_ANY_PAGE = re.compile(rf"(/({'|'.join(LANGUAGES)}))?/[^/]*\.html$")


def puzzle_link(site: str, puzzle_id: str, language: str) -> str:
    """The address that opens this puzzle. `site` may be the address of any of the site's pages.

    >>> puzzle_link("https://school.example/8b/index.html", "A123-4567", "de")
    'https://school.example/8b/de/puzzle.html#A123-4567'
    >>> puzzle_link("192.168.0.7:8000", "A123-4567", "en")
    'http://192.168.0.7:8000/en/puzzle.html#A123-4567'
    """
    typed = site.strip()
    if not re.match(r"(?i)(https?://)?[\w.-]+(:\d+)?(/|$)", typed):
        message = _("{address} is no web address. Give one like https://school.example/mastermind.")
        raise UnreadableError(message.format(address=quoted(site)))
    parts = urlsplit(typed if "://" in typed else f"http://{typed}")
    folder = quote(_ANY_PAGE.sub("", parts.path).rstrip("/"), safe="/%~")
    return f"{parts.scheme}://{parts.netloc}{folder}/{language}/{PUZZLE_PAGE}#{puzzle_id}"
