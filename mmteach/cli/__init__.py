"""The `mmteach` command, and the tools that `run.py` starts."""
