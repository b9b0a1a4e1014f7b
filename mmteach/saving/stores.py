"""Where saved work lives: named texts, behind an interface that a browser can serve too."""

import os
import secrets
from pathlib import Path
from typing import Protocol

from mmteach.i18n import LANGUAGES

FOLDER = "saved-work"
SETTING = "MMTEACH_SAVE"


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
            return (self.path / name).read_text(encoding="utf-8-sig", errors="replace")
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
            draft.replace(self.path / name)
        finally:
            draft.unlink(missing_ok=True)


class Nowhere:
    """Keeps nothing, so that tests see each lesson as on its first day."""

    def names(self) -> list[str]:
        return []

    def read(self, name: str) -> str | None:
        return None

    def write(self, name: str, text: str) -> None:
        pass


_chosen: Store | None = None


def use(store: Store | None) -> None:
    """Save into this store from now on; None goes back to the usual one."""
    global _chosen
    _chosen = store


def current() -> Store:
    """The chosen store, else what MMTEACH_SAVE names, else `saved-work` beside the lessons."""
    if _chosen is not None:
        return _chosen
    setting = os.environ.get(SETTING, "off" if "PYTEST_VERSION" in os.environ else "")
    if setting == "off":
        return Nowhere()
    if setting:
        return Folder(Path(setting).expanduser().absolute())
    here = Path.cwd()
    return Folder((here.parent if here.name in LANGUAGES else here) / FOLDER)
