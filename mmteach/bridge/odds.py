"""How the missing cards may lie, and how likely each way is.

Each defender has 13 cards. Those that we know nothing about are that defender's *vacant places*,
and a missing card is equally likely to be in any of them.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import comb, prod
from numbers import Integral
from typing import NamedTuple

from mmteach._base.errors import RulesError, UnreadableError
from mmteach._base.i18n import _
from mmteach._base.shown import Shown
from mmteach.bridge.cards import Hand, Holding

Vacant = tuple[int, int]  # West's vacant places and East's
NOTHING_KNOWN = (13, 13)


def is_count(value: object, most: float = 13) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool) and 0 <= int(value) <= most


def checked_vacant(vacant: Vacant, missing: int) -> Vacant:
    if not (isinstance(vacant, tuple | list) and len(vacant) == 2 and all(map(is_count, vacant))):
        message = _(
            "Give the vacant places of West and East as two numbers from 0 to 13, "
            "such as vacant=(7, 13), not as {value}."
        )
        raise UnreadableError(message.format(value=repr(vacant)))
    if missing > sum(vacant):
        message = _(
            "The missing cards ({missing}) do not fit into the vacant places ({places}). "
            "Give West or East more places."
        )
        raise RulesError(message.format(missing=missing, places=sum(vacant)))
    return int(vacant[0]), int(vacant[1])


def deals(missing: int, in_west: int, vacant: Vacant) -> int:
    """The ways to fill West's other places once West has these very cards, and East the rest."""
    west, east = vacant
    return comb(west + east - missing, west - in_west) if in_west <= west else 0


def all_deals(vacant: Vacant) -> int:
    return comb(sum(vacant), vacant[0])


@dataclass(frozen=True, repr=False)
class Splits(Shown, Mapping[tuple[int, int], Fraction], display="bridge.pictures"):
    """The chance of each split, whichever defender has more: `splits(4)[3, 1]`.

    `west[n]` is the chance that West has exactly n of the missing cards.
    """

    west: tuple[Fraction, ...]
    vacant: Vacant

    @property
    def missing(self) -> int:
        return len(self.west) - 1

    def __getitem__(self, split: tuple[int, int]) -> Fraction:
        if split not in [(n, self.missing - n) for n in range(self.missing + 1)]:
            raise KeyError(split)
        return sum((self.west[n] for n in set(split)), Fraction())

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return ((self.missing - short, short) for short in reversed(range(len(self))))

    def __len__(self) -> int:
        return self.missing // 2 + 1


def splits(missing: int, *, vacant: Vacant = NOTHING_KNOWN) -> Splits:
    """How a number of missing cards divides between West and East."""
    if not is_count(missing):
        message = _("The number of missing cards must be from 0 to 13, not {value}.")
        raise UnreadableError(message.format(value=repr(missing)))
    vacant = checked_vacant(vacant, missing)
    ways = [comb(missing, n) * deals(missing, n, vacant) for n in range(missing + 1)]
    return Splits(tuple(Fraction(n, all_deals(vacant)) for n in ways), vacant)


class Layout(NamedTuple):
    """One way for the missing cards to lie. Touching cards may change places within it."""

    west: Hand
    east: Hand
    ways: int  # how many different hands for West that makes
    chance: Fraction


def every_layout(holding: Holding, vacant: Vacant) -> list[Layout]:
    """The layouts, in counting order: West's share of the lowest block changes fastest."""
    blocks = holding.blocks[::-1]
    found = []
    for counts in product(*(range(len(block) + 1) for block in blocks)):
        shares = list(zip(blocks, counts, strict=True))
        west = sorted(card for block, n in shares for card in block[len(block) - n :])
        east = [card for card in holding.missing if card not in west]
        ways = prod(comb(len(block), n) for block, n in shares)
        weight = ways * deals(len(holding.missing), len(west), vacant)
        found.append(Layout(tuple(west), tuple(east), ways, Fraction(weight, all_deals(vacant))))
    return found
