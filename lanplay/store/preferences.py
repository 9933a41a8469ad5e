"""What a player has chosen for their own screen. It never leaves their computer."""

from typing import Literal

from msgspec import Struct


class Preferences(Struct, frozen=True):
    """None leaves a choice to the locale or the terminal."""

    language: str | None = None
    four_colours: bool = True
    ascii: bool | None = None
    colour: bool | None = None
    light: bool | None = None
    mouse: bool = True
    bell: bool = True
    sort: Literal["rank", "suit"] = "rank"
    auto_pass: bool = False
