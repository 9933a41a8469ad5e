"""The moves that this player made in person, kept for the coach until someone asks."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from engine.bots import Advice
from lanplay.client.game import table_for
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.room.last_round import LastRound
from lanplay.i18n import _
from protocol.messages import Act, Result

MOST_WAITING = 500  # those that matter least are dropped


class Decision(Struct, frozen=True):
    result: Result
    view: Any  # the round's last
    nth: int  # of the player's own moves in the round, from 0
    weight: int


class Mistake(Struct, frozen=True):
    decision: Decision
    advice: Advice


class Decisions(Struct):
    """Of the latest match in which the player has decided anything."""

    match: int | None = None
    waiting: tuple[Decision, ...] = ()  # the weightiest first
    reviewed: int = 0
    costliest: tuple[Mistake, ...] = ()


class Unsettled(Struct):
    deal: int = 0
    weights: dict[int, int] = {}  # by `nth`


def update(m: InRoom) -> None:
    seen, unsettled = m.seen, m.state(Unsettled)
    for result, view in m.state(LastRound).fresh:
        if result.deal == unsettled.deal and unsettled.weights:
            _keep(m, result.match, [Decision(result, view, *w) for w in unsettled.weights.items()])
            unsettled.weights = {}
    for act in (each for each in m.effects if isinstance(each, Act)):
        table, earlier = table_for(seen), unsettled.weights if unsettled.deal == seen.deal else {}
        nth = len(list(table.own_moves(seen.view)))
        weight = table.hindsight.weight(seen.view, seen.game.parse(act.action))
        unsettled.deal, unsettled.weights = seen.deal, earlier | {nth: weight}


def _keep(m: InRoom, match: int, made: list[Decision]) -> None:
    if m.state(Decisions).match != match:
        m.local[Decisions] = Decisions(match)
    kept = m.state(Decisions)
    kept.waiting = tuple(sorted((*made, *kept.waiting), key=lambda d: -d.weight)[:MOST_WAITING])


def bar(m: InRoom) -> str:
    room = m.seen.room
    if room.settings.aids or room.phase == "over" or room.match != m.state(Decisions).match:
        return ""
    return _("Aids are off in this room, so the coach waits until the match is over.")


def offers(m: InRoom) -> Iterator[Offer]:
    if m.state(Decisions).match is not None:
        hint = _("What the coach would have done instead, and why.")
        yield Offer("costliest", _("Costliest decisions"), m.opens("costliest"), bar(m), help=hint)
