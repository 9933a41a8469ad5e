"""What a page and its host say to each other. scripts/page_types.py gives the page these types.

Both come from one installation, so this is no promised format.
"""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from lanplay.client.models import Model
from lanplay.client.offers import Use
from lanplay.store.preferences import Preferences

Short: TypeAlias = Annotated[str, Meta(max_length=200)]


class Hello(Struct, frozen=True, tag="hello"):
    code: Short  # the guest code, a return code, or the host's own
    token: Short = ""  # from an earlier Welcome
    name: Short = ""
    role: Literal["player", "watcher", "display"] = "player"
    preferences: Preferences = Preferences()


class Take(Struct, frozen=True, tag="take"):
    use: Use


class Ping(Struct, frozen=True, tag="ping"):
    """It is answered with Changes, if only with none."""


class Welcome(Struct, frozen=True, tag="welcome"):
    token: str  # empty for the host's own link


class Refused(Struct, frozen=True, tag="refused"):
    """The last message. A page that gets none when its socket closes tries again."""

    reason: str  # `name` and `wrong_code` send it back to its form
    text: str


class Picture(Struct, frozen=True):
    """All that a page draws."""

    model: Model
    preferences: Preferences  # for the page to keep, and bring to its next Hello
    heirs: tuple[str, ...]  # the addresses at which to look for a new host
    if_silent: str  # what to say meanwhile
    taken: int  # how many of this connection's Takes it reflects


class Changes(Struct, frozen=True, tag="changes"):
    """Each sets the value at a path of keys in the Picture. The first has the empty path."""

    changes: list[tuple[tuple[str, ...], Any]]


FromPage: TypeAlias = Take | Ping
ToPage: TypeAlias = Welcome | Refused | Changes
