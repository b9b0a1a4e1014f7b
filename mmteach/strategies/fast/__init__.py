"""Piles and guesses for many codes at once, with NumPy."""
