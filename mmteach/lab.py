"""The strategy lab: piles, trees, tournaments and codemakers. Use it as `mm.lab`."""

from mmteach.lazy import on_first_use

_HOMES = {
    "Chart": "mmteach.display.chart",
}
__all__ = list(_HOMES)
__getattr__ = on_first_use(__name__, _HOMES)
