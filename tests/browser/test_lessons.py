import pytest

from mmteach.course.lessons import LESSONS, read_notebook, without_outputs, write_notebook


@pytest.mark.parametrize("source", sorted(LESSONS.glob("en/*.ipynb")), ids=lambda path: path.stem)
def test_a_lesson_runs_from_top_to_bottom(lab, source, tmp_path):
    write_notebook(tmp_path / source.name, without_outputs(read_notebook(source)))
    assert lab.open(tmp_path / source.name).count() > 0
    assert lab.show_everything() > 0 or source.stem in ("play", "train", "teacher")
    assert lab.errors() == []
    assert lab.violations() == []
