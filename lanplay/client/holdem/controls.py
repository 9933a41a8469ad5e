"""What the keys do: acting, sizing a raise, confirming, and deciding before one's turn."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from engine.game import Refusal
from engine.holdem.choices import bar_to_raising, choices
from engine.holdem.view import CALL, CHECK, FOLD, Action, Choices, View
from engine.numbers import parse_whole
from lanplay.i18n import _
from lanplay.client.holdem.words import chips
from lanplay.ui.terminal.kit.status import may_move
from lanplay.client.words import refusal_text
from protocol.messages import Act, Request
from protocol.seen import Seen

CALL_GUARD_SECONDS = 0.5
_AMOUNT_CHARS = 11
_STEPS = {"up": 1, "+": 1, "wheel-up": 1, "down": -1, "-": -1, "wheel-down": -1}


class Doubt(NamedTuple):
    """An action that waits for a yes."""

    action: Action
    question: str
    yes: str


def my_choices(seen: Seen) -> Choices | None:
    """What I could do now, or when my turn comes. None if I have no more say in this hand."""
    view: View = seen.view
    if view.seat is None or view.seat not in view.live or view.result or any(view.shown):
        return None
    return choices(view, view.seat) if view.stacks[view.seat] else None


def sizes(view: View, open_to_me: Choices) -> dict[str, int]:
    """The ready-made raises by key, each within the legal range."""
    pot, raises = view.pot + open_to_me.call, open_to_me.raises
    wanted = {"m": 0, "h": view.price + (pot + 1) // 2, "p": view.price + pot, "a": raises[-1]}
    return {key: _within(raises, total) for key, total in wanted.items()}


def _within(raises: range, total: int) -> int:
    return min(max(total, raises[0]), raises[-1])


class Controls:
    def __init__(self, send: Callable[[Request], None]) -> None:
        self._send = send
        self.amount: str | None = None  # the raise being sized
        self.offered = False  # the amount was not typed, so a digit replaces it
        self.doubt: Doubt | None = None
        self.queued: Action | None = None  # FOLD checks if it can
        self.note = ""  # an answer to the last key
        self._turn = 0
        self._frozen = False
        self._street = (0, 0, 0)
        self._price = 0
        self._priced_at = 0.0

    def update(self, seen: Seen) -> None:
        view: View = seen.view
        street, open_to_me = (seen.round, seen.deal, len(view.table)), my_choices(seen)
        if seen.turn != self._turn:
            self.amount = self.doubt = None
            self.note = ""
        if seen.frozen != self._frozen:
            self._frozen, self.doubt, self.note = seen.frozen, None, ""
        if street != self._street or open_to_me is None:
            self.queued = None
        elif view.price != self._price and self.queued in (CHECK, CALL):
            self.queued, self.note = None, _("The price changed, so decide again.")
        if (street, view.price) != (self._street, self._price):
            self._priced_at = monotonic()
        self._turn, self._street, self._price = seen.turn, street, view.price
        if self.queued and open_to_me and may_move(seen):
            self._commit(seen, self.queued if open_to_me.call else CHECK)

    def key(self, key: str, seen: Seen, hinted: int = 0) -> None:
        """A raise starts from the `hinted` total."""
        self.note = ""
        if (open_to_me := my_choices(seen)) is None:
            return
        if self.doubt:
            if key in ("enter", "y"):
                self._commit(seen, self.doubt.action)
            elif key in ("escape", "n"):
                self.doubt = None
        elif key == "escape":
            self.amount = self.queued = None
        elif key in ("f", "k", "c"):
            self.amount = None
            self._choose({"f": FOLD, "k": CHECK, "c": CALL}[key], seen, open_to_me.call)
        elif self.amount is not None:
            self._size(key, self.amount, seen, open_to_me)
        elif key in ("r", "a") or key.isdecimal():
            self._begin_raise(key, seen, open_to_me, hinted)

    def _choose(self, action: Action, seen: Seen, call: int) -> None:
        if action == self.queued:
            self.queued = None
        elif action == CHECK and call:
            self._refuse(seen, "cannot_check", call=call)
        elif action == CALL and not call:
            self.note = _("There is nothing to call. Press k to check.")
        elif action == CALL and monotonic() - self._priced_at < CALL_GUARD_SECONDS:
            self.note = _("The price has just changed. Press c again to call.")
        elif action == CALL and call == seen.view.stacks[seen.view.seat]:
            question = _("Call with all your {chips}?").format(chips=chips(call))
            self.doubt = Doubt(CALL, question, _("Call all-in"))
        elif action == FOLD and not call and may_move(seen):
            self.doubt = Doubt(FOLD, _("Checking is free. Fold anyway?"), _("Fold"))
        else:
            self._commit(seen, action)

    def _begin_raise(self, key: str, seen: Seen, open_to_me: Choices, hinted: int) -> None:
        bar = bar_to_raising(seen.view, seen.view.seat)
        if seen.frozen:
            self.note = _("You can raise once play goes on.")
        elif not seen.my_turn:
            self.note = _("You can raise when it is your turn.")
        elif key == "a" and bar == "too_short_to_raise":
            self._choose(CALL, seen, open_to_me.call)
        elif bar:
            self._refuse(seen, bar)
        elif key == "a":
            self._raise(open_to_me.raises[-1], seen, open_to_me.raises)
        else:
            self._offer(_within(open_to_me.raises, hinted))
            self._size(key, "", seen, open_to_me)

    def _size(self, key: str, amount: str, seen: Seen, open_to_me: Choices) -> None:
        view: View = seen.view
        total, typed = parse_whole(amount), "" if self.offered else amount
        if key in (ready := sizes(view, open_to_me)):
            self._offer(ready[key])
        elif key in _STEPS:
            stepped = (total or 0) + _STEPS[key] * view.stakes.big_blind
            self._offer(_within(open_to_me.raises, stepped))
        elif key.isdecimal() or key in (",", ".", " "):
            self.amount, self.offered = (typed + key)[:_AMOUNT_CHARS], False
        elif key in ("backspace", "c-u"):
            self.amount, self.offered = typed[:-1] if key == "backspace" else "", False
        elif key == "enter":
            self._raise(total, seen, open_to_me.raises)

    def _offer(self, total: int) -> None:
        self.amount, self.offered = chips(total), True

    def _raise(self, total: int | None, seen: Seen, raises: range) -> None:
        self.offered = True
        if seen.frozen:
            self.note = _("You can raise once play goes on.")
        elif total is None:
            self.note = _("Type a whole number of chips.")
        elif total < raises[0]:
            self._refuse(seen, "raise_too_small", least=raises[0])
        elif total > raises[-1]:
            self._refuse(seen, "raise_too_big", most=raises[-1])
        elif total == raises[-1]:
            question = _("Go all-in for {chips}?").format(chips=chips(total))
            self.doubt = Doubt(Action("raise", total), question, _("All-in"))
        else:
            self._commit(seen, Action("raise", total))

    def _refuse(self, seen: Seen, code: str, **details: int | str) -> None:
        self.note = refusal_text(seen.room.settings.game, Refusal(code, details))

    def _commit(self, seen: Seen, action: Action) -> None:
        self.amount = self.doubt = None
        self.queued = None if may_move(seen) else action
        if may_move(seen):
            self._send(Act(seen.turn, seen.game.spell(action)))
