"""Copies a canvas into prompt_toolkit's screen."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache

from prompt_toolkit.layout import Window
from prompt_toolkit.layout.mouse_handlers import MouseHandler, MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition

from lanplay.ui.canvas import Canvas
from lanplay.ui.theme import Ground, Ink, Look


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
        for y, row in enumerate(zip(canvas.chars, canvas.inks, canvas.grounds, strict=True)):
            screen.data_buffer[y].update(enumerate(map(cell, *row)))
        everywhere: defaultdict[int, MouseHandler] = defaultdict(lambda: self._on_mouse)
        mouse_handlers.mouse_handlers = defaultdict(lambda: everywhere)
        screen.height = canvas.height
        screen.show_cursor = False
