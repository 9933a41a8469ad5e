"""The host's side of the voters' copies of a round: what it sends, and how much of it is safe."""

from hashlib import sha256

from msgspec.structs import replace

from protocol import messages as m
from protocol.codec import MAX_TEXT_BYTES
from protocol.deal.copy import log_statement, shares_needed, sharing_statement
from protocol.keys import digest
from protocol.room.connections import Connection
from protocol.room.state import Part, Publisher
from protocol.succession import electorate, enough, rounds_survive


class Copies(Part):
    def __init__(self, publisher: Publisher, copy: m.Copy, moves: tuple[str, ...]) -> None:
        super().__init__(publisher)
        self.own = copy  # which has the value
        self._record, self._moves = digest(copy.record), moves
        self._shared_among: object = None
        self._shares: dict[m.PlayerId, m.Share] = {}
        self._kept: dict[m.PlayerId, int] = {}  # how many moves each has saved, in this term

    @property
    def log(self) -> m.Log | None:
        return self.own.log if self._shares else None

    @property
    def stale(self) -> bool:
        return self.state.elected and self._shared_among != self._voters_and_term

    @property
    def safe(self) -> bool:
        """Whether any next host would know of every move so far."""
        holders = [id for id, count in self._kept.items() if count == len(self._moves)]
        return not self._shares or enough(self.state, [self.state.host, *holders])

    def share(self) -> None:
        """Afresh whenever the voters change, so that a majority of those now seated is enough."""
        state, keys = self.state, self._publisher.keys
        self._shared_among, self._shares, self._kept = self._voters_and_term, {}, {}
        others = [id for id in electorate(state) if id != state.host]
        if not (others and self.own.value and rounds_survive(state)):
            return
        pieces = keys.split(self.own.value, shares_needed(len(others) + 1), len(others))
        hashes = {id: sha256(piece).digest() for id, piece in zip(others, pieces, strict=True)}
        sharing = m.Sharing(state.host, state.since, hashes)
        sharing = replace(sharing, signature=keys.sign(sharing_statement(self._record, sharing)))
        self._shares = {id: m.Share(sharing, p) for id, p in zip(others, pieces, strict=True)}
        self.note(self._moves)
        self._publisher.publish()
        for connection in self._publisher.greeted():
            self.send(connection)

    def note(self, moves: tuple[str, ...]) -> None:
        """A log too long for the wire keeps only its count, and no host can go on from it."""
        self._moves, state = moves, self.state
        if self._shares:
            text = m.MOVE_SEPARATOR.join(moves)
            text = text if len(text.encode()) <= MAX_TEXT_BYTES else ""
            log = m.Log(state.host, state.since, len(moves), text)
            signature = self._publisher.keys.sign(log_statement(state, self._record, log))
            self.own = replace(self.own, log=replace(log, signature=signature))

    def send(self, connection: Connection) -> None:
        if (share := self._shares.get(connection.player)) and not self.stale:
            self._publisher.send(connection, m.Copy(self.own.record, self.own.log, (share,)))

    def bequeath(self, heir: Connection) -> None:
        self._publisher.send(heir, replace(self.own, shares=()))

    def hear(self, player: m.PlayerId, kept: m.Kept) -> bool:
        """False for one that says nothing new."""
        ours = (kept.term, kept.deal) == (self.state.since, self.own.record.room.deals)
        if news := ours and self._kept.get(player, -1) < kept.count <= len(self._moves):
            self._kept[player] = kept.count
        return news

    @property
    def _voters_and_term(self) -> object:
        return electorate(self.state), self.state.since, rounds_survive(self.state)
