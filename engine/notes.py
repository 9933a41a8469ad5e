"""A record's `_notes`: what a replay needs and the game's own format has no field for."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from engine.game import BadRecord, Seat

KEY = "_notes"
SPECTATOR = 0


class Notes(Struct, frozen=True, kw_only=True):
    version: Literal[1] = 1
    names: tuple[str, ...] = ()  # by seat
    seat: Annotated[int, Meta(ge=0)] | None = None  # of whoever kept the record, from 1

    def eyes(self, known: Sequence[Seat]) -> tuple[Seat | None, ...]:
        """Who may watch, given the seats whose cards are known."""
        if self.seat is None:
            return (None, *known)
        return (self.seat - 1 if self.seat - 1 in known else None,)

    def named(self, seats: int) -> tuple[str, ...]:
        return (self.names + ("",) * seats)[:seats]


NotesT = TypeVar("NotesT", bound=Notes)


def kept_by(seat: Seat | None) -> int:
    return SPECTATOR if seat is None else seat + 1


def write(notes: Notes) -> dict[str, Any]:
    """As plain lists and tables, which every kind of file gives back unchanged."""
    return {KEY: msgspec.json.decode(msgspec.json.encode(notes))}


def read(fields: Mapping[str, Any], kind: type[NotesT]) -> NotesT:
    """Anyone may write a `_notes` of their own. Only a table with a version is lanplay's."""
    notes = fields.get(KEY)
    try:
        return msgspec.convert(
            notes if isinstance(notes, dict) and "version" in notes else {}, kind
        )
    except msgspec.ValidationError as error:
        raise BadRecord(str(error).replace("`$.", f"`{KEY}.")) from None
