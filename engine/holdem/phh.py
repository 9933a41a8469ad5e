"""Reading a hand in the Poker Hand History format. Nothing here knows the rules."""

import math
import re
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.amounts import UNKNOWN_STACK, in_unit
from engine.cards import Cards, NotACard, parse_cards
from engine.game import MAX_LINE_CHARS, BadAction, BadRecord, Seat
from engine.holdem.view import CALL, FOLD, Action, Chips
from engine.speed import memoised

_MAX_PLAYERS = 23  # as many as one pack can serve
_MAX_CHIPS = 10**15
_MAX_DECIMALS = 8
_CENTS = 2  # the least decimals of a hand that has any
_UNKNOWN_CARD = re.compile(r"\?[?cdhs]|(?:10|[2-9tjqka])\?")
_SEATS = {f"p{seat + 1}": seat for seat in range(99)}
_Amounts: TypeAlias = tuple[float, ...]


class Step(Struct, frozen=True, gc=False):
    """One action of a record."""

    kind: Literal["hole", "board", "bet", "show", "muck"]
    seat: Seat = 0
    cards: Cards = ()  # the known ones
    count: int = 0  # of cards, the unknown included
    action: Action = FOLD  # of a bet
    decimals: int = 0  # that the action's amount counts in


class Hand(Struct, frozen=True):
    """Seat 0 is p1. Antes and blinds go by seat, with two players too."""

    antes: Chips
    antes_are_dead: bool
    blinds: Chips  # a newcomer's post is negative
    min_bet: int
    stacks: Chips
    steps: dict[int, Step]  # by position in the record's actions, from 1
    decimals: int  # with 2, the amounts above count hundredths
    finishing_stacks: tuple[float, ...] | None  # in the record's own unit, like `winnings`
    winnings: tuple[float, ...] | None


class _Record(Struct):
    antes: tuple[float, ...]
    blinds_or_straddles: tuple[float, ...]
    min_bet: float
    starting_stacks: tuple[float, ...]
    actions: list[str]
    ante_trimming_status: bool = False
    finishing_stacks: tuple[float, ...] | None = None
    winnings: tuple[float, ...] | None = None


def read(fields: Mapping[str, Any]) -> Hand:
    try:
        record = msgspec.convert(fields, _Record)
    except msgspec.ValidationError as error:
        raise BadRecord(str(error).replace("`$.", "`")) from None
    players = len(record.starting_stacks)
    if not 2 <= players <= _MAX_PLAYERS:
        raise BadRecord(f"`starting_stacks` must have 2 to {_MAX_PLAYERS} numbers, not {players}")
    for key in "antes", "blinds_or_straddles", "finishing_stacks", "winnings":
        values = getattr(record, key)
        if values is not None and len(values) != players:
            raise BadRecord(f"`{key}` must have {players} numbers, not {len(values)}")
    steps = _steps(record.actions, players)
    stakes = record.antes, record.blinds_or_straddles, record.min_bet, record.starting_stacks
    decimals = max([_decimals_of_all(*stakes), *[step.decimals for step in steps.values()]])
    if decimals:
        steps = {position: _rescaled(step, decimals) for position, step in steps.items()}
    antes, blinds, min_bet, stacks = _stakes(*stakes, decimals)
    return Hand(
        antes=antes,
        antes_are_dead=not record.ante_trimming_status,
        blinds=blinds,
        min_bet=min_bet,
        stacks=stacks,
        steps=steps,
        decimals=decimals,
        finishing_stacks=record.finishing_stacks,
        winnings=record.winnings if any(record.winnings or ()) else None,  # noughts tell nothing
    )


def exact(amount: float) -> Decimal:
    """The number as it was written, without what a program's floats may have added."""
    return Decimal(f"{amount:.15g}" if amount % 1 else amount)


def _decimals(amount: float) -> int:
    exponent = exact(amount).as_tuple().exponent
    written = -exponent if isinstance(exponent, int) else 0
    return min(max(written, _CENTS), _MAX_DECIMALS) if written > 0 else 0


@lru_cache  # the hands of one file mostly share their stakes
def _decimals_of_all(antes: _Amounts, blinds: _Amounts, min_bet: float, stacks: _Amounts) -> int:
    amounts = (*antes, *blinds, min_bet, *stacks)
    return max([_decimals(amount) for amount in amounts if amount % 1], default=0)


@lru_cache
def _stakes(
    antes: _Amounts, blinds: _Amounts, min_bet: float, stacks: _Amounts, decimals: int
) -> tuple[Chips, Chips, int, Chips]:
    order = -1 if len(stacks) == 2 else 1
    return (
        tuple([_chips(ante, decimals, "`antes`") for ante in antes[::order]]),
        tuple(
            [
                _chips(each, decimals, "`blinds_or_straddles`", -_MAX_CHIPS)
                for each in blinds[::order]
            ]
        ),
        _chips(min_bet, decimals, "`min_bet`", 1),
        tuple(
            [
                UNKNOWN_STACK
                if stack == math.inf
                else _chips(stack, decimals, "`starting_stacks`", 1)
                for stack in stacks
            ]
        ),
    )


def _chips(amount: float, decimals: int, where: str, least: int = 0) -> int:
    chips = exact(amount).scaleb(decimals) if decimals else amount
    if not (math.isfinite(amount) and least <= chips <= _MAX_CHIPS):
        low, high = in_unit(least, decimals), in_unit(_MAX_CHIPS, decimals)
        raise BadRecord(f"{amount:.15g} in {where} must be from {low:,} to {high:,}")
    if chips % 1 and (decimals or exact(amount) % 1):
        raise BadRecord(f"{amount:.15g} in {where} has more than {_MAX_DECIMALS} decimals")
    return round(chips)


def _rescaled(step: Step, decimals: int) -> Step:
    if not step.action.to:
        return step
    to = _chips(in_unit(step.action.to, step.decimals), decimals, "a raise")
    return replace(step, action=Action("raise", to), decimals=decimals)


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
            chips, decimals = _amount(to)
            return Step("bet", _SEATS[player], action=Action("raise", chips), decimals=decimals)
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
def _amount(text: str) -> tuple[int, int]:
    """The chips, and the decimals that they count in."""
    try:
        amount = float(re.sub(r",(?=\d{3}\b)", "", text))
    except ValueError:
        raise BadRecord("the amount is not a number") from None
    decimals = _decimals(amount)
    return _chips(amount, decimals, "a raise"), decimals
