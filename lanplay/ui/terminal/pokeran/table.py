"""The Pokeran table: which offer each key takes, and where everything goes."""

import re
from typing import cast

from lanplay.client.models import Model, Table
from lanplay.client.pokeran.model import Held, PokeranFelt
from lanplay.i18n import N_, _
from lanplay.ui.terminal.kit.canvas import Canvas, Mouse, Rect
from lanplay.ui.terminal.kit.keys import Hints, UseOffer, offer_button
from lanplay.ui.terminal.kit.status import draw_status
from lanplay.ui.terminal.kit.table import TableView, text_margin
from lanplay.ui.terminal.pokeran import fan, layout
from lanplay.ui.terminal.pokeran.felt import draw_table, draw_unseen, score_text
from lanplay.ui.terminal.pokeran.result import draw_result

_KEYS = {
    "play": "enter", "pass": "p", "hint": "h", "clear": "escape", "sort": "s", "bomb": "b",
    "next_play": "tab", "previous_play": "s-tab", "undo": "backspace", "unseen": "c",
}  # fmt: skip
_USES = {
    **{key: (offer, "") for offer, key in _KEYS.items()},
    **{key: ("pick", key) for key in "23456789tjqka"},
    "0": ("pick", "10"),
    "up": ("swap_suit", "up"),
    "down": ("swap_suit", "down"),
    "delete": ("undo", ""),
}
_KEY_HELP = (
    ("3-9 0 j q k a 2", N_("pick a card of that rank (0 or t is the 10): 999jj is a full house")),
    ("Up Down", N_("swap the last pick for another suit")),
    ("Left Right Space", N_("move the cursor; pick or put back a card (or click it)")),
    ("Home End", N_("move the cursor to the first or the last card")),
    ("Tab Shift-Tab", N_("step through your legal plays, weakest first")),
    ("h", N_("a hint: the coach picks cards and says why, if the room allows aids")),
    ("b", N_("pick a bomb")),
    ("Enter", N_("play the picked cards")),
    (
        "p",
        N_(
            "pass; before your turn, pass when it comes. Auto-pass, in the preferences, "
            "passes for you when nothing can be played"
        ),
    ),
    ("Backspace Esc", N_("undo the last pick; put everything back")),
    ("s", N_("sort by rank or by suit")),
    ("< >", N_("move the card at the cursor (or drag it)")),
    ("c", N_("the cards not yet seen, if the room allows aids")),
)


