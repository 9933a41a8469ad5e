"""The Pokeran table: what each key does, and where everything goes."""

import time
from collections.abc import Callable
from functools import lru_cache
from random import Random

from engine.cards import RANKS, Cards
from engine.pokeran.combos import classify, in_order
from engine.pokeran.moves import shortlist
from engine.pokeran.view import PASS, Result, View
from lanplay.i18n import _, ngettext
from lanplay.ui.canvas import Canvas, Mouse, Rect
from lanplay.ui.pokeran import advice, fan, felt, layout
from lanplay.ui.pokeran.advice import Advice, legal_plays
from lanplay.ui.pokeran.hand import Hand, Held
from lanplay.ui.pokeran.result import draw_result
from lanplay.ui.pokeran.words import card_count, kind_name
from lanplay.ui.scenes import Intent
from lanplay.ui.table import Table, draw_turn_rule, short_names, text_margin
from lanplay.ui.words import RANK_LABELS, refusal_text
from protocol.messages import Act
from protocol.seen import Seen

_RANK_KEYS = {key: rank for rank, key in enumerate(RANKS.lower())} | {"0": RANKS.index("T")}
_STEPS = {"left": -1, "right": 1, "up": 1, "down": -1, "<": -1, ">": 1, "tab": 1, "s-tab": -1}
_MOST_PLAYS_TO_STEP = 30


