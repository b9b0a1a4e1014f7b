"""Bridge suit combinations: the best way to play one suit, and its exact chance."""

from mmteach.bridge.cards import holding
from mmteach.bridge.odds import splits
from mmteach.bridge.plans import chance, layouts, peeking_chance, plan
from mmteach.bridge.tables import chances, first_plays
from mmteach.lazy import on_first_use

_WIDGETS = {"Planner": "mmteach.widgets.planner", "Practice": "mmteach.widgets.practice"}
__all__ = [
    "chance",
    "chances",
    "first_plays",
    "holding",
    "layouts",
    "peeking_chance",
    "plan",
    "splits",
]
__all__ += list(_WIDGETS)
__getattr__ = on_first_use(__name__, _WIDGETS)
