"""Talking to the room, from the two rows at the foot of the screen."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from time import monotonic

from msgspec.structs import replace

from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Text, shorten, width_of, wrap
from lanplay.client.scenes import Intent
from lanplay.ui.terminal.kit.field import Field
from lanplay.ui.terminal.kit.page import draw_footer
from lanplay.client.words import log_text, reaction_text
from protocol.messages import REACTIONS, Chat, Refused, Say
from protocol.seen import Seen
from protocol.text import CHAT_CHARS, clean

FADE_SECONDS = 30
_REACTION_KEYS = {str(number): reaction for number, reaction in enumerate(REACTIONS, 1)}


class ChatBar:
    """It stays open after a line is sent, so that the next line cannot play cards by accident."""

    def __init__(self, send: Callable[[Intent], None]) -> None:
        self.typing = self.reacting = False
        self._send = send
        self._field = Field("", CHAT_CHARS)
        self._last_sent = ""
        self._unheard: list[str] = []  # sent, and not yet back from the room
        self._heard: Chat | None = None
        self._refused: Refused | None = None
        self._lost = False
        self._latest: Chat | None = None  # from anyone
        self._fades_at = 0.0

    @property
    def active(self) -> bool:
        return self.typing or self.reacting

    def start_typing(self) -> None:
        self.typing, self.reacting = True, False

    def start_reacting(self) -> None:
        self.typing, self.reacting = False, True

    def close(self) -> None:
        self.typing = self.reacting = False

    def update(self, seen: Seen) -> None:
        """What the room refused, or may never have heard, goes back into the draft."""
        if (latest := next(_latest_chat(seen), None)) is not self._latest:
            self._latest, self._fades_at = latest, monotonic() + FADE_SECONDS
        mine = [chat for chat in _latest_chat(seen) if chat.player == seen.me]
        for chat in takewhile(lambda chat: chat is not self._heard, mine):
            if chat.text in self._unheard:
                self._unheard.remove(chat.text)
        self._heard = mine[0] if mine else None
        refused, before, self._refused = seen.refused, self._refused, seen.refused
        self._lost = seen.lost
        chatty = refused and refused is not before and refused.refusal.code == "chatty"
        if chatty or (seen.lost and self._unheard):
            self._draft(" ".join(filter(None, [*self._unheard, self._field.text])))
            self._unheard = []

    def faded(self, seen: Seen) -> Seen:
        """What the table shows: old talk leaves it, and comes back while a reply is typed."""
        if self._latest is None or self.active or monotonic() < self._fades_at:
            return seen
        return replace(seen, log=tuple(entry for entry in seen.log if not isinstance(entry, Chat)))

    def repaint_in(self, now: float) -> float | None:
        return self._fades_at - now if now < self._fades_at else None

    def key(self, key: str) -> None:
        if self.reacting:
            self.close()
            if key in _REACTION_KEYS:
                self._send(Say(reaction=_REACTION_KEYS[key]))
        elif key == "escape" or (key == "enter" and not self._field.text.strip()):
            self.close()
        elif key == "enter":
            self._say()
        elif key == "tab":
            self.start_reacting()
        elif key == "up" and not self._field.text:
            self._draft(self._last_sent)
        else:
            self._field.key(key)

    def paste(self, text: str) -> None:
        if self.typing:
            self._field.paste(text)

    def _draft(self, text: str) -> None:
        self._field = Field(text, CHAT_CHARS)

    def _say(self) -> None:
        if self._lost:
            return
        text = self._field.text
        self._draft(text[CHAT_CHARS:])  # refused lines, put back together, can be too long for one
        if line := clean(text[:CHAT_CHARS], CHAT_CHARS):
            self._last_sent = line
            self._unheard.append(line)
            self._send(Say(line))

    def draw(self, canvas: Canvas, refusal: str, *, my_turn: bool) -> None:
        # A button presses its key, which would now be typed. So a click elsewhere only leaves.
        canvas.region(canvas.area, self.close)
        draw_footer(canvas, ())
        rule, line = canvas.height - 2, Rect(0, canvas.height - 1, canvas.width, 1)
        if self.reacting:
            canvas.put(1, rule, " " + _("React with a number, or Esc to leave") + " ", "accent")
            self._draw_reactions(canvas, line)
            return
        if self._lost:
            refusal = _("Not connected: your line will wait here.")
        title = refusal or (_("Your turn: press Esc to play") if my_turn else _("Chat"))
        x = canvas.put(1, rule, f" {title} ", "bad" if refusal or my_turn else "accent") + 1
        buttons = (("enter", _("Send")), ("escape", _("Back")), ("tab", _("React")))
        for key, label in buttons[: 1 if refusal else None]:
            x = canvas.button(x, rule, key, label) + 1
        if len(self._field.text) > CHAT_CHARS - 40:
            canvas.put_right(line.right - 1, rule, f" {len(self._field.text)}/{CHAT_CHARS} ", "bad")
        self._field.draw(canvas, line)
        canvas.region(line, "end")

    def _draw_reactions(self, canvas: Canvas, line: Rect) -> None:
        labels = [reaction_text(reaction) for reaction in REACTIONS]
        spare = line.width - 5 * len(labels)
        widest = max(map(width_of, labels))
        while sum(min(width_of(label), widest) for label in labels) > spare:
            widest -= 1
        x = line.x + 1
        for key, label in zip(_REACTION_KEYS, labels, strict=True):
            x = canvas.button(x, line.y, key, shorten(label, widest)) + 1


def _latest_chat(seen: Seen) -> Iterator[Chat]:
    return (entry for entry in reversed(seen.log) if isinstance(entry, Chat))


def chat_backwards(seen: Seen, width: int) -> Iterator[Text]:
    """The lines of chat, last first. Indenting stops a long one passing for someone else's."""
    for chat in _latest_chat(seen):
        lines = wrap(log_text(chat) or "", width - 1)
        yield from (" " + line for line in reversed(lines[1:]))
        yield from lines[:1]
