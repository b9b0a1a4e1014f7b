"""What follows from the clues, and why: facts, proofs, hints and puzzles."""
