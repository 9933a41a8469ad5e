"""The Hold'em table: where everything goes, and which key takes which offer."""

import re
from typing import cast

from lanplay.client.holdem.model import HoldemFelt, Win
from lanplay.client.models import Model, Table
from lanplay.client.text import NOTHING
from lanplay.i18n import N_, _
from lanplay.ui.terminal.holdem.felt import draw_middle
from lanplay.ui.terminal.holdem.keys import KEY_HELP, KEYS
from lanplay.ui.terminal.holdem.layout import Layout, lay_out
from lanplay.ui.terminal.holdem.raise_box import RaiseBox
from lanplay.ui.terminal.holdem.seats import draw_seats
from lanplay.ui.terminal.holdem.showdown import Row, account, draw_account
from lanplay.ui.terminal.kit.canvas import Canvas, Mouse, Rect, Span, cut, width_of, wrap_spans
from lanplay.ui.terminal.kit.keys import ANSWERS, MOVES, Hints, UseOffer, offer_button
from lanplay.ui.terminal.kit.status import draw_status
from lanplay.ui.terminal.kit.table import TableView, draw_chat, text_margin

_RULE_ROW = 2  # of the lower rows
_SIZE = "([mhpa]|[0-9.,]+(k|rb?|jt?)?)"


class HoldemTable(TableView):
    KEYS = KEYS | {"deal": "enter"}  # the frame takes it, but the teacher names it
    KEY_HELP = KEY_HELP
    HOW = N_("Type the total, then press Enter.")

    def __init__(self, use: UseOffer) -> None:
        super().__init__(use)
        self._box: RaiseBox | None = None
        self._turn = 0
        self._last_key = ""
        self._read = NOTHING  # a note that the box has no more reason to show
        self._win = 0  # whose five cards stand out
        self._wins: tuple[Win, ...] = ()

    @property
    def typing(self) -> bool:
        return self._box is not None

    def spells_move(self, text: str) -> bool:
        """A number alone is more likely pasted, such as a room's code."""
        return bool(re.fullmatch(_SIZE if self._box else f"r{_SIZE}", text))

    def update(self, model: Model, table: Table) -> None:
        felt = _felt(table)
        if model.turn != self._turn or felt.sizing is None:
            self._turn, self._box = model.turn, None
        if felt.wins != self._wins:
            self._wins, self._win = felt.wins, felt.first_win

    def key(self, key: str, model: Model, table: Table) -> None:
        felt, raising = _felt(table), model.offer("raise")
        # The k of 2k is no check, even if the box could not open or has closed.
        thousands = key == "k" and self._last_key.isdecimal()
        self._read, self._last_key = model.note, key
        if model.question:
            if key in ANSWERS:
                self.use(ANSWERS[key])
        elif self._box and felt.sizing:
            if key == "enter":
                self._box.selected = True
                self.use("raise", self._box.text)
            elif key == "escape":
                self._box = None
            else:
                self._box.key(key, felt.sizing)
        elif felt.wins and key in MOVES:
            self._win = (self._win + MOVES[key]) % len(felt.wins)
        elif raising and (key == KEYS["raise"] or key.isdecimal() or thousands):
            if raising.enabled and felt.sizing:
                self._box = RaiseBox(felt.sizing.start)
                self._box.key(key, felt.sizing)
            else:
                self.use("raise")
        else:
            early = "early_fold" in felt.moves
            ids = [id for id in KEYS if KEYS[id] == key and model.offer(id)]
            if ids and (key != "escape" or "undo" in felt.moves):
                self.use(ids[-1] if early else ids[0])

    def paste(self, text: str) -> None:
        if self._box:
            self._box.type(" ".join(text.split()))

    def mouse(self, mouse: Mouse, model: Model, table: Table) -> None:
        if isinstance(mouse.target, Row) and mouse.target.win < len(self._wins):
            self._win = mouse.target.win

    def footer(self, model: Model, table: Table) -> Hints:
        felt = _felt(table)
        if self._box:
            return [] if model.question else [("↑↓", _("one big blind"))]
        ids = ("show_odds", "hide", "ask_straddle") if felt.hole.cards else ()
        offers = filter(None, map(model.offer, ids))
        pots = [("tab", _("next pot"))] if len(felt.wins) > 1 else []
        return pots + [(KEYS[offer.id], offer.label) for offer in offers if offer.enabled]

    def draw(self, canvas: Canvas, model: Model, table: Table) -> None:
        felt = _felt(table)
        if felt.wins:
            self._draw_ending(canvas, table, felt)
            return
        layout = lay_out(canvas, table)
        lower = layout.lower
        _draw_upper(canvas, layout, table, felt, None)
        # A long note, such as a hint, takes the chat's row or else the dealer's, and then both.
        said = NOTHING if self._box or model.question else model.note
        note = wrap_spans(self.spans(said), lower.width)
        rule = _RULE_ROW - min(_RULE_ROW, len(note[1:]) * table.dealt)
        if rule > bool(table.chat):
            self._draw_dealer(canvas, lower, table, felt)
        if rule:
            draw_chat(canvas, lower.y + rule - 1, table)
        draw_status(canvas, lower.y + rule, table.status, felt.aside)
        if table.dealt:
            rows = lower.rows(rule + 1, lower.height - rule - 1)
            self._draw_controls(canvas, rows, model, felt)

    def _draw_controls(self, canvas: Canvas, rows: Rect, model: Model, felt: HoldemFelt) -> None:
        x, y, question = rows.x, rows.bottom - 1, model.question
        if question and question.move:
            canvas.put(x, rows.y, question.title, "accent")
            x = canvas.button(x, y, "enter", question.yes, primary=True)
            canvas.button(x + 3, y, "escape", question.no)
            return
        if self._box and felt.sizing:
            note = [] if model.note is self._read else self.spans(model.note)
            self._box.draw(canvas, rows, felt.sizing, note)
            return
        odds = NOTHING if "undo" in felt.moves else felt.odds
        said = self.spans(model.note or odds or felt.prompt)
        lines = wrap_spans(said, rows.width) if rows.height > 2 else [cut(said, rows.width)]
        canvas.put_lines(rows.rows(0, rows.height - 1), lines)
        for offer in filter(None, map(model.offer, felt.moves)):
            if offer.id.startswith("early_"):
                label = f"{'●' if offer.chosen else '○'} {offer.label}"
                x = canvas.button(x, y, KEYS[offer.id], label, primary=offer.chosen) + 2
            else:
                x = offer_button(canvas, x, y, KEYS[offer.id], offer) + 2
        if "fold" in felt.moves and (hint := model.offer("hint")) and hint.enabled:
            offer_button(canvas, x, y, KEYS["hint"], hint)

    def _draw_ending(self, canvas: Canvas, table: Table, felt: HoldemFelt) -> None:
        """The rule moves up to make room for the account, at the dealer's cost, not the chat's."""
        chosen = min(self._win, len(felt.wins) - 1)
        lines = account(felt.wins, chosen, canvas.width - 2 * text_margin(canvas))
        other_rows = 2 + bool(table.chat)  # the rule, the frame's button and the chat
        layout = lay_out(canvas, table, len(lines) + other_rows)
        _draw_upper(canvas, layout, table, felt, felt.wins[chosen])
        lower = layout.lower
        rows = min(len(lines), lower.height - other_rows)
        rule = lower.bottom - 2 - rows
        if len(lines) == 1:
            self._draw_dealer(canvas, lower, table, felt)
        draw_chat(canvas, rule - 1, table)
        draw_status(canvas, rule, table.status, felt.aside)
        draw_account(canvas, lower._replace(y=rule + 1, height=rows), lines, chosen)

    def _draw_dealer(self, canvas: Canvas, lower: Rect, table: Table, felt: HoldemFelt) -> None:
        """The latest sentences that fit."""
        dealer: Span = (_("Dealer:") + " ", "good")
        latest, *earlier = (() if felt.greeting.spans else table.news) or (felt.greeting,)
        said: list[Span] = [(str(latest), "plain")]
        for line in earlier:
            longer: list[Span] = [(f"{line}  ", "dim"), *said]
            if width_of([dealer, *longer]) > lower.width:
                break
            said = longer
        if latest:
            canvas.put(lower.x, lower.y, cut([dealer, *said], lower.width))


def _felt(table: Table) -> HoldemFelt:
    return cast(HoldemFelt, table.felt)


def _draw_upper(
    canvas: Canvas, layout: Layout, table: Table, felt: HoldemFelt, win: Win | None
) -> None:
    draw_middle(canvas, layout.felt, layout.size, felt, win)
    draw_seats(canvas, layout, table, felt, sum(win.fives, ()) if win else ())


TABLE = HoldemTable
