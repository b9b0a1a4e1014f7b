"""The strategy lab: piles, trees, tournaments and codemakers. Use it as `mm.lab`."""

from mmteach._base.lazy import on_first_use

_HOMES = {
    "Sorter": "mmteach.lab.sorter",
    "Explorer": "mmteach.lab.explorer",
    "Cracker": "mmteach.lab.cracker",
    "TreeBrowser": "mmteach.lab.tree_browser",
    "Race": "mmteach.lab.race",
    "Survey": "mmteach.lab.survey",
    "tournament": "mmteach.lab.tournaments",
    "mean_against": "mmteach.lab.codemakers",
    "mean_by_pattern": "mmteach.lab.codemakers",
    "number_of": "mmteach.lab.numbering",
    "code_of": "mmteach.lab.numbering",
    "pattern_of": "mmteach.game.patterns",
    "patterns": "mmteach.game.patterns",
    "pattern_chances": "mmteach.game.makers",
    "Chart": "mmteach.show.chart",
    "histogram": "mmteach.lab.tournaments",
    "pattern_chart": "mmteach.lab.codemakers",
    "symbol_chart": "mmteach.lab.codemakers",
}
__all__ = list(_HOMES)
__getattr__ = on_first_use(__name__, _HOMES)
