"""Hold'em behind the interface that every game's table shares."""

from collections.abc import Iterator

from engine.bots import Advice
from engine.holdem.view import Acted, View
from lanplay.client.game import GameTable
from lanplay.client.holdem import (
    chances,
    customs,
    felt,
    hindsight,
    lessons,
    levels,
    moves,
    odds,
    seats,
    spoken,
)
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.i18n import N_, _
from protocol.seen import Seen

_STREETS = {0: N_("pre-flop"), 3: N_("flop"), 4: N_("turn"), 5: N_("river")}


def _update(m: InRoom) -> None:
    moves.update(m)
    customs.update(m)
    odds.update(m)
    chances.update(m)


def _offers(m: InRoom) -> Iterator[Offer]:
    yield from moves.offers(m)
    yield from customs.offers(m)
    if m.seen.seat is not None:
        yield from (odds.offer(m), felt.hide_offer(m))


def _take_hint(m: InRoom, advice: Advice) -> None:
    m.state(moves.Betting).hinted = m.seen.turn, advice.action.to


def _details(seen: Seen) -> Iterator[str]:
    view: View = seen.view
    rounds = seen.room.settings.rounds
    hand = _("hand {round} of {rounds}") if rounds else _("hand {round}")
    yield hand.format(round=seen.round, rounds=rounds)
    if not view.result and len(view.table) in _STREETS:
        yield _(_STREETS[len(view.table)])


def _ending(seen: Seen) -> str:
    view = seen.view
    if view.seat is not None and (view.result.scores[view.seat] or 0) > 0:
        return _("YOU WIN!")
    return _("Showdown") if any(view.shown) else _("Hand over")


TABLE = GameTable(
    update=_update,
    offers=_offers,
    submit=moves.submit,
    take_hint=_take_hint,
    felt=felt.felt,
    part=seats.part,
    details=_details,
    ending=_ending,
    situation=spoken.situation,
    panels=spoken.PANELS | {"odds": odds.panel, "levels": levels.panel},
    captions=chances.captions,
    hindsight=hindsight.HINDSIGHT,
    stage=levels.stage,
    menu=levels.offers,
    own_moves=lambda view: [Acted(move) for move in view.history if move.seat == view.seat],
    lessons=lambda m, _advice: lessons.lessons(m.seen),
    tip=lambda m, _advice: lessons.tip(m.seen.view),
)
