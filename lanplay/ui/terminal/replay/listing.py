"""The list of past rounds. It reads only the rows that are on the screen."""

from collections.abc import Callable
from functools import partial

from engine.catalog import GAMES
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, shorten, width_of, wrap
from lanplay.client.history.entry import Entry, Summary
from lanplay.client.history.shelf import Shelf
from lanplay.ui.terminal.kit.menu import draw_scroll_marks
from lanplay.ui.terminal.kit.page import draw_footer, draw_header
from lanplay.client.words import game_title
from protocol.text import TITLE_CHARS, clean

_TABS = (None, *GAMES)
_WIDEST = 110


class Listing:
    def __init__(self, shelf: Shelf, game: str | None, watch: Callable[[], None]) -> None:
        self._shelf, self._watch = shelf, watch
        self._height = 1
        self._filter(game)

    def _filter(self, game: str | None) -> None:
        self.game, self.count = game, self._shelf.count(game)
        self._place = self._top = 0
        self._rows: dict[int, tuple[Entry, Summary]] = {}

    @property
    def chosen(self) -> Entry | None:
        row = self._read(self._place, 1).get(self._place)
        return row[0] if row else None

    def _read(self, start: int, size: int) -> dict[int, tuple[Entry, Summary]]:
        if any(place not in self._rows for place in range(start, min(start + size, self.count))):
            newer = self._shelf.count(self.game) - self.count  # ended since the list was opened
            page = enumerate(self._shelf.page(self.game, start + newer, size), start)
            self._rows = {place: (entry, entry.summary()) for place, entry in page}
        return self._rows

    def move(self, rows: int) -> bool:
        """Returns whether there was anywhere to go."""
        before, self._place = self._place, max(0, min(self._place + rows, self.count - 1))
        return self._place != before

    def key(self, key: str) -> None:
        rows = {"up": -1, "down": 1, "wheel-up": -3, "wheel-down": 3}
        rows |= {"pageup": -self._height, "pagedown": self._height}
        rows |= {"home": -self.count, "end": self.count}
        tabs = {"left": -1, "s-tab": -1, "right": 1, "tab": 1}
        if key in rows:
            self.move(rows[key])
        elif key in tabs:
            self._filter(_TABS[(_TABS.index(self.game) + tabs[key]) % len(_TABS)])
        elif key in ("enter", " "):
            self._watch()

    def _click(self, place: int) -> None:
        self._place = place
        self._watch()

    def draw(self, canvas: Canvas) -> None:
        title = clean(self._shelf.title, TITLE_CHARS)
        where = _("{place:,} of {count:,}").format(place=self._place + 1, count=self.count)
        draw_header(canvas, _("HISTORY"), [title] if title else [], where if self.count else "")
        width = min(canvas.width - 4, _WIDEST)
        body = Rect((canvas.width - width) // 2, 4, width, canvas.height - 6)
        self._draw_tabs(canvas, body.x, 2)
        problem = wrap(self._shelf.problem, width)[:4]
        for y, line in enumerate(problem, body.bottom - len(problem)):
            canvas.put(body.x, y, line, "bad")
        hints = [("tab", _("game"))]
        if self.count:
            self._draw_rows(canvas, body._replace(height=body.height - len(problem)))
            hints = [("enter", _("replay")), ("e", _("export")), ("a", _("export all")), *hints]
        elif not problem:
            empty = _("No rounds here.") if title else _("Rounds that you play or watch go here.")
            canvas.centre(body, body.y + body.height // 3, empty, "dim")
        draw_footer(canvas, hints, [("escape", _("close"))])

    def _draw_tabs(self, canvas: Canvas, x: int, y: int) -> None:
        for game in _TABS:
            tab = game_title(game) if game else _("All games")
            tab = f"[{tab}]" if game == self.game else f" {tab} "
            canvas.region(Rect(x, y, width_of(tab), 1), partial(self._filter, game))
            x = canvas.put(x, y, tab, "chosen" if game == self.game else "dim") + 1

    def _draw_rows(self, canvas: Canvas, body: Rect) -> None:
        self._height = body.height
        self._top = max(self._place + 1 - body.height, min(self._top, self._place))
        rows = self._read(self._top, body.height)
        shown = {p: rows[p] for p in range(self._top, self._top + body.height) if p in rows}
        columns = {place: _columns(entry) for place, (entry, _summary) in shown.items()}
        widths = [max(map(width_of, column)) for column in zip(*columns.values(), strict=True)]
        for place, (_entry, summary) in shown.items():
            line = Rect(body.x, body.y + place - self._top, body.width, 1)
            if focused := place == self._place:
                canvas.fill(line, "primary")
                canvas.put(line.x, line.y, "▸")
            x = line.x + 2
            for text, width in zip(columns[place], widths, strict=True):
                canvas.put(x, line.y, text, "plain" if focused else "dim")
                x += width + 2 if width else 0
            edge = canvas.put_right(line.right - 1, line.y, summary.own_score)
            sentence = shorten(summary.sentence, edge - x - 1)
            canvas.put(x, line.y, sentence, "bad" if summary.problem else "plain")
            canvas.region(line, partial(self._click, place))
        draw_scroll_marks(canvas, body, self._top, self.count)


def _columns(entry: Entry) -> tuple[str, str, str]:
    number = f"#{entry.number}" if entry.played else ""
    return shorten(entry.label, 20), game_title(entry.game) if entry.game else "", number
