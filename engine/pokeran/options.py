"""A table's house rules. Each is a value that one rule consults."""

from functools import cached_property
from sys import intern
from typing import Any, ClassVar, Literal

from msgspec import field
from msgspec.structs import force_setattr

from engine import game
from engine.cards import SUITS
from engine.pokeran.combos import Bombs, Ranking, Straights, ranking_of


def _always_sent(default: Any) -> Any:
    """A view leaves out an option at its default, for 0.1.0's sake, unless 0.1.0 sent it."""
    return field(default_factory=lambda: default)


class Options(game.Options, frozen=True, omit_defaults=True, dict=True):
    decks: Literal[1, 2] = _always_sent(1)
    dead_cards: bool = _always_sent(True)  # with 2 or 3 seats, deal as for four
    open_with_lowest: bool = _always_sent(False)  # the match's first lead holds the lowest card
    pass_locks: bool = True  # whoever passes is out of the trick, unless a bomb reopens it
    suits: str = intern(SUITS)  # low to high
    straights: Straights = "no_twos"
    triples: bool = True  # three of a kind may be played alone
    bombs: Bombs = "four"
    scoring: Literal["places", "cards"] = "places"

    ADDED: ClassVar[dict[str, str]] = dict.fromkeys(
        ("pass_locks", "suits", "straights", "triples", "bombs", "scoring"), "house_rules"
    )

    def __post_init__(self) -> None:
        suits = "".join(self.suits.lower().replace(",", " ").split())
        if sorted(suits) != sorted(SUITS):
            raise ValueError("`suits` takes d, c, h and s once each, from low to high")
        force_setattr(self, "suits", intern(suits))  # a default is told by its identity

    @cached_property
    def ranking(self) -> Ranking:
        return ranking_of(self.suits, self.straights, self.bombs)


_BIG_TWO: dict[str, bool | str] = {
    "pass_locks": False,
    "straights": "two_high",
    "bombs": "none",
    "scoring": "cards",
    "open_with_lowest": True,
}
PRESETS = {"pokeran": {}, "big_two": _BIG_TWO, "pusoy_dos": _BIG_TWO | {"suits": "cshd"}}
