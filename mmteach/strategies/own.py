"""A pupil's own strategy or measure, run so that every mishap ends in a helpful message."""

import dis
import math
import random
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from numbers import Real
from time import monotonic
from types import CodeType, FrameType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mmteach._base.errors import InputError, RulesError, TooLargeError
from mmteach._base.i18n import N_, _, number
from mmteach.game.clues import Clues
from mmteach.game.spelling import read_guess
from mmteach.game.words import feedback_words
from mmteach.strategies.base import Move, Options, Plan, Solved, Strategy, Turn
from mmteach.strategies.fast.pegs import PegGame

SECONDS_FOR_A_CALL = 10
MOST_ROWS = 100
SHOWN_ROWS = 8


class Own(Strategy):
    """Any function from clues to a code."""

    def __init__(self, function: Callable[[Clues], Any]) -> None:
        idea = N_("Your own function chose this guess.")
        super().__init__(name_of(function), "", idea)
        self.function = function
        self._second_looks = 0

    @property
    def title(self) -> str:
        return self.name or _("Your strategy")

    def choose(self, turn: Turn, options: Options) -> Move:
        started = monotonic()
        try:
            guess = self._ask(turn.clues, options)
            if self._second_looks and len(turn.candidates) > 2 and monotonic() < started + 0.1:
                self._second_looks -= 1
                self.random |= self._ask(turn.clues, options) != guess
        except TooLargeError as error:
            mend = _("If it only needs longer, add an option such as seconds=60.")
            raise TooLargeError(f"{error}\n{mend}\n{_where(turn)}") from None
        except RulesError as error:
            raise RulesError(f"{error}\n{_where(turn)}") from error.__cause__
        return Move(guess)

    def _ask(self, clues: Clues, options: Options) -> str:
        if len(clues) >= MOST_ROWS:
            raise RulesError(_never_wins(self.title, clues))
        with watched(self.title, options.seconds or SECONDS_FOR_A_CALL):
            guess = self.function(clues)
        if guess is None:
            message = _("{name} returned nothing. End it with a line such as: return guess")
            raise RulesError(message.format(name=self.title))
        try:
            return read_guess(guess, clues.rules)
        except InputError as error:
            message = _("{name} returned {value}, which cannot be played. {problem}")
            plain = isinstance(guess, str | Real | list | tuple)
            shown = reprlib.repr(guess) if plain else f"{type(guess).__name__}(…)"
            raise RulesError(message.format(name=self.title, value=shown, problem=error)) from None

    def plan(self, game: PegGame, options: Options, solved: Solved) -> Plan | None:
        """The tree, unless the function turns out to roll dice or to change its mind."""
        self._second_looks, dice = 30, _dice()
        plan = super().plan(game, options, solved)
        self._second_looks = 0
        self.random |= _dice() != dice
        return None if self.random else plan


class OwnMeasure:
    """A function of a plain list of pile sizes, made to judge a whole table of them."""

    def __init__(self, function: Callable[[list[int]], Any]) -> None:
        self.function = function
        self.name = name_of(function)

    def __call__(self, sizes: NDArray[Any]) -> Any:
        lists = np.ascontiguousarray(np.sort(sizes.T)[:, ::-1])
        as_bytes = lists.view(f"V{lists[0].nbytes}").ravel()
        _kinds, firsts, kind = np.unique(as_bytes, return_index=True, return_inverse=True)
        return np.array([self._score(list(filter(None, row))) for row in lists[firsts].tolist()])[
            kind
        ]

    def _score(self, sizes: list[int]) -> float:
        name = self.name or _("Your measure")
        try:
            with watched(name, SECONDS_FOR_A_CALL):
                score = self.function(sizes.copy())
            if not isinstance(score, Real) or math.isnan(score):
                message = _("{name} must return a number, but it returned {value}.")
                raise RulesError(message.format(name=name, value=reprlib.repr(score)))
        except InputError as error:
            where = _("The pile sizes were {sizes}.").format(sizes=sizes)
            raise type(error)(f"{error}\n{where}") from error.__cause__
        return float(score)


def name_of(function: object) -> str:
    name = getattr(function, "__name__", "")
    return name if name.isidentifier() else ""


