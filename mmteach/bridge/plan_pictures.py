"""Plans for a suit and their chances. A chance that is not proved is shown as two bounds."""

from mmteach._base.i18n import _
from mmteach.bridge.pictures import (
    chance_bar,
    chances_table,
    holding_text,
    in_percent,
    task_words,
    tricks_words,
)
from mmteach.bridge.plans import Plan, bound
from mmteach.bridge.tables import Chances, FirstPlays
from mmteach.bridge.wording import Words, conventions, in_words
from mmteach.show.chart import columns
from mmteach.show.forms import picture, text
from mmteach.show.html import Html, join, tag


def chance_words(plan: Plan) -> str:
    if plan.proved:
        return in_percent(plan.chance)
    least, most = bound(plan.at_least, up=False), bound(plan.at_most, up=True)
    return _("at least {least}, at most {most}; not proved").format(least=least, most=most)


def chance_cell(plan: Plan) -> Html:
    return chance_bar(plan.chance) if plan.proved else tag("i", chance_words(plan))


def _title(plan: Plan) -> str:
    task = task_words(plan.holding, plan.tricks)
    return _("{task}; chance: {chance}").format(task=task, chance=chance_words(plan))


@text.register
def _plan_text(plan: Plan) -> str:
    return "\n".join([_title(plan), *in_words(plan.first).lines()])


@picture.register
def _plan_picture(plan: Plan) -> Html:
    words = in_words(plan.first)
    legend = tag("details", tag("summary", _("How to read a plan")), tag("p", conventions()))
    title = tag("p", tag("b", _title(plan)))
    return tag("div", title, tag("p", words.play), _cases(words), legend, class_="mm-plan")


def _cases(words: Words) -> Html:
    items = [tag("li", tag("i", case), " ", then.play, _cases(then)) for case, then in words.cases]
    return tag("ul", items) if items else join()


def _comparison(value: Chances | FirstPlays) -> tuple[str, list[str], dict[str, Plan]]:
    if isinstance(value, Chances):
        plans = {tricks_words(tricks): plan for tricks, plan in value.plans.items()}
        return holding_text(value.holding), [_("At least"), _("Chance")], plans
    plans = value.in_words() | {_("The drop: play from the top at every trick."): value.drop}
    headings = [_("First play, then the best plan"), _("Chance")]
    return task_words(value.holding, value.tricks), headings, plans


@text.register
def _comparison_text(value: Chances | FirstPlays) -> str:
    title, headings, plans = _comparison(value)
    rows = [(name, chance_words(plan)) for name, plan in plans.items()]
    return f"{title}\n{columns([headings, *rows])}"


@picture.register
def _comparison_picture(value: Chances | FirstPlays) -> Html:
    title, headings, plans = _comparison(value)
    return chances_table(title, headings, ((name, chance_cell(p)) for name, p in plans.items()))
