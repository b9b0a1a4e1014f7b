"""What holds for every notebook, beyond what `mmteach check` tests."""

import ast
import re

import pytest

import mmteach as mm
from mmteach.cli.refresh import cleaned
from mmteach.course.lessons import LESSONS, read_notebook

NAMES = sorted({path.name for path in LESSONS.glob("*/*.ipynb")})
PATHS = [f"{language}/{name}" for language in ("en", "de") for name in NAMES]


def cells(path, kind=None):
    found = read_notebook(LESSONS / path)["cells"]
    return [cell for cell in found if kind in (None, cell["cell_type"])]


def source(cell):
    return "".join(cell["source"])


def nodes(path):
    return [node for cell in cells(path, "code") for node in ast.walk(ast.parse(source(cell)))]


def keys(path):
    found = (node for node in nodes(path) if isinstance(node, ast.keyword) and node.arg == "key")
    return [node.value.value for node in found if isinstance(node.value, ast.Constant)]


def without_words(cell):
    """The cell's code, in which only strings without letters, such as codes, are kept."""
    if cell["cell_type"] != "code":
        return cell["cell_type"]
    tree = ast.parse(source(cell))
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            node.values = [part for part in node.values if not isinstance(part, ast.Constant)]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = node.value if node.value.isdigit() else ""
    return ast.unparse(tree)


@pytest.mark.parametrize("name", NAMES)
def test_both_editions_have_the_same_cells_code_and_keys(name):
    english, german = cells(f"en/{name}"), cells(f"de/{name}")
    assert list(map(without_words, english)) == list(map(without_words, german))
    assert keys(f"en/{name}") == keys(f"de/{name}")
    prose = zip(cells(f"en/{name}", "markdown"), cells(f"de/{name}", "markdown"), strict=True)
    assert [source(en) for en, de in prose if source(en) == source(de)] == []


def test_keys_name_their_lesson():
    found = [(name, key) for name in NAMES for key in keys(f"en/{name}")]
    assert len(found) > 100
    assert [key for name, key in found if not name.startswith(key.split(".")[0])] == []


@pytest.mark.parametrize("path", PATHS)
def test_a_notebook_is_stored_run_and_clean(path):
    notebook, code = read_notebook(LESSONS / path), cells(path, "code")
    assert cleaned(notebook) == notebook, "python run.py refresh"
    assert [cell["execution_count"] for cell in code] == list(range(1, len(code) + 1))
    outputs = [output for cell in code for output in cell["outputs"]]
    assert any("text/html" in output.get("data", {}) for output in outputs)
    assert not [out for out in outputs if "ename" in out or out.get("name") == "stderr"]
    assert f'mm.set_language("{path[:2]}")' in source(code[0])


@pytest.mark.parametrize("path", PATHS)
def test_a_notebook_uses_public_names_and_links_that_exist(path):
    for node in nodes(path):
        if isinstance(node, ast.Attribute) and re.fullmatch(r"mm(\.\w+)?", ast.unparse(node.value)):
            owner = eval(ast.unparse(node.value), {"mm": mm})
            assert node.attr in getattr(owner, "__all__", dir(owner))
        assert not isinstance(node, ast.ImportFrom) or not node.module.startswith("mmteach.")
    links = re.findall(r"\]\(([^)#]+)", "".join(map(source, cells(path, "markdown"))))
    assert [link for link in links if link not in NAMES] == []
