"""The list of past rounds, and one of them on its table."""
