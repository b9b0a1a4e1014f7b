"""For the teacher: packs, worksheets, and an overview of homework. Use it as `mm.teacher`."""

from mmteach._base.lazy import on_first_use

_HOMES = {
    "Worksheets": "mmteach.teacher.paper.widget",
    "Packs": "mmteach.teacher.pack.widget",
    "Homework": "mmteach.teacher.homework.overview",
}
__all__ = list(_HOMES)
__getattr__ = on_first_use(__name__, _HOMES)
