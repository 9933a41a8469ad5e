"""Copies a canvas into prompt_toolkit's screen."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache

from prompt_toolkit.application import get_app
from prompt_toolkit.layout import Window
from prompt_toolkit.layout.mouse_handlers import MouseHandler, MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition

from lanplay.ui.terminal.kit.canvas import Canvas
from lanplay.ui.terminal.kit.theme import Ground, Ink, Look


@lru_cache(maxsize=8)
def _cell_maker(look: Look) -> Callable[[str, Ink, Ground], Char]:
    @lru_cache(maxsize=4096)
    def cell(char: str, ink: Ink, ground: Ground) -> Char:
        return Char(char, look.style(ink, ground))

    return cell


class Painter(Window):
    """Writes cells directly: a Window's wrapping, scrolling and margins would only cost time."""

    def __init__(self, canvas_for: Callable[[int, int], Canvas], on_mouse: MouseHandler) -> None:
        super().__init__()
        self._canvas_for, self._on_mouse = canvas_for, on_mouse
        self._painted: dict[int, tuple[object, defaultdict[int, Char]]] = {}  # by row

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        canvas = self._canvas_for(write_position.width, write_position.height)
        cell = _cell_maker(canvas.look)
        before = get_app().renderer.last_rendered_screen  # None when all must be painted afresh
        if not before:
            self._painted.clear()
        for y, row in enumerate(zip(canvas.chars, canvas.inks, canvas.grounds, strict=True)):
            # The two screens are compared cell by cell, so an unchanged row is left out of both.
            if before and y in self._painted:
                source, cells = self._painted[y]
                if source == (cell, row):
                    before.data_buffer.pop(y, None)
                    continue
                before.data_buffer[y] = cells
            screen.data_buffer[y].update(enumerate(map(cell, *row)))
            self._painted[y] = (cell, row), screen.data_buffer[y]
        everywhere: defaultdict[int, MouseHandler] = defaultdict(lambda: self._on_mouse)
        mouse_handlers.mouse_handlers = defaultdict(lambda: everywhere)
        screen.height = canvas.height
        screen.show_cursor = False
