"""Passes that go out by themselves: one queued before the turn, or one with nothing to play.

An instant pass would tell the table that there was no choice, so both kinds wait a while.
"""

from random import Random

from msgspec import Struct

from engine.pokeran.view import PASS, View
from lanplay.client.game import may_move
from lanplay.client.moment import InRoom
from lanplay.client.pokeran.aids import is_stuck, plays
from lanplay.client.pokeran.hand import Hand
from lanplay.client.text import Line, say
from lanplay.i18n import _

SHORTEST_SECONDS, USUAL_SECONDS, LONGEST_SECONDS = 1.0, 2.0, 6.0


class Passing(Struct):
    queued_at: View | None = None
    declined: int | None = None  # the turn that the player has taken into their own hands
    due: float | None = None


def can_pass(view: View) -> bool:
    """Now, or when this trick comes round."""
    return bool(view.table) and view.seat not in (view.owner, *view.passed) and not view.result


def pending(m: InRoom) -> bool:
    seen, passing = m.seen, m.state(Passing)
    if seen.seat is None or m.scene.replaying or m.memory.answered == seen.turn:
        return False
    automatic = m.scene.preferences.auto_pass and seen.room.seats[seen.seat].presence == "here"
    return bool(passing.queued_at) or (automatic and passing.declined != seen.turn and is_stuck(m))


def cancel(m: InRoom) -> None:
    m.local[Passing] = Passing(declined=m.seen.turn)


def update(m: InRoom) -> None:
    seen, passing = m.seen, m.state(Passing)
    if passing.queued_at and _is_spent(passing.queued_at, seen.view):
        passing.queued_at = None
    if passing.queued_at and passing.queued_at.table != seen.view.table and _could_bomb(m):
        passing.queued_at = None
        m.tell(_("You could bomb this, so your pass is taken back."), "accent")
    waiting = may_move(seen) and pending(m)
    if not waiting or (m.before and m.before.turn != seen.turn):
        passing.due = None
    if waiting:
        if passing.due is None:
            passing.due = m.now + _thinking_seconds(m)
        if m.now >= passing.due:
            m.state(Hand).picks = ()
            m.play(PASS)


def line(m: InRoom) -> Line:
    """What is about to happen, while a pass is pending."""
    if m.seen.frozen:
        text = _("You will pass once play goes on. You can {@clear:take it back}.")
    elif not m.seen.my_turn:
        text = _("You will pass when your turn comes. You can {@clear:take it back}.")
    elif m.state(Passing).queued_at:
        text = _("You pass in a moment. You can {@pass:pass} now, or {@clear:take it back}.")
    else:
        text = _("Nothing beats this, so you pass in a moment. The wait keeps that a secret.")
    return say(text, "accent")


def _thinking_seconds(m: InRoom) -> float:
    """Mostly short and sometimes long, like a person's. A short clock scales it down."""
    chance = Random(f"{m.memory.seed} {m.seen.turn}")
    seconds = chance.triangular(SHORTEST_SECONDS, LONGEST_SECONDS, USUAL_SECONDS)
    if m.seen.deadline is None:
        return seconds
    return seconds * min(1.0, (m.seen.deadline - m.now) / (LONGEST_SECONDS + 1))


def _is_spent(then: View, now: View) -> bool:
    moved = any(move.seat == now.seat for move in now.history[len(then.history) :])
    return moved or now.trick_start != then.trick_start or not can_pass(now)


def _could_bomb(m: InRoom) -> bool:
    """A 2 or a bomb, which are the plays worth it."""
    target = m.seen.view.options.ranking.classify(m.seen.view.table)
    return bool(target.twos or target.trumps) and any(combo.trumps for combo in plays(m))
