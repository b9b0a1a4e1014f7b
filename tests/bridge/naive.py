"""The model of docs/bridge.md, worked out the slow way. It shares no code with the library."""

from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb
from random import Random

LETTERS = "23456789TJQKA"


def cards(text):
    return frozenset(LETTERS.index(sign) + 2 for sign in text)


def random_holding(dice: Random, missing):
    """The defenders' cards are drawn at random; each other card goes to either hand."""
    hands = ["", ""]
    for sign in dice.sample(LETTERS, 13 - missing):
        hands[dice.randrange(2)] += sign
    return tuple(hands)


def deals(north, south):
    """Each real pair of hands for West and East, with its chance."""
    missing = cards(LETTERS) - north - south
    for size in range(len(missing) + 1):
        for west in map(frozenset, combinations(missing, size)):
            yield west, missing - west, Fraction(comb(26 - len(missing), 13 - size), comb(26, 13))


def replay(first, north, south, target):
    """The real hands for West against which a plan reaches the target, whatever the defence."""
    answer = cache(lambda step, second: step.third(second))
    go_on = cache(lambda step, second, fourth: step.after(second, fourth))

    @cache
    def wins(step, north, south, west, east, need):
        if need == 0 or need > max(len(north), len(south)):
            return need == 0
        leader, partner = (south, north) if step.from_south else (north, south)
        second_hand, fourth_hand = (west, east) if step.from_south else (east, west)
        assert step.lead in leader
        for second in second_hand or [0]:
            third = answer(step, second)
            assert third in (partner or [0])
            for fourth in fourth_hand or [0]:
                gone = {step.lead, second, third, fourth}
                rest = north - gone, south - gone, west - gone, east - gone
                won = max(gone) in (step.lead, third)
                if not wins(go_on(step, second, fourth), *rest, need - won):
                    return False
        return True

    return {
        west: chance
        for west, east, chance in deals(north, south)
        if wins(first, north, south, west, east, target)
    }


@cache
def open_cards(north, south, west, east):
    """The tricks that declarer wins if everyone sees everything."""

    def after(*played):
        rest = (hand - set(played) for hand in (north, south, west, east))
        return (max(played) in north | south) + open_cards(*rest)

    values = [
        min(
            max(
                min(after(lead, second, third, fourth) for fourth in fourth_hand or [0])
                for third in partner or [0]
            )
            for second in second_hand or [0]
        )
        for hand, second_hand, partner, fourth_hand in (
            (south, west, north, east),
            (north, east, south, west),
        )
        for lead in hand
    ]
    return max(values, default=0)


def best_chances(north, south):
    """For each target, the best chance: every card is tried and every front multiplied out."""
    missing = cards(LETTERS) - north - south

    def block(card):
        return block(card - 1) if card - 1 in missing else card

    weights = {}
    for west, east, chance in deals(north, south):
        layout = tuple(sorted(map(block, west))), tuple(sorted(map(block, east)))
        weights[layout] = weights.get(layout, 0) + chance

    def maximal(sets):
        sets = set(sets)
        return [one for one in sets if not any(one < other for other in sets)]

    def defender(side, worlds, go_on):
        """The sets that can be won. A world is a layout with the cards left in it."""
        plans = [frozenset(layout for layout, _hands in worlds)]
        for card in {card for _layout, hands in worlds for card in hands[side] or [0]}:
            able = frozenset(
                (layout, tuple(less(h, card) if i == side else h for i, h in enumerate(hands)))
                for layout, hands in worlds
                if card in (hands[side] or [0])
            )
            tested = {layout for layout, _hands in able}
            answers = go_on(card, able)
            plans = maximal(plan - (tested - won) for plan in plans for won in answers)
        return plans

    def less(hand, card):
        return hand[: hand.index(card)] + hand[hand.index(card) + 1 :] if card else hand

    @cache
    def winnable(north, south, worlds, need):
        if need <= 0:
            return [frozenset(layout for layout, _hands in worlds)]
        if need > max(len(north), len(south)):
            return [frozenset()]

        def after_lead(lead, side, partner):
            def after_third(second, third, worlds):
                def after_fourth(fourth, worlds):
                    won = max(lead, third) > max(second, fourth)
                    gone = {lead, third}
                    return winnable(north - gone, south - gone, worlds, need - won)

                return defender(1 - side, worlds, after_fourth)

            def after_second(second, worlds):
                return maximal(s for c in partner or [0] for s in after_third(second, c, worlds))

            return defender(side, worlds, after_second)

        leads = [(card, 0, north) for card in south] + [(card, 1, south) for card in north]
        return maximal(plan for lead in leads for plan in after_lead(*lead))

    worlds = frozenset((layout, layout) for layout in weights)
    return {
        need: max(sum(map(weights.get, won)) for won in winnable(north, south, worlds, need))
        for need in range(1, max(len(north), len(south)) + 1)
    }
