"""A tournament's schedule as a host types it: `25/50, 50/100, break 10, 100/200/200`."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

MAX_CHARS = 1_000
MAX_LEVELS = 50
MAX_BLIND = 10_000_000
MAX_MINUTES = 240

_GAP = re.compile(r"[\s,;\ufeff]*")
_BREAK = re.compile(r"(?:break|rehat|istirahat)[\s:]*(\d+) *(?:minutes?|menit|mins?|m)?\b")
_SLASH = re.compile(r"\s*/\s*")
_SCALED = re.compile(r"(\d+(?:[.,]\d{1,2})?) *(k|rb|m|jt)\b")
_GROUP = re.compile(r"[.,](\d{3})(?!\d)")
_DIGITS = re.compile(r"\d+")
_ITEM = re.compile(r"[^,;\n]{0,24}")
_UNITS = {"k": 1_000, "rb": 1_000, "m": 1_000_000, "jt": 1_000_000}


class Level(NamedTuple):
    small_blind: int
    big_blind: int
    ante: int = 0
    break_minutes: int = 0  # after it


@lru_cache(maxsize=16)
def read_schedule(typed: str) -> tuple[Level, ...]:
    """Raises ValueError, which names the cause."""
    if len(typed) > MAX_CHARS:
        raise ValueError(f"levels takes up to {MAX_CHARS:,} characters, not {len(typed):,}")
    text, at = typed.casefold(), 0
    levels: list[Level] = []
    while (at := _past(_GAP, text, at)) < len(text):
        if rest := _BREAK.match(text, at):
            if not levels:
                raise ValueError("levels cannot begin with a break")
            minutes, at = levels[-1].break_minutes + int(rest[1]), rest.end()
            if not 1 <= minutes <= MAX_MINUTES:
                raise ValueError(f"a break must last from 1 to {MAX_MINUTES} minutes")
            levels[-1] = levels[-1]._replace(break_minutes=minutes)
            continue
        figures, end = _figures(text, at)
        if len(figures) not in (2, 3):
            item = text[at : _past(_ITEM, text, at)].strip()
            raise ValueError(f"{item!r} in levels is not like 25/50, 25/50/5 or break 10")
        levels.append(_checked(Level(*figures), len(levels) + 1))
        at = end
    return tuple(levels)


def _past(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def _figures(text: str, at: int) -> tuple[list[int], int]:
    """Those with slashes between them, and where they end. None at all if one is unreadable."""
    figures: list[int] = []
    while figure := _figure(text, at, figures[-1] if figures else MAX_BLIND):
        figures.append(figure[0])
        if (at := _past(_SLASH, text, figure[1])) == figure[1]:
            ended = at == len(text) or _past(_GAP, text, at) > at
            return figures if ended else [], at
    return [], at


def _figure(text: str, at: int, before: int) -> tuple[int, int] | None:
    """A comma groups thousands in `500/1,500` and parts levels in `25/50,100/200`: sizes tell."""
    if scaled := _SCALED.match(text, at):
        exact = Fraction(scaled[1].replace(",", ".")) * _UNITS[scaled[2]]
        if "," not in scaled[1] or exact <= 10 * before:
            return int(exact), scaled.end()
    if not (digits := _DIGITS.match(text, at)):
        return None
    value, at = int(digits[0]), digits.end()
    while group := _GROUP.match(text, at):
        longer = value * 1_000 + int(group[1])
        if text[at] == "," and group[1][0] != "0" and longer > 10 * before:
            break
        value, at = longer, group.end()
    return value, at


def _checked(level: Level, number: int) -> Level:
    if number > MAX_LEVELS:
        raise ValueError(f"levels takes up to {MAX_LEVELS} levels")
    if not (level.small_blind and 1 <= level.big_blind <= MAX_BLIND):
        raise ValueError(f"level {number}: a blind must be from 1 to {MAX_BLIND:,}")
    for name, chips in (("small blind", level.small_blind), ("ante", level.ante)):
        if chips > level.big_blind:
            raise ValueError(
                f"level {number}: the {name} ({chips:,}) cannot be more than "
                f"the big blind ({level.big_blind:,})"
            )
    return level
