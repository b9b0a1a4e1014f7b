"""A plan in words. Cases in which the plan goes on in the same way share one line."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from mmteach._base.i18n import _, all_of, one_of
from mmteach.bridge.cards import NO_CARD, TEN, Card, Hand, Holding, seat, spell, the, to_the
from mmteach.bridge.stages import Stage, Trick


class Instruction(NamedTuple):
    """What to do at one trick, and how to go on. The first case that fits counts."""

    play: str
    cases: tuple[tuple[str, "Instruction"], ...] = ()

    def lines(self, before: str = "", depth: int = 0) -> Iterator[str]:
        yield "  " * depth + f"{before} {self.play}".strip()
        for case, words in self.cases:
            yield from words.lines(case, depth + 1)


def in_words(first: Stage) -> Instruction:
    routine = Instruction(_("Play from the top."))

    @cache
    def tell(stage: Stage) -> Instruction:
        if stage.done:
            return routine
        follow_up = {
            trick: tell(stage.after(trick.second, trick.fourth)) for trick in stage.tricks()
        }
        if set(follow_up.values()) == {routine}:
            if stage.from_the_top:
                return routine
            return Instruction(instruction(stage) + " " + _("Then play from the top."))
        branches: dict[Card, dict[Trick, Instruction]] = defaultdict(dict)
        for trick, words in follow_up.items():
            branches[trick.third][trick] = words
        usual = branches.pop(stage.usual_third)
        instead = (_instead(stage, *branch, routine) for branch in sorted(branches.items())[::-1])
        return Instruction(_usual_play(stage), (*instead, *_cases(stage, usual, not branches)))

    return tell(first)


def _instead(
    stage: Stage, third: Card, follow_up: dict[Trick, Instruction], routine: Instruction
) -> tuple[str, Instruction]:
    """The case in which second hand's card calls for `third`, and how the plan goes on then."""
    case = _if([(_second_plays(stage, [trick.second for trick in follow_up]),)])
    play = _("Play {card} instead.").format(card=the(third))
    if set(follow_up.values()) == {routine}:
        return case, Instruction(play + " " + _("Then play from the top."))
    return case, Instruction(play, _cases(stage, follow_up))


def conventions() -> str:
    """What the words of a plan leave unsaid."""
    return _(
        "Take the first case that fits. If a defender tops the card that you meant to win with "
        "before your other hand has played, beat it as cheaply as you can, or else play low. "
        '"From the top" means your highest card each time, with the lowest from your other hand; '
        "of equal cards, take the one in the shorter hand."
    )


def opening(holding: Holding, lead: Card, third: Card) -> str:
    """A first play: "Lead low to the ten."."""
    return _play(holding, holding.missing, lead, third)


def instruction(stage: Stage) -> str:
    """The play for this trick, and any surprising answers to second hand's card."""
    sentences = [_usual_play(stage)]
    surprises: dict[Card, list[Card]] = defaultdict(list)
    for second in stage.seconds():
        if stage.third(second.card) != stage.natural_third(second.card):
            surprises[stage.third(second.card)].append(second.card)
    for third, seconds in surprises.items():
        event = _second_plays(stage, seconds)
        sentences.append(_("If {event}, play {card} instead.").format(event=event, card=the(third)))
    return " ".join(sentences)


def _usual_play(stage: Stage) -> str:
    position = stage.position
    left, out = Holding(position.north, position.south), stage.search.still_out(position.out)
    return _play(left, tuple(out), stage.lead, stage.usual_third)


def _second_plays(stage: Stage, cards: list[Card]) -> str:
    who = seat("west" if stage.from_south else "east")
    return _plays(stage.search.holding, who, list(set(cards)))


def _play(left: Holding, out: Hand, lead: Card, third: Card) -> str:
    from_south = lead in left.south
    hand, partner = (left.south, left.north) if from_south else (left.north, left.south)
    ours, other = ("south", "north") if from_south else ("north", "south")

    def is_low(card: Card, among: Hand) -> bool:
        could_win = card == max(lead, third) and card > min(out, default=NO_CARD)
        return card == among[0] and card < TEN and not could_win

    if third == NO_CARD or (is_low(third, partner) and not is_low(lead, hand)):
        if is_low(lead, hand):
            return _("Lead low from {seat}.").format(seat=seat(ours))
        if third == NO_CARD or lead > max(out, default=NO_CARD):
            return _("Lead {card}.").format(card=the(lead))
        return _("Lead {card} and play low from {seat}.").format(card=the(lead), seat=seat(other))
    if not is_low(lead, hand):
        if third > lead:
            return _("Lead {card} {to_card}.").format(card=the(lead), to_card=to_the(third))
        return _("Lead {card} and play {third} on it.").format(card=the(lead), third=the(third))
    if is_low(third, partner):
        sentence = _("Lead low from {seat} and play low from {other}.")
        return sentence.format(seat=seat(ours), other=seat(other))
    return _("Lead low {to_card}.").format(to_card=to_the(third))


