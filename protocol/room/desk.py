"""Requests: who may ask for what, and who in the room deals with it."""

from msgspec.structs import replace

from engine.game import IllegalAction
from protocol import messages as m
from protocol.room import roster
from protocol.room.connections import Connection
from protocol.room.dealer import Dealer
from protocol.room.floor import Floor
from protocol.room.handover import Handover
from protocol.room.mandate import Mandate
from protocol.room.reception import Reception
from protocol.settings import checked
from protocol.text import CHAT_CHARS, clean


class Desk:
    def __init__(
        self,
        floor: Floor,
        dealer: Dealer,
        reception: Reception,
        mandate: Mandate,
        handover: Handover,
    ) -> None:
        self._floor = floor
        self._dealer = dealer
        self._reception = reception
        self._mandate = mandate
        self._handover = handover

    def handle(self, connection: Connection, request: m.Request) -> None:
        """Raises IllegalAction, and then nothing has changed."""
        player, state = connection.player, self._floor.state
        match request:
            case m.Ack():
                if self._mandate.acknowledge(player, request):
                    connection.messages.refund()
            case m.Commit() | m.Reveal():
                if self._dealer.shuffle and self._dealer.shuffle.hear(player, request):
                    connection.messages.refund()
            case m.Say():
                self._say(connection, request)
            case m.Separate():
                self._seated(player)
                self._mandate.separate()
            case m.Leave() if player == state.host:
                self._handover.leave()
            case m.Leave():
                self._reception.dismiss(connection, "left")
            case m.Hello() | m.Ping():
                pass
            case _ if state.halted:
                raise IllegalAction("halted")
            case _:
                self._play(connection, request)

    def _play(self, connection: Connection, request: m.Request) -> None:
        player, floor, dealer = connection.player, self._floor, self._dealer
        match request:
            case m.Act():
                if not dealer.turns:
                    raise IllegalAction("not_your_turn")
                dealer.turns.act(player, request)
                connection.messages.refund()  # moves come as fast as the table asks for them
            case m.Deal() if floor.state.phase in ("between", "playing"):
                self._seated(player)
                dealer.ask_to_deal(player)
            case m.SetPresence(presence):
                if self._seated(player).presence != presence:
                    floor.state = roster.amend(floor.state, player, presence=presence)
                    floor.notify("back" if presence == "here" else presence, player)
            case m.WantSeat(wanted):
                floor.state = roster.queue(floor.state, player, wanted=wanted)
            case _ if player == floor.state.host:
                self._obey_host(request)
            case _:
                raise IllegalAction("host_only")

    def _obey_host(self, request: m.Request) -> None:
        floor, dealer, state = self._floor, self._dealer, self._floor.state
        match request:
            case m.Deal():
                dealer.begin()
                dealer.ask_to_deal(state.host)
            case m.Configure(settings):
                dealer.change(checked(settings), state.next_seats)
            case m.Arrange(seats):
                settings = replace(state.next_settings or state.settings, seats=len(seats))
                dealer.change(checked(settings), seats)
            case m.EndMatch():
                dealer.end_match()
            case m.Remove(player):
                self._reception.remove(player)
            case m.Lock(locked) if locked != state.locked:
                floor.state = replace(state, locked=locked)
                floor.notify("locked" if locked else "unlocked")
            case m.Pause(paused) if paused != state.paused:
                floor.state = replace(state, paused=paused)
                floor.notify("paused" if paused else "resumed")

    def _seated(self, player: m.PlayerId) -> m.Player:
        seat = roster.seat_of(self._floor.state.seats, player)
        if seat is None:
            raise IllegalAction("not_seated")
        return self._floor.state.seats[seat]

    def _say(self, connection: Connection, say: m.Say) -> None:
        speaker = roster.find(self._floor.state, connection.player)
        reaction = say.reaction if say.reaction in m.REACTIONS else ""
        text = "" if reaction else clean(say.text, CHAT_CHARS)
        if speaker and (text or reaction):
            if not connection.chat.spend(self._floor.now):
                raise IllegalAction("chatty")
            self._floor.broadcast(m.Chat(speaker.id, speaker.name, text, reaction))
