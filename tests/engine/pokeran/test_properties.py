from collections import Counter
from itertools import combinations
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards import PACK, rank_of, suit_of
from engine.game import IllegalAction
from engine.pokeran import moves, rules
from engine.pokeran.combos import USUAL
from engine.pokeran.game import Pokeran
from engine.pokeran.view import Options, Standings

GAME = Pokeran()


@st.composite
def short_rounds(draw):
    """Thin packs, so that bombs, flushes and duplicates are common in hands of a few cards."""
    rng = Random(draw(st.integers(0, 10**6)))
    options = Options(decks=rng.choice([1, 2]), open_with_lowest=rng.random() < 0.3)
    ranks, suits = rng.choice([(3, 4), (4, 4), (7, 4), (7, 2), (13, 1)])
    low = rng.randint(1, 14 - ranks)
    kept = {0, *range(low, low + ranks - 1)}
    cards = [card for card in PACK if rank_of(card) in kept and suit_of(card) < suits]
    cards *= options.decks
    rng.shuffle(cards)
    if rng.random() < 0.5:
        cards.sort(key=lambda card: (rank_of(card) + low) % 3)
    seats = rng.randint(2, 3)
    size = min(9, len(cards) // seats)
    hands = [cards[seat * size : (seat + 1) * size] for seat in range(seats)]
    return rules.start(options, Standings(scores=(0,) * seats), hands)[0], rng


def accepts(state, seat, cards):
    try:
        GAME.apply(state, seat, cards)
    except IllegalAction:
        return False
    return True


@settings(max_examples=200)
@given(short_rounds())
def test_the_moves_offered_are_exactly_those_accepted(dealt):
    state, rng = dealt
    while (seat := GAME.turn(state)) is not None:
        view = GAME.view(state, seat)
        subsets = {cards for size in range(10) for cards in combinations(view.hand, size)}
        offered = GAME.legal(view)
        assert sorted(offered) == sorted(cards for cards in subsets if accepts(state, seat, cards))
        powers = [USUAL.classify(cards).power for cards in offered if cards]
        assert powers == sorted(powers)
        assert {combo.cards for combo in moves.shortlist(view)} <= set(offered)
        state, _ = GAME.apply(state, seat, rng.choice(offered))


@settings(max_examples=300)
@given(short_rounds())
def test_cards_are_conserved_and_every_round_ends(dealt):
    state, rng = dealt
    hands = [Counter(hand) for hand in state.hands]
    bot = GAME.bots.bot("normal", "steady")
    for _ in range(sum(state.public.counts) * len(hands)):
        if (seat := GAME.turn(state)) is None:
            break
        player = rng.choice([bot, GAME.random_action])
        state, _ = GAME.apply(state, seat, player(GAME.view(state, seat), rng))
        for seat, hand in enumerate(state.hands):
            played = [c for move in state.public.history if move.seat == seat for c in move.cards]
            assert Counter([*hand, *played]) == hands[seat]
            assert state.public.counts[seat] == len(hand)
    assert GAME.outcome(state) is not None
