"""The coach's advice, in a line."""

from collections.abc import Sequence

from engine.bots import Advice
from engine.holdem.choices import legal
from engine.holdem.view import Action, View
from lanplay.client.text import Line, say
from lanplay.i18n import N_, _

_REASONS = {
    "price": N_("{move}: you need {needed}% and have about {equity}%"),
    "implied": N_("{move}: the price is a little high, but your draw wins a big pot if it hits"),
    "honest": N_("{move}: they may be bluffing, and this is among your better hands"),
    "close": N_("{move}: it beats only bluffs, and you have better hands to call with"),
    "costly": N_("{move}: more bets are likely, and this hand cannot stand them"),
    "weak": N_("{move}: too weak a hand for this seat"),
    "outclassed": N_("{move}: too weak a hand against a raise"),
    "playable": N_("{move}: worth a flop at this price"),
    "free_flop": N_("{move}: you have paid already, so see the flop for nothing"),
    "open": N_("{move}: a good hand for this seat"),
    "reraise": N_("{move}: your hand is strong enough to raise again"),
    "push": N_("{move}: with short stacks, it is all or nothing"),
    "value": N_("{move}: you win about {equity}% of the time, and worse hands can call"),
    "protect": N_("{move}: you may be ahead, so make them pay to see another card"),
    "draw": N_("{move}: they may fold, and you may improve"),
    "bluff": N_("{move}: a bluff, as better hands may fold"),
    "trap": N_("{move}: hide your strength and let them bet"),
    "raiser": N_("{move}: the last raiser will often bet, so see what they do first"),
    "free_card": N_("{move}: your draw would like to see the next card cheaply"),
    "showdown": N_("{move}: if you bet, worse hands would fold and better ones call"),
    "hopeless": N_("{move}: you are probably behind, and a bluff would be called too often"),
    "small_pot": N_("{move}: a good hand, but not for a big pot, and they may bluff into it"),
    "blind": N_("{move}: a bet made without cards loses in the long run"),
    "steadier": N_("{move}: your share is the same, with less luck in it"),
}


def reason(advice: Advice, view: View, names: Sequence[str]) -> Line:
    sentence = _(_REASONS.get(advice.reason, "{move}"))
    details = dict(advice.details)
    mix = details.pop("mix", ())
    why = say(sentence, move=_move(advice.action, view), **details)
    return say("{why}. {mix}", why=why, mix=_how_often(mix, view)) if mix else why


def _how_often(mix: Sequence[tuple[str, int]], view: View) -> str:
    if len(mix) == 1:
        return _("Every time")
    kinds = {"fold": _("fold"), "check": _("check"), "call": _("call")}
    kinds["raise"] = _("raise") if view.price else _("bet")
    (first, most), *rest = mix
    others = ", ".join(f"{kinds[kind]} {times}" for kind, times in rest)
    text = _("{move} {times} times in 10, {others}")
    return text.format(move=kinds[first].capitalize(), times=most, others=others)


def _move(action: Action, view: View) -> Line | str:
    mine = legal(view)
    if action.kind == "raise" and not (mine and action.to in mine.raises[-1:]):
        return say(_("Raise to {chips}") if view.price else _("Bet {chips}"), chips=action.to)
    names = {"fold": _("Fold"), "check": _("Check"), "call": _("Call")}
    return (names | {"no-straddle": _("Not now"), "twice": _("Twice")}).get(
        action.kind, _("All-in")
    )
