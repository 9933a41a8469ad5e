"""The Hold'em table: where everything goes, and what the dealer says."""

from collections.abc import Callable
from itertools import takewhile

from msgspec.structs import replace

from engine.cards import Cards
from engine.holdem.view import Stakes, View
from lanplay.i18n import N_, _, ngettext
from lanplay.ui.terminal.kit.canvas import Canvas, Mouse, Rect, Span, cut, width_of
from lanplay.ui.coach import soonest
from lanplay.client.holdem.aids import Aids
from lanplay.ui.terminal.holdem.buttons import draw_buttons
from lanplay.client.holdem.controls import Controls, my_choices
from lanplay.ui.terminal.holdem.felt import draw_board, draw_middle
from lanplay.ui.terminal.holdem.layout import Layout, lay_out
from lanplay.ui.terminal.holdem.seats import draw_seats
from lanplay.ui.terminal.holdem.showdown import Line, account, draw_account, winning_hands, wins
from lanplay.client.holdem.words import chips, stakes_text
from lanplay.client.scenes import Intent
from lanplay.ui.terminal.kit.table import Table, draw_chat, latest_chat, news, text_margin
from protocol import messages
from protocol.seen import Seen
from protocol.settings import game_options

_STREETS = {0: N_("pre-flop"), 3: N_("flop"), 4: N_("turn"), 5: N_("river")}
_CHAT_ROW, _RULE_ROW = 1, 2  # of the lower rows
_STEPS = {"tab": 1, "down": 1, "wheel-down": 1, "s-tab": -1, "up": -1, "wheel-up": -1}


