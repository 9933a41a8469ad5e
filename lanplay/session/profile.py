"""Who is at this window: their key, their choices, and what is remembered of their rounds."""

from time import time
from typing import Self

from engine.catalog import GAMES
from lanplay.errors import Failure
from lanplay.i18n import _, use_language
from lanplay.store.archive import Archive
from lanplay.store.claim import Claim
from lanplay.store.identity import Identity, load_identity
from lanplay.store.journal import Interrupted, Journal
from lanplay.store.played import PlayedRound
from lanplay.store.preferences import Preferences
from protocol.deal.audit import Check
from protocol.roster import seat_of
from protocol.saved import Saved
from protocol.seen import Seen

EVENING_SECONDS = 12 * 3600


class Profile:
    """With no archive, nothing is read from this computer or kept on it."""

    def __init__(self, identity: Identity, archive: Archive | None = None) -> None:
        self.identity = identity
        self.archive = archive
        self.preferences = archive.preferences() if archive else Preferences()
        self.journal = Journal(identity.id) if archive else None
        self._claim = Claim(identity.id) if archive else None
        use_language(self.preferences.language)

    @classmethod
    def open(cls, name: str) -> Self:
        identity = load_identity(name)
        return cls(identity, Archive(identity))

    @property
    def in_another_window(self) -> bool:
        return bool(self._claim and self._claim.taken)

    @property
    def problem(self) -> str:
        archive, journal = self.archive, self.journal
        return (
            (archive and archive.problem) or (journal and journal.problem) or self.identity.warning
        )

    def become_usual(self) -> None:
        """Be the profile that opens when no name is given."""
        if self.archive:
            self.archive.remember_name()

    def prefer(self, preferences: Preferences) -> None:
        self.preferences = preferences
        use_language(preferences.language)
        if self.archive:
            self.archive.keep_preferences(preferences)

    def remember(self, seen: Seen, check: Check) -> None:
        """A round is kept when it is settled, and again if its shuffle tells the other hands."""
        result, game = check.result, GAMES[check.result.game]
        if not self.archive or (check.hands and not game.opens_each_round):
            return
        view = check.view or (seen.view if seen.deal == result.deal else None)
        names = tuple(player.name for player in result.players)
        record = game.record(view, names, check.hands or None) if view else None
        for seat, cards in seen.shown.items() if seen.deal == result.deal else ():
            if record:
                game.note_shown(record, view, seat, cards)
        self.archive.keep(PlayedRound(result, time(), view.seat if view else None, record))

    def remember_last(self, saved: Saved) -> None:
        """A crash may have come between announcing a result and keeping it."""
        result = saved.state.result
        if self.archive and result and result.number <= saved.heard:
            seat = seat_of(result.players, self.identity.id)
            self.archive.keep(PlayedRound(result, time(), seat, None))

    def interrupted(self) -> list[Interrupted]:
        """The latest first. Another window may still be at any of them."""
        return self.journal.tables() if self.journal and not self.in_another_window else []

    def ways_back(self) -> list[Saved]:
        """The rooms on the network that may still be going."""
        return [
            saved
            for saved, at in self.interrupted()
            if saved.state.port is not None and time() - at < EVENING_SECONDS
        ]

    def to_offer(self) -> list[Saved]:
        """A table that others hosted is not worth offering the next day."""
        return [
            saved
            for saved, at in self.interrupted()
            if saved.state.host == self.identity.id or time() - at < EVENING_SECONDS
        ]

    def table_to_resume(self, game: str, *, practice: bool) -> Saved:
        for saved, _at in self.interrupted():
            if saved.state.settings.game == game and (saved.state.port is None) == practice:
                return saved
        if self.in_another_window:
            sentence = _("{name} is playing in another window: close that one first.")
        else:
            sentence = _("{name} has no interrupted table of that game to resume.")
        unreadable = self.journal and self.journal.problem
        raise Failure(unreadable or sentence.format(name=self.identity.name))

    def close(self) -> None:
        if self.archive and self._claim:
            self.archive.close()
            self._claim.release()
