"""The work done in one widget, saved under its key."""

import re
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from mmteach._base.errors import InputError, UnreadableError
from mmteach._base.i18n import _
from mmteach.saving import stores
from mmteach.saving.documents import damaged, digest, not_saved, pack, unpack
from mmteach.saving.outcome import Outcome

State = dict[str, Any]


class Saved(NamedTuple):
    """What is kept of one widget."""

    state: State
    outcome: Outcome
    counts: dict[str, int]


_unsaved: dict[tuple[object, str], tuple[float, Saved]] = {}
"""By store and key, what could not be kept. It can still be handed in."""


class Slot:
    """The place in the store for one key and one setup. Trouble never stops the lesson.

    A file that cannot be opened stays as it is, and new work goes into the next numbered one.
    """

    def __init__(self, key: str, setup: str) -> None:
        if not isinstance(key, str) or not key.strip():
            message = _('A key is a short text, such as "my-lesson.first-game", not {value}.')
            raise UnreadableError(message.format(value=repr(key)))
        self.key, self.setup = key, setup
        self.problem = ""
        self._store = stores.current()
        self._stem = f"work-{re.sub(r'[^a-z0-9]+', '-', key.lower())[:40]}-{digest(key, setup)}"
        self._seen: str | None = None
        self._number = self._last_number()

    @property
    def name(self) -> str:
        return f"{self._stem}.{self._number}.json"

    def load(self, restore: Callable[[Saved], None]) -> bool:
        """Hand `restore` what was saved, if anyone else saved since this slot last looked."""
        try:
            text = self._store.read(self.name)
            if text is None or text == self._seen:
                return False
            work = unpack("work", self.name, text)
        except InputError as error:
            return self._move_on(error)
        except OSError:
            return self._move_on(damaged(self.name))
        try:
            restore(_saved(work))
        except Exception:  # valid JSON can be damaged in any way at all
            return self._move_on(damaged(self.name))
        self._seen = text
        return True

    def save(self, saved: Saved) -> None:
        text = pack(
            "work",
            key=self.key,
            setup=self.setup,
            saved=time.time(),
            outcome=saved.outcome._asdict(),
            counts=saved.counts,
            state=saved.state,
        )
        try:
            self._store.write(self.name, text)
        except OSError as error:
            self.problem = not_saved(error)
        else:
            self._seen, self.problem = text, ""
        if self.problem or isinstance(self._store, stores.Nowhere):
            _unsaved[_place(self._store), self.key] = (time.time(), saved)

    def _move_on(self, error: InputError) -> bool:
        self.problem = str(error)
        self._number, self._seen = self._number + 1, None
        return False

    def _last_number(self) -> int:
        pattern = re.compile(re.escape(self._stem) + r"\.(\d+)\.json")
        found = filter(None, map(pattern.fullmatch, _names(self._store)))
        return max((int(match[1]) for match in found), default=1)


def outcomes(prefix: str) -> dict[str, Outcome]:
    return {key: saved.outcome for key, saved in latest(prefix).items()}


def latest(prefix: str) -> dict[str, Saved]:
    """The latest work under each key that starts with `prefix`, saved or not."""
    store = stores.current()
    found = [
        (when, key, saved)
        for (place, key), (when, saved) in _unsaved.items()
        if place == _place(store)
    ]
    for name in _names(store):
        try:
            work = unpack("work", name, store.read(name) or "")
            found.append((float(work["saved"]), str(work["key"]), _saved(work)))
        except (OSError, ValueError, LookupError, TypeError):
            continue  # its own widget reports it
    found.sort(key=lambda entry: entry[0])
    return {key: saved for _when, key, saved in found if key.startswith(prefix)}


def _saved(work: dict[str, Any]) -> Saved:
    counts = {name: int(count) for name, count in dict(work.get("counts", {})).items()}
    return Saved(dict(work["state"]), Outcome.read(work["outcome"]), counts)


def _place(store: stores.Store) -> object:
    return store.path if isinstance(store, stores.Folder) else type(store)


def _names(store: stores.Store) -> list[str]:
    try:
        return [name for name in store.names() if name.startswith("work-")]
    except OSError:
        return []
