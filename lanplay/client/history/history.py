"""The list of past rounds, over the home or a room, or by itself."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.catalog import GAMES
from engine.game import BadRecord
from lanplay.client.history import replay, saving
from lanplay.client.history.entry import Entry
from lanplay.client.history.ledgers import ledger_panel
from lanplay.client.history.shelf import Shelf
from lanplay.client.ledger import Ledger
from lanplay.client.models import HistoryModel, PastRound, ReplayModel
from lanplay.client.moment import Moment
from lanplay.client.offers import Offer
from lanplay.client.panels import Panel
from lanplay.client.scenes import Quit, ReplayScene
from lanplay.client.text import literal
from lanplay.client.words import game_title
from lanplay.i18n import _, language
from protocol.text import TITLE_CHARS, clean

_BLOCK = 60  # rounds. A face is given the block that is in focus, and those on either side


class Browsing(Struct):
    shelf: Shelf | None = None
    game: str | None = None
    count: int = 0  # when the list was opened: rounds that end meanwhile do not move it
    focus: int = 0
    ledger: Ledger | None = None


def _shelf(m: Moment[Any]) -> Shelf:
    shelf: Shelf = m.focus.shelf or m.scene.shelf
    return shelf


def update(m: Moment[Any]) -> None:
    shelf = _shelf(m)
    if m.state(Browsing).shelf is not shelf:
        _filter(m, m.scene.game if isinstance(m.scene, ReplayScene) else None)
        if shelf.lone:
            _watch(m, 0)
    replay.update(m)
    saving.update(m)


def _filter(m: Moment[Any], game: str | None) -> None:
    m.local[Browsing] = Browsing(_shelf(m), game, _shelf(m).count(game))
    replay.stop(m)


def _entries(m: Moment[Any], start: int, size: int) -> list[Entry]:
    state, shelf = m.state(Browsing), _shelf(m)
    return shelf.page(state.game, start + shelf.count(state.game) - state.count, size)


def _focus(m: Moment[Any], place: int) -> None:
    state = m.state(Browsing)
    state.focus = max(0, min(place, state.count - 1))


def _watch(m: Moment[Any], place: int) -> None:
    _focus(m, place)
    replay.stop(m)
    for entry in _entries(m, m.state(Browsing).focus, 1):
        try:
            replay.start(m, entry, step=_shelf(m).step)
        except BadRecord as error:
            m.tell(str(error), "bad")


def page(m: Moment[Any]) -> HistoryModel | ReplayModel:
    if watched := replay.page(m):
        return replace(watched, newest_first=_shelf(m).newest_first)
    state, shelf = m.state(Browsing), _shelf(m)
    start = max(0, state.focus // _BLOCK - 1) * _BLOCK

    def rounds() -> tuple[PastRound, ...]:
        entries = _entries(m, start, min(3 * _BLOCK, state.count - start))
        return tuple(_listed(place, entry) for place, entry in enumerate(entries, start))

    return HistoryModel(
        title=clean(shelf.title, TITLE_CHARS),
        tabs=tuple(_filters(m)),
        rounds=m.cached("rounds", (shelf, state.game, state.count, start, language()), rounds),
        focus=state.focus,
        count=state.count,
        problem=shelf.problem,
        empty=_("No rounds here.") if shelf.title else _("Rounds that you play or watch go here."),
    )


def _listed(place: int, entry: Entry) -> PastRound:
    summary, number = entry.summary(), f"#{entry.number}" if entry.played else ""
    columns = entry.label, game_title(entry.game) if entry.game else "", number
    sentence = literal(summary.sentence, "bad" if summary.problem else "plain")
    return PastRound(place, columns, sentence, summary.own_score)


def _filters(m: Moment[Any]) -> Iterator[Offer]:
    for game in (None, *GAMES):
        yield Offer(
            "filter",
            game_title(game) if game else _("All games"),
            lambda chosen: _filter(m, chosen if chosen in GAMES else None),
            arg=game or "all",
            chosen=game == m.state(Browsing).game,
        )


def offers(m: Moment[Any]) -> Iterator[Offer]:
    state, shelf = m.state(Browsing), _shelf(m)

    def place(value: str) -> int:
        return int(value) if value.isdecimal() and len(value) < 10 else state.focus

    def open_ledger(at: int) -> None:
        _focus(m, at)
        state.ledger = next(shelf.ledgers(_entries(m, state.focus, 1)), None)
        m.open("ledger")

    def close(_value: str) -> None:
        m.focus.shelf = None
        m.send(*[Quit()] * isinstance(m.scene, ReplayScene))

    if replay.watching(m):
        yield from replay.offers(m)
        step = 1 if shelf.newest_first else -1
        for id, label, other in (
            ("earlier", _("previous round"), state.focus + step),
            ("later", _("next round"), state.focus - step),
        ):
            if 0 <= other < state.count:
                yield Offer(id, label, partial(lambda other, _value: _watch(m, other), other))
        alone = shelf.lone and not isinstance(m.scene, ReplayScene)
        yield Offer("list", _("Back"), close if alone else lambda _value: replay.stop(m))
    else:
        yield Offer("focus", "", lambda value: _focus(m, place(value)))
        yield Offer("watch", _("Replay"), lambda value: _watch(m, place(value)))
        yield from _filters(m)
        if state.count and shelf.has_ledgers:
            yield Offer("ledger", _("Ledger"), lambda value: open_ledger(place(value)))
    if state.count and saving.allowed(m):
        yield Offer(
            "export", _("export"), lambda _v: saving.one(m, shelf, _entries(m, state.focus, 1))
        )
        yield Offer(
            "export_all", _("export all"), lambda game: saving.every(m, shelf, game or state.game)
        )
    yield Offer("close_history", _("Close"), close)


def commands(m: Moment[Any]) -> tuple[Offer, ...]:
    return ()


def panel(m: Moment[Any]) -> Panel | None:
    if m.focus.panel == "ledger" and (book := m.state(Browsing).ledger):
        return ledger_panel(m, book, m.scene.archive.identity.id if m.scene.archive else "")
    return saving.panel(m, _shelf(m))
