"""What a bot of your own is handed. docs/bots.md shows how to write one."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from engine.cards import spell_card
from engine.catalog import GAMES

__all__ = ["Turn"]


@dataclass(frozen=True)
class Turn:
    """One decision. Cards and actions are text, as in the JSON seat."""

    game: str
    view: Any  # all that this seat may know: docs/protocol.md lists the fields
    rng: Random  # seeded, so that results repeat

    @cached_property
    def hand(self) -> list[str]:
        return [spell_card(card) for card in self.view.hand]

    @cached_property
    def table(self) -> list[str]:
        """The cards to beat, or the board."""
        return [spell_card(card) for card in self.view.table]

    @cached_property
    def legal(self) -> list[str]:
        return GAMES[self.game].spell_legal(self.view)
