"""How a strategy did against every secret."""

from mmteach.display.chart import Chart
from mmteach.display.forms import picture, text
from mmteach.display.html import Html, join, tag
from mmteach.i18n import _, number
from mmteach.strategy.evaluation import Evaluation


def _sentences(result: Evaluation) -> list[str]:
    mean = number(result.mean, 3)
    if result.margin is not None:
        mean = f"{number(result.mean, 2)} ± {number(result.margin, 2)}"
    message = _("Guesses needed: {mean} on average, {worst} at worst, {total} in all.")
    sentences = [message.format(mean=mean, worst=result.worst, total=number(result.total))]
    if result.margin is not None:
        sentences.append(_("Chance plays a part, so the mean comes with its margin of error."))
    if result.proved:
        sentences.append(_("Proved: under these conditions, no strategy needs fewer in all."))
    elif result.proved is False:
        sentences.append(_("Not proved: time ran out, and this is the best found so far."))
    return sentences


def _chart(result: Evaluation) -> Chart:
    guesses = range(1, result.worst + 1)
    return Chart("", guesses, result.histogram, heading=_("Guesses"), unit=_("Secrets"))


@text.register
def _text(result: Evaluation) -> str:
    return "\n".join([result.title, *_sentences(result), text(_chart(result)).lstrip("\n")])


@picture.register
def _picture(result: Evaluation) -> Html:
    sentences = (tag("p", sentence) for sentence in _sentences(result))
    return join(tag("p", tag("strong", result.title)), sentences, picture(_chart(result)))
