"""What one check found."""

from typing import Literal

from msgspec import Struct


class Finding(Struct, frozen=True):
    check: Literal[
        "addresses", "vpn", "discovery", "port", "phones", "rooms", "folder", "terminal", "others"
    ]
    status: Literal["ok", "warning", "failed", "untested"]
    summary: str  # one sentence
    fixes: tuple[str, ...] = ()
    facts: dict[str, object] = {}  # for programs
