"""Who is in the room, where they sit and what they have won."""

from engine.catalog import GAMES
from engine.game import Holding, IllegalAction, Seat, Standings
from protocol import ledger, roster
from protocol.messages import Features, Hello, Player, PlayerId, Presence
from protocol.room.connections import Connection
from protocol.room.state import Part, Publisher
from protocol.settings import game_options

MAX_BARRED = 100
MAX_MISSED = 2  # rounds in a row, before a player sits out


class Players(Part):
    def __init__(self, publisher: Publisher) -> None:
        super().__init__(publisher)
        self._missed: dict[PlayerId, set[int]] = {}  # the deals, since each last made a move
        self._orders: dict[PlayerId, int] = {}  # chips to buy when the round ends
        self.roll_call()

    # Coming and going

    def roll_call(self) -> None:
        """A state that was just loaded knows nothing of who is connected here."""
        self.dropped_at: dict[PlayerId, float] = {}
        for player in roster.everyone(self.state):
            if player.bot or self._publisher.of(player.id):
                self._amend(player.id, connected=True)
                continue
            if not roster.holds_place(self.state, player.id):
                self.remove(player.id)
            self.mark_absent(player.id)
        for connection in list(self._publisher.greeted()):
            if not roster.find(self.state, connection.player):
                self._publisher.close(connection)

    def admit(self, id: PlayerId, hello: Hello, address: str | None) -> str:
        """Everyone comes in as a watcher; `seat_waiting` gives out the seats. Returns the news."""
        state, was_here = self.state, self.dropped_at.pop(id, None) is not None
        if (known := roster.find(state, id)) and not known.left:
            self._amend(
                id, connected=True, address=address or known.address, features=hello.features
            )
            return "returned"
        if id in state.barred:
            raise IllegalAction("removed")
        if state.locked and not was_here:
            raise IllegalAction("locked")
        if known:
            back = Player(id, known.name, peer=hello.peer, address=address, features=hello.features)
            self._write(seats=tuple(back if each.id == id else each for each in state.seats))
            return "returned"
        if hello.watch:
            roster.check_room_to_watch(state)
        else:
            self._join_line(id, hello.features, refusal="full")
        person = Player(
            id,
            roster.free_name(state, hello.name, id),
            peer=hello.peer,
            address=address,
            features=hello.features,
        )
        self._write(watchers=(*state.watchers, person))
        return "watching" if hello.watch else "joined"

    def mark_absent(self, id: PlayerId) -> None:
        self._amend(id, connected=False)
        self.dropped_at[id] = self._publisher.now

    def backdate(self, id: PlayerId, dropped_at: float) -> None:
        self.dropped_at[id] = dropped_at

    def drop(self, connection: Connection) -> None:
        self._publisher.close(connection)
        id = connection.player
        if connection.greeted and roster.holds_place(self.state, id):
            self.mark_absent(id)
            self._publisher.notify("dropped", id)
        elif connection.greeted:
            self.see_out(id)
            if self.state.locked:  # they may still come back
                self.mark_absent(id)

    def dismiss(self, connection: Connection, reason: str) -> None:
        self._publisher.close(connection, reason)
        if connection.greeted:
            self.see_out(connection.player)

    def bar(self, id: PlayerId) -> None:
        player = roster.find(self.state, id)
        if player is None or player.bot or id == self.state.host:
            raise IllegalAction("cannot_remove")
        if connection := self._publisher.of(id):
            self._publisher.close(connection, "removed")
        self.see_out(id, "removed")
        self._write(barred=(*self.state.barred, id)[-MAX_BARRED:])

    def lock(self, *, locked: bool) -> None:
        self._write(locked=locked)

    def see_out(self, id: PlayerId, news: str = "left") -> None:
        self._publisher.notify(news, id)
        self.remove(id)
        self.dropped_at.pop(id, None)

    def remove(self, id: PlayerId) -> None:
        """Once cards have been dealt, the seat keeps its owner's name until `seat_waiting`."""
        state = self.state
        if (seat := roster.seat_of(state.seats, id)) is not None:
            self._amend(id, left=True, connected=False, peer=False, presence=roster.absent(state))
            if state.phase != "playing" and not state.settled:
                self._vacate(seat)
        self._write(
            watchers=tuple(each for each in state.watchers if each.id != id),
            waiting=tuple(each for each in state.waiting if each != id),
            ready=tuple(each for each in state.ready if each != id),
        )

    # At the table

    def queue(self, id: PlayerId, *, wanted: bool) -> None:
        """A watcher joins the line for a seat, or leaves it."""
        state = self.state
        watcher = next((each for each in state.watchers if each.id == id), None)
        if wanted and watcher and id not in state.waiting:
            self._join_line(id, watcher.features, refusal="no_free_seat")
        elif not wanted and id in state.waiting:
            if not roster.place_in_line(state, id):
                roster.check_room_to_watch(state)
            self._write(waiting=tuple(each for each in state.waiting if each != id))

    def seat_waiting(self) -> None:
        for seat in roster.given_up(self.state):
            self._vacate(seat)
        for seat, person in roster.seats_due(self.state):
            self.remove(person.id)
            self._give_seat(seat, person)

    def set_presence(self, id: PlayerId, presence: Presence) -> None:
        self._amend(id, presence=presence)
        self.attend(id)

    def attend(self, id: PlayerId) -> None:
        self._missed.pop(id, None)

    def miss_turn(self, id: PlayerId) -> None:
        missed = self._missed.setdefault(id, set())
        missed.add(self.state.deals)
        if len(missed) >= MAX_MISSED:
            self.set_presence(id, "sitting_out")
            self._publisher.notify("sitting_out", id)

    def set_ready(self, *ids: PlayerId) -> None:
        self._write(ready=ids)

    def start_match(self, seats: tuple[Player, ...], standings: Standings) -> None:
        self._write(seats=seats, standings=standings, departed=())
        self._orders.clear()

    def rearrange(self, seats: tuple[Player, ...], standings: Standings) -> None:
        """Those who lose a seat take their accounts along, and those who gain one bring theirs."""
        state = self.state
        game, options = GAMES[state.settings.game], game_options(state.settings)
        holdings = {each.player.id: Holding(each.total, each.chips) for each in state.departed}
        for seat, player in enumerate(seats):
            if roster.seat_of(state.seats, player.id) is None:
                standings = game.sit(options, standings, seat, holdings.get(player.id))
        self._write(seats=seats, standings=standings, departed=ledger.departed(state, seats))
        self._place_anew()

    def score(self, standings: Standings) -> None:
        self._write(standings=standings)

    def rebuy(self, id: PlayerId, chips: int) -> None:
        """Zero is the usual amount. In mid-round it is an order, which `restock` fills."""
        state = self.state
        seat = roster.own_seat(state, id)
        if not (allowed := ledger.buy_in(state, seat)):
            raise IllegalAction("cannot_rebuy")
        if chips and not allowed.least <= chips <= allowed.most:
            raise IllegalAction("bad_rebuy", least=allowed.least, most=allowed.most)
        if state.phase == "playing":
            self._orders[id] = chips
            return
        game, options = GAMES[state.settings.game], game_options(state.settings)
        self._write(standings=game.buy(options, state.standings, seat, chips or allowed.usual))
        self._place_anew()
        self._publisher.notify("rebought", id)

    def restock(self) -> None:
        """A bot with no chips buys more, and an order is cut to what is allowed now."""
        orders, self._orders = self._orders, {}
        for seat, player in enumerate(self.state.seats):
            refills = player.bot and not self.state.standings.knocked_out(seat)
            wanted = player.id in orders or (refills and ledger.is_broke(self.state, seat))
            if wanted and not player.left and (allowed := ledger.buy_in(self.state, seat)):
                chips = orders.get(player.id) or allowed.usual
                self.rebuy(player.id, max(allowed.least, min(chips, allowed.most)))

    def _join_line(self, id: PlayerId, features: Features, refusal: str) -> None:
        """0.1.0 would tell someone far down the line that they sit at the next deal."""
        if len(self.state.waiting) >= roster.open_seats(self.state):
            if "home_game" not in features:
                raise IllegalAction(refusal)
            if not roster.find(self.state, id):
                roster.check_room_to_watch(self.state)
        self._write(waiting=(*self.state.waiting, id))

    def _place_anew(self) -> None:
        if roster.entry_open(self.state):
            standings, departed = ledger.placed_anew(self.state)
            self._write(standings=standings, departed=departed)

    def _vacate(self, seat: Seat) -> None:
        state = self.state
        self._give_seat(seat, roster.new_bot(state, roster.everyone(state), state.settings))

    def _give_seat(self, seat: Seat, player: Player) -> None:
        seats = self.state.seats
        self.rearrange((*seats[:seat], player, *seats[seat + 1 :]), self.state.standings)

    def _amend(self, id: PlayerId, **changes: object) -> None:
        amended = roster.amend(self.state, id, **changes)
        self._write(seats=amended.seats, watchers=amended.watchers)
