"""The search for arguments. It works on bits, and knows no words."""
