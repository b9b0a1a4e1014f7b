"""A hint outside a widget: the first stage shows, and each later one folds away in the last."""

from mmteach.deduce.hints import Hint
from mmteach.display.forms import picture, text
from mmteach.display.html import Html, join, tag
from mmteach.i18n import _


@text.register
def _hint_text(hint: Hint) -> str:
    return "\n".join(hint.stages)


def stage_pictures(hint: Hint) -> list[Html]:
    """The stages, with a proof drawn as a proof."""
    stages = [tag("p", stage) for stage in hint.stages]
    if hint.proof:
        stages[-1] = picture(hint.proof[0] if len(hint.proof) == 1 else hint.proof)
    return stages


@picture.register
def _hint_picture(hint: Hint) -> Html:
    *earlier, shown = stage_pictures(hint)
    for stage in reversed(earlier):
        shown = join(stage, tag("details", tag("summary", _("More help")), shown))
    return shown
