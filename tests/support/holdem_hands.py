"""Hands of Hold'em played by the real rules, as the scenes that each seat would see."""

from random import Random

import msgspec
from msgspec.structs import replace

from engine.cards import PACK
from engine.catalog import GAMES
from engine.holdem.hands import strength
from engine.holdem.view import Options
from lanplay.client.scenes import RoomScene
from protocol.messages import Act, Player, Result, RoomState, Settings
from protocol.seen import Happened, Seen

GAME = GAMES["holdem"]
NAMES = ("Ayu", "Budi", "小麦小麦小麦小麦", "Bartholomew W", "Sari", "Tono", "Maya", "Rio", "Dewi")


class Hand:
    def __init__(self, seats, stacks=None, **options):
        self.players = tuple(Player(name, name) for name in NAMES[:seats])
        options = Options(**options)
        self.settings = Settings("holdem", options=msgspec.to_builtins(options), seats=seats)
        standings = GAME.opening_standings(options, seats)
        self.standings = replace(standings, stacks=stacks or standings.stacks)
        self.log = ()
        self.take(GAME.start(options, self.standings, tuple(Random(seats).sample(PACK, 52))))

    def take(self, step):
        self.state, events = step
        self.log += tuple((event, GAME.view(self.state, None)) for event in events)

    @property
    def turn(self):
        return GAME.turn(self.state)

    def play(self, *actions):
        for action in actions:
            self.take(GAME.apply(self.state, self.turn, GAME.parse(action)))
            while self.turn is None and not GAME.outcome(self.state):
                self.take(GAME.advance(self.state))
        return self

    def scene(self, seat):
        outcome = GAME.outcome(self.state)
        standings = outcome.standings if outcome else self.standings
        phase = "between" if outcome else "playing"
        room = RoomState("room", "Ayu", None, self.settings, self.players, standings, phase=phase)
        log = tuple(Happened("holdem", event, NAMES, seat, view) for event, view in self.log)
        if outcome:
            log += (
                Result(
                    "room", "holdem", 1, 1, self.players, outcome.scores, standings.scores, (), ()
                ),
            )
        me = "watcher" if seat is None else NAMES[seat]
        view = GAME.view(self.state, seat)
        return RoomScene(Seen(me, room, view, 1, len(self.log), self.turn, log=log))


def walk():
    """Nobody posts the small blind, and everyone folds to the big."""
    hand = Hand(4)
    hand.standings = replace(hand.standings, hands=1, last_big_blind=0, due=1)
    hand.log = ()
    hand.take(GAME.start(Options(), hand.standings, PACK, frozenset({0})))
    assert GAME.view(hand.state, None).small_blind is None
    return hand.play("fold", "fold")


def acts(sent):
    return [effect.action for effect in sent if isinstance(effect, Act)]


def a_pot_each(seats):
    """The better the hand, the shorter the stack."""
    hand = Hand(seats)
    while hand.turn is not None:
        hand.play("all-in")
    view = GAME.view(hand.state, None)
    order = sorted(range(seats), key=lambda seat: -strength(view.table + view.shown[seat]))
    hand = Hand(seats, tuple(100 * (1 + order.index(seat)) for seat in range(seats)))
    while hand.turn is not None:
        hand.play("all-in")
    return hand
