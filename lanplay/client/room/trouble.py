"""A lost connection, a halted room and a change of host, in words. Nothing here draws."""

from collections.abc import Iterable
from typing import NamedTuple

from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import shorten
from lanplay.client.scenes import RoomScene
from lanplay.client.words import game_title
from protocol.messages import RoomState
from protocol.seen import Seen
from protocol.succession import heirs

STALLED_SECONDS = 15.0  # before people are asked whether to wait
CANDIDATE_SECONDS = 5.0  # less, since they have waited for the host already
WAYS_BACK = 2  # that home offers
_NAME_CELLS = 14


class Trouble(NamedTuple):
    title: str
    text: str


class Patience:
    """Times a halt, to tell when the people seated may be asked to stop waiting."""

    def __init__(self) -> None:
        self._due: float | None = None

    def update(self, seen: Seen, now: float) -> None:
        if seen.lost or not seen.room.halted or seen.seat is None:
            self._due = None
        elif self._due is None:
            self._due = now + (STALLED_SECONDS if seen.room.elected else CANDIDATE_SECONDS)

    def run_out(self, now: float) -> bool:
        return self._due is not None and self._due <= now

    def left(self, now: float) -> float | None:
        return None if self._due is None else max(0.0, self._due - now)


def is_host(seen: Seen) -> bool:
    """A candidate is not the host yet, and someone reconnecting may be the host no longer."""
    return seen.hosting and seen.room.elected and not seen.lost


def interrupted(seen: Seen) -> bool:
    return seen.lost or seen.room.halted


def trouble(seen: Seen) -> Trouble | None:
    """Why nothing can be played, and what will happen. None for a mere pause."""
    if seen.lost:
        held = _("Your seat is held.") if seen.seat is not None else _("You need do nothing.")
        return Trouble(_("Reconnecting…"), f"{held} {_outlook(seen)}")
    if not seen.room.halted:
        return None
    if forgot := _forgetful(seen):
        text = _("{names} came back with nothing saved. You can carry on as a separate match.")
        return Trouble(_("This match cannot go on"), text.format(names=forgot))
    names = missing(seen)
    title = _("Waiting for {name}").format(name=names) if names else _("Choosing a host…")
    if seen.room.elected:
        text = _("Too many players are offline. Play goes on by itself when enough are back.")
    else:
        text = _("The host is gone. A new one takes over once most of the players are here.")
    return Trouble(title, text)


def _outlook(seen: Seen) -> str:
    room, host = seen.room, shorten(seen.host_name, _NAME_CELLS)
    line = heirs(room)
    if room.handing_over and room.phase != "playing":
        return _("The room is moving to its next host.")
    if seen.hosting or not room.elected or not line:
        return _("Play goes on by itself once the table is found.")
    if line[0].id == seen.me:
        return _("If {host} stays away, you are next in line to host.").format(host=host)
    sentence = _("If {host} stays away, {name} is next in line to host.")
    return sentence.format(host=host, name=shorten(line[0].name, _NAME_CELLS))


def missing(seen: Seen) -> str:
    away = (player for player in seen.room.seats if not (player.bot or player.connected))
    return ", ".join(shorten(player.name, _NAME_CELLS) for player in away)


def _forgetful(seen: Seen) -> str:
    """Those whose lost saves stall a room that has nobody else to wait for."""
    forgot = (player for player in seen.room.seats if player.id in seen.room.forgetful)
    return "" if missing(seen) else ", ".join(shorten(each.name, _NAME_CELLS) for each in forgot)


def wait_or_separate(seen: Seen) -> Iterable[str]:
    if names := _forgetful(seen):
        yield _(
            "Everyone is here, but {names} came back with nothing saved, so nobody can be sure"
            " that this match did not go on elsewhere."
        ).format(names=names)
        yield _("If you carry on, everyone keeps their seat and score, in a separate match.")
        return
    if names := missing(seen):
        yield _("Missing: {names}. They may be playing on without you.").format(names=names)
    yield _("If you wait, this same match goes on by itself once you find each other.")
    yield _(
        "If you carry on, you keep your scores and bots take the empty seats."
        " It is then a separate match, and the two can never be joined again."
    )


def on_leaving(scene: RoomScene) -> str:
    """What a Leave would do now."""
    seen, room = scene.seen, scene.seen.room
    if scene.practice:
        return _("This practice match will end.")
    if seen.lost or not seen.hosting:
        return _("The others play on without you.")
    if room.halted:
        return _("You leave at once. The others can carry on without you.")
    heir = next((player for player in heirs(room) if player.connected and room.deals), None)
    if heir is None:
        return _("You are the host: the room closes for everyone.")
    if room.phase != "playing":
        sentence = _("{name} becomes the host, and the others play on.")
    elif room.handing_over:
        sentence = _("If you go now, this round is void, and {name} deals it again as the host.")
    else:
        sentence = _(
            "A bot finishes this round for you. Then {name} becomes the host, and the others"
            " play on. Keep this window open until then."
        )
    return sentence.format(name=heir.name)


def way_back(room: RoomState) -> str:
    """What home calls an interrupted table."""
    if room.port is None:
        return _("Resume practice: {game}").format(game=game_title(room.settings.game))
    return _("Go back to {room}").format(room=room.settings.title)
