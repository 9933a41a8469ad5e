"""The commands that everyone in a room has."""

from functools import partial

from engine.bots import Advice
from engine.numbers import parse_whole
from lanplay.i18n import N_, _
from lanplay.ui import audit
from lanplay.client.catalog import plain_for
from lanplay.client.characters import level_text, portrait
from lanplay.ui.coach import aids_off_text, best_move, hint_text
from lanplay.ui.plain import settings, telling
from lanplay.ui.plain.commands import Command, Consult, Mistake, Reply, pick, rules
from lanplay.ui.plain.speech import aloud
from lanplay.client.scenes import RoomScene
from lanplay.client.room.trouble import is_host, on_leaving
from lanplay.client.words import reaction_text
from protocol import messages as m
from protocol.seen import Seen
from protocol.text import CHAT_CHARS

MOVES_A_PAGE = 10
RECENT_ENTRIES = 10


def _table(scene: RoomScene, _typed: str) -> Reply:
    seen, game = scene.seen, plain_for(scene.seen.game.name)
    if seen.view:
        yield game.table(seen)
        yield from game.players(seen)
    yield game.choices(seen) if seen.my_turn and not seen.frozen else telling.next_step(seen)


def _on_turn(scene: RoomScene) -> Seen:
    if not scene.seen.my_turn:
        raise Mistake(_("It is not your turn."))
    return scene.seen


def _moves(scene: RoomScene, typed: str) -> Reply:
    moves = plain_for(scene.seen.game.name).moves(_on_turn(scene))
    pages = [moves[n : n + MOVES_A_PAGE] for n in range(0, len(moves), MOVES_A_PAGE)]
    page = min(parse_whole(typed) or 1, len(pages))
    yield from pages[page - 1]
    if page < len(pages):
        yield _("Type moves {page} for more.").format(page=page + 1)


def _check_aids(scene: RoomScene) -> None:
    if not scene.seen.room.settings.aids:
        raise Mistake(aids_off_text())


def _hint(scene: RoomScene, _typed: str) -> Reply:
    _check_aids(scene)
    yield Consult(best_move(_on_turn(scene)), partial(_worded_hint, scene.seen))


def _worded_hint(seen: Seen, advice: Advice) -> str:
    move = plain_for(seen.game.name).to_type(advice.action)
    return aloud(hint_text(advice, seen)) + " " + _("Type {move}.").format(move=move)


def _aid(scene: RoomScene, _typed: str) -> Reply:
    _check_aids(scene)
    if scene.seen.view is None:
        raise Mistake(_("No cards have been dealt yet."))
    return plain_for(scene.seen.game.name).aid(scene.seen)


def aid_command(game: str) -> Command[RoomScene]:
    return Command(plain_for(game).aid_words, plain_for(game).aid_help, _aid)


def _log(scene: RoomScene, typed: str) -> Reply:
    recent = scene.seen.log[-(parse_whole(typed) or RECENT_ENTRIES) :]
    lines = [line for entry in recent for line in telling.entry_lines(scene.seen, entry)]
    return lines or [_("Nothing has happened yet.")]


def _who(scene: RoomScene, _typed: str) -> Reply:
    yield from telling.arrival(scene)
    yield telling.seating(scene.seen)
    if portraits := list(filter(None, map(portrait, scene.seen.room.seats))):
        yield " ".join([level_text(scene.seen.room.settings.bots), *portraits])
    if watchers := scene.seen.room.watchers:
        yield _("Watching: {names}.").format(names=", ".join(each.name for each in watchers))


def _audit(scene: RoomScene, _typed: str) -> Reply:
    return (
        [_("Practice has no shuffle check.")] if scene.practice else audit.explanation(scene.seen)
    )


def _leave(scene: RoomScene, _typed: str) -> Reply:
    if is_host(scene.seen) and not scene.practice:
        yield on_leaving(scene)
    yield m.Leave()


def _say(_scene: RoomScene, typed: str) -> Reply:
    yield m.Say(typed[:CHAT_CHARS]) if typed else _("Add what you want to say.")


def _react(_scene: RoomScene, typed: str) -> Reply:
    code = typed.lower().replace(" ", "_")
    if code not in m.REACTIONS:
        code = pick(typed, [(reaction_text(each), each) for each in m.REACTIONS])
    yield m.Say(reaction=code)


def _deal(scene: RoomScene, _typed: str) -> Reply:
    room = scene.seen.room
    if room.phase == "playing":
        raise Mistake(_("The cards are already dealt."))
    yield telling.next_step(scene.seen) if scene.seen.me in room.ready else m.Deal()


def _presence(presence: m.Presence, scene: RoomScene, _typed: str) -> Reply:
    seen = scene.seen
    if seen.seat is not None and seen.room.seats[seen.seat].presence == presence:
        return [_("That is so already.")]
    return [m.SetPresence(presence)]


def _sit(scene: RoomScene, typed: str) -> Reply:
    if typed.lower() in ("in", "down") or (not typed and scene.seen.seat is None):
        return _seat(scene, "") if scene.seen.seat is None else _presence("here", scene, "")
    return _presence("sitting_out", scene, "")


def _seat(scene: RoomScene, _typed: str) -> Reply:
    seen = scene.seen
    if seen.seat is not None:
        return [_("You are in seat {seat}.").format(seat=seen.seat + 1)]
    if seen.me in seen.room.waiting:
        return [m.WantSeat(False), _("You are no longer waiting for a seat.")]
    return [m.WantSeat()]


PLAYER_COMMANDS: tuple[Command[RoomScene], ...] = (
    Command("hand cards", N_("hear your cards"), lambda scene, _typed: [telling.hand(scene)]),
    Command("table board", N_("hear the table, and how each player stands"), _table),
    Command("moves", N_("list what you can play"), _moves),
    Command("hint", N_("hear the coach's move, and its reason"), _hint),
    Command("scores score", N_("hear the scores"), lambda scene, _t: [telling.scores(scene.seen)]),
    Command("log", N_("hear the latest events again"), _log),
    Command("who players code", N_("hear who is here, and the room's code"), _who),
    Command("rules", N_("hear the rules"), lambda scene, page: rules(scene.seen.game.name, page)),
    Command("audit shuffle", N_("hear how each shuffle is checked"), _audit),
    Command("settings", N_("hear the settings"), settings.tell),
    Command("say chat", N_("chat, as in say hello"), _say),
    Command("react", N_("send a quick reaction"), _react),
    Command("deal start rematch", N_("start the match, or ask for the next deal"), _deal),
    Command("sit sitout", N_("sit out, and keep your seat"), _sit),
    Command("bot", N_("let a bot play for you"), partial(_presence, "bot_plays")),
    Command("back", N_("play for yourself again"), partial(_presence, "here")),
    Command("seat", N_("while watching, ask for a seat or stop asking"), _seat),
    Command("leave", N_("leave the room"), _leave),
)
