"""Any panel. From the top: its tabs, blocks, rows, entry, note and buttons.

A heading among the rows starts a new column, and an example with no caption is shown as real cards.
"""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from lanplay.client.models import Model, ReplayModel, RoomModel
from lanplay.client.offers import Offer
from lanplay.client.panels import Chart, Example, Link, Panel
from lanplay.client.text import literal
from lanplay.i18n import _
from lanplay.ui.terminal.dialogs.blocks import WIDEST, block_lines
from lanplay.ui.terminal.dialogs.chart import SHORTEST, draw_chart
from lanplay.ui.terminal.dialogs.question import MARGIN, WIDTH, draw_box
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, wrap_spans
from lanplay.ui.terminal.kit.cards import MEDIUM, draw_card
from lanplay.ui.terminal.kit.field import Field
from lanplay.ui.terminal.kit.keys import (
    MENU_KEYS,
    STEPS,
    Hints,
    UseOffer,
    button_width,
    draw_hints,
    scroll_keys,
)
from lanplay.ui.terminal.kit.menu import Menu, Row, draw_scroll_marks
from lanplay.ui.terminal.kit.page import Page, draw_tabs
from lanplay.ui.terminal.kit.qr import fitted
from lanplay.ui.terminal.kit.spans import spans

TALLEST = 34
NOTE_ROWS = 2
BESIDE_QR = 24  # columns of text
GUARD_SECONDS = 1.0  # in which a key that was meant for the cards may still come
_BUTTON_KEYS = {
    "close": "escape", "ok": "enter", "apply": "enter", "rematch": "enter", "accept": "y",
    "switch": "g", "other_game": "o", "company": "f", "keep_waiting": "w", "separate": "x",
    "sit_out": "s", "bot_plays": "b", "seat_up": "<", "seat_down": ">", "add_bot": "a",
    "remove": "x", "rename": "enter", "replace": "r", "costliest": "m",
}  # fmt: skip
_OTHER_KEYS = {"left": "<", "right": ">", "delete": "x"}


