"""Each hand's chances when everyone is all-in. They rest only on cards that all can see."""

from functools import partial

from msgspec import Struct

from engine.cards import Cards
from engine.game import Seat
from engine.holdem.chances import chances
from engine.holdem.view import View
from lanplay.client.game import brief_names
from lanplay.client.moment import InRoom
from lanplay.client.scenes import Errand
from lanplay.client.text import Line, literal
from lanplay.i18n import _


class Told(Struct):
    of: object = None


def _race(view: View | None) -> tuple[tuple[Cards, ...], Cards] | None:
    if not view or view.result or len(view.table) not in (0, 3, 4) or len(view.live) < 2:
        return None
    hands = tuple(view.shown[seat] for seat in view.live)
    return (hands, view.table) if all(len(hand) == 2 for hand in hands) else None


def update(m: InRoom) -> None:
    if not (race := _race(m.seen.view)):
        return
    m.request(Errand("chances", race, partial(chances, *race)))
    if (shares := captions(m)) and m.state(Told).of != race:
        m.state(Told).of, names = race, brief_names(m.seen)
        listed = ", ".join(f"{names[seat]} {share}" for seat, share in shares.items())
        m.tell(_("Chances: {chances}.").format(chances=listed))


def captions(m: InRoom) -> dict[Seat, Line]:
    answer = m.answer("chances", _race(m.seen.view))
    if not (answer and answer.value):
        return {}
    shares = zip(m.seen.view.live, answer.value, strict=True)
    return {seat: literal(_percent(share), "accent") for seat, share in shares}


def _percent(share: float) -> str:
    """Only a certainty reads as one."""
    return f"{share if share in (0, 1) else min(max(share, 0.01), 0.99):.0%}"
