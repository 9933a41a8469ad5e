"""The whole screen: the list, the round being watched, and any question over them."""

from functools import partial
from typing import TYPE_CHECKING

from engine.catalog import GAMES
from engine.game import BadRecord
from lanplay.i18n import _
from lanplay.preferences import Preferences
from lanplay.ui.canvas import Canvas
from lanplay.ui.replay.listing import Listing
from lanplay.ui.replay.saving import Saving, message
from lanplay.ui.replay.shelf import ArchiveShelf, Shelf
from lanplay.ui.replay.viewer import Viewer
from lanplay.ui.widgets.dialogs import Choice, Question
from lanplay.ui.widgets.page import Dialog
from lanplay.ui.words import game_title

if TYPE_CHECKING:
    from lanplay.store.archive import Archive

_ROUNDS = {"up": -1, "pageup": -1, "down": 1, "pagedown": 1}


class Browser(Dialog):
    def __init__(self, shelf: Shelf, game: str | None, preferences: Preferences) -> None:
        self._shelf, self.preferences = shelf, preferences
        self._listing = Listing(shelf, game, self.watch)
        self._viewer: Viewer | None = None
        self._asked: Dialog | None = None

    @property
    def _question(self) -> Dialog | None:
        return None if self._asked is None or self._asked.closed else self._asked

    def _ask(self, question: Dialog) -> None:
        self._asked = question

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.area)
        (self._viewer or self._listing).draw(canvas)
        if self._question:
            canvas.recede()
            self._question.draw(canvas)

    def repaint_in(self, now: float) -> float | None:
        return self._viewer.review.coach.poll() if self._viewer else None

    def paste(self, text: str) -> None:
        if self._question:
            self._question.paste(text)

    def key(self, key: str) -> None:
        if self._question:
            self._question.key(key)
            return
        key = key.lower()
        if key == "escape" and self._viewer:
            self._stop_watching()
        elif key == "escape":
            self.close()
        elif key == "e":
            self._export_one()
        elif self._viewer and key in _ROUNDS:
            if self._listing.move(_ROUNDS[key]):
                self.watch()
        elif self._viewer:
            self._viewer.key(key)
        elif key == "a":
            self._export_listed()
        else:
            self._listing.key(key)

    def close(self) -> None:
        self.closed = True

    def watch(self) -> None:
        """Open the round that the list is on."""
        self._stop_watching()
        entry = self._listing.chosen
        try:
            self._viewer = Viewer(entry, self.preferences) if entry else None
        except BadRecord as error:
            self._ask(message(_("Replay"), str(error)))

    def _stop_watching(self) -> None:
        if self._viewer:
            self._viewer.review.coach.drop()
        self._viewer = None

    def _export_one(self) -> None:
        entry = self._listing.chosen
        if entry and entry.game and entry.record:
            Saving(self._ask, entry.game, lambda: [entry], many=False).ask()
        else:
            self.watch()  # which says what is wrong with it

    def _export_listed(self) -> None:
        """Each game has a format of its own, so a file holds one game."""
        listed = self._listing.game
        games = [game for game in GAMES if listed in (None, game) and self._shelf.count(game)]
        if len(games) == 1:
            self._export_all(games[0])
        elif games:
            choices = [
                Choice(str(number), game_title(game), partial(self._export_all, game))
                for number, game in enumerate(games, 1)
            ]
            text = _("A file holds the rounds of one game. Which game?")
            self._ask(Question(_("Export"), text, *choices, Choice("escape", _("Cancel"))))

    def _export_all(self, game: str) -> None:
        Saving(self._ask, game, partial(self._shelf.as_played, game), many=True).ask()


class History(Browser):
    """The player's own past rounds. The list starts on those of `game`."""

    def __init__(self, archive: "Archive | None", game: str | None = None) -> None:
        preferences = archive.preferences() if archive else Preferences()
        super().__init__(ArchiveShelf(archive), game, preferences)
