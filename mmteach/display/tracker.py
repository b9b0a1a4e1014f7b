"""The hot/cold tracker as a row of tiles. A tile can hold a peg or a letter."""

from collections.abc import Iterable

from mmteach.deduce.tracker import Tracker
from mmteach.display.forms import picture, text
from mmteach.display.game import peg
from mmteach.display.html import Html, join, tag
from mmteach.game.spelling import times
from mmteach.game.words import name
from mmteach.i18n import _, pgettext

STATES = ("hot", "cold", "open")


def state_word(state: str) -> str:
    words = {
        "hot": pgettext("tracker", "hot"),
        "cold": pgettext("tracker", "cold"),
        "open": pgettext("tracker", "open"),
    }
    return words[state]


def tile(face: object, state: str, note: str = "") -> Html:
    """The inside of a tile. Put it in an element with the classes mm-tile and mm-<state>."""
    word = tag("span", state_word(state), class_="mm-tile-word")
    return join(face, " ", word, note and join(" ", tag("span", note, class_="mm-tile-word")))


def tiles(each: Iterable[Html], **attributes: object) -> Html:
    return tag("ul", (tag("li", one) for one in each), class_="mm-tiles", **attributes)


def how_often(least: int, most: int) -> str:
    if least == most:
        return _("exactly {times}").format(times=times(most))
    if least == 0:
        return _("at most {times}").format(times=times(most))
    return _("{least} to {most} times").format(least=least, most=most)


def _is_counted(tracker: Tracker, symbol: str) -> bool:
    """Is there more to say about a symbol than hot, cold or open?"""
    least, most = tracker.counts[symbol]
    return tracker.rules.repeats and most > 0 and (least > 0 or most < tracker.rules.most)


@text.register
def _text(tracker: Tracker) -> str:
    def entry(symbol: str) -> str:
        called = name(symbol, tracker.rules)
        if _is_counted(tracker, symbol):
            return f"{called} ({how_often(*tracker.counts[symbol])})"
        return called

    groups = zip(STATES, (tracker.hot, tracker.cold, tracker.open), strict=True)
    return "\n".join(
        f"{state_word(state) + ':':6} {', '.join(map(entry, symbols)) or '–'}"
        for state, symbols in groups
    )


@picture.register
def _picture(tracker: Tracker) -> Html:
    def one(symbol: str) -> Html:
        state, (least, most) = tracker.state(symbol), tracker.counts[symbol]
        count = f"{most}×" if least == most else f"{least}–{most}×"
        inside = tile(peg(symbol, tracker.rules), state, count * _is_counted(tracker, symbol))
        return tag("span", inside, class_=["mm-tile", f"mm-{state}"])

    return tiles(map(one, tracker.rules.symbols), aria_label=_("Hot/cold tracker"))
