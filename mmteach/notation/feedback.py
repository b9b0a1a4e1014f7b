"""Feedback as people write it: "1 2", "1 black 2 white", "1B2W", "BWW", "●○○" or "+1 -2"."""

import re
from dataclasses import dataclass

from mmteach._base.errors import AmbiguousError, InputError, UnreadableError
from mmteach._base.i18n import _
from mmteach._base.typed import folded, plain, quoted
from mmteach.game.rules import Rules
from mmteach.game.scoring import Feedback

_KINDS = {
    "exact": "exact exactly black blacks red reds bull bulls hit hits genau genaue exakt "
    "schwarz schwarze schwarzer schwarzen rot rote roter roten bulle bullen treffer volltreffer",
    "misplaced": "misplaced white whites cow cows partial near blow blows "
    "versetzt versetzte weiss weisse weisser weissen kuh kuehe kuhe",
    "total": "total summe trefferzahl gesamt insgesamt",
    "correct": "correct right richtig richtige",
}
KIND = {word: kind for kind, words in _KINDS.items() for word in words.split()}
"""Which count each word names. "Correct" is exact only beside a count of misplaced pegs."""

_SIGNS = dict.fromkeys("abers+●•⚫⬛■◼◾🔴🖤🐂", "exact") | dict.fromkeys(
    "wckm-○◯◦⚪⬜□◻◽🤍🐄", "misplaced"
)
_LETTER_PAIRS = ("ab", "bc", "bk", "bw", "em", "rw", "sw")
_PHRASES = {
    r"(?:(?:right|correct) colou?r,? (?:but |and )?)?(?:in )?(?:the )?wrong (?:place|position|spot)"
    r"|(?:an |am |auf )?(?:der |dem )?falsche[rmn]? (?:platz|stelle|position)"
    r"|falsch platziert": "misplaced",
    r"(?:(?:right|correct) colou?r,? (?:and )?)?(?:in )?(?:the )?(?:right|correct) "
    r"(?:place|position|spot)"
    r"|(?:an |am |auf )?(?:der |dem )?richtige[rmn]? (?:platz|stelle|position)"
    r"|richtig platziert|in place": "exact",
}
_NUMBERS = [
    "zero no null kein keine keiner keinen",
    "one ein eine einer einen eins",
    "two zwei",
    "three drei",
    "four vier",
    "five fuenf",
    "six sechs",
]
_NUMBER = {word: str(n) for n, words in enumerate(_NUMBERS) for word in words.split()}
FEEDBACK_WORDS = "feedback|answer|response|result|score|clue|antwort|bewertung|ergebnis|hinweis"
_FILLERS = re.compile(
    rf"\b(and|und|in|key|pegs?|pins?|stifte?|gives|gets|ergibt|{FEEDBACK_WORDS})\b"
    r"|(?<=\d)\s?(x|mal)(?![a-z])|×"
)
_NOTHING = ("-", "none", "nothing", "nil", "nichts", "nix", "keins")
_WON = re.compile(r"win|won|solved|gewonnen|geloest")
_LEADING = re.compile(r"^(?:[\s:;|=,/→⇒➡➔➜⟶]|-*>)*(?:-+\s+(?=[^-+])|-\s+)?")


@dataclass(frozen=True)
class Written:
    """Two counts, and how they were written, for some forms depend on the rest of the game."""

    first: int
    second: int
    bare: bool = False
    """Nothing says which count is which."""
    signs: frozenset[str] = frozenset()
    """The letters and signs that named the pegs."""


def read_feedback(text: str, rules: Rules) -> Written:
    """The two counts in one feedback.

    >>> read_feedback("2 white, 1 black", mm.CLASSIC)
    Written(first=1, second=2, ...)
    """
    words = _simplified(text[:200])
    if not words:
        message = _("The feedback is missing. Write it like this: 1 exact, 2 misplaced.")
        raise UnreadableError(message)
    if len(text) <= 200:
        if words in _NOTHING or (words == "0" and "0" not in plain(text)):  # "no pegs"
            return Written(0, 0, signs=frozenset("-" if words == "-" else ""))
        if _WON.fullmatch(words):
            return Written(rules.length, 0)
        if pair := re.fullmatch(r"([0-9]{1,2})(?:\s*[-,/;:|.]\s*|\s+)([0-9]{1,2})", words):
            return Written(int(pair[1]), int(pair[2]), bare=True)
        if counts := _counts(words):
            return _written(counts, text)
    raise _unreadable(text, words)


def meant(written: Written, signs_in_game: list[frozenset[str]]) -> Feedback:
    """What a row means, given the other rows: 2B is exact beside 1B1W, misplaced beside 1A1B."""
    beside_a = any("a" in signs for signs in signs_in_game)
    if written.first and (
        written.signs == {"b"} or (beside_a and written.signs == {"b", "uncounted"})
    ):
        beside_w = any(signs & set("wck") and not signs & set("ers") for signs in signs_in_game)
        if beside_a == beside_w:
            message = _(
                "{n}B could mean {n} exact (B for black or bulls) or {n} misplaced (as in 1A2B). "
                "Write {n}B0W or 0A{n}B."
            )
            raise AmbiguousError(message.format(n=written.first))
        return Feedback(0, written.first) if beside_a else Feedback(written.first, 0)
    if (
        written == Written(0, 0, signs=frozenset("-"))
        and frozenset(["+", "-", "uncounted"]) in signs_in_game
    ):
        raise _dashes()
    return Feedback(written.first, written.second)


