"""A slow click shows a bar inside its widget, under any host, and can be stopped there."""

import pytest

import mmteach as mm
from mmteach._base import progress
from mmteach.ui import hosts

SMALL = mm.Rules(3, "1234")


class Screen(hosts.Host):
    stop = False

    def __init__(self):
        super().__init__()
        self.bars = []

    def show(self, widget, html, answered=None):
        super().show(widget, html, answered)
        if "<progress" in html:
            self.bars.append(html)
            if self.stop:
                raise KeyboardInterrupt

    def how_to_stop(self):
        return "Press the red button."


def estimate(**options):
    return mm.ask.estimate("?", lambda: mm.evaluate("minimax", SMALL).total, **options)


def behind(**options):
    return mm.ask.choice("?", ["a", "b"], "a", then=lambda: mm.evaluate("static", SMALL), **options)


def first_plays():
    planner = mm.bridge.Planner("AJ9", "432")
    planner.act("target", 2)
    return planner


SLOW = [
    (estimate, "answer", ["200"]),
    (behind, "answer", ["0"]),
    (lambda: mm.lab.Race(["optimal"], SMALL), "start", []),
    (mm.bridge.Planner, "card", ["north", 11]),
    (first_plays, "view", ["first"]),
    (lambda: mm.ask.function(abs, like=abs, cases=[1, 2]), "run", []),
]


@pytest.fixture
def screen(monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    with hosts.using(host := Screen()):
        yield host


def click(widget, action, arguments):
    widget.receive({"id": "1", "action": action, "arguments": list(arguments)})


@pytest.mark.parametrize(("make", "action", "arguments"), SLOW)
def test_the_bar_comes_and_goes(screen, make, action, arguments):
    widget = make()
    click(widget, action, arguments)
    assert "mm-widget" in screen.bars[0]
    assert "Press the red button." in screen.bars[0]
    assert "<progress" not in widget.html


@pytest.mark.parametrize(("make", "action", "arguments"), SLOW)
def test_after_a_stop_the_widget_still_works(screen, make, action, arguments):
    widget, undisturbed = make(), make()
    screen.stop = True
    click(widget, action, arguments)
    assert "Stopped." in widget.html
    screen.stop = False
    click(widget, action, arguments)
    click(undisturbed, action, arguments)
    assert widget.snapshot() == undisturbed.snapshot()


def test_an_answer_is_kept_when_its_slow_result_is_stopped(screen, saved_work):
    screen.stop = True
    click(behind(key="k"), "answer", ["0"])
    assert behind(key="k").outcome().status == "solved"
