"""What all widgets share. Python draws HTML; widget.js shows it and reports what was clicked."""

import base64
import traceback
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import traitlets

from mmteach._base.errors import InputError
from mmteach._base.i18n import _, get_language
from mmteach.saving.work import Outcome, Slot, State
from mmteach.show.forms import style_sheet, styled
from mmteach.show.html import Html, join, tag
from mmteach.ui.controls import Tone, notice

PACKAGE = Path(__file__).parents[1]


class Widget(anywidget.AnyWidget):
    """A widget is its state, `draw()`, and one `do_…` method for each thing a learner can do.

    Set the state first and call `super().__init__` last: it restores saved work and draws.
    Only what `draw()` returns reaches the page.
    """

    assets: ClassVar[tuple[str, ...]] = ()
    """The .css and .js files that the widget needs: "boards/notes" names both of its files."""

    html = traitlets.Unicode().tag(sync=True)
    _answered = traitlets.Dict().tag(sync=True)

    def __init__(self, *, key: str | None = None, setup: str = "") -> None:
        """`setup` stands for what the saved work depends on; it is the same in every language."""
        self._esm, self._css = _bundle(self.assets)
        self._told: Html | None = None
        self.key = key
        self._slot = None if key is None else Slot(key, setup)
        self._load()
        super().__init__(html=self._drawn())
        self.on_msg(self._receive)

    def draw(self) -> Html:
        raise NotImplementedError

    def summary(self) -> str:
        """A stable text for terminals and nbval, without secrets or random parts."""
        raise NotImplementedError

    def picture(self) -> Html:
        """A stable still picture, for a notebook that is read without a running kernel."""
        return tag("pre", self.summary())

    def snapshot(self) -> State:
        """The work to save, as JSON that is the same in every language."""
        return {}

    def restore(self, saved: State) -> None:
        """Take up a snapshot again. Raise anything if it makes no sense."""

    def outcome(self) -> Outcome:
        return Outcome()

    def act(self, action: str, /, *arguments: Any, **fields: Any) -> bool:
        """Do what a click does: run `do_<action>`, save, redraw. False if it was refused.

        The action "notes.mark" runs `self.notes.do_mark`.
        """
        done = self.perform(action, *arguments, **fields)
        self.redraw()
        return done

    def perform(self, action: str, /, *arguments: Any, **fields: Any) -> bool:
        """The part of `act` that every click goes through, and that a widget may extend."""
        self._told = None
        done = False
        if self._load():
            self.tell(_("You went on with this in another notebook. Here is that work."))
        else:
            *panel, name = action.split(".")
            handler = getattr(getattr(self, panel[0]) if panel else self, f"do_{name}")
            before = self._slot and deepcopy(self.snapshot())
            try:
                handler(*arguments, **fields)
                done = True
            except InputError as error:
                self.tell(str(error), "bad")
            if self._slot and (state := self.snapshot()) != before:
                self._slot.save(state, self.outcome())
        return done

    def redraw(self) -> None:
        """Show the state as it is now. An action may call this to show its progress."""
        self.html = self._drawn()

    def tell(self, message: object, tone: Tone = "info") -> None:
        """Show a message until the next action."""
        self._told = notice(message, tone=tone)

    def notices(self) -> Html:
        """The messages. They stand at the end, unless `draw()` puts them somewhere else."""
        problem = self._slot and self._slot.problem
        warning = notice(problem, tone="warn") if problem else None
        return tag("div", self._told, warning, class_="mm-notices", role="status")

    def download(self, name: str, content: bytes, media_type: str) -> None:
        """Hand the browser a file to save."""
        self.send({"download": name, "type": media_type}, [content])

    def _drawn(self) -> str:
        drawn, notices = self.draw(), self.notices()
        content = drawn if notices in drawn else join(drawn, notices)
        return str(tag("div", content, class_="mm mm-widget", lang=get_language(), tabindex=-1))

    def _load(self) -> bool:
        return self._slot is not None and self._slot.load(self._restore_whole)

    def _restore_whole(self, saved: State) -> None:
        before = deepcopy(self.snapshot())
        try:
            self.restore(saved)
            self.draw()
        except Exception:
            self.restore(before)
            raise

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        done = False
        arguments = message["arguments"]
        if "files" in message:
            arguments.append([(name, base64.b64decode(data)) for name, data in message["files"]])
        try:
            done = self.perform(message["action"], *arguments, **message.get("fields", {}))
            drawn = self._drawn()
        except KeyboardInterrupt:
            self.tell(_("Stopped."))
            drawn = self._drawn()
        except Exception:  # Jupyter would show nothing at all
            drawn = self._fault(traceback.format_exc())
        with self.hold_sync():
            self.html, self._answered = drawn, {"id": message["id"], "done": done}

    def _fault(self, details: str) -> str:
        apology = _("Something went wrong inside mmteach. Run this cell again to go on.")
        fault = tag("div", notice(apology, tone="bad"), tag("pre", details), class_="mm-fault")
        return str(tag("div", fault, class_="mm mm-widget", role="alert"))

    def __repr__(self) -> str:
        return self.summary()

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**data, "text/html": str(styled(self.picture()))}, metadata


@cache
def _bundle(assets: tuple[str, ...]) -> tuple[str, str]:
    """The script and the styles of a widget. Each script gets a block of its own."""

    def sources(suffix: str) -> list[str]:
        files = (PACKAGE / f"{name}{suffix}" for name in ("ui/widget", *assets))
        return [file.read_text(encoding="utf-8") for file in files if file.exists()]

    base, *scripts = sources(".js")
    script = "\n".join([base, *(f"{{\n{script}\n}}" for script in scripts)])
    return script, "\n".join([style_sheet(), *sources(".css")])
