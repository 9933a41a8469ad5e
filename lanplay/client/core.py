"""`present` and `react`: pure functions of a scene, the viewer's own state, and the time."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import chain
from typing import Any, Protocol

from msgspec.structs import replace

from lanplay.client.models import Model, Page, RoomModel, Status
from lanplay.client.moment import Local, Memory, Moment
from lanplay.client.offers import Offer, Use
from lanplay.client.panels import Panel
from lanplay.client.scenes import Effect, HomeScene, Quit, RoomScene, Scene
from lanplay.client.text import NOTHING
from lanplay.i18n import _, speaking

_PLACES = (HomeScene, "home"), (RoomScene, "room.room")


class Place(Protocol):
    """A module for somewhere to be: home.py, room/room.py or history/history.py."""

    def update(self, m: Moment[Any]) -> None: ...

    def page(self, m: Moment[Any]) -> Page: ...

    def panel(self, m: Moment[Any]) -> Panel | None: ...

    def offers(self, m: Moment[Any]) -> Iterable[Offer]: ...

    def commands(self, m: Moment[Any]) -> Iterable[Offer]:
        """The offers of closed panels that can be used all the same."""


def present(scene: Scene, local: Local, now: float) -> Model:
    with speaking(scene.preferences.language):
        m = _moment(scene, local, now)
        places = _places(m)
        pages = [place.page(m) for place in places]
        status = pages[0].table.status if isinstance(pages[0], RoomModel) else Status()
        turn = scene.seen.turn if isinstance(scene, RoomScene) else 0
        return Model(
            page=pages[-1],
            offers=(*places[-1].offers(m), _quit(m)),
            panel=_panel(m, places[-1]),
            question=m.focus.asking[0] if m.focus.asking else None,
            note=m.focus.note,
            status=status,
            turn=turn,
            answered=m.memory.answered == turn,
            ring=turn if status.mine and scene.preferences.bell else None,
            wake_at=m.wake_at,
        )


def react(scene: Scene, local: Local, use: Use | None, now: float) -> tuple[Local, list[Effect]]:
    """With no `use`, this is a new scene or a tick."""
    with speaking(scene.preferences.language):
        m = _moment(scene, local, now)
        if use:
            _take(m, use)
        for place in _places(m):
            place.update(m)
        m.memory.scene = m.scene
        return m.local, m.effects


def all_offers(scene: Scene, local: Local, now: float) -> list[Offer]:
    with speaking(scene.preferences.language):
        return list(_offers(_moment(scene, local, now)))


def _moment(scene: Scene, local: Local, now: float) -> Moment[Any]:
    """Going somewhere else leaves all but the seed behind."""
    memory = local.get(Memory) or Memory()
    if memory.scene and _where(memory.scene) != _where(scene):
        local = {Memory: Memory(seed=memory.seed)}
    m = Moment(scene, local, now)
    if isinstance(scene, RoomScene) and m.memory.teachers_pause:
        room = replace(scene.seen.room, paused=False)
        m.scene = replace(scene, seen=replace(scene.seen, room=room))
    return m


def _where(scene: Scene) -> object:
    """Not a room's id, which changes when a match separates."""
    return type(scene), isinstance(scene, HomeScene) and scene.asking_name


def _places(m: Moment[Any]) -> list[Place]:
    """History may lie over the home or a room, which goes on underneath. Each loads when needed."""
    under = [name for kind, name in _PLACES if isinstance(m.scene, kind)]
    over = ["history.history"] if m.focus.shelf or not under else []
    places: list[Any] = [import_module(f"lanplay.client.{name}") for name in under + over]
    return places


def _panel(m: Moment[Any], place: Place) -> Panel | None:
    panel = place.panel(m) if m.focus.panel else None
    if panel and not any(button.id == "close" for button in panel.buttons):
        return replace(panel, buttons=(*panel.buttons, m.closer(_("Close"))))
    return panel


def _quit(m: Moment[Any]) -> Offer:
    return Offer("quit", _("Quit"), m.sends(Quit()))


def _offers(m: Moment[Any]) -> Iterator[Offer]:
    """The nearest first, and no more are made than are looked at."""
    places = _places(m)
    if m.focus.asking:
        question, use = m.focus.asking
        yield Offer("yes", question.yes, lambda _value: _take(m, replace(use, sure=True)))
        yield Offer("no", question.no, m.sends())
    if panel := _panel(m, places[-1]):
        rows = (each for row in panel.rows for each in (row, *row.actions))
        yield from chain(panel.buttons, panel.tabs, rows)
    for place in reversed(places):
        yield from place.offers(m)
        yield from place.commands(m)
    yield _quit(m)


def _take(m: Moment[Any], use: Use) -> None:
    offer = next((o for o in _offers(m) if o.id == use.offer and o.arg in ("", use.value)), None)
    m.confirmed |= use.offer == "yes"
    m.focus.note, m.focus.asking, m.sure = NOTHING, None, use.sure
    if offer is None:
        if use.offer not in ("close", "yes", "no"):  # those may be pressed twice
            m.tell(_("That is not allowed now."), "bad")
    elif offer.move and use.turn not in (None, m.seen.turn):
        m.tell(_("That came too late: the table has moved on."), "bad")
    elif offer.why_not:
        m.tell(offer.why_not)
    elif offer.confirm and not use.sure:
        m.ask(offer.confirm, use)
    else:
        if m.focus.panel == "menu":
            m.open("")
        m.moved |= offer.move
        offer.act(use.value)
