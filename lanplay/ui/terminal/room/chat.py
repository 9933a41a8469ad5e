"""Talking to the room, from the two rows at the foot of the screen."""

from lanplay.client.models import Model
from lanplay.client.offers import Choice
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, shorten, width_of
from lanplay.ui.terminal.kit.field import Field
from lanplay.ui.terminal.kit.page import Page, draw_footer
from protocol.text import CHAT_CHARS


class ChatBar(Page[object]):
    """A draft outlasts Esc, and a line that the room did not take comes back into it."""

    mode = ""  # the offer that it is open for: say or react
    _draft = _last_sent = _returned = ""

    def open(self, mode: str) -> None:
        if mode == "say":
            self._field = Field(self._draft, CHAT_CHARS)
        elif self.mode == "say":
            self._draft = self._field.text
        self.mode = mode

    def close(self) -> None:
        self.open("")

    @property
    def _reactions(self) -> dict[str, Choice]:
        offer = self.model.offer("react")
        return {str(number): each for number, each in enumerate(offer.choices if offer else (), 1)}

    def update(self, model: Model) -> None:
        super().update(model)
        offer = model.offer("say")
        before, self._returned = self._returned, offer.value if offer else ""
        if self._returned and self._returned != before:
            mode = self.mode
            self.close()
            self._draft = f"{self._returned.removeprefix(before)} {self._draft}".strip()
            self.open(mode)

    def key(self, key: str) -> None:
        if self.mode == "react":
            self.close()
            if key in self._reactions:
                self.use("react", self._reactions[key].id)
        elif key == "escape":
            self.close()
        elif key == "enter":
            self._say()
        elif key == "tab":
            self.open("react")
        elif key == "up" and not self._field.text:
            self._field.paste(self._last_sent)
        else:
            self._field.key(key)

    def paste(self, text: str) -> None:
        self._field.paste(text)

    def _say(self) -> None:
        self.close()
        line, self._draft = self._draft.strip(), ""
        if line:
            self._last_sent, self._returned = line, ""
            self.use("say", line)
        if self._draft:  # it came straight back
            self.open("say")

    def draw(self, canvas: Canvas) -> None:
        # A button presses its key, which would now be typed. So a click elsewhere only leaves.
        canvas.region(canvas.area, self.close)
        canvas.keys.clear()
        rule, line = canvas.height - 2, canvas.area.rows(canvas.height - 1)
        canvas.fill(line)
        draw_footer(canvas, ())
        if self.mode == "react":
            canvas.put(1, rule, " " + _("React with a number, or Esc to leave") + " ", "accent")
            self._draw_reactions(canvas, line)
            return
        refusal = str(self.model.note) if self._returned else ""
        warning = refusal or self.model.status.mine * _("Your turn: press Esc to play")
        title = warning or _("Chat")
        x = canvas.put(1, rule, f" {title} ", "bad" if warning else "accent") + 1
        buttons = (("enter", _("Send")), ("escape", _("Back")), ("tab", _("React")))
        for key, label in buttons[: 1 if refusal else None]:
            x = canvas.button(x, rule, key, label) + 1
        if len(self._field.text) > CHAT_CHARS - 40:
            canvas.put_right(line.right - 1, rule, f" {len(self._field.text)}/{CHAT_CHARS} ", "bad")
        self._field.draw(canvas, line)
        canvas.region(line, "end")

    def _draw_reactions(self, canvas: Canvas, line: Rect) -> None:
        widths = [width_of(reaction.label) for reaction in self._reactions.values()]
        widest = max(widths, default=0)
        while sum(min(width, widest) + 5 for width in widths) > line.width:
            widest -= 1
        x = line.x + 1
        for key, reaction in self._reactions.items():
            x = canvas.button(x, line.y, key, shorten(reaction.label, widest)) + 1
