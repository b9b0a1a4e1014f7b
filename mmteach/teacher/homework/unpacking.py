"""The texts inside what pupils send: mails, archives, documents and web pages.

A file's kind is told from its content, because names and media types are often wrong.
"""

import email
import email.policy
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from email.message import Message
from html.parser import HTMLParser
from typing import NamedTuple

from striprtf.striprtf import rtf_to_text

from mmteach._base.typed import decode

LARGEST_FILE = 5_000_000
MOST_UNPACKED = 20_000_000
MOST_PARTS = 2000
DEEPEST = 4
"""How many mails and archives may lie inside each other."""

_TEXT_OF_DOCUMENTS = ("word/document.xml", "content.xml", "xl/sharedStrings.xml")
_SYSTEM_FILES = re.compile(r"(^|/)(__MACOSX/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|/$")
_MAIL = re.compile(rb"(?i)\A(?:[\w-]+:.*\n|[ \t].*\n|From .*\n)*?(mime-version|content-type):")


class Part(NamedTuple):
    """A text, and the file that it lies in: "class.zip / Ada / work.docx"."""

    file: str
    text: str = ""
    problem: str = ""
    """Why there is no text: "no-text", "locked", "too-large" or "too-deep"."""


class Unpacker:
    """Unpacks one picked file, and counts the bytes and the parts against the limits."""

    def __init__(self) -> None:
        self._bytes_left, self._parts_left = MOST_UNPACKED, MOST_PARTS

    def parts(self, file: str, content: bytes, depth: int = 0) -> Iterator[Part]:
        try:
            if content.startswith(b"PK") and zipfile.is_zipfile(io.BytesIO(content)):
                yield from self._archive(file, zipfile.ZipFile(io.BytesIO(content)), depth)
            elif _MAIL.match(content[:50_000]):
                mail = email.message_from_bytes(content, policy=email.policy.default)
                yield from self._mail(file, mail, depth)
            else:
                yield Part(file, decode(content, limit=MOST_UNPACKED))
        except Exception:  # zipfile and email fail in many ways on a damaged file
            yield Part(file, problem="no-text")

    def _archive(self, file: str, archive: zipfile.ZipFile, depth: int) -> Iterator[Part]:
        members = archive.infolist()
        if texts := [member for member in members if member.filename in _TEXT_OF_DOCUMENTS]:
            yield from self._member(file, archive, texts[0], depth)
        elif depth >= DEEPEST:
            yield Part(file, problem="too-deep")
        else:
            for member in members:
                if self._parts_left <= 0:
                    yield Part(file, problem="too-large")
                    return
                if not _SYSTEM_FILES.search(member.filename):
                    yield from self._member(f"{file} / {member.filename}", archive, member, depth)

    def _member(
        self, file: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo, depth: int
    ) -> Iterator[Part]:
        """An archive may lie about a size, so no more than that size is ever unpacked."""
        usual = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        self._parts_left -= 1
        if member.file_size > self._bytes_left:
            yield Part(file, problem="too-large")
        elif member.flag_bits & 1 or not usual:
            yield Part(file, problem="locked")
        elif depth > DEEPEST:
            yield Part(file, problem="too-deep")
        else:
            self._bytes_left -= member.file_size
            try:
                with archive.open(member) as opened:
                    content = opened.read(member.file_size)
            except (zipfile.BadZipFile, zlib.error, EOFError):
                yield Part(file, problem="no-text")
            else:
                yield from self.parts(file, content, depth + 1)

    def _mail(self, file: str, mail: Message, depth: int) -> Iterator[Part]:
        """Its text, in every form that it has, and its attachments other than pictures."""
        if depth >= DEEPEST:
            yield Part(file, problem="too-deep")
            return
        for part in mail.walk():
            content = part.get_payload(decode=True)
            if not isinstance(content, bytes) or part.get_content_maintype() == "image":
                continue
            self._parts_left -= 1
            if self._parts_left < 0:
                yield Part(file, problem="too-large")
                return
            name = part.get_filename()
            yield from self.parts(f"{file} / {name}" if name else file, content, depth + 1)


def without_markup(text: str) -> str:
    """What a reader sees of RTF, HTML or the XML of a document."""
    with suppress(ValueError, LookupError, AssertionError):  # then it was no markup after all
        if text.lstrip().startswith("{\\rtf"):
            return str(rtf_to_text(text, errors="replace"))  # type: ignore[no-untyped-call]
        reader = _TextReader()
        reader.feed(text)
        reader.close()
        return "".join(reader.pieces)
    return text


class _TextReader(HTMLParser):
    UNSEEN = frozenset({"script", "style", "w:deltext", "w:instrtext"})
    BREAKS = frozenset({"br", "p", "div", "li", "td", "w:p", "w:br", "text:p", "si"})

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._unseen = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._unseen = tag in self.UNSEEN
        if tag in self.BREAKS:
            self.pieces.append("\n")

    def handle_endtag(self, tag: str) -> None:
        self._unseen = False

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.pieces.append(data)
