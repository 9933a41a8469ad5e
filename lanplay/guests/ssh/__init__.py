"""Seats for friends who have only `ssh`."""
