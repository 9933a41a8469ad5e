"""The box in which a raise is sized. It only edits text: the table sends it on Enter."""

from lanplay.client.amounts import read_amount
from lanplay.client.holdem.model import Sizing
from lanplay.i18n import _, number
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, cut, width_of

_CHARS = 16
_FIELD_CELLS = 13
_PRESET_KEYS = {"min": "m", "half": "h", "pot": "p", "all-in": "a"}
_STEPS = {"up": 1, "+": 1, "wheel-up": 1, "down": -1, "-": -1, "wheel-down": -1}


class RaiseBox:
    def __init__(self, total: int) -> None:
        self.text = number(total)
        self.selected = True  # so that typing replaces it

    def key(self, key: str, sizing: Sizing) -> None:
        typed = "" if self.selected else self.text
        totals = {_PRESET_KEYS[preset.id]: preset.total.chips for preset in sizing.presets}
        in_a_word = typed[-1:].isalpha() and read_amount(typed) is None  # such as "juta"
        if key in totals and not in_a_word:
            self._select(totals[key])
        elif key in _STEPS:
            total = (read_amount(self.text) or 0) + _STEPS[key] * sizing.step
            self._select(min(max(total, sizing.least), sizing.most))
        elif key in ("backspace", "c-u"):
            self.text, self.selected = typed[:-1] if key == "backspace" else "", False
        elif len(key) == 1 and (typed or key != "r"):
            self.type(key)

    def type(self, text: str) -> None:
        """Text that is too long is spoilt, since its stump might be another amount."""
        text = text if self.selected else self.text + text
        self.text = text if len(text) <= _CHARS else text[:_CHARS] + "…"
        self.selected = False

    def _select(self, total: int) -> None:
        self.text, self.selected = number(total), True

    def draw(self, canvas: Canvas, rows: Rect, sizing: Sizing, note: list[Span]) -> None:
        y = rows.y
        x = canvas.put(rows.x, y, sizing.label, "accent") + 1
        field = Rect(x, y, max(_FIELD_CELLS, width_of(self.text) + 2), 1)
        canvas.fill(field, "button")
        typed: list[Span] = [(self.text, "strong"), ("_", "accent")]
        canvas.put(x + 1, y, [(self.text, "chosen")] if self.selected and self.text else typed)
        x = field.right + 1
        if note:
            canvas.put(x, y, cut(note, rows.right - x))
        else:
            x = canvas.button(x, y, "enter", _("OK"), primary=True) + 1
            for key in "-+":
                end = canvas.put(x, y, f"[{key}]", "key", "button")
                canvas.region(Rect(x, y, end - x, 1), key)
                x = end + 1
            canvas.put(x + 1, y, sizing.span)
        _draw_presets(canvas, rows, sizing)


def _draw_presets(canvas: Canvas, rows: Rect, sizing: Sizing) -> None:
    labels = [f"{preset.label} {preset.total.text}" for preset in sizing.presets]
    if sum(width_of(label) + 6 for label in (*labels, _("Back"))) > rows.width:
        labels = [preset.label for preset in sizing.presets]
    x = rows.x
    for preset, label in zip(sizing.presets, labels, strict=True):
        x = canvas.button(x, rows.y + 1, _PRESET_KEYS[preset.id], label) + 1
    canvas.button(x, rows.y + 1, "escape", _("Back"))
