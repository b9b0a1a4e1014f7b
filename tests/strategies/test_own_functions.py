import random
import sys

import pytest

import mmteach as mm
from mmteach._base import progress
from mmteach._base.progress import Progress, listening
from mmteach.strategies import own

SMALL = mm.Rules(3, "1234")


def failure(function, **options):
    with pytest.raises(mm.InputError) as caught:
        mm.evaluate(function, SMALL, **options)
    return str(caught.value)


def test_a_function_is_asked_once_in_each_position_and_gets_a_tree():
    def first_one(clues):
        return clues.candidates()[0]

    result = mm.evaluate(first_one, SMALL)
    assert result.needed == mm.evaluate("first-consistent", SMALL).needed
    assert (result.title, result.margin, result.tree.guess) == ("first_one", None, "111")


def test_a_function_plays_to_the_end_even_when_the_code_is_known():
    codes = list(mm.Clues(SMALL).candidates())
    assert mm.evaluate(lambda clues: codes[len(clues)], SMALL).histogram == (1,) * 64


def test_an_error_names_the_line_the_secret_and_the_rows():
    def hasty(clues):
        return clues.candidates()[1]

    message = failure(hasty)
    assert "hasty stopped with an error. IndexError" in message
    assert "return clues.candidates()[1]" in message
    secret = message.split("The secret was ")[1][:3]
    exact, misplaced = mm.score(secret, "112")
    assert f"1. 112  {exact} exact, {misplaced} misplaced" in message


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda clues: None, "returned nothing"),
        (lambda clues: "115", "returned '115', which cannot be played"),
        (lambda clues: clues.candidates(), "cannot be played"),
        (lambda clues: "123", "plays 123 again and again"),
        (lambda: "123", "TypeError"),
        (lambda clues: sys.exit(), "SystemExit"),
    ],
)
def test_other_mishaps(function, words):
    message = failure(function)
    assert words in message
    assert "The secret was" in message
    assert len(message) < 800


def test_an_endless_loop_is_stopped_and_the_tracer_is_put_back():
    def stuck(clues):
        while True:
            pass

    def spinning(clues):
        while True: pass  # noqa: E701  # fmt: skip

    def stubborn(clues):
        while True:
            try:
                while True:
                    clues.candidates()
            except Exception:
                pass

    def deaf(clues):
        while True:
            try:
                return clues.candidates()[9999]
            except:  # noqa: E722
                pass

    before = sys.gettrace()
    assert "loop that never ends" in failure(spinning, seconds=0.01)
    assert "loop that never ends" in failure(deaf, seconds=0.01)
    assert "loop that never ends" in failure(stuck, seconds=0.01)
    assert "loop that never ends" in failure(stubborn, seconds=0.01)
    assert sys.gettrace() is before


def test_a_function_that_rolls_dice_gets_a_margin_and_obeys_the_seed():
    def lucky(clues):
        return random.choice(clues.candidates())

    state = random.getstate()
    result = mm.evaluate(lucky, SMALL, seed=3)
    assert result.margin > 0
    assert "±" in str(result)
    assert result.needed == mm.evaluate(lucky, SMALL, seed=3).needed
    assert result.needed != mm.evaluate(lucky, SMALL, seed=4).needed
    assert random.getstate() == state


def test_dice_of_its_own_are_noticed_too():
    dice = random.Random(1)
    assert mm.evaluate(lambda clues: dice.choice(clues.candidates()), SMALL).margin > 0


def test_own_measures():
    seen = []
    mm.suggest(mm.Clues(), mm.by_measure(lambda sizes: seen.append(sizes) or 0))
    assert [625, 500, 150, 20, 1] in seen
    assert mm.evaluate(mm.by_measure(max)).histogram == (1, 6, 62, 533, 694)
    worst_of_all = mm.evaluate(mm.by_measure(lambda sizes: -max(sizes)), SMALL)
    assert worst_of_all.total > mm.evaluate("first-consistent", SMALL).total


def test_measures_that_go_wrong(monkeypatch):
    def endless(sizes):
        while sizes:
            pass

    monkeypatch.setattr(own, "SECONDS_FOR_A_CALL", 0.01)
    assert "loop that never ends" in failure(mm.by_measure(endless))
    assert "must return a number" in failure(mm.by_measure(sorted))
    assert "The pile sizes were [" in failure(mm.by_measure(lambda sizes: sizes[99]))
    with pytest.raises(mm.InputError, match="function of pile sizes"):
        mm.by_measure("max")


@pytest.mark.parametrize("strategy", ["minimax", "optimal", "random-consistent"])
def test_progress_is_reported_and_an_interruption_spoils_nothing(strategy, monkeypatch):
    def interrupt(title, share):
        if share > 0:
            raise KeyboardInterrupt

    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_UPDATES", 0)
    shares = []
    with listening(lambda title, share: shares.append(share)):
        expected = mm.evaluate(strategy, SMALL, seed=1).needed
    assert shares == sorted(shares)
    assert 0 < shares[-1] <= 1
    with listening(interrupt), pytest.raises(KeyboardInterrupt):
        mm.evaluate(strategy, SMALL, seed=1)
    assert mm.evaluate(strategy, SMALL, seed=1).needed == expected


def test_an_interruption_inside_the_function_is_not_called_a_mistake():
    def interrupted(clues):
        raise KeyboardInterrupt

    before = sys.gettrace()
    with pytest.raises(KeyboardInterrupt):
        mm.evaluate(interrupted, SMALL)
    assert sys.gettrace() is before


def test_the_bar_is_shown_once_and_then_emptied(monkeypatch):
    import IPython.display

    from mmteach.show import progress as bars

    shown = []

    class Output:
        def __init__(self, content, **options):
            shown.append(self)
            self.update(content)

        def update(self, content, **options):
            self.content = content

    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(IPython.display, "display", Output)
    with Progress("Nobody is watching", 2) as work:
        work.advance()
    assert not shown
    monkeypatch.setattr(bars, "_someone_is_watching", lambda: True)
    with pytest.raises(KeyboardInterrupt), Progress("Outer", 2) as outer:
        outer.advance()
        with Progress("Inner", 4) as inner:
            inner.advance()
        assert "50% · Outer" in shown[0].content["text/html"]
        raise KeyboardInterrupt
    assert [output.content for output in shown] == [{}]


def test_dividing_with_one_slash_is_explained():
    message = failure(lambda clues: clues.candidates()[len(clues.candidates()) / 2])
    assert "32.0 is not one. To divide and get a whole number, write //" in message


@pytest.mark.parametrize("measure", [max, len, lambda sizes: sum(sizes) / len(sizes)])
def test_a_measure_that_is_given_as_a_strategy_is_recognised(measure):
    assert "write mm.by_measure(" in failure(measure)
    assert "by_measure" not in failure(lambda clues: 115)


def test_the_advice_to_allow_more_time_shows_where():
    def slow(clues):
        while True:
            pass

    assert "mm.lab.Race([slow], seconds=60)" in failure(slow, seconds=0.01)
