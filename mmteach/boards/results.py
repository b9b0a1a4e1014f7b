"""What the board says about a game: how it stands, how it ended, and the player's records."""

from mmteach._base.i18n import _, ngettext
from mmteach.game.play import Game
from mmteach.game.rules import BULLS_AND_COWS
from mmteach.saving.records import Records


def standing(game: Game) -> str:
    """One sentence that never names the code."""
    rows, left = len(game.clues), game.guesses_left
    if game.clues.won:
        return ngettext("Cracked with {n} guess!", "Cracked in {n} guesses!", rows).format(n=rows)
    if game.given_up:
        return _("You gave up.")
    if left is None:
        return _("Take as many guesses as you need.")
    if left == 0:
        return _("No guesses left.")
    return ngettext("{n} guess left", "{n} guesses left", left).format(n=left)


def remark(game: Game) -> str:
    """A word on a finished game, where there is something to say."""
    if not game.clues.won:
        if game.secret is None:
            return _("This codemaker never chose a code. The one at the top fits every row.")
        return _("The code is at the top. Does it fit every row?")
    rules, usual = game.clues.rules, BULLS_AND_COWS
    if game.given or (rules.pegs, rules.length, rules.size) != (
        usual.pegs,
        usual.length,
        usual.size,
    ):
        return ""
    if game.played < 5:
        return _("Brilliant, with a little luck on your side.")
    if game.played < 7:
        return _("Very good: five or six is what strong players need.")
    if game.played == 7:
        return _("Solid: even perfect play sometimes needs seven.")
    return _("Seven guesses are always enough. Can you get there?")


def records_line(records: Records) -> str:
    played = _("Games played: {played}. Won: {won}.").format(played=records.played, won=records.won)
    if records.best is None:
        return played
    best = ngettext("Personal best: {n} guess.", "Personal best: {n} guesses.", records.best)
    return f"{played} {best.format(n=records.best)}"
