"""The smallest widget that has all the parts."""

from mmteach._base.errors import RulesError
from mmteach.saving.outcome import Outcome
from mmteach.show.html import join, tag
from mmteach.ui.controls import button, field, file_picker, form, submit
from mmteach.ui.widget import Widget


class Counter(Widget):
    def __init__(self, key="test.counter", setup=""):
        self.count = 0
        super().__init__(key=key, setup=setup)

    def draw(self):
        return join(
            tag("output", self.count + 0),
            button("Add", "add", 1, data_repeats=True),
            button("Break", "add", None),
            button("Save", "save"),
            form("typed", field("Amount", "amount"), submit("Send")),
            file_picker("File", "picked", limit=4),
        )

    def summary(self):
        return "Counter"

    def snapshot(self):
        return {"count": self.count}

    def restore(self, saved):
        self.count = saved["count"]

    def outcome(self):
        return Outcome("solved" if self.count > 1 else "tried", ("slow",))

    def do_add(self, amount):
        self.count += amount

    def do_typed(self, amount):
        if not amount.isdigit():
            raise RulesError(f"{amount} is no number.")
        self.count += int(amount)

    def do_picked(self, files):
        self.count = len(files[0][1])

    def do_save(self):
        self.download("count.txt", str(self.count).encode(), "text/plain")
