"""What happens next while no card can be played: the start, the next deal, the final standings."""

from msgspec import Struct

from lanplay.client.models import Step
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer, Question
from lanplay.client.room import rebuys, showing
from lanplay.client.room.match_clock import clock_text, held_for
from lanplay.client.room.trouble import interrupted, is_host
from lanplay.client.text import NOTHING, brief, literal, say
from lanplay.client.words import deal_label
from lanplay.i18n import _
from protocol.messages import Deal, EndBreak, Pause
from protocol.room.match import can_deal
from protocol.roster import lacks_company


class Rest(Struct):
    """The seconds for reading a result, timed from when this viewer saw the round end."""

    until: float = 0.0
    over: bool = False
    standings_due: bool = False


def update(m: InRoom) -> None:
    rest, seen, room = m.state(Rest), m.seen, m.seen.room
    if room.phase not in ("between", "over") or seen.view is None:
        rest.until = 0.0
    elif m.before and m.before.room.phase == "playing":
        from protocol.room.dealer import REST_PACES

        rest.until = m.now + REST_PACES * room.settings.pace
    # The standings would hide an interruption, and may have another host after it.
    if rest.over != (over := room.phase == "over" and not interrupted(seen)):
        rest.over = rest.standings_due = over
        if not over and m.focus.panel == "standings":
            m.open("")
    rest.standings_due &= not (m.focus.panel or m.focus.shelf or m.focus.asking)
    if rest.standings_due and rest.until <= m.now:
        rest.standings_due = False
        m.open("standings")


def deal_offer(m: InRoom) -> Offer:
    seen, room = m.seen, m.seen.room
    label = {"lobby": _("Start the game"), "over": _("Rematch")}.get(room.phase) or deal_label(seen)
    if room.phase == "playing":
        bar = _("The cards are already dealt.")
    elif lacks_company(room):
        bar = _("Waiting for a second player…")
    elif room.phase != "between":
        waiting = _("Waiting for {name} to start the game…").format(name=brief(seen.host_name))
        bar = "" if is_host(seen) else waiting
    else:
        may = seen.seat is not None and seen.me not in room.ready and not seen.frozen
        bar = "" if may else _("Waiting for the next deal…")
    return Offer("deal", label, m.sends(Deal()), bar, primary=True)


def pause_offer(m: InRoom) -> Offer:
    def pause(_value: str) -> None:
        m.memory.teachers_pause = False
        m.send(Pause(True))

    if m.seen.room.paused:
        return Offer("resume", _("Resume the game"), m.sends(Pause(False)), primary=True)
    return Offer("pause", _("Pause the game"), pause)


def end_break_offers(m: InRoom) -> tuple[Offer, ...]:
    if not (is_host(m.seen) and held_for(m)) or m.seen.room.last_call:
        return ()
    label, text = _("End the break"), _("Play goes on at once, whoever is still away.")
    doubt = Question(_("End the break?"), text, label, _("Cancel"))
    return (Offer("end_break", label, m.sends(EndBreak()), confirm=doubt),)


def next_step(m: InRoom) -> Step | None:
    seen, room, deal = m.seen, m.seen.room, deal_offer(m)
    if room.phase == "playing":
        return None
    if room.phase == "over":
        final = Offer("standings", _("Final standings"), m.opens("standings"), primary=True)
        text = say(_("{name} chooses what is next."), "dim", name=brief(seen.host_name))
        return Step((final,), NOTHING if is_host(seen) else text, _countdown(m))
    if seconds := held_for(m):
        wait = _("Last call for rebuys: {time}.") if room.last_call else _("Break: {time}.")
        own = tuple(rebuys.offers(m)) or end_break_offers(m)
        return Step(own, countdown=wait.format(time=clock_text(seconds)))
    if not deal.enabled:
        return Step((), literal(deal.why_not, "dim"), _countdown(m))
    offers = [deal]
    if room.phase == "between":
        board = Offer("standings", _("Leaderboard"), m.opens("standings"))
        buy = list(rebuys.offers(m))
        offers = buy + offers if rebuys.needed(seen) else offers + buy
        offers.append(next(showing.offers(m), board))
        offers += [Offer("settings", _("Settings"), m.opens("settings"))] * is_host(seen)
    return Step(tuple(offers), countdown=_countdown(m))


def pause_step(m: InRoom) -> Step | None:
    seen = m.seen
    if not seen.room.paused or seen.room.phase == "over" or interrupted(seen):
        return None
    if is_host(seen):
        return Step((pause_offer(m),))
    return Step(text=say(_("Waiting for {name} to resume"), name=brief(seen.host_name)))


def _countdown(m: InRoom) -> str:
    rest, room = m.state(Rest), m.seen.room
    dealing = room.phase == "between" and room.settings.auto_deal and not m.seen.frozen
    dealing = dealing and not room.next_settings and can_deal(room)
    if not ((dealing or rest.standings_due) and (seconds := m.seconds_until(rest.until))):
        return ""
    sentence = _("Dealing in {seconds}s") if dealing else _("Standings in {seconds}s")
    return sentence.format(seconds=seconds)
