"""Run the code cells of a lesson, released or current, through the public API alone."""

import ast
import json
import linecache
from pathlib import Path

HERE = Path(__file__).parent
NOTEBOOKS = HERE.parents[1] / "notebooks"
LESSONS = sorted(path.stem for path in (HERE / "lessons").glob("*.txt"))


def released_cells(lesson):
    return (HERE / "lessons" / f"{lesson}.txt").read_text("utf-8").split("# %%\n")[1:]


def notebook_cells(path):
    cells = json.loads(path.read_text("utf-8"))["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def run(cells):
    """What the cells show: the value of each last line that is an expression."""
    names, values = {}, []
    for source in cells:
        name = f"<cell {hash(source)}>"
        # As in Jupyter, an exercise can read the source of its solution.
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
        tree = ast.parse(source)
        last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        exec(compile(tree, name, "exec"), names)
        if last:
            values.append(eval(compile(ast.Expression(last.value), name, "eval"), names))
    return values


def by_key(values):
    return {value.key: value for value in values if hasattr(value, "act") and value.key}


def stored(folder):
    """The name of the file that holds each key's work."""
    files = sorted(folder.glob("work-*.json"))
    return {json.loads(file.read_text("utf-8"))["key"]: file.name for file in files}


def outcome(widget):
    recorded = widget.outcome()
    return recorded.status, list(recorded.mistakes)
