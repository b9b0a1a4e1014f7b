"""One game after another, on the Mastermind board and on the Jotto board."""

from typing import Any, Generic, TypeVar

from mmteach._base.i18n import _, ngettext
from mmteach.boards.play import AnyGame
from mmteach.game.dice import Seed
from mmteach.saving.documents import digest
from mmteach.saving.records import add_record, records, reset_best
from mmteach.saving.veil import veil
from mmteach.saving.work import State
from mmteach.show.html import Html, join, tag
from mmteach.ui.controls import button, buttons, notice
from mmteach.ui.widget import Widget

Played = TypeVar("Played", bound=AnyGame[Any])


class Series(Widget, Generic[Played]):
    """Giving up, the next game, the outcome and the player's records."""

    judged = True

    notes: Any
    _game: Played
    _seed: Seed
    _round = 1
    _shown: frozenset[str] = frozenset()
    _recorded = ""
    """The kind of game whose records have been read."""
    _chosen: bool
    """Did the author choose the secret? It then stays until it has been shown."""

    def _deal(self, seed: Seed, secret: str | None = None) -> Played:
        """A new game, with this secret or else with one from the seed."""
        raise NotImplementedError

    def _kind(self) -> str:
        """Games of one kind share their records."""
        raise NotImplementedError

    def _alone(self) -> bool:
        """Is one player playing against the computer? Only such games are recorded."""
        return True

    def _ask_to_give_up(self) -> None:
        self.confirm(_("Give up and see the code?"), _("Yes, show the code"), "give_up")

    def do_give_up(self, sure: bool = False) -> None:
        if self._game.over:
            return
        if sure:
            self._advance(self._game.give_up())
        else:
            self._ask_to_give_up()

    def do_new(self, sure: bool = False) -> None:
        game = self._game
        if self._under_way and not sure:
            question = _("Start a new game? This one and its notes will be gone.")
            self.confirm(question, _("Yes, start a new game"), "new")
        elif self._chosen and self._round == 1 and not game.over:
            self._begin(self._deal(None, game.secret))
        else:
            self._round += game.over or game.played > 0
            first = self._seed is None or self._round == 1
            self._begin(self._deal(self._seed if first else f"{self._seed} {self._round}"))

    def do_reset_best(self, sure: bool = False) -> None:
        if sure:
            self._records, self._new_best = reset_best(self._kind()), False
        else:
            self.confirm(_("Reset your personal best?"), _("Yes, reset it"), "reset_best")

    @property
    def _under_way(self) -> bool:
        return bool(self._game.played or self.notes.has_marks) and not self._game.over

    def _begin(self, game: Played) -> None:
        self._game, self._veiled = game, game.secret and veil(game.secret)
        self._new_best = False
        if self._recorded != self._kind():
            self._recorded, self._records = self._kind(), records(self._kind())

    def _advance(self, game: Played) -> None:
        """Go on to the game after a guess, or after giving up."""
        self._game, won = game, game.clues.won
        self.notes.follow(game.clues)
        if not game.over:
            return
        fresh = self._first_time(game)
        self._outcome = self._outcome.solved(afresh=fresh) if won else self._outcome.shown()
        if fresh and game.played and not game.given and self._alone():
            best = self._records.best
            self._records = add_record(self._kind(), game.played, won=won)
            self._new_best = won and best is not None and game.played < best

    def _first_time(self, game: Played) -> bool:
        """A seed or class word deals the same secret again, on any board. Note that it is known."""
        if self._seed is None or game.secret is None:
            return True
        deal = f"shown {digest(str(self._seed), game.secret)}"
        if deal in self._shown or records(deal).played:
            return False
        self._shown |= {deal}
        add_record(deal, game.played, won=False)
        return True

    def standing(self) -> str:
        """How the game stands, in one sentence that never names the secret."""
        game, left = self._game, self._game.guesses_left
        if game.clues.won:
            return cracked_in(len(game.clues))
        if game.given_up:
            return _("You gave up.")
        if left is None:
            return _("Take as many guesses as you need.")
        if left == 0:
            return _("No guesses left.")
        return ngettext("{n} guess left", "{n} guesses left", left).format(n=left)

    def draw_result(self, remark: str = "", beside: object = None) -> Html:
        """How the game ended, and the button for the next one."""
        said = (remark, self._new_best and _("That is a new personal best."))
        again = button(_("Play again"), "new", True, primary=True, data_autofocus=beside is None)
        headline = tag("p", self.standing(), class_="mm-headline")
        return join(headline, (tag("p", words) for words in said if words), buttons(again, beside))

    def draw_series_buttons(self, *, started: bool = True) -> Html:
        give_up = button(_("Give up"), "give_up", disabled=self._game.over or not started)
        return join(button(_("New game"), "new"), give_up)

    def draw_records(self) -> Html:
        played, won, best, problem = self._records
        said = [_("Games played: {played}. Won: {won}.").format(played=played, won=won)]
        if best is not None:
            words = ngettext("Personal best: {n} guess.", "Personal best: {n} guesses.", best)
            said.append(words.format(n=best))
        reset = best is not None and button(_("Reset"), "reset_best", class_="mm-button mm-quiet")
        line = played > 0 and tag("p", " ".join(said), " ", reset, class_="mm-faint")
        return join(line, self.notices("reset_best"), problem and notice(problem, tone="warn"))

    def snapshot(self) -> State:
        return {"secret": self._veiled, "given_up": self._game.given_up, "round": self._round}

    def restore(self, saved: State) -> None:
        self._veiled, self._round = saved["secret"], int(saved["round"])
        self._records = records(self._kind())


def cracked_in(guesses: int) -> str:
    return ngettext("Cracked with {n} guess!", "Cracked in {n} guesses!", guesses).format(n=guesses)
