"""The coach's advice, in a line."""

from collections.abc import Sequence

from engine.bots import Advice
from engine.holdem.choices import legal
from engine.holdem.view import Action, View
from lanplay.client.text import Line, say
from lanplay.i18n import N_, _

_REASONS = {
    "price": N_("{move}: you need {needed}% and have about {equity}%"),
    "implied": N_("{move}: it can win a big pot if it hits"),
    "costly": N_("{move}: it is too hard to play on with this hand"),
    "weak": N_("{move}: too weak a hand for this seat"),
    "outclassed": N_("{move}: too weak a hand against a raise"),
    "playable": N_("{move}: worth a flop at this price"),
    "open": N_("{move}: a good hand for this seat"),
    "reraise": N_("{move}: your hand is strong enough to raise again"),
    "push": N_("{move}: with short stacks, it is all or nothing"),
    "value": N_("{move}: you are probably ahead, with about {equity}%"),
    "draw": N_("{move}: they may fold, and you may improve"),
    "bluff": N_("{move}: a bluff, as better hands may fold"),
    "trap": N_("{move}: hide your strength and let them bet"),
    "blind": N_("{move}: a bet made without cards loses in the long run"),
    "steadier": N_("{move}: your share is the same, with less luck in it"),
    "free": N_("{move}: not strong enough to bet"),
}


def reason(advice: Advice, view: View, names: Sequence[str]) -> Line:
    sentence = _(_REASONS.get(advice.reason, "{move}"))
    return say(sentence, move=_move(advice.action, view), **advice.details)


def _move(action: Action, view: View) -> Line | str:
    mine = legal(view)
    if action.kind == "raise" and not (mine and action.to in mine.raises[-1:]):
        return say(_("Raise to {chips}") if view.price else _("Bet {chips}"), chips=action.to)
    names = {"fold": _("Fold"), "check": _("Check"), "call": _("Call")}
    return (names | {"no-straddle": _("Not now"), "twice": _("Twice")}).get(
        action.kind, _("All-in")
    )
