"""Text, HTML and charts for the library's values."""
