"""The rule above my hand: whose turn it is, the turn clock and the time bank."""

import math

from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Span, shorten, width_of
from lanplay.ui.terminal.kit.theme import Ink
from lanplay.client.room.trouble import interrupted
from protocol.seen import Seen

CLOCK_CELLS = 10
HURRY_SECONDS = 5
_NAME_CELLS = 16


def may_move(seen: Seen) -> bool:
    return seen.my_turn and not seen.frozen


def bot_plays_for_me(seen: Seen) -> bool:
    return seen.seat is not None and seen.room.seats[seen.seat].presence == "bot_plays"


def must_move(seen: Seen) -> bool:
    """Whether the table waits for the reader in person."""
    return may_move(seen) and not bot_plays_for_me(seen)


def next_tick(seen: Seen, now: float) -> float | None:
    """Seconds until the clock shows another number."""
    if seen.deadline is None or seen.frozen:
        return None
    left = seen.deadline - now + (seen.bank if now >= seen.deadline else 0)
    return (left % 1 or 1) if left > 0 else None


def draw_rule(
    canvas: Canvas, y: int, seen: Seen, now: float | None, right: str = "", label: str = ""
) -> None:
    """Doubled when I am to move. `label` replaces whose turn it is. A replay has no `now`."""
    urgent = now is not None and must_move(seen)
    canvas.put(0, y, ("═" if urgent else "─") * canvas.width, "accent" if urgent else "edge")
    label = label or _whose_turn(seen, replaying=now is None)
    x = canvas.put(1, y, f" {label} ", "accent" if urgent else "plain") if label else 1
    if now is not None and seen.deadline is not None and not seen.frozen:
        bar, count = _clock(seen.deadline - now, seen.room.settings.clock, seen.bank)
        roomy = x + width_of(bar + count) + width_of(right) + 5 <= canvas.width
        x = canvas.put(x + 1, y, bar + count if roomy else count)
    if right:
        canvas.put_right(canvas.width - 1, y, shorten(f" {right} ", canvas.width - x - 2))


def _whose_turn(seen: Seen, replaying: bool) -> str:
    if interrupted(seen):
        return ""
    if seen.to_act is None:
        return _("PAUSED") if seen.room.paused else ""
    if replaying or (may_move(seen) and bot_plays_for_me(seen)):
        sentence = _("{name} to move")
    elif seen.room.paused:
        sentence = _("PAUSED · you are next") if seen.my_turn else _("PAUSED · {name} is next")
    else:
        sentence = _("YOUR TURN") if seen.my_turn else _("Waiting for {name}")
    return sentence.format(name=shorten(seen.names[seen.to_act], _NAME_CELLS))


def _clock(left: float, limit: float, bank: float) -> tuple[list[Span], list[Span]]:
    """A bar, and the same in words. The bank starts to run when `left` falls below zero."""
    if left <= 0 < bank:
        seconds = max(0, math.ceil(left + bank))
        count = _("TIME BANK {seconds}s").format(seconds=seconds)
        return _bar(seconds, bank, "bad"), [(f" {count} ", "bad")]
    seconds = max(0, math.ceil(left))
    ink: Ink = "bad" if seconds <= HURRY_SECONDS else "accent"
    words: list[Span] = [(" " + _("{seconds}s").format(seconds=seconds) + " ", ink)]
    if bank:
        words.append((_("+{seconds}s bank").format(seconds=math.ceil(bank)) + " ", "dim"))
    return _bar(seconds, limit, ink), words


def _bar(seconds: int, limit: float, ink: Ink) -> list[Span]:
    full = math.ceil(CLOCK_CELLS * seconds / max(limit, seconds, 1))
    return [(" " + "█" * full, ink), ("░" * (CLOCK_CELLS - full), "dim")]
