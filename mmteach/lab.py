"""The strategy lab: piles, trees, tournaments and codemakers. Use it as `mm.lab`."""

from mmteach.lazy import on_first_use

_HOMES = {
    "Sorter": "mmteach.widgets.sorter",
    "Explorer": "mmteach.widgets.explorer",
    "Cracker": "mmteach.widgets.cracker",
    "TreeBrowser": "mmteach.widgets.tree_browser",
    "Race": "mmteach.widgets.race",
    "Survey": "mmteach.widgets.survey",
    "tournament": "mmteach.strategy.tournament",
    "mean_against": "mmteach.strategy.matchups",
    "mean_by_pattern": "mmteach.strategy.matchups",
    "number_of": "mmteach.game.numbering",
    "code_of": "mmteach.game.numbering",
    "pattern_of": "mmteach.game.patterns",
    "patterns": "mmteach.game.patterns",
    "pattern_chances": "mmteach.game.makers",
    "Chart": "mmteach.display.chart",
    "histogram": "mmteach.display.tournament",
    "pattern_chart": "mmteach.display.makers",
    "symbol_chart": "mmteach.display.makers",
}
__all__ = list(_HOMES)
__getattr__ = on_first_use(__name__, _HOMES)
