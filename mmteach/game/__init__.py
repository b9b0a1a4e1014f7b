"""The game itself: rules, codes, scoring, clues, notation and codemakers."""
