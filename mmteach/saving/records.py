"""A player's records. Each finished game is a file of its own, so two notebooks never clash."""

import secrets
from contextlib import suppress
from typing import NamedTuple

from mmteach._base.errors import InputError
from mmteach.game.rules import Rules
from mmteach.saving import stores
from mmteach.saving.documents import damaged, digest, not_read, not_saved, pack, unpack


class Records(NamedTuple):
    played: int = 0
    won: int = 0
    best: int | None = None
    problem: str = ""


def rules_id(rules: Rules) -> str:
    """What tells one set of rules from another in saved work. Its look does not."""
    free = "free" if rules.free_guesses else "strict"
    return f"{rules.length} {rules.symbols} {rules.most} {rules.max_guesses or 0} {free}"


def records(game: str) -> Records:
    """The records for one kind of game, such as `rules_id(rules)`."""
    store, games, problem = stores.current(), [], ""
    try:
        names = [name for name in store.names() if name.startswith(_stem(game))]
    except OSError as error:
        return Records(problem=not_saved(error))
    for name in names:
        try:
            record = unpack("record", name, store.read(name) or "")
            games.append((int(record["guesses"]), record["won"] is True, "no_best" in record))
        except InputError as error:
            problem = str(error)
        except OSError as error:
            problem = not_read(name, error)
        except (ValueError, LookupError, TypeError, OverflowError):
            problem = str(damaged(name))
    best = min((guesses for guesses, won, no_best in games if won and not no_best), default=None)
    return Records(len(games), sum(won for _guesses, won, _no_best in games), best, problem)


def add_record(game: str, guesses: int, *, won: bool) -> Records:
    """Note a finished game. The result counts it, even where nothing can be stored."""
    played, wins, best, problem = records(game)
    text = pack("record", game=game, guesses=guesses, won=won)
    try:
        stores.current().write(f"{_stem(game)}{secrets.token_hex(6)}.json", text)
    except OSError as error:
        problem = not_saved(error)
    return Records(played + 1, wins + won, min(guesses, best or guesses) if won else best, problem)


def reset_best(game: str) -> Records:
    """The games so far still count as played and won, but none of them as the best."""
    store = stores.current()
    try:
        for name in (name for name in store.names() if name.startswith(_stem(game))):
            with suppress(ValueError, LookupError):  # `records` reports a damaged file
                old = unpack("record", name, store.read(name) or "")
                kept = {"game": game, "guesses": old["guesses"], "won": old["won"]}
                store.write(name, pack("record", **kept, no_best=True))
    except OSError as error:
        return records(game)._replace(problem=not_saved(error))
    return records(game)


def _stem(game: str) -> str:
    return f"record-{digest(game)}-"
