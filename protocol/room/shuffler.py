"""The host's side of a shuffle: everyone commits to a value, and only then reveals it.

Shuffle --all commit, or a wait--> Commitments --all reveal, or a wait--> Shuffled ... Opened
"""

from collections.abc import Callable

from protocol import messages as m
from protocol.deal.round import deal_record
from protocol.deal.shuffle import commitment
from protocol.room.jobs import AT_ONCE, Job
from protocol.room.state import Publisher

Deal = Callable[[m.Copy], None]
WAIT_SECONDS = 1.0  # for each of the two answers


class Shuffle:
    def __init__(self, publisher: Publisher, value: bytes, deal: Deal) -> None:
        self._publisher, self._value, self._deal = publisher, value, deal
        publisher.publish()
        self._room = room = publisher.state
        others = [p.id for p in room.seats if p.peer and p.connected and p.id != room.host]
        self._commitments: dict[m.PlayerId, bytes] = {}
        self._values: dict[m.PlayerId, bytes] = {}
        self._revealing = False
        question = m.Shuffle(room.deals, commitment(value), tuple(others), room.settings.audit)
        self._ask(others, question)

    def hear(self, player: m.PlayerId, answer: m.Commit | m.Reveal) -> bool:
        """False for an answer that was not wanted, or is wanted no longer."""
        in_step = isinstance(answer, m.Reveal) == self._revealing
        if player not in self._awaited or answer.deal != self._room.deals or not in_step:
            return False
        self._awaited.remove(player)
        if isinstance(answer, m.Commit):
            self._commitments[player] = answer.commitment
        elif commitment(answer.value) == self._commitments[player]:
            self._values[player] = answer.value
        return True

    def next_job(self) -> Job:
        waiting = any(self._publisher.of(player) for player in self._awaited)
        return Job(self._until if waiting else AT_ONCE, self._go_on)

    def _ask(self, players: list[m.PlayerId], question: m.Report) -> None:
        self._awaited, self._until = players, self._publisher.now + WAIT_SECONDS
        self._publisher.broadcast(question)

    def _go_on(self) -> None:
        room = self._room
        if not self._revealing:
            self._revealing = True
            self._ask(list(self._commitments), m.Commitments(room.deals, self._commitments))
            return
        self._publisher.broadcast(m.Shuffled(room.deals, self._values))
        record = deal_record(room, self._value, self._values, opens=room.settings.audit)
        self._deal(m.Copy(record, value=self._value))
