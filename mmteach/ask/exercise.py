"""A coding exercise: the learner's function is run beside one that is known to be right."""

import ast
import inspect
import math
import textwrap
from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any

import numpy as np

from mmteach._base.errors import RulesError, TooLargeError, UnreadableError
from mmteach._base.i18n import N_, _, ngettext, number
from mmteach._base.progress import Progress
from mmteach._base.usual_errors import advice_on
from mmteach.ask.question import Question
from mmteach.ask.task import Ruling, Task, computed
from mmteach.game.codes import Codes
from mmteach.game.rules import Rules
from mmteach.saving.work import State
from mmteach.show.game import as_pegs
from mmteach.show.html import Html, join, tag
from mmteach.show.printed import Printed
from mmteach.show.tabular import Tabular
from mmteach.strategies.own import UNSOLVED, Function, watched

SECONDS_FOR_A_CASE = 3
LISTED = (list, tuple, np.ndarray, Codes)

Cases = Iterable[Any] | Callable[[], Iterable[Any]]


@dataclass
class Exercise(Task):
    kind = "Exercise"
    attempt: Function
    like: Function
    cases: Cases
    model: Function | str
    rules: Rules | None = None
    replies: Function | None = None
    stand_in: bool = False
    way_out = N_("Show a solution")

    def __post_init__(self) -> None:
        self.name = getattr(self.attempt, "__name__", "f")
        self.question = _("Does `{function}` work?").format(function=self.name)

    def solve(self) -> str:
        """The source of the model solution."""
        if isinstance(self.model, str):
            return textwrap.dedent(self.model).strip()
        try:
            return textwrap.dedent(inspect.getsource(self.model)).strip()
        except (OSError, TypeError):
            raise UnreadableError(_("This exercise comes without a solution.")) from None

    def judge(self, answer: str) -> Ruling:
        """The reply shows what the function printed for the case that fails, or else the first."""
        cases = [case if type(case) is tuple else (case,) for case in computed(self.cases)]
        if not cases:
            raise UnreadableError(_("This exercise has no cases to try. Give at least one."))
        UNSOLVED.pop(self.name, None)  # or a function that calls itself would call its stand-in
        first = Printed()
        with Progress(_("Testing {function}").format(function=self.name), len(cases)) as progress:
            for passed, arguments in enumerate(cases):
                printed = Printed() if passed else first
                if failure := self._failure(arguments, passed, printed):
                    if self.stand_in:
                        UNSOLVED[self.name] = (self.attempt, self.like)
                    shown = join(failure.show, printed.draw(self._call(arguments)))
                    return replace(failure, show=shown)
                first.stand_ins |= printed.stand_ins
                progress.advance()
        reply = ngettext("It passes {n} test.", "It passes all {n} tests.", len(cases))
        return Ruling(True, reply.format(n=number(len(cases))), first.draw(self._call(cases[0])))

    def _call(self, arguments: tuple[Any, ...]) -> str:
        return f"{self.name}({', '.join(map(short, arguments))})"

    def _failure(self, arguments: tuple[Any, ...], passed: int, printed: Printed) -> Ruling | None:
        wanted, handed = self.like(*deepcopy(arguments)), deepcopy(arguments)
        try:
            with printed.collecting(), watched(self.name, SECONDS_FOR_A_CASE):
                got = self.attempt(*handed)
        except (TooLargeError, RulesError) as stopped:  # whatever goes wrong is the reply
            reply, *lines = str(stopped).splitlines()
            if error := stopped.__cause__:
                reply = _("`{call}` stops with an error: `{got}`. It should return `{wanted}`.")
                result = f"{type(error).__name__}: {error}"
                reply = reply.format(call=self._call(arguments), got=result, wanted=short(wanted))
                reply = f"{reply}\n\n{advice_on(result)}"
            shown = join([tag("pre", line) for line in lines[-1:]], self._pegs(arguments, {}))
            return Ruling(False, reply, shown, mistake=f"#{passed + 1}")
        if self.stand_in and type(wanted) is tuple and type(got) is list:  # later code would fail
            reply = _("`{call}` returns the list `{got}`. Return a pair, in round brackets.")
            reply = reply.format(call=self._call(arguments), got=short(got))
            return Ruling(False, reply, mistake=f"#{passed + 1}")
        if same(got, wanted):
            return None
        if (got is None or got is ...) and not passed:
            reply = _(
                "`{function}` returns nothing yet. "
                "Write it, end with `return`, and run the cell again."
            ).format(function=self.name)
            if printed.tell():
                reply += " " + _("`print` only shows a value. `return` hands it back.")
            return Ruling(False, reply, tone="info")
        reply = _("`{call}` returns `{got}`, but it should return `{wanted}`.")
        reply = reply.format(call=self._call(arguments), got=short(got), wanted=short(wanted))
        advice = _slip(got, wanted, handed, arguments) or self._advice(got, wanted, arguments)
        shown = self._pegs(arguments, {_("Your result"): got, _("Right result"): wanted})
        return Ruling(False, f"{reply}\n\n{advice}", shown, mistake=f"#{passed + 1}")

    def _advice(self, got: Any, wanted: Any, arguments: tuple[Any, ...]) -> str:
        with suppress(TypeError, ValueError, LookupError):  # a result can have any shape
            return (self.replies and self.replies(got, wanted, *arguments)) or ""
        return ""

    def _pegs(self, arguments: tuple[Any, ...], results: dict[str, object]) -> Html:
        if not self.rules:
            return Html()
        values = dict(zip(inspect.signature(self.like).parameters, arguments, strict=False))
        lines = ([name, as_pegs(value, self.rules)] for name, value in (values | results).items())
        return Tabular((), lines).html("mm-rows mm-small")

    def solution(self) -> Ruling:
        return Ruling(None, _("One solution:"), tag("pre", tag("code", self.expected)))

    def mistake_in_words(self, mistake: str) -> str:
        return _("The function failed test {n}").format(n=int(mistake.removeprefix("#")))

    def rehearse(self) -> None:
        super().rehearse()
        with Printed().collecting():  # the solution may call functions that are unsolved
            model = self._compiled() if isinstance(self.model, str) else self.model
        unsolved = dict(UNSOLVED)
        ruling = replace(self, attempt=model).judge("")
        UNSOLVED.update(unsolved)
        if not ruling.right:
            message = _("The solution fails its own cases. {reply}")
            raise RulesError(message.format(reply=ruling.reply))

    def _compiled(self) -> Function:
        """A solution that is given as text: a whole function, or the lines that go inside one."""
        source = self.expected
        last = ast.parse(source).body[-1]
        name = last.name if isinstance(last, ast.FunctionDef) else "solution"
        if not isinstance(last, ast.FunctionDef):
            parameters = ", ".join(inspect.signature(self.attempt).parameters)
            source = f"def {name}({parameters}):\n{textwrap.indent(source, '    ')}"
        names = dict(getattr(self.attempt, "__globals__", {}))
        exec(source, names)
        compiled: Function = names[name]
        compiled.__defaults__ = compiled.__defaults__ or getattr(self.attempt, "__defaults__", None)
        return compiled


