"""All that a teacher needs for one lesson, in one PDF file."""
