"""Seats for friends who have nothing installed.

The server is a process of its own, so that no guest's screen can slow the host's. For each guest it
runs the ordinary screen and client, which join the room through its door like anyone else.
"""
