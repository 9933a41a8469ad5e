"""Failures that a person is told about in one plain sentence, never a traceback."""


class Failure(Exception):
    """Something could not be done. The message says why, and what to try."""

    exit_status = 1


class BadUsage(Failure):
    """A wrong argument or an unreadable file."""

    exit_status = 2
