"""The colours and pictures that can stand for symbols, and what people call them."""

from mmteach._base.i18n import N_
from mmteach._base.typed import folded

LOOKS = ("digits", "colours", "pictures")
PEGS = ("black-white", "bulls-cows")

BLANK = "_"
"""The symbol of an empty hole, in games that allow blanks."""

# After each English name: the German name, then other names and emoji.
_COLOURS = {
    N_("red"): "rot 🔴 🟥 ❤",
    N_("green"): "grün grun 🟢 🟩 💚",
    N_("blue"): "blau 🔵 🟦 💙",
    N_("yellow"): "gelb 🟡 🟨 💛",
    N_("orange"): "orange 🟠 🟧 🧡",
    N_("purple"): "lila violet violett 🟣 🟪 💜",
    N_("brown"): "braun 🟤 🟫 🤎",
    N_("pink"): "rosa 🩷",
    N_("black"): "schwarz ⚫ ⬛ 🖤",
    N_("white"): "weiß ⚪ ⬜ 🤍",
    N_("grey"): "grau gray 🩶",
    N_("turquoise"): "türkis turkis cyan teal",
    N_("lime"): "hellgrün limette limettengrün",
    N_("navy"): "dunkelblau marine marineblau",
    N_("olive"): "oliv olivgrün",
    N_("beige"): "beige",
}
_PICTURES = {
    N_("apple"): "Apfel 🍎",
    N_("frog"): "Frosch 🐸",
    N_("fish"): "Fisch 🐟",
    N_("star"): "Stern ⭐",
    N_("fox"): "Fuchs 🦊",
    N_("grape"): "Traube grapes Trauben Weintraube 🍇",
    N_("bear"): "Bär 🐻",
    N_("flower"): "Blume Blüte 🌸",
    N_("ball"): "Ball football Fußball ⚽",
    N_("car"): "Auto 🚗",
    N_("key"): "Schlüssel 🔑",
    N_("moon"): "Mond 🌙",
    N_("tree"): "Baum 🌲",
    N_("bee"): "Biene 🐝",
    N_("house"): "Haus 🏠",
    N_("rocket"): "Rakete 🚀",
}
_NAMES = {
    english: folded(others).split()
    for english, others in (_COLOURS | _PICTURES | {"blank": "leer empty Lücke"}).items()
}

COLOURS = tuple(_COLOURS)
PICTURES = {english: others[-1] for english, others in _PICTURES.items()}

MEANING = {word: english for english, others in _NAMES.items() for word in (english, *others)}
"""The English name for each folded word or emoji: "gruen" and "🟢" mean "green"."""

CALLED = {
    "en": {english: english for english in _NAMES},
    "de": {english: others[0] for english, others in _NAMES.items()},
}
"""The usual name in each language, from which initials and short forms are taken."""
