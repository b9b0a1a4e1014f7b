"""The German keeps to the words of docs/glossary.md."""

import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from mmteach.course.running import cells_of

ROOT = Path(__file__).parents[2]
PLACES = ("notebooks/de/*.ipynb", "docs/teacher/de/*.md", "mmteach/locale/de/*.po")
PATHS = [path for place in PLACES for path in sorted(ROOT.glob(place))]
RETIRED = {
    r"Codemacher": "Kodierer",
    r"Antwortstift": "Stift",
    r"(?i:\bgenaue[nmrs]?) (Stift|Treffer)": "Volltreffer",
    r"(?i:\bversetzt)": "falsch platziert",
    r"Schlechtigkeit": "größter Stapel",
    r"\bSummen?\b": "Trefferzahl, or for guesses Gesamtzahl",
    r"Also gilt:": "Also …",
}


def german(path):
    if path.suffix == ".ipynb":
        return " ".join(source for _kind, source in cells_of(path))
    if path.suffix == ".po":
        with path.open("rb") as file:
            forms = [it.string if it.pluralizable else [it.string] for it in read_po(file)]
        return " ".join(text for texts in forms for text in texts)
    return path.read_text("utf-8")


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.name)
def test_no_retired_word_is_used(path):
    text = " ".join(german(path).replace("*", "").split())
    found = {word[0]: better for old, better in RETIRED.items() for word in re.finditer(old, text)}
    assert found == {}