class PanelView(Page[object]):
    def __init__(
        self, use: UseOffer, press: Callable[[str], None], clock: Callable[[], float]
    ) -> None:
        super().__init__(use)
        self._press, self._clock, self._opened_at = press, clock, clock()
        self._menu = Menu(self._use_row)
        self._field: Field | None = None
        self.panel = Panel("", "")
        self._scrolled = 0  # rows away from where it opens, or curves on from the reader's own

    def update(self, model: Model) -> None:
        super().update(model)
        assert model.panel
        before, self.panel = self.panel, model.panel
        panel, keys = self.panel, MENU_KEYS if self.panel.id == "menu" else {}
        self._menu.rows = [
            Row(row, keys.get(row.id, ""), "plain" if row.id else "accent") for row in panel.rows
        ]
        cuts = [0, *(place for place, row in enumerate(panel.rows) if not row.id), None]
        self._menu.columns = [self._menu.rows[start:end] for start, end in pairwise(cuts)]
        if panel.entry != before.entry:
            self._field = Field(panel.entry.text, panel.entry.limit) if panel.entry else None
        if [tab.chosen for tab in panel.tabs] != [tab.chosen for tab in before.tabs]:
            self._scrolled = 0

    def _buttons(self) -> dict[str, Offer]:
        """By key. Those of the row in focus come first."""
        focused, buttons = self._menu.focused, dict[str, Offer]()
        for offer in (*(focused.offer.actions if focused else ()), *self.panel.buttons):
            key = _BUTTON_KEYS.get(offer.id, "")
            if offer.id == "close" and "y" in buttons:
                key = "n"
            buttons[key if key and key not in buttons else str(len(buttons) + 1)] = offer
        return buttons

    # Keys

    @property
    def typing(self) -> bool:
        return bool(self._field or self._menu.field)

    def spells(self, text: str) -> bool:
        return self.typing or self._menu.takes(text[:1])

    def paste(self, text: str) -> None:
        if field := self._field or self._menu.field:
            field.paste(text)

    def key(self, key: str) -> None:
        panel, buttons = self.panel, self._buttons()
        if self._menu.takes(key):
            self._menu.key(key)
        elif self._field and key not in ("enter", "escape"):
            self._field.key(key)
        elif self._field and key == "enter":
            if text := self._field.text.strip():
                self.use(panel.buttons[0].id, text)
        elif key == "escape" and self._too_soon():
            return
        elif button := buttons.get(key) or buttons.get(_OTHER_KEYS.get(key, "")):
            if focused := self._menu.focused:
                self._menu.focus(focused)  # which the button may move
            self.take(button)
        elif (
            key == "escape"
            or (key == MENU_KEYS.get(panel.id) and not key.isalpha())
            or (panel.id, key) in (("menu", "u"), ("log", "l"))
        ):
            self.use("close")
        elif panel.rows:
            self._menu.key(key)
        elif key == "enter" and not panel.unasked:
            self.take(panel.buttons[-1 if panel.tabs else 0])

    def _too_soon(self) -> bool:
        """Esc also clears a pick, so it does not close what has only just opened by itself."""
        return self.panel.unasked and self._clock() < self._opened_at + GUARD_SECONDS

    def _use_row(self, offer: str, value: str = "", /) -> None:
        if offer == "react":  # which goes on at the foot of the page
            self.use("close")
            self._press(MENU_KEYS[offer])
        else:
            self.use(offer, value)

    def _scroll_to(self, position: int) -> None:
        self._scrolled = position

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        panel = self.panel
        if link := next((block for block in panel.blocks if isinstance(block, Link)), None):
            self._draw_link(canvas, link)
            return
        tall = bool(panel.tabs or panel.from_end)
        columns = self._menu.columns
        dense = panel.from_end or panel.id == "costliest"
        wide = tall or dense or len(columns) > 1 or (len(panel.blocks) > 3 and not panel.rows)
        width = min(canvas.width - 2, WIDEST) if wide else WIDTH
        inner = width - 2 * MARGIN
        game = self.page.table.game if isinstance(self.page, RoomModel | ReplayModel) else ""
        sample = [each for each in panel.blocks if isinstance(each, Example) and not each.caption]
        blocks = [block for block in panel.blocks if block not in sample]
        lines = block_lines(blocks, inner, game, spaced=not (dense or panel.rows))
        lines += [[]] * bool(lines and panel.rows)
        note, buttons = self._note(inner), _flowed(self._buttons(), inner)
        note += [[]] * (MEDIUM.height - 1) * bool(sample)
        below = 1 + 2 * bool(self._field) + len(note) + len(buttons)
        height = TALLEST if tall else len(lines) + max(map(len, columns)) + below
        inside = draw_box(canvas, panel.title, width, height)
        body, hints = inside.rows(0, inside.height - below), []
        if panel.tabs:
            draw_tabs(canvas, inside.inset(-1, 0).rows(-1), panel.tabs, self.take)
            body, hints = body.rows(1, body.height - 1), [("tab", _("next page"))]
        if panel.rows:
            canvas.put_lines(body, lines)
            self._menu.draw_columns(canvas, body.rows(len(lines), body.height - len(lines)))
        elif arrows := self._draw_reading(canvas, body, lines):
            hints.append(("↑↓", arrows))
        if self._field:
            self._field.draw(canvas, body.rows(body.height + 1))
        foot = inside.rows(inside.height - len(buttons), len(buttons))
        canvas.put_lines(foot.rows(-len(note), len(note)), note)
        _draw_buttons(canvas, foot, buttons, hints)
        for example in sample:
            for place, card in enumerate(example.cards, -len(example.cards)):
                x = inside.right + 1 + place * (MEDIUM.width + 1)
                draw_card(canvas, x, inside.bottom - MEDIUM.height, card)

    def _draw_link(self, canvas: Canvas, link: Link) -> None:
        """Its QR code cannot scroll, so the words go beside it."""
        panel, ascii = self.panel, canvas.look.ascii
        most = Rect(0, 0, canvas.width - 2 - 2 * MARGIN - BESIDE_QR, canvas.height - 7)
        code = fitted(link, most, ascii=ascii)
        taken, rows = (code.width + 2, code.height) if code else (0, 9)
        width = min(canvas.width - 2, max(WIDEST, taken + BESIDE_QR + 2 * MARGIN))
        inside = draw_box(canvas, panel.title, width, rows + 2)
        beside = Rect(inside.x + taken, inside.y + 1, inside.width - taken, rows - 1)
        blocks = [*panel.blocks, panel.note, self.model.note]
        if code:
            code.draw(canvas, inside.x, inside.y)
        else:
            blocks.append(literal(_("A larger window shows this link as a QR code."), "dim"))
        canvas.put_lines(beside, block_lines(blocks, beside.width))
        canvas.put_lines(inside.rows(rows), [link.url], "accent")
        if panel.tabs:
            draw_tabs(canvas, inside.inset(-1, 0).rows(-1), panel.tabs, self.take)
        hints = [("tab", _("next page"))] if panel.tabs else []
        _draw_buttons(canvas, inside.rows(rows + 1), [self._buttons()], hints)

    def _note(self, width: int) -> list[list[Span]]:
        """The help keeps its rows, so that the box seldom moves with the focus."""
        said = self.model.note or literal(self._menu.help, "dim")
        lines = wrap_spans(spans(said), width)[: NOTE_ROWS + 1]
        lines += wrap_spans(spans(self.panel.note), width)
        return lines + [[]] * (NOTE_ROWS - len(lines) if self.panel.rows else bool(lines))

    def _draw_reading(self, canvas: Canvas, body: Rect, lines: list[list[Span]]) -> str:
        """Returns what Up and Down do."""
        below = body.rows(len(lines) + 1, body.height - len(lines) - 1)
        chart = next((block for block in self.panel.blocks if isinstance(block, Chart)), None)
        if chart and chart.curves and below.height >= SHORTEST:
            canvas.put_lines(body, lines)
            for number, place in enumerate(draw_chart(canvas, below, chart, self._scrolled)):
                canvas.region(place, partial(self._scroll_to, number))
            for key, step in STEPS.items():
                canvas.keys[key] = partial(self._scroll_to, self._scrolled + step // abs(step))
            return _("follow a line")
        hidden, way = max(0, len(lines) - body.height), -1 if self.panel.from_end else 1
        scrolled = max(0, min(self._scrolled, hidden))
        top = hidden - scrolled if self.panel.from_end else scrolled
        canvas.put_lines(body, lines[top:])
        if not hidden:
            return ""
        draw_scroll_marks(canvas, body._replace(width=body.width + 1), top, len(lines))
        for key, step in (scroll_keys(body.height - 1) | {" ": body.height - 1}).items():
            canvas.keys[key] = partial(self._scroll_to, scrolled + way * step)
        return _("scroll")


def _draw_buttons(canvas: Canvas, rect: Rect, lines: list[dict[str, Offer]], hints: Hints) -> None:
    x = rect.x
    for y, buttons in enumerate(lines, rect.y):
        x = rect.x
        for key, offer in buttons.items():
            primary = offer.primary or key in ("enter", "y")
            x = canvas.button(x, y, key, offer.label, primary=primary, enabled=offer.enabled) + 2
    draw_hints(canvas, Rect(x + 1, rect.bottom - 1, rect.right - x + 1, 1), hints)


def _flowed(buttons: dict[str, Offer], width: int) -> list[dict[str, Offer]]:
    lines: list[dict[str, Offer]] = []
    left = 0
    for key, offer in buttons.items():
        if (cells := button_width(key, offer.label)) > left:
            lines.append({})
            left = width
        lines[-1][key] = offer
        left -= cells + 2
    return lines
