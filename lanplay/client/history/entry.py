"""One past round, and what a list says of it."""

from contextlib import suppress
from datetime import datetime
from typing import Any, Self

from msgspec import Struct

from engine.game import BadRecord, Illegal, Replay, Seat
from lanplay.client.text import signed
from lanplay.client.units import counting_to
from lanplay.client.words import refusal_text
from lanplay.i18n import _
from lanplay.store.played import PlayedRound
from lanplay.store.records import game_of
from protocol.text import NAME_CHARS, TITLE_CHARS, clean

_SENTENCE_CHARS = 300


class Summary(Struct, frozen=True):
    """The tuples run by seat."""

    names: tuple[str, ...] = ()
    seat: Seat | None = None  # the reader's own
    scores: tuple[int | None, ...] = ()  # empty for a round without an end
    winners: tuple[Seat, ...] = ()
    problem: str = ""
    decimals: int = 0  # that the scores count in

    def signed(self, score: int) -> str:
        with counting_to(self.decimals):
            return signed(score)

    @property
    def own_score(self) -> str:
        score = dict(enumerate(self.scores)).get(-1 if self.seat is None else self.seat)
        return "" if score is None else _("you {score}").format(score=self.signed(score))

    @property
    def sentence(self) -> str:
        if self.problem or not self.scores:
            return self.problem or _("Unfinished")
        names = [name for seat, name in enumerate(self.names) if seat in self.winners]
        return _("Won by {names}").format(names=", ".join(names)) if names else _("No chips moved")


class Entry(Struct, frozen=True):
    game: str | None  # None for a record of no known game
    number: int  # in its match, or its file
    record: dict[str, Any] | None
    id: str | None = None  # its name in a file
    played: PlayedRound | None = None

    @classmethod
    def played_here(cls, played: PlayedRound) -> Self:
        return cls(played.result.game, played.result.round, played.record, played=played)

    @classmethod
    def recorded(cls, number: int, name: str | None, record: dict[str, Any]) -> Self:
        with suppress(BadRecord):
            return cls(game_of(record).name, number, record, name)
        return cls(None, number, record, name)

    @property
    def label(self) -> str:
        """When it was played, or else its name in the file."""
        if self.played and self.played.ended_at:
            return f"{datetime.fromtimestamp(self.played.ended_at):%Y-%m-%d %H:%M}"
        return clean(self.id or "", TITLE_CHARS)

    def replay(self, seat: Seat | None = None) -> Replay:
        """Raises BadRecord, with a sentence to show."""
        if self.record is None:
            raise BadRecord(_("Only the scores of this round were kept, so it has no replay."))
        try:
            return game_of(self.record).replay(self.record, seat)
        except BadRecord as error:
            raise BadRecord(_broken(str(error))) from None

    def summary(self) -> Summary:
        if self.played:
            result = self.played.result
            names = tuple(clean(player.name, NAME_CHARS) for player in result.players)
            winners = result.winners
            if not winners:  # 0.1.0 named none when everyone folded to a lone blind
                with suppress(BadRecord):
                    winners = end.winners if (end := self.replay().outcome) else ()
            return Summary(names, self.played.seat, result.scores, winners)
        try:
            replay = self.replay()
        except BadRecord as error:
            return Summary(problem=str(error))
        names, seat, end = names_in(replay), replay.eyes[0], replay.outcome
        scores, winners = (end.scores, end.winners) if end else ((), ())
        return Summary(names, seat, scores, winners, self.fault_text(replay), replay.decimals)

    def fault_text(self, replay: Replay) -> str:
        match replay.fault:
            case Illegal(action, refusal):
                sentence = _("Action {action} of the record is illegal. {reason}")
                return sentence.format(action=action, reason=refusal_text(self.game or "", refusal))
            case str(cause):
                return _broken(cause)
        return ""


def _broken(cause: str) -> str:
    return _("This record cannot be read: {cause}").format(cause=clean(cause, _SENTENCE_CHARS))


def names_in(replay: Replay) -> tuple[str, ...]:
    """Safe to show, and all different."""
    names = [clean(name, NAME_CHARS) for name in replay.names]
    return tuple(
        _("Player {number}").format(number=seat)
        if not name
        else (f"{name} ({seat})" if names.count(name) > 1 else name)
        for seat, name in enumerate(names, 1)
    )
