"""A past decision at Hold'em, in words."""

from engine.holdem.view import Action, View
from lanplay.client.game import Hindsight
from lanplay.client.text import Line, joined, say
from lanplay.i18n import _, ngettext
from protocol.seen import Seen


def _weight(view: View, action: Action) -> int:
    return view.pot + (view.stacks[view.seat or 0] if action.kind == "all-in" else action.to)


def _when(seen: Seen) -> str:
    return _("Hand {round}").format(round=seen.round)


def _position(view: View) -> Line:
    if view.table:
        cards = _("You had {hand}, on a board of {board}.")
    else:
        cards = _("You had {hand} before the flop.")
    pot = say(_("The pot was {chips}."), chips=view.pot)
    return joined((say(cards, hand=view.hand, board=view.table), pot))


def _cost(chips: float) -> Line:
    """To two figures, as it is an estimate."""
    about = max(1, round(float(f"{chips:.2g}")))
    return say(ngettext("cost about {chips} chip", "cost about {chips} chips", about), chips=about)


HINDSIGHT = Hindsight(_weight, _when, _position, _cost)
