"""From hand to hand: who is dealt in, who posts which blind, and who is knocked out."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.game import IllegalAction, Outcome, Seat
from engine.holdem.levels import entry_open
from engine.holdem.pots import winners
from engine.holdem.view import Options, Seats, Standings, View
from engine.seats import clockwise


class Positions(Struct, frozen=True):
    dealt: Seats  # from the button's left round to the button
    small_blind: Seat | None
    big_blind: Seat
    waiting: Seats


def opening_standings(options: Options, seats: int) -> Standings:
    places = (0,) * seats if options.tournament else ()
    return Standings(scores=(0,) * seats, stacks=(options.stack,) * seats, places=places)


def present(options: Options, standings: Standings, sitting_out: frozenset[Seat]) -> list[Seat]:
    if options.tournament:
        return [seat for seat, place in enumerate(standings.places) if not place]
    funded = (n for n, chips in enumerate(standings.stacks) if chips or options.refill == "auto")
    return [seat for seat in funded if seat not in sitting_out]


def positions(options: Options, standings: Standings, sitting_out: frozenset[Seat]) -> Positions:
    """The big blind moves on to the next player, and whoever posted it last posts the small."""
    here = present(options, standings, sitting_out)
    if len(here) < 2 or standings.over:
        raise IllegalAction("cannot_deal")
    last, due = standings.last_big_blind, standings.due
    if not standings.hands:  # the first player has the button
        last = here[1 if len(here) > 2 else 0]
        due = last + 1
    queue = clockwise(len(standings.stacks))[due - 1]
    players = [seat for seat in queue if seat in here]
    big = players[0]
    missed = {*standings.waiting, *queue[: queue.index(big)]} - {big}
    if last is not None and last not in here:
        missed.add(last)
    dealt = [seat for seat in players if seat not in missed]
    if len(dealt) < 2:  # waiting would stop the game
        dealt = players
    waiting = () if options.tournament else tuple(sorted(missed.difference(dealt)))
    if len(dealt) == 2:
        return Positions(tuple(dealt), dealt[1], big, waiting)
    if dealt[-1] == last:
        return Positions((dealt[-1], *dealt[:-1]), last, big, waiting)
    return Positions(tuple(dealt), None, big, waiting)


def outcome(before: Standings, view: View) -> Outcome | None:
    if view.result is None:
        return None
    scores = view.result.scores
    return Outcome(scores, winners(view), ("",) * len(scores), after_hand(before, view))


def after_hand(before: Standings, view: View) -> Standings:
    changes = zip(before.scores, view.stacks, view.starting_stacks, strict=True)
    places = before.places and _places(before.places, view)
    return replace(
        before,
        scores=tuple([score + stack - start for score, stack, start in changes]),
        over=1 in places,
        places=places,
        stacks=view.stacks,
        hands=before.hands + 1,
        last_level=view.stakes.level,
        last_big_blind=view.big_blind,
        due=(view.big_blind + 1) % len(view.stacks),
        waiting=view.waiting,
    )


def _places(before: tuple[int, ...], view: View) -> tuple[int, ...]:
    """Of those out together, the bigger starting stack is higher, then the button's left."""
    places = list(before)
    left = [seat for seat in view.dealt if view.stacks[seat]]
    out = [seat for seat in view.dealt if not view.stacks[seat]]
    out.sort(key=lambda seat: -view.starting_stacks[seat])
    for place, seat in enumerate(out, len(left) + 1):
        places[seat] = place
    if len(left) == 1:
        places[left[0]] = 1
    return tuple(places)


def reseat(options: Options, standings: Standings, sources: Sequence[Seat | None]) -> Standings:
    """A newcomer waits for the big blind, and so does anyone moved further away from it."""
    if list(sources) == list(range(len(standings.stacks))):
        return standings
    if not standings.hands:
        return opening_standings(options, len(sources))
    nobody_goes = set(range(len(standings.stacks))) <= set(sources)
    entering = nobody_goes and entry_open(options, standings, dealt=False)
    if options.tournament and not (standings.over or entering):
        raise IllegalAction("tournament_under_way")
    new_seats = {old: new for new, old in enumerate(sources) if old is not None}
    old_queue = clockwise(len(standings.stacks))[standings.due - 1]
    kept = [new_seats[old] for old in old_queue if old in new_seats]
    last = None if standings.last_big_blind is None else new_seats.get(standings.last_big_blind)
    due = next(iter(kept), 0) if last is None else (last + 1) % len(sources)
    queue = [seat for seat in clockwise(len(sources))[due - 1] if seat in kept]
    waiting = [
        seat
        for seat, old in enumerate(sources)
        if old is None or old in standings.waiting or queue.index(seat) > kept.index(seat)
    ]

    def moved(values: tuple[int, ...], fresh: int) -> tuple[int, ...]:
        return tuple([fresh if old is None else values[old] for old in sources])

    return replace(
        standings,
        scores=moved(standings.scores, 0),
        places=standings.places and moved(standings.places, 0),
        stacks=moved(standings.stacks, options.stack),
        last_big_blind=last,
        due=due,
        waiting=() if entering else tuple(waiting),
    )
