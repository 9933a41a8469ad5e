"""Who is in the room. The host moves them, adds and removes bots, and sends people out."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.game import IllegalAction
from lanplay.i18n import _
from lanplay.ui.canvas import Span
from lanplay.ui.characters import kind_of_bot, level_text, portrait
from lanplay.ui.scenes import Intent
from lanplay.ui.trouble import is_host
from lanplay.ui.widgets.dialogs import Choice, Question
from lanplay.ui.widgets.listing import Listing
from lanplay.ui.widgets.menu import Row
from lanplay.ui.widgets.page import Dialog
from lanplay.ui.words import refusal_text
from protocol.messages import Arrange, Player, Remove, RoomState
from protocol.room import roster
from protocol.seen import Seen


class SeatingDialog(Listing):
    def __init__(
        self,
        seen: Callable[[], Seen],
        send: Callable[[Intent], None],
        show: Callable[[Dialog], None],
    ) -> None:
        super().__init__(_("Seats and spectators"))
        self._seen, self._send, self._show = seen, send, show
        self._old_refusal = seen().refused

    def key(self, key: str) -> None:
        self._old_refusal = self._seen().refused
        super().key({"left": "<", "right": ">", "delete": "x"}.get(key, key))

    def rows(self) -> list[Row]:
        room = self._seen().room
        rows = [self._row(f"{n}  ", player) for n, player in enumerate(_planned_seats(room), 1)]
        if room.watchers:
            heading = _("{count} watching").format(count=len(room.watchers))
            rows += [Row("", ""), Row("", heading, ink="dim")]
        return rows + [self._row("   ", player) for player in room.watchers]

    def _row(self, number: str, player: Player) -> Row:
        return Row(player.id, number + player.name, role(self._seen(), player), choose=lambda: None)

    @property
    def _picked(self) -> Player | None:
        room, focused = self._seen().room, self.menu.focused
        everyone = _planned_seats(room) + room.watchers
        return next((each for each in everyone if focused and each.id == focused.id), None)

    def buttons(self) -> list[Choice]:
        seen, picked = self._seen(), self._picked
        if not (is_host(seen) and picked):
            return []
        seats = _planned_seats(seen.room)
        return [
            Choice("<", _("Move up"), partial(self._move, picked, -1)),
            Choice(">", _("Move down"), partial(self._move, picked, 1)),
            Choice("a", _("Add a bot"), partial(self._arrange, [*seats, None])),
            *([Choice("x", _("Remove"), partial(self._remove, picked))] * (picked.id != seen.me)),
        ]

    def note(self) -> Span:
        seen = self._seen()
        if seen.refused and seen.refused is not self._old_refusal:
            return (refusal_text(seen.room.settings.game, seen.refused.refusal), "bad")
        if _planned_seats(seen.room) != seen.room.seats:
            return (_("The seats change to these when this round ends."), "accent")
        if self._picked and (told := portrait(self._picked)):
            return (f"{told} {level_text(seen.room.settings.bots)}", "plain")
        if is_host(seen):
            return (_("Scores move with their owners. A newcomer takes a bot's seat."), "dim")
        return (_("A newcomer takes a bot's seat."), "dim")

    def _move(self, player: Player, step: int) -> None:
        seats = list(_planned_seats(self._seen().room))
        if player in seats:
            self.menu.focus(player.id)
            place = (seats.index(player) + step) % len(seats)
            seats.remove(player)
            seats.insert(place, player)
            self._arrange(seats)

    def _arrange(self, seats: Sequence[Player | None]) -> None:
        seated = self._seen().room.seats
        self._send(Arrange(tuple(each.id if each and each in seated else None for each in seats)))

    def _remove(self, player: Player) -> None:
        if player.bot:
            self._arrange([each for each in _planned_seats(self._seen().room) if each != player])
            return

        def remove() -> None:
            self._send(Remove(player.id))
            self._show(self)

        text = _("{name} will not be able to come back to this room.").format(name=player.name)
        keep = Choice("n", _("Keep"), partial(self._show, self))
        self._show(
            Question(_("Remove from the room?"), text, Choice("y", _("Remove"), remove), keep)
        )


def _planned_seats(room: RoomState) -> tuple[Player, ...]:
    """The seats once the host's waiting changes are made."""
    size = (room.next_settings or room.settings).seats
    try:
        return roster.rearranged(room, roster.plan_seats(room, size, room.next_seats))
    except IllegalAction:  # the table has changed since, so the room will refuse them too
        return room.seats


def role(seen: Seen, player: Player) -> str:
    notes = {
        kind_of_bot(player): player.bot,
        _("you"): player.id == seen.me,
        _("host"): player.id == seen.room.host != seen.me and seen.room.elected,
        _("offline"): not player.connected,
        _("sitting out"): player.presence == "sitting_out",
        _("wants a seat"): player.id in seen.room.waiting,
    }
    return ", ".join(note for note, true in notes.items() if true)
