"""Bridge suit combinations: the best way to play one suit, and its exact chance."""

from mmteach._base.lazy import on_first_use
from mmteach.bridge.cards import holding
from mmteach.bridge.odds import splits
from mmteach.bridge.plans import chance, chances, first_plays, layouts, peeking_chance, plan

_WIDGETS = {"Planner": "mmteach.bridge.planner", "Practice": "mmteach.bridge.practice"}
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
