"""The list of past rounds."""

from functools import partial

from lanplay.client.models import HistoryModel
from lanplay.client.text import say
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, cut, shorten, width_of, wrap
from lanplay.ui.terminal.kit.keys import scroll_keys
from lanplay.ui.terminal.kit.menu import draw_focus, draw_scroll_marks, first_shown
from lanplay.ui.terminal.kit.page import Page, draw_footer, draw_header, draw_tabs
from lanplay.ui.terminal.kit.spans import spans

_WIDEST, _WIDEST_COLUMN = 110, 20
_KEYS = {"export": "e", "export_all": "a", "ledger": "l", "close_history": "escape"}


class Listing(Page[HistoryModel]):
    def key(self, key: str) -> None:
        if offer := self.offered(_KEYS, key):
            self.take(offer)
        elif key in ("enter", " ") and self.page.count:
            self.use("watch", str(self.page.focus))

    def draw(self, canvas: Canvas) -> None:
        page = self.page
        where = str(say(_("{place} of {count}"), place=page.focus + 1, count=page.count))
        draw_header(canvas, _("HISTORY"), [page.title] * bool(page.title), where * bool(page.count))
        width = min(canvas.width - 4, _WIDEST)
        body = Rect((canvas.width - width) // 2, 4, width, canvas.height - 6)
        draw_tabs(canvas, body.rows(-2), page.tabs, self.take)
        note = "" if self.model.panel else str(self.model.note)
        problem = wrap(note or page.problem, width)[:4]
        canvas.put_lines(body.rows(body.height - len(problem), len(problem)), problem, "bad")
        hints = [("tab", _("game"))]
        if page.count:
            self._draw_rows(canvas, body.rows(0, body.height - len(problem)))
            hints = [("enter", _("replay")), ("e", _("export")), ("a", _("export all")), *hints]
            hints[1:1] = [("l", _("ledger"))] * bool(self.model.offer("ledger"))
        elif not problem:
            canvas.centre(body, body.y + body.height // 3, page.empty, "dim")
        draw_footer(canvas, hints, [("escape", _("close"))])

    def _draw_rows(self, canvas: Canvas, body: Rect) -> None:
        page = self.page
        top = first_shown(page.focus, page.count, body.height)
        shown = [each for each in page.rounds if top <= each.place < top + body.height]
        columns = zip(*(each.columns for each in shown), strict=True)
        widths = [min(_WIDEST_COLUMN, max(map(width_of, column))) for column in columns]
        for each in shown:
            line, focused = body.rows(each.place - top), each.place == page.focus
            if focused:
                draw_focus(canvas, line)
            x = line.x + 2
            for text, width in zip(each.columns, widths, strict=True):
                canvas.put(x, line.y, shorten(text, width), "plain" if focused else "dim")
                x += width + 2 if width else 0
            edge = canvas.put_right(line.right - 1, line.y, each.own_score)
            canvas.put(x, line.y, cut(spans(each.summary), edge - x - 1))
            canvas.region(line, partial(self.use, "watch", str(each.place)))
        draw_scroll_marks(canvas, body, top, page.count)
        for key, step in scroll_keys(body.height).items():
            place = max(0, min(page.focus + step, page.count - 1))
            canvas.keys[key] = partial(self.use, "focus", str(place))


PAGE = Listing