class HoldemTable(Table):
    def __init__(self, send: Callable[[Intent], None]) -> None:
        super().__init__(send)
        self._controls = Controls(send)
        self._aids = Aids()
        self._hidden = False
        self._chosen: int | None = None  # the win whose five cards stand out

    @property
    def typing(self) -> bool:
        return self._controls.amount is not None

    def update(self, seen: Seen) -> None:
        self._controls.update(seen)
        self._aids.update(seen)
        if not seen.view.result or (self._chosen or 0) >= len(wins(seen)):
            self._chosen = None

    def repaint_in(self, seen: Seen, now: float) -> float | None:
        return soonest(self._aids.poll(), super().repaint_in(seen, now))

    def key(self, key: str, seen: Seen) -> None:
        if key == "v":
            self._hidden = not self._hidden
        elif seen.view.result and key in _STEPS:
            self._chosen = (self._win(seen) + _STEPS[key]) % len(wins(seen))
        elif key in ("h", "o") and not (self.typing or self._controls.doubt):
            self._controls.note = ""
            self._aids.key(key, seen)
        elif not self.replaying:
            advice = self._aids.advice
            self._controls.key(key, seen, advice.action.to if advice else 0)

    def mouse(self, mouse: Mouse, seen: Seen) -> None:
        if isinstance(mouse.target, Line) and mouse.target.win < len(wins(seen)):
            self._chosen = mouse.target.win

    def _win(self, seen: Seen) -> int:
        """The one that was chosen, or else my first, or else the main pot's."""
        mine = (n for n, (winners, _text) in enumerate(wins(seen)) if seen.seat in winners)
        return next(mine, 0) if self._chosen is None else self._chosen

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
        pots = [("tab", _("next pot"))] if len(wins(seen)) > 1 else []
        if not seen.view.hand:
            return pots
        steps = [("↑↓", _("one big blind"))] if self.typing else []
        odds = [("o", _("hide odds") if self._aids.showing_odds else _("odds"))]
        odds *= seen.room.settings.aids and not self.typing
        return [*pots, *steps, *odds, ("v", _("show cards") if self._hidden else _("hide cards"))]

    def draw_undealt(self, canvas: Canvas, seen: Seen) -> None:
        layout, options = lay_out(canvas, seen), game_options(seen.room.settings)
        under = draw_board(canvas, layout.felt, layout.size, _("No-limit Texas Hold'em"))
        if not options.tournament or not seen.room.settled:
            stakes = Stakes(options.small_blind, options.big_blind, options.ante)
            canvas.centre(under, under.y, stakes_text(stakes))
        canvas.centre(under, under.y + 1, _("Chips are only for play."), "dim")
        draw_seats(canvas, layout, seen, self._hidden)
        greeting = _("Welcome to the table! I deal when you are ready.")
        if seen.room.phase != "playing" and not seen.frozen:
            _draw_dealer(canvas, layout.lower, [(greeting, "plain")])
        draw_chat(canvas, layout.lower.y + _CHAT_ROW, seen)
        self.draw_rule(canvas, layout.lower.y + _RULE_ROW, seen)

    def draw(self, canvas: Canvas, seen: Seen) -> None:
        view: View = seen.view
        if view.result:
            self._draw_ending(canvas, seen)
            return
        layout = lay_out(canvas, seen)
        lower = layout.lower
        self._draw_table(canvas, layout, seen, [])
        _draw_dealer(canvas, lower, _narration(seen, lower.width))
        draw_chat(canvas, lower.y + _CHAT_ROW, seen)
        mine, rule = my_choices(seen), lower.y + _RULE_ROW
        owed = 0 if view.turn is None else view.price - view.bets[view.turn]
        call = mine.call if mine else owed
        price = _("{chips} to call").format(chips=chips(call)) if call else ""
        self.draw_rule(canvas, rule, seen, right=price)
        rows, aid = lower._replace(y=rule + 1, height=2), self._aids.line(seen, self._hidden)
        if mine and not self.replaying:
            draw_buttons(canvas, rows, seen, self._controls, mine, aid)
        elif aid:
            canvas.put(rows.x, rows.y, cut([aid], rows.width))

    def _draw_table(self, canvas: Canvas, layout: Layout, seen: Seen, hands: list[Cards]) -> None:
        draw_middle(canvas, layout.felt, layout.size, seen.view, hands)
        canvas.centre(layout.felt, layout.felt.y, f" {stakes_text(seen.view.stakes)} ", "dim")
        draw_seats(canvas, layout, seen, self._hidden, sum(hands, ()))

    def _draw_ending(self, canvas: Canvas, seen: Seen) -> None:
        """The rule moves up to make room for the account, at the dealer's cost, not the chat's."""
        view: View = seen.view
        win = self._win(seen)
        lines = account(seen, win, canvas.width - 2 * text_margin(canvas))
        other_rows = 2 + bool(latest_chat(seen))  # the rule, the frame's button and the chat
        layout = lay_out(canvas, seen, len(lines) + other_rows)
        self._draw_table(canvas, layout, seen, winning_hands(view, wins(seen)[win][0]))
        lower = layout.lower
        rows = min(len(lines), lower.height - other_rows)
        rule = lower.bottom - 2 - rows
        if len(lines) == 1:
            _draw_dealer(canvas, lower, _narration(seen, lower.width))
        draw_chat(canvas, rule - 1, seen)
        gain = None if seen.seat is None else seen.view.result.scores[seen.seat]
        label = _("Showdown") if any(view.shown) else _("Hand over")
        right = _("this hand: {chips}").format(chips=f"{gain:+,}") if gain else ""
        label = _("YOU WIN!") if gain and gain > 0 else label
        if answer := self._aids.line(seen, self._hidden):  # to h or o, with no row of its own
            label, right = answer[0], ""
        self.draw_rule(canvas, rule, seen, right, label)
        draw_account(canvas, lower._replace(y=rule + 1, height=rows), lines, win)


def _level(stakes: Stakes) -> str:
    text = ngettext(
        "level {level} ({count} hand left)", "level {level} ({count} hands left)", stakes.hands_left
    )
    return text.format(level=stakes.level, count=stakes.hands_left)


def _draw_dealer(canvas: Canvas, lower: Rect, words: list[Span]) -> None:
    canvas.put(lower.x, lower.y, cut([(_("Dealer:") + " ", "good"), *words], lower.width))


def _narration(seen: Seen, width: int) -> list[Span]:
    """The latest sentences that fit, back to the end of the last hand at most."""
    width -= width_of(_("Dealer:")) + 1
    log = tuple(entry for entry in seen.log if not isinstance(entry, messages.Chat))
    recent = list(takewhile(lambda entry: not isinstance(entry, messages.Result), log[::-1]))
    said: list[Span] = []
    for sentence in news(replace(seen, log=tuple(recent[::-1]) or log[:-1])):
        span: Span = (sentence + "  ", "dim") if said else (sentence, "plain")
        if said and width_of([span, *said]) > width:
            break
        said.insert(0, span)
    return said


TABLE = HoldemTable
