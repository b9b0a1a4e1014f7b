"""A part of a widget that has its own state and its own actions."""

from typing import TYPE_CHECKING, Any

from mmteach.show.html import Html
from mmteach.ui import controls

if TYPE_CHECKING:
    from mmteach.ui.widget import Widget


class Panel:
    """A panel is named after the attribute that holds it.

    After `self.notes = Notes(…)` in a widget, the panel's `button("Hint", "hint")` asks for the
    action "notes.hint", which runs its `do_hint`.
    """

    name = ""
    widget: "Widget"

    def named(self, action: str) -> str:
        return f"{self.name}.{action}"

    def button(self, label: object, action: str, /, *arguments: object, **attributes: Any) -> Html:
        return controls.button(label, self.named(action), *arguments, **attributes)

    def form(self, action: str, /, *children: object, **attributes: Any) -> Html:
        """A form, with the messages of its action under it."""
        return self.widget.form(self.named(action), *children, **attributes)

    def notices(self, *actions: str) -> Html:
        """The place for the messages of these actions, or else of all of the panel's actions."""
        return self.widget.notices(*(map(self.named, actions) if actions else [self.name]))
