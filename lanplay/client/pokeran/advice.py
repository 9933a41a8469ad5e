"""The lines under the hand: what the picked cards are, or what the player can do."""

from functools import lru_cache
from typing import NamedTuple

from engine.cards import Cards
from engine.game import IllegalAction
from engine.pokeran.combos import Combo, classify
from engine.pokeran.moves import judge, plays
from engine.pokeran.scoring import stakes
from engine.pokeran.view import Result, View
from lanplay.i18n import _, ngettext
from lanplay.client.pokeran.words import (
    chain_ending_text,
    combo_name,
    kind_name,
    stakes_text,
)
from lanplay.ui.terminal.kit.status import bot_plays_for_me, may_move
from lanplay.ui.terminal.kit.table import short_names
from lanplay.ui.terminal.kit.theme import Ink
from lanplay.client.words import cards_text, place_name, refusal_text
from protocol.seen import Seen


class Advice(NamedTuple):
    text: str
    ink: Ink = "plain"
    playable: Combo | None = None


legal_plays = lru_cache(maxsize=1)(plays)
"""The table is drawn far more often than it changes."""


def about_picks(seen: Seen, cards: Cards) -> Advice:
    view: View = seen.view
    try:
        combo = judge(view, cards)
    except IllegalAction as illegal:
        reason = refusal_text(seen.game.name, illegal.refusal)
        return Advice(_named(cards, reason), "bad" if seen.my_turn else "plain")
    name, left = combo_name(combo), len(view.hand) - len(cards)
    if combo.bombs and (chain := stakes(view)):
        return Advice(f"{name}. {stakes_text(chain, short_names(seen))}", "accent", combo)
    if view.table and view.owner != view.seat:
        name = _("{play}: beats the {kind}").format(play=name, kind=kind_name(classify(view.table)))
    rest = ngettext("Leaves you {count} card.", "Leaves you {count} cards.", left)
    rest = rest.format(count=left) if left else _("That takes you out!")
    return Advice(f"{name}. {rest}", "good", combo)


def _named(cards: Cards, reason: str) -> str:
    try:
        return f"{combo_name(classify(cards))}. {reason}"
    except IllegalAction:
        return reason


def about_chain(seen: Seen) -> Advice:
    if not seen.view.chain:
        return Advice("")
    stake = stakes_text(seen.view.chain, short_names(seen))
    return Advice(_("A chain is open. {stakes}").format(stakes=stake), "accent")


def about_position(seen: Seen) -> Advice:
    view: View = seen.view
    if view.chain:
        return about_chain(seen)
    if view.seat is None:
        if seen.me in seen.room.waiting:
            return Advice(_("You are watching, and get a seat at the next deal."))
        return Advice(_("You are watching."), "dim")
    if view.seat in view.places:
        place = place_name(view.places.index(view.seat) + 1)
        return Advice(_("You went out {place}. The others play on.").format(place=place), "good")
    if bot_plays_for_me(seen):
        return Advice(_("A bot is playing for you: z returns."), "dim")
    if view.seat in view.passed:
        return Advice(_("You passed, so you sit out this trick unless someone bombs."), "dim")
    if not may_move(seen):
        return Advice(_("You can pick and arrange your cards while you wait."), "dim")
    if view.must_play_lowest:
        lowest = cards_text(view.hand[:1])
        return Advice(_("Lead any combination with {card} in it.").format(card=lowest))
    if not view.table:
        return Advice(_("Lead anything: type ranks or click cards, then press Enter."))
    if not legal_plays(view):
        return Advice(_("Nothing in your hand beats this. Press p to pass."))
    return Advice(_("Pick a stronger play, or pass. Tab shows what you can play."))


def about_passing(seen: Seen, queued: bool) -> Advice:
    if seen.frozen:
        return Advice(_("You will pass once play goes on. Esc takes it back."), "accent")
    if not seen.my_turn:
        return Advice(_("You will pass when your turn comes. Esc takes it back."), "accent")
    if queued:
        return Advice(_("You pass in a moment. Press p to pass now, or Esc to think."), "accent")
    text = _("Nothing beats this, so you pass in a moment. The wait keeps that a secret.")
    return Advice(text, "accent")


def about_result(seen: Seen, result: Result) -> Advice:
    if result.chain:
        return Advice(chain_ending_text(result.chain, short_names(seen)), "accent")
    if seen.view.hand:
        return Advice(_("You were left with {cards}").format(cards=cards_text(seen.view.hand)))
    return Advice("")
