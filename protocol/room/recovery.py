"""A new host gathers the voters' copies of the round in play, and rebuilds it or says why not."""

from collections import defaultdict
from collections.abc import Callable
from hashlib import sha256

from msgspec.structs import replace

from engine.game import IllegalAction
from protocol import messages as m
from protocol.deal.copy import log_statement, recall_statement, shares_needed, sharing_statement
from protocol.deal.round import Round, dealt_from
from protocol.deal.shuffle import commitment
from protocol.keys import digest
from protocol.room.connections import Connection
from protocol.room.jobs import AT_ONCE, Job
from protocol.room.state import Part, Publisher
from protocol.settings import checked
from protocol.succession import electorate, enough

WAIT_SECONDS = 5.0  # for an answer. A voter may have to listen for the old host for 4 of them


def replayed(copy: m.Copy, room: m.RoomState) -> Round:
    """The round of a copy that has its value. Raises IllegalAction, with the cause as its code."""
    log = copy.log or m.Log("", 0, 0, "")
    moves = log.moves.split(m.MOVE_SEPARATOR) if log.count else []
    if len(moves) != log.count:
        raise IllegalAction("too_long")
    if not copy.value or commitment(copy.value) != copy.record.commitment:
        raise IllegalAction("bad_deal")
    if _seating(copy.record.room) != _seating(room):
        raise IllegalAction("bad_deal")
    try:
        checked(copy.record.room.settings)
        return Round(dealt_from(copy.record, copy.value), moves)
    except (IllegalAction, ValueError, LookupError):
        raise IllegalAction("bad_deal") from None


def _seating(room: m.RoomState) -> object:
    return room.settings.game, [player.id for player in room.seats]


class Recovery(Part):
    def __init__(
        self,
        publisher: Publisher,
        own: m.Copy | None,
        resume: Callable[[m.Copy, Round], None],
        void: Callable[[str, m.PlayerId], None],
    ) -> None:
        super().__init__(publisher)
        self._resume, self._void = resume, void
        self._until = publisher.now + WAIT_SECONDS
        self._answered: set[m.PlayerId] = set()
        self._copies: dict[m.PlayerId, m.Copy] = {}
        self._witnesses: set[m.PlayerId] = set()  # whose word on the latest move counts
        self._fault = "too_few", ""  # and whose it is
        dealt_since = own and own.record.room.deals != self.state.deals
        self.hear(self.state.host, m.Testimony(None if dealt_since else own))
        publisher.publish()
        for connection in publisher.greeted():
            self.ask(connection)

    def ask(self, connection: Connection) -> None:
        player, publisher = connection.player, self._publisher
        if player in electorate(self.state) and player not in self._answered:
            self._until = publisher.now + WAIT_SECONDS
            signature = publisher.keys.sign(recall_statement(self.state, player))
            publisher.send(connection, m.Recall(signature))

    def hear(self, player: m.PlayerId, testimony: m.Testimony) -> None:
        if player in self._answered or player not in electorate(self.state):
            return
        self._answered.add(player)
        if not ((copy := testimony.copy) and copy.log):
            if player in self.state.votes:  # anyone else may have lost what they once kept
                self._witnesses.add(player)
        elif not self._is_signed(copy, copy.log):
            self._fault = "forged_log", player
        else:
            sound = tuple(share for share in copy.shares if self._is_sound(player, share, copy))
            value = copy.value if commitment(copy.value or b"") == copy.record.commitment else None
            if (sound, value) != (copy.shares, copy.value):
                self._fault = "bad_share", player
            self._copies[player] = replace(copy, shares=sound, value=value)
            self._witnesses.add(player)

    def next_job(self) -> Job:
        if enough(self.state, self._witnesses, to_elect=True) and (source := self._source()):
            return Job(AT_ONCE, lambda: self._rebuild(*source))
        lost = {id for id in self.state.dealers[-2:-1] if not self._publisher.of(id)}
        awaited = set(electorate(self.state)) - self._answered - lost
        return Job(self._until if awaited else AT_ONCE, lambda: self._void(*self._fault))

    def _is_signed(self, copy: m.Copy, log: m.Log) -> bool:
        state, keys = self.state, self._publisher.keys
        statement = log_statement(state, digest(copy.record), log)
        ours = log.host in state.dealers and copy.record.room.deals == state.deals
        return ours and keys.signed_by(log.host, statement, log.signature)

    def _is_sound(self, player: m.PlayerId, share: m.Share, copy: m.Copy) -> bool:
        sharing, keys = share.sharing, self._publisher.keys
        statement = sharing_statement(digest(copy.record), sharing)
        ours = sharing.host in self.state.dealers
        signed = ours and keys.signed_by(sharing.host, statement, sharing.signature)
        return signed and sharing.hashes.get(player) == sha256(share.piece).digest()

    def _source(self) -> tuple[m.PlayerId, bytes] | None:
        """Who answers for the value, and the value: whole, or from one sharing's shares."""
        for player, copy in self._copies.items():
            if copy.value:
                return player, copy.value
        pieces = defaultdict[bytes, dict[int, bytes]](dict)
        for player, copy in self._copies.items():
            for share in copy.shares:
                sharing = share.sharing
                gathered = pieces[sharing.signature]
                gathered[list(sharing.hashes).index(player) + 1] = share.piece
                if len(gathered) == shares_needed(len(sharing.voters)):
                    return sharing.host, self._publisher.keys.join(gathered)
        return None

    def _rebuild(self, dealer: m.PlayerId, value: bytes) -> None:
        logs = {id: copy.log for id, copy in self._copies.items() if copy.log}
        newest = max(logs, key=lambda id: (logs[id].term, logs[id].count))
        copy = replace(self._copies[newest], shares=(), value=value)
        try:
            round_ = replayed(copy, self.state)
        except IllegalAction as illegal:
            wrong_value = commitment(value) != copy.record.commitment
            self._void(illegal.refusal.code, dealer if wrong_value else logs[newest].host)
        else:
            self._resume(copy, round_)
