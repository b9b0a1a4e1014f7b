"""Playing cards, the card table, and how the missing cards may lie."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction

from mmteach._base.i18n import _, ngettext, percent, pgettext
from mmteach.bridge.cards import NO_CARD, Card, Holding, letter, spell
from mmteach.bridge.names import seat
from mmteach.bridge.odds import NOTHING_KNOWN, Layout, Splits
from mmteach.bridge.plans import Layouts
from mmteach.bridge.stages import Trick
from mmteach.show.chart import bar, columns
from mmteach.show.forms import picture, text
from mmteach.show.html import Html, join, scrolling, table, tag, unseen


def face(card: Card) -> Html:
    """What is printed on a card."""
    return join(letter(card), tag("span", "♠", class_="mm-pip", aria_hidden=True))


def playing_card(card: Card) -> Html:
    if card == NO_CARD:
        return tag("span", pgettext("card", "none"), class_="mm-playing-card mm-no-card")
    return tag("span", face(card), class_="mm-playing-card")


def hand(cards: Iterable[Card], draw: Callable[[Card], Html] = playing_card) -> Html:
    """Cards side by side, the highest first."""
    drawn = [join(draw(card), " ") for card in sorted(cards, reverse=True)]
    return tag("span", drawn or tag("span", _("no cards")), class_="mm-hand")


def face_down() -> Html:
    back = tag("span", "?", class_="mm-playing-card mm-card-back", aria_hidden=True)
    return tag("span", back, unseen(pgettext("card", "hidden")), class_="mm-hand")


def felt(
    seats: Mapping[str, Html], on_table: Mapping[str, Card], *, turn: Sequence[str] = ()
) -> Html:
    """The four seats around the table, and the cards of this trick in the middle."""
    places = [
        tag(
            "div",
            tag("span", "▸ " if name in turn else None, seat(name), class_="mm-seat-name"),
            " ",
            seats[name],
            class_=["mm-seat", f"mm-{name}", "mm-to-play" if name in turn else None],
        )
        for name in ("north", "west", "east", "south")
    ]
    middle = [
        tag("span", unseen(f"{seat(name)}: "), playing_card(card), class_=f"mm-{name}")
        for name, card in on_table.items()
    ]
    return tag("div", places, tag("div", middle, class_="mm-trick"), class_="mm-felt")


def cards_of(trick: Trick) -> dict[str, Card]:
    """Who played what, in the order of play."""
    order = ("south", "west", "north", "east")
    return dict(zip(order if trick.from_south else order[2:] + order[:2], trick[1:], strict=True))


def tricks_table(tricks: Sequence[Trick]) -> Html:
    seats = ("north", "east", "south", "west")

    def shown(card: Card, trick: Trick) -> Html:
        best = card == max(trick[1:])
        return tag("b" if best else "span", letter(card) if card else "–")

    def row(trick: Trick) -> list[Html]:
        words = "✓ " + pgettext("trick", "won") if trick.won else "✗ " + pgettext("trick", "lost")
        return [
            *(shown(cards_of(trick)[name], trick) for name in seats),
            _verdict(words, trick.won),
        ]

    rows = [[n, *row(trick)] for n, trick in enumerate(tricks, start=1)]
    headings = [_("Trick"), *map(seat, seats), ""]
    return tag("div", scrolling(_("The tricks so far"), table(headings, rows)), class_="mm-tricks")


def _verdict(words: str, good: bool) -> Html:
    """A sign and its words, such as "✓ won". A narrow screen shows the sign alone."""
    sign, rest = words.split(" ", 1)
    look = ["mm-result-sign", "mm-trick-won" if good else "mm-trick-lost"]
    return tag("span", sign, " ", tag("span", rest), class_=look)


def chance_bar(chance: Fraction) -> Html:
    return bar(float(chance), in_percent(chance))


def in_percent(chance: Fraction) -> str:
    """Rounding never makes a chance look certain or hopeless when it is not."""
    if 0 < chance < Fraction(1, 2000):
        return f"< {percent(0.001)}"
    if 0 < 1 - chance <= Fraction(1, 2000):
        return f"> {percent(0.999)}"
    return percent(float(chance))


def chances_table(
    caption: object, headings: Iterable[object], rows: Iterable[Iterable[object]]
) -> Html:
    return tag("div", table(headings, rows, caption=caption), class_="mm-chances")


def tricks_words(n: int) -> str:
    return ngettext("{n} trick", "{n} tricks", n).format(n=n)


def task_words(holding: Holding, tricks: int) -> str:
    words = _("{holding}; target: {tricks}")
    return words.format(holding=holding_text(holding), tricks=tricks_words(tricks))


@text.register
def holding_text(holding: Holding) -> str:
    words = _("North {north}, South {south}")
    return words.format(north=spell(holding.north), south=spell(holding.south))


@picture.register
def _holding_picture(holding: Holding) -> Html:
    seats = {"north": hand(holding.north), "south": hand(holding.south)}
    seats |= dict.fromkeys(("west", "east"), face_down())
    return tag("div", felt(seats, {}), missing(holding), class_="mm-still")


def missing(holding: Holding) -> Html:
    label = tag("span", _("West and East share:"))
    return tag("p", label, " ", hand(holding.missing), class_="mm-missing")


def _splits_parts(splits: Splits) -> tuple[str, list[str], list[tuple[str, Fraction]]]:
    n = splits.missing
    title = ngettext("{n} missing card", "{n} missing cards", n).format(n=n)
    if splits.vacant != NOTHING_KNOWN:
        words = _("{cards}; vacant places: West {west}, East {east}")
        title = words.format(cards=title, west=splits.vacant[0], east=splits.vacant[1])
    if splits.vacant[0] == splits.vacant[1]:
        rows = [(f"{more}–{fewer}", chance) for (more, fewer), chance in splits.items()]
        return title, [_("Split"), _("Chance")], rows
    rows = [(f"{west}–{n - west}", splits.west[west]) for west in range(n, -1, -1)]
    return title, [_("West–East"), _("Chance")], rows


@text.register
def _splits_text(splits: Splits) -> str:
    title, headings, rows = _splits_parts(splits)
    return f"{title}\n" + columns([headings, *((name, in_percent(p)) for name, p in rows)])


@picture.register
def _splits_picture(splits: Splits) -> Html:
    title, headings, rows = _splits_parts(splits)
    return chances_table(title, headings, ((name, chance_bar(p)) for name, p in rows))


def _layouts_parts(layouts: Layouts) -> tuple[str, list[list[str]], str]:
    holding = layouts.holding

    def cards(layout: Layout, side: int) -> str:
        """The lowest block is all x, if its cards are low and could change places."""
        low = holding.blocks[0] if holding.blocks and holding.is_low(holding.blocks[0]) else ()
        held = reversed((layout.west, layout.east)[side])
        return " ".join("x" if card in low else letter(card) for card in held) or "–"

    rows = [[seat("west"), seat("east"), _("Ways"), _("Chance")]]
    rows += [[cards(x, 0), cards(x, 1), str(x.ways), in_percent(x.chance)] for x in layouts.all]
    note = _("x is any low card. A row also covers swapping missing cards that are next in rank.")
    if layouts.tricks is None:
        return holding_text(holding), rows, note
    rows[0].append(_("Plan"))
    other = _("✗ fails") if layouts.proved else _("? not proved")
    for row, layout in zip(rows[1:], layouts.all, strict=True):
        row.append(_("✓ works") if layout in layouts.won else other)
    return task_words(holding, layouts.tricks), rows, note


@text.register
def _layouts_text(layouts: Layouts) -> str:
    title, rows, note = _layouts_parts(layouts)
    return f"{title}\n{columns(rows)}\n{note}"


@picture.register
def _layouts_picture(layouts: Layouts) -> Html:
    title, (headings, *rows), note = _layouts_parts(layouts)
    marked = [
        [*row[:4], *(_verdict(words, won) for words in row[4:])]
        for row, won in zip(rows, (x in layouts.won for x in layouts.all), strict=True)
    ]
    listed = scrolling(_("Layouts"), table(headings, marked, caption=title))
    return tag("div", listed, tag("p", note, class_="mm-faint"), class_="mm-layouts")
