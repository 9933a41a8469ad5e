"""Recorded rounds: writing one, reading one, and judging it by the rules."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

import msgspec

from engine import notes
from engine.cards import PACK, Card, Cards, NotACard, parse_cards, spell_card
from engine.game import (
    MAX_LINE_CHARS,
    BadAction,
    BadRecord,
    Finished,
    Illegal,
    IllegalAction,
    MalformedAction,
    Unfinished,
    Verdict,
)
from engine.pokeran import notation, rules
from engine.pokeran.view import Move, Options, Standings, View

UNKNOWN = "??"

_ACTION = re.compile(r"\s*p([1-9]\d?)\s(.*)", re.IGNORECASE | re.DOTALL)
_Line = Annotated[str, msgspec.Meta(max_length=MAX_LINE_CHARS)]


class Record(Options, frozen=True, kw_only=True):
    variant: str
    version: Literal[1] = 1
    leader: int | None = None  # the previous winner, from 1
    hands: list[_Line]
    actions: list[_Line]
    scores: tuple[int, ...] | None = None


class Notes(notes.Notes, frozen=True, kw_only=True):
    options: Options = Options()


def write(view: View, names: Sequence[str], hands: Sequence[Cards] | None) -> dict[str, Any] | None:
    size, decks = view.deal_size, view.options.decks
    if view.result is None or size * len(view.counts) > len(PACK) * decks:
        return None
    known = _seen(view)
    if hands is not None and _agree(known, hands, size):
        known = [view.options.ranking.in_order(hand) for hand in hands]
    fields: dict[str, Any] = {"variant": "pokeran", "decks": decks}
    fields |= {key: each for key, each in view.options.spelled().items() if key in Options.ADDED}
    if view.opening == "previous_winner":
        fields["leader"] = view.opener + 1
    elif view.options.open_with_lowest and known[view.opener][0] in view.history[0].cards:
        fields["open_with_lowest"] = True  # it does not bind once the last winner has left
    return fields | {
        "hands": [" ".join([*map(spell_card, h), *[UNKNOWN] * (size - len(h))]) for h in known],
        "actions": [f"p{move.seat + 1} {notation.spell(move.cards)}" for move in view.history],
        "scores": list(view.result.scores),
        **notes.write(
            Notes(names=tuple(names), seat=notes.kept_by(view.seat), options=view.options)
        ),
    }


def _seen(view: View) -> list[Cards]:
    """Each seat's cards, as far as they were played, held or can be nowhere else."""
    held = [Counter[Card]() for _ in view.counts]
    for move in view.history:
        held[move.seat].update(move.cards)
    if view.seat is not None:
        held[view.seat].update(view.hand)
    unseen = Counter(PACK * view.options.decks) - sum(held, Counter[Card]())
    for hand in held:
        hand.update(unseen if hand.total() + unseen.total() == view.deal_size else ())
    return [view.options.ranking.in_order(hand.elements()) for hand in held]


def _agree(known: list[Cards], hands: Sequence[Cards], size: int) -> bool:
    return len(hands) == len(known) and all(
        len(hand) == size and Counter(part) <= Counter(hand)
        for part, hand in zip(known, hands, strict=True)
    )


def verify(fields: Mapping[str, Any]) -> Verdict:
    record = read(fields)
    hands, size = known_hands(record)
    if unknown := [f"p{seat}" for seat, hand in enumerate(hands, 1) if len(hand) < size]:
        raise BadRecord(
            f"some hands are unknown ({', '.join(unknown)}), so the round cannot be checked; "
            "`lanplay replay` opens it"
        )
    moves = moves_of(record)
    state, _ = rules.start(record, standings_of(record), hands)
    for position, move in enumerate(moves, 1):
        try:
            state, _ = rules.apply(state, move.seat, move.cards)
        except IllegalAction as illegal:
            return Illegal(position, illegal.refusal)
    result = state.public.result
    if result is None:
        return Unfinished(state.public.turn)
    matches = None if record.scores is None else record.scores == result.scores
    return Finished(result.scores, matches)


def read(fields: Mapping[str, Any]) -> Record:
    meant = {key: value for key, value in fields.items() if not key.startswith("_")}
    try:
        record = msgspec.convert(meant, Record)
    except msgspec.ValidationError as error:
        raise BadRecord(str(error).replace("`$.", "`")) from None
    seats, allowed = len(record.hands), rules.seats(record)
    if seats not in allowed:
        raise BadRecord(
            f"`decks = {record.decks}` takes {allowed[0]} to {allowed[-1]} hands, not {seats}"
        )
    if record.leader is not None and not 1 <= record.leader <= seats:
        raise BadRecord(f"`leader` must be a seat from 1 to {seats}, not {record.leader}")
    if record.scores is not None and len(record.scores) != seats:
        raise BadRecord(f"`scores` must have {seats} numbers, not {len(record.scores)}")
    return record


def known_hands(record: Record) -> tuple[list[Cards], int]:
    """The cards that are known of each hand, and the size of a whole one."""
    try:
        hands = [parse_cards(text.replace(UNKNOWN, " ")) for text in record.hands]
    except NotACard as error:
        raise BadRecord(f"in `hands`, {error}") from None
    sizes = [
        len(hand) + text.count(UNKNOWN) for hand, text in zip(hands, record.hands, strict=True)
    ]
    if len(set(sizes)) > 1:
        raise BadRecord(f"the hands must be equal in size, but hold {sizes} cards")
    if not sizes[0]:
        raise BadRecord("the hands are empty")
    for card, copies in Counter(card for hand in hands for card in hand).most_common(1):
        if copies > record.decks:
            name = spell_card(card)
            raise BadRecord(f"{name} is dealt {copies} times with `decks = {record.decks}`")
    if sum(sizes) > len(PACK) * record.decks:
        raise BadRecord(f"{sum(sizes)} cards are dealt with `decks = {record.decks}`")
    return hands, sizes[0]


def moves_of(record: Record) -> list[Move]:
    return [_move(position, text) for position, text in enumerate(record.actions, 1)]


def standings_of(record: Record) -> Standings:
    scores = (0,) * len(record.hands)
    if record.leader is None:
        return Standings(scores=scores)
    return Standings(scores=scores, winner=record.leader - 1, begun=True)


def _move(position: int, text: str) -> Move:
    problem = f"action {position}, {text[:80]!r}, is not like 'p1 5d 5c' or 'p2 pass'"
    match = _ACTION.fullmatch(text)
    if match is None:
        raise BadAction(position, problem)
    try:
        return Move(int(match[1]) - 1, notation.parse(match[2]))
    except MalformedAction:
        raise BadAction(position, problem) from None
