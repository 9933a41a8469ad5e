"""The two rows under the rule: a line of guidance, and the buttons."""

from engine.holdem.view import CALL, CHECK, FOLD, Choices, View
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, cut, shorten, width_of
from lanplay.client.holdem.controls import Controls, sizes
from lanplay.client.holdem.words import chips
from lanplay.ui.terminal.kit.status import may_move
from lanplay.client.words import refusal_text
from protocol.seen import Seen

_FIELD_CELLS = 13


def draw_buttons(
    canvas: Canvas, rows: Rect, seen: Seen, controls: Controls, mine: Choices, aid: Span | None
) -> None:
    trouble = controls.note
    if not trouble and seen.refused and seen.refused.turn == seen.turn:
        trouble = refusal_text(seen.room.settings.game, seen.refused.refusal)
    if controls.doubt:
        canvas.put(rows.x, rows.y, controls.doubt.question, "accent")
        x = canvas.button(rows.x, rows.y + 1, "enter", controls.doubt.yes, primary=True)
        canvas.button(x + 3, rows.y + 1, "escape", _("Go back"))
    elif controls.amount is not None:
        _draw_amount(canvas, rows, seen.view, controls, mine)
        _draw_sizes(canvas, rows, seen.view, mine)
    else:
        if trouble:
            canvas.put(rows.x, rows.y, shorten(trouble, rows.width), "bad")
        elif aid and not controls.queued:
            canvas.put(rows.x, rows.y, cut([aid], rows.width))
        elif not may_move(seen):
            canvas.put(
                rows.x, rows.y, _early_text(controls, mine), "accent" if controls.queued else "dim"
            )
        if may_move(seen):
            x = _draw_turn(canvas, rows.x, rows.y + 1, seen.view, mine)
            if seen.room.settings.aids:
                canvas.button(x + 2, rows.y + 1, "h", _("Hint"))
        else:
            _draw_early(canvas, rows.x, rows.y + 1, controls, mine)


def _call_label(mine: Choices) -> str:
    return _("Call {chips}").format(chips=chips(mine.call)) if mine.call else _("Call")


def _draw_turn(canvas: Canvas, x: int, y: int, view: View, mine: Choices) -> int:
    free = not mine.call
    x = canvas.button(x, y, "f", _("Fold"))
    x = canvas.button(x + 2, y, "k", _("Check"), primary=free, enabled=free)
    x = canvas.button(x + 2, y, "c", _call_label(mine), primary=not free, enabled=not free)
    label = _("Raise…") if view.price else _("Bet…")
    x = canvas.button(x + 2, y, "r", label, enabled=bool(mine.raises))
    shove = bool(mine.raises) or mine.call == view.stacks[view.seat or 0]
    return canvas.button(x + 2, y, "a", _("All-in"), enabled=shove)


def _early_text(controls: Controls, mine: Choices) -> str:
    if controls.queued == FOLD and mine.call:
        return _("You will fold, even if the price changes.")
    if controls.queued == FOLD:
        return _("You will check if it stays free, and fold to any bet.")
    if controls.queued:
        return _("This cancels itself if the price changes.")
    return _("Decide early, if you like:")


def _draw_early(canvas: Canvas, x: int, y: int, controls: Controls, mine: Choices) -> None:
    fold = ("f", FOLD, _("Fold") if mine.call else _("Check or fold"))
    stay = ("c", CALL, _call_label(mine)) if mine.call else ("k", CHECK, _("Check"))
    for key, action, label in (fold, stay):
        chosen = action == controls.queued
        x = canvas.button(x, y, key, f"{'●' if chosen else '○'} {label}", primary=chosen) + 2
    if controls.queued:
        canvas.button(x, y, "escape", _("Undo"))


def _draw_amount(canvas: Canvas, rows: Rect, view: View, controls: Controls, mine: Choices) -> None:
    y, amount = rows.y, controls.amount or ""
    x = canvas.put(rows.x, y, _("Raise to") if view.price else _("Bet"), "accent") + 1
    canvas.fill(Rect(x, y, _FIELD_CELLS, 1), "button")
    typed: list[Span] = [(amount, "strong"), ("_", "accent")]
    canvas.put(x + 1, y, [(amount, "chosen")] if controls.offered and amount else typed)
    x += _FIELD_CELLS + 1
    if controls.note:
        canvas.put(x, y, shorten(controls.note, rows.right - x), "bad")
        return
    x = canvas.button(x, y, "enter", _("OK"), primary=True) + 1
    for key in "-+":
        end = canvas.put(x, y, f"[{key}]", "key", "button")
        canvas.region(Rect(x, y, end - x, 1), key)
        x = end + 1
    span = _("{least} to {most}").format(least=chips(mine.raises[0]), most=chips(mine.raises[-1]))
    canvas.put(x + 1, y, span)


def _draw_sizes(canvas: Canvas, rows: Rect, view: View, mine: Choices) -> None:
    names = {"m": _("min"), "h": _("half"), "p": _("pot"), "a": _("all-in")}
    labels = {key: f"{names[key]} {chips(total)}" for key, total in sizes(view, mine).items()}
    back = {"escape": _("Back")}
    if sum(width_of(label) + 6 for label in (labels | back).values()) > rows.width:
        labels = names
    x = rows.x
    for key, label in (labels | back).items():
        x = canvas.button(x, rows.y + 1, key, label) + 1