class PokeranTable(Table):
    def __init__(self, send: Callable[[Intent], None]) -> None:
        super().__init__(send)
        self.hand = Hand()
        self._round = 0
        self._turn = 0
        self._note: Advice | None = None  # an answer to the last key
        self._pass_queued_at: View | None = None
        self._showing_played = False

    def update(self, seen: Seen) -> None:
        view: View = seen.view
        if seen.round != self._round:
            self.hand.deal(view.hand)
            self._pass_queued_at = None
        self.hand.keep(view.hand)
        if seen.turn != self._turn:
            self._note = None
        self._round, self._turn = seen.round, seen.turn
        if self._pass_queued_at and _worth_a_second_look(self._pass_queued_at, view):
            self._pass_queued_at = None
        if self._pass_queued_at and seen.my_turn:
            self._act(seen, PASS)

    # Keys and the mouse

    def key(self, key: str, seen: Seen) -> None:
        self._note = None
        if key == "c":
            self._showing_played = not self._showing_played
        elif key == "escape" and self._showing_played:
            self._showing_played = False
        elif self.hand.held and not seen.view.result:
            self._play_key(key, seen)

    def _play_key(self, key: str, seen: Seen) -> None:
        hand = self.hand
        match key:
            case _ if key in _RANK_KEYS:
                if not hand.pick_rank(_RANK_KEYS[key]):
                    rank = RANK_LABELS[_RANK_KEYS[key]]
                    self._note = Advice(_("You hold no {rank}.").format(rank=rank))
            case "left" | "right":
                hand.step(_STEPS[key])
            case "home" | "end":
                hand.cursor = 0 if key == "home" else len(hand.held) - 1
            case "up" | "down":
                hand.swap_suit(_STEPS[key])
            case "<" | ">":
                hand.move(hand.cursor, hand.cursor + _STEPS[key])
            case " ":
                hand.toggle(hand.cursor)
            case "backspace" | "delete":
                hand.undo()
            case "escape":
                hand.clear()
                self._pass_queued_at = None
            case "s":
                hand.sort()
            case "tab" | "s-tab":
                self._step(_choices(seen.view), _STEPS[key], _("Nothing in your hand beats this."))
            case "b":
                bombs = [combo.cards for combo in legal_plays(seen.view) if combo.bombs]
                self._step(bombs, 1, _("You have no bomb for this play."))
            case "h":
                self._hint(seen)
            case "enter":
                self._play(seen)
            case "p":
                self._pass(seen)
        if hand.picks and key != "p":
            self._pass_queued_at = None

    def mouse(self, mouse: Mouse, seen: Seen) -> None:
        held = self.hand.held
        if not isinstance(mouse.target, Held) or mouse.target not in held:
            return
        self._note = None
        if mouse.kind == "click":
            self.hand.toggle(held.index(mouse.target))
            self._pass_queued_at = None
        elif isinstance(mouse.over, Held) and mouse.over in held:
            self.hand.move(held.index(mouse.target), held.index(mouse.over))

    def _step(self, choices: list[Cards], step: int, if_none: str) -> None:
        picked = in_order(self.hand.picked)
        if not choices:
            self._note = Advice(if_none)
        elif picked in choices:
            self.hand.select(choices[(choices.index(picked) + step) % len(choices)])
        else:
            self.hand.select(choices[0 if step > 0 else -1])

    def _hint(self, seen: Seen) -> None:
        if not seen.my_turn:
            self._note = Advice(_("Ask for a hint when it is your turn."))
            return
        cards = seen.game.bot("normal", "steady")(seen.view, Random(0))
        self.hand.select(cards)
        if cards:
            text, ink, combo = advice.about_picks(seen, cards)
            self._note = Advice(_("Hint: {advice}").format(advice=text), ink, combo)
        elif legal_plays(seen.view):
            self._note = Advice(_("Hint: pass, and keep your good cards together for later."))
        else:
            self._note = Advice(_("Hint: pass. Nothing in your hand beats this."))

    def _play(self, seen: Seen) -> None:
        if not seen.my_turn:
            self._note = Advice(_("It is not your turn yet. Your picks will wait."))
        elif not self.hand.picks:
            self._note = Advice(_("Pick some cards first, or press h for a hint."))
        elif combo := advice.about_picks(seen, self.hand.picked).playable:
            self._act(seen, combo.cards)

    def _pass(self, seen: Seen) -> None:
        if _can_pass(seen.view):
            self.hand.clear()
            if seen.my_turn:
                self._act(seen, PASS)
            else:
                self._pass_queued_at = None if self._pass_queued_at else seen.view
        elif seen.my_turn:
            self._note = Advice(_("The leader must play and cannot pass."), "bad")

    def _act(self, seen: Seen, cards: Cards) -> None:
        self._pass_queued_at = None
        self._showing_played = False
        self.send(Act(seen.turn, seen.game.spell(cards)))

    # Drawing

    def header(self, seen: Seen) -> list[str]:
        decks, rounds = seen.view.options.decks, seen.room.settings.rounds
        round_ = _("round {round} of {rounds}") if rounds else _("round {round}")
        return [
            round_.format(round=seen.round, rounds=rounds),
            ngettext("{count} deck", "{count} decks", decks).format(count=decks),
        ]

    def footer(self, seen: Seen) -> list[tuple[str, str]]:
        if seen.view.result or not seen.view.hand:
            return [("c", _("seen"))]
        return [
            ("3-9 0 j q k a 2", _("pick")),
            ("tab", _("next play")),
            ("s", _("sort")),
            ("c", _("seen")),
            ("b", _("bomb")),
            ("< >", _("move card")),
        ]

    def draw(self, canvas: Canvas, seen: Seen) -> None:
        if seen.view.result:
            upper = self._draw_ending(canvas, seen, seen.view.result)
        else:
            upper = self._draw_round(canvas, seen)
        if self._showing_played:
            felt.draw_played(canvas, upper, seen.view)

    def _draw_ending(self, canvas: Canvas, seen: Seen, result: Result) -> Rect:
        size, rule = layout.card_size(canvas, seen.view.deal_size), canvas.height - 4
        upper = layout.draw_news(canvas, rule, seen, size)
        draw_result(
            canvas, upper.centred(min(canvas.width - 2, 100), upper.height), seen, result, size
        )
        mine = result.winner == seen.view.seat
        label = _("YOU WIN THE ROUND!") if mine else _("{name} wins the round")
        label = label.format(name=short_names(seen)[result.winner])
        draw_turn_rule(canvas, rule, seen, time.monotonic(), label=label)
        layout.draw_advice(canvas, rule + 1, 2, advice.about_result(seen, result))
        return upper

    def _draw_round(self, canvas: Canvas, seen: Seen) -> Rect:
        view: View = seen.view
        size = layout.card_size(canvas, seen.view.deal_size)
        rows = fan.rows_for(len(view.hand), canvas.width, size)
        hand_height = 0 if view.seat is None else fan.height_for(rows, size)
        advice_y = canvas.height - 3
        rule = advice_y - hand_height - 1
        if rule < size.height + 5:  # two rows of cards on a small screen
            advice_y, rule = advice_y + 1, rule + 1
        upper = layout.draw_news(canvas, rule, seen, size)
        felt.draw_table(canvas, upper, seen, size)
        mine = ""
        if view.seat is not None:
            mine = " · ".join(
                [_("You"), card_count(len(view.hand)), felt.score_text(seen, view.seat)]
            )
        draw_turn_rule(canvas, rule, seen, time.monotonic(), right=mine)
        fan.draw_hand(canvas, Rect(0, rule + 1, canvas.width, hand_height), self.hand, size)
        layout.draw_advice(canvas, advice_y, canvas.height - 1 - advice_y, self._advice(seen))
        if view.hand:
            self._draw_buttons(canvas, canvas.height - 1, seen)
        return upper

    def _advice(self, seen: Seen) -> Advice:
        if self._note:
            return self._note
        if seen.refused and seen.refused.turn == seen.turn:
            return Advice(refusal_text(seen.game.name, seen.refused.refusal), "bad")
        if self._pass_queued_at:
            return Advice(_("You will pass when your turn comes. Esc takes it back."), "accent")
        if self.hand.picks:
            return advice.about_picks(seen, self.hand.picked)
        return advice.about_position(seen)

    def _draw_buttons(self, canvas: Canvas, y: int, seen: Seen) -> None:
        view: View = seen.view
        picked, queued = self.hand.picked, bool(self._pass_queued_at)
        combo = advice.about_picks(seen, picked).playable if picked and seen.my_turn else None
        stuck = seen.my_turn and bool(view.table) and not legal_plays(view)
        play = _("Play {kind}").format(kind=kind_name(combo)) if combo else _("Play")
        x = canvas.button(
            text_margin(canvas), y, "enter", play, primary=bool(combo), enabled=bool(combo)
        )
        label = _("Pass: queued") if queued else _("Pass")
        x = canvas.button(x + 2, y, "p", label, primary=stuck, enabled=_can_pass(view))
        x = canvas.button(x + 2, y, "h", _("Hint"), enabled=seen.my_turn)
        x = canvas.button(x + 2, y, "escape", _("Clear"), enabled=bool(picked) or queued)
        layout.draw_suit_order(canvas, x + 2, y)


def _can_pass(view: View) -> bool:
    """Now, or when this trick comes round."""
    return bool(view.table) and view.seat != view.owner and view.seat not in view.passed


def _worth_a_second_look(then: View, now: View) -> bool:
    """A queued pass lapses with a new trick, or a new 2 or bomb that this hand could bomb."""
    if now.trick_start != then.trick_start or not now.table or now.result:
        return True
    if now.table == then.table:
        return False
    target = classify(now.table)
    return bool(target.twos or target.bombs) and any(combo.bombs for combo in legal_plays(now))


@lru_cache(maxsize=1)
def _choices(view: View) -> list[Cards]:
    combos = legal_plays(view)
    if len(combos) > _MOST_PLAYS_TO_STEP:
        combos = shortlist(view)
    return [combo.cards for combo in combos]


TABLE = PokeranTable
