"""The sums that a player can do in their head."""

from operator import sub

from engine.cards import PACK, Cards
from engine.game import Seat
from engine.holdem.hands import category, strength
from engine.holdem.view import View


def pot_odds(view: View, seat: Seat, call: int) -> float:
    """The equity at which a call breaks even. Chips that it does not cover cannot be won."""
    put_in = list(map(sub, view.starting_stacks, view.stacks))
    deepest = max([view.starting_stacks[other] for other in view.live if other != seat])
    call = min(call, deepest - put_in[seat])
    if call <= 0:
        return 0
    covered = put_in[seat] + call
    return call / (call + sum([min(put_in[other], covered) for other in view.dealt]))


def outs(hand: Cards, board: Cards) -> Cards:
    """A card that helps everyone as much, by pairing the board, is no out."""
    if len(board) not in (3, 4):
        return ()
    now = category(strength(hand + board))
    lead = now - category(strength(board))

    def helps(cards: Cards) -> bool:
        kind = category(strength(hand + cards))
        return kind > now and kind - category(strength(cards)) > lead

    return tuple([card for card in PACK if card not in hand + board and helps((*board, card))])
