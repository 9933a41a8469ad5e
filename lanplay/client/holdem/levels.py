"""Where a tournament stands in its schedule, and the whole of that."""

from collections.abc import Iterator
from math import ceil

from engine.holdem import levels
from engine.holdem.schedule import read_schedule
from engine.holdem.view import Options
from lanplay.client.models import Stage
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.panels import Panel
from lanplay.client.room.match_clock import clock_text, held_for, seconds_to
from lanplay.client.text import Line, literal
from lanplay.i18n import _, ngettext, number
from protocol.settings import game_options

_AHEAD = 10  # levels to list of the usual steps, which have no end


def stage(m: InRoom) -> Stage | None:
    room = m.seen.room
    options: Options = game_options(room.settings)
    if not options.tournament or m.scene.replaying or room.standings.over or room.phase == "over":
        return None
    now = levels.stakes(options, room.standings)
    blinds, coming = _blinds(options, now.level), _blinds(options, now.level + 1)
    if seconds := held_for(m):
        title, coming, blinds = _("last call") if room.last_call else _("break"), blinds, ""
    else:
        title = _("level {level}").format(level=now.level)
        if rest := levels.level(options, now.level).break_minutes:
            coming = _("break, then {blinds}").format(blinds=coming)
        if options.level_minutes:
            seconds = seconds_to(m, levels.level_ends(options, room.standings))
        elif not rest and coming == blinds:
            coming = ""
    if seconds:
        left, in_words = clock_text(seconds), _minutes(ceil(seconds / 60))
    else:
        hands = max(now.hands_left, 1)
        left = in_words = ngettext("{count} hand", "{count} hands", hands).format(count=hands)
    coming = _("next: {blinds}").format(blinds=coming) if coming not in ("", blinds) else ""
    told = ", ".join(filter(None, (title, blinds, _("{time} left").format(time=in_words), coming)))
    brief = _("{stage} ({time} left)").format(stage=title, time=left)
    return Stage(title, blinds, left, coming, brief, f"{told[0].upper()}{told[1:]}.")


def offers(m: InRoom) -> Iterator[Offer]:
    if game_options(m.seen.room.settings).tournament:
        yield Offer("levels", _("Levels"), m.opens("levels"))


def panel(m: InRoom) -> Panel:
    return Panel("levels", _("Levels"), tuple(_schedule(m)))


def _schedule(m: InRoom) -> Iterator[Line]:
    options: Options = game_options(m.seen.room.settings)
    if not options.tournament:
        yield literal(_("The blinds rise only in a tournament."))
        return
    if now := stage(m):
        yield literal(now.sentence, "strong")
    hands = options.hands_per_level
    length = ngettext("{count} hand", "{count} hands", hands).format(count=hands)
    length = _minutes(options.level_minutes) if options.level_minutes else length
    yield literal(_("A level lasts {time}.").format(time=length))
    if options.rebuy_levels:
        text = _("Rebuys and late entry are open through level {level}.")
        yield literal(text.format(level=options.rebuy_levels))
    current = levels.stakes(options, m.seen.room.standings).level
    own = len(read_schedule(options.levels))
    for each in range(1, (own or min(current, 100) + _AHEAD) + 1):
        text = _("Level {level}: {stakes}.").format(level=each, stakes=_blinds(options, each))
        yield literal(text, "accent" if each == current else "dim" if each < current else "plain")
        if rest := levels.level(options, each).break_minutes:
            text = _("Break: {time}.").format(time=_minutes(rest))
            yield literal(text, "dim" if each < current else "plain")
    yield literal(_("The last level repeats.") if own else _("The blinds keep rising."), "dim")


def _blinds(options: Options, level: int) -> str:
    return "/".join(map(number, filter(None, levels.level(options, level)[:3])))


def _minutes(count: int) -> str:
    return ngettext("{count} minute", "{count} minutes", count).format(count=count)
