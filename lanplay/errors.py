"""Failures that a person is told about in one plain sentence, never a traceback."""


class Failure(Exception):
    """Something could not be done. The message says why, and what to try."""

    exit_status = 1


class BadUsage(Failure):
    """A wrong argument or an unreadable file."""

    exit_status = 2


def first_failure(group: ExceptionGroup[Exception]) -> Exception:
    """What to tell the player of, or the whole group if it holds anything but failures."""
    if group.split(Failure)[1]:
        return group
    first = group.exceptions[0]
    return first_failure(first) if isinstance(first, ExceptionGroup) else first
