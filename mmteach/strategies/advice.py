"""What to guess next, and why."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from mmteach._base.i18n import _, all_of, ngettext, number
from mmteach._base.shown import Shown
from mmteach.game.clues import Clues, require_clues
from mmteach.game.dice import Seed
from mmteach.game.spelling import Spelled
from mmteach.game.words import name
from mmteach.helpers import Check
from mmteach.minimax import Partition
from mmteach.strategies.base import Options, Pick, Strategy, Turn, fits, read_options
from mmteach.strategies.catalogue import AnyStrategy, find_strategy
from mmteach.strategies.fast.sampling import fitting
from mmteach.strategies.measures import LARGEST_PILE
from mmteach.strategies.optimum import optimal_tree
from mmteach.strategies.own import seeded


class Advice(Shown, display="show.strategies"):
    """A `guess` and the `reason` for it.

    `exact` is False if a sample, a genetic search or an unfinished search chose the guess.
    `complete` is False if `piles` holds only a sample of the candidates.
    """

    def __init__(self, strategy: Strategy, turn: Turn, options: Options, pick: Pick) -> None:
        self.guess, self.exact, self._instead_of = pick
        self.strategy = strategy
        self.clues = turn.clues
        self.complete = turn.complete
        self._turn = turn
        self._options = options

    @cached_property
    def piles(self) -> Partition:
        return Partition(self.guess, self.clues, self._turn.candidates)

    @property
    def reason(self) -> str:
        return " ".join(self._sentences())

    def _sentences(self) -> Iterator[str]:
        can_win = fits(self.guess, self.clues)
        if self.clues.won:
            yield _("This code has already won the game.")
        elif self.complete and self.piles.count == 1 and can_win:
            yield _("Only this code fits every row, so it must be the secret.")
        elif self.complete and self.piles.count == 1:
            yield _("Only {code} fits every row, but this strategy plays on.").format(
                code=self._turn.candidates[0]
            )
        elif self._options.first and not self.clues:
            yield _("This is the first guess that you asked for.")
            yield from [self._worst_case()] * self.complete
        else:
            yield from self._merits()
            yield from [_("It could also be the secret.")] if can_win else self._why_a_probe()

    def _worst_case(self) -> str:
        if self.piles.largest == 1:
            return _(
                "Every candidate would answer differently, so the answer will tell the secret."
            )
        return LARGEST_PILE.say(LARGEST_PILE.merit, self.piles)

    def _merits(self) -> Iterator[str]:
        measure = self.strategy.measure
        if not self.complete:
            message = _(
                "There are too many codes to list, so the figures come "
                "from a sample of {n} candidates."
            )
            yield message.format(n=number(self.piles.count))
        if self._instead_of:
            message = _(
                "The strategy chose {code}, which cannot win. This is the nearest candidate."
            )
            yield message.format(code=self._instead_of)
        elif not (measure and (measure.merit or self.piles.largest == 1)):
            yield self.strategy.idea
        if measure and measure.merit and self.piles.largest > 1:
            yield measure.say(measure.merit, self.piles)
        else:
            yield self._worst_case()
        yield from self._certainty()

    def _certainty(self) -> Iterator[str]:
        """For a strategy that compares guesses: is this one known to be the best?"""
        if self.exact and self.piles.largest == 1:
            return
        if self.strategy.planner is optimal_tree:
            if self.exact:
                yield _("The search has proved that no other choice is better.")
            else:
                yield _("Time ran out, so it is not proved that this guess is the best.")
        elif self.strategy.measure and self.exact:
            only = self._options.candidates_only
            yield _("No candidate can beat that.") if only else _("No guess can beat that.")
        elif self.strategy.measure and self.complete:
            yield _("It is the best of a sample: there are too many guesses to try them all.")

    def _why_a_probe(self) -> Iterator[str]:
        """Why a guess that cannot win is worth playing."""
        if broken := Check(self.guess, self.clues).broken_rows:
            message = _("It cannot win, because it breaks row {row}: it is played as a question.")
            yield message.format(row=broken[0])
        else:
            yield _("It cannot win, because it has too many repeats: it is played as a question.")
        if (measure := self.strategy.measure) and self.exact:
            yield measure.say(measure.shortfall, self._best_candidate)
        if self.complete and (cold := self._ruled_out()):
            message = ngettext(
                "It uses {symbols}, which is ruled out. Such a peg cannot score, "
                "so the answer speaks only of the other pegs.",
                "It uses {symbols}, which are ruled out. Such pegs cannot score, "
                "so the answer speaks only of the other pegs.",
                len(cold),
            )
            yield message.format(symbols=all_of(name(symbol, self.clues.rules) for symbol in cold))

    @cached_property
    def _best_candidate(self) -> Partition:
        rival = self.strategy.pick(self._turn, replace(self._options, candidates_only=True))
        return Partition(rival.guess, self.clues, self._turn.candidates)

    def _ruled_out(self) -> list[str]:
        used = (symbol for symbol in self.clues.rules.symbols if symbol in self.guess)
        return [symbol for symbol in used if not self._turn.candidates.counts(symbol).any()]


def advise(
    clues: Clues,
    strategy: AnyStrategy = "minimax",
    *,
    first: Spelled | None = None,
    candidates_only: bool = False,
    seed: Seed = None,
    within: int | None = None,
    seconds: float | None = None,
) -> Advice:
    """The guess that a strategy would play next, with its reason. Options: see `evaluate`."""
    require_clues(clues)
    player = find_strategy(strategy)
    options = read_options(clues.rules, first, candidates_only, seed, within, seconds)
    turn = Turn(clues, *fitting(clues))
    if clues.won:
        return Advice(player, turn, options, Pick(turn.candidates[0]))
    with seeded(player, seed, options):
        return Advice(player, turn, options, player.pick(turn, options))


def suggest(
    clues: Clues,
    strategy: AnyStrategy = "minimax",
    *,
    first: Spelled | None = None,
    candidates_only: bool = False,
    seed: Seed = None,
    within: int | None = None,
    seconds: float | None = None,
) -> str:
    """The guess that a strategy would play next. Options: see `evaluate`."""
    return advise(
        clues,
        strategy,
        first=first,
        candidates_only=candidates_only,
        seed=seed,
        within=within,
        seconds=seconds,
    ).guess
