"""A past decision at Pokeran, in words."""

from engine.cards import Cards
from engine.pokeran.view import View
from lanplay.client.game import Hindsight
from lanplay.client.pokeran.names import laid_out
from lanplay.client.text import Line, say
from lanplay.i18n import _, ngettext, number
from protocol.seen import Seen


def _weight(view: View, _action: Cards) -> int:
    """A move counts for most when someone is about to go out."""
    return -min(filter(None, view.counts))


def _when(seen: Seen) -> str:
    return _("Round {round}").format(round=seen.round)


def _position(view: View) -> Line:
    if not view.table:
        return say(_("You had {hand}, and the lead."), hand=view.hand)
    table = laid_out(view.table, view.options.ranking)
    return say(_("You had {hand}, with {table} to beat."), hand=view.hand, table=table)


def _cost(points: float) -> Line:
    about = round(points, 1 if points < 10 else None)
    text = ngettext("cost about {points} point", "cost about {points} points", 1 + (about != 1))
    return say(text, points=number(about))


HINDSIGHT = Hindsight(_weight, _when, _position, _cost)
