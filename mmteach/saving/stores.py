"""Where saved work lives: named texts, behind an interface that a browser can serve too."""

import os
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol, TypeVar

from mmteach._base.i18n import LANGUAGES

FOLDER = "saved-work"
SETTING = "MMTEACH_SAVE"
LONGEST = 20_000_000
PAUSES = (0.02, 0.08, 0.2)
Result = TypeVar("Result")
_FROM_SITE = "mmteach_storage"
_chosen: list["Store"] = []


class Store(Protocol):
    """Any of these may raise OSError."""

    def names(self) -> list[str]: ...

    def read(self, name: str) -> str | None:
        """The text under this name, or None if there is none."""

    def write(self, name: str, text: str) -> None:
        """Store the whole text, or leave the old one as it is."""


class Folder:
    """One file for each name."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def names(self) -> list[str]:
        return sorted(file.name for file in self.path.glob("*.json"))

    def read(self, name: str) -> str | None:
        try:
            return _patiently(lambda: self._text(name))
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, text: str) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        draft = self.path / f".{secrets.token_hex(8)}.draft"
        try:
            with draft.open("w", encoding="utf-8", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            _patiently(lambda: draft.replace(self.path / name))
        finally:
            draft.unlink(missing_ok=True)

    def _text(self, name: str) -> str:
        """A longer file is not ours. Cut short, it counts as damaged, and fills no memory."""
        with (self.path / name).open(encoding="utf-8-sig", errors="replace") as file:
            return file.read(min(os.fstat(file.fileno()).st_size, LONGEST))


def _patiently(step: Callable[[], Result]) -> Result:
    """Virus scanners and sync programs lock a file for a moment."""
    for pause in PAUSES:
        try:
            return step()
        except (FileNotFoundError, NotADirectoryError):
            raise
        except OSError:
            time.sleep(pause)
    return step()


class Browser:
    """The browser's own storage, which the site hands to Python (see site/kernel.js)."""

    def __init__(self) -> None:
        self._storage = import_module(_FROM_SITE)

    def names(self) -> list[str]:
        return sorted(self._storage.names())

    def read(self, name: str) -> str | None:
        text = self._storage.read(name)
        return text if isinstance(text, str) else None

    def write(self, name: str, text: str) -> None:
        if failure := self._storage.write(name, text):
            raise OSError(failure)


class Nowhere:
    """Keeps nothing, so that tests see each lesson as on its first day."""

    def names(self) -> list[str]:
        return []

    def read(self, name: str) -> str | None:
        return None

    def write(self, name: str, text: str) -> None:
        pass


@contextmanager
def using(store: Store) -> Iterator[None]:
    """The widgets that are made inside a `with` block save into this store."""
    _chosen.append(store)
    try:
        yield
    finally:
        _chosen.pop()


def current() -> Store:
    """The browser's storage, or what MMTEACH_SAVE names, or `saved-work` beside the lessons."""
    if _chosen:
        return _chosen[-1]
    if sys.platform == "emscripten" and (_FROM_SITE in sys.modules or find_spec(_FROM_SITE)):
        return Browser()
    setting = os.environ.get(SETTING, "off" if "PYTEST_VERSION" in os.environ else "")
    if setting == "off":
        return Nowhere()
    if setting:
        return Folder(Path(setting).expanduser().absolute())
    here = Path.cwd()
    return Folder((here.parent if here.name in LANGUAGES else here) / FOLDER)