class PokeranTable(TableView):
    KEYS = _KEYS
    KEY_HELP = _KEY_HELP
    HOW = N_(
        "To pick a card, click it or type its rank (0 is the 10). Up changes its suit, Esc puts "
        "your picks back, and Enter plays them."
    )

    def __init__(self, use: UseOffer) -> None:
        super().__init__(use)
        self._hand: list[int] = []  # the ids, as last heard of,
        self._picks: tuple[int, ...] = ()  # and of the picks
        self._cursor = 0
        self._showing_unseen = False

    def update(self, model: Model, table: Table) -> None:
        """The cursor goes to a new pick, or else stays with its card, or else with the next."""
        felt = _felt(table)
        hand = [held.id for held in felt.hand]
        picked = [id for id in reversed(felt.picks) if id not in self._picks]
        if set(hand) <= set(self._hand) or picked:
            stays = [id for id in picked + self._hand[self._cursor :] if id in hand]
            self._cursor = hand.index(stays[0]) if stays else max(0, len(hand) - 1)
        else:
            self._cursor = 0
        self._hand, self._picks = hand, felt.picks
        self._showing_unseen &= felt.unseen is not None

    # Keys and the mouse

    def spells_move(self, text: str) -> bool:
        return bool(re.fullmatch("s*(?:10|[02-9tjqka])*|b+", text))

    def key(self, key: str, model: Model, table: Table) -> None:
        felt, passing = _felt(table), model.offer("pass")
        if felt.unseen and (key == "c" or (key == "escape" and self._showing_unseen)):
            self._showing_unseen = not self._showing_unseen
        elif key == "p" and passing and passing.chosen and not table.status.mine:
            self.use("clear")
        elif key in _USES and model.offer(_USES[key][0]):
            self._showing_unseen &= not (key in ("enter", "p") and table.status.mine)
            self.use(*_USES[key])
        elif model.offer("select"):
            self._cursor_key(key, felt)

    def _cursor_key(self, key: str, felt: PokeranFelt) -> None:
        last, step = len(felt.hand) - 1, -1 if key in ("left", "<") else 1
        match key:
            case "left" | "right":
                self._cursor = (self._cursor + step) % len(felt.hand)
            case "home" | "end":
                self._cursor = 0 if key == "home" else last
            case "<" | ">" if 0 <= self._cursor + step <= last:
                self._move(felt, self._cursor + step)
            case " ":
                self._toggle(felt)

    def mouse(self, mouse: Mouse, model: Model, table: Table) -> None:
        felt = _felt(table)
        if isinstance(mouse.target, Held) and mouse.target in felt.hand and model.offer("select"):
            self._cursor = felt.hand.index(mouse.target)
            if mouse.kind == "click":
                self._toggle(felt)
            elif isinstance(mouse.over, Held) and mouse.over in felt.hand:
                self._move(felt, felt.hand.index(mouse.over))

    def _toggle(self, felt: PokeranFelt) -> None:
        id = felt.hand[self._cursor].id
        picks = [pick for pick in felt.picks if pick != id] + [id] * (id not in felt.picks)
        self.use("select", " ".join(map(str, picks)))

    def _move(self, felt: PokeranFelt, place: int) -> None:
        self.use("arrange_card", f"{felt.hand[self._cursor].id} {place}")

    # Drawing

    def footer(self, model: Model, table: Table) -> Hints:
        aids = [("c", _("unseen"))] if _felt(table).unseen else []
        if not model.offer("select"):
            return aids
        return [
            ("3-9 0 j q k a 2", _("pick")),
            ("tab", _("next play")),
            ("s", _("sort")),
            *aids,
            *([("b", _("bomb"))] if model.offer("bomb") else []),
            ("< >", _("move card")),
        ]

    def draw(self, canvas: Canvas, model: Model, table: Table) -> None:
        felt = _felt(table)
        size, in_play = layout.card_size(canvas, felt.deal_size), table.dealt and not felt.result
        rows = fan.rows_for(len(felt.hand), canvas.width, size)
        hand_height = fan.height_for(rows, size) if in_play and table.me is not None else 0
        advice_y = canvas.height - 1 - layout.ADVICE_ROWS
        rule = advice_y - hand_height - 1
        upper = layout.draw_news(canvas, rule, table, size)
        if felt.result:
            draw_result(canvas, upper, felt, size)
        else:
            draw_table(canvas, upper, table, felt, size)
        draw_status(canvas, rule, table.status, "" if felt.result else _about_me(table))
        if in_play:
            cursor = self._cursor if model.offer("select") else None
            fan.draw_hand(canvas, Rect(0, rule + 1, canvas.width, hand_height), felt, size, cursor)
        news = in_play and str(model.note) not in ("", str(felt.advice))
        said = model.note if news else felt.advice
        layout.draw_text(canvas, advice_y, self.spans(said))
        _draw_buttons(canvas, canvas.height - 1, model, table)
        if self._showing_unseen and felt.unseen:
            draw_unseen(canvas, upper, felt, felt.unseen)


def _felt(table: Table) -> PokeranFelt:
    return cast(PokeranFelt, table.felt)


def _about_me(table: Table) -> str:
    if table.me is None:
        return ""
    me = table.seats[table.me]
    return " · ".join(filter(None, [_("You"), str(me.part.holding), score_text(me)]))


def _draw_buttons(canvas: Canvas, y: int, model: Model, table: Table) -> None:
    felt, x = _felt(table), text_margin(canvas)
    play, passing, hint, clear = map(model.offer, ("play", "pass", "hint", "clear"))
    if not (play and passing and clear):
        return
    aids = [hint] if hint and felt.unseen else []  # a room has all of them, or none
    for offer in (play, passing, *aids):
        x = 2 + offer_button(canvas, x, y, _KEYS[offer.id], offer)
    x = 2 + canvas.button(x, y, "escape", clear.label, enabled=passing.chosen or bool(felt.picks))
    layout.draw_suit_order(canvas, x, y, felt.suit_order)


TABLE = PokeranTable
