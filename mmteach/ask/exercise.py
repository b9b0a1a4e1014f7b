"""A coding exercise: the learner's function is run beside one that is known to be right."""

import ast
import inspect
import math
import textwrap
from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mmteach._base.errors import RulesError, TooLargeError, UnreadableError
from mmteach._base.i18n import N_, _, ngettext, number
from mmteach._base.progress import Progress
from mmteach.ask.question import Question
from mmteach.ask.task import Ruling, Task, computed
from mmteach.game.codes import Codes
from mmteach.saving.work import State
from mmteach.show.html import Html, join, tag
from mmteach.show.printed import Printed
from mmteach.strategies.own import watched

SECONDS_FOR_A_CASE = 3

Function = Callable[..., Any]
Cases = Iterable[Any] | Callable[[], Iterable[Any]]


@dataclass
class Exercise(Task):
    kind = "Exercise"
    attempt: Function
    like: Function
    cases: Cases
    model: Function | str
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
        with Progress(_("Testing {function}").format(function=self.name), len(cases)) as progress:
            for passed, arguments in enumerate(cases):
                printed = Printed()
                if failure := self._failure(arguments, passed, printed):
                    return replace(failure, show=self._shown(arguments, printed, failure.show))
                if not passed:
                    first = self._shown(arguments, printed)
                progress.advance()
        reply = ngettext("It passes {n} test.", "It passes all {n} tests.", len(cases))
        return Ruling(True, reply.format(n=number(len(cases))), first)

    def _shown(self, arguments: tuple[Any, ...], printed: Printed, above: object = None) -> object:
        return join(above, printed.draw(self._call(arguments))) if printed.tell() else above

    def _call(self, arguments: tuple[Any, ...]) -> str:
        return f"{self.name}({', '.join(map(short, arguments))})"

    def _failure(self, arguments: tuple[Any, ...], passed: int, printed: Printed) -> Ruling | None:
        wanted = self.like(*deepcopy(arguments))
        try:
            with printed.collecting(), watched(self.name, SECONDS_FOR_A_CASE):
                got = self.attempt(*deepcopy(arguments))
        except TooLargeError as endless:
            problem, *line = str(endless).splitlines()
            shown = tag("pre", *line) if line else None
            return Ruling(False, problem, shown, mistake=f"#{passed + 1}")
        except RulesError as stopped:  # whatever goes wrong in the learner's code is the reply
            error = stopped.__cause__
            reply = _("`{call}` stops with an error: `{got}`. It should return `{wanted}`.")
            result = f"{type(error).__name__}: {error}"
        else:
            if same(got, wanted):
                return None
            if (got is None or got is ...) and not passed:
                reply = _(
                    "`{function}` returns nothing yet. "
                    "Write it, end with `return`, and run the cell again."
                )
                return Ruling(False, reply.format(function=self.name), tone="info")
            reply = _("`{call}` returns `{got}`, but it should return `{wanted}`.")
            result = short(got)
        reply = reply.format(call=self._call(arguments), got=result, wanted=short(wanted))
        return Ruling(False, reply, mistake=f"#{passed + 1}")

    def solution(self) -> Ruling:
        return Ruling(None, _("One solution:"), tag("pre", tag("code", self.expected)))

    def mistake_in_words(self, mistake: str) -> str:
        return _("The function failed test {n}").format(n=int(mistake.removeprefix("#")))

    def rehearse(self) -> None:
        super().rehearse()
        model = self._compiled() if isinstance(self.model, str) else self.model
        ruling = replace(self, attempt=model).judge("")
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
    listed = (list, tuple, np.ndarray, Codes)
    if isinstance(got, listed) or isinstance(wanted, listed):
        both = isinstance(got, listed) and isinstance(wanted, listed)
        return both and len(got) == len(wanted) and all(map(same, got, wanted))
    return bool(got == wanted)


def short(value: object) -> str:
    """A value as Python writes it, on one line."""
    written = repr(list(value[:20]) if isinstance(value, Codes) else value)
    return textwrap.shorten(written, 120, placeholder=" …") if len(written) > 120 else written
