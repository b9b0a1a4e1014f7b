"""The assistant for games that are played elsewhere, and for pasted puzzles."""
