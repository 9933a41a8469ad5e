"""The round that has just ended can be replayed, even by a guest, who keeps no history."""

from collections.abc import Iterator

from msgspec import Struct

from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.room.log import Log
from lanplay.i18n import _
from protocol.messages import Result


class LastRound(Struct):
    result: Result | None = None
    view: object = None  # its last


def update(m: InRoom) -> None:
    last, seen = m.state(LastRound), m.seen
    for entry in m.state(Log).fresh:
        if isinstance(entry, Result) and seen.view and seen.deal == entry.deal:
            last.result, last.view = entry, seen.view


def offers(m: InRoom) -> Iterator[Offer]:
    last = m.state(LastRound)
    if result := last.result:

        def replay(_value: str) -> None:
            from lanplay.client.history.shelf import RoundShelf

            m.focus.shelf = RoundShelf(result, last.view)

        yield Offer("replay", _("Replay the last round"), replay)
