"""What follows from the clues, and why: the four helpers, proofs, hints and puzzles."""
