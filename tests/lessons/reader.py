"""Run a lesson without a kernel, so that a test can answer its questions."""

import ast
import html
import json
import re
from pathlib import Path

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


class Lesson:
    """`lesson["swap-one"]` is the widget with the key "02.swap-one"."""

    def __init__(self, name, language="en"):
        notebook = json.loads((NOTEBOOKS / language / f"{name}.ipynb").read_text(encoding="utf-8"))
        self.names, self.widgets, self.prose = {}, {}, ""
        for cell in notebook["cells"]:
            source = "".join(cell["source"])
            if cell["cell_type"] == "markdown":
                self.prose += source + "\n"
                continue
            value = self._run(source)
            if key := re.search(r'key="\d\d\.([\w-]+)"', source):
                self.widgets[key[1]] = value

    def _run(self, source):
        tree = ast.parse(source)
        last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
        exec(compile(tree, "<cell>", "exec"), self.names)
        return last and eval(compile(ast.Expression(last.value), "<cell>", "eval"), self.names)

    def __getitem__(self, key):
        return self.widgets[key]


def words(widget):
    """All that a widget says, as plain text."""
    inline = re.sub(r"</?(strong|em|code)>", "", widget.html)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", inline)).split())


def reply(question, answer):
    """What a question says to this answer, asked afresh."""
    question.act("again")
    question.act("answer", answer)
    return words(question)
