"""A lost connection, a halted room and a change of host."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from lanplay.client.models import Trouble
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.panels import Panel
from lanplay.client.scenes import RoomScene
from lanplay.client.text import brief, literal
from lanplay.i18n import _
from protocol.messages import Separate
from protocol.roster import people_seated
from protocol.seen import Seen
from protocol.succession import electorate, heirs, rounds_survive

STALLED_SECONDS = 15.0  # before people are asked whether to wait
CANDIDATE_SECONDS = 5.0  # less, since they have waited for the host already


class Patience(Struct):
    """Once a halt has lasted, the people seated are asked, once, whether to stop waiting."""

    ends_at: float | None = None
    asked: bool = False


def update(m: InRoom) -> None:
    seen, patience = m.seen, m.state(Patience)
    if seen.lost or not seen.room.halted or seen.seat is None:
        patience.ends_at, patience.asked = None, False
        if m.focus.panel == "wait":
            m.open("")
    elif patience.ends_at is None:
        patience.ends_at = m.now + (STALLED_SECONDS if seen.room.elected else CANDIDATE_SECONDS)
    elif _lasting(m) and not (patience.asked or m.focus.panel or m.focus.shelf):
        patience.asked = True
        m.open("wait")


def _lasting(m: InRoom) -> bool:
    ends_at = m.state(Patience).ends_at
    return ends_at is not None and ends_at <= m.now


def offers(m: InRoom) -> Iterator[Offer]:
    if _lasting(m):
        yield Offer("wait", _("Wait, or carry on?"), m.opens("wait"), primary=True)


def answers(m: InRoom) -> Iterator[Offer]:
    if _lasting(m):
        yield Offer("keep_waiting", _("Wait"), m.closing(m.sends()))
        yield Offer("separate", _("Carry on separately"), m.closing(m.sends(Separate())))


def wait_panel(m: InRoom) -> Panel:
    text = tuple(map(literal, _wait_or_separate(m.seen)))
    return Panel("wait", _("Wait, or carry on?"), text, buttons=tuple(answers(m)), unasked=True)


def is_host(seen: Seen) -> bool:
    """A candidate is not the host yet, and someone reconnecting may be the host no longer."""
    return seen.hosting and seen.room.elected and not seen.lost


def interrupted(seen: Seen) -> bool:
    return seen.lost or seen.room.halted


def trouble(m: InRoom) -> Trouble | None:
    """Why nothing can be played, and what will happen. None for a mere pause."""
    seen = m.seen
    m.wake(m.state(Patience).ends_at or 0)
    if seen.lost or seen.quiet:
        held = _("Your seat is held.") if seen.seat is not None else _("You need do nothing.")
        silent = not (seen.hosting or seen.room.handing_over or m.scene.return_code)
        title = _("The host is not answering") if silent else _("Reconnecting…")
        return Trouble(title, f"{held} {_outlook(seen)}")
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
    room, host = seen.room, brief(seen.host_name)
    line = heirs(room)
    if room.handing_over and (room.phase != "playing" or rounds_survive(room)):
        return _("The room is moving to its next host.")
    if seen.hosting or not room.elected or len(electorate(room)) < 3:
        return _("Play goes on by itself once the table is found.")
    if line[0].id == seen.me:
        return _("If {host} stays away, you are next in line to host.").format(host=host)
    sentence = _("If {host} stays away, {name} is next in line to host.")
    return sentence.format(host=host, name=brief(line[0].name))


def missing(seen: Seen) -> str:
    away = (player for player in people_seated(seen.room) if not player.connected)
    return ", ".join(brief(player.name) for player in away)


def _forgetful(seen: Seen) -> str:
    """Those whose lost saves stall a room that has nobody else to wait for."""
    forgot = (player for player in seen.room.seats if player.id in seen.room.forgetful)
    return "" if missing(seen) else ", ".join(brief(each.name) for each in forgot)


def _wait_or_separate(seen: Seen) -> Iterable[str]:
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
    elif rounds_survive(room):
        sentence = _("{name} becomes the host at once, and the others play on with the same cards.")
    elif room.handing_over:
        sentence = _("If you go now, this round is void, and {name} deals it again as the host.")
    elif not seen.game.bots_stand_in:
        sentence = _(
            "You check or fold for the rest of this hand. Then {name} becomes the host, and the"
            " others play on. Keep this window open until then."
        )
    else:
        sentence = _(
            "A bot finishes this round for you. Then {name} becomes the host, and the others"
            " play on. Keep this window open until then."
        )
    return sentence.format(name=heir.name)
