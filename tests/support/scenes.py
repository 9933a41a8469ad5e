"""Scenes to put on a screen, most made without a room behind them."""

from msgspec.structs import replace

from engine.cards import PACK
from engine.catalog import GAMES
from lanplay.client.scenes import RoomScene
from lanplay.net.nearby import NearbyPlayer, NearbyRoom
from protocol.messages import Player, RoomState, Settings
from protocol.seen import Seen
from tests.support.screen import Screen

PLAYERS = (
    Player("budi", "Budi"),
    Player("sari", "Sari"),
    Player("mai", "小麦"),
    Player("bot:Kancil", "Kancil", bot=True),
)
SETTINGS = Settings("pokeran", "Friday night")


def nearby_room(title="Friday night", **changes):
    return NearbyRoom(title, title, "pokeran", "Budi", 2, 4, ("10.77.0.1",), 4747, **changes)


def nearby_player(name):
    return NearbyPlayer(name.lower(), name, ("10.77.0.2",), 4748)


def room_scene(phase="lobby", me="budi", scores=(0, 0, 0, 0), settings=SETTINGS, seen=(), **scene):
    """Budi hosts. Past the lobby, the cards are dealt and it is Budi's turn."""
    game = GAMES[settings.game]
    options = game.options_type()
    standings = game.opening_standings(options, len(PLAYERS))
    room = RoomState(
        "room", "budi", "482193", settings, PLAYERS, replace(standings, scores=scores), phase=phase
    )
    known = Seen(me, room)
    if phase != "lobby":
        state, _events = game.start(options, standings, PACK[4:] + PACK[:4])
        to_act = 0 if phase == "playing" else None
        known = replace(known, view=game.view(state, known.seat), round=1, turn=1, to_act=to_act)
    return RoomScene(replace(known, **dict(seen)), **scene)


class SeatScreen(Screen):
    """The screen of one person in a Party. What they ask for is answered before the next key."""

    def __init__(self, person, columns=80, rows=24, look=None, **scene):
        self._person, self._extras = person, scene
        super().__init__(RoomScene(person.seen, **scene), columns, rows, look, person.say)

    def refresh(self):
        self.show(RoomScene(self._person.seen, **self._extras))

    def press(self, *keys):
        for key in keys:
            super().press(key)
            self.refresh()

    def click(self, where):
        super().click(where)
        self.refresh()
