"""Writing a round down from one seat's last view, and stepping through it again."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from engine import notes
from engine.cards import PACK, Card, Cards, spell_card
from engine.game import BadRecord, Events, Frame, Illegal, IllegalAction, Replay, Seat
from engine.pokeran import notation, rules
from engine.pokeran.combos import in_order
from engine.pokeran.record import UNKNOWN, known_hands, moves_of, read, standings_of
from engine.pokeran.rules import State
from engine.pokeran.view import Dealt, Move, Opening, Options, Standings, View


class Notes(notes.Notes, frozen=True, kw_only=True):
    options: Options = Options()


def write(view: View, names: Sequence[str], hands: Sequence[Cards] | None) -> dict[str, Any] | None:
    size, decks = view.deal_size, view.options.decks
    if view.result is None or size * len(view.counts) > len(PACK) * decks:
        return None
    known = _seen(view)
    if hands is not None and _agree(known, hands, size):
        known = [in_order(hand) for hand in hands]
    fields: dict[str, Any] = {"variant": "pokeran", "decks": decks}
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
    return [in_order(hand.elements()) for hand in held]


def _agree(known: list[Cards], hands: Sequence[Cards], size: int) -> bool:
    return len(hands) == len(known) and all(
        len(hand) == size and Counter(part) <= Counter(hand)
        for part, hand in zip(known, hands, strict=True)
    )


def replay(record: Mapping[str, Any], seat: Seat | None) -> Replay:
    written, noted = read(record), notes.read(record, Notes)
    (hands, size), moves = known_hands(written), moves_of(written)
    lowest_binds = written.open_with_lowest and written.leader is None
    options = Options(
        written.decks,
        written.dead_cards and noted.options.dead_cards,
        written.open_with_lowest or noted.options.open_with_lowest,
    )
    standings = replace(standings_of(written), begun=not lowest_binds)
    eyes = noted.eyes([place for place, hand in enumerate(hands) if len(hand) == size])
    seat = seat if seat in eyes else eyes[0]
    hands = _with_played(hands, size, moves, options.decks)
    state, events = _start(options, standings, hands, size, moves)
    frames, fault = [Frame(rules.view(state, seat), events, state.public.turn)], None
    for position, move in enumerate(moves, 1):
        try:
            state, events = rules.apply(state, move.seat, move.cards)
        except IllegalAction as illegal:
            fault = Illegal(position, illegal.refusal)
            break
        frames[-1] = replace(frames[-1], action=move.cards)
        frames.append(Frame(rules.view(state, seat), events, state.public.turn))
    names = noted.named(len(hands))
    return Replay(frames, names, eyes, options, standings, rules.outcome(state), fault)


def _with_played(hands: list[Cards], size: int, moves: list[Move], decks: int) -> list[Cards]:
    """An unknown card turns out to be one that its holder plays, unless another has it."""
    free = Counter(PACK * decks) - Counter(card for hand in hands for card in hand)
    filled = []
    for seat, hand in enumerate(hands):
        played = Counter(card for move in moves if move.seat == seat for card in move.cards)
        found = tuple(((played - Counter(hand)) & free).elements())[: size - len(hand)]
        free -= Counter(found)
        filled.append(in_order(hand + found))
    return filled


def _start(
    options: Options, standings: Standings, hands: list[Cards], size: int, moves: list[Move]
) -> tuple[State, Events]:
    """The rules go by the public counts, so a state need hold only the cards that are known."""
    if all(len(hand) == size for hand in hands):
        return rules.start(options, standings, hands)
    opening: Opening
    if standings.winner is not None:
        opener, opening = standings.winner, "previous_winner"
    elif moves and moves[0].seat < len(hands):
        opener, opening = moves[0].seat, "lowest_card"
    else:
        raise BadRecord("some hands are unknown, and nothing says who leads")
    public = rules.before_the_lead(options, standings, size, opener, opening)
    return State(tuple(hands), public, standings), (Dealt(opener, opening),)
