"""Showing cards after a round, in a game that has the custom."""

from collections.abc import Iterator

from engine.cards import Cards, spell_cards
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.panels import Panel
from lanplay.client.text import cards_text, literal
from lanplay.i18n import _
from protocol.messages import Show
from protocol.roster import find
from protocol.seen import Seen


def _unshown(seen: Seen) -> Cards:
    host = find(seen.room, seen.room.host)
    if not (seen.view and host and "home_game" in host.features) or seen.frozen:
        return ()
    if seen.room.deals != seen.deal:
        return ()
    shown = seen.shown.get(seen.view.seat, ())
    return tuple(card for card in seen.game.showable(seen.view) if card not in shown)


def offers(m: InRoom) -> Iterator[Offer]:
    if _unshown(m.seen):
        yield Offer("show", _("Show cards"), m.opens("show"))


def choices(m: InRoom) -> Iterator[Offer]:
    def offer(id: str, label: str, cards: Cards) -> Offer:
        show = m.closing(m.sends(Show(m.seen.deal, cards)))
        return Offer(id, label, show, arg=spell_cards(cards) if id == "show_card" else "")

    cards = _unshown(m.seen)
    if len(cards) > 1:
        yield offer("show_both", _("Both"), cards)
    yield from (offer("show_card", cards_text([card]), (card,)) for card in cards)


def show_panel(m: InRoom) -> Panel:
    buttons = tuple(choices(m))
    text = _("Everyone will see what you show.") if buttons else _("You have nothing to show now.")
    return Panel("show", _("Show cards"), (literal(text),), buttons=buttons)
