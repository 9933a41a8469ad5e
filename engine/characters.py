"""The bots' names and temperaments: animals of the archipelago, the same in every game."""

from typing import Literal, TypeAlias

Level: TypeAlias = Literal["easy", "normal", "hard"]
Style: TypeAlias = Literal["steady", "bold", "careful", "tricky"]

CHARACTERS: dict[str, Style] = {
    "Kancil": "tricky",
    "Garuda": "bold",
    "Penyu": "careful",
    "Komodo": "steady",
    "Merak": "tricky",
    "Harimau": "bold",
    "Kukang": "careful",
    "Badak": "steady",
    "Elang": "bold",
}
