"""A past decision at Hold'em, in words."""

from engine.holdem.choices import choices
from engine.holdem.view import Action, View
from lanplay.client.game import Hindsight
from lanplay.client.text import Line, say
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
    call = choices(view, view.seat or 0).call
    pot = _("The pot was {chips}, with {call} to call.") if call else _("The pot was {chips}.")
    return say(f"{cards} {pot}", hand=view.hand, board=view.table, chips=view.pot, call=call)


def _cost(chips: float) -> Line:
    """To two figures, as it is an estimate."""
    about = max(1, round(float(f"{chips:.2g}")))
    return say(ngettext("cost about {chips} chip", "cost about {chips} chips", about), chips=about)


HINDSIGHT = Hindsight(_weight, _when, _position, _cost)
