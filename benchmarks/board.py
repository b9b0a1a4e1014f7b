"""Click to repaint in real JupyterLab, with all notes shown and saving on.

A click counts as done at the first frame after Python's answer is in the page. The baseline is
the least that a kernel allows: an ipywidgets button that changes its own label.
"""

import sys
from pathlib import Path

from measure import percentile, report

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser.lab import Lab, own_lab

GAMES = 5
GUESSES = ("1122", "3344", "5566", "1353", "2461", "6215")

BARE_BUTTON = """
import ipywidgets
bare = ipywidgets.Button(description="0")
bare.on_click(lambda _: setattr(bare, "description", str(int(bare.description) + 1)))
bare
"""

CLICK = """async (button) => {
    const host = button.closest(".mm-host");
    const label = button.textContent;
    const answered = () => (host ? host.ariaBusy === "false" : button.textContent !== label);
    const painted = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    const answer = new Promise((go) => {
        const watch = new MutationObserver(() => answered() && (watch.disconnect(), go()));
        watch.observe(host ?? button, { attributes: true, childList: true, subtree: true });
    });
    const start = performance.now();
    button.click();
    await answer;
    await painted();
    return (performance.now() - start) / 1000;
}"""


def measure(lab: Lab) -> None:
    board = lab.run('mm.Board(notes=True, seed=1, key="benchmark")', BARE_BUTTON)
    bare = lab.page.locator("button.jupyter-button")
    pegs, guesses, marks, baseline = [], [], [], []
    for _game in range(GAMES):
        for turn, guess in enumerate(GUESSES):
            for symbol in guess:
                pegs.append(board.locator(f".mm-choice[data-symbol='{symbol}']").evaluate(CLICK))
                baseline.append(bare.evaluate(CLICK))
            guesses.append(board.locator(".mm-submit").evaluate(CLICK))
            for mark in ("symbol", "cell"):
                spot = board.locator(f"[data-action='notes.{mark}']").nth(turn)
                marks.append(spot.evaluate(CLICK))
        board.get_by_role("button", name="New game").click()
        board.get_by_role("button", name="Yes, start a new game").click()
        lab.settle()
    for what, times in {"a peg": pegs, "a guess": guesses, "a note": marks}.items():
        name = f"board: click on {what} to repaint, 95th percentile of {len(times)}"
        report(name, percentile(times, 95), target=0.1, baseline=percentile(baseline, 95))


if __name__ == "__main__":
    with own_lab() as lab:
        measure(lab)
