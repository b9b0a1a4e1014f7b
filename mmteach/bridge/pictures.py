"""Playing cards and the card table, how the missing cards may lie, and plans with their chances."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from mmteach._base.i18n import _, ngettext, percent, pgettext
from mmteach.bridge.cards import NO_CARD, Card, Hand, Holding, letter, seat, spell
from mmteach.bridge.odds import NOTHING_KNOWN, Layout, Splits
from mmteach.bridge.plans import Chances, FirstPlays, Layouts, Plan, bound
from mmteach.bridge.stages import Trick
from mmteach.bridge.wording import Instruction, conventions, in_words
from mmteach.show.chart import bar_cell
from mmteach.show.forms import picture, text
from mmteach.show.html import Html, join, scrolling, tag, unseen
from mmteach.show.tabular import Cell, Tabular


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

    def row(n: int, trick: Trick) -> list[object]:
        words = "✓ " + pgettext("trick", "won") if trick.won else "✗ " + pgettext("trick", "lost")
        cards = (shown(cards_of(trick)[name], trick) for name in seats)
        return [n, *cards, _result(words, trick.won)]

    rows = (row(n, trick) for n, trick in enumerate(tricks, start=1))
    headings = [_("Trick"), *map(seat, seats), ""]
    return tag(
        "div", scrolling(_("The tricks so far"), Tabular(headings, rows).html()), class_="mm-tricks"
    )


def _result(words: str, good: bool) -> Cell:
    """A sign and its words, such as "✓ won". A narrow screen shows the sign alone."""
    sign, rest = words.split(" ", 1)
    look = ["mm-result-sign", "mm-trick-won" if good else "mm-trick-lost"]
    return Cell(words, tag("span", sign, " ", tag("span", rest), class_=look))


def chance_cell(chance: Fraction | Plan) -> Cell:
    """A chance with its bar. For a plan that is not proved, the two bounds."""
    if isinstance(chance, Fraction):
        return bar_cell(float(chance), in_percent(chance))
    if chance.proved:
        return chance_cell(chance.chance)
    least, most = bound(chance.at_least, up=False), bound(chance.at_most, up=True)
    words = _("at least {least}, at most {most}; not proved").format(least=least, most=most)
    return Cell(words, tag("i", words))


def in_percent(chance: Fraction) -> str:
    """Rounding never makes a chance look certain or hopeless when it is not."""
    if 0 < chance < Fraction(1, 2000):
        return f"< {percent(0.001)}"
    if 0 < 1 - chance <= Fraction(1, 2000):
        return f"> {percent(0.999)}"
    return percent(float(chance))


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


def _splits(splits: Splits) -> Tabular:
    n = splits.missing
    title = ngettext("{n} missing card", "{n} missing cards", n).format(n=n)
    if splits.vacant != NOTHING_KNOWN:
        words = _("{cards}; vacant places: West {west}, East {east}")
        title = words.format(cards=title, west=splits.vacant[0], east=splits.vacant[1])
    if splits.vacant[0] == splits.vacant[1]:
        rows = {f"{more}–{fewer}": chance for (more, fewer), chance in splits.items()}
        return chances_table(title, _("Split"), rows)
    rows = {f"{west}–{n - west}": splits.west[west] for west in range(n, -1, -1)}
    return chances_table(title, _("West–East"), rows)


def chances_table(title: str, heading: str, chances: Mapping[Any, Fraction | Plan]) -> Tabular:
    rows = ([name, chance_cell(chance)] for name, chance in chances.items())
    return Tabular([heading, _("Chance")], rows, title)


def _comparison(value: Splits | Chances | FirstPlays) -> Tabular:
    if isinstance(value, Splits):
        return _splits(value)
    if isinstance(value, Chances):
        plans = {tricks_words(tricks): plan for tricks, plan in value.plans.items()}
        return chances_table(holding_text(value.holding), _("At least"), plans)
    plans = value.in_words() | {_("The drop: play from the top at every trick."): value.drop}
    title = task_words(value.holding, value.tricks)
    return chances_table(title, _("First play, then the best plan"), plans)


@text.register
def _comparison_text(value: Splits | Chances | FirstPlays) -> str:
    return _comparison(value).text()


@picture.register
def _comparison_picture(value: Splits | Chances | FirstPlays) -> Html:
    return tag("div", _comparison(value).html(), class_="mm-chances")


def _layouts(layouts: Layouts) -> tuple[Tabular, str]:
    holding, target = layouts.holding, layouts.tricks
    low = holding.blocks[0] if holding.blocks and holding.is_low(holding.blocks[0]) else ()

    def cards(held: Hand) -> str:
        return " ".join("x" if card in low else letter(card) for card in reversed(held)) or "–"

    def row(layout: Layout) -> list[object]:
        lies = [cards(layout.west), cards(layout.east), layout.ways, in_percent(layout.chance)]
        if target is None:
            return lies
        if layout in layouts.won:
            return [*lies, _result(_("✓ works"), True)]
        return [*lies, _result(_("✗ fails") if layouts.proved else _("? not proved"), False)]

    headings = [seat("west"), seat("east"), _("Ways"), _("Chance")]
    headings += [] if target is None else [_("Plan")]
    title = holding_text(holding) if target is None else task_words(holding, target)
    note = _("x is any low card. A row also covers swapping missing cards that are next in rank.")
    return Tabular(headings, map(row, layouts.all), title), note


@text.register
def _layouts_text(layouts: Layouts) -> str:
    table, note = _layouts(layouts)
    return f"{table.text()}\n{note}"


@picture.register
def _layouts_picture(layouts: Layouts) -> Html:
    table, note = _layouts(layouts)
    listed = scrolling(_("Layouts"), table.html())
    return tag("div", listed, tag("p", note, class_="mm-faint"), class_="mm-layouts")


def _title(plan: Plan) -> str:
    task = task_words(plan.holding, plan.tricks)
    return _("{task}; chance: {chance}").format(task=task, chance=chance_cell(plan).text)


@text.register
def _plan_text(plan: Plan) -> str:
    return "\n".join([_title(plan), *in_words(plan.first).lines()])


@picture.register
def _plan_picture(plan: Plan) -> Html:
    words = in_words(plan.first)
    legend = tag("details", tag("summary", _("How to read a plan")), tag("p", conventions()))
    title = tag("p", tag("b", _title(plan)))
    return tag("div", title, tag("p", words.play), _cases(words), legend, class_="mm-plan")


def _cases(words: Instruction) -> Html:
    items = [tag("li", tag("i", case), " ", then.play, _cases(then)) for case, then in words.cases]
    return tag("ul", items) if items else join()
