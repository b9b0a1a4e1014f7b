"""The work done in one widget, saved under its key."""

import re
import time
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from mmteach._base.errors import InputError, UnreadableError
from mmteach._base.i18n import _
from mmteach.saving import stores
from mmteach.saving.documents import damaged, digest, not_saved, pack, unpack

State = dict[str, Any]


class Outcome(NamedTuple):
    """How far a learner got, for homework. Mistakes are the wrong answers, in no language."""

    status: Literal["tried", "shown", "solved"] = "tried"
    mistakes: tuple[str, ...] = ()


_unsaved: dict[tuple[object, str], tuple[float, Outcome]] = {}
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

    def load(self, restore: Callable[[State], None]) -> bool:
        """Hand `restore` what was saved, if anyone else saved since this slot last looked."""
        try:
            text = self._store.read(self.name)
            if text is None or text == self._seen:
                return False
            state = unpack("work", self.name, text).get("state")
        except InputError as error:
            return self._move_on(error)
        except OSError:
            return self._move_on(damaged(self.name))
        try:
            restore(dict(state))  # type: ignore[arg-type]
        except Exception:  # valid JSON can be damaged in any way at all
            return self._move_on(damaged(self.name))
        self._seen = text
        return True

    def save(self, state: State, outcome: Outcome) -> None:
        text = pack(
            "work",
            key=self.key,
            setup=self.setup,
            saved=time.time(),
            outcome=outcome._asdict(),
            state=state,
        )
        try:
            self._store.write(self.name, text)
        except OSError as error:
            self.problem = not_saved(error)
        else:
            self._seen, self.problem = text, ""
        if self.problem or isinstance(self._store, stores.Nowhere):
            _unsaved[_place(self._store), self.key] = (time.time(), outcome)

    def _move_on(self, error: InputError) -> bool:
        self.problem = str(error)
        self._number, self._seen = self._number + 1, None
        return False

    def _last_number(self) -> int:
        pattern = re.compile(re.escape(self._stem) + r"\.(\d+)\.json")
        found = filter(None, map(pattern.fullmatch, _names(self._store)))
        return max((int(match[1]) for match in found), default=1)


def outcomes(prefix: str) -> dict[str, Outcome]:
    """The latest outcome under each key that starts with `prefix`, saved or not."""
    store = stores.current()
    found = [
        (when, key, outcome)
        for (place, key), (when, outcome) in _unsaved.items()
        if place == _place(store)
    ]
    for name in _names(store):
        try:
            work = unpack("work", name, store.read(name) or "")
            outcome = Outcome(work["outcome"]["status"], tuple(work["outcome"]["mistakes"]))
            found.append((float(work["saved"]), str(work["key"]), outcome))
        except (OSError, ValueError, LookupError, TypeError):
            continue  # its own widget reports it
    found.sort(key=lambda entry: entry[0])
    return {key: outcome for _saved, key, outcome in found if key.startswith(prefix)}


def _place(store: stores.Store) -> object:
    return store.path if isinstance(store, stores.Folder) else type(store)


def _names(store: stores.Store) -> list[str]:
    try:
        return [name for name in store.names() if name.startswith("work-")]
    except OSError:
        return []
