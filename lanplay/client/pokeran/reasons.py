"""The coach's advice as a sentence. engine/pokeran/bots/coach.py gives the reasons."""

from collections.abc import Sequence

from engine.bots import Advice
from engine.cards import parse_cards
from engine.pokeran.view import View
from lanplay.client.pokeran.names import card_count, kind_name, laid_out
from lanplay.client.text import Line, say
from lanplay.i18n import N_, _

_PLAYS = {
    "goes_out": N_("Play {cards}: it takes you out."),
    "only_move": N_("Play {cards}: it is your only move."),
    "chain": N_("Play {cards}: {name} pays you {points} if the bomb stands."),
    "blocks": N_("Play {cards}: it blocks {name}, who has {held}."),
    "clears_the_way": N_("Play {cards}: win this trick and the rest goes out in one play."),
    "unbeatable": N_("Play {cards}: no card still out beats it."),
    "only_bombs_beat": N_("Play {cards}: only a bomb beats it."),
    "keeps_whole": N_("Play {cards}: it keeps your {kind} whole."),
    "sheds_many": N_("Play {cards}: it sheds {held} at once."),
    "sheds_lowest": N_("Play {cards}: it gets rid of your lowest card."),
    "cheapest": N_("Play {cards}: it is the cheapest way to beat this."),
    "fights_for_lead": N_("Play {cards}: a high play may win you the lead."),
    "keeps_stronger": N_("Play {cards}: it saves your higher cards for later."),
}
_PASSES = {
    "only_move": N_("Pass: nothing in your hand beats this."),
    "bomb_risk": N_("Pass: your 2 could still be bombed."),
    "keeps_bomb": N_("Pass: it keeps your bomb for a better moment."),
    "keeps_whole": N_("Pass: it keeps your {kind} whole."),
    "keeps_stronger": N_("Pass: it saves your high cards for later."),
}


def reason(advice: Advice, view: View, names: Sequence[str]) -> Line:
    """The move and its reason, in one sentence."""
    if advice.action:
        sentence = _PLAYS.get(advice.reason, N_("Play {cards}: it gives you the best chances."))
    else:
        sentence = _PASSES.get(advice.reason, N_("Pass: waiting gives you better chances."))
    details, ranking = advice.details, view.options.ranking
    cards = laid_out(advice.action, ranking)
    fields = {**details, "cards": cards, "held": card_count(len(cards))}
    if "seat" in details:
        fields |= {"name": names[details["seat"]], "held": card_count(view.counts[details["seat"]])}
    if "kept" in details:
        fields["kind"] = kind_name(parse_cards(details["kept"]), ranking)
    return say(_(sentence), **fields)
