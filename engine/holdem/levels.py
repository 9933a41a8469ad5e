"""A tournament's levels. There is no clock here: the room says when the next one begins."""

from math import inf

from msgspec.structs import replace

from engine.holdem.schedule import Level, read_schedule
from engine.holdem.view import Options, Stakes, Standings

_LAST_RISE = 50  # by then a big blind is more than all the chips of any table


def level(options: Options, number: int) -> Level:
    """The usual steps multiply the opening stakes by 1, 2, 3, 4, 6, 8, 12, 16 and so on."""
    if own := read_schedule(options.levels):
        return own[number - 1] if number <= len(own) else own[-1]._replace(break_minutes=0)
    doublings, half = divmod(min(number - 1, _LAST_RISE) - 1, 2)
    times = (2 + half) << doublings if number > 1 else 1
    return Level(options.small_blind * times, options.big_blind * times, options.ante * times)


def stakes(options: Options, standings: Standings) -> Stakes:
    """Of the next hand, or of the one in play."""
    if not options.tournament:
        return Stakes(options.small_blind, options.big_blind, options.ante)
    rises, played = divmod(standings.hands, options.hands_per_level)
    left = options.hands_per_level - played
    if options.level_minutes:
        rises, left = standings.rises, 0
    small, big, ante, _break = level(options, rises + 1)
    return Stakes(small, big, ante, rises + 1, left)


def have_risen(options: Options, standings: Standings) -> bool:
    """Whether the next hand is the first of a later level."""
    now = stakes(options, standings)
    if options.level_minutes:
        return now.level > max(standings.last_level, 1)
    return now.level > 1 and now.hands_left == options.hands_per_level


def entry_open(options: Options, standings: Standings, *, dealt: bool) -> bool:
    """It closes with the first deal of a later level, so a break is a time to rebuy."""
    reached = stakes(options, standings).level if dealt else standings.last_level
    return options.tournament and max(reached, 1) <= options.rebuy_levels


def timed(options: Options) -> bool:
    wanted = options.level_minutes or options.levels or options.rebuy_levels
    return options.tournament and bool(wanted)


def level_ends(options: Options, standings: Standings) -> float:
    if not timed(options) or standings.over:
        return inf
    if options.level_minutes:
        return standings.level_began + 60 * options.level_minutes
    return 0 if standings.hands // options.hands_per_level > standings.rises else inf


def next_level(options: Options, standings: Standings, seconds: int) -> tuple[Standings, int]:
    """A hand that runs over takes its time from the next level, but never from a break."""
    rest = 60 * level(options, standings.rises + 1).break_minutes
    began = seconds + rest if rest else int(level_ends(options, standings))
    return replace(standings, rises=standings.rises + 1, level_began=began), rest
