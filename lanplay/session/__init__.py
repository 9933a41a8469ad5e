"""Joins the parts: a player's stay in a room, and the front ends that drive it."""