class CodingQuestion(Question):
    """A question that is answered by running its cell, as often as the learner likes."""

    def do_run(self) -> None:
        self.do_again()
        self.do_answer()

    def _controls(self) -> list[Html]:
        return self._unopened() if self.shown else [*self._unopened(), self._way_out()]

    def answer_in_words(self) -> str:
        return ""

    def restore(self, saved: State) -> None:
        """The function may have changed since, so its old answer is not judged again."""
        super().restore(saved | {"answer": None})


def same(got: Any, wanted: Any) -> bool:
    """Equal, apart from rounding errors and the difference between a list and a tuple."""
    if isinstance(wanted, float) and isinstance(got, int | float | np.number):
        return math.isclose(got, wanted, rel_tol=1e-6, abs_tol=1e-9)
    if isinstance(got, dict) and isinstance(wanted, dict):
        return got.keys() == wanted.keys() and all(same(got[key], wanted[key]) for key in wanted)
    if isinstance(wanted, set) and isinstance(got, list | tuple):  # any order will do
        return len(got) == len(wanted) and all(item in got for item in wanted)
    if isinstance(got, LISTED) or isinstance(wanted, LISTED):
        both = isinstance(got, LISTED) and isinstance(wanted, LISTED)
        return both and len(got) == len(wanted) and all(map(same, got, wanted))
    return bool(got == wanted)


def _slip(got: Any, wanted: Any, handed: tuple[Any, ...], arguments: tuple[Any, ...]) -> str:
    """The slips that can happen in any exercise. `handed` is what became of the arguments."""
    if got is None or got is ...:
        return _("This time it reaches no `return` with a value. What if no `if` applies?")
    pairs = zip(arguments, handed, strict=True)
    if any(isinstance(old, list) and len(old) != len(new) for old, new in pairs):
        return _(
            "It changes a list that it was given. If a loop is running over that list, "
            "it skips items. Collect the result in a new list."
        )
    many = (list, tuple, set)
    while isinstance(got, many) and isinstance(wanted, many) and got and wanted:
        got, wanted = next(iter(got)), next(iter(wanted))
    for kind in (str, dict, many, Real):
        if isinstance(wanted, kind) and not isinstance(got, kind):
            needed = "list" if isinstance(wanted, set) else type(wanted).__name__
            message = _("Mind the type: `{value}` has the type `{got}`, but `{wanted}` is needed.")
            return message.format(value=short(got), got=type(got).__name__, wanted=needed)
    return ""


def short(value: object) -> str:
    """A value as Python writes it, on one line."""
    value = sorted(value, key=str) if isinstance(value, set) else value
    written = repr(list(value[:20]) if isinstance(value, Codes) else value)
    return textwrap.shorten(written, 120, placeholder=" …") if len(written) > 120 else written
