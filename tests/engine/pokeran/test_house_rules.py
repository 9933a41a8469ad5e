import os
from collections import Counter
from random import Random

import msgpack
import msgspec
import pytest
from msgspec.structs import asdict

from engine.cards import PACK, rank_of, spell_card, suit_of
from engine.game import Finished
from engine.pokeran import rules
from engine.pokeran.game import Pokeran
from engine.pokeran.options import PRESETS, Options
from engine.pokeran.view import Standings
from protocol.codec import encode
from tests.support.pokeran_referee import Referee
from tests.support.pokeran_rounds import any_options, deal, play, to_act

GAME = Pokeran()
ROUNDS = int(os.environ.get("LANPLAY_REFEREE_ROUNDS", "150"))
THIN_PACKS = ("2345", "JQKA2", "TJQKA2", "A234567", "2A", "239", "23456789TJQKA")


def dealt(options, rng):
    """Thin packs, often left in clumps, so that every kind of play comes up in short hands."""
    ranks, suits = rng.choice(THIN_PACKS), rng.choice([4, 4, 4, 2])
    cards = [c for c in PACK if spell_card(c)[0] in ranks and suit_of(c) < suits] * options.decks
    rng.shuffle(cards)
    clump = {n: rng.random() for n in range(13)}
    cards.sort(key=rng.choice([lambda _: 0, lambda c: clump[rank_of(c)], suit_of]))
    seats = min(len(cards), rng.choice(rules.seats(options)))
    size = min(10, len(cards) // seats)
    return [cards[seat * size : (seat + 1) * size] for seat in range(seats)]


def spelled(cards):
    return tuple(map(spell_card, cards))


def test_the_engine_agrees_with_a_plain_referee_on_every_move_and_score():
    met = Counter()
    for seed in range(ROUNDS):
        rng = Random(seed)
        hands = dealt(options := any_options(rng), rng)
        state, _ = rules.start(options, Standings(scores=(0,) * len(hands)), hands)
        referee = Referee(asdict(options), [spelled(hand) for hand in hands])
        while referee.scores is None:
            assert state.public.turn == referee.turn, seed
            view, allowed = to_act(state), referee.legal()
            legal = GAME.legal(view)
            assert sorted(map(spelled, legal)) == sorted(allowed), seed
            for size in range(min(len(view.hand), 5) + 1):
                some = options.ranking.in_order(rng.sample(view.hand, size))
                assert (GAME.check(view, some) is None) == (spelled(some) in allowed), seed
            move = max(rng.choices(legal, k=3), key=lambda cards: len(cards) or rng.choice([0, 2]))
            met[move and options.ranking.classify(move).kind] += 1
            referee.move(spelled(move))
            state, _ = GAME.apply(state, view.seat, move)
        assert list(GAME.outcome(state).scores) == referee.scores, seed
        met["chain"] += bool(state.public.result.chain)
    assert len(+met) == 13  # each kind, a pass and a chain


@pytest.mark.parametrize("seed", range(30))
def test_a_record_keeps_its_rules(seed):
    rng = Random(seed)
    options = any_options(rng)
    deck, seats = list(GAME.pack(options)), rng.choice(GAME.seats(options))
    rng.shuffle(deck)
    state, _ = GAME.start(options, GAME.opening_standings(options, seats), tuple(deck))
    hands = state.hands
    while state.public.turn is not None:
        state, _ = GAME.apply(state, state.public.turn, GAME.random_action(to_act(state), rng))
    record = GAME.record(GAME.view(state, 0), ["A"] * seats, hands)
    assert GAME.verify(record) == Finished(GAME.outcome(state).scores, True)
    assert GAME.replay(record).frames[-1].view == GAME.view(state, 0)


def test_a_hand_that_empties_ends_a_chain_when_cards_count():
    state = deal("2s 3d 5d 5c 5h 5s", "4d 4c 4h 4s 9d 9c", scoring="cards")
    state = play(state, "3d", "9d", "pass", "9c", "2s", "4d 4c 4h 4s")
    assert (state.public.result.scores, state.public.result.chain) == ((-4, 4), None)


def test_a_royal_flush_beats_a_straight_flush_to_the_two():
    state = deal("Js Qs Ks As 2s 3d", "Td Jd Qd Kd Ad 4d", straights="two_high")
    assert play(state, "Js Qs Ks As 2s", "Td Jd Qd Kd Ad").public.owner == 1


def test_the_default_options_go_over_the_wire_as_they_did_in_the_first_release():
    typed = msgspec.json.decode(b'{"suits": "D C H S", "bombs": "four"}', type=Options)
    sent = {"decks": 1, "dead_cards": True, "open_with_lowest": False}
    assert msgpack.unpackb(encode(typed)[4:]) == typed.spelled() == sent
    assert Options(**PRESETS["big_two"]).features() == {"house_rules"}


@pytest.mark.parametrize("suits", ["", "dch", "dchh", "dchsd", "abcd"])
def test_an_order_of_suits_names_each_once(suits):
    with pytest.raises(msgspec.ValidationError, match="once each"):
        msgspec.convert({"suits": suits}, Options)
