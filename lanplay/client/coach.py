"""Hints. The coach takes too long to wait for, so each is an errand that a later scene answers."""

from functools import partial

from msgspec import Struct

from engine.bots import Advice
from lanplay.client.game import aids_bar, brief_names, table_for
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.scenes import Errand
from lanplay.client.text import NOTHING, Line, say
from lanplay.client.words import words_for
from lanplay.i18n import _
from protocol.seen import Seen


class Hint(Struct):
    awaited: bool = False


def hint_offer(m: InRoom) -> Offer:
    def ask(_value: str) -> None:
        m.state(Hint).awaited = True
        m.tell(thinking_line())
        consult(m)

    early = "" if m.seen.my_turn else _("Ask for a hint when it is your turn.")
    hint = _("The coach's move, and its reason.")
    return Offer("hint", _("Hint"), ask, aids_bar(m.seen) or early, help=hint, move=True)


def consult(m: InRoom) -> None:
    m.request(Errand("hint", m.seen.view, partial(m.seen.game.bots.advise, m.seen.view)))


def advice(m: InRoom) -> Advice | None:
    answer = m.answer("hint", m.seen.view) if m.seen.my_turn else None
    return answer.value if answer else None


def update(m: InRoom) -> None:
    hint = m.state(Hint)
    hint.awaited &= m.memory.asked.get("hint") == m.seen.view
    if hint.awaited and m.answer("hint", m.seen.view):
        hint.awaited, m.focus.note = False, NOTHING
        if given := advice(m):
            m.tell(say(_("Hint: {advice}"), "accent", advice=advice_line(given, m.seen)))
            table_for(m.seen).take_hint(m, given)


def thinking(m: InRoom) -> bool:
    return m.state(Hint).awaited


def forget_hint(m: InRoom) -> None:
    m.state(Hint).awaited = False


def advice_line(given: Advice, seen: Seen) -> Line:
    """The move and why, as a sentence that can follow a label and its colon."""
    spans = words_for(seen.game.name).reason(given, seen.view, brief_names(seen)).spans
    line = Line(tuple(s.replace(": ", " – ") if isinstance(s, str) else s for s in spans))
    return line if str(line).endswith(".") else Line((*line.spans, "."))


def thinking_line() -> Line:
    return say(_("The coach is thinking…"), "dim")
