"""What follows a command's word: whom or what it is about, by name or number."""

from collections.abc import Sequence

from engine.numbers import parse_whole
from lanplay.client.models import HistoryModel, Page, ReplayModel, RoomModel
from lanplay.client.offers import Offer
from lanplay.client.words import game_title
from lanplay.i18n import _
from lanplay.ui.plain.commands import Mistake, command, pick
from lanplay.ui.plain.speech import labelled, sentence

_OF_PLAYERS = ("remove", "seat_up", "seat_down")


def chosen(alike: list[Offer], typed: str, page: Page, every: Sequence[Offer]) -> tuple[Offer, str]:
    """One of the offers that share a command, and the value to use it with."""
    offer = alike[0]
    if offer.why_not:
        return offer, offer.arg
    if isinstance(page, HistoryModel | ReplayModel) and offer.id in ("watch", "step") and typed:
        return offer, place(typed, page.count if isinstance(page, HistoryModel) else page.steps)
    if free := next((each for each in alike if not each.arg), None):
        if offer.id == "arrange":
            return free, _arranged(typed, every)
        return next((each for each in alike if each.arg == typed), free), _value(free, typed)
    if offer.id in _OF_PLAYERS and isinstance(page, RoomModel):
        offer = _player(alike, typed, page)
    elif typed or (len(alike) > 1 and offer.id != "go_back"):
        offer = pick(typed, [((_name(each), each.arg), each) for each in alike])
    return offer, offer.arg


def place(typed: str, count: int) -> str:
    """A listener counts from 1, and an offer from 0."""
    if not 1 <= (number := parse_whole(typed) or 0) <= count:
        raise Mistake(_("Add a number from 1 to {count}.").format(count=count))
    return str(number - 1)


def _name(offer: Offer) -> str:
    if offer.id == "delete_setup":
        return offer.arg
    return offer.label if game_title(offer.arg) == offer.arg else game_title(offer.arg)


def _value(offer: Offer, typed: str) -> str:
    ids, setting = [choice.id for choice in offer.choices], ":" in offer.id
    if offer.id == "say" and not typed:
        raise Mistake(_("Add what you want to say."))
    if not typed and ids == ["on", "off"] and offer.id.startswith("prefer:"):
        return "off" if offer.choice == "on" else "on"
    if not typed and setting:
        told = _("To change it, type {command} and a value, such as: {choices}.")
        told = told.format(command=command(offer.id), choices=", ".join(ids or [offer.value]))
        raise Mistake(sentence(labelled(offer.label, offer.value), offer.help, told))
    if (
        offer.typed
        or not ids
        or "on" in ids
        or any(map(str.isdecimal, ids))
        or (offer.choice and not typed)
    ):
        return typed
    return pick(typed, [((choice.label, choice.id), choice.id) for choice in offer.choices])


def _player(alike: list[Offer], typed: str, page: RoomModel) -> Offer:
    """A number is a seat's, whether or not its player can be chosen."""
    by_name = {offer.value: offer for offer in alike}
    seated = [seat.name for seat in page.table.seats]
    names = seated + [name for name in by_name if name not in seated]
    name = pick(typed, [((name,), name) for name in names])
    if name not in by_name:
        raise Mistake(_("That player cannot be removed."))
    return by_name[name]


def _arranged(typed: str, every: Sequence[Offer]) -> str:
    if not typed:
        raise Mistake(
            _("Add the seats in their new order, and bot for a new bot, as in arrange 2 1 bot.")
        )
    seats = [((each.value,), each.arg) for each in every if each.id == "seat_up"]
    names = (name.strip() for name in typed.split("," if "," in typed else None))
    return " ".join("bot" if name.lower() == "bot" else pick(name, seats) for name in names)
