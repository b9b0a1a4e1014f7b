"""Mastermind on screen: the board, puzzles, notes and the assistant."""
