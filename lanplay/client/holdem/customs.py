"""The dealer's questions: whether to straddle, and whether to run it twice."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from engine.holdem.view import ANSWERS, Action, Question, View
from lanplay.client.game import may_move, must_move
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.text import NOTHING, Line, say
from lanplay.client.units import chips_text
from lanplay.i18n import _

STRADDLE, NO_STRADDLE = ANSWERS["straddle"]
TWICE, ONCE = ANSWERS["twice"]


class Standing(Struct):
    straddle: Action | None = None  # given at once, from hand to hand


def asked(view: View | None) -> Question | None:
    """What the reader has to answer now."""
    return view.custom.asking if view and view.seat is not None and view.seat == view.turn else None


def update(m: InRoom) -> None:
    standing = m.state(Standing).straddle
    if standing and asked(m.seen.view) == "straddle" and must_move(m.seen):
        m.play(standing)


def offers(m: InRoom) -> Iterator[Offer]:
    yield from answers(m)
    if m.state(Standing).straddle:
        yield Offer("ask_straddle", _("Ask me to straddle"), partial(_stand, m, None))


def answers(m: InRoom) -> Iterator[Offer]:
    if not _open(m):
        return
    move = partial(Offer, move=True)
    if asked(m.seen.view) == "twice":
        yield move("twice", _("Twice"), lambda _value: m.play(TWICE))
        yield move("once", _("Once"), lambda _value: m.play(ONCE))
        return
    label = _("Straddle {chips}").format(chips=chips_text(2 * m.seen.view.stakes.big_blind))
    yield move("straddle", label, lambda _value: m.play(STRADDLE))
    yield move("no_straddle", _("Not now"), lambda _value: m.play(NO_STRADDLE))
    yield move("always_straddle", _("Always"), partial(_stand, m, STRADDLE))
    yield move("never_straddle", _("Never"), partial(_stand, m, NO_STRADDLE))


def prompt(m: InRoom) -> Line:
    return question(m.seen.view) if _open(m) else NOTHING


def question(view: View) -> Line:
    if asked(view) == "twice":
        return say(_("Deal the rest of the board twice, for half the pot each?"), "accent")
    return say(_("Straddle? You bet two big blinds unseen, and act last."), "accent")


def _open(m: InRoom) -> bool:
    question = asked(m.seen.view)
    settled = question == "straddle" and m.state(Standing).straddle
    return bool(question and not settled and may_move(m.seen) and not m.scene.replaying)


def _stand(m: InRoom, answer: Action | None, _value: str) -> None:
    m.state(Standing).straddle = answer
    if answer:
        m.tell(say(_("That answer stands until you choose {@ask_straddle:to be asked}.")))
    else:
        m.tell(_("You will be asked whether to straddle."))
