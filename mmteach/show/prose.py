"""The little Markdown that questions and replies may use."""

import re

from mmteach.show.html import Html, join, tag

_MARKUP = re.compile(r"`(?P<code>[^`]+)`|\*\*(?P<strong>.+?)\*\*|\B\*(?P<em>\w[^*]*)\*\B")


def prose(words: str) -> Html:
    """Paragraphs with `code`, **bold** and *italic*. All else stays text."""
    if isinstance(words, Html):
        return words
    return join(tag("p", inline(part)) for part in re.split(r"\n\s*\n", words.strip()) if part)


def inline(words: str) -> Html:
    match = _MARKUP.search(words)
    if not (match and match.lastgroup):
        return join(words)
    marked = tag(match.lastgroup, match[match.lastgroup])
    return join(words[: match.start()], marked, inline(words[match.end() :]))


def plain(words: str) -> str:
    return _MARKUP.sub(lambda match: match[match.lastgroup or 0], words)
