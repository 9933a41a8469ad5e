"""Which page is showing, and where keys and clicks go. It knows nothing of terminals."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from lanplay.client import models
from lanplay.client.offers import Use
from lanplay.client.scenes import Effect, Mishap, Quit, RoomScene, Scene
from lanplay.client.viewer import Viewer
from lanplay.i18n import _, use_language
from lanplay.ui.terminal.dialogs.question import QuestionView
from lanplay.ui.terminal.kit.canvas import Canvas, Mouse, shorten, wrap
from lanplay.ui.terminal.kit.page import Layer, Page
from lanplay.ui.terminal.kit.status import draw_status
from lanplay.ui.terminal.kit.theme import Look
from lanplay.ui.terminal.pastes import Pastes

if TYPE_CHECKING:
    from lanplay.ui.terminal.dialogs.panel import PanelView

SMALLEST = (80, 24)
LARGEST = (200, 60)

# Each is imported when it is first shown, so that a launch pays only for its own page.
_PAGES = {
    models.WelcomeModel: "home.welcome",
    models.HomeModel: "home.home",
    models.RoomModel: "room.room",
    models.HistoryModel: "replay.listing",
    models.ReplayModel: "replay.replay",
}
_KEY_NAMES = {"\n": "enter", "\t": "tab"}


class Display:
    """Each public method leaves `canvas` up to date, and none lets a fault out."""

    def __init__(
        self,
        scene: Scene,
        send: Callable[[Effect], None],
        bell: Callable[[], None],
        look: Look,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._forward, self._bell, self._detected, self._clock = send, bell, look, clock
        self.size = (0, 0)
        self.canvas = self._painted = Canvas(0, 0, look)
        self._pages: dict[type, Page[Any]] = {}  # a room's lasts while its history is open
        self._panel: PanelView | None = None
        self._pastes = Pastes()
        self._pressed: object = None
        self._dragging = self._leaving = False
        self._notice = ""  # until the next key
        self._rung: int | None = None
        self._wake_at: float | None = None
        self._prefer(scene)
        self.viewer = Viewer(scene, self._send, clock(), random.getrandbits(64))
        self._follow()

    # The session's side

    def show(self, scene: Scene) -> None:
        if scene.preferences != self.viewer.scene.preferences:
            self._prefer(scene)
        if type(scene) is not type(self.viewer.scene):
            self._pages, self._leaving, self._notice, self._rung = {}, False, "", None
        self.viewer.show(scene, self._clock())
        self._follow()
        self._draw()

    @property
    def tick_in(self) -> float | None:
        return None if self._wake_at is None else self._wake_at - self._clock()

    def tick(self) -> None:
        self.viewer.tick(self._clock())
        self._follow()
        self._draw()

    def report(self, error: BaseException) -> None:
        with self._guard():
            raise error
        self._draw()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        """A fault's line is drawn here, since the part that would draw it may be the broken one."""
        done = False
        with self.viewer.guard():
            yield
            done = True
        if not done:
            self._notice = str(self.viewer.model.note)

    def _prefer(self, scene: Scene) -> None:
        self.look = self._detected.preferring(scene.preferences)
        use_language(scene.preferences.language)

    def _send(self, effect: Effect) -> None:
        self._leaving &= isinstance(effect, Mishap)
        self._forward(effect)

    def _use(self, offer: str, value: str = "", *, sure: bool = False) -> None:
        self.viewer.use(Use(offer, value, self.viewer.model.turn, sure), self._clock())
        self._follow()

    def _follow(self) -> None:
        """Hand the model to the page and the panel that show it."""
        model = self.viewer.model
        self._wake_at = model.wake_at
        if model.ring not in (None, self._rung):
            self._rung = model.ring
            self._bell()
        with self._guard():
            if (kind := type(model.page)) not in self._pages:
                module = import_module(f"lanplay.ui.terminal.{_PAGES[kind]}")
                self._pages[kind] = module.PAGE(self._use)
            self._pages[kind].update(model)
        with self._guard():
            if not (model.panel and self._panel and self._panel.panel.id == model.panel.id):
                self._panel = None
            if model.panel:
                from lanplay.ui.terminal.dialogs.panel import PanelView

                self._panel = self._panel or PanelView(self._use, self._key, self._clock)
                self._panel.update(model)

    @property
    def _layers(self) -> list[Layer]:
        """The last takes the keys. A panel that opens by itself waits while someone chats."""
        model = self.viewer.model
        page = self._pages.get(type(model.page))
        layers: list[Layer] = [page] if page else []
        if self._panel and not (page and page.chatting):
            layers.append(self._panel)
        if model.question and (self._panel or not model.question.move):
            layers.append(QuestionView(self._use, model.question))
        return layers

    # Drawing

    def resize(self, columns: int, rows: int) -> None:
        self.size = (columns, rows)
        self._draw()

    def take_change(self) -> bool:
        """Whether the canvas looks any different from when this was last asked."""
        old, self._painted = self._painted, self.canvas
        return _picture(old) != _picture(self.canvas)

    def _draw(self) -> None:
        columns, rows = map(min, self.size, LARGEST)
        self.canvas = canvas = Canvas(columns, rows, self.look)
        if _too_small(canvas):
            _ask_for_room(canvas, *self.size)
            return
        model, layers = self.viewer.model, self._layers
        for depth, layer in enumerate(layers):
            if depth:
                canvas.recede()
            with self._guard():
                layer.draw(canvas)
        covered = len(layers) > 1
        if model.status.mine and (covered or not isinstance(model.page, models.RoomModel)):
            draw_status(canvas, canvas.height - 1 if covered else 0, model.status)
        if self._notice:
            rule = canvas.area.rows(canvas.height - 2)
            canvas.fill(rule, char="─", ink="edge")
            canvas.put(1, rule.y, f" {shorten(self._notice, rule.width - 4)} ", "bad")

    # The player's side

    def receive(self, text: str) -> None:
        """Characters, Enters and Tabs that arrived together."""
        pasted = True
        with self._guard():
            pasted = self._pastes.is_paste(text, self._layers[-1].spells, self._clock())
        if pasted:
            self.paste(text)
            return
        for char in filter(lambda char: char.isprintable() or char in _KEY_NAMES, text):
            self.key(_KEY_NAMES.get(char, char))

    def key(self, key: str) -> None:
        if key == "c-c":
            self._act(self._interrupt)
        elif not _too_small(self.canvas):  # nobody should play a card that they cannot see
            self._leaving = False
            self._act(partial(self._key, key))

    def _key(self, key: str) -> None:
        layer = self._layers[-1]
        key = key if layer.typing else key.lower()
        self.canvas.keys.get(key, partial(layer.key, key))()

    def _interrupt(self) -> None:
        """The second Ctrl-C in a row leaves, even if nothing else works."""
        again, self._leaving = self._leaving, True
        self._use("leave" if isinstance(self.viewer.scene, RoomScene) else "quit", sure=again)
        if again and self._leaving:
            self._send(Quit())

    def paste(self, text: str) -> None:
        self._act(partial(self._paste, text))

    def _paste(self, text: str) -> None:
        if self._layers[-1].typing and not _too_small(self.canvas):
            self._layers[-1].paste(text)
        else:
            self._notice = _("Pasted text is ignored here.")

    def press(self, x: int, y: int) -> None:
        self._pressed, self._dragging = self.canvas.target_at(x, y), False

    def drag(self, x: int, y: int) -> None:
        over = self.canvas.target_at(x, y)
        if _is_the_pages(self._pressed) and (self._dragging or over != self._pressed):
            self._dragging = True
            self._act(lambda: self._layers[-1].mouse(Mouse("drag", self._pressed, over)))

    def release(self, x: int, y: int) -> None:
        self.drag(x, y)
        target, over, self._pressed = self._pressed, self.canvas.target_at(x, y), None
        if _is_the_pages(target):
            mouse = Mouse("drop" if self._dragging else "click", target, over)
            self._act(lambda: self._layers[-1].mouse(mouse))
        elif isinstance(target, str) and over == target:
            self.key(target)
        elif callable(target) and callable(over):
            self._act(over)

    def _act(self, action: Callable[[], object]) -> None:
        self._notice = ""
        with self._guard():
            action()
        self._draw()


def _picture(canvas: Canvas) -> object:
    return canvas.look, canvas.chars, canvas.inks, canvas.grounds


def _is_the_pages(target: object) -> bool:
    return not (target is None or isinstance(target, str) or callable(target))


def _too_small(canvas: Canvas) -> bool:
    """On Windows, prompt_toolkit keeps a console's last column back, so one fewer must do."""
    return canvas.width < SMALLEST[0] - 1 or canvas.height < SMALLEST[1]


def _ask_for_room(canvas: Canvas, columns: int, rows: int) -> None:
    text = _("Please make this window larger. lanplay needs {needed}, and it is {size}.")
    needed = "{}×{}".format(*SMALLEST)
    lines = wrap(text.format(needed=needed, size=f"{columns}×{rows}"), canvas.width - 2)
    lines += ["", *wrap(_("To leave, press Ctrl-C twice."), canvas.width - 2)]
    for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
        canvas.centre(canvas.area, y, line)
