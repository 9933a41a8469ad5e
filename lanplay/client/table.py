"""A table, live or replayed: the seats, whose turn it is, and the game's own felt."""

from collections.abc import Mapping
from math import ceil

from msgspec.structs import replace

from engine.game import Seat
from lanplay.client.characters import kind_of_bot
from lanplay.client.game import bot_plays_for_me, may_move, must_move, table_for
from lanplay.client.models import Clock, Part, SeatModel, Status, Table
from lanplay.client.moment import InRoom
from lanplay.client.text import NOTHING, Line, brief
from lanplay.client.words import game_title, seconds_text
from lanplay.i18n import _
from protocol.messages import Player
from protocol.seen import Seen

HURRY_SECONDS = 5


def present_table(m: InRoom, news: tuple[Line, ...], chat: Line = NOTHING) -> Table:
    seen, game = m.seen, table_for(m.seen)
    mine = must_move(seen) and not m.scene.replaying
    ended = seen.view and seen.view.result
    captions = game.captions(m)
    seats = tuple(
        SeatModel(
            player.name,
            _note(player),
            f"({kind_of_bot(player)})" if player.bot else _note(player),
            player.bot,
            seat == seen.to_act,
            _part(seen, seat, captions),
        )
        for seat, player in enumerate(seen.room.seats)
    )
    return Table(
        game=seen.game.name,
        title=game_title(seen.game.name),
        details=tuple(game.details(seen)) if seen.view else (),
        seats=seats,
        me=seen.seat,
        status=Status(game.ending(seen) if ended else _whose_turn(m), mine, _clock(m)),
        felt=game.felt(m),
        dealt=seen.view is not None,
        news=news,
        chat=chat,
        situation=tuple(game.situation(m)) if mine and seen.view else (),
        stage=game.stage(m),
    )


def _part(seen: Seen, seat: Seat, captions: Mapping[Seat, Line]) -> Part:
    part = table_for(seen).part(seen, seat)
    if seen.view and seat in seen.shown:
        part = replace(part, cards=seen.shown[seat], backs=0, out=False)
    return replace(part, doing=captions[seat]) if seat in captions else part


def _note(player: Player) -> str:
    if player.bot:
        return _("(bot)")
    if not player.connected:
        return _("(offline)")
    return {"here": "", "sitting_out": _("(away)"), "bot_plays": _("(auto)")}[player.presence]


def _whose_turn(m: InRoom) -> str:
    seen = m.seen
    if seen.lost or seen.room.halted:
        return ""
    if seen.to_act is None:
        return _("PAUSED") if seen.room.paused else ""
    if m.scene.replaying or (may_move(seen) and bot_plays_for_me(seen)):
        sentence = _("{name} to move")
    elif seen.room.paused:
        sentence = _("PAUSED · you are next") if seen.my_turn else _("PAUSED · {name} is next")
    else:
        sentence = _("YOUR TURN") if seen.my_turn else _("Waiting for {name}")
    return sentence.format(name=brief(seen.names[seen.to_act]))


def _clock(m: InRoom) -> Clock | None:
    """The time bank starts to run at the deadline."""
    seen = m.seen
    if seen.deadline is None or seen.frozen:
        return None
    if seen.deadline <= m.now and seen.bank:
        left = m.seconds_until(seen.deadline + seen.bank)
        text = _("TIME BANK {seconds}s").format(seconds=left)
        return Clock(left, ceil(seen.bank), text, urgent=True)
    left = m.seconds_until(seen.deadline)
    bank = _("+{seconds}s bank").format(seconds=ceil(seen.bank)) if seen.bank else ""
    limit = max(ceil(seen.room.settings.clock), left, 1)
    return Clock(left, limit, seconds_text(left), bank, urgent=left <= HURRY_SECONDS)
