"""The table in sentences, for someone who cannot see it."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from engine.cards import Cards, rank_of, spell_cards, suit_of
from engine.pokeran.view import View
from lanplay.client.game import aids_bar, in_words, may_move, usual_panels
from lanplay.client.moment import InRoom
from lanplay.client.pokeran import aids, passing
from lanplay.client.pokeran.hand import Hand
from lanplay.client.pokeran.names import (
    card_count,
    has_places,
    kind_name,
    laid_out,
    open_chain_line,
)
from lanplay.client.text import Line, literal, say
from lanplay.client.words import place_name, ranks_name, suit_name
from lanplay.i18n import N_, _, ngettext


def situation(m: InRoom) -> Iterator[Line]:
    yield from (*_on_the_table(m), *_hand(m), _choices(m))


def _hand(m: InRoom) -> Iterator[Line]:
    if cards := m.state(Hand).cards:
        yield say(_("Your hand, {count}: {cards}."), count=card_count(len(cards)), cards=cards)
    elif (seat := m.seen.view.seat) is None:
        yield say(_("You are watching."))
    else:
        held = m.seen.view.counts[seat]
        yield say(_("These cards are not known.") if held else _("You hold no cards."))


def _on_the_table(m: InRoom) -> Iterator[Line]:
    view: View = m.seen.view
    if not view.table or view.owner is None:
        yield say(_("The table is clear."))
        return
    name = m.seen.names[view.owner]
    yield say(_("On the table, from {name}: {play}."), name=name, play=_play(view.table, view))
    if view.chain and not view.result:
        yield open_chain_line(view.chain, m.seen.names)


def _choices(m: InRoom) -> Line:
    view: View = m.seen.view
    if passing.pending(m):
        return passing.line(m)
    if view.must_play_lowest:
        return say(_("Lead any combination with {card} in it."), card=view.hand[:1])
    if not view.table:
        return say(_("Lead any combination."))
    if not (count := len(aids.plays(m))):
        return say(_("Nothing in your hand beats this, so {@pass:pass}."))
    sentence = ngettext(
        "You can pass, or beat it in {count} way. You can {@moves:list it}.",
        "You can pass, or beat it in {count} ways. You can {@moves:list them}.",
        count,
    )
    return say(sentence, count=count)


def _table(m: InRoom) -> Iterator[Line]:
    view: View = m.seen.view
    yield from _on_the_table(m)
    for seat, (name, count) in enumerate(zip(m.seen.names, view.counts, strict=False)):
        if seat in view.places and has_places(view):
            place = place_name(view.places.index(seat) + 1)
            yield say(_("{name} went out {place}."), name=name, place=place)
        else:
            passed = _("{name} holds {cards}, and has passed.")
            sentence = passed if seat in view.passed else _("{name} holds {cards}.")
            yield say(sentence, name=name, cards=card_count(count))
    if may_move(m.seen) and not m.scene.replaying:
        yield _choices(m)


def _moves(m: InRoom) -> Iterator[Line]:
    if not m.seen.my_turn:
        yield say(_("It is not your turn."))
        return
    if not m.seen.view.hand:
        yield from _hand(m)
    listed = aids.plays(m) if m.seen.view.table else aids.few_plays(m)
    if m.seen.view.table:
        yield say(_("You can {@pass:pass}."))
    elif len(listed) < len(aids.plays(m)):
        yield say(_("These are only the weakest of each kind and rank."))
    for combo in listed:
        move = spell_cards(laid_out(combo.cards, m.seen.view.options.ranking)).replace("T", "10")
        yield say(_("Type {move} for {play}."), move=move, play=_play(combo.cards, m.seen.view))


def _unseen(m: InRoom) -> Iterator[Line]:
    if bar := aids_bar(m.seen):
        yield literal(bar)
        return
    cards = aids.unseen(m.seen.view)
    yield say(_("Not yet seen, highest first: {count}."), count=card_count(len(cards)))
    for rank, alike in groupby(reversed(cards), rank_of):
        suits = ", ".join(suit_name(suit_of(card)) for card in alike)
        yield literal(f"{ranks_name(rank).capitalize()}: {suits}.")


def _play(cards: Cards, view: View) -> Line:
    ranking = view.options.ranking
    return say("{cards} ({kind})", cards=laid_out(cards, ranking), kind=kind_name(cards, ranking))


PANELS = usual_panels(_hand, _table, _moves)
PANELS["unseen"] = partial(in_words, "unseen", N_("Cards not yet seen"), _unseen)
