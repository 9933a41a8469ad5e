"""Who is at this window: their key, their choices, and what is remembered of their rounds."""

from time import time
from typing import Self

from lanplay.i18n import use_language
from lanplay.played import PlayedRound
from lanplay.preferences import Preferences
from lanplay.store.archive import Archive
from lanplay.store.claim import Claim
from lanplay.store.identity import Identity, load_identity
from protocol.messages import Result
from protocol.seen import Seen


class Profile:
    """With no archive, nothing is read from this computer or kept on it."""

    def __init__(self, identity: Identity, archive: Archive | None = None) -> None:
        self.identity = identity
        self.archive = archive
        self.preferences = archive.preferences() if archive else Preferences()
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
        return (self.archive and self.archive.problem) or self.identity.warning

    def become_usual(self) -> None:
        """Be the profile that opens when no name is given."""
        if self.archive:
            self.archive.remember_name()

    def prefer(self, preferences: Preferences) -> None:
        self.preferences = preferences
        use_language(preferences.language)
        if self.archive:
            self.archive.keep_preferences(preferences)

    def remember(self, seen: Seen, result: Result) -> None:
        if not self.archive:
            return
        view = seen.view if seen.round == result.round else None
        names = tuple(player.name for player in result.players)
        record = seen.game.record(view, names) if view else None
        self.archive.keep(PlayedRound(result, time(), view.seat if view else None, record))

    def close(self) -> None:
        if self.archive and self._claim:
            self.archive.close()
            self._claim.release()
