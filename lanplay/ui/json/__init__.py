"""A seat for programs."""
