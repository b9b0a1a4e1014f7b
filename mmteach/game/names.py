"""What people call the colours and pictures. All of it is read, whichever language is spoken."""

from mmteach._base.typed import folded

# The English name, the German name, then other names and emoji.
_COLOURS = """
red rot 🔴 🟥 ❤
green grün grun 🟢 🟩 💚
blue blau 🔵 🟦 💙
yellow gelb 🟡 🟨 💛
orange orange 🟠 🟧 🧡
purple lila violet violett 🟣 🟪 💜
brown braun 🟤 🟫 🤎
pink rosa 🩷
black schwarz ⚫ ⬛ 🖤
white weiß ⚪ ⬜ 🤍
grey grau gray 🩶
turquoise türkis turkis cyan teal
lime hellgrün limette limettengrün
navy dunkelblau marine marineblau
olive oliv olivgrün
beige beige
"""
_PICTURES = """
apple Apfel 🍎
frog Frosch 🐸
fish Fisch 🐟
star Stern ⭐
fox Fuchs 🦊
grape Traube grapes Trauben Weintraube 🍇
bear Bär 🐻
flower Blume Blüte 🌸
ball Ball football Fußball ⚽
car Auto 🚗
key Schlüssel 🔑
moon Mond 🌙
tree Baum 🌲
bee Biene 🐝
house Haus 🏠
rocket Rakete 🚀
"""
_BLANK = "blank leer empty Lücke"

_LINES = [line.split() for line in folded(_COLOURS + _PICTURES + _BLANK).splitlines() if line]

MEANING = {word: line[0] for line in _LINES for word in line}
"""The English name for each folded word or emoji: "gruen" and "🟢" mean "green"."""

CALLED = {
    "en": {line[0]: line[0] for line in _LINES},
    "de": {line[0]: line[1] for line in _LINES},
}
"""The usual name in each language, from which initials and short forms are taken."""
