"""Inside a room: its parts, put together."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from engine.game import IllegalAction, Refusal
from lanplay.client import coach, house_rules
from lanplay.client.game import table_for
from lanplay.client.help import help_panel
from lanplay.client.history import ledgers, saving
from lanplay.client.models import Fact, Lobby, RoomModel
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.panels import Panel
from lanplay.client.preferences import preference_rows, preferences_panel
from lanplay.client.room import (
    audit,
    chat,
    decisions,
    guide,
    headlines,
    invitations,
    last_round,
    log,
    phones,
    rebuys,
    seating,
    settings,
    showing,
    steps,
    trouble,
)
from lanplay.client.room.commands import break_panel, breaks, for_everyone, for_host, menu_panel
from lanplay.client.room.remarks import player_in_match, remark, whose_room
from lanplay.client.standings import standings_grid
from lanplay.client.table import present_table
from lanplay.client.text import NOTHING, literal
from lanplay.client.typed import read_move
from lanplay.client.words import refusal_line, refusal_text
from lanplay.i18n import _
from protocol.messages import Leave, Request
from protocol.roster import is_vacant
from protocol.settings import game_options


def update(m: InRoom) -> None:
    _hear(m)
    for part in (log, chat, headlines, trouble, steps, settings, last_round, coach, saving):
        part.update(m)
    table_for(m.seen).update(m)
    guide.update(m)
    decisions.update(m)
    if m.focus.panel == "costliest":
        from lanplay.client.room import costliest

        costliest.update(m)
    if m.seen.lost and any(isinstance(e, Request) and e != Leave() for e in m.effects):
        m.tell(_("Not sent: you are not connected. Try again in a moment."), "bad")


def _hear(m: InRoom) -> None:
    """What was said or asked about one turn does not hold for the next."""
    seen, before, focus = m.seen, m.before, m.focus
    if before and (before.turn, before.frozen) != (seen.turn, seen.frozen):
        focus.note, m.memory.answered = NOTHING, None
        if focus.asking and focus.asking[0].move:
            focus.asking = None
    if refused := m.new_refusal:
        m.memory.answered, me = None, player_in_match(seen)
        if not (me and me.presence == "sitting_out" and refused.refusal.code == "cannot_deal"):
            m.tell(refusal_line(seen.game.name, refused.refusal))


def page(m: InRoom) -> RoomModel:
    scene, seen = m.scene, m.seen
    return RoomModel(
        title=seen.room.settings.title,
        place=whose_room(scene),
        phase=seen.room.phase,
        table=present_table(m, log.news(m), log.latest_chat(m)),
        lobby=_lobby(m) if seen.room.phase == "lobby" else None,
        step=steps.next_step(m),
        standings=standings_grid(seen),
        log=m.state(log.Log).lines,
        remark=remark(scene),
        verdict=audit.verdict(scene),
        alarm=audit.alarm(seen),
        headlines=headlines.showing(m),
        trouble=trouble.trouble(m),
        paused=steps.pause_step(m),
        lesson=guide.lesson(m),
        tip=guide.tip(m),
        link=phones.public_link(m),
    )


def _lobby(m: InRoom) -> Lobby:
    seen, practice = m.seen, m.scene.practice
    seats = tuple(
        Fact(
            "bot" if player.bot else "person",
            player.name,
            _("bot, seat is free") if player.bot and not practice else seating.role(seen, player),
        )
        for player in seen.room.seats
        if not is_vacant(player)
    )
    seats += (Fact("bot", "—", _("empty seat")),) * (seen.room.settings.seats - len(seats))
    nearby = invitations.nearby(m) if trouble.is_host(seen) and not practice else None
    rules = house_rules.summary(seen.game.name, game_options(seen.room.settings))
    return Lobby(tuple(invitations.way_in(m.scene)), seats, settings.form(m), nearby, rules)


def offers(m: InRoom) -> Iterator[Offer]:
    if m.scene.medium == "display":  # whoever walks past it must not be able to do anything
        return
    game = table_for(m.seen)
    yield from game.offers(m)
    yield coach.hint_offer(m)
    yield Offer("move", "", partial(_move, m), move=True)
    yield steps.deal_offer(m)
    yield Offer("menu", _("Menu"), m.opens("menu"))
    yield Offer("help", _("Rules"), m.opens("help"))
    yield Offer("dismiss", "", lambda _value: headlines.dismiss(m))
    yield from trouble.offers(m)
    yield from showing.offers(m)
    yield from for_everyone(m)
    yield from for_host(m)


def commands(m: InRoom) -> Iterator[Offer]:
    yield from preference_rows(m)
    if m.scene.medium == "display":
        return
    yield from (Offer(id, "", m.opens(id)) for id in table_for(m.seen).panels)
    yield from breaks(m)
    yield from settings.rows(m)
    yield from seating.commands(m)
    yield from invitations.nearby(m)
    yield from trouble.answers(m)
    yield from showing.choices(m)


def _move(m: InRoom, typed: str) -> None:
    seen = m.seen
    try:
        action = read_move(seen, typed)
    except IllegalAction as illegal:
        m.tell(refusal_line(seen.game.name, illegal.refusal))
        return
    if seen.seat is None or seen.view is None:
        why = Refusal("not_seated" if seen.seat is None else "not_your_turn")
        m.tell(_("Not played. {reason}").format(reason=refusal_text("", why)), "bad")
    else:
        table_for(seen).submit(m, action)


def panel(m: InRoom) -> Panel | None:
    make = _PANELS.get(m.focus.panel) or table_for(m.seen).panels.get(m.focus.panel)
    return make(m) if make else None


def _standings_panel(m: InRoom) -> Panel:
    from lanplay.client.leaderboard import leaderboard_panel

    over, buttons = m.seen.room.phase == "over", []
    if over and trouble.is_host(m.seen):
        buttons = [replace(steps.deal_offer(m), id="rematch"), settings.switch_offer(m)]
    if over:
        buttons += decisions.offers(m)
    board = leaderboard_panel(m, tuple(buttons))
    return replace(board, note=literal(audit.verdict(m.scene) if over else "", "dim"))


def _costliest_panel(m: InRoom) -> Panel:
    from lanplay.client.room import costliest

    return costliest.panel(m)


_PANELS: dict[str, Callable[[InRoom], Panel | None]] = {
    "menu": menu_panel,
    "help": lambda m: help_panel(m, m.seen.game.name, game_options(m.seen.room.settings)),
    "log": log.log_panel,
    "standings": _standings_panel,
    "costliest": _costliest_panel,
    "ledger": ledgers.room_panel,
    "export": saving.panel,
    "exported": saving.panel,
    "preferences": preferences_panel,
    "settings": settings.settings_panel,
    "rename": settings.rename_panel,
    "seating": seating.seating_panel,
    "invite": invitations.invite_panel,
    "guests": invitations.guests_panel,
    "phones": phones.phones_panel,
    "hand_back": phones.hand_back_panel,
    "show": showing.show_panel,
    "rebuy": rebuys.rebuy_panel,
    "audit": audit.audit_panel,
    "break": break_panel,
    "wait": trouble.wait_panel,
    "warning": lambda m: Panel("warning", _("Warning"), (literal(m.scene.message),)),
}
