"""The assistant's smaller parts: the key pegs, pasting a game, and matching the rules."""

from collections.abc import Callable
from dataclasses import replace

from mmteach._base.arguments import require_choice
from mmteach._base.errors import AmbiguousError
from mmteach._base.i18n import _, ngettext, pgettext
from mmteach._base.typed import MAX_BYTES, decode
from mmteach.game.clues import Clues, Row
from mmteach.game.looks import BLANK, COLOURS
from mmteach.game.rules import Rules
from mmteach.game.scoring import Feedback
from mmteach.game.words import feedback_words, name
from mmteach.notation.games import PAIRS, USUAL, OtherReadingError, Reading, read_game
from mmteach.show.game import peg
from mmteach.show.html import Html, join, tag
from mmteach.ui.controls import (
    Uploads,
    action,
    button,
    buttons,
    checkbox,
    field,
    file_picker,
    folded,
    form,
    notice,
    select,
    submit,
)
from mmteach.ui.rules_form import PRESETS

KEYS = ("empty", "misplaced", "exact")
"""What a key peg's hole holds after no click, one click and two."""


class KeyPegs:
    """The feedback being entered. Only the counts matter, not which hole holds which peg."""

    def __init__(self, rules: Rules, feedback: tuple[int, int] = (0, 0)) -> None:
        self.rules = rules
        exact, misplaced = feedback
        self.holes = ["exact"] * exact + ["misplaced"] * misplaced
        self.holes += ["empty"] * (rules.length - len(self.holes))

    @property
    def feedback(self) -> Feedback:
        return Feedback(self.holes.count("exact"), self.holes.count("misplaced"))

    def do_turn(self, hole: int) -> None:
        require_choice("hole", hole, range(len(self.holes)))
        self.holes[hole] = KEYS[(KEYS.index(self.holes[hole]) + 1) % len(KEYS)]

    def do_add(self, kind: str) -> None:
        """One more peg of this kind. When there is no room left, all holes are emptied."""
        require_choice("kind", kind, KEYS[1:])
        if "empty" in self.holes:
            self.holes[self.holes.index("empty")] = kind
        else:
            self.holes = ["empty"] * len(self.holes)

    def restore(self, holes: list[str]) -> None:
        require_choice("length", len(holes), [self.rules.length])
        for kind in holes:
            require_choice("kind", kind, KEYS)
        self.holes = list(holes)

    def draw(self) -> Html:
        if self.rules.pegs == "bulls-cows":
            names = {"empty": _("empty"), "misplaced": _("cow"), "exact": _("bull")}
            how = _("Feedback: click once for a cow, twice for a bull.")
        else:
            names = {
                "empty": _("empty"),
                "misplaced": pgettext("key peg", "white"),
                "exact": pgettext("key peg", "black"),
            }
            how = _("Feedback: click once for white, twice for black.")
        holes = (
            button(
                tag("span", self.rules.pegs == "bulls-cows" and kind != "empty" and names[kind]),
                "key_pegs.turn",
                hole,
                class_=["mm-key-hole", f"mm-{kind}"],
                aria_label=_("Key peg {n}: {kind}").format(n=hole + 1, kind=names[kind]),
            )
            for hole, kind in enumerate(self.holes)
        )
        return tag(
            "div",
            tag("p", how, class_="mm-faint"),
            tag("div", holes, class_="mm-key-holes", role="group", aria_label=_("Key pegs")),
            tag("strong", feedback_words(self.feedback, self.rules), role="status"),
            class_="mm-answer",
        )


class Paste:
    """Takes a game as text or as a file. Another reading is offered, and taken only on a click."""

    def __init__(self, clues: Clues, take: Callable[[Reading], None]) -> None:
        self.clues = clues
        self._take = take
        self._text = ""
        self._choices: tuple[str, ...] = ()

    def do_read(self, text: str, pairs: str | None = None) -> None:
        self._text, self._choices = text, ()
        try:
            self._take(read_game(text, self.clues.rules, pairs=pairs))
        except OtherReadingError as offer:
            self._choices = offer.choices
            raise AmbiguousError(offer.reason) from None

    def do_open(self, uploads: Uploads) -> None:
        self._choices = ()
        for _name, content in uploads[:1]:
            self.do_read(decode(content))

    def do_choose(self, pairs: str) -> None:
        self.do_read(self._text, pairs)

    def draw(self, notices: object) -> Html:
        rules = self.clues.rules
        example = (rules.symbols * rules.length)[: rules.length]
        label = _("One row a line: the guess, then its feedback")
        box = field(
            label, "text", rows=5, placeholder=f"{example}: {feedback_words((1, 0), rules)}"
        )
        choices = (
            button(
                _("Keep them as written") if pairs == USUAL else _offer(pairs),
                "panel.choose",
                pairs,
            )
            for pairs in self._choices
        )
        return join(
            form("panel.read", box, submit(_("Read the game"))),
            tag("div", notices),
            buttons(choices),
            file_picker(_("Or open a text or CSV file"), "panel.open", limit=MAX_BYTES),
            bool(self.clues) and folded(_("This game as text"), tag("pre", str(self.clues))),
        )


