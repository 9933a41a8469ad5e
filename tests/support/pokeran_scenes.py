"""Pokeran positions as a player at the table is shown them."""

from random import Random

from msgspec.structs import replace

from engine.catalog import GAMES
from engine.pokeran.view import Options
from lanplay.client.scenes import RoomScene
from protocol.messages import Player, RoomState, Settings
from protocol.seen import Seen
from tests.support.pokeran_rounds import deal, play

GAME = GAMES["pokeran"]
NAMES = ("Ayu", "Budi", "小麦小麦小麦小麦", "Bartholomew Wongso", "Sari", "Tono", "Maya", "Rio")
MINE = "3c 4d 5s 6h 7c 9d 9c 9s Jd Jh Kc Ah 2s"
BUDIS = "3h 4h 8h Th Qh 5d 5c 6d 7d Td Ks As 2h"
BOMBER = "4c 8d 8c 8h 8s Ks"


def scene(state, seat=0, **room_changes):
    public, outcome = state.public, GAME.outcome(state)
    players = tuple(Player(name, name) for name in NAMES[: len(state.hands)])
    standings = outcome.standings if outcome else state.standings
    phase = "between" if outcome else "playing"
    room = RoomState("room", "Ayu", None, Settings("pokeran"), players, standings, phase=phase)
    room = replace(room, **room_changes)
    me = "watcher" if seat is None else NAMES[seat]
    return RoomScene(Seen(me, room, GAME.view(state, seat), 1, len(public.history), public.turn))


def seeing(scene, **changes):
    return replace(scene, seen=replace(scene.seen, **changes))


def shuffled(seats, **options):
    options = Options(**options)
    deck = list(GAME.pack(options))
    Random(seats).shuffle(deck)
    return GAME.start(options, GAME.opening_standings(options, seats), tuple(deck))[0]


def facing_a_flush():
    return play(deal(MINE, BUDIS, leader=1), "3h 4h 8h Th Qh")


def three_handed():
    """Seat 0 holds a bomb, and is next but one."""
    return play(deal(BOMBER, "3d 5d 6d 7d 9d Jd", "3s 5s 6s 7s 9s 2s", leader=1), "3d")
