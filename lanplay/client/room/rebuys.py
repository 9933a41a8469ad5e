"""Buying more chips, at a table that leaves it to the player."""

from collections.abc import Iterator

from engine.game import BuyIn, Refusal
from lanplay.client.amounts import read_amount
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.panels import Entry, Panel
from lanplay.client.text import literal
from lanplay.client.words import refusal_text
from lanplay.i18n import _, number
from protocol.ledger import buy_in, is_broke
from protocol.messages import Rebuy
from protocol.seen import Seen

_AMOUNT_CHARS = 12


def allowed(seen: Seen) -> BuyIn | None:
    return None if seen.seat is None or seen.frozen else buy_in(seen.room, seen.seat)


def needed(seen: Seen) -> bool:
    return bool(allowed(seen)) and seen.seat is not None and is_broke(seen.room, seen.seat)


def read(seen: Seen, typed: str) -> Rebuy | str:
    """The request, or why there is none. Nothing typed is the usual amount."""
    if not (limits := allowed(seen)):
        return refusal_text("", Refusal("cannot_rebuy"))
    if not typed.strip():
        return Rebuy()
    chips = read_amount(typed)
    return Rebuy(chips) if chips and limits.least <= chips <= limits.most else _range(limits)


def offers(m: InRoom) -> Iterator[Offer]:
    def act(typed: str) -> None:
        if typed or (limits and limits.least == limits.most):
            _buy(m, typed)
        else:
            m.open("rebuy")

    if limits := allowed(m.seen):
        yield Offer("rebuy", _label(m.seen), act, primary=needed(m.seen))


def rebuy_panel(m: InRoom) -> Panel:
    if not (limits := allowed(m.seen)):
        return Panel("rebuy", _("Rebuy"), (literal(refusal_text("", Refusal("cannot_rebuy"))),))
    entry = Entry(number(limits.usual), _AMOUNT_CHARS)
    return m.prompt(_label(m.seen), _range(limits), entry, lambda typed: _buy(m, typed))


def _buy(m: InRoom, typed: str) -> None:
    if isinstance(request := read(m.seen, typed), str):
        m.tell(request, "bad")
        return
    m.send(request)
    if m.seen.room.phase == "playing":
        m.tell(_("Your chips come when this hand ends."), "good")


def _label(seen: Seen) -> str:
    return _("Rebuy") if needed(seen) else _("Top up")


def _range(limits: BuyIn) -> str:
    return refusal_text("", Refusal("bad_rebuy", {"least": limits.least, "most": limits.most}))
