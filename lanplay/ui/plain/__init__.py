"""A screen of plain lines, for screen readers. It never moves the cursor or draws."""

from lanplay.ui.plain.screen import open_plain_screen

__all__ = ["open_plain_screen"]
