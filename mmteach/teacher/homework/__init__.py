"""The teacher's side of homework: read a class's hand-ins, and show what was hard."""
