"""One round on its game's table, a step at a time, with the coach going through its decisions."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.bots import Advice
from engine.catalog import GAMES
from engine.game import Replay, Seat
from lanplay.client.coach import advice_line, thinking_line
from lanplay.client.game import table_for
from lanplay.client.history.entry import Entry, names_in
from lanplay.client.history.staging import seen_at
from lanplay.client.models import ReplayModel
from lanplay.client.moment import InRoom, Local, Moment
from lanplay.client.offers import Offer
from lanplay.client.scenes import Errand, RoomScene
from lanplay.client.table import present_table
from lanplay.client.text import NOTHING, Line, brief, literal, say
from lanplay.client.units import counting_to
from lanplay.client.words import log_line
from lanplay.i18n import _, ngettext
from protocol.seen import Happened

_NEWS_STEPS = 30


class Watched(Struct, frozen=True):
    entry: Entry
    game: str
    replay: Replay
    decisions: tuple[int, ...]  # the steps at which the seat that is looked through moved
    step: int = 0
    table: Local = {}  # what the game keeps of this step
    reviewed: int = 0
    marks: dict[int, Advice] = {}  # by step, in order


class Watching(Struct):
    round: Watched | None = None


def watching(m: Moment[Any]) -> Watched | None:
    return m.state(Watching).round


def stop(m: Moment[Any]) -> None:
    m.state(Watching).round = None


def start(m: Moment[Any], entry: Entry, eyes: Seat | None = None, step: int = 0) -> None:
    """Raises BadRecord."""
    replay = entry.replay(eyes)
    decisions = tuple(
        step
        for step, frame in enumerate(replay.frames[:-1])
        if frame.action is not None and frame.view.hand and frame.turn == frame.view.seat
    )
    in_sight_first = tuple(sorted(decisions, key=lambda each: each != step))
    _go_to(m, Watched(entry, entry.game or "", replay, in_sight_first), step)


def _go_to(m: Moment[Any], watched: Watched, step: int) -> None:
    """A table expects time to run forward, so each step gets a new one."""
    watched = replace(watched, step=max(0, min(step, len(watched.replay.frames) - 1)), table={})
    staged = _staged(m, watched)
    with counting_to(watched.replay.decimals):
        table_for(staged.seen).update(staged)
    m.state(Watching).round = replace(watched, table=staged.local)


def _staged(m: Moment[Any], watched: Watched) -> InRoom:
    seen = seen_at(watched.entry, watched.replay, watched.step)
    scene = RoomScene(seen, replaying=True, preferences=m.scene.preferences)
    return Moment(scene, watched.table, m.now)


def update(m: Moment[Any]) -> None:
    """One decision an errand, so that a hint never waits behind a whole review."""
    while (watched := watching(m)) and watched.reviewed < len(watched.decisions):
        step = watched.decisions[watched.reviewed]
        frame = watched.replay.frames[step]
        key = frame.view, frame.action
        if not (answer := m.answer("review", key)):
            m.request(Errand("review", key, partial(GAMES[watched.game].bots.review, *key)))
            return
        found = {step: answer.value} if answer.value else {}
        marks = dict(sorted((watched.marks | found).items()))
        m.state(Watching).round = replace(watched, reviewed=watched.reviewed + 1, marks=marks)


def offers(m: Moment[Any]) -> Iterator[Offer]:
    if not (watched := watching(m)):
        return
    staged, marks, eyes = _staged(m, watched), watched.marks, watched.replay.eyes

    def go(value: str) -> None:
        wanted = value.isdecimal() and len(value) < 10
        _go_to(m, watched, int(value) if wanted else watched.step + 1)

    def look(offer: Offer, value: str) -> None:
        offer.act(value)
        m.state(Watching).round = replace(watched, table=staged.local)

    yield Offer("step", "", go)
    if marks:
        mark = next((mark for mark in marks if mark > watched.step), min(marks))
        yield Offer("next_mark", _("next mark"), lambda _value: _go_to(m, watched, mark))
    if len(eyes) > 1:
        other = eyes[(eyes.index(staged.seen.seat) + 1) % len(eyes)]
        yield Offer(
            "eyes", _("other seat"), lambda _v: start(m, watched.entry, other, watched.step)
        )
    for offer in table_for(staged.seen).offers(staged):
        if not offer.move:
            yield replace(offer, act=partial(look, offer))


def page(m: Moment[Any]) -> ReplayModel | None:
    if not (watched := watching(m)):
        return None
    with counting_to(watched.replay.decimals):
        return _page(m, watched)


def _page(m: Moment[Any], watched: Watched) -> ReplayModel:
    staged, step = _staged(m, watched), watched.step
    recent = range(max(0, step - _NEWS_STEPS), step + 1)
    news = [line for each in recent for line in told_at(watched.entry, watched.replay, each)]
    panels = table_for(staged.seen).panels
    return ReplayModel(
        table=present_table(staged, tuple(reversed(news))),
        eyes=_eyes(watched, staged.seen.seat),
        step=step,
        steps=len(watched.replay.frames),
        marks=tuple(watched.marks),
        remark=_remark(watched, staged),
        told=told_at(watched.entry, watched.replay, step),
        in_words={id: panels[id](staged).blocks for id in ("hand", "table")},
        reviewing=watched.reviewed < len(watched.decisions),
    )


def told_at(entry: Entry, replay: Replay, step: int) -> tuple[Line, ...]:
    frame, names, game = replay.frames[step], names_in(replay), entry.game or ""
    happened = (Happened(game, event, names, frame.view.seat, frame.view) for event in frame.events)
    return tuple(filter(None, (log_line(game, each) for each in happened)))


def _eyes(watched: Watched, seat: Seat | None) -> str:
    if len(watched.replay.eyes) == 1:
        return " · ".join(filter(None, (_("replay"), watched.entry.label)))
    if seat is None:
        return _("as a spectator sees it")
    return _("as {name} sees it").format(name=brief(names_in(watched.replay)[seat]))


def _remark(watched: Watched, staged: InRoom) -> Line:
    replay, step, marks = watched.replay, watched.step, watched.marks
    last = step == len(replay.frames) - 1
    if step in marks:
        return say(
            _("Mark {number} of {count}, {cost}. {played} Coach: {advice}"),
            "accent",
            number=list(marks).index(step) + 1,
            count=len(marks),
            cost=table_for(staged.seen).hindsight.cost(marks[step].cost),
            played=next(iter(told_at(watched.entry, replay, step + 1)), NOTHING),
            advice=advice_line(marks[step], staged.seen),
        )
    if last and replay.fault:
        return literal(watched.entry.fault_text(replay), "bad")
    if last and not replay.outcome:
        return say(_("The record does not tell the rest."), "accent")
    if watched.reviewed < len(watched.decisions):
        return thinking_line()
    if not marks:
        return say(_("The coach found no clear mistake."), "dim") if watched.decisions else NOTHING
    marked = ngettext(
        "The coach marked {count} decision: {@next_mark:go to it}.",
        "The coach marked {count} decisions: {@next_mark:go to the next}.",
        len(marks),
    )
    return say(marked, "dim", count=len(marks))
