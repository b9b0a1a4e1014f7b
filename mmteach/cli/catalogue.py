"""Keep the translations in step with the source: `python run.py translate`.

Each folder of the package has its own file, such as locale/de/boards.po. A sentence that several
folders use is translated once, in the file of the first.
"""

from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from mmteach._base.i18n import LANGUAGES, LOCALE

PACKAGE = LOCALE.parent
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # so that equal translations give equal files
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
        folder = file.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for _line, message, _comments, context in extract_from_file("python", file):
            messages.add(message, context=context, locations=[(folder, 0)])
    return messages


def read_catalogue(language: str) -> Catalog:
    """The translations of all folders."""
    whole = Catalog(locale=language)
    for path in sorted((LOCALE / language).glob("*.po")):
        with path.open("rb") as file:
            for message in filter(is_translated, read_po(file, locale=language)):
                whole[message.id] = message
    return whole


def is_translated(message: Message) -> bool:
    forms = message.string if isinstance(message.string, list | tuple) else [message.string]
    return bool(message.id) and all(forms)


def update(language: str) -> list[Message]:
    """Add new sentences, drop unused ones, compile. Gives those still to translate."""
    known, folders = read_catalogue(language), dict[str, Catalog]()
    for message in filter(lambda message: message.id, source_messages()):
        old = known.get(message.id, message.context)
        folder = folders.setdefault(message.locations[0][0], Catalog(locale=language))
        folder.add(message.id, old.string if old else None, context=message.context)
    for path in (LOCALE / language).glob("*.[pm]o"):
        if path.stem not in folders:
            path.unlink()
    for name, catalogue in folders.items():
        _write(catalogue, LOCALE / language / name)
    return [new for each in folders.values() for new in each if new.id and not is_translated(new)]


def _write(catalogue: Catalog, stem: Path) -> None:
    text, compiled = BytesIO(), BytesIO()
    text.write(HEADER.format(language=catalogue.locale, plurals=catalogue.plural_forms).encode())
    write_po(text, catalogue, width=100, omit_header=True)
    catalogue.creation_date = catalogue.revision_date = _NO_DATE
    write_mo(compiled, catalogue)
    stem.with_suffix(".po").write_bytes(text.getvalue())
    stem.with_suffix(".mo").write_bytes(compiled.getvalue())


if __name__ == "__main__":
    for code in LANGUAGES[1:]:
        missing = update(code)
        print(f"{LOCALE / code}: {len(missing)} to translate")
        for sentence in missing:
            print(f"  {sentence.id!r}")
