import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import mmteach as mm

ROOT = Path(__file__).parent.parent
PAGES = [
    path
    for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    if ">>>" in path.read_text("utf-8")
]


def test_the_library_works_without_matplotlib_or_ipywidgets():
    program = """
import sys, mmteach as mm
clues = mm.Clues(mm.DIGITS).add("1234", 1, 1)
print(mm.hot_cold(clues), mm.explain(clues), mm.suggest(clues, "minimax"), file=sys.stderr)
print([name for name in ("matplotlib", "ipywidgets", "IPython") if name in sys.modules])
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert result.stdout.strip() == b"[]"


def test_every_public_name_exists_and_is_in_the_reference():
    reference = (ROOT / "docs/reference.md").read_text("utf-8")
    assert [name for name in mm.__all__ if getattr(mm, name) is None] == []
    assert [name for name in mm.__all__ if f"`{name}" not in reference] == []
    assert set(mm.__all__) <= set(dir(mm))


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_the_examples_in_the_docs_hold(page):
    text = page.read_text("utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {"mm": mm}, page.name, str(page), 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.DocTestRunner(optionflags=flags).run(examples).failed == 0


def test_the_links_in_the_docs_lead_somewhere():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
    links = [
        (page.parent / link)
        for page in pages
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    ]
    assert len(links) > 50
    assert [link for link in links if not link.exists()] == []
