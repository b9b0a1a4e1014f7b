"""The panel in which a player chooses the rules of a game."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from mmteach._base.arguments import require_choice
from mmteach._base.i18n import N_, _
from mmteach.game.looks import BLANK, COLOURS
from mmteach.game.rules import BULLS_AND_COWS, CLASSIC, DIGITS, LOCK, SUPER, Rules
from mmteach.game.spelling import times
from mmteach.show.html import Html, join
from mmteach.ui.controls import action, buttons, checkbox, select
from mmteach.ui.panel import Panel

PRESETS = {
    N_("Classic"): CLASSIC,
    N_("Digits"): DIGITS,
    N_("Bulls and Cows"): BULLS_AND_COWS,
    N_("Super"): SUPER,
    N_("Lock"): LOCK,
}


class RulesForm(Panel):
    """The fields are "length", "symbols", "look", "repeats", "guesses" and "blanks"."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def choose(self, rules: Rules) -> None:
        """Take up a preset, or the rules after a field has changed."""
        self.rules = rules

    def do_preset(self, title: str) -> None:
        require_choice("preset", title, list(PRESETS))
        self.choose(PRESETS[title])

    def do_set(self, field: str, value: object) -> None:
        self.choose(self.changed({field: value}))

    def changed(self, fields: Mapping[str, Any]) -> Rules:
        """The rules with these fields changed. Their own symbols stay if their number does."""
        chosen = {**self._values(), **fields}
        count, symbols = int(chosen["symbols"]), self.rules.symbols.replace(BLANK, "")
        if count != len(symbols):
            from_zero = chosen["look"] == "digits" and count >= 10
            symbols = ("0123456789ABCDEF" if from_zero else "1234567890ABCDEF")[:count]
        return replace(
            self.rules,
            length=int(chosen["length"]),
            symbols=symbols + (BLANK if chosen["blanks"] else ""),
            max_repeats=int(chosen["repeats"]) or None,
            max_guesses=int(chosen["guesses"]) or None,
            look=chosen["look"],
            colours=self.all_colours() if count > len(self.rules.colours) else self.rules.colours,
        )

    def all_colours(self) -> list[str]:
        """The game's colours, then the others."""
        return list(dict.fromkeys([*self.rules.colours, *COLOURS]))

    def draw_presets(self) -> Html:
        return buttons(
            self.button(_(title), "preset", title, aria_pressed=rules == self.rules)
            for title, rules in PRESETS.items()
        )

    def draw_fields(self, *, at_once: bool = False) -> Html:
        """Fields for a form. With `at_once` each acts by itself, and guesses have no limit."""
        values = self._values()

        def wired(field: str) -> dict[str, Any]:
            return action(self.named("set"), field) if at_once else {"name": field}

        def choice(label: str, field: str, options: Mapping[Any, object]) -> Html:
            return select(label, options, values[field], **wired(field))

        def counts(field: str, usual: Iterable[int]) -> dict[int, object]:
            return {n: n for n in sorted({*usual, values[field]} - {0})}

        looks = {"colours": _("Colours"), "digits": _("Digits"), "pictures": _("Pictures")}
        repeats = {n: times(n) for n in counts("repeats", [1, 2, 3])} | {0: _("freely")}
        guesses = counts("guesses", [*range(4, 17), 20, 25, 30]) | {0: _("no limit")}
        return join(
            choice(_("Places"), "length", counts("length", range(2, 11))),
            choice(_("Symbols"), "symbols", counts("symbols", range(2, 17))),
            choice(_("Shown as"), "look", looks),
            choice(_("Each may appear"), "repeats", repeats),
            not at_once and choice(_("Guesses"), "guesses", guesses),
            checkbox(_("Allow blanks"), values["blanks"], **wired("blanks")),
        )

    def _values(self) -> dict[str, Any]:
        rules = self.rules
        return {
            "length": rules.length,
            "symbols": len(rules.symbols.replace(BLANK, "")),
            "look": rules.look,
            "repeats": rules.max_repeats or 0,
            "guesses": rules.max_guesses or 0,
            "blanks": BLANK in rules.symbols,
        }
