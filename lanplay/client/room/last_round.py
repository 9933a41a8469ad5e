"""The round that has just ended can be replayed, even by a guest, who keeps no history."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.room.log import Log
from lanplay.i18n import _
from protocol.messages import Result
from protocol.seen import Happened


class LastRound(Struct):
    result: Result | None = None
    view: object = None  # its last
    latest_view: Any = None
    fresh: tuple[tuple[Result, Any], ...] = ()  # each that ended with this update, and its view


def update(m: InRoom) -> None:
    """From the log, since the next deal may have come with the same scene."""
    last = m.state(LastRound)
    last.fresh = ()
    for entry in m.state(Log).fresh:
        if isinstance(entry, Happened):
            last.latest_view = entry.view
        elif isinstance(entry, Result) and last.latest_view and last.latest_view.result:
            last.result, last.view, last.latest_view = entry, last.latest_view, None
            last.fresh += ((entry, last.view),)


def offers(m: InRoom) -> Iterator[Offer]:
    last = m.state(LastRound)
    if result := last.result:

        def replay(_value: str) -> None:
            from lanplay.client.history.shelf import RoundShelf

            m.focus.shelf = RoundShelf(result, last.view)

        yield Offer("replay", _("Replay the last round"), replay)
