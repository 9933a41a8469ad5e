"""Pokeran in lines that read aloud well."""

from itertools import groupby

from engine.cards import Cards, rank_of, suit_of
from engine.game import IllegalAction, Seat
from engine.pokeran import moves, notation
from engine.pokeran.combos import classify
from engine.pokeran.view import View
from lanplay.i18n import N_, _, ngettext
from lanplay.ui.plain.commands import Reply
from lanplay.ui.plain.game import PlainGame
from lanplay.ui.plain.speech import aloud, say_card, say_cards, say_suit
from lanplay.client.pokeran.unseen import unseen
from lanplay.client.pokeran.words import card_count, kind_name, stakes_text
from lanplay.client.words import place_name, ranks_name
from protocol.seen import Seen


class PlainPokeran(PlainGame):
    aid_words = "unseen seen"
    aid_help = N_("hear the cards not yet seen")

    def how_to_move(self) -> str:
        return _(
            "To play, type cards, such as 5d 5c, 10h or ten of hearts, or type pass. "
            "The suits are d, c, h and s."
        )

    def hand(self, seen: Seen, by_suit: bool) -> str:
        hand = sorted(seen.view.hand, key=suit_of) if by_suit else seen.view.hand
        sentence = _("Your hand, {count}: {cards}.")
        return sentence.format(count=card_count(len(hand)), cards=say_cards(hand))

    def table(self, seen: Seen) -> str:
        view: View = seen.view
        if not view.table or view.owner is None:
            return _("The table is clear.")
        told = _("On the table, from {name}: {play}.").format(
            name=seen.names[view.owner], play=_play(view.table)
        )
        if view.chain and not view.result:
            stakes = aloud(stakes_text(view.chain, seen.names))
            return f"{told} " + _("A chain is open. {stakes}").format(stakes=stakes)
        return told

    def players(self, seen: Seen) -> list[str]:
        return [_player(seen.view, seat, name) for seat, name in enumerate(seen.names)]

    def aid(self, seen: Seen) -> Reply:
        cards = unseen(seen.view)
        yield _("Not yet seen, highest first: {count}.").format(count=card_count(len(cards)))
        for rank, alike in groupby(reversed(cards), rank_of):
            suits = ", ".join(say_suit(suit_of(card)) for card in alike)
            yield f"{ranks_name(rank).capitalize()}: {suits}."

    def choices(self, seen: Seen) -> str:
        view: View = seen.view
        if view.must_play_lowest:
            return _("Lead any combination with {card} in it.").format(card=say_card(view.hand[0]))
        if not view.table:
            return _("Lead any combination.")
        if not (count := len(moves.plays(view))):
            return _("Nothing in your hand beats this. Type pass.")
        return ngettext(
            "You can pass, or beat it in {count} way. Type moves to hear it.",
            "You can pass, or beat it in {count} ways. Type moves to hear them.",
            count,
        ).format(count=count)

    def moves(self, seen: Seen) -> list[str]:
        plays = [_offer(combo.cards) for combo in moves.shortlist(seen.view)]
        return [_("Type pass to pass."), *plays] if seen.view.table else plays

    def to_type(self, action: Cards) -> str:
        return _typed(action)

    def judge(self, seen: Seen, typed: str) -> str:
        if cards := notation.parse(typed):
            moves.judge(seen.view, cards)
        elif not seen.view.table:
            raise IllegalAction("leader_must_play")
        return notation.spell(cards)


def _play(cards: Cards) -> str:
    return f"{say_cards(cards)} ({kind_name(classify(cards))})"


def _typed(cards: Cards) -> str:
    return notation.spell(cards).replace("T", "10")


def _offer(cards: Cards) -> str:
    return _("Type {move} for {play}.").format(move=_typed(cards), play=_play(cards))


def _player(view: View, seat: Seat, name: str) -> str:
    if seat in view.places:
        place = place_name(view.places.index(seat) + 1)
        return _("{name} went out {place}.").format(name=name, place=place)
    passed = seat in view.passed
    sentence = _("{name} holds {cards}, and has passed.") if passed else _("{name} holds {cards}.")
    return sentence.format(name=name, cards=card_count(view.counts[seat]))


PLAIN = PlainPokeran()
