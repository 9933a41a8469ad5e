"""The page of `lanplay replay`."""

from collections.abc import Callable

from lanplay.ui.canvas import Canvas
from lanplay.ui.replay.history import Browser
from lanplay.ui.replay.shelf import ArchiveShelf, FileShelf, Shelf
from lanplay.ui.scenes import Intent, Quit, ReplayScene
from lanplay.ui.widgets.page import Page


class ShelfScene(ReplayScene, frozen=True, kw_only=True):
    """For a caller that has already opened the rounds, and perhaps narrowed them."""

    shelf: Shelf
    game: str | None = None


class ReplayPage(Page):
    def __init__(self, scene: ReplayScene, send: Callable[[Intent], None]) -> None:
        self._send = send
        if isinstance(scene, ShelfScene):
            shelf, game = scene.shelf, scene.game
        else:
            shelf, game = FileShelf(scene.file) if scene.file else ArchiveShelf(scene.archive), None
        self._browser = _Alone(shelf, game, scene.preferences)
        self._browser.leave = self.interrupt
        self.open(self._browser)
        if scene.file and shelf.count(game) == 1:
            self._browser.watch()

    def update(self, scene: ReplayScene) -> None:
        self._browser.preferences = scene.preferences

    def draw(self, canvas: Canvas) -> None:
        """The browser covers it all: as a dialog, it gets pastes and capital letters."""

    def key(self, key: str) -> None:
        pass

    def interrupt(self) -> None:
        self._send(Quit())


class _Alone(Browser):
    """With nothing behind it, closing is leaving."""

    leave: Callable[[], None]

    def close(self) -> None:
        self.leave()
