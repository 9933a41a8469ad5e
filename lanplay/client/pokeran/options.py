"""Pokeran's options and presets, as the lobby offers them."""

from itertools import permutations

from engine.cards import SUITS
from engine.pokeran.options import PRESETS as SETS
from lanplay.client.pokeran.names import suit_order
from lanplay.client.text import SUIT_GLYPHS
from lanplay.client.words import Option, Preset
from lanplay.i18n import N_

_COMMON_ORDERS = SUITS, "cshd", "cdhs", "scdh"  # listed first
_ORDERS = (*_COMMON_ORDERS, *map("".join, permutations(SUITS)))

OPTIONS = {
    "decks": Option(
        N_("Decks"),
        {1: N_("one"), 2: N_("two")},
        N_("Two decks seat up to eight and allow the double pair."),
    ),
    "dead_cards": Option(
        N_("Dead cards"),
        {True: N_("yes"), False: N_("no")},
        N_("Two or three players are dealt as if four. Without, they split the pack."),
    ),
    "open_with_lowest": Option(
        N_("Open with lowest"),
        {False: N_("no"), True: N_("yes")},
        N_("The match's first play must include the lowest card dealt, such as 3♦."),
        told={True: N_("lowest card opens")},
    ),
    "pass_locks": Option(
        N_("After passing"),
        {True: N_("stay out"), False: N_("back in")},
        N_("You pass on 5♦, and 9♣ follows. Are you out of the trick, or may you play K♠?"),
        told={False: N_("play after passing")},
    ),
    "suits": Option(
        N_("Suit order"),
        {order: " ".join(SUIT_GLYPHS[suit] for suit in suit_order(order)) for order in _ORDERS},
        N_("Low to high. With ♦ first and ♠ last, 9♠ beats 9♦."),
        told=dict.fromkeys(_ORDERS, N_("suits rise {value}")),
    ),
    "straights": Option(
        N_("Straights"),
        {"no_twos": N_("no 2s"), "two_high": N_("2 is high"), "two_low": N_("2 is low")},
        N_("High: J-Q-K-A-2 is the best straight. Low: A-2-3-4-5 and 2-3-4-5-6 are the weakest."),
        told={"two_high": N_("J-Q-K-A-2 is a straight"), "two_low": N_("A-2-3-4-5 is a straight")},
    ),
    "triples": Option(
        N_("Triples"),
        {True: N_("yes"), False: N_("no")},
        N_("Whether 7♦ 7♣ 7♠ may be played alone, and not only in a full house."),
        told={False: N_("no triples")},
    ),
    "bombs": Option(
        N_("Bomb rule"),
        {"four": N_("four cards"), "five": N_("five cards"), "none": N_("no bombs")},
        N_("What beats any play. Four cards: 7-7-7-7. Five: 7-7-7-7-3, or a straight flush."),
        told={"five": N_("five-card bombs"), "none": N_("no bombs")},
    ),
    "scoring": Option(
        N_("Score by"),
        {"places": N_("places"), "cards": N_("cards left")},
        N_("Places pay +4, +2, +1 and -4. Cards left: with 4♦ 9♣ K♠ you pay the first one out 3."),
        told={"cards": N_("cards left count")},
    ),
}
_NAMES = {"pokeran": N_("Pokeran"), "big_two": N_("Big Two"), "pusoy_dos": N_("Pusoy Dos")}
PRESETS = {id: Preset(_NAMES[id], sets) for id, sets in SETS.items()}
