"""The standing facts about a room: whose it is, and the one that the reader most needs to know."""

from lanplay.client.room import audit, rebuys
from lanplay.client.room.invitations import guest_news, way_back
from lanplay.client.room.phones import why_off
from lanplay.client.room.trouble import interrupted, is_host, missing
from lanplay.client.scenes import RoomScene
from lanplay.client.text import NOTHING, Line, brief, literal, say
from lanplay.client.words import game_title
from lanplay.i18n import _
from protocol.messages import Player
from protocol.roster import entry_open, find, open_seats, place_in_line, seats_due
from protocol.seen import Seen


def player_in_match(seen: Seen) -> Player | None:
    """The reader, if seated and not knocked out."""
    room, seat = seen.room, seen.seat
    return None if seat is None or room.standings.knocked_out(seat) else room.seats[seat]


def whose_room(scene: RoomScene) -> str:
    if scene.practice:
        return ""
    if scene.return_code and scene.medium == "terminal":
        return _("return code {code}").format(code=scene.return_code)
    room = scene.seen.room
    host = _("host {name}").format(name=brief(scene.seen.host_name))
    parts = [host if room.elected else _("no host yet")]
    if room.locked:
        parts.append(_("locked"))
    elif room.code and room.phase != "lobby":
        parts.append(_("code {code}").format(code=room.code))
    if room.watchers:
        parts.append(_("{count} watching").format(count=len(room.watchers)))
    return " · ".join(parts)


def remark(scene: RoomScene) -> Line:
    """Someone on a break chose it and knows it, so a change to the room comes first for them."""
    seen, names = scene.seen, missing(scene.seen)
    own, room = NOTHING if scene.medium == "display" else _own_news(seen), _room_news(seen)
    if interrupted(seen):
        return literal(scene.message) or guest_news(seen)
    disclosure = audit.disclosure(scene)
    return (
        ((room or own) if player_in_match(seen) else (own or room))
        or literal(scene.message or why_off(scene))
        or (NOTHING if disclosure else way_back(scene))
        or guest_news(seen)
        or literal(names and _("Offline, with the seat held: {names}").format(names=names))
        or literal(disclosure)
    )


def _own_news(seen: Seen) -> Line:
    """Why the reader is not playing, and what to do about it."""
    room, me = seen.room, player_in_match(seen)
    if rebuys.needed(seen):
        return say(_("You have no chips left, and can {@rebuy:rebuy}."))
    if (
        seen.me in room.waiting
        and room.standings.places
        and room.settled
        and not (seats_due(room) or entry_open(room))
    ):
        return say(_("You are watching this tournament, and get a seat in the next match."))
    if place := place_in_line(room, seen.me):
        told = _("Every seat is taken. You are watching, and are number {place} in line.")
        return say(told, place=place)
    if seen.me in room.waiting and room.settings.bots == "none":
        return say(_("You are watching this round, and sit down at the next deal."))
    if seen.me in room.waiting:
        return say(_("You are watching this round, and take a bot's seat at the next deal."))
    if seen.seat is None and open_seats(room) > len(room.waiting):
        return say(_("You are watching, and can {@want_seat:ask for a seat}."))
    if seen.seat is None and (host := find(room, room.host)) and "home_game" in host.features:
        return say(_("Every seat is taken. You can {@want_seat:wait in line}."))
    if seen.seat is None:
        return say(_("You are watching. Every seat is taken."))
    if me and me.presence == "sitting_out":
        return say(_("You are sitting out until you {@back:come back}."))
    if me and me.presence == "bot_plays":
        return say(_("A bot is playing for you until you {@back:come back}."))
    return NOTHING


def _room_news(seen: Seen) -> Line:
    room, due = seen.room, seen.room.next_settings
    if room.handing_over and is_host(seen):
        return say(_("You leave when this round ends, or you can {@leave:leave now}."))
    if room.handing_over and room.phase == "playing":
        return say(_("{name} hands the room over when this round ends."), name=seen.host_name)
    if due and due.game != room.settings.game:
        return say(_("After this round the room plays {game}."), game=game_title(due.game))
    if room.last_round:
        return say(_("This round is the last of the match."))
    return say(_("The host's changes take effect when this round ends.")) if due else NOTHING
