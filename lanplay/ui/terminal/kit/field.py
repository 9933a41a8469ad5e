"""One line of text being typed."""

from lanplay.ui.terminal.kit.canvas import Canvas, Rect, width_of


class Field:
    def __init__(self, text: str, limit: int) -> None:
        self.text = text
        self._limit = limit
        self._cursor = len(text)

    def key(self, key: str) -> None:
        before, after = self.text[: self._cursor], self.text[self._cursor :]
        match key:
            case "backspace":
                before = before[:-1]
            case "delete":
                after = after[1:]
            case "c-u":
                before = ""
            case "left":
                before, after = before[:-1], before[-1:] + after
            case "right":
                before, after = before + after[:1], after[1:]
            case "home":
                before, after = "", self.text
            case "end":
                before, after = self.text, ""
            case _ if len(key) == 1 and key.isprintable() and len(self.text) < self._limit:
                before += key
        self.text, self._cursor = before + after, len(before)

    def paste(self, text: str) -> None:
        for char in " ".join(text.split())[: self._limit]:
            self.key(char)

    def draw(self, canvas: Canvas, line: Rect) -> None:
        before, after = self.text[: self._cursor], self.text[self._cursor :]
        while width_of(before) > line.width - 4:
            before = before[1:]
        strip = Canvas(line.width, 1, canvas.look)
        strip.fill(strip.area, "button")
        strip.put(0, 0, "›", "accent")
        strip.put(2, 0, [(before, "strong"), (after[:1] or " ", "chosen"), (after[1:], "strong")])
        canvas.paste(line.x, line.y, strip)
