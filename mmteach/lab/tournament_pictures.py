"""A tournament as a table and a chart, and the guesses that strategies need, side by side."""

from collections.abc import Iterable, Mapping

from mmteach._base.i18n import _, number
from mmteach.lab.matchups import require_evaluation
from mmteach.lab.tournaments import Tournament, line_up
from mmteach.show.chart import Chart, columns, live
from mmteach.show.forms import picture, text
from mmteach.show.html import Html, join, scrolling, table, tag
from mmteach.strategies.evaluation import Evaluation


def histogram(results: Evaluation | Iterable[Evaluation] | Mapping[str, Evaluation]) -> Chart:
    """How many secrets need one guess, two guesses and so on, for one result or several."""
    named = line_up(results)
    counts = {name: require_evaluation(result).histogram for name, result in named.items()}
    worst = max(map(len, counts.values()))
    return Chart(
        _("How many guesses does it take?"),
        range(1, worst + 1),
        {name: (*secrets, *[0] * (worst - len(secrets))) for name, secrets in counts.items()},
        heading=_("Guesses"),
        unit=_("Secrets"),
    )


def means(tournament: Tournament) -> Chart:
    results = tournament.results
    return Chart(
        _("Guesses on average: the shortest bar wins"),
        results,
        [result.mean for result in results.values()],
        heading=_("Strategy"),
        unit=_("Guesses"),
        decimals=3,
        sideways=True,
        margins=[result.margin or 0 for result in results.values()],
    )


def _headings() -> list[str]:
    return [_("Strategy"), _("Mean"), _("Total"), _("Worst")]


def _rows(tournament: Tournament) -> list[list[str]]:
    chart = means(tournament)
    return [
        [
            f"{tournament.rank(name)}. {name}",
            chart.words(result.mean, place),
            number(result.total),
            number(result.worst),
        ]
        for place, (name, result) in enumerate(tournament.results.items())
    ]


def _remarks(tournament: Tournament) -> list[str]:
    results, remarks = tournament.results, []
    if any(result.margin is not None for result in results.values()):
        remarks.append(
            _(
                "± marks a strategy that rolls dice. 19 times in 20, "
                "its true mean is no further than that from the measured one."
            )
        )
    close = _("{one} and {other} are too close to call: their order could be luck.")
    remarks += [close.format(one=one, other=other) for one, other in tournament.too_close]
    unproved = _("{name} ran out of time, so a better plan may exist.")
    return remarks + [
        unproved.format(name=name) for name in results if results[name].proved is False
    ]


def _dropped_out(name: str) -> str:
    return _("{name} could not finish.").format(name=name)


@text.register
def _text(tournament: Tournament) -> str:
    ranking = [columns([_headings(), *_rows(tournament)])] if tournament.results else []
    failures = (f"{_dropped_out(name)}\n{why}" for name, why in tournament.failures.items())
    return "\n".join([*ranking, *_remarks(tournament), *failures])


@picture.register
def _picture(tournament: Tournament) -> Html:
    caption = _("Guesses needed over all {n} secrets").format(n=number(tournament.rules.size))
    ranking = table(_headings(), _rows(tournament), caption=caption)
    failures = (
        tag("div", tag("strong", _dropped_out(name)), tag("pre", why), class_="mm-dropped")
        for name, why in tournament.failures.items()
    )
    return join(
        bool(tournament.results) and scrolling(caption, tag("div", ranking, class_="mm-ranking")),
        (tag("p", remark, class_="mm-faint") for remark in _remarks(tournament)),
        failures,
    )


@live.register
def _with_chart(tournament: Tournament) -> Html:
    return join(picture(tournament), len(tournament.results) > 1 and live(means(tournament)))
