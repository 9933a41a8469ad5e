"""The Pokeran table: what each key does, and where everything goes."""

from collections.abc import Callable
from functools import lru_cache, partial

from msgspec.structs import replace

from engine import bots
from engine.cards import RANKS, Cards
from engine.pokeran.combos import in_order
from engine.pokeran.moves import shortlist
from engine.pokeran.view import PASS, Result, View
from lanplay.i18n import _, ngettext
from lanplay.ui.terminal.kit.canvas import Canvas, Mouse, Rect
from lanplay.ui.terminal.kit.cards import MEDIUM
from lanplay.ui.coach import Coach, aids_off_text, best_move, hint_text, soonest, thinking_text
from lanplay.ui.pokeran import advice, fan, felt, layout
from lanplay.client.pokeran.advice import Advice, legal_plays
from lanplay.client.pokeran.hand import Hand, Held
from lanplay.client.pokeran.passing import Passing, can_pass, is_stuck
from lanplay.ui.terminal.pokeran.result import draw_result
from lanplay.client.pokeran.words import card_count, kind_name
from lanplay.ui.terminal.kit.status import may_move
from lanplay.client.scenes import Intent, SetPreferences
from lanplay.ui.terminal.kit.table import Table, short_names, text_margin
from lanplay.client.words import RANK_LABELS, refusal_text
from protocol.messages import Act
from protocol.seen import Seen

_RANK_KEYS = {key: rank for rank, key in enumerate(RANKS.lower())} | {"0": RANKS.index("T")}
_STEPS = {"left": -1, "right": 1, "up": 1, "down": -1, "<": -1, ">": 1, "tab": 1, "s-tab": -1}
_MOST_PLAYS_TO_STEP = 30


