"""Pokeran, as a player sees and plays it."""
