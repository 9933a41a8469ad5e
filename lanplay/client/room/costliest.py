"""A player's costliest decisions. The coach looks for them only while the panel is open."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from engine.game import BadRecord, Replay
from lanplay.client.coach import advice_line
from lanplay.client.game import table_for
from lanplay.client.history.entry import Entry
from lanplay.client.history.replay import told_at
from lanplay.client.history.shelf import RoundShelf
from lanplay.client.history.staging import seen_at
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.panels import Panel
from lanplay.client.room.decisions import Decision, Decisions, Mistake, bar
from lanplay.client.scenes import Errand
from lanplay.client.text import Line, literal, say
from lanplay.i18n import _, language, ngettext

SHOWN = 3


class Place(Struct, frozen=True):
    """A decision in its round's replay, so that the list and the replay's marks agree."""

    entry: Entry
    replay: Replay
    step: int


def _place(decision: Decision) -> Place | None:
    entry = RoundShelf(decision.result, decision.view).entry
    try:
        replay = entry.replay()
    except BadRecord:
        return None
    own_moves = table_for(seen_at(entry, replay, 0)).own_moves
    for step, frame in enumerate(replay.frames):
        mine = frame.action is not None and frame.turn == frame.view.seat
        if mine and len(list(own_moves(frame.view))) == decision.nth:
            return Place(entry, replay, step)
    return None


def update(m: InRoom) -> None:
    kept = m.state(Decisions)
    while kept.waiting and not (m.focus.shelf or bar(m)):
        decision = kept.waiting[0]
        if place := m.cached("decision", decision, partial(_place, decision)):
            frame = place.replay.frames[place.step]
            key = frame.view, frame.action
            if not (answer := m.answer("costliest", key)):
                bots = seen_at(place.entry, place.replay, 0).game.bots
                m.request(Errand("costliest", key, partial(bots.review, *key), patient=True))
                return
            if answer.value:
                found = *kept.costliest, Mistake(decision, answer.value)
                kept.costliest = tuple(sorted(found, key=lambda each: -each.advice.cost)[:SHOWN])
            kept.reviewed += 1
        kept.waiting = kept.waiting[1:]


def panel(m: InRoom) -> Panel:
    kept, title = m.state(Decisions), _("Your costliest decisions")
    if why_not := bar(m):
        return Panel("costliest", title, (literal(why_not),))
    blocks = m.cached("costliest", (kept.costliest, language()), lambda: tuple(_listed(kept)))
    buttons = tuple(_opener(m, n, each.decision) for n, each in enumerate(kept.costliest, 1))
    done, pending = kept.reviewed, bool(kept.waiting)
    if pending:
        text = _("The coach has looked at {done} of {count} decisions so far…")
        note = say(text, "dim", done=done, count=done + len(kept.waiting))
    else:
        text = ngettext(
            "The coach looked at {count} decision.", "The coach looked at {count} decisions.", done
        )
        note = say(text, "dim", count=done)
        blocks = blocks or (say(_("The coach found no clear mistake.")),)
    return Panel("costliest", title, blocks, buttons=buttons, note=note, pending=pending)


def _listed(kept: Decisions) -> Iterator[Line]:
    for number, mistake in enumerate(kept.costliest, 1):
        place = _place(mistake.decision)
        assert place
        seen = seen_at(place.entry, place.replay, place.step)
        hindsight = table_for(seen).hindsight
        cost = hindsight.cost(mistake.advice.cost)
        yield say("{n}. {when}: {cost}", "accent", n=number, when=hindsight.when(seen), cost=cost)
        yield say(
            _("{position} {played} Coach: {advice}"),
            position=hindsight.position(seen.view),
            played=told_at(place.entry, place.replay, place.step + 1)[0],
            advice=advice_line(mistake.advice, seen),
        )


def _opener(m: InRoom, number: int, decision: Decision) -> Offer:
    def replay(_value: str) -> None:
        """The panel stays open underneath, to come back to."""
        place = _place(decision)
        assert place
        m.focus.shelf = RoundShelf(decision.result, decision.view, place.step)

    return Offer("replay", _("Replay {number}").format(number=number), replay, arg=str(number))
