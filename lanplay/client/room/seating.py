"""Who is in the room. The host moves them, adds and removes bots, and sends people out."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.game import IllegalAction
from lanplay.client.characters import kind_of_bot, level_text, portrait
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer, Question, nothing
from lanplay.client.panels import Panel
from lanplay.client.room.phones import hand_back_offer
from lanplay.client.room.trouble import is_host
from lanplay.client.text import literal
from lanplay.i18n import _
from protocol.messages import Arrange, Player, Remove, RoomState
from protocol.room import roster
from protocol.seen import Seen

_MOST_SEATS = 99  # that a message may name


def seating_panel(m: InRoom) -> Panel:
    seen, seats = m.seen, _planned_seats(m.seen.room)
    if is_host(seen):
        hint = _("Scores move with their owners. A newcomer takes a bot's seat.")
    else:
        hint = _("A newcomer takes a bot's seat.")

    def row(label: str, player: Player) -> Offer:
        told = portrait(player)
        return Offer(
            "player",
            label,
            nothing,
            help=f"{told} {level_text(seen.room.settings.bots)}" if told else hint,
            arg=player.id,
            value=role(seen, player),
            actions=tuple(_actions(m, player, seats)),
        )

    rows = [row(f"{n}  {player.name}", player) for n, player in enumerate(seats, 1)]
    rows += [row(player.name, player) for player in seen.room.watchers]
    later = "" if seats == seen.room.seats else _("The seats change to these when this round ends.")
    return Panel(
        "seating",
        _("Seats and spectators"),
        rows=tuple(rows),
        buttons=(_add_bot(m, seats),) if is_host(seen) else (),
        note=literal(later, "accent"),
    )


def commands(m: InRoom) -> Iterator[Offer]:
    def arrange(typed: str) -> None:
        ids = typed.split()[:_MOST_SEATS]
        m.send(Arrange(tuple(None if each == "bot" else each[:64] for each in ids)))

    seats = _planned_seats(m.seen.room)
    for player in seats + m.seen.room.watchers:
        yield from _actions(m, player, seats)
    if is_host(m.seen):
        yield _add_bot(m, seats)
        yield Offer("arrange", _("Reorder the seats"), arrange)


def _add_bot(m: InRoom, seats: tuple[Player, ...]) -> Offer:
    return Offer("add_bot", _("Add a bot"), lambda _value: _arrange(m, [*seats, None]))


def _actions(m: InRoom, player: Player, seats: tuple[Player, ...]) -> Iterator[Offer]:
    if not is_host(m.seen):
        return
    offer = partial(Offer, arg=player.id, value=player.name)
    others = [each for each in seats if each != player]

    def move(step: int) -> None:
        place = (seats.index(player) + step) % len(seats)
        _arrange(m, [*others[:place], player, *others[place:]])

    if player in seats:
        yield offer("seat_up", _("Move up"), lambda _value: move(-1))
        yield offer("seat_down", _("Move down"), lambda _value: move(1))
    yield from hand_back_offer(m, player)
    if player.bot:
        yield offer("remove", _("Remove"), lambda _value: _arrange(m, others))
    elif player.id != m.seen.me:
        text = _("{name} will not be able to come back to this room.").format(name=player.name)
        doubt = Question(_("Remove from the room?"), text, _("Remove"), _("Keep"))
        yield offer("remove", _("Remove"), m.sends(Remove(player.id)), confirm=doubt)


def _arrange(m: InRoom, seats: Sequence[Player | None]) -> None:
    seated = m.seen.room.seats
    m.send(Arrange(tuple(each.id if each and each in seated else None for each in seats)))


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
        _("watching"): player in seen.room.watchers and player.id not in seen.room.waiting,
    }
    return ", ".join(note for note, true in notes.items() if true)
