"""What widgets are made of, and how they reach the screen."""
