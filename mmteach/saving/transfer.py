"""All of a learner's work as one file, to take to another device."""

import re
from typing import Any, NamedTuple

from mmteach._base.errors import InputError, UnreadableError
from mmteach._base.i18n import _
from mmteach._base.typed import quoted
from mmteach.saving.documents import pack, unpack
from mmteach.saving.stores import Store

KIND = "all-work"
LARGEST = 8 << 20
_NAME = re.compile(r"[a-z]+-[a-z0-9-]{1,80}(\.[0-9]{1,6})?\.json")


class Arrival(NamedTuple):
    """What a file would change in a store: texts by the name that they get there."""

    ahead: dict[str, str]
    """Work that the store lacks, or has an older state of."""
    behind: dict[str, str]
    """Work that the store has a newer state of."""


def all_work(store: Store) -> dict[str, str]:
    texts = {name: store.read(name) for name in store.names() if _NAME.fullmatch(name)}
    return {name: text for name, text in texts.items() if text is not None}


def write_file(work: dict[str, str]) -> bytes:
    return pack(KIND, files=work).encode()


def read_file(name: str, content: bytes) -> dict[str, str]:
    message = _("{name} is not a file of saved work. Pick the one that “Save my work” made.")
    wrong = UnreadableError(message.format(name=quoted(name)))
    text = content.decode("utf-8-sig", errors="replace")
    if f'"mmteach-{KIND}"' not in text or len(content) > LARGEST:
        raise wrong
    work = unpack(KIND, quoted(name), text).get("files")
    if not isinstance(work, dict):
        raise wrong
    if not all(_NAME.fullmatch(name) and isinstance(text, str) for name, text in work.items()):
        raise wrong
    return work


def arrival(work: dict[str, str], store: Store) -> Arrival:
    """Compare each piece with what the store has for the same task. Nothing is written."""
    here, found = all_work(store), Arrival({}, {})
    present = _last_numbered(here)
    for stem, name in _last_numbered(work).items():
        theirs, own_name = opened(name, work[name]), present.get(stem)
        if theirs is None or (own_name and here[own_name] == work[name]):
            continue
        if own_name is None:
            found.ahead[name] = work[name]
        elif ours := opened(own_name, here[own_name]):
            (found.ahead if _time(theirs) > _time(ours) else found.behind)[own_name] = work[name]
        elif number := _number(own_name):  # a file that cannot be opened stays, as in `Slot`
            found.ahead[f"{stem}.{number + 1}.json"] = work[name]
    return found


def opened(name: str, text: str) -> dict[str, Any] | None:
    """What a piece of work holds, unless it is damaged or comes from a newer mmteach."""
    try:
        return unpack(name.partition("-")[0], name, text)
    except InputError:
        return None


def _last_numbered(work: dict[str, str]) -> dict[str, str]:
    """By stem, the name that is in use."""
    return {name.partition(".")[0]: name for name in sorted(work, key=_number)}


def _number(name: str) -> int:
    return int(name.split(".")[1]) if name.count(".") == 2 else 0


def _time(document: dict[str, Any]) -> float:
    saved = document.get("saved")
    return saved if isinstance(saved, int | float) else 0
