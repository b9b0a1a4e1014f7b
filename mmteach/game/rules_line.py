"""Rules as one line of text: "digits", or "length=5, symbols=ABCDEF, max_repeats=2"."""

import ast
import re
from dataclasses import fields, replace
from typing import Any

from mmteach._base.errors import AmbiguousError, UnreadableError
from mmteach._base.i18n import _, one_of
from mmteach._base.typed import folded, plain, quoted
from mmteach.game.looks import BLANK, MEANING
from mmteach.game.rules import BULLS_AND_COWS, CLASSIC, DIGITS, LOCK, RANGE, SUPER, Rules

# Saved work is named after the written rules, so no preset may be added to this first table.
_WRITTEN = {"classic": CLASSIC, "digits": DIGITS, "bulls and cows": BULLS_AND_COWS, "super": SUPER}
PRESETS = _WRITTEN | {"lock": LOCK}

_OPTIONS = [option.name for option in fields(Rules)]
_OTHER_PRESETS = {
    "classic": "klassisch|klassik|mastermind",
    "digits": "ziffern",
    "bulls and cows": "bulls.(?:and|&).cows|bullen.(?:und|&).k(?:ü|ue)he",
    "super": "super.mastermind",
    "lock": "(?:zahlen)?schloss",
}
_OTHER_OPTIONS = {
    "places": "length",
    "plaetze": "length",
    "laenge": "length",
    "symbole": "symbols",
    "colors": "colours",
    "farben": "colours",
}
_WORDS: dict[str, object] = {"none": None, "true": True, "yes": True, "ja": True}
_WORDS |= {"false": False, "no": False, "nein": False, "colors": "colours"}
_SETTING = re.compile(
    r"""([^\W\d]+) \s* [=:\s] \s*
    ( "(?:[^"\\]|\\["'\\])*" | '(?:[^'\\]|\\["'\\])*'      # a text in quotation marks
    | [(\[] [^)\]]* [)\]]                                  # a list
    | [^\s,;#)]+ (?:[ ]+ [^\W\d]+ \b (?!\s*[=:]|\s+\d))*   # one or more words
    ) [\s,;]*""",
    re.VERBOSE,
)


def write_rules(rules: Rules) -> str:
    """The same in every language; `read_rules` gives back these rules with their look."""
    for name, preset in _WRITTEN.items():
        if rules == preset:
            return ", ".join([name, *_differences(rules, preset)])
    symbols = rules.symbols if re.fullmatch(r"\w+", rules.symbols, re.A) else repr(rules.symbols)
    options = _differences(rules, Rules(1, rules.symbols))
    return ", ".join([f"length={rules.length}", f"symbols={symbols}", *options])


def _differences(rules: Rules, base: Rules) -> list[str]:
    values = {option: getattr(rules, option) for option in _OPTIONS[2:]}
    return [
        f"{option}={' '.join(value) or '[]' if option == 'colours' else str(value).lower()}"
        for option, value in values.items()
        if value != getattr(base, option)
    ]


def read_rules(text: str) -> Rules:
    """The rules that a line names or spells out. What `repr(rules)` gives is read too."""
    rest = re.sub(r"^(mm\.)?(Rules\()?", "", text.strip())
    preset, rest = _preset(rest)
    settings: dict[str, Any] = {}
    while rest.strip(" ).") and not rest.lstrip(" )").startswith("#"):
        found = _SETTING.match(rest)
        word = folded(found[1]) if found else ""
        option = _OTHER_OPTIONS.get(word, word)
        if not found or option not in _OPTIONS:
            raise _unreadable(rest)
        if option in settings:
            raise AmbiguousError(
                _("The rules give {option} twice. Keep one.").format(option=option)
            )
        settings[option] = _value(option, found[2])
        rest = rest[found.end() :]
    if not preset and not settings:
        raise _unreadable(text)
    return replace(preset, **settings) if preset else Rules(**settings)


def _preset(text: str) -> tuple[Rules | None, str]:
    for name, preset in PRESETS.items():
        if found := re.match(rf"(?:{_OTHER_PRESETS[name]}|{name})\b[\s,;]*", text, re.IGNORECASE):
            return preset, text[found.end() :]
    return None, text


def _value(option: str, text: str) -> Any:
    if option == "colours":
        names = [MEANING.get(word, word) for word in re.findall(r"\w+", folded(text))]
        if text.isdigit():
            raise _unreadable(f"{option}={text}")
        return names
    if text[0] in "'\"" and text[0] == text[-1] and text.isprintable():
        try:
            return ast.literal_eval(text)
        except (SyntaxError, ValueError):
            raise _unreadable(text) from None
    if option == "symbols":
        return _symbols(plain(text))
    return (
        int(text) if re.fullmatch("[0-9]{1,100}", text) else _WORDS.get(folded(text), folded(text))
    )


def _symbols(text: str) -> str:
    """Symbols without quotation marks are letters, digits and the blank, or a range like 1-6."""
    if not RANGE.sub("0", text).replace(BLANK, "0").isalnum():
        raise _unreadable(text)
    return text


def _unreadable(text: str) -> UnreadableError:
    message = _(
        "{text} cannot be read as rules. Write {presets}, "
        "or spell them out: length=4, symbols=123456, max_repeats=1."
    )
    return UnreadableError(message.format(text=quoted(text), presets=one_of(PRESETS)))
