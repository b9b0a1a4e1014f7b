"""The game itself: rules, codes, scoring, clues and codemakers."""
