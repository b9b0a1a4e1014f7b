"""Jotto: find a secret word from the number of letters that it shares with your guesses."""
