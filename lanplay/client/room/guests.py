"""What people are told about guest seats."""

from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Span, unstyled
from lanplay.client.scenes import RoomScene
from protocol.messages import GuestDoor, Notice
from protocol.seen import Seen

_RECENT_ENTRIES = 20


def ssh_line(door: GuestDoor) -> str:
    name = _("yourname")
    return f"ssh -p {door.port} {name}@{door.address}"


def way_in(seen: Seen) -> list[list[Span]]:
    """Two lines for the lobby, or none while guests are off."""
    if not seen.room.settings.guests:
        return []
    if not (door := seen.room.guests):
        return [[(_("Guest seats are not open yet."), "dim")], []]
    return [
        [
            (_("Guests type") + " ", "dim"),
            (ssh_line(door), "strong"),
            ("  " + _("password") + " ", "dim"),
            (door.code, "accent"),
        ],
        [(_("Host key {fingerprint}").format(fingerprint=door.fingerprint), "dim")],
    ]


def news(seen: Seen) -> str:
    """The line to type, while a guest is away or the host is new."""
    if not (door := seen.room.guests):
        return ""
    away = any(not (seat.connected or seat.peer) for seat in seen.room.seats)
    recent = seen.log[-_RECENT_ENTRIES:]
    moved = any(isinstance(entry, Notice) and entry.code == "new_host" for entry in recent)
    return _("Guests come back with: {line}").format(line=ssh_line(door)) if away or moved else ""


def explanation(scene: RoomScene) -> list[str]:
    lines = [unstyled(line) for line in way_in(scene.seen)]
    own = _("Your return code is {code}. Keep it to yourself.").format(code=scene.return_code)
    return [
        _("A friend with nothing installed can play from any terminal."),
        *filter(None, lines),
        _("A guest who drops gets their seat back by giving their return code as the password."),
        *([own] if scene.return_code else []),
    ]
