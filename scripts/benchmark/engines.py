"""The rules and the evaluator, beside other libraries.

Every Hold'em engine has six stacks of 100 big blinds, shuffles its own deck, and is played alike:
fold, call or raise at even odds, and any of the raises that it offers. OpenSpiel lists every
bet size, which is work that the others skip, so it is also met with the fewest chips that allow
those stacks.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import fmean

import phevaluator
import pokerkit
import pyspiel
import rlcard
import treys
from random_play import BIG_BLIND, HOLDEM, HOLDEM_OPTIONS, SEATS, SMALL_BLIND, STACK, our_round
from rows import Row, faster, in_turns

from engine.cards import PACK, spell_card
from engine.catalog import GAMES
from engine.holdem.hands import strength

TURNS, TURN_SECONDS = 120, 0.1  # short, since a machine's speed can change within a second
EVALUATIONS = 200_000


def measure(folder, args) -> Iterator[Row]:
    pokeran = GAMES["pokeran"]
    plays = (
        our_round(HOLDEM, HOLDEM_OPTIONS, SEATS),
        our_round(pokeran, pokeran.options_type(), 4),
        pokerkit_hand,
        rlcard_hand(),
        open_spiel_hand(SMALL_BLIND, BIG_BLIND, STACK),
        our_round(HOLDEM, HOLDEM.options_type(small_blind=1, big_blind=2, stack=200), SEATS),
        open_spiel_hand(1, 2, 200),
    )
    rates = [partial(rate, play, Random(1)) for play in plays]
    hands, rounds, kit, rl, spiel, small, small_spiel = in_turns(TURNS, *rates, average=fmean)
    what = "Six-seat Hold'em hands a second"
    yield faster(what, hands, "pokerkit", kit, 35)
    yield faster(what, hands, "rlcard", rl, 2)
    yield faster(what, hands, "OpenSpiel", spiel, 2)
    yield faster("The same with blinds of 1 and 2", small, "OpenSpiel", small_spiel, 2)
    yield faster("Four-seat Pokeran rounds a second", rounds, "pokerkit's hands", kit, 8)
    yield from evaluations()


def rate(play: Callable[[Random], object], rng: Random) -> float:
    began, count = time.process_time(), 0
    while (spent := time.process_time() - began) < TURN_SECONDS:
        for _ in range(10):
            play(rng)
        count += 10
    return count / spent


def pokerkit_hand(rng: Random) -> None:
    state = pokerkit.NoLimitTexasHoldem.create_state(
        tuple(pokerkit.Automation), True, 0, (SMALL_BLIND, BIG_BLIND), BIG_BLIND, STACK, SEATS
    )
    while state.status:
        kind = rng.randrange(3 if state.can_complete_bet_or_raise_to() else 2)
        if kind == 2:
            least = state.min_completion_betting_or_raising_to_amount
            most = state.max_completion_betting_or_raising_to_amount
            state.complete_bet_or_raise_to(rng.randint(least, most))
        elif kind == 0 and state.can_fold():
            state.fold()
        else:
            state.check_or_call()


def pick(actions: list[int], rng: Random) -> int:
    """Both peers number their actions alike: 0 folds, 1 calls, and the rest raise."""
    plain = 2 if actions[0] == 0 else 1
    kind = rng.randrange(3 if len(actions) > plain else 2)
    return actions[rng.randrange(plain, len(actions)) if kind == 2 else min(kind, plain - 1)]


def rlcard_hand() -> Callable[[Random], None]:
    config = {"game_num_players": SEATS, "chips_for_each": 2 * STACK // BIG_BLIND, "seed": 1}
    env = rlcard.make("no-limit-holdem", config=config)

    def play(rng: Random) -> None:
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(pick(list(state["legal_actions"]), rng))
        env.get_payoffs()

    return play


def open_spiel_hand(small_blind: int, big_blind: int, stack: int) -> Callable[[Random], None]:
    game = pyspiel.load_game(
        "universal_poker",
        {
            "betting": "nolimit",
            "bettingAbstraction": "fullgame",
            "numPlayers": SEATS,
            "numRounds": 4,
            "numSuits": 4,
            "numRanks": 13,
            "numHoleCards": 2,
            "numBoardCards": "0 3 1 1",
            "firstPlayer": "3 1 1 1",
            "blind": f"{small_blind} {big_blind}" + " 0" * (SEATS - 2),
            "stack": " ".join([str(stack)] * SEATS),
        },
    )

    def play(rng: Random) -> None:
        state = game.new_initial_state()
        while not state.is_terminal():
            actions = state.legal_actions()
            state.apply_action(
                rng.choice(actions) if state.is_chance_node() else pick(actions, rng)
            )
        state.returns()

    return play


def evaluations() -> Iterator[Row]:
    """Each library gets the same hands, already in its own form, by its quickest public call."""
    rng = Random(1)
    hands = [rng.sample(PACK, 7) for _ in range(EVALUATIONS)]
    treys_cards = [treys.Card.new(spell_card(card)) for card in PACK]
    phe_cards = [phevaluator.Card.to_id(spell_card(card)) for card in PACK]
    for_treys = [[treys_cards[card] for card in hand] for hand in hands[: EVALUATIONS // 10]]

    def rate_of(evaluate: Callable[..., int], calls: list) -> Callable[[], float]:
        def run() -> float:
            began = time.process_time()
            for arguments in calls:
                evaluate(*arguments)
            return len(calls) / (time.process_time() - began)

        return run

    ours, by_treys, by_phe = in_turns(
        5,
        rate_of(strength, [(hand,) for hand in hands]),
        rate_of(treys.Evaluator().evaluate, [(hand[:2], hand[2:]) for hand in for_treys]),
        rate_of(phevaluator.evaluate_7cards, [[phe_cards[card] for card in h] for h in hands]),
    )
    yield faster("Seven-card evaluations a second", ours, "treys", by_treys, 1)
    yield faster("Seven-card evaluations a second", ours, "phevaluator", by_phe, 1)
