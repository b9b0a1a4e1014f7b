"""The panel in which a player chooses the rules and the codemaker of the next game."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from mmteach._base.i18n import N_, _
from mmteach.game.looks import BLANK, COLOURS
from mmteach.game.makers import MAKERS
from mmteach.game.play import LARGEST_PILE
from mmteach.game.rules import BULLS_AND_COWS, CLASSIC, DIGITS, SUPER, Rules
from mmteach.game.spelling import times
from mmteach.show.html import Html, tag
from mmteach.ui.controls import button, buttons, checkbox, field, form, select, submit

SECOND_PLAYER = "second-player"
CODEMAKERS = {
    **{name: maker.title for name, maker in MAKERS.items()},
    LARGEST_PILE: N_("Always the largest pile"),
    SECOND_PLAYER: N_("A second player"),
}
PRESETS = {
    N_("Classic"): CLASSIC,
    N_("Digits"): DIGITS,
    N_("Bulls and Cows"): BULLS_AND_COWS,
    N_("Super"): SUPER,
}


class Settings:
    """Nothing changes until the form is sent; then `apply(rules, maker, word)` starts a game."""

    def __init__(
        self, rules: Rules, maker: str, word: str, apply: Callable[[Rules, str, str], None]
    ) -> None:
        self.rules, self.maker, self.word = rules, maker, word
        self._apply = apply
        self._presets_picked = 0

    def do_preset(self, title: str) -> None:
        self.rules = PRESETS[title]
        self._presets_picked += 1

    def do_apply(self, **fields: str | bool) -> None:
        """Fields that are left out keep the values that the form shows."""
        chosen = self._values() | fields
        count, look = int(chosen["symbols"]), str(chosen["look"])
        colours = list(self.rules.colours)
        if count > len(colours):
            colours += [colour for colour in COLOURS if colour not in colours]
        rules = replace(
            self.rules,
            length=int(chosen["length"]),
            symbols=self._symbols(count, look) + (BLANK if chosen["blanks"] else ""),
            max_repeats=int(chosen["repeats"]) or None,
            max_guesses=int(chosen["guesses"]) or None,
            look=look,
            colours=colours,
        )
        self._apply(rules, str(chosen["maker"]), " ".join(str(chosen["word"]).split()))

    def draw(self, warning: object = None) -> Html:
        values = self._values()

        def choice(label: str, name: str, options: dict[str, str]) -> Html:
            return select(label, options, values[name], name=name)

        def counts(name: str, usual: Iterable[int]) -> dict[str, str]:
            return {str(n): str(n) for n in sorted({*usual, int(values[name])} - {0})}

        looks = {"colours": _("Colours"), "digits": _("Digits"), "pictures": _("Pictures")}
        repeats = {n: times(int(n)) for n in counts("repeats", [1, 2, 3])} | {"0": _("freely")}
        guesses = counts("guesses", [*range(4, 17), 20, 25, 30]) | {"0": _("no limit")}
        presets = (
            button(_(title), "settings.preset", title, aria_pressed=rules == self.rules)
            for title, rules in PRESETS.items()
        )
        fields = form(
            "settings.apply",
            choice(_("Places"), "length", counts("length", range(2, 11))),
            choice(_("Symbols"), "symbols", counts("symbols", range(2, 17))),
            choice(_("Shown as"), "look", looks),
            choice(_("Each may appear"), "repeats", repeats),
            choice(_("Guesses"), "guesses", guesses),
            checkbox(_("Allow blanks"), bool(values["blanks"]), name="blanks"),
            choice(_("Codemaker"), "maker", {name: _(title) for name, title in CODEMAKERS.items()}),
            field(_("Class word (optional)"), "word", self.word, maxlength=40),
            tag("p", _("The same class word and settings give everyone the same code.")),
            warning,
            buttons(submit(_("Start a new game")), button(_("Cancel"), "settings")),
            data_key=self._presets_picked,  # a new form, so that a preset resets every field
        )
        title = _("Settings")
        return tag(
            "div", buttons(presets), fields, class_="mm-settings", role="group", aria_label=title
        )

    def _values(self) -> dict[str, str | bool]:
        rules = self.rules
        return {
            "length": str(rules.length),
            "symbols": str(len(rules.symbols.replace(BLANK, ""))),
            "look": rules.look,
            "repeats": str(rules.max_repeats or 0),
            "guesses": str(rules.max_guesses or 0),
            "blanks": BLANK in rules.symbols,
            "maker": self.maker,
            "word": self.word,
        }

    def _symbols(self, count: int, look: str) -> str:
        """The game's own symbols if their number stays; else the keys along a keyboard."""
        own = self.rules.symbols.replace(BLANK, "")
        if count == len(own):
            return own
        from_zero = look == "digits" and count >= 10
        return ("0123456789ABCDEF" if from_zero else "1234567890ABCDEF")[:count]
