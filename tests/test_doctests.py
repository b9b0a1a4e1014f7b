"""The examples in the docstrings hold."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

import mmteach as mm

ROOT = Path(mm.__file__).parents[1]
MODULES = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "mmteach").rglob("*.py")
    if ">>> " in path.read_text("utf-8")
)


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_hold(name):
    """What the module's own docstring sets up is there for all its other examples."""
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    shared = {"mm": mm}
    for example in doctest.DocTestFinder().find(import_module(name)):
        example.globs.update(shared)
        runner.run(example, clear_globs=False)
        if example.name == name:
            shared = example.globs
    assert (runner.failures, runner.tries > 0) == (0, True)
