"""How things look. Drawing code names an ink; a Look says what that ink is on this terminal."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

from lanplay.store.preferences import Preferences

Ink: TypeAlias = Literal[
    "plain", "strong", "dim", "accent", "good", "bad", "key", "chosen", "rim", "back",
    "diamonds", "clubs", "hearts", "spades", "edge", "alarm",
]  # fmt: skip
Ground: TypeAlias = Literal[
    "page", "felt", "face", "picked", "faded", "button", "primary", "black", "white",
]  # fmt: skip
"""What an ink is written on. Each ink has a readable shade for each ground."""

SUIT_INKS: tuple[Ink, ...] = ("diamonds", "clubs", "hearts", "spades")

# Every colour is one of the 256 that terminals have, so that none is rounded.
# The page is painted too: most terminals do not say what colour they are, and ssh never does.
_LIGHT_PAGE = "bg:#ffffff #080808"
_GROUNDS: dict[Ground, str] = {
    "page": "bg:#121212 #dadada",
    "felt": "bg:#005f00 #eeeeee",
    "face": "bg:#ffffff #080808",
    "picked": "bg:#ffffaf #080808",
    "faded": "bg:#bcbcbc #080808",
    "button": "bg:#444444 #eeeeee",
    "primary": "bg:#ffd75f #080808 bold",
}
# A camera needs these, whatever the player prefers.
_FOR_CAMERAS: dict[Ground, str] = {"black": "bg:#000000 #ffffff", "white": "bg:#ffffff #000000"}
_ANYWHERE: dict[Ink, str] = {
    "strong": "bold",
    "chosen": "reverse bold",
    "alarm": "bg:#ffffff #d70000 reverse bold",
    "back": "bg:#005faf #afd7ff",
}
_ON_DARK: dict[Ink, str] = {
    "dim": "#949494",
    "accent": "#ffd75f bold",
    "good": "#87d787",
    "bad": "#ff8787",
    "key": "#ffffff bold",
    "rim": "#5faf5f",
    "edge": "#6c6c6c",
    "diamonds": "#87afff",
    "clubs": "#5fd7af",
    "hearts": "#ff8787",
}
_ON_LIGHT: dict[Ink, str] = {
    "dim": "#626262",
    "accent": "#af5f00 bold",
    "good": "#008700",
    "bad": "#d70000",
    "key": "bold",
    "rim": "#008700",
    "edge": "#8a8a8a",
    "diamonds": "#005fd7 bold",
    "clubs": "#00875f bold",
    "hearts": "#d70000 bold",
    "spades": "bold",
}
_ON_FELT: dict[Ink, str] = {
    **_ON_DARK,
    "dim": "#afd7af",
    "edge": "#87af87",
    "rim": "#87af87",
    "diamonds": "#afd7ff",
    "clubs": "#87ffaf",
    "hearts": "#ffafaf",
}
_ON_FADED: dict[Ink, str] = {
    **_ON_LIGHT,
    "edge": "#626262",
    "diamonds": "#005faf bold",
    "clubs": "#005f5f bold",
    "hearts": "#af0000 bold",
}
_TWO_COLOURS: dict[Ink, Ink] = {"diamonds": "hearts", "clubs": "spades"}
_LIGHT_BACKGROUNDS = ("7", "15")

TO_ASCII = str.maketrans(
    "♦♣♥♠─━│═║┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝█▀▄▒░·•…‹›◂▸▲▼↑↓←→×–—−★●○✓’“”",
    'dchs--|=|+++++++++++++++++####.-*.<><>^v^v<>x---**o+\'""',
)


class Look(Struct, frozen=True):
    four_colours: bool = True
    ascii: bool = False
    colour: bool = True
    light: bool = False
    mouse: bool = True

    @classmethod
    def detect(cls, environ: Mapping[str, str], encoding: str) -> "Look":
        return cls(
            ascii="?" in "♠╭".encode(encoding, "replace").decode(encoding),
            colour=not environ.get("NO_COLOR"),
            light=environ.get("COLORFGBG", "").rpartition(";")[2] in _LIGHT_BACKGROUNDS,
        )

    def preferring(self, chosen: Preferences) -> "Look":
        """This look, except where the player has chosen otherwise."""
        return Look(
            four_colours=self.four_colours and chosen.four_colours,
            ascii=self.ascii if chosen.ascii is None else chosen.ascii,
            colour=self.colour if chosen.colour is None else chosen.colour,
            light=self.light if chosen.light is None else chosen.light,
            mouse=self.mouse and chosen.mouse,
        )

    def style(self, ink: Ink, ground: Ground) -> str:
        """The prompt_toolkit style of an ink on a ground."""
        if ground in _FOR_CAMERAS:
            return _FOR_CAMERAS[ground]
        if not self.four_colours:
            ink = _TWO_COLOURS.get(ink, ink)
        shade = _ANYWHERE.get(ink) or self._shades(ground).get(ink, "")
        under = _LIGHT_PAGE if self.light and ground == "page" else _GROUNDS[ground]
        style = f"{under} {shade}".split()
        return " ".join(word for word in style if self.colour or "#" not in word)

    def _shades(self, ground: Ground) -> dict[Ink, str]:
        match ground:
            case "page":
                return _ON_LIGHT if self.light else _ON_DARK
            case "felt":
                return _ON_FELT
            case "faded":
                return _ON_FADED
            case "button":
                return _ON_DARK
            case _:
                return _ON_LIGHT
