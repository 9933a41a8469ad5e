"""Requests: who may ask for what, and who in the room deals with it."""

from dataclasses import dataclass
from math import inf

from msgspec.structs import replace

from engine.game import IllegalAction
from protocol import messages as m
from protocol import roster
from protocol.features import OUTDATED, explanation, lacking, needed
from protocol.room.connections import Connection
from protocol.room.dealer import Dealer
from protocol.room.election import Election
from protocol.room.players import Players
from protocol.room.state import Part, Publisher
from protocol.settings import checked
from protocol.text import CHAT_CHARS, NAME_CHARS, clean


@dataclass
class Requests(Part):
    _publisher: Publisher
    _players: Players
    _dealer: Dealer
    _election: Election

    def hear(self, connection: Connection, request: m.Request | None) -> None:
        """Raises IllegalAction, and then nothing has changed."""
        polite = connection.hear(self._publisher.now)
        if polite and connection.greeted:
            self._handle(connection, request)
        elif polite and connection.parts_at < inf:
            pass
        elif polite and isinstance(request, m.Hello):
            self._greet(connection, request)
        else:
            self._players.dismiss(connection, "misbehaved")

    def _greet(self, connection: Connection, hello: m.Hello) -> None:
        id, publisher = connection.player, self._publisher
        known = hello.known if hello.known and hello.known.id == self.state.id else None
        wanted = needed(self.state.settings) | needed(
            self.state.next_settings or self.state.settings
        )
        if not wanted <= set(hello.features):
            publisher.turn_away(connection, explanation(self.state, id, hello.name[:NAME_CHARS]))
            return
        try:
            if earlier := publisher.of(id):  # a link that we have yet to miss, or another window
                if earlier.address is None:
                    raise IllegalAction("already_here")
                publisher.close(earlier, "replaced")
                self._players.mark_absent(id)
            if connection.address and not self._election.admits(id, known):
                raise IllegalAction(m.TRY_AGAIN)
            news = self._players.admit(id, hello, connection.address)
        except IllegalAction as illegal:
            publisher.close(connection, illegal.refusal.code)
            return
        if not (self._dealer.turns or self.state.phase == "playing" or self.state.halted):
            self._players.seat_waiting()
        self._election.review()
        publisher.notify(news, id)
        connection.greeted = True
        publisher.send(connection, self.state)
        if self._dealer.turns:
            self._dealer.turns.show(connection)
        elif self._dealer.recovery and self.state.elected:
            self._dealer.recovery.ask(connection)
        for missed in publisher.news if known else ():
            if not isinstance(missed, m.Result) or missed.number > hello.heard:
                publisher.send(connection, missed)

    def _handle(self, connection: Connection, request: m.Request | None) -> None:
        player, state, dealer = connection.player, self.state, self._dealer
        match request:
            case m.Hello() | m.Ping() | None:
                pass
            case m.Ack():
                if self._election.acknowledge(player, request):
                    connection.messages.refund()
            case m.Kept():
                copies = dealer.turns.copies if dealer.turns else None
                if copies and copies.hear(player, request):
                    connection.messages.refund()
            case m.Testimony():
                if dealer.recovery:
                    dealer.recovery.hear(player, request)
            case m.Commit() | m.Reveal():
                if dealer.shuffle and dealer.shuffle.hear(player, request):
                    connection.messages.refund()
            case m.Say():
                self._say(connection, request)
            case m.Separate():
                self._seated(player)
                self._election.separate()
            case m.Leave() if player == state.host:
                self._election.leave()
            case m.Leave():
                self._players.dismiss(connection, "left")
                self._election.resign(player)
            case _ if state.halted:
                raise IllegalAction("halted")
            case m.Act():
                if not dealer.turns:
                    raise IllegalAction("not_your_turn")
                dealer.turns.act(player, request)
                self._players.attend(player)
                connection.messages.refund()  # moves come as fast as the table asks for them
            case m.Deal() if state.phase in ("between", "playing"):
                self._seated(player)
                self._dealer.ask_to_deal(player)
            case m.SetPresence(presence):
                if self._seated(player).presence != presence:
                    self._players.set_presence(player, presence)
                    self._publisher.notify("back" if presence == "here" else presence, player)
            case m.Show():
                if not dealer.turns:
                    raise IllegalAction("late")
                dealer.turns.show_cards(player, request)
            case m.Rebuy(chips):
                self._players.rebuy(player, chips)
            case m.WantSeat(wanted):
                self._players.queue(player, wanted=wanted)
            case _ if player == state.host:
                self._obey_host(request)
            case _:
                raise IllegalAction("host_only")

    def _obey_host(self, request: m.Request) -> None:
        state = self.state
        match request:
            case m.Deal():
                self._dealer.begin()
                self._dealer.ask_to_deal(state.host)
            case m.Configure(settings):
                self._configure(checked(settings))
            case m.Arrange(seats):
                settings = state.next_settings or state.settings
                if settings.bots != "none":
                    settings = replace(settings, seats=len(seats))
                self._dealer.change(checked(settings), seats)
            case m.EndMatch():
                self._dealer.end_match()
            case m.EndBreak():
                self._dealer.end_break()
            case m.Remove(player):
                self._players.bar(player)
            case m.Lock(locked) if locked != state.locked:
                self._players.lock(locked=locked)
                self._publisher.notify("locked" if locked else "unlocked")
            case m.Pause(paused) if paused != state.paused:
                self._dealer.pause(paused=paused)
                self._publisher.notify("paused" if paused else "resumed")

    def _configure(self, settings: m.Settings) -> None:
        """Whoever's client lacks a new rule goes before any state that names it is sent."""
        self._dealer.check_change(settings, self.state.next_seats)
        for player in lacking(self.state, settings):
            if connection := self._publisher.of(player.id):
                connection.greeted = False
                why = explanation(self.state, player.id, player.name)
                self._publisher.turn_away(connection, why)
            self._players.see_out(player.id, OUTDATED)
            self._election.resign(player.id)
        self._dealer.change(settings, self.state.next_seats)

    def _seated(self, player: m.PlayerId) -> m.Player:
        return self.state.seats[roster.own_seat(self.state, player)]

    def _say(self, connection: Connection, say: m.Say) -> None:
        speaker = roster.find(self.state, connection.player)
        reaction = say.reaction if say.reaction in m.REACTIONS else ""
        text = "" if reaction else clean(say.text, CHAT_CHARS)
        if speaker and (text or reaction):
            if not connection.chat.spend(self._publisher.now):
                raise IllegalAction("chatty")
            self._publisher.broadcast(m.Chat(speaker.id, speaker.name, text, reaction))
