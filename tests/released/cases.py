"""Every kind of task and every widget that saves: a learner's clicks, and what they left."""

from collections.abc import Callable
from typing import NamedTuple

import mmteach as mm
from tests.released.cells import HERE

ask, lab = mm.ask, mm.lab
GAME = mm.Clues(mm.DIGITS).add("1234", 1, 1).add("5678", 0, 2).add("1235", 1, 0)
PUZZLE = GAME.add("1467", 1, 3)
SLIP = mm.Clues().add("1122", 0, 1).add("4245", 1, 0).add("6233", 1, 2)
PLACED = mm.Clues(mm.DIGITS).add("1234", 0, 2).add("2134", 2, 0)
TINY = mm.Clues(mm.Rules(2, "123"))
WORDS = mm.jotto.Words("en")
LETTERS = mm.jotto.Clues(WORDS).add("lemon", 0)


class Case(NamedTuple):
    make: Callable
    """Takes the key, and gives the widget."""
    clicks: list[tuple]
    look: Callable
    """Reads the work off the widget."""


def answers(*typed):
    return [("answer", each) for each in typed]


def rows(*codes):
    return [click for code in codes for click in (("editor.copy", code), ("submit",))]


def question(make, clicks):
    return Case(make, clicks, lambda q: [q.round, q.draft, q.right, q.finished])


def played(widget):
    return [[row.guess, *row.feedback] for row in widget.clues.rows]


def board(widget):
    return [played(widget), list(widget.editor.row), widget.notes.marks.tracker.cold]


def hand_in():
    return (HERE / "hand-in.txt").read_text("utf-8")


TASKS = {
    "number": question(
        lambda key: ask.number("?", 0.25, percent=True, key=key), answers("30", "25")
    ),
    "estimate": question(lambda key: ask.estimate("?", 208, key=key), answers("100")),
    "choice": question(lambda key: ask.choice("?", ["a", "b"], "b", key=key), answers(0)),
    "predict": question(lambda key: ask.predict("?", ["a", "b", "c"], key=key), answers(2)),
    "feedback": question(lambda key: ask.feedback("1234", "1122", key=key), answers("1,3", "1,1")),
    "drill": question(
        lambda key: ask.drill(rounds=3, seed=1, key=key), [("show",), ("next",), ("mark", 0, 2)]
    ),
    "impossible": question(lambda key: ask.impossible("1234", key=key), answers(1)),
    "code": question(lambda key: ask.code("?", GAME, key=key), answers("4167", "1746")),
    "guess": question(
        lambda key: ask.guess("?", GAME, lambda code: "9" in code, key=key), answers("1234", "1239")
    ),
    "probe": question(lambda key: ask.probe(GAME, "1", key=key), answers("1234")),
    "hot-cold": question(lambda key: ask.hot_cold(GAME, key=key), answers("000200000")),
    "strike": question(lambda key: ask.strike(GAME, symbols="45", key=key), [("mark", 0)]),
    "place": question(lambda key: ask.place(PLACED, symbols="12", key=key), answers("02002000")),
    "row": question(lambda key: ask.broken_row("4167", GAME, key=key), [("show",)]),
    "wrong-row": question(lambda key: ask.wrong_row(SLIP, secret="2343", key=key), answers(0, 1)),
    "function": Case(
        lambda key: ask.function(abs, like=int, cases=[1, -1], solution="int(x)", key=key),
        [("show",)],
        lambda q: [q.right],
    ),
    "text": question(
        lambda key: ask.text("?", lambda word: word == "dog", key=key), answers("cat", "dog")
    ),
    "reveal": question(lambda key: ask.reveal("?", lambda: "It is 7.", key=key), [("show",)]),
    "letters": question(
        lambda key: mm.jotto.ask_letters(LETTERS, "cold", key=key), answers("l", "lemon")
    ),
}
WIDGETS = {
    "board": Case(
        lambda key: mm.Board(mm.DIGITS, notes=True, key=key), [("editor.put", "1")], board
    ),
    "won-board": Case(
        lambda key: mm.Board(secret="2343", notes=True, key=key), rows("1122", "2343"), played
    ),
    "seeded-board": Case(
        lambda key: mm.Board(mm.BULLS_AND_COWS, seed=1, key=key),
        [*rows("0123"), ("give_up", True)],
        played,
    ),
    "puzzle": Case(lambda key: mm.PuzzleBoard(PUZZLE, key=key), rows("1467"), board),
    "free-puzzle": Case(
        lambda key: mm.PuzzleBoard(mm.DIGITS, key=key),
        [("notes.symbol", "9"), ("editor.put", "3"), ("solution", True)],
        board,
    ),
    "assistant": Case(
        lambda key: mm.Assistant(key=key),
        [("key_pegs.add", "exact"), *rows("1122"), ("strategy", "entropy"), ("editor.put", "5")],
        lambda assistant: [played(assistant), list(assistant.editor.row)],
    ),
    "review": Case(
        lambda key: mm.GameReview(GAME.add("1746", 4, 0), key=key),
        [("review.row", 2), ("review.retry", "1256"), ("review.reveal",)],
        lambda w: [w.review.row, [t.guess for t in w.review.tries[2]], sorted(w.review.revealed)],
    ),
    "sorter": Case(
        lambda key: lab.Sorter("12", TINY, key=key),
        [("put", 1, 0), ("put", 0, 0)],
        lambda sorter: sorter.done,
    ),
    "explorer": Case(
        lambda key: lab.Explorer(TINY, key=key), [("add", "13")], lambda w: list(w.piles)
    ),
    "cracker": Case(
        lambda key: lab.Cracker(strategies="minimax", key=key),
        [("editor.copy", "3632"), ("start",), ("answer",)],
        lambda cracker: [cracker.secret, played(cracker), cracker.advice.guess],
    ),
    "tree": Case(
        lambda key: lab.TreeBrowser(mm.evaluate("minimax"), key=key),
        [("follow", 0, 3)],
        lambda browser: browser.tree.size,
    ),
    "race": Case(
        lambda key: lab.Race(["minimax", "entropy"], key=key),
        [("enter", 0, False)],
        lambda race: [name.lower() for name in race.names],
    ),
    "survey": Case(
        lambda key: lab.Survey(key=key), [("add", "1234 5566")], lambda w: list(w.secrets)
    ),
    "jotto": Case(
        lambda key: mm.jotto.Board("en", secret="house", key=key),
        [("guess", "lemon"), ("notes.mark", "l"), ("guess", "house")],
        lambda w: [[list(row)[:2] for row in w.clues.rows], w.notes.state("l")],
    ),
    "planner": Case(
        lambda key: mm.bridge.Planner("AQ", "xx", key=key),
        [("type", "AKJxx", "xxx"), ("target", 5), ("play", 7), ("play", 8)],
        lambda w: [list(w.holding.north), w.tricks, list(w.play.played)],
    ),
    "practice": Case(
        lambda key: mm.bridge.Practice("AQ", "32", tricks=2, seed=1, key=key),
        [("play", 2), ("play", 12)],
        lambda w: [list(w.play.played), w.play.won],
    ),
    "homework": Case(
        lambda key: mm.teacher.Homework(key=key),
        [("paste", hand_in())],
        lambda w: [w.lesson, [pupil.name for pupil in w.tally.pupils]],
    ),
}
CASES = TASKS | WIDGETS
