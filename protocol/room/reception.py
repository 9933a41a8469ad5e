"""Comings and goings: who is let in, and what becomes of a seat when its owner goes."""

from msgspec.structs import replace

from engine.game import IllegalAction
from protocol.messages import Hello, Opened, PlayerId
from protocol.room import roster
from protocol.room.connections import Connection
from protocol.room.dealer import Dealer
from protocol.room.floor import Floor
from protocol.room.mandate import Mandate

MAX_BARRED = 100


class Reception:
    def __init__(self, floor: Floor, dealer: Dealer, mandate: Mandate) -> None:
        self._floor = floor
        self._dealer = dealer
        self._mandate = mandate

    def greet(self, connection: Connection, hello: Hello) -> None:
        id, floor = connection.player, self._floor
        earlier = floor.of(id)
        if earlier and earlier.address is None:
            floor.close(connection, "already_here")
            return
        if earlier:  # its own last link, which we have yet to miss, or another window
            floor.close(earlier, "replaced")
            floor.state = roster.amend(floor.state, id, connected=False)
        known = hello.known if hello.known and hello.known.id == floor.state.id else None
        try:
            if connection.address and not self._mandate.admits(id, known):
                floor.close(connection)
                return
            news = self._admit(id, hello)
        except IllegalAction as illegal:
            floor.close(connection, illegal.refusal.code)
            return
        if connection.address:
            floor.state = roster.amend(floor.state, id, address=connection.address)
        if not (self._dealer.turns or floor.state.phase == "playing" or floor.state.halted):
            floor.state = roster.seat_waiting(floor.state)
        self._mandate.review()
        floor.notify(news, id)
        connection.greeted = True
        floor.send(connection, floor.state)
        if self._dealer.turns:
            self._dealer.turns.show(connection)
        for missed in floor.news if known else ():
            if isinstance(missed, Opened) or missed.number > hello.heard:
                floor.send(connection, missed)

    def _admit(self, id: PlayerId, hello: Hello) -> str:
        floor = self._floor
        was_here = floor.dropped_at.pop(id, None) is not None
        if roster.find(floor.state, id):
            floor.state = roster.amend(floor.state, id, connected=True)
            return "returned"
        if id in floor.state.barred:
            raise IllegalAction("removed")
        if floor.state.locked and not was_here:
            raise IllegalAction("locked")
        floor.state = roster.admit(floor.state, id, hello.name, watch=hello.watch, peer=hello.peer)
        return "watching" if hello.watch else "joined"

    def drop(self, connection: Connection) -> None:
        floor, player = self._floor, connection.player
        floor.close(connection)
        if not connection.greeted:
            return
        if roster.holds_place(floor.state, player):
            floor.state = roster.amend(floor.state, player, connected=False)
            floor.notify("dropped", player)
        else:
            self._see_out(player, "left")
        if floor.state.locked or roster.find(floor.state, player):
            floor.dropped_at[player] = floor.now

    def dismiss(self, connection: Connection, reason: str) -> None:
        self._floor.close(connection, reason)
        if connection.greeted:
            self._see_out(connection.player, "left")
            if reason == "left":
                self._floor.state = roster.resign(self._floor.state, connection.player)

    def remove(self, id: PlayerId) -> None:
        floor = self._floor
        player = roster.find(floor.state, id)
        if player is None or player.bot or id == floor.state.host:
            raise IllegalAction("cannot_remove")
        if connection := floor.of(id):
            floor.close(connection, "removed")
        self._see_out(id, "removed")
        floor.state = replace(floor.state, barred=(*floor.state.barred, id)[-MAX_BARRED:])

    def _see_out(self, player: PlayerId, news: str) -> None:
        self._floor.notify(news, player)
        self._floor.state = roster.remove(self._floor.state, player)
        self._floor.dropped_at.pop(player, None)
