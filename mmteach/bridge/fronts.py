"""Comparing plans by the layouts that they lose.

A set of layouts is a whole number with one bit for each layout, so `|` is union and `&` is
intersection. A plan that loses all that another loses, and more, can be forgotten. The loss sets
of the other plans form a *front*. Which of them is best depends on what the rest of the plan
loses anyway, so the choice has to wait until the very end.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

Bits = int
Front = list[Bits]


def minimal(sets: Iterable[Bits]) -> Front:
    """The sets that contain none of the others."""
    front: Front = []
    for candidate in sorted(set(sets), key=int.bit_count):
        if not contains_any(candidate, front):
            front.append(candidate)
    return front


def contains_any(bits: Bits, sets: Iterable[Bits]) -> bool:
    for other in sets:  # noqa: SIM110 (any() takes three times as long, and this is the hot spot)
        if other & bits == other:
            return True
    return False


def common(sets: Iterable[Bits]) -> Bits:
    """What is in every one of the sets."""
    shared = -1
    for bits in sets:
        shared &= bits
    return shared


def united(branches: Iterable[Front], rivals: Front) -> Front:
    """A defender chooses the branch, so a plan needs a set from each and loses their union.

    Plans that are no better than one of the `rivals` are left out.
    """
    lost, open_branches = 0, []
    for branch in branches:
        lost |= common(branch)
        if contains_any(lost, rivals):
            return []
        if len(branch) > 1:
            open_branches.append(branch)
    front = [lost]
    for branch in sorted((minimal(s | lost for s in b) for b in open_branches), key=len):
        if len(branch) > 1:
            unions = minimal(ours | theirs for ours in front for theirs in branch)
            front = [bits for bits in unions if not contains_any(bits, rivals)]
    return front


class Option(NamedTuple):
    """A front that is not multiplied out: lose these layouts, and one option of each choice."""

    lost: Bits
    choices: tuple["Choice", ...] = ()


Choice = tuple[Option, ...]


def facing(choices: Iterable[Choice]) -> Option:
    """The option of having to make all these choices."""
    lost = 0
    left: list[Choice] = []
    for choice in choices:
        lost |= common(option.lost for option in choice)
        left += [choice] if len(choice) > 1 else choice[0].choices
    return Option(lost, tuple(left))


def winning(option: Option, must_win: Bits) -> Option | None:
    """What is left of an option if none of `must_win` may be lost."""
    if option.lost & must_win:
        return None
    choices = [
        tuple(filter(None, (winning(inner, must_win) for inner in choice)))
        for choice in option.choices
    ]
    return facing([(Option(option.lost),), *choices]) if all(choices) else None


class Lightest:
    """The lightest loss set of an option, by branch and bound.

    It always finds some plan. It then looks for better ones until `give_up()` is true,
    and `proved` tells whether it got to the end.
    """

    def __init__(self, option: Option, weigh: Callable[[Bits], int], give_up: Callable[[], bool]):
        self._weigh, self._give_up = weigh, give_up
        self.lost = -1
        self.weight = weigh(self.lost) + 1
        self.proved = True
        self._search(option.lost, option.choices, [])

    def _search(self, lost: Bits, choices: Sequence[Choice], tried: Front) -> None:
        """Every plan that loses all of one of the `tried` sets has been looked at already."""
        lost, left = self._settle(lost, choices, tried)
        if left is None or self._weigh(lost) + self._still_to_lose(left) >= self.weight:
            return
        if not left:
            self.lost, self.weight = lost, self._weigh(lost)
        elif self.lost >= 0 and self._give_up():
            self.proved = False
        else:
            for option in sorted(left[0], key=lambda option: self._weigh(option.lost)):
                self._search(lost | option.lost, [*left[1:], *option.choices], tried)
                if not option.choices:
                    tried = [*tried, option.lost]

    def _settle(
        self, lost: Bits, choices: Sequence[Choice], tried: Front
    ) -> tuple[Bits, list[Choice] | None]:
        """Make the choices that are free or forced. None if the best so far cannot be beaten."""
        while True:
            tried = minimal(bits & ~lost for bits in tried)
            narrowed = []
            for choice in choices:
                narrowed.append(self._worth_trying(choice, lost, tried))
                if not narrowed[-1]:
                    return lost, None
            forced = facing(narrowed)
            if not forced.lost and all(len(c) > 1 or not c[0].choices for c in narrowed):
                return lost, sorted(forced.choices, key=self._urgency, reverse=True)
            lost, choices = lost | forced.lost, forced.choices

    def _worth_trying(self, choice: Choice, lost: Bits, tried: Front) -> Choice:
        """The options that could beat the best so far, each with only what it adds to `lost`."""
        room = self.weight - self._weigh(lost)
        plain = minimal([bits & ~lost for bits, inner in choice if not inner])
        options = [(bits, ()) for bits in plain] + [
            (bits & ~lost, inner)
            for bits, inner in choice
            if inner and not contains_any(bits, plain)
        ]
        return tuple(
            Option(bits, inner)
            for bits, inner in options
            if self._weigh(bits) < room and not contains_any(bits, tried)
        )

    def _urgency(self, choice: Choice) -> float:
        """Few options, and costly ones: such a choice cuts the search short soonest."""
        return sum(self._weigh(option.lost) for option in choice) / len(choice) ** 2

    def _still_to_lose(self, choices: list[Choice]) -> int:
        """A lower bound: the cheapest option of each choice, with no layout counted twice."""
        total, counted = 0, 0
        for choice in choices:
            cheapest = min(self._weigh(option.lost & ~counted) for option in choice)
            if cheapest:
                total += cheapest
                for option in choice:
                    counted |= option.lost
        return total
