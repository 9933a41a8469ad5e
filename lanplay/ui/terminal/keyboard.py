"""Takes prompt_toolkit's key presses a whole read at a time, so that a paste can be told by it."""

from collections.abc import Callable
from contextlib import suppress
from itertools import groupby
from typing import TYPE_CHECKING

from prompt_toolkit.key_binding import KeyBindings, KeyPress, merge_key_bindings
from prompt_toolkit.key_binding.bindings.cpr import load_cpr_bindings
from prompt_toolkit.key_binding.bindings.mouse import load_mouse_bindings
from prompt_toolkit.key_binding.key_processor import KeyProcessor
from prompt_toolkit.keys import Keys
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from lanplay.ui.terminal.display import Display

if TYPE_CHECKING:
    from prompt_toolkit.key_binding.key_bindings import NotImplementedOrNone

_CHARACTERS: dict[str, str] = {Keys.ControlM: "\n", Keys.ControlJ: "\n", Keys.ControlI: "\t"}
_NAMES: dict[str, str] = {
    Keys.ControlH: "backspace", Keys.ScrollUp: "wheel-up", Keys.ScrollDown: "wheel-down",
    **{Keys(name): name for name in (
        "escape", "s-tab", "delete", "left", "right", "up", "down", "home", "end", "pageup",
        "pagedown", "c-c", "c-u",
    )},
}  # fmt: skip
_WHEEL = {MouseEventType.SCROLL_UP: "wheel-up", MouseEventType.SCROLL_DOWN: "wheel-down"}


class Keyboard(KeyProcessor):
    def __init__(self, display: Display, refresh: Callable[[], None], keys: KeyBindings) -> None:
        super().__init__(merge_key_bindings([keys, load_mouse_bindings(), load_cpr_bindings()]))
        self._display, self._refresh = display, refresh

    def process_keys(self) -> None:
        for is_text, presses in groupby(self.empty_queue(), _is_text):
            if is_text:
                text = "".join(_CHARACTERS.get(each.key, each.key) for each in presses)
                self._display.receive(text)
            else:
                for press in presses:
                    self._press(press)
        self._refresh()

    def _press(self, press: KeyPress) -> None:
        if press.key in _NAMES:
            self._display.key(_NAMES[press.key])
        elif press.key == Keys.BracketedPaste:
            self._display.paste(press.data)
        else:
            self.feed(press)
            with suppress(LookupError, ValueError):  # a mouse report that it cannot read
                super().process_keys()

    def mouse(self, event: MouseEvent) -> "NotImplementedOrNone":
        kind, held = event.event_type, event.button == MouseButton.LEFT
        if kind in _WHEEL:
            self._display.key(_WHEEL[kind])
        elif kind == MouseEventType.MOUSE_UP:
            self._display.release(*event.position)
        elif kind == MouseEventType.MOUSE_DOWN and held:
            self._display.press(*event.position)
        elif kind == MouseEventType.MOUSE_MOVE and held:
            self._display.drag(*event.position)
        return NotImplemented  # or prompt_toolkit would repaint regardless


def _is_text(press: KeyPress) -> bool:
    return len(press.key) == 1 or press.key in _CHARACTERS
