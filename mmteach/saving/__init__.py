"""Saved work: where it is kept, and in what form."""
