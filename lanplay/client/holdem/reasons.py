"""The coach's advice, in a line."""

from collections.abc import Sequence

from engine.bots import Advice
from engine.holdem.choices import legal
from engine.holdem.view import Action, View
from lanplay.i18n import N_, _
from lanplay.client.holdem.words import chips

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
    "free": N_("{move}: not strong enough to bet"),
}


def reason_text(advice: Advice, view: View, names: Sequence[str]) -> str:
    move = _move_text(advice.action, view)
    if advice.reason not in _REASONS:
        return move
    return _(_REASONS[advice.reason]).format(move=move, **advice.details)


def _move_text(action: Action, view: View) -> str:
    choices = legal(view)
    if action.kind == "fold":
        return _("Fold")
    if action.kind in ("check", "call"):
        return _("Call") if action.kind == "call" else _("Check")
    if action.kind == "all-in" or (choices and action.to in choices.raises[-1:]):
        return _("All-in")
    sentence = _("Raise to {chips}") if view.price else _("Bet {chips}")
    return sentence.format(chips=chips(action.to))
