"""Proofs that the learner writes: each line is a claim and some rows, and each is judged."""
