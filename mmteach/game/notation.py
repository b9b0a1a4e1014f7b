"""Whole games from text."""

import re

from mmteach.errors import UnreadableError
from mmteach.game.clues import Clues
from mmteach.game.rules import Rules
from mmteach.game.rules_line import read_rules


def read_game(text: str, rules: Rules) -> Clues:
    clues = Clues(rules)
    for line in filter(None, map(str.strip, text.splitlines())):
        if line.startswith("rules: "):
            clues = Clues(read_rules(line.removeprefix("rules: ")))
        elif found := re.fullmatch(r"(\S+): (\d+) exact, (\d+) misplaced", line):
            clues = clues.add(found[1], int(found[2]), int(found[3]))
        else:
            raise UnreadableError(line)
    return clues
