"""Run All in real JupyterLab, from the command until the last widget is on the page.

Each lesson gets a fresh kernel. The baseline is a notebook with one bare ipywidgets button.
"""

import subprocess
import sys
import time
from pathlib import Path

from measure import report

sys.path.insert(0, str(Path(__file__).parents[1]))

from mmteach.course.lessons import pupils_lessons, read_notebook, without_outputs, write_notebook
from tests.browser.lab import Lab, own_lab


class TimedLab(Lab):
    def run_all(self) -> None:
        self.wait_for_kernel()
        start = time.perf_counter()
        super().run_all()
        self.took = time.perf_counter() - start


def measure(lab: TimedLab) -> None:
    for _warm_up in range(2):
        lab.run("import ipywidgets; ipywidgets.Button()")
        lab.close()
    baseline = lab.took
    for lesson in pupils_lessons("en"):
        copy = lab.root / lesson.name
        write_notebook(copy, without_outputs(read_notebook(lesson)))
        lab.open(copy)
        lab.close()
        target = 30 if lesson.name.startswith("06") else 10
        report(f"Run All: {lesson.stem}", lab.took, target=target, baseline=baseline)


if __name__ == "__main__":
    with own_lab(TimedLab) as lab:
        measure(lab)
    program = "import sys, mmteach; print({'matplotlib', 'ipywidgets'} & set(sys.modules) or 'no')"
    print("import mmteach loads matplotlib or ipywidgets: ", end="", flush=True)
    subprocess.run([sys.executable, "-c", program], check=True)
