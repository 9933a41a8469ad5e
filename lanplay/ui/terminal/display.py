"""Which page is showing, and where keys and clicks go. It knows nothing of terminals."""

from collections.abc import Callable

from lanplay.i18n import _, use_language
from lanplay.store.preferences import Preferences
from lanplay.ui.terminal.kit.canvas import Canvas, Mouse, wrap
from lanplay.ui.terminal.home.home import Home
from lanplay.ui.terminal.room.room import Room
from lanplay.client.scenes import HomeScene, Intent, ReplayScene, RoomScene, Scene
from lanplay.ui.terminal.kit.theme import Look
from lanplay.ui.terminal.home.welcome import Welcome
from lanplay.ui.terminal.kit.page import Page

SMALLEST = (80, 24)
LARGEST = (200, 60)


class Display:
    def __init__(
        self, scene: Scene, send: Callable[[Intent], None], bell: Callable[[], None], look: Look
    ) -> None:
        self.look = self._detected = look
        self._preferences: Preferences | None = None
        self._send, self._bell = send, bell
        self.canvas = Canvas(0, 0, look)
        self._pressed: object = None
        self._dragging = False
        self.page: Page
        self._place: object = None  # what the page is of. It lasts as long as this stays the same
        self.show(scene)

    def show(self, scene: Scene) -> None:
        if scene.preferences != self._preferences:
            self._preferences = scene.preferences
            self.look = self._detected.preferring(scene.preferences)
            use_language(scene.preferences.language)
        if (place := _place_of(scene)) != self._place:
            self.page, self._place = self._page_for(scene), place
        self.page.update(scene)  # type: ignore[attr-defined]  # each takes its own kind of scene

    def _page_for(self, scene: Scene) -> Page:
        match scene:
            case HomeScene(asking_name=True):
                return Welcome(scene, self._send)
            case HomeScene():
                return Home(scene, self._send)
            case RoomScene(guided=True):
                from lanplay.ui.terminal.room.teacher import GuidedRoom

                return GuidedRoom(scene, self._send, self._ring)
            case RoomScene():
                return Room(scene, self._send, self._ring)
            case ReplayScene():
                from lanplay.ui.replay import ReplayPage

                return ReplayPage(scene, self._send)

    def _ring(self) -> None:
        if self._preferences and self._preferences.bell:
            self._bell()

    def draw(self, columns: int, rows: int) -> bool:
        """Make a new canvas. Returns whether it looks any different."""
        canvas = Canvas(min(columns, LARGEST[0]), min(rows, LARGEST[1]), self.look)
        if _too_small(canvas):
            _ask_for_room(canvas, columns, rows)
        else:
            self.page.draw(canvas)
            if self.page.dialog:
                canvas.recede()
                self.page.dialog.draw(canvas)
        old, self.canvas = self.canvas, canvas
        return _picture(old) != _picture(canvas)

    def key(self, key: str) -> None:
        if key == "c-c":
            self.page.interrupt()
        elif _too_small(self.canvas):
            return  # nobody should play a card that they cannot see
        elif self.page.dialog:
            self.page.dialog.key(key)
        else:
            self.page.key(key if self.page.typing else key.lower())

    def paste(self, text: str) -> None:
        if self.page.dialog:
            self.page.dialog.paste(text)
        else:
            self.page.paste(text)

    def press(self, x: int, y: int) -> None:
        self._pressed, self._dragging = self.canvas.target_at(x, y), False

    def drag(self, x: int, y: int) -> None:
        over = self.canvas.target_at(x, y)
        if _is_the_pages(self._pressed) and (self._dragging or over != self._pressed):
            self._dragging = True
            self.page.mouse(Mouse("drag", self._pressed, over))

    def release(self, x: int, y: int) -> None:
        self.drag(x, y)
        target, over, self._pressed = self._pressed, self.canvas.target_at(x, y), None
        if _is_the_pages(target):
            self.page.mouse(Mouse("drop" if self._dragging else "click", target, over))
        elif isinstance(target, str) and over == target:
            self.key(target)
        elif callable(target) and callable(over):
            over()


def _place_of(scene: Scene) -> object:
    match scene:
        case HomeScene():
            return "home", scene.asking_name
        case RoomScene():
            return "room", scene.guided  # not its id, which changes when a match separates
        case ReplayScene():
            return "replay", scene.file


def _picture(canvas: Canvas) -> object:
    return canvas.look, canvas.chars, canvas.inks, canvas.grounds


def _is_the_pages(target: object) -> bool:
    return not (target is None or isinstance(target, str) or callable(target))


def _too_small(canvas: Canvas) -> bool:
    return canvas.width < SMALLEST[0] or canvas.height < SMALLEST[1]


def _ask_for_room(canvas: Canvas, columns: int, rows: int) -> None:
    text = _("Please make this window larger. lanplay needs {needed}, and it is {size}.")
    needed = "{}×{}".format(*SMALLEST)
    lines = wrap(text.format(needed=needed, size=f"{columns}×{rows}"), canvas.width - 2)
    lines += ["", *wrap(_("To leave, press Ctrl-C twice."), canvas.width - 2)]
    for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
        canvas.centre(canvas.area, y, line)
