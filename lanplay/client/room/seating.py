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
from protocol import roster
from protocol.messages import Arrange, Player, Remove, RoomState
from protocol.room.match import reseated, starts_afresh
from protocol.seen import Seen

_MOST_SEATS = 99  # that a message may name


def seating_panel(m: InRoom) -> Panel:
    seen, seats = m.seen, _planned_seats(m.seen.room)
    bots = seen.room.settings.bots
    if bots == "none":
        hint = _("A newcomer sits down at the next deal.")
    elif is_host(seen):
        hint = _("Scores move with their owners. A newcomer takes a bot's seat.")
    else:
        hint = _("A newcomer takes a bot's seat.")

    def row(label: str, player: Player) -> Offer:
        told = portrait(player)
        return Offer(
            "player",
            label,
            nothing,
            help=f"{told} {level_text(bots)}" if told and bots != "none" else hint,
            arg=player.id,
            value=role(seen, player),
            actions=tuple(_actions(m, player, seats)),
        )

    rows = [
        row(f"{n}  {player.name}", player)
        for n, player in enumerate(seats, 1)
        if not roster.is_vacant(player)
    ]
    rows += [row(player.name, player) for player in seen.room.watchers]
    later = "" if seats == seen.room.seats else _("The seats change to these when this round ends.")
    return Panel(
        "seating",
        _("Seats and spectators"),
        rows=tuple(rows),
        buttons=tuple(_add_bot(m, seats)),
        note=literal(later, "accent"),
    )


def commands(m: InRoom) -> Iterator[Offer]:
    def arrange(typed: str) -> None:
        ids = typed.split()[:_MOST_SEATS]
        m.send(Arrange(tuple(None if each == "bot" else each[:64] for each in ids)))

    seats = _planned_seats(m.seen.room)
    for player in seats + m.seen.room.watchers:
        yield from _actions(m, player, seats)
    yield from _add_bot(m, seats)
    if is_host(m.seen):
        yield Offer("arrange", _("Reorder the seats"), arrange)


def _add_bot(m: InRoom, seats: tuple[Player, ...]) -> Iterator[Offer]:
    if is_host(m.seen) and m.seen.room.settings.bots != "none":
        yield Offer("add_bot", _("Add a bot"), lambda _value: _arrange(m, [*seats, None]))


def _actions(m: InRoom, player: Player, seats: tuple[Player, ...]) -> Iterator[Offer]:
    if not is_host(m.seen) or roster.is_vacant(player):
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
    if not (settings := room.next_settings):
        return room.seats
    try:
        new_match = starts_afresh(room, settings)
        return reseated(room, settings, room.next_seats, new_match=new_match)[0]
    except IllegalAction:  # the table has changed since, so the room will refuse them too
        return room.seats


def role(seen: Seen, player: Player) -> str:
    place = roster.place_in_line(seen.room, player.id)
    notes = {
        kind_of_bot(player): player.bot,
        _("you"): player.id == seen.me,
        _("host"): player.id == seen.room.host != seen.me and seen.room.elected,
        _("offline"): not (player.connected or player.left),
        _("gone home"): player.left,
        _("sitting out"): player.presence == "sitting_out" and not player.bot,
        _("wants a seat"): player.id in seen.room.waiting and not place,
        _("number {place} in line").format(place=place): place,
        _("watching"): player in seen.room.watchers and player.id not in seen.room.waiting,
    }
    return ", ".join(note for note, true in notes.items() if true)
