"""The line under the hand: what the picked cards are, or what the player can do."""

from contextlib import suppress

from engine.cards import Cards
from engine.game import IllegalAction
from engine.pokeran.moves import judge
from engine.pokeran.scoring import multiplier, stakes
from engine.pokeran.view import View
from lanplay.client.game import bot_plays_for_me, brief_names, may_move
from lanplay.client.moment import InRoom
from lanplay.client.pokeran import names, passing
from lanplay.client.pokeran.aids import plays
from lanplay.client.pokeran.hand import Hand
from lanplay.client.text import NOTHING, Line, say
from lanplay.client.words import place_name, refusal_line
from lanplay.i18n import _, ngettext
from protocol.roster import place_in_line
from protocol.seen import Seen


def advice(m: InRoom) -> Line:
    seen, picked = m.seen, m.state(Hand).picked
    view: View = seen.view
    if view.result and view.result.chain:
        return names.chain_ending_line(view.result.chain, brief_names(seen)).toned("accent")
    if view.result:
        return _left_with(view) if view.hand else NOTHING
    if passing.pending(m):
        return passing.line(m)
    if picked:
        return objection(seen, picked) or _about_play(seen, picked)
    if view.chain:
        return names.open_chain_line(view.chain, brief_names(seen)).toned("accent")
    return NOTHING if m.scene.replaying else _about_position(m)


def _left_with(view: View) -> Line:
    times = 1 if names.has_places(view) else multiplier(len(view.hand), 0, view.deal_size)
    sentence = {
        1: _("You were left with {cards}"),
        2: _("You were left with most of your deal, so each card costs 2: {cards}"),
        3: _("You had not played, so each card costs 3: {cards}"),
    }[times]
    return say(sentence, cards=view.hand)


def objection(seen: Seen, cards: Cards) -> Line:
    """Why the cards could not be played now, were it the player's turn. Nothing if they could."""
    try:
        judge(seen.view, cards)
    except IllegalAction as illegal:
        reason = refusal_line(seen.game.name, illegal.refusal)
        with suppress(IllegalAction):
            if illegal.refusal.code != "not_in_hand":
                play = names.combo_name(seen.view.options.ranking.classify(cards))
                reason = say("{play}. {why}", play=play, why=reason)
        return reason.toned("bad" if seen.my_turn else "plain")
    return NOTHING


def _about_play(seen: Seen, cards: Cards) -> Line:
    view: View = seen.view
    ranking = view.options.ranking
    combo, left = ranking.classify(cards), len(view.hand) - len(cards)
    play = names.combo_name(combo)
    if combo.bombs and (left or names.has_places(view)) and (chain := stakes(view)):
        then = names.stakes_line(chain, brief_names(seen))
        return say("{play}. {then}", "accent", play=play, then=then)
    if view.table and view.owner != view.seat:
        kind = names.kind_name(view.table, ranking)
        play = say(_("{play}: beats the {kind}"), play=play, kind=kind)
    rest = ngettext("Leaves you {count} card.", "Leaves you {count} cards.", left)
    then = say(rest if left else _("That takes you out!"), count=left)
    return say("{play}. {then}", "good", play=play, then=then)


def _about_position(m: InRoom) -> Line:
    seen = m.seen
    view: View = seen.view
    if view.seat is None:
        if seen.me in seen.room.waiting and not place_in_line(seen.room, seen.me):
            return say(_("You are watching, and get a seat at the next deal."))
        return say(_("You are watching."), "dim")
    if view.seat in view.places:
        place = place_name(view.places.index(view.seat) + 1)
        return say(_("You went out {place}. The others play on."), "good", place=place)
    if bot_plays_for_me(seen):
        return NOTHING  # the room says so
    if view.seat in view.passed:
        return say(_after_passing(view), "dim")
    if not may_move(seen):
        return say(_("You can pick and arrange your cards while you wait."), "dim")
    if view.must_play_lowest:
        return say(_("Lead any combination with {card} in it."), card=view.hand[:1])
    if not view.table:
        return say(_("Lead anything: pick your cards, then {@play:play} them."))
    if not plays(m):
        return say(_("Nothing in your hand beats this, so {@pass:pass}."))
    return say(_("Pick a stronger play, or pass. You can {@next_play:step through your plays}."))


def _after_passing(view: View) -> str:
    if not view.options.pass_locks:
        return _("You passed. If someone plays, you are back in.")
    if view.options.ranking.trumps:
        return _("You passed, so you sit out this trick unless someone bombs.")
    return _("You passed, so you sit out this trick.")
