"""One round on its game's table, a step at a time."""

from functools import partial

from lanplay.client.models import Model, ReplayModel
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, width_of, wrap_spans
from lanplay.ui.terminal.kit.page import Page, draw_footer, draw_header
from lanplay.ui.terminal.kit.spans import spans
from lanplay.ui.terminal.kit.table import view_of

_STEPS = {"left": -1, "backspace": -1, "wheel-up": -1, "right": 1, " ": 1, "enter": 1}
_STEPS |= {"wheel-down": 1, "home": -(10**9), "end": 10**9}
_TABLE_COLUMNS, _LOG_COLUMNS = 100, 36
_REMARK_ROWS = 4


class Replay(Page[ReplayModel]):
    def update(self, model: Model) -> None:
        """A table expects time to run forward, so each step gets a new one."""
        super().update(model)
        self._view = view_of(self.page.table.game)(self.use)
        self._view.update(model, self.page.table)

    def key(self, key: str) -> None:
        if key in _STEPS:
            self._go_to(max(0, min(self.page.step + _STEPS[key], self.page.steps - 1)))
        elif offer := self.offered(self._keys, key.removeprefix("page")):
            self.take(offer)
        elif len(key) == 1:
            self._view.key(key, self.model, self.page.table)

    @property
    def _keys(self) -> dict[str, str]:
        """Up and Down go as they do in the list."""
        above, below = ("later", "earlier") if self.page.newest_first else ("earlier", "later")
        return {
            "eyes": "v", above: "up", below: "down", "export": "e", "next_mark": "m",
            "list": "escape",
        }  # fmt: skip

    def _go_to(self, step: int) -> None:
        self.use("step", str(step))

    def draw(self, canvas: Canvas) -> None:
        page, table = self.page, self.page.table
        draw_header(canvas, table.title.upper(), table.details, page.eyes)
        offers = ((key, self.model.offer(id)) for id, key in self._keys.items() if id != "list")
        hints = [(key, offer.label) for key, offer in offers if offer]
        draw_footer(canvas, hints, [("escape", _("list"))])
        self._draw_controls(canvas, canvas.height - 2)
        side = _LOG_COLUMNS if canvas.width >= _TABLE_COLUMNS + _LOG_COLUMNS else 0
        cloth = Canvas(canvas.width - side, canvas.height - 3, canvas.look)
        self._view.draw(cloth, self.model, table)
        remark = wrap_spans(spans(page.remark), cloth.width - 2)[:_REMARK_ROWS]
        foot = cloth.area.rows(cloth.height - len(remark), len(remark))
        cloth.fill(foot)
        cloth.put_lines(foot.inset(1, 0), remark)
        cloth.region(cloth.area, "right")  # over the table's own, which would make moves
        if page.marks:
            cloth.region(foot, "m")
        canvas.paste(0, 1, cloth)
        if side:
            canvas.fill(Rect(cloth.width, 1, 1, cloth.height), char="│", ink="edge")
            log = Rect(cloth.width + 2, 1, side - 3, cloth.height)
            news = (spans(line) for line in reversed(table.news))
            lines = [line for sentence in news for line in wrap_spans(sentence, log.width)]
            canvas.put_lines(log, lines[-log.height :])

    def _draw_controls(self, canvas: Canvas, y: int) -> None:
        """Buttons at both ends of a bar that can be clicked anywhere."""
        now, steps = self.page.step, self.page.steps
        canvas.fill(canvas.area.rows(y))
        x = 1
        for key, label in ("home", "|◂"), ("left", "◂"), ("right", "▸"), ("end", "▸|"):
            enabled = now > 0 if _STEPS[key] < 0 else now < steps - 1
            x = canvas.button(x, y, key, label, primary=key == "right", enabled=enabled) + 1
        count = _("step {step} of {steps}")
        canvas.put_right(canvas.width - 1, y, count.format(step=now + 1, steps=steps))
        cells = canvas.width - x - width_of(count.format(step=steps, steps=steps)) - 3
        for cell in range(cells):
            step = round(cell * (steps - 1) / (cells - 1))
            canvas.put(x + 1 + cell, y, [("█", "accent") if step <= now else ("░", "dim")])
            canvas.region(Rect(x + 1 + cell, y, 1, 1), partial(self._go_to, step))
        for step in self.page.marks:
            cell = round(step * (cells - 1) / (steps - 1))
            canvas.put(x + 1 + cell, y, "!", "chosen")
            canvas.region(Rect(x + 1 + cell, y, 1, 1), partial(self._go_to, step))


PAGE = Replay