def kind_of_column(heading: str) -> str:
    """The count that a column's heading names, such as "exact" for "Black pegs"; or ""."""
    words = re.findall("[a-z]+", _simplified(re.sub("(?<=[a-z])(?=[A-Z])|_|-", " ", heading)))
    counting = ("number", "of", "count", "num", "n", "anzahl")
    kinds = {KIND.get(word, "") for word in words if word not in counting}
    return kinds.pop() if len(kinds) == 1 and not re.search(r"\d", heading) else ""


def _simplified(text: str) -> str:
    """Lower case, numbers as digits, and no brackets or words that add nothing."""
    words = " ".join(re.sub(r"[()\[\]{}\"'`*!]", " ", folded(text)).split())
    for phrase, kind in _PHRASES.items():
        words = re.sub(rf"(?:(?:right|correct|richtige?) )?(?:{phrase})", kind, words)
    words = re.sub(r"[a-z]+", lambda word: _NUMBER.get(word[0], word[0]), words)
    words = re.sub(r"\b(\d)\.0([ ,;]+\d)\.0\b", r"\1\2", words)
    words = _FILLERS.sub(" ", words)
    return _LEADING.sub("", words.rstrip(" .,;|"))


def _counts(words: str) -> list[tuple[str, int | None]]:
    """Each word or sign with its count: None if it stands for one peg. Empty if unreadable."""
    if re.search(r"[^-+\d\s,;/|]", words):
        # Beside letters, a dash is a gap or an empty hole, unless it makes a count negative.
        words = re.sub(r"(?<=\w)-|-(?!\d)", " ", words)
    elif not re.search(r"\d", words) and not re.fullmatch(r"\+*-*", words):
        return []
    tokens = []
    for token in re.findall(r"[0-9]{1,2}(?![0-9])|[a-z]+|[^\s,;:=/|&._·]", words):
        tokens += [token] if token in KIND or token.isdecimal() else list(token)
    if any(token in KIND or token.isalpha() for token in tokens):
        tokens = [token for token in tokens if token != "+"]
    shape = "".join(
        "n" if token.isdecimal() else "w" if token in KIND or token in _SIGNS else "?"
        for token in tokens
    )
    if re.fullmatch("(nw)+", shape):
        return list(zip(tokens[1::2], map(int, tokens[::2]), strict=True))
    if re.fullmatch("(wn)+", shape):
        return list(zip(tokens[::2], map(int, tokens[1::2]), strict=True))
    if re.fullmatch("w+", shape) and len(re.findall(r"[a-z]+", words)) in (0, 1, len(tokens)):
        return [(token, None) for token in tokens]
    return []


def _written(counts: list[tuple[str, int | None]], text: str) -> Written:
    names = {word for word, _n in counts}
    signs = names & set(_SIGNS)
    uncounted = counts[0][1] is None
    letters = "".join(sorted(filter(str.isalpha, signs)))
    if len(letters) > 1 and letters not in _LETTER_PAIRS:
        raise _unreadable(text, "")
    if uncounted and names == {"-"}:
        raise _dashes()
    found: dict[str, int] = {}
    for word in sorted(names):
        kind = "misplaced" if word == "b" and "a" in names else KIND.get(word) or _SIGNS[word]
        numbers = [1 if n is None else n for other, n in counts if other == word]
        if kind in found or (len(numbers) > 1 and not uncounted):
            raise _unclear(text)
        found[kind] = sum(numbers)
    return Written(
        *_pair(found, text), signs=frozenset(signs | ({"uncounted"} if uncounted else set()))
    )


def _pair(found: dict[str, int], text: str) -> tuple[int, int]:
    match found:
        case {"correct": exact, "misplaced": misplaced} if len(found) == 2:
            return exact, misplaced
        case {"correct": _}:
            raise _unclear(text)
        case {"total": 0} if not any(found.values()):
            return 0, 0
        case {"total": total} if len(found) > 1:
            exact = found.get("exact", total - found.get("misplaced", 0))
            misplaced = found.get("misplaced", total - exact)
            if min(exact, misplaced) >= 0 and exact + misplaced == total:
                return exact, misplaced
            message = _("In {text}, the total is not the exact and the misplaced pegs together.")
            raise UnreadableError(message.format(text=quoted(text)))
        case {"total": _}:
            raise _unclear(text)
    return found.get("exact", 0), found.get("misplaced", 0)


def _unclear(text: str) -> InputError:
    message = _(
        "{text} does not say how many pegs are exact and how many are misplaced. "
        "Write it like this: 1 exact, 2 misplaced."
    )
    return AmbiguousError(message.format(text=quoted(text)))


def _dashes() -> InputError:
    return AmbiguousError(
        _("Dashes alone could mean no pegs or misplaced pegs. Write 0 0, or count them: +0 -2.")
    )


def _unreadable(text: str, words: str) -> InputError:
    if words.isdecimal():
        return _unclear(text)
    if re.fullmatch(r"\d+[-. ]+[a-z]{3}|[a-z]{3}[- ]\d+|\d+([-./])\d+\1\d{4}|\d{4}-\d+-\d+", words):
        message = _(
            "{text} looks like a date. Spreadsheets turn 1-2 into one: "
            "give the exact and the misplaced pegs a column each."
        )
    else:
        message = _("{text} cannot be read as feedback. Write it like this: 1 exact, 2 misplaced.")
    return UnreadableError(message.format(text=quoted(text)))
