"""Pokeran's table."""
