"""The Hold'em table: where everything goes, and what the dealer says."""

import time
from collections.abc import Callable
from itertools import takewhile

from msgspec.structs import replace

from engine.holdem.view import Result, Stakes, View
from lanplay.i18n import N_, _, ngettext
from lanplay.ui.canvas import Canvas, Rect, Span, cut, shorten, width_of, wrap
from lanplay.ui.holdem.buttons import draw_buttons
from lanplay.ui.holdem.controls import Controls, my_choices
from lanplay.ui.holdem.felt import draw_board, draw_middle
from lanplay.ui.holdem.layout import lay_out
from lanplay.ui.holdem.seats import draw_seats
from lanplay.ui.holdem.words import chips, hand_name, stakes_text, winnings
from lanplay.ui.scenes import Intent
from lanplay.ui.table import Table, draw_turn_rule, news, short_names
from protocol import messages
from protocol.seen import Seen
from protocol.settings import game_options

_STREETS = {0: N_("pre-flop"), 3: N_("flop"), 4: N_("turn"), 5: N_("river")}
_RULE_ROW = 2  # of the lower rows


class HoldemTable(Table):
    def __init__(self, send: Callable[[Intent], None]) -> None:
        super().__init__(send)
        self._controls = Controls(send)
        self._hidden = False

    @property
    def typing(self) -> bool:
        return self._controls.amount is not None

    def update(self, seen: Seen) -> None:
        self._controls.update(seen)

    def key(self, key: str, seen: Seen) -> None:
        if key == "v":
            self._hidden = not self._hidden
        else:
            self._controls.key(key, seen)

    def header(self, seen: Seen) -> list[str]:
        view: View = seen.view
        rounds = seen.room.settings.rounds
        hand = _("hand {round} of {rounds}") if rounds else _("hand {round}")
        parts = [hand.format(round=seen.round, rounds=rounds)]
        if view.stakes.level:
            parts.append(_level(view.stakes))
        if not view.result and len(view.table) in _STREETS:
            parts.append(_(_STREETS[len(view.table)]))
        return parts

    def footer(self, seen: Seen) -> list[tuple[str, str]]:
        if not seen.view.hand:
            return []
        steps = [("↑↓", _("one big blind"))] if self.typing else []
        return [*steps, ("v", _("show cards") if self._hidden else _("hide cards"))]

    def draw_undealt(self, canvas: Canvas, seen: Seen) -> None:
        layout, options = lay_out(canvas, seen), game_options(seen.room.settings)
        under = draw_board(canvas, layout.felt, layout.size, _("No-limit Texas Hold'em"))
        if not options.tournament or not seen.room.settled:
            stakes = Stakes(options.small_blind, options.big_blind, options.ante)
            canvas.centre(under, under.y, stakes_text(stakes))
        canvas.centre(under, under.y + 1, _("Chips are only for play."), "dim")
        draw_seats(canvas, layout, seen, self._hidden)
        greeting = _("Welcome to the table! I deal when you are ready.")
        _draw_dealer(canvas, layout.lower, [(greeting, "plain")])
        draw_turn_rule(canvas, layout.lower.y + _RULE_ROW, seen, time.monotonic())

    def draw(self, canvas: Canvas, seen: Seen) -> None:
        view: View = seen.view
        layout = lay_out(canvas, seen)
        draw_middle(canvas, layout.felt, layout.size, view)
        canvas.centre(layout.felt, layout.felt.y, f" {stakes_text(view.stakes)} ", "dim")
        draw_seats(canvas, layout, seen, self._hidden)
        lower = layout.lower
        _draw_dealer(canvas, lower, _narration(seen, lower.width - width_of(_("Dealer:")) - 1))
        if view.result:
            _draw_result(canvas, lower, seen, view.result)
            return
        mine, rule = my_choices(seen), lower.y + _RULE_ROW
        call = (
            mine.call if mine else view.price - (0 if view.turn is None else view.bets[view.turn])
        )
        price = _("{chips} to call").format(chips=chips(call)) if call else ""
        draw_turn_rule(canvas, rule, seen, time.monotonic(), right=price)
        if mine:
            draw_buttons(canvas, lower._replace(y=rule + 1, height=2), seen, self._controls, mine)


def _level(stakes: Stakes) -> str:
    text = ngettext(
        "level {level} ({count} hand left)", "level {level} ({count} hands left)", stakes.hands_left
    )
    return text.format(level=stakes.level, count=stakes.hands_left)


def _draw_dealer(canvas: Canvas, lower: Rect, words: list[Span]) -> None:
    canvas.put(lower.x, lower.y, cut([(_("Dealer:") + " ", "good"), *words], lower.width))


def _narration(seen: Seen, width: int) -> list[Span]:
    """The latest sentences that fit, back to the end of the last hand at most."""
    recent = list(takewhile(lambda entry: not isinstance(entry, messages.Result), seen.log[::-1]))
    said: list[Span] = []
    for sentence in news(replace(seen, log=tuple(recent[::-1]) or seen.log[:-1])):
        span: Span = (sentence + "  ", "dim") if said else (sentence, "plain")
        if said and width_of([span, *said]) > width:
            break
        said.insert(0, span)
    return said


def _draw_result(canvas: Canvas, lower: Rect, seen: Seen, result: Result) -> None:
    """Who won which pot with what. The rule moves up as far as it can to make room."""
    view: View = seen.view
    lines = []
    for winners, sentence in winnings(result, short_names(seen), seen.seat):
        hole = view.shown[winners[0]]
        how = hand_name(view.table + hole) if hole else _("Everyone else folded.")
        lines.append(f"{sentence} {how}")
    most = lower.height - 2
    wrapped = [part for line in lines for part in wrap(line, lower.width)]
    if len(wrapped) <= most:
        lines = wrapped
    elif len(lines) > most:
        lines[most - 1 :] = [_("Press l to see who won the other pots.")]
    rule = lower.bottom - 2 - len(lines)
    if len(lines) > 1:  # the dealer would say the same, cut short
        canvas.fill(lower)
    gain = None if seen.seat is None else result.scores[seen.seat]
    label = (
        _("YOU WIN!") if gain and gain > 0 else _("Showdown") if any(view.shown) else _("Hand over")
    )
    right = _("this hand: {chips}").format(chips=f"{gain:+,}") if gain else ""
    draw_turn_rule(canvas, rule, seen, time.monotonic(), right=right, label=label)
    for y, line in enumerate(lines, rule + 1):
        canvas.put(lower.x, y, shorten(line, lower.width), "accent")


TABLE = HoldemTable
