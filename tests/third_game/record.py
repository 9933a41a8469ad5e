"""A round of Tricks on paper. Every card is played in the end, so the actions tell the hands."""

import msgspec
from msgspec.structs import replace

from engine import notes
from engine.cards import parse_cards, spell_cards
from engine.game import (
    BadAction,
    BadRecord,
    Finished,
    Frame,
    Illegal,
    IllegalAction,
    Replay,
    Standings,
    Unfinished,
)
from tests.third_game import rules


class Written(msgspec.Struct):
    hands: list[str]
    actions: list[str]
    low_wins: bool = False
    scores: tuple[int, ...] | None = None


def write(view, names, hands):
    public = view.public
    if public.turn is not None:
        return None
    return {
        "variant": "tricks",
        "low_wins": public.options.low_wins,
        "hands": [
            spell_cards(move.cards[0] for move in public.history if move.seat == seat)
            for seat in range(len(public.tricks))
        ],
        "actions": [spell_cards(move.cards) for move in public.history],
        "scores": list(public.tricks),
        **notes.write(notes.Notes(names=tuple(names), seat=notes.kept_by(view.seat))),
    }


def replay(record, seat):
    try:
        written = msgspec.convert(record, Written)
        hands = [parse_cards(hand) for hand in written.hands]
    except ValueError as error:
        raise BadRecord(str(error)) from None
    noted, options = notes.read(record, notes.Notes), rules.Options(written.low_wins)
    eyes, standings = noted.eyes(range(len(hands))), Standings(scores=(0,) * len(hands))
    seat = seat if seat in eyes else eyes[0]
    state, events = rules.start(options, standings, hands)
    frames, fault = [Frame(rules.view(state, seat), events, state.public.turn)], None
    for position, text in enumerate(written.actions, 1):
        card = _card(position, text)
        try:
            state, events = rules.apply(state, state.public.turn or 0, card)
        except IllegalAction as illegal:
            fault = Illegal(position, illegal.refusal)
            break
        frames[-1] = replace(frames[-1], action=card)
        frames.append(Frame(rules.view(state, seat), events, state.public.turn))
    names = noted.named(len(hands))
    return Replay(frames, names, eyes, options, standings, rules.outcome(state), fault)


def verify(record):
    played = replay(record, None)
    if played.fault or not played.outcome:
        return played.fault or Unfinished(played.frames[-1].turn)
    scores, recorded = played.outcome.scores, record.get("scores")
    return Finished(scores, None if recorded is None else list(scores) == recorded)


def _card(position, text):
    try:
        return rules.parse(text)
    except IllegalAction:
        raise BadAction(position, f"action {position} is not a card") from None