class _TimeIsUp(BaseException):
    """Not an Exception, so that a pupil's `except Exception` lets it through.

    A bare `except` catches it all the same, and Python stops tracing once a tracer has raised.
    So when it is thrown away, it asks for tracing to start again.
    """

    def __init__(self, resume: Callable[[], None]) -> None:
        self.resume = resume

    def __del__(self) -> None:
        self.resume()


@contextmanager
def watched(name: str, seconds: float) -> Iterator[None]:
    """Look at the clock before each line of the pupil's code, and explain whatever stops it."""
    deadline, running = monotonic() + seconds, True

    def on_line(frame: FrameType, event: str, argument: object) -> Any:
        if event in ("line", "opcode") and monotonic() > deadline:
            raise _TimeIsUp(lambda: resume(frame))
        return on_line

    def resume(frame: FrameType) -> None:
        if running:
            sys.settrace(on_call)
            frame.f_trace = on_line

    def on_call(frame: FrameType, event: str, argument: object) -> Any:
        if _is_ours(frame):
            return None
        frame.f_trace_opcodes = _can_spin(frame.f_code)
        return on_line

    before = sys.gettrace()
    sys.settrace(on_call)
    try:
        yield
    except _TimeIsUp as stop:
        message = _("{name} was still thinking after {seconds} s. Is there a loop that never ends?")
        problem = message.format(name=name, seconds=number(seconds, int(seconds % 1 > 0)))
        raise TooLargeError(problem + _line_of(stop)) from None
    except (Exception, SystemExit) as error:
        message = _("{name} stopped with an error. {kind}: {error}")
        problem = message.format(name=name, kind=type(error).__name__, error=error)
        raise RulesError(problem + _line_of(error)) from error
    finally:
        running = False
        sys.settrace(before)


@lru_cache(maxsize=256)
def _can_spin(code: CodeType) -> bool:
    """`while True: pass` on one line is a jump to itself, which never starts a new line."""
    steps = dis.get_instructions(code)
    return any(step.opname.startswith("JUMP") and step.argval == step.offset for step in steps)


def _is_ours(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__package__")).startswith(("mmteach", "numpy"))


def _line_of(error: BaseException) -> str:
    """The last line that ran in the file of the pupil's function."""
    steps = [step for step in traceback.walk_tb(error.__traceback__) if not _is_ours(step[0])]
    lines = traceback.StackSummary.extract(iter(steps))
    theirs = [line for line in lines if line.filename == lines[0].filename]
    if not theirs or not theirs[-1].line:
        return ""
    return "\n" + _("It was in line {n}: {source}").format(
        n=theirs[-1].lineno, source=theirs[-1].line
    )


def _never_wins(name: str, clues: Clues) -> str:
    guesses = [row.guess for row in clues]
    favourite = max(guesses, key=guesses.count)
    if guesses.count(favourite) > 2:
        message = _(
            "{name} goes round in circles: it plays {guess} again and again. "
            "Let it choose among clues.candidates(), which never holds a guess that has failed."
        )
    else:
        message = _(
            "{name} has not found the secret after {n} guesses. "
            "Let it use the feedback, for example through clues.candidates()."
        )
    return message.format(name=name, guess=favourite, n=len(clues))


def _where(turn: Turn) -> str:
    clues = turn.clues
    lines = [_("The secret was {code}.").format(code=turn.secret)] if turn.secret else []
    lines.append(_("These were the rows so far:") if clues else _("There were no rows yet."))
    for row, (guess, feedback) in enumerate(clues.rows[:SHOWN_ROWS], start=1):
        lines.append(f"  {row}. {guess}  {feedback_words(feedback, clues.rules)}")
    return "\n".join(lines + ["  …"] * (len(clues) > SHOWN_ROWS))


def _dice() -> object:
    state: Any = np.random.get_state()
    return random.getstate(), state[1].tobytes(), state[2]


@contextmanager
def seeded(strategy: Strategy, seed: object, options: Options) -> Iterator[None]:
    """Let a seed also fix the dice that a pupil's function may roll; put them back afterwards."""
    if seed is None or not isinstance(strategy, Own):
        yield
        return
    before = random.getstate(), np.random.get_state()
    random.seed(str(seed))
    np.random.seed(options.rng.integers(2**31))
    try:
        yield
    finally:
        random.setstate(before[0])
        np.random.set_state(before[1])
