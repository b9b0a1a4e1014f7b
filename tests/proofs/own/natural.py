"""Reads natural_proofs.txt, and writes proofs from lines in that form."""

from pathlib import Path

import mmteach as mm


def natural_proofs():
    """Each proof as its clues and its lines."""
    _note, *proofs = Path(__file__).with_name("natural_proofs.txt").read_text("utf-8").split("\n\n")
    for proof in proofs:
        heading, *lines = proof.splitlines()
        preset, *rows = heading.split()
        clues = mm.Clues(getattr(mm, preset))
        for guess, exact, misplaced in (row.split(",") for row in rows):
            clues = clues.add(guess, int(exact), int(misplaced))
        yield clues, lines


def write(proof, *lines):
    """The proof with more lines: "4 is hot | 1 3", "suppose 5 is cold" or "contradiction | 2"."""
    for line in lines:
        claim, _bar, cited = line.partition(" |")
        rows = [int(row) for row in cited.split()]
        if claim.startswith("suppose "):
            proof = proof.suppose(claim.removeprefix("suppose "))
        elif claim == "contradiction":
            proof = proof.refute(rows)
        else:
            proof = proof.conclude(claim, rows)
    return proof
