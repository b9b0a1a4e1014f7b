"""The colours and pictures that can stand for symbols."""

from mmteach._base.i18n import N_

LOOKS = ("digits", "colours", "pictures")
PEGS = ("black-white", "bulls-cows")

BLANK = "_"
"""The symbol of an empty hole, in games that allow blanks."""

COLOURS = (
    N_("red"),
    N_("green"),
    N_("blue"),
    N_("yellow"),
    N_("orange"),
    N_("purple"),
    N_("brown"),
    N_("pink"),
    N_("black"),
    N_("white"),
    N_("grey"),
    N_("turquoise"),
    N_("lime"),
    N_("navy"),
    N_("olive"),
    N_("beige"),
)

PICTURES = {
    N_("apple"): "🍎",
    N_("frog"): "🐸",
    N_("fish"): "🐟",
    N_("star"): "⭐",
    N_("fox"): "🦊",
    N_("grape"): "🍇",
    N_("bear"): "🐻",
    N_("flower"): "🌸",
    N_("ball"): "⚽",
    N_("car"): "🚗",
    N_("key"): "🔑",
    N_("moon"): "🌙",
    N_("tree"): "🌲",
    N_("bee"): "🐝",
    N_("house"): "🏠",
    N_("rocket"): "🚀",
}
