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
    "mean_against": "mmteach.lab.matchups",
    "mean_by_pattern": "mmteach.lab.matchups",
    "number_of": "mmteach.lab.numbering",
    "code_of": "mmteach.lab.numbering",
    "pattern_of": "mmteach.game.patterns",
    "patterns": "mmteach.game.patterns",
    "pattern_chances": "mmteach.game.makers",
    "Chart": "mmteach.show.chart",
    "histogram": "mmteach.lab.tournament_pictures",
    "pattern_chart": "mmteach.lab.maker_pictures",
    "symbol_chart": "mmteach.lab.maker_pictures",
}
__all__ = list(_HOMES)
__getattr__ = on_first_use(__name__, _HOMES)
