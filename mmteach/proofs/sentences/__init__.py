"""Arguments put into words."""
