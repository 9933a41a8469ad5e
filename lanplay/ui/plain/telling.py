"""A room's state and its log, as sentences."""

import math
from collections.abc import Iterator
from time import monotonic

from lanplay.i18n import _, ngettext
from lanplay.client.catalog import plain_for
from lanplay.ui.plain.speech import aloud
from lanplay.client.scenes import RoomScene
from lanplay.client.room.trouble import is_host, trouble
from lanplay.client.words import deal_label, game_title, log_text, reaction_text, signed, title_text
from protocol.messages import Chat, Player, Result
from protocol.seen import LogEntry, Seen


def entry_lines(seen: Seen, entry: LogEntry) -> Iterator[str]:
    if isinstance(entry, Chat):
        # Announced and quoted, so that nobody's words can pass for the game's.
        if said := entry.text.replace('"', "'") or reaction_text(entry.reaction):
            yield _('Chat from {name}: "{text}"').format(name=entry.name, text=said)
        return
    if text := log_text(entry):
        yield aloud(text)
    if isinstance(entry, Result):
        for player, code in zip(entry.players, entry.titles, strict=True):
            if title := title_text(entry.game, code):
                yield _("Title for {name}: {title}.").format(name=player.name, title=title)


def arrival(scene: RoomScene) -> Iterator[str]:
    room = scene.seen.room
    game = game_title(room.settings.game)
    if scene.practice:
        yield _("{game} practice.").format(game=game)
        return
    place = _("{game} at {title}, hosted by {host}.") if room.elected else _("{game} at {title}.")
    yield place.format(game=game, title=room.settings.title, host=scene.seen.host_name)
    if room.code:  # spaced, or it is read as one large number
        yield _("The room's code is {code}.").format(code=" ".join(room.code))
    if scene.addresses:
        yield _("Friends can also type: lanplay join {address}").format(address=scene.addresses[0])


def seating(seen: Seen) -> str:
    seats = (f"{n}, {_who(seen, player)}" for n, player in enumerate(seen.room.seats, 1))
    return _("Seats: {seats}.").format(seats="; ".join(seats))


def _who(seen: Seen, player: Player) -> str:
    notes = (
        (player.id == seen.me, _("(you)")),
        (player.bot, _("(bot)")),
        (not player.connected, _("(offline)")),
        (player.presence == "sitting_out", _("(away)")),
        (player.presence == "bot_plays", _("(auto)")),
    )
    return " ".join([player.name, *(note for applies, note in notes if applies)])


def scores(seen: Seen) -> str:
    ranked = sorted(zip(seen.names, seen.room.standings.scores, strict=True), key=lambda p: -p[1])
    listed = "; ".join(f"{name} {signed(score)}" for name, score in ranked)
    return _("Scores: {scores}.").format(scores=listed)


def hand(scene: RoomScene) -> str:
    seen = scene.seen
    if not (seen.view and seen.view.hand):
        return _("You hold no cards.")
    return plain_for(seen.game.name).hand(seen, scene.preferences.sort == "suit")


def turn(scene: RoomScene) -> list[str]:
    """The choices come last, where a screen reader's review starts."""
    seen, game = scene.seen, plain_for(scene.seen.game.name)
    opening = _("Your turn.")
    if seen.deadline is not None:
        left = max(0, math.ceil(seen.deadline - monotonic()))
        clock = ngettext("You have {count} second.", "You have {count} seconds.", left)
        opening += " " + clock.format(count=left)
    return [opening, game.table(seen), hand(scene), game.choices(seen)]


def next_step(seen: Seen) -> str:
    """What the room is waiting for, unless that is this player's move."""
    room = seen.room
    if told := trouble(seen):
        return aloud(f"{told.title.removesuffix('…')}. {told.text}")
    if room.paused:
        return _("The game is paused.")
    if room.phase == "lobby" and is_host(seen):
        return _("Type start to begin, or settings to hear the settings.")
    if room.phase == "over" and is_host(seen):
        return _("Type start for a rematch, game to switch games, or leave.")
    if room.phase in ("lobby", "over"):
        return aloud(_("Waiting for {name} to start the game…").format(name=seen.host_name))
    if room.phase == "playing" and seen.to_act is not None:
        return _("Waiting for {name}.").format(name=seen.names[seen.to_act])
    if room.phase == "playing" or seen.seat is None or seen.me in room.ready:
        return _("Waiting for the dealer.")
    return _("{next}: type deal.").format(next=deal_label(seen))
