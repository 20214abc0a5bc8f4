"""Each folder here is a complete `evaluate` module."""
