"""Acting, confirming, and deciding before one's turn."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine.game import IllegalAction, Refusal
from engine.holdem.choices import answers, choices
from engine.holdem.view import ALL_IN, CALL, CHECK, FOLD, Action, Choices, View
from lanplay.client.game import may_move
from lanplay.client.holdem import customs
from lanplay.client.holdem.model import Amount, Preset, Sizing
from lanplay.client.holdem.typed import sizes, within
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer, Question, Use
from lanplay.client.text import Line, say
from lanplay.client.typed import read_move
from lanplay.client.units import chips_text
from lanplay.client.words import refusal_line, refusal_text
from lanplay.i18n import _
from protocol.seen import Seen

CALL_GUARD_SECONDS = 0.5


class Betting(Struct):
    early: Action | None = None  # FOLD checks if it can
    street: tuple[int, int, int] = (0, 0, 0)
    price: int = 0
    priced_at: float = 0.0
    hinted: tuple[int, int] = (0, 0)  # a turn, and the total that the coach advised in it


def my_choices(view: View | None) -> Choices | None:
    """What I could do now, or when my turn comes. None if I have no more say in this hand."""
    if not view or view.seat is None or view.seat not in view.live:
        return None
    over = view.result or any(view.shown) or view.custom.asking or not view.stacks[view.seat]
    return None if over else choices(view, view.seat)


def update(m: InRoom) -> None:
    seen, betting, mine = m.seen, m.state(Betting), my_choices(m.seen.view)
    if mine is None:
        betting.early = None
        return
    street, price = (seen.round, seen.deal, len(seen.view.table)), seen.view.price
    if street != betting.street:
        betting.early = None
    elif price != betting.price and betting.early in (CHECK, CALL):
        betting.early = None
        m.tell(_("The price changed, so decide again."), "bad")
    if (street, price) != (betting.street, betting.price):
        betting.street, betting.price, betting.priced_at = street, price, m.now
    if betting.early and may_move(seen):
        m.play(betting.early if mine.call else CHECK)
        betting.early = None


def submit(m: InRoom, action: Action) -> None:
    """It is never queued: it may have been meant for a turn that has gone by."""
    if refusal := _refusal(m.seen, action):
        m.tell(refusal_line("holdem", refusal))
    elif customs.asked(m.seen.view) and action not in answers(m.seen.view):
        m.tell(customs.question(m.seen.view))
    else:
        m.play(action)


def _refusal(seen: Seen, action: Action) -> Refusal | None:
    if seen.frozen:
        return Refusal("paused" if seen.room.paused else "halted")
    return seen.game.check(seen.view, action) if seen.my_turn else Refusal("not_your_turn")


def _text(refusal: Refusal | None) -> str:
    return refusal_text("holdem", refusal) if refusal else ""


def offers(m: InRoom) -> Iterator[Offer]:
    seen, view, mine = m.seen, m.seen.view, my_choices(m.seen.view)
    if mine is None or m.scene.replaying:
        return
    free, all_in = not mine.call, mine.call == view.stacks[view.seat]
    call = _("Call") if free else _("Call {chips}").format(chips=chips_text(mine.call))
    no_call = _text(Refusal("nothing_to_call")) if free else ""
    no_check = _text(seen.game.check(replace(view, turn=view.seat), CHECK))
    no_move, no_raise = _text(_refusal(seen, FOLD)), _bar_to_raising(seen, mine)
    sure_call = _question(_("Call with all your {chips}?"), _("Call all-in"), mine.call)
    call_doubt = sure_call if all_in else None

    move = partial(Offer, move=True)
    fold_doubt = _question(_("Checking is free. Fold anyway?"), _("Fold")) if free else None
    yield move("fold", _("Fold"), lambda _value: submit(m, FOLD), no_move, fold_doubt)
    yield move(
        "check", _("Check"), lambda _value: submit(m, CHECK), no_move or no_check, primary=free
    )
    yield move("call", call, partial(_call, m), no_move or no_call, call_doubt, primary=not free)
    yield move("raise", _("Raise…") if view.price else _("Bet…"), partial(_raise, m), no_raise)
    most = view.stacks[view.seat] + view.bets[view.seat]
    yield move(
        "all_in",
        _("All-in"),
        lambda _value: submit(m, CALL if all_in else Action("raise", most)),
        no_move if all_in else no_raise,
        call_doubt or _going_all_in(most),
    )

    early, late = m.state(Betting).early, _("It is your turn already.") if may_move(seen) else ""
    for name, action, label, why_not, doubt in (
        ("early_fold", FOLD, _("Check or fold") if free else _("Fold"), "", None),
        ("early_check", CHECK, _("Check"), no_check, None),
        ("early_call", CALL, call, no_call, call_doubt if early != CALL else None),
    ):
        act = partial(_decide_early, m, None if action == early else action)
        yield move(name, label, act, late or why_not, doubt, chosen=action == early)
    undecided = "" if early else _("You have not decided anything early.")
    yield Offer("undo", _("Undo"), partial(_decide_early, m, None), undecided)


def buttons(m: InRoom) -> tuple[str, ...]:
    if (mine := my_choices(m.seen.view)) is None or m.scene.replaying:
        return tuple(offer.id for offer in customs.answers(m))
    if may_move(m.seen):
        return "fold", "check", "call", "raise", "all_in"
    undo = ("undo",) if m.state(Betting).early else ()
    return "early_fold", "early_call" if mine.call else "early_check", *undo


def prompt(m: InRoom) -> Line:
    early, mine = m.state(Betting).early, my_choices(m.seen.view)
    if mine is None or may_move(m.seen) or m.scene.replaying:
        return customs.prompt(m)
    if early is None:
        return say(_("Decide early, if you like:"), "dim")
    if early != FOLD:
        return say(_("This cancels itself if the price changes."), "accent")
    if mine.call:
        return say(_("You will fold, even if the price changes."), "accent")
    return say(_("You will check if it stays free, and fold to any bet."), "accent")


def sizing(m: InRoom) -> Sizing | None:
    seen, mine, (turn, hinted) = m.seen, my_choices(m.seen.view), m.state(Betting).hinted
    if not (mine and mine.raises and seen.my_turn) or m.scene.replaying:
        return None
    least, most = mine.raises[0], mine.raises[-1]
    labels = {"min": _("min"), "half": _("half"), "pot": _("pot"), "all-in": _("all-in")}
    return Sizing(
        label=_("Raise to") if seen.view.price else _("Bet"),
        least=least,
        most=most,
        step=seen.view.stakes.big_blind,
        start=within(mine.raises, hinted) if turn == seen.turn else least,
        span=_("{least} to {most}").format(least=chips_text(least), most=chips_text(most)),
        presets=tuple(
            Preset(name, labels[name], Amount(total, chips_text(total)))
            for name, total in sizes(seen.view).items()
        ),
    )


def _bar_to_raising(seen: Seen, mine: Choices) -> str:
    if seen.frozen:
        return _("You can raise once play goes on.")
    if not seen.my_turn:
        return _("You can raise when it is your turn.")
    return "" if mine.raises else _text(_refusal(seen, Action("raise")))


def _question(title: str, yes: str, chips: int = 0) -> Question:
    return Question(title.format(chips=chips_text(chips)), "", yes, _("Go back"), move=True)


def _going_all_in(total: int) -> Question:
    return _question(_("Go all-in for {chips}?"), _("All-in"), total)


def _too_soon_to_call(m: InRoom) -> bool:
    if soon := not m.sure and m.now - m.state(Betting).priced_at < CALL_GUARD_SECONDS:
        m.tell(say(_("The price has just changed. If you mean it, {@call:call} again."), "bad"))
    return soon


def _call(m: InRoom, price: str) -> None:
    """The value, if any, is the price that the player has in mind."""
    if not _too_soon_to_call(m) and (action := _read(m, f"call {price}")):
        submit(m, action)


def _raise(m: InRoom, total: str) -> None:
    if action := _read(m, f"raise {total}"):
        most = sizes(m.seen.view)["all-in"]
        if action in (ALL_IN, Action("raise", most)) and not m.sure:
            m.ask(_going_all_in(most), Use("raise", str(most), m.seen.turn))
        else:
            submit(m, action)


def _read(m: InRoom, typed: str) -> Action | None:
    try:
        action: Action = read_move(m.seen, typed)
    except IllegalAction as illegal:
        unread = illegal.refusal.code == "not_an_action"
        m.tell(_("Type a whole number of chips.") if unread else _text(illegal.refusal), "bad")
        return None
    return action


def _decide_early(m: InRoom, action: Action | None, _value: str) -> None:
    if action != CALL or not _too_soon_to_call(m):
        m.state(Betting).early = action
