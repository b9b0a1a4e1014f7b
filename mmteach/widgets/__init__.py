"""The interactive parts of the lessons, one widget a file."""
