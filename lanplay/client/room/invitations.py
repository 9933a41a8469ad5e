"""Getting friends in: what to read out to them, and whom to invite."""

from collections.abc import Iterator

from lanplay.client.models import Fact
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.panels import Panel
from lanplay.client.scenes import Invite, RoomScene
from lanplay.client.text import NOTHING, Line, literal, say
from lanplay.client.words import words_for
from lanplay.i18n import N_, _
from lanplay.net.failures import GUEST_PORT
from protocol.messages import Notice, Player, RoomState
from protocol.seen import Seen
from protocol.succession import enough, heirs

_INVITED = {
    "": N_("[invite]"),
    "sent": N_("invited"),
    "declined": N_("declined"),
    "failed": N_("no answer"),
}
_RECENT_ENTRIES = 20
_ALIVE_SECONDS = 2  # ssh gives up after four of these, which is after the host would have
NAMELESS_GUEST = "guest"  # whoever logs in as this is asked for a name


def way_in(scene: RoomScene) -> Iterator[Fact]:
    room = scene.seen.room
    if scene.practice:
        yield Fact("practice", _("Practice"), _(words_for(room.settings.game).blurb))
        return
    if room.locked:
        yield Fact("locked", _("The room is locked: nobody new can come in."))
    else:
        yield Fact("room", _("Friends run lanplay and pick"), room.settings.title)
    if scene.return_code and scene.medium != "terminal":
        return
    if scene.return_code:
        yield Fact("return_code", _("Your return code"), scene.return_code)
        yield Fact("return_how", _("If you drop, connect again with it as the password."))
    elif room.code:
        yield Fact("code", _("Room code"), room.code)
    else:
        yield Fact("open", _("The room is open: it needs no code."))
    if scene.addresses:
        yield Fact("address", _("Not listed?"), f"lanplay join {scene.addresses[0]}")
    yield from _for_guests(scene.seen)


def _for_guests(seen: Seen) -> Iterator[Fact]:
    if door := seen.room.guests:
        yield Fact("ssh", _("Guests type"), _ssh_line(door.address, door.port))
        yield Fact("password", _("password"), door.code)
        yield Fact("host_key", _("Host key"), door.fingerprint)
    elif seen.room.settings.guests:
        yield Fact("no_guests", _("Guest seats are not open yet."))


def _ssh_line(address: str, port: int) -> str:
    return f"ssh -p {port} -o ServerAliveInterval={_ALIVE_SECONDS} {NAMELESS_GUEST}@{address}"


def successor(room: RoomState) -> Player | None:
    """Who would take over from a silent host, if enough laptops are here to elect anyone."""
    line = [player for player in heirs(room) if player.connected]
    return line[0] if line and enough(room, [each.id for each in line], to_elect=True) else None


def way_back(scene: RoomScene) -> Line:
    """An ssh guest's screen dies with the host, so it must say this beforehand."""
    room = scene.seen.room
    if not (room.guests and scene.return_code and scene.medium == "terminal" and room.deals):
        return NOTHING
    if (heir := successor(room)) and heir.address:
        return say(_("Next host: {line}"), line=_ssh_line(heir.address, GUEST_PORT))
    return say(_("To come back: {line}"), line=_ssh_line(room.guests.address, room.guests.port))


def nearby(m: InRoom) -> tuple[Offer, ...]:
    return tuple(
        Offer(
            "invite_player",
            player.name,
            m.sends(Invite(player)),
            arg=player.id,
            value=_(_INVITED[m.scene.invited.get(player.id, "")]),
            primary=player.id not in m.scene.invited,
        )
        for player in m.scene.nearby
    )


def _line(fact: Fact) -> Line:
    return literal(f"{fact.label} {fact.value}".strip())


def invite_panel(m: InRoom) -> Panel:
    rows, blocks = nearby(m), list(map(_line, way_in(m.scene)))
    if not rows:
        blocks.append(literal(_("Friends with lanplay open appear here."), "dim"))
    note = literal(_("A newcomer takes a bot's seat at the next deal."), "dim")
    return Panel("invite", _("Invite friends"), tuple(blocks), rows, note=note)


def guests_panel(m: InRoom) -> Panel:
    code, own = m.scene.return_code, _("Your return code is {code}. Keep it to yourself.")
    back = _("A guest who drops gets their seat back by giving their return code as the password.")
    blocks = (
        literal(_("A friend with nothing installed can play from any terminal.")),
        *map(_line, _for_guests(m.seen)),
        literal(back),
        *([say(own, code=code)] if code else []),
        *filter(None, [way_back(m.scene)]),
    )
    return Panel("guests", _("Guest seats"), blocks)


def guest_news(seen: Seen) -> Line:
    """The line to type, while a guest is away or the host is new."""
    away = any(not (seat.connected or seat.peer) for seat in seen.room.seats)
    recent = seen.log[-_RECENT_ENTRIES:]
    moved = any(isinstance(entry, Notice) and entry.code == "new_host" for entry in recent)
    if (door := seen.room.guests) and (away or moved):
        return say(_("Guests rejoin: {line}"), line=_ssh_line(door.address, door.port))
    return NOTHING
