"""Reading a hand in the Poker Hand History format. Nothing here knows the rules."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal

import msgspec
from msgspec import Struct

from engine.cards import Cards, NotACard, parse_cards
from engine.game import MAX_LINE_CHARS, BadAction, BadRecord, Seat
from engine.holdem.view import CALL, FOLD, Action, Chips
from engine.speed import memoised

_MAX_PLAYERS = 23  # as many as one pack can serve
_MAX_CHIPS = 10**15
_UNKNOWN_CARD = re.compile(r"\?[?cdhs]|(?:10|[2-9tjqka])\?")
_SEATS = {f"p{seat + 1}": seat for seat in range(99)}


class Step(Struct, frozen=True, gc=False):
    """One action of a record."""

    kind: Literal["hole", "board", "bet", "show", "muck"]
    seat: Seat = 0
    cards: Cards = ()  # the known ones
    count: int = 0  # of cards, the unknown included
    action: Action = FOLD  # of a bet


class Hand(Struct, frozen=True):
    """Seat 0 is p1. Antes and blinds go by seat, with two players too."""

    antes: Chips
    antes_are_dead: bool
    blinds: Chips  # a newcomer's post is negative
    min_bet: int
    stacks: Chips
    steps: dict[int, Step]  # by position in the record's actions, from 1
    finishing_stacks: list[float] | None


class _Record(Struct):
    antes: tuple[float, ...]
    blinds_or_straddles: tuple[float, ...]
    min_bet: float
    starting_stacks: tuple[float | None, ...]
    actions: list[str]
    ante_trimming_status: bool = False
    finishing_stacks: list[float] | None = None


def read(fields: Mapping[str, Any]) -> Hand:
    try:
        record = msgspec.convert(fields, _Record)
    except msgspec.ValidationError as error:
        raise BadRecord(str(error).replace("`$.", "`")) from None
    players = len(record.starting_stacks)
    if not 2 <= players <= _MAX_PLAYERS:
        raise BadRecord(f"`starting_stacks` must have 2 to {_MAX_PLAYERS} numbers, not {players}")
    for key in "antes", "blinds_or_straddles", "finishing_stacks":
        values = getattr(record, key)
        if values is not None and len(values) != players:
            raise BadRecord(f"`{key}` must have {players} numbers, not {len(values)}")
    order = -1 if players == 2 else 1
    return Hand(
        antes=_by_player(record.antes[::order], "`antes`"),
        antes_are_dead=not record.ante_trimming_status,
        blinds=_by_player(
            record.blinds_or_straddles[::order], "`blinds_or_straddles`", -_MAX_CHIPS
        ),
        min_bet=_chips(record.min_bet, "`min_bet`", least=1),
        stacks=_by_player(record.starting_stacks, "`starting_stacks`", least=1),
        steps=_steps(record.actions, players),
        finishing_stacks=record.finishing_stacks,
    )


@lru_cache  # the hands of one file mostly share their stakes
def _by_player(amounts: tuple[float | None, ...], where: str, least: int = 0) -> Chips:
    return tuple([_chips(amount, where, least) for amount in amounts])


def _chips(amount: float | None, where: str, least: int = 0) -> int:
    if amount is None or not math.isfinite(amount):
        raise BadRecord(f"unknown stakes are not supported: {amount} in {where}")
    if not amount.is_integer():
        raise BadRecord(f"fractional stakes are not supported: {amount} in {where}")
    if not least <= amount <= _MAX_CHIPS:
        raise BadRecord(f"{amount:.15g} in {where} must be from {least} to {_MAX_CHIPS:,}")
    return int(amount)


def _steps(actions: list[str], players: int) -> dict[int, Step]:
    steps = {}
    for position, text in enumerate(actions, 1):
        try:
            step = _step(text)
            if step and step.seat >= players:
                raise BadRecord(f"there are only {players} players")
        except (BadRecord, NotACard) as error:
            raise BadAction(position, f"action {position}, {text[:80]!r}: {error}") from None
        if step:
            steps[position] = step
    return steps


@memoised
def _step(text: str) -> Step | None:
    words = text.partition("#")[0]
    if len(words) > MAX_LINE_CHARS:
        raise BadRecord(f"it is longer than {MAX_LINE_CHARS:,} characters")
    match words.lower().split():
        case []:
            return None
        case ["d", "dh", player, *cards] if cards and player in _SEATS:
            return Step("hole", _SEATS[player], *_cards(" ".join(cards)))
        case ["d", "db", *cards] if cards:
            return Step("board", 0, *_cards(" ".join(cards)))
        case [player, "cbr", to] if player in _SEATS:
            return Step("bet", _SEATS[player], action=Action("raise", _amount(to)))
        case [player, "f" | "cc" as word] if player in _SEATS:
            return Step("bet", _SEATS[player], action=FOLD if word == "f" else CALL)
        case [player, "sm", "-"] if player in _SEATS:
            return Step("show", _SEATS[player])
        case [player, "sm", *cards] if player in _SEATS:
            return Step("show" if cards else "muck", _SEATS[player], *_cards(" ".join(cards)))
    raise BadRecord("it is not like 'd dh p1 AcKd', 'p1 cc' or 'p1 cbr 300'")


@memoised
def _cards(text: str) -> tuple[Cards, int]:
    """The known cards, and how many there are in all."""
    known, unknown = _UNKNOWN_CARD.subn(" ", text) if "?" in text else (text, 0)
    cards = parse_cards(known)
    return cards, len(cards) + unknown


@memoised
def _amount(text: str) -> int:
    try:
        amount = float(re.sub(r",(?=\d{3}\b)", "", text))
    except ValueError:
        raise BadRecord("the amount is not a number") from None
    return _chips(amount, "a raise")
