"""What a screen is shown of a room, with what only its host needs to bring friends in."""

from typing import TYPE_CHECKING

from lanplay.client.scenes import InviteStatus, RoomScene
from lanplay.net.nearby import spell_address
from lanplay.session.guest_orders import Doors
from protocol.messages import PlayerId
from protocol.roster import everyone, open_seats
from protocol.seen import Seen

if TYPE_CHECKING:
    from lanplay.session.network import Network


def may_invite(seen: Seen) -> bool:
    """A host who took over has never had the lobby, so a free seat is enough."""
    room = seen.room
    has_room = room.phase == "lobby" or bool(open_seats(room) and not (room.locked or room.halted))
    return seen.hosting and room.port is not None and has_room


def room_scene(
    seen: Seen, hosting: "Network | None", invited: dict[PlayerId, InviteStatus], *, guided: bool
) -> RoomScene:
    if seen.room.port is None:
        return RoomScene(seen, practice=True, guided=guided)
    if not (hosting and seen.hosting and (guests := hosting.hosting.guests)):
        return RoomScene(seen)
    found, doors = hosting.discovery, guests.doors or Doors()
    here = {player.id for player in everyone(seen.room)}
    nearby = tuple(player for player in found.players if player.id not in here)
    addresses = tuple(spell_address(each, seen.room.port) for each in found.addresses)
    return RoomScene(
        seen,
        False,
        addresses,
        nearby,
        dict(invited),
        found.problem,
        host_code=guests.host_code,
        phones=doors.phones,
        no_page=doors.no_page,
        offline=guests.offline,
    )
