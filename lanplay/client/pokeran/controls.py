"""What the player can do with their cards. model.py lists the offers."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.bots import Advice
from engine.cards import RANKS, Cards
from engine.game import Refusal
from engine.pokeran.view import PASS
from lanplay.client import coach
from lanplay.client.game import aids_bar, may_move
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.pokeran import aids, passing
from lanplay.client.pokeran.advice import objection
from lanplay.client.pokeran.hand import Hand
from lanplay.client.pokeran.names import kind_name
from lanplay.client.pokeran.passing import Passing
from lanplay.client.scenes import SetPreferences
from lanplay.client.text import RANK_LABELS, Line, say
from lanplay.client.words import refusal_text
from lanplay.i18n import _

_RANKS = {label: rank for labels in (RANKS, RANK_LABELS) for rank, label in enumerate(labels)}


class Controls(Struct):
    preferred_sort: str = "rank"  # as last heard of
    play_hint: bool = False  # `play` was used while the coach was thinking


def update(m: InRoom) -> None:
    seen, before, hand, controls = m.seen, m.before, m.state(Hand), m.state(Controls)
    if m.scene.preferences.sort != controls.preferred_sort:
        controls.preferred_sort = m.scene.preferences.sort
        if hand.by_suit != (controls.preferred_sort == "suit"):
            hand.sort(not hand.by_suit)
    cards = seen.view.hand if seen.view else ()
    if seen.view and hand.ranking is not seen.view.options.ranking:
        hand.ranking = seen.view.options.ranking
        hand.sort(hand.by_suit)
    # A void round is dealt again under its old number.
    if not (seen.view and before and (before.round, before.deal) == (seen.round, seen.deal)):
        hand.deal(cards)
        m.local[Passing] = Passing()
    hand.keep(cards)
    controls.play_hint &= coach.thinking(m)
    if seen.view:
        passing.update(m)


def offers(m: InRoom) -> Iterator[Offer]:
    view, hand = m.seen.view, m.state(Hand)
    if view is None:
        return
    about = _("The cards that have not been played, and are not yours.")
    yield Offer("unseen", _("Unseen"), m.opens("unseen"), aids_bar(m.seen), help=about)
    if m.scene.replaying or view.result or not view.hand:
        return
    pending, bar = passing.pending(m), _picks_bar(m)
    yield Offer(
        "play",
        _("Play") if bar else _("Play {kind}").format(kind=kind_name(hand.picked, hand.ranking)),
        lambda _value: _play(m),
        "" if coach.thinking(m) else bar,
        primary=not bar,
        move=True,
    )
    yield Offer(
        "pass",
        _("Pass: queued") if pending else _("Pass"),
        lambda _value: submit(m, PASS),
        _pass_bar(m),
        chosen=pending,
        primary=may_move(m.seen) and not pending and aids.is_stuck(m),
        move=True,
    )

    def handling(id: str, label: str, act: Callable[[InRoom, str], None]) -> Offer:
        return Offer(id, label, partial(_handle, m, act))

    yield handling("clear", _("Clear"), _clear)
    yield handling("sort", _("Sort"), _sort)
    yield handling("next_play", _("Next play"), partial(_step, 1))
    yield handling("previous_play", _("Previous play"), partial(_step, -1))
    if hand.ranking.trumps:
        yield handling("bomb", _("Bomb"), _bomb)
    yield handling("pick", "", _pick)
    yield handling("swap_suit", "", _swap_suit)
    yield handling("undo", "", _undo)
    yield handling("select", "", _select)
    yield handling("arrange_card", "", _arrange)


# Moving


def submit(m: InRoom, action: Cards) -> None:
    seen = m.seen
    coach.forget_hint(m)
    if bar := _pass_bar(m) if action == PASS else _play_bar(m, action):
        m.tell(bar, "bad")
    elif may_move(seen):
        passing.cancel(m)
        if m.state(Hand).picked != action:
            m.state(Hand).select(action)
        m.play(action)
    else:
        m.state(Hand).picks = ()
        m.state(Passing).queued_at = seen.view
        m.tell(passing.line(m))


def take_hint(m: InRoom, advice: Advice) -> None:
    m.state(Hand).select(advice.action)
    if advice.action:
        m.state(Passing).queued_at = None
        if m.state(Controls).play_hint:
            submit(m, advice.action)


def _play(m: InRoom) -> None:
    if coach.thinking(m):
        m.state(Controls).play_hint = True
        m.tell(coach.thinking_line())
    else:
        submit(m, m.state(Hand).picked)


def _picks_bar(m: InRoom) -> str:
    if m.seen.frozen:
        return _("The game is paused. Your picks will wait.")
    if not m.seen.my_turn:
        return _("It is not your turn yet. Your picks will wait.")
    picked = m.state(Hand).picked
    return str(objection(m.seen, picked)) if picked else _("Pick some cards first.")


def _play_bar(m: InRoom, cards: Cards) -> Line | str:
    return objection(m.seen, cards) if may_move(m.seen) else _turn_bar(m)


def _pass_bar(m: InRoom) -> str:
    if m.seen.view.hand and passing.can_pass(m.seen.view):
        return ""
    return _("The leader must play and cannot pass.") if m.seen.my_turn else _turn_bar(m)


def _turn_bar(m: InRoom) -> str:
    seen = m.seen
    code = "paused" if seen.my_turn else "round_over" if seen.view.result else "not_your_turn"
    return refusal_text(seen.game.name, Refusal(code))


# Handling the cards


def _handle(m: InRoom, act: Callable[[InRoom, str], None], value: str) -> None:
    """Whoever touches their cards wants no hint any more, and whoever picks some, no pass."""
    coach.forget_hint(m)
    act(m, value)
    if m.state(Hand).picks:
        m.state(Passing).queued_at = None


def _clear(m: InRoom, _value: str) -> None:
    if passing.pending(m):
        m.tell(_("Your pass is taken back."))
    m.state(Hand).picks = ()
    passing.cancel(m)


def _sort(m: InRoom, order: str) -> None:
    """Unless told which, tidy a rearranged hand, and switch a tidy one to the other order."""
    hand = m.state(Hand)
    named = {"rank": False, "suit": True}.get(order.strip().lower())
    by_suit = hand.by_suit == hand.own_order if named is None else named
    if by_suit != hand.by_suit:
        sort: Literal["rank", "suit"] = "suit" if by_suit else "rank"
        m.send(SetPreferences(replace(m.scene.preferences, sort=sort)))
    hand.sort(by_suit)


def _step(step: int, m: InRoom, _value: str) -> None:
    choices = [combo.cards for combo in aids.few_plays(m)]
    _step_through(m, choices, step, _("Nothing in your hand beats this."))


def _bomb(m: InRoom, _value: str) -> None:
    bombs = [combo.cards for combo in aids.plays(m) if combo.trumps]
    _step_through(m, bombs, 1, _("You have no bomb for this play."))


def _step_through(m: InRoom, choices: list[Cards], step: int, if_none: str) -> None:
    hand = m.state(Hand)
    if not choices:
        m.tell(if_none)
    elif hand.picked in choices:
        hand.select(choices[(choices.index(hand.picked) + step) % len(choices)])
    else:
        hand.select(choices[0 if step > 0 else -1])


def _pick(m: InRoom, label: str) -> None:
    rank = _RANKS.get(label.upper())
    if rank is None or not m.state(Hand).pick_rank(rank):
        m.tell(say(_("You hold no {rank}."), rank=label if rank is None else RANK_LABELS[rank]))


def _swap_suit(m: InRoom, way: str) -> None:
    m.state(Hand).swap_suit(-1 if way == "down" else 1)


def _undo(m: InRoom, _value: str) -> None:
    m.state(Hand).picks = m.state(Hand).picks[:-1]


def _select(m: InRoom, ids: str) -> None:
    m.state(Hand).picks = m.state(Hand).find(ids.split())


def _arrange(m: InRoom, value: str) -> None:
    hand = m.state(Hand)
    id, _space, place = value.partition(" ")
    if (found := hand.find([id])) and place in map(str, range(len(hand.held))):
        hand.move(found[0], int(place))
