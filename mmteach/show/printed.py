"""What a learner's code prints during a click. Without this, it would go nowhere."""

from contextlib import redirect_stdout
from io import StringIO

from mmteach._base.i18n import _
from mmteach.show.html import Html, tag

MOST_LINES = 20
MOST_CHARACTERS = 2000


class Printed(StringIO):
    """Keeps the beginning of what is printed inside `with printed.collecting():`."""

    def collecting(self) -> "redirect_stdout[Printed]":
        return redirect_stdout(self)

    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_CHARACTERS + 1 - self.tell())])
        return len(text)

    def draw(self, name: str) -> Html:
        whole = self.getvalue().removesuffix("\n")
        shown = "\n".join(whole[:MOST_CHARACTERS].split("\n")[:MOST_LINES])
        if not whole:
            return Html()
        lines = tag("pre", shown, shown != whole and "\n…")
        return tag("div", _("{name} printed:").format(name=name), lines, class_="mm-printed")
