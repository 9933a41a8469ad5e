"""All that can be done in a room besides playing cards, in the order of its menu."""

from collections.abc import Iterator

from lanplay.client.game import table_for
from lanplay.client.history import history_offer
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer, Question
from lanplay.client.panels import Panel
from lanplay.client.preferences import preferences_offer
from lanplay.client.room import chat, decisions, guide, last_round, phones, rebuys
from lanplay.client.room.remarks import player_in_match
from lanplay.client.room.settings import switch_offer
from lanplay.client.room.steps import end_break_offers, pause_offer
from lanplay.client.room.trouble import interrupted, is_host, on_leaving
from lanplay.client.text import literal
from lanplay.i18n import _
from protocol import messages as msg


def _opener(m: InRoom, panel: str, label: str, hint: str = "") -> Offer:
    return Offer(panel, label, m.opens(panel), help=hint)


def for_everyone(m: InRoom) -> Iterator[Offer]:
    scene, seen = m.scene, m.seen
    if scene.message:
        yield _opener(m, "warning", _("Read the warning"))
    yield _opener(m, "standings", _("Leaderboard"))
    yield from table_for(seen).menu(m)
    yield _opener(m, "ledger", _("Ledger"), _("Everyone who has played, and where they stand."))
    yield _opener(m, "log", _("Log"))
    yield from last_round.offers(m)
    yield from decisions.offers(m)
    if scene.archive:
        yield history_offer(m)
    yield from phones.offers(m)
    if seen.room.guests:
        yield _opener(m, "guests", _("Guest seats"))
    if not (scene.practice or scene.return_code or scene.medium != "terminal"):
        yield _opener(m, "audit", _("Shuffle check"))
    if not interrupted(seen):
        yield from rebuys.offers(m)
        yield from _own_seat(m)
    if not is_host(seen):
        yield _opener(m, "seating", _("Seats and spectators"))
        yield _opener(m, "settings", _("Settings"))
    yield preferences_offer(m)
    yield from guide.offers(m)
    if not scene.practice:
        yield from chat.offers(m)
    doubt = Question(_("Leave the table?"), on_leaving(scene), _("Leave"), _("Stay"))
    yield Offer("leave", _("Leave the room"), m.sends(msg.Leave()), confirm=doubt)


def _own_seat(m: InRoom) -> Iterator[Offer]:
    seen, me = m.seen, player_in_match(m.seen)
    if seen.me in seen.room.waiting:
        yield Offer("just_watch", _("Just watch"), m.sends(msg.WantSeat(False)))
    elif seen.seat is None:
        yield Offer("want_seat", _("Ask for a seat"), m.sends(msg.WantSeat()))
    elif me and me.presence != "here":
        yield Offer("back", _("Come back"), m.sends(msg.SetPresence("here")))
    elif me and seen.room.phase != "lobby":
        yield _opener(m, "break", _("Take a break"), " · ".join(way.label for way in breaks(m)))


def breaks(m: InRoom) -> Iterator[Offer]:
    ways: dict[msg.Presence, tuple[str, str]] = {
        "sitting_out": ("sit_out", _("Sit out")),
        "bot_plays": ("bot_plays", _("Let a bot play")),
    }
    if me := player_in_match(m.seen):
        for presence, (id, label) in ways.items():
            bar = _("That is so already.") if me.presence == presence else ""
            yield Offer(id, label, m.closing(m.sends(msg.SetPresence(presence))), bar)


def break_panel(m: InRoom) -> Panel:
    text = literal(_("Your seat and your score are kept while you are away."))
    return Panel("break", _("Take a break"), (text,), buttons=(*breaks(m), m.closer(_("Cancel"))))


def for_host(m: InRoom) -> Iterator[Offer]:
    room = m.seen.room
    if not is_host(m.seen):
        return
    under_way = room.phase in ("playing", "between")
    if under_way or room.paused:
        yield pause_offer(m)
    yield from end_break_offers(m)
    hint = _("Move players, add or remove bots, or remove someone.")
    yield _opener(m, "seating", _("Seats and spectators"), hint)
    yield _opener(m, "settings", _("Settings"), _("House rules, match length, clock."))
    yield switch_offer(m)
    if under_way and not room.last_round:
        text = _("The scores become final once no round is in play. Everyone stays seated.")
        doubt = Question(_("End the match?"), text, _("End the match"), _("Play on"))
        hint = _("Show the final standings, then rematch or change game.")
        yield Offer("end_match", doubt.yes, m.sends(msg.EndMatch()), confirm=doubt, help=hint)
    if not m.scene.practice:
        yield _opener(m, "invite", _("Invite friends"))
        label = _("Unlock the room") if room.locked else _("Lock the room")
        id = "unlock" if room.locked else "lock"
        hint = _("Nobody new can come into a locked room.")
        yield Offer(id, label, m.sends(msg.Lock(not room.locked)), help=hint)
        yield _opener(m, "rename", _("Rename the room"))


def menu_panel(m: InRoom) -> Panel:
    """A row with no id is a heading."""
    rows, hosts = [row for row in for_everyone(m) if row.id != "say"], list(for_host(m))
    heading = [Offer("", _("For the host"), m.sends())] if hosts else []
    return Panel("menu", _("Menu"), rows=(*rows, *heading, *hosts))
