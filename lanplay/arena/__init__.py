"""Bots against bots, on duplicate deals."""
