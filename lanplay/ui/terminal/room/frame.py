"""What a room draws over and round its table: the next step, a pause, and what nobody may miss."""

from collections.abc import Callable, Sequence

from lanplay.client.models import RoomModel, Step, Trouble
from lanplay.client.offers import Offer
from lanplay.client.text import Line
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import DOUBLE, Canvas, Rect, Span, cut, shorten, width_of, wrap
from lanplay.ui.terminal.kit.keys import ROOM_KEYS, button_width, offer_button
from lanplay.ui.terminal.kit.table import text_margin


def heading(room: RoomModel, width: int) -> tuple[Sequence[str], str]:
    """The details and the place. A stage comes before all of the place but its code."""
    table, stage = room.table, room.table.stage
    if room.lobby or stage is None:
        return [_("lobby")] if room.lobby else table.details, room.place
    needed = [*table.details[:1], *filter(None, (stage.brief, stage.coming))]
    spare = width - width_of(" · ".join((table.title, *needed))) - 8
    if spare < -3:  # not even with no place, so the round's number goes too
        return needed[-2:], ""
    places = [room.place, *room.place.split(" · ")[1:2], ""]
    fitting = next(place for place in places if not place or width_of(place) <= spare)
    return [*needed, *table.details[1:]], fitting


def draw_step(canvas: Canvas, line: Rect, step: Step) -> None:
    """Enter takes the first offer."""
    x = line.x
    for place, offer in enumerate(step.offers):
        key = ROOM_KEYS[offer.id] if place else "enter"
        x = canvas.button(x, line.y, key, offer.label, primary=not place) + 3
    words = step.countdown or str(step.text)
    canvas.put(x, line.y, shorten(words, line.right - x), "accent" if step.countdown else "dim")


def draw_pause(cloth: Canvas, pause: Step) -> None:
    box = cloth.area.rows(0, cloth.height * 2 // 3).centred(44, 5)
    cloth.fill(box)
    cloth.box(box, "accent", DOUBLE)
    cloth.centre(box, box.y + 1, _("PAUSED"), "accent")
    if pause.offers:
        label = pause.offers[0].label
        x = box.centred(button_width("enter", label), 1).x
        cloth.button(x, box.y + 3, "enter", label, primary=True)
    else:
        cloth.centre(box.inset(1, 0), box.y + 3, str(pause.text))


def draw_remark(canvas: Canvas, remark: list[Span], verdict: str, *, warning: bool) -> None:
    """On the footer's rule, where it hides nothing. A warning may be too long for it."""
    y, edge = canvas.height - 2, canvas.width - 1
    if warning:
        edge -= button_width("!", _("Warning"))
        canvas.button(edge, y, "!", _("Warning"))
    if verdict and width_of(remark) + width_of(verdict) + 8 <= edge:
        start = canvas.put_right(edge, y, [(" # ", "key"), (f"{verdict} ", "dim")])
        canvas.region(Rect(start, y, edge - start, 1), "#")
    if remark:
        canvas.put(canvas.put(canvas.put(1, y, " "), y, cut(remark, edge - 3)), y, " ")


def draw_trouble(canvas: Canvas, trouble: Trouble, wait: Offer | None) -> None:
    """Over the buttons, which are of no use now, so that the cards stay in sight."""
    strip, left = canvas.area.rows(canvas.height - 5, 3), text_margin(canvas)
    canvas.fill(strip)
    canvas.region(strip, None)
    canvas.put(0, strip.y, "━" * canvas.width, "accent")
    edge = canvas.width - left
    if wait:
        edge -= button_width("w", wait.label)
        offer_button(canvas, edge, strip.y, "w", wait)
    canvas.put(left, strip.y, f" {shorten(trouble.title, edge - left - 3)} ", "accent")
    canvas.put_wrapped(Rect(left + 1, strip.y + 1, canvas.width - 2 * left - 1, 2), trouble.text)


def draw_headlines(canvas: Canvas, headlines: Sequence[Line], dismiss: Callable[[], None]) -> None:
    lines = [line for headline in headlines for line in wrap(str(headline), canvas.width - 6)]
    band = canvas.area.rows(1, len(lines))
    canvas.fill(band, "primary")
    canvas.region(band, dismiss)
    for y, line in enumerate(lines, band.y):
        canvas.centre(band, y, line)
        canvas.put(1, y, "▸")
        canvas.put(band.right - 2, y, "◂")


def draw_alarm(canvas: Canvas, words: str) -> None:
    """In the header, which neither chat nor a new match covers."""
    alarm = f" !! {words} [#] !! "
    x = canvas.width - width_of(alarm)
    canvas.put(x, 0, alarm, "alarm", "page")
    canvas.region(Rect(x, 0, canvas.width - x, 1), "#")