def _offer(pairs: str) -> str:
    return _("Read them as {reading}").format(reading=_(PAIRS[pairs]))


def echo(reading: Reading) -> Html:
    """What was read, in words, so that the user can check it."""
    clues = reading.clues
    heading = ngettext("{n} row was read.", "{n} rows were read.", len(clues))
    return notice(
        tag("p", tag("strong", heading.format(n=len(clues))), " ", " ".join(reading.remarks)),
        tag("ol", (tag("li", row_words(row, clues.rules)) for row in clues)),
        (tag("p", sentence) for sentence in reading.skipped),
    )


def row_words(row: Row, rules: Rules) -> str:
    """A row as it is said: "red red green blue: 1 exact, 0 misplaced"."""
    guess = " ".join(name(symbol, rules) for symbol in row.guess)
    return f"{guess}: {feedback_words(row.feedback, rules)}"


class Setup:
    """Matches the rules and the colours to the user's own game."""

    def __init__(self, rules: Rules, apply: Callable[[Rules], None]) -> None:
        self.rules = rules
        self._apply = apply

    def do_preset(self, title: str) -> None:
        require_choice("preset", title, list(PRESETS))
        self._apply(PRESETS[title])

    def do_places(self, places: str) -> None:
        self._apply(replace(self.rules, length=int(places)))

    def do_symbols(self, count: str) -> None:
        keys = "0123456789ABCDEF" if self.rules.symbols[0] == "0" else "1234567890ABCDEF"
        symbols = keys[: int(count)] + BLANK * (BLANK in self.rules.symbols)
        self._apply(replace(self.rules, symbols=symbols, colours=self._colours))

    def do_repeats(self, allowed: bool) -> None:
        self._apply(replace(self.rules, max_repeats=None if allowed else 1))

    def do_blanks(self, allowed: bool) -> None:
        self._apply(replace(self.rules, symbols=self._symbols + BLANK * allowed))

    def do_colour(self, position: int, colour: str) -> None:
        """A colour that another symbol has already changes places with this one."""
        require_choice("colour", colour, COLOURS)
        colours = self._colours
        other = colours.index(colour)
        colours[position], colours[other] = colour, colours[position]
        self._apply(replace(self.rules, colours=colours))

    @property
    def _symbols(self) -> str:
        return self.rules.symbols.replace(BLANK, "")

    @property
    def _colours(self) -> list[str]:
        """The game's colours, then the others."""
        return list(dict.fromkeys([*self.rules.colours, *COLOURS]))

    def draw(self, notices: object) -> Html:
        rules = self.rules

        def count(label: str, option: str, now: int, usual: range) -> Html:
            return select(label, {n: n for n in sorted({*usual, now})}, now, **action(option))

        presets = (
            button(_(title), "panel.preset", title, aria_pressed=preset == rules)
            for title, preset in PRESETS.items()
        )
        names = {colour: _(colour) for colour in COLOURS}
        colours = (
            select(
                peg(symbol, rules),
                names,
                rules.colours[position],
                aria_label=_("Colour {n}").format(n=position + 1),
                **action("panel.colour", position),
            )
            for position, symbol in enumerate(self._symbols)
        )
        return join(
            buttons(presets),
            buttons(
                count(_("Places"), "panel.places", rules.length, range(2, 9)),
                count(_("Symbols"), "panel.symbols", len(self._symbols), range(2, 13)),
                checkbox(_("Allow repeats"), rules.repeats, **action("panel.repeats")),
                checkbox(_("Allow blanks"), BLANK in rules.symbols, **action("panel.blanks")),
            ),
            tag("div", notices),
            rules.look == "colours"
            and join(
                tag("p", _("Pick the colours that your game has:")),
                tag("div", colours, class_="mm-colour-choices mm-small"),
            ),
        )
