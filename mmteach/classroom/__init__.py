"""Only the address from which an `mmteach` script installed by release 1.0 starts."""