class PokeranTable(Table):
    def __init__(self, send: Callable[[Intent], None]) -> None:
        super().__init__(send)
        self.hand = Hand()
        self._deal = (0, 0)  # a void round is dealt again under its old number
        self._moment = (0, False)  # the turn, and whether it is frozen
        self._note: Advice | None = None  # an answer to the last key
        self._coach = Coach()
        self._entered = False  # Enter was pressed before the hint came
        self._passing = Passing()
        self._preferred_sort = "rank"
        self._showing_unseen = False

    def update(self, seen: Seen) -> None:
        if self.preferences.sort != self._preferred_sort:
            self._preferred_sort = self.preferences.sort
            if self.hand.by_suit != (self._preferred_sort == "suit"):
                self.hand.sort_by(suit=not self.hand.by_suit)
        if (seen.round, seen.deal) != self._deal:
            self.hand.deal(seen.view.hand)
        self.hand.keep(seen.view.hand)
        if (seen.turn, seen.frozen) != self._moment:
            self._note = None
            self._coach.drop()
        self._deal, self._moment = (seen.round, seen.deal), (seen.turn, seen.frozen)
        self._showing_unseen &= seen.room.settings.aids
        self._passing.update(seen, self.preferences.auto_pass and not self.replaying)

    def repaint_in(self, seen: Seen, now: float) -> float | None:
        thinking, wait = self._coach.poll(), self._passing.wait(seen, now)
        if wait == 0:
            self.hand.clear()
            self.send(Act(seen.turn, seen.game.spell(PASS)))
        return soonest(thinking, wait or None, super().repaint_in(seen, now))

    # Keys and the mouse

    def key(self, key: str, seen: Seen) -> None:
        self._entered = key == "enter" and self._coach.thinking
        if self._entered:
            return
        self._note = None
        self._coach.drop()
        if key in ("c", "h") and not seen.room.settings.aids:
            self._note = Advice(aids_off_text())
        elif key == "c":
            self._showing_unseen = not self._showing_unseen
        elif key == "escape" and self._showing_unseen:
            self._showing_unseen = False
        elif self.hand.held and not seen.view.result and not self.replaying:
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
                self._passing.cancel()
            case "s":
                self._sort()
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
            self._passing.unqueue()

    def mouse(self, mouse: Mouse, seen: Seen) -> None:
        held = self.hand.held
        if self.replaying or not isinstance(mouse.target, Held) or mouse.target not in held:
            return
        self._note = None
        self._coach.drop()
        if mouse.kind == "click":
            self.hand.toggle(held.index(mouse.target))
            self._passing.unqueue()
        elif isinstance(mouse.over, Held) and mouse.over in held:
            self.hand.move(held.index(mouse.target), held.index(mouse.over))

    def _sort(self) -> None:
        was_by_suit = self.hand.by_suit
        self.hand.sort()
        if self.hand.by_suit != was_by_suit:
            order = "suit" if self.hand.by_suit else "rank"
            self.send(SetPreferences(replace(self.preferences, sort=order)))

    def _step(self, choices: list[Cards], step: int, if_none: str) -> None:
        picked = in_order(self.hand.picked)
        if not choices:
            self._note = Advice(if_none)
        elif picked in choices:
            self.hand.select(choices[(choices.index(picked) + step) % len(choices)])
        else:
            self.hand.select(choices[0 if step > 0 else -1])

    def _hint(self, seen: Seen) -> None:
        if seen.my_turn:
            self._note = Advice(thinking_text(), "dim")
            self._coach.ask(best_move(seen), partial(self._take_hint, seen))
        else:
            self._note = Advice(_("Ask for a hint when it is your turn."))

    def _take_hint(self, seen: Seen, hint: bots.Advice) -> None:
        self._note = Advice(hint_text(hint, seen), "accent")
        self.hand.select(hint.action)
        if hint.action:
            self._passing.unqueue()
            if self._entered:
                self._play(seen)

    def _play(self, seen: Seen) -> None:
        if seen.frozen:
            self._note = Advice(_("The game is paused. Your picks will wait."))
        elif not seen.my_turn:
            self._note = Advice(_("It is not your turn yet. Your picks will wait."))
        elif not self.hand.picks and seen.room.settings.aids:
            self._note = Advice(_("Pick some cards first, or press h for a hint."))
        elif not self.hand.picks:
            self._note = Advice(_("Pick some cards first."))
        elif combo := advice.about_picks(seen, self.hand.picked).playable:
            self._act(seen, combo.cards)

    def _pass(self, seen: Seen) -> None:
        if can_pass(seen.view):
            self.hand.clear()
            if may_move(seen):
                self._act(seen, PASS)
            elif self._passing.queued:
                self._passing.unqueue()
            else:
                self._passing.queue(seen.view)
        elif seen.my_turn:
            self._note = Advice(_("The leader must play and cannot pass."), "bad")

    def _act(self, seen: Seen, cards: Cards) -> None:
        self._passing.cancel()
        self._showing_unseen = False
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
        aids = [("c", _("unseen"))] if seen.room.settings.aids else []
        if seen.view.result or not seen.view.hand or self.replaying:
            return aids
        return [
            ("3-9 0 j q k a 2", _("pick")),
            ("tab", _("next play")),
            ("s", _("sort")),
            *aids,
            ("b", _("bomb")),
            ("< >", _("move card")),
        ]

    def draw_undealt(self, canvas: Canvas, seen: Seen) -> None:
        rule = canvas.height - 4
        felt.draw_empty_table(canvas, layout.draw_news(canvas, rule, seen, MEDIUM), seen)
        mine = "" if seen.seat is None else _("You") + " · " + felt.score_text(seen, seen.seat)
        self.draw_rule(canvas, rule, seen, right=mine)

    def draw(self, canvas: Canvas, seen: Seen) -> None:
        if seen.view.result:
            upper = self._draw_ending(canvas, seen, seen.view.result)
        else:
            upper = self._draw_round(canvas, seen)
        if self._showing_unseen:
            felt.draw_unseen(canvas, upper, seen)

    def _draw_ending(self, canvas: Canvas, seen: Seen, result: Result) -> Rect:
        size, rule = layout.card_size(canvas, seen.view.deal_size), canvas.height - 4
        upper = layout.draw_news(canvas, rule, seen, size)
        draw_result(
            canvas, upper.centred(min(canvas.width - 2, 100), upper.height), seen, result, size
        )
        mine = result.winner == seen.view.seat
        label = _("YOU WIN THE ROUND!") if mine else _("{name} wins the round")
        label = label.format(name=short_names(seen)[result.winner])
        self.draw_rule(canvas, rule, seen, label=label)
        layout.draw_advice(canvas, rule + 1, self._note or advice.about_result(seen, result))
        return upper

    def _draw_round(self, canvas: Canvas, seen: Seen) -> Rect:
        view: View = seen.view
        size = layout.card_size(canvas, seen.view.deal_size)
        rows = fan.rows_for(len(view.hand), canvas.width, size)
        hand_height = 0 if view.seat is None else fan.height_for(rows, size)
        advice_y = canvas.height - 1 - layout.ADVICE_ROWS
        rule = advice_y - hand_height - 1
        upper = layout.draw_news(canvas, rule, seen, size)
        felt.draw_table(canvas, upper, seen, size)
        mine = ""
        if view.seat is not None:
            mine = " · ".join(
                [_("You"), card_count(len(view.hand)), felt.score_text(seen, view.seat)]
            )
        self.draw_rule(canvas, rule, seen, right=mine)
        held = Rect(0, rule + 1, canvas.width, hand_height)
        fan.draw_hand(canvas, held, self.hand, size, cursor=not self.replaying)
        layout.draw_advice(canvas, advice_y, self._advice(seen))
        if view.hand and not self.replaying:
            self._draw_buttons(canvas, canvas.height - 1, seen)
        return upper

    def _advice(self, seen: Seen) -> Advice:
        if self._note:
            return self._note
        if self.replaying:
            return advice.about_chain(seen)
        if self._passing.pending:
            return advice.about_passing(seen, self._passing.queued)
        if seen.refused and seen.refused.turn == seen.turn:
            return Advice(refusal_text(seen.game.name, seen.refused.refusal), "bad")
        if self.hand.picks:
            return advice.about_picks(seen, self.hand.picked)
        return advice.about_position(seen)

    def _draw_buttons(self, canvas: Canvas, y: int, seen: Seen) -> None:
        view: View = seen.view
        picked, queued = self.hand.picked, self._passing.pending
        combo = advice.about_picks(seen, picked).playable if picked and may_move(seen) else None
        stuck = may_move(seen) and is_stuck(seen) and not queued
        play = _("Play {kind}").format(kind=kind_name(combo)) if combo else _("Play")
        x = canvas.button(
            text_margin(canvas), y, "enter", play, primary=bool(combo), enabled=bool(combo)
        )
        label = _("Pass: queued") if queued else _("Pass")
        x = canvas.button(x + 2, y, "p", label, primary=stuck, enabled=can_pass(view))
        if seen.room.settings.aids:
            x = canvas.button(x + 2, y, "h", _("Hint"), enabled=seen.my_turn)
        x = canvas.button(x + 2, y, "escape", _("Clear"), enabled=bool(picked) or queued)
        layout.draw_suit_order(canvas, x + 2, y)


@lru_cache(maxsize=1)
def _choices(view: View) -> list[Cards]:
    combos = legal_plays(view)
    if len(combos) > _MOST_PLAYS_TO_STEP:
        combos = shortlist(view)
    return [combo.cards for combo in combos]


TABLE = PokeranTable
