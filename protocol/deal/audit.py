"""A client's part in each shuffle, and its check of the deal once the host's part is opened."""

from collections import defaultdict
from dataclasses import dataclass, field
from hashlib import blake2b
from random import Random
from typing import Any, Literal, TypeAlias

from msgspec import Struct, ValidationError

from engine.cards import Cards
from engine.catalog import GAMES
from engine.game import IllegalAction, Seat
from protocol import messages as m
from protocol.codec import encode
from protocol.deal.round import Round
from protocol.deal.shuffle import commitment, host_value, shuffled
from protocol.saved import Dealt
from protocol.settings import game_options

MAX_UNOPENED = m.MAX_OPENED  # deals; older ones stay "not opened"
_MAX_VIEWS = 2_000  # of one deal

Verdict: TypeAlias = Literal["not_opened", "verified", "unproven", "mismatch"]
"""`unproven`: nothing was wrong, but a part of the shuffle or of the round is missing."""


class Check(Struct, frozen=True):
    result: m.Result
    verdict: Verdict
    view: Any = None  # this player's last, of a deal that could be replayed
    hands: tuple[Cards, ...] = ()  # likewise: every seat's, as dealt


@dataclass(slots=True)
class _Deal:
    room: m.RoomState
    shuffle: m.Shuffle
    value: bytes | None  # ours, if we take part
    first_try: bool  # a host who could shuffle twice could keep the better deck
    commitments: dict[m.PlayerId, bytes] | None = None
    values: dict[m.PlayerId, bytes] | None = None
    views: list[tuple[int, Seat | None, bytes]] = field(default_factory=list)
    moves: str | None = None
    result: m.Result | None = None


class Audit:
    def __init__(self, me: m.PlayerId, rng: Random) -> None:
        self._me, self._rng = me, rng
        self._deal: _Deal | None = None  # the latest
        self._unopened: dict[int, _Deal] = {}

    def answer(
        self, report: m.Shuffle | m.Commitments | m.Shuffled, room: m.RoomState
    ) -> list[m.Request]:
        deal = self._deal
        if isinstance(report, m.Shuffle):
            same_round = deal and _round_of(deal.room) == _round_of(room)
            abandoned = deal and same_round and deal.commitments is not None
            value = self._rng.randbytes(m.VALUE_BYTES) if self._me in report.players else None
            self._deal = _Deal(room, report, value, first_try=not abandoned)
            return [m.Commit(report.deal, commitment(value))] if value else []
        if deal is None or deal.shuffle.deal != report.deal:
            return []
        if isinstance(report, m.Shuffled):
            deal.values = report.values if deal.values is None else deal.values
        elif deal.commitments is None:  # only the first list counts: our value is out after it
            deal.commitments = report.commitments
            if deal.value and report.commitments.get(self._me) == commitment(deal.value):
                return [m.Reveal(report.deal, deal.value)]
        return []

    def witness(self, update: m.Update, view: Any) -> None:
        number, step = divmod(update.turn, m.TURNS_PER_DEAL)
        if (deal := self._deal) and deal.shuffle.deal == number and len(deal.views) < _MAX_VIEWS:
            deal.views.append((step, view.seat, _digest(view)))
            deal.moves = update.moves or deal.moves

    def settle(self, result: m.Result) -> Check:
        deal = self._deal
        if deal is None or deal.shuffle.deal != result.deal:
            return Check(result, "unproven")
        deal.result = result
        if deal.shuffle.opens:
            self._unopened[result.deal] = deal
            if len(self._unopened) > MAX_UNOPENED:
                del self._unopened[next(iter(self._unopened))]
        return Check(result, "not_opened")

    def change_term(self) -> None:
        """A move that no elector saw is asked for again, so only the deal itself still holds."""
        if (deal := self._deal) and not deal.result:
            deal.views, deal.moves = [each for each in deal.views if each[0] == 0], None

    def open(self, opened: m.Opened | m.OpenedValues) -> list[Check]:
        if isinstance(opened, m.OpenedValues):
            values = dict(enumerate(opened.values, opened.first))
        else:
            covered = (n for n in self._unopened if opened.first <= n <= opened.last)
            values = {number: host_value(opened.secret, number) for number in covered}
        numbers = [number for number in values if number in self._unopened]
        return [self._check(self._unopened.pop(number), values[number]) for number in numbers]

    def _check(self, deal: _Deal, hosts: bytes) -> Check:
        assert deal.result
        promised = deal.commitments
        if commitment(hosts) != deal.shuffle.commitment:
            return Check(deal.result, "mismatch")
        if promised is None or deal.values is None:
            return Check(deal.result, "unproven")
        if any(promised.get(id) != commitment(value) for id, value in deal.values.items()):
            return Check(deal.result, "mismatch")
        try:
            pack = GAMES[deal.room.settings.game].pack(game_options(deal.room.settings))
            view, hands = _replay(deal, shuffled(pack, hosts, deal.values))
        except ValidationError:  # options that this version lacks
            return Check(deal.result, "unproven")
        except (_Mismatch, IllegalAction, LookupError):
            return Check(deal.result, "mismatch")
        fair = deal.first_try and deal.values.keys() == promised.keys() and self._had_a_say(deal)
        return Check(deal.result, "verified" if fair and view else "unproven", view, hands)

    def _had_a_say(self, deal: _Deal) -> bool:
        """A spectator relies on the players, and the host's value is its own."""
        if self._me == deal.room.host or all(seat.id != self._me for seat in deal.room.seats):
            return True
        return deal.value is not None and (deal.values or {}).get(self._me) == deal.value


class _Mismatch(Exception):
    pass


def _round_of(room: m.RoomState) -> tuple[m.PlayerId, int, int]:
    return room.host, room.match, room.settled


def _replay(deal: _Deal, deck: Cards) -> tuple[Any, tuple[Cards, ...]]:
    """Our last view, and the hands as dealt. Without the moves, only the deal can be compared."""
    seen = defaultdict(list)
    for step, seat, digest in deal.views:
        seen[step].append((seat, digest))
    round_ = Round(Dealt(deal.room, deck))
    hands = tuple(round_.view(seat).hand for seat in range(len(deal.room.seats)))
    for move in [None, *(deal.moves.split(m.MOVE_SEPARATOR) if deal.moves else ())]:
        if move is not None:
            round_.play(move)
        if any(_digest(round_.view(s)) != digest for s, digest in seen.pop(len(round_.moves), ())):
            raise _Mismatch
    if not deal.moves:
        return None, ()
    if seen or not (round_.outcome and deal.result and round_.outcome.scores == deal.result.scores):
        raise _Mismatch
    return round_.view(deal.views[-1][1]), hands


def _digest(view: Any) -> bytes:
    return blake2b(encode(view), digest_size=16).digest()
