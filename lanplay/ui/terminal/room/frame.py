"""What the room draws round a table: its news, the pause, the next step and the side panel."""

from collections.abc import Iterable
from itertools import islice

from lanplay.i18n import _
from lanplay.ui import audit
from lanplay.ui.terminal.kit.canvas import DOUBLE, Canvas, Rect, Text, shorten, width_of
from lanplay.ui.terminal.room.chat import chat_backwards
from lanplay.ui.commands import player_in_match
from lanplay.client.scenes import RoomScene
from lanplay.ui.sheets import log_backwards, standings_lines
from lanplay.ui.terminal.kit.table import text_margin
from lanplay.client.room.trouble import (
    interrupted,
    is_host,
    missing,
)
from lanplay.client.words import deal_label, game_title
from protocol.messages import Chat
from protocol.room.roster import free_seats
from protocol.seen import Seen


def whose_room(scene: RoomScene) -> str:
    if scene.practice:
        return ""
    if scene.return_code:
        return _("return code {code}").format(code=scene.return_code)
    room = scene.seen.room
    host = _("host {name}").format(name=shorten(scene.seen.host_name, 10))
    parts = [host if room.elected else _("no host yet")]
    if room.locked:
        parts.append(_("locked"))
    elif room.code and room.phase != "lobby":
        parts.append(_("code {code}").format(code=room.code))
    if room.watchers:
        parts.append(_("{count} watching").format(count=len(room.watchers)))
    return " · ".join(parts)


def own_news(seen: Seen) -> str:
    """Why the reader is not playing, and what to do about it."""
    room, me = seen.room, player_in_match(seen)
    if seen.me in room.waiting:
        return _("You are watching this round, and take a bot's seat at the next deal.")
    if seen.seat is None and len(free_seats(room)) > len(room.waiting):
        return _("You are watching: z asks for a seat.")
    if seen.seat is None:
        return _("You are watching. Every seat is taken.")
    if me and me.presence == "sitting_out":
        return _("You are sitting out: z returns.")
    if me and me.presence == "bot_plays":
        return _("A bot is playing for you: z returns.")
    return ""


def room_news(seen: Seen) -> str:
    room, due = seen.room, seen.room.next_settings
    if room.handing_over and is_host(seen):
        return _("You leave when this round ends. Ctrl-C leaves now.")
    if room.handing_over and room.phase == "playing":
        return _("{name} hands the room over when this round ends.").format(name=seen.host_name)
    if due and due.game != room.settings.game:
        return _("After this round the room plays {game}.").format(game=game_title(due.game))
    if room.last_round:
        return _("This round is the last of the match.")
    return _("The host's changes take effect when this round ends.") if due else ""


def table_news(seen: Seen) -> str:
    """Someone on a break chose it and knows it, so a change to the room comes first."""
    if interrupted(seen):
        return ""
    if player_in_match(seen):
        return room_news(seen) or own_news(seen)
    return own_news(seen) or room_news(seen)


def offline_news(seen: Seen) -> str:
    """A crowded table has no room to say so beside each name."""
    names = "" if interrupted(seen) else missing(seen)
    return _("Offline, with the seat held: {names}").format(names=names) if names else ""


def audit_news(scene: RoomScene) -> str:
    """Through their first round, for those who were not in the lobby to read it."""
    seen = scene.seen
    return (
        "" if seen.audit.get("not_opened") or seen.room.phase == "over" else audit.disclosure(scene)
    )


def verdict(scene: RoomScene) -> str:
    seen = scene.seen
    if scene.practice or seen.room.phase not in ("between", "over"):
        return ""
    return audit.tally(seen) if seen.room.phase == "over" else audit.latest(seen)


def draw_remark(canvas: Canvas, remark: str, verdict: str, *, warning: bool) -> None:
    """On the footer's rule, where it hides nothing. A warning may be too long for it."""
    y, edge = canvas.height - 2, canvas.width - 1
    if warning:
        edge -= width_of(_("Warning")) + 4
        canvas.button(edge, y, "!", _("Warning"))
    if verdict and width_of(remark) + width_of(verdict) + 8 <= edge:
        start = canvas.put_right(edge, y, [(f" {audit.AUDIT_KEY} ", "key"), (f"{verdict} ", "dim")])
        canvas.region(Rect(start, y, edge - start, 1), audit.AUDIT_KEY)
    if remark:
        canvas.put(1, y, f" {shorten(remark, edge - 3)} ", "accent")


def draw_pause(cloth: Canvas, seen: Seen) -> None:
    waiting = _("Waiting for {name} to resume").format(name=shorten(seen.host_name, 12))
    resume = _("Resume the game")
    box = cloth.area._replace(height=cloth.height * 2 // 3).centred(44, 5)
    cloth.fill(box)
    cloth.box(box, "accent", DOUBLE)
    cloth.centre(box, box.y + 1, _("PAUSED"), "accent")
    if is_host(seen):
        x = box.x + (box.width - width_of(f"[Enter {resume}]")) // 2
        cloth.button(x, box.y + 3, "enter", resume, primary=True)
    else:
        cloth.centre(box.inset(1, 0), box.y + 3, waiting)


def may_ask_for_deal(seen: Seen) -> bool:
    return seen.seat is not None and seen.me not in seen.room.ready and not seen.frozen


def draw_next_step(cloth: Canvas, seen: Seen, countdown: str) -> None:
    x, y = text_margin(cloth), cloth.height - 1
    cloth.fill(Rect(0, y, cloth.width, 1))
    if seen.room.phase == "over":
        x = cloth.button(x, y, "enter", _("Final standings"), primary=True)
        if countdown:
            cloth.put(x + 3, y, countdown, "accent")
        elif not is_host(seen):
            waiting = _("{name} chooses what is next.").format(name=shorten(seen.host_name, 14))
            cloth.put(x + 3, y, waiting, "dim")
    elif may_ask_for_deal(seen):
        x = cloth.button(x, y, "enter", deal_label(seen), primary=True)
        x = cloth.button(x + 3, y, "=", _("Leaderboard"))
        if is_host(seen):
            x = cloth.button(x + 3, y, ",", _("Settings"))
        cloth.put(x + 3, y, countdown, "accent")
    else:
        cloth.put(x, y, countdown or _("Waiting for the next deal…"), "dim")


def draw_side(canvas: Canvas, side: Rect, seen: Seen) -> None:
    scores = side._replace(height=len(seen.room.seats) + 2)
    canvas.box(scores, title=_("Leaderboard"))
    canvas.region(scores, "=")
    for y, line in enumerate(standings_lines(seen, side.width - 3), scores.y + 1):
        canvas.put(side.x + 1, y, line)
    log = side._replace(y=scores.bottom, height=side.height - scores.height)
    talk = list(islice(chat_backwards(seen, side.width - 4), max(2, log.height // 3)))
    if talk:
        log = log._replace(height=log.height - len(talk) - 2)
        draw_latest(canvas, side._replace(y=log.bottom, height=len(talk) + 2), _("Chat"), talk, "/")
    moves = [entry for entry in seen.log if not isinstance(entry, Chat)]
    lines = log_backwards(moves, side.width - 4)
    draw_latest(canvas, log, _("Log"), lines, "l")


def draw_latest(canvas: Canvas, box: Rect, title: str, backwards: Iterable[Text], key: str) -> None:
    """A box with as many of the last lines as fit. A click on it presses `key`."""
    canvas.box(box, title=title)
    canvas.region(box, key)
    inside = box.inset(2, 1)
    for y, line in enumerate(list(islice(backwards, max(0, inside.height)))[::-1], inside.y):
        canvas.put(inside.x, y, line)