def _plays(holding: Holding, who: str, plays: Sequence[Card]) -> str:
    """Some of the blocks as an event: "West plays the king or the queen"."""
    blocks = [holding.block_of(play) for play in sorted(plays, reverse=True) if play]
    cards = one_of(name for block in blocks for name in _names(holding, block))
    events = [_("{who} plays {card}").format(who=who, card=cards)] if blocks else []
    if NO_CARD in plays:
        events.append(_("{who} has none").format(who=who))
    return one_of(events)


def _names(holding: Holding, block: Hand) -> list[str]:
    if holding.is_low(block):
        return [_("a low card")]
    if len(block) > 2:
        return [_("one of {cards}").format(cards=spell(block))]
    return [the(card) for card in reversed(block)]


def _cases(
    stage: Stage, follow_up: dict[Trick, Instruction], only: bool = True
) -> tuple[tuple[str, Instruction], ...]:
    """Name the cases: first those in which a defender has none, then the easiest.

    A later case need not mention what is settled by then. They are not the `only` ones if
    other cases will stand before them.
    """
    groups: dict[Instruction, set[Trick]] = defaultdict(set)
    for trick, words in follow_up.items():
        groups[words].add(trick)
    ordinary = {words for trick, words in follow_up.items() if trick.west and trick.east}
    events, cases = _events(stage, list(follow_up)), []
    settled: set[Trick] = set()
    while len(groups) > 1:
        names = {words: _cover(tricks, settled, events) for words, tricks in groups.items()}
        words = min(names, key=lambda words: (words in ordinary, sum(map(len, names[words]))))
        cases.append((_if(names[words]), words))
        settled |= groups.pop(words)
    return (*cases, (_("Then:") if only and not cases else _("Otherwise:"), next(iter(groups))))


def _if(alternatives: list[tuple[str, ...]]) -> str:
    first, *others = map(all_of, alternatives)
    for other in others:
        first = _("{event}, or if {other}").format(event=first, other=other)
    return _("If {event}:").format(event=first)


def _events(stage: Stage, tricks: list[Trick]) -> dict[str, set[Trick]]:
    """What a player would notice about a trick, simplest first, with the tricks where it is so."""
    holding = stage.search.holding
    events = {
        _("it wins"): {trick for trick in tricks if trick.won},
        _("it loses"): {trick for trick in tricks if not trick.won},
        _("both follow suit"): {trick for trick in tricks if trick.west and trick.east},
    }
    cards = [block[0] for block in reversed(holding.blocks)]
    choices = [(NO_CARD,), *combinations(cards, 1), *pairwise(cards)]
    for plays in choices:
        west = {trick for trick in tricks if trick.west in plays}
        east = {trick for trick in tricks if trick.east in plays}
        either = [(_("a defender"), west | east)] if len(plays) == 1 else []
        for who, found in ((seat("west"), west), (seat("east"), east), *either):
            events[_plays(holding, who, plays)] = found
    return events


def _cover(
    tricks: set[Trick], settled: set[Trick], events: dict[str, set[Trick]]
) -> list[tuple[str, ...]]:
    """A few events, or pairs of them, that fit these tricks and no others that are still open."""
    useful = {words: found - settled for words, found in events.items() if found & tricks}
    named: dict[tuple[str, ...], set[Trick]] = {(words,): useful[words] for words in useful}
    named |= {(one, other): useful[one] & useful[other] for one, other in combinations(useful, 2)}
    fitting = {words: found for words, found in named.items() if found <= tricks}
    chosen, left = [], set(tricks)
    while left:
        best = max(fitting, key=lambda words: len(fitting[words] & left) / len(words))
        chosen.append(best)
        left -= fitting[best]
    return chosen
