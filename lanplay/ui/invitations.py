"""Getting friends in: what to read out to them, and whom to invite."""

from collections.abc import Callable
from functools import partial

from lanplay.i18n import N_, _
from lanplay.net.nearby import NearbyPlayer
from lanplay.ui.canvas import Span
from lanplay.ui.scenes import Intent, Invite, RoomScene
from lanplay.ui.widgets.listing import Listing
from lanplay.ui.widgets.menu import Row

_INVITED = {"sent": N_("invited"), "declined": N_("declined"), "failed": N_("no answer")}


def invite_status(scene: RoomScene, player: NearbyPlayer) -> str:
    status = scene.invited.get(player.id)
    return _(_INVITED[status]) if status else _("[invite]")


class InviteDialog(Listing):
    def __init__(self, scene: Callable[[], RoomScene], send: Callable[[Intent], None]) -> None:
        super().__init__(_("Invite friends"))
        self._scene, self._send = scene, send

    def rows(self) -> list[Row]:
        scene = self._scene()
        room = scene.seen.room
        way_in = {
            _("Room"): room.settings.title,
            _("Room code"): room.code,
            _("Not listed?"): scene.addresses and f"lanplay join {scene.addresses[0]}",
        }
        nearby = [
            Row(each.id, each.name, invite_status(scene, each), choose=partial(self._invite, each))
            for each in scene.nearby
        ]
        return [
            *[Row("", label, value) for label, value in way_in.items() if value],
            Row("", ""),
            *(nearby or [Row("", _("Friends with lanplay open appear here."), ink="dim")]),
        ]

    def _invite(self, player: NearbyPlayer) -> None:
        self._send(Invite(player))

    def note(self) -> Span:
        if self._scene().seen.room.locked:
            return (_("The room is locked: nobody new can come in."), "bad")
        return (_("A newcomer takes a bot's seat at the next deal."), "dim")
