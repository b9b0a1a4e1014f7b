"""Keep the translations in step with the source: `python run.py translate`."""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from mmteach._base.i18n import LANGUAGES, LOCALE

PACKAGE = LOCALE.parent
HEADER = """msgid ""
msgstr ""
"Language: {language}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {plurals}\\n"

"""


def source_messages() -> Catalog:
    """Every sentence that the source marks for translation."""
    messages = Catalog()
    for file in sorted(PACKAGE.rglob("*.py")):
        place = file.relative_to(PACKAGE.parent).as_posix()
        for _line, message, _comments, context in extract_from_file("python", file):
            messages.add(message, context=context, locations=[(place, 0)])
    return messages


def catalogue_file(language: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / "mmteach.po"


def read_catalogue(language: str) -> Catalog:
    with catalogue_file(language).open("rb") as file:
        return read_po(file, locale=language)


def update(language: str) -> int:
    """Add new sentences, drop unused ones, compile. Gives the number still to translate."""
    catalogue = read_catalogue(language)
    catalogue.update(source_messages(), no_fuzzy_matching=True)
    text, compiled = BytesIO(), BytesIO()
    text.write(HEADER.format(language=language, plurals=catalogue.plural_forms).encode())
    write_po(text, catalogue, width=100, omit_header=True, ignore_obsolete=True)
    write_mo(compiled, catalogue)
    catalogue_file(language).write_bytes(text.getvalue())
    catalogue_file(language).with_suffix(".mo").write_bytes(compiled.getvalue())
    forms = (m.string if isinstance(m.string, list | tuple) else [m.string] for m in catalogue)
    return sum(not all(strings) for strings in forms)


if __name__ == "__main__":
    for code in LANGUAGES[1:]:
        print(f"{catalogue_file(code)}: {update(code)} to translate")
