"""An installed script keeps its import after `git pull`, so `main` stays reachable here."""

from mmteach.cli.command import main

__all__ = ["main"]
