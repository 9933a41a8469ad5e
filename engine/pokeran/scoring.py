"""The two ways of scoring a round: by places, and by a chain."""

from typing import Literal

from engine.game import Seat
from engine.pokeran.combos import classify
from engine.pokeran.view import Chain, Result, View

PLACE_POINTS = (4, 2, 1)
LAST_PLACE_POINTS = -4
WINNER_TITLE = "Dewa Judi"
LOSER_TITLE = "Loser"


def stakes(view: View) -> Chain | None:
    """The chain that this seat would make by bombing now. None if a bomb only takes the trick."""
    bombed = view.owner
    if view.seat is None or bombed is None:
        return None
    target = classify(view.table)
    if view.chain is None and (target.bombs or not target.twos):
        return None
    held = view.counts[bombed]
    return Chain(view.seat, bombed, held, multiplier(held, len(view.table), view.deal_size))


def multiplier(held: int, just_played: int, deal_size: int) -> Literal[1, 2, 3]:
    """What each card costs a bombed player."""
    if held + just_played == deal_size:  # it was their first play
        return 3
    return 2 if held >= deal_size * 3 / 4 else 1


def by_places(view: View) -> Result:
    order = view.places + tuple([seat for seat, count in enumerate(view.counts) if count])
    scores = _place_points(view)
    scores[order[-1]] = LAST_PLACE_POINTS
    return _result(scores, order[0], order[-1], None)


def by_chain(view: View, chain: Chain) -> Result:
    scores = _place_points(view)
    scores[chain.bomber] = chain.points
    scores[chain.bombed] = -chain.points
    return _result(scores, chain.bomber, chain.bombed, chain)


def _place_points(view: View) -> list[int]:
    points = dict(zip(view.places, PLACE_POINTS, strict=False))
    return [points.get(seat, 0) for seat in range(len(view.counts))]


def _result(scores: list[int], winner: Seat, loser: Seat, chain: Chain | None) -> Result:
    titles = [""] * len(scores)
    titles[winner], titles[loser] = WINNER_TITLE, LOSER_TITLE
    return Result(tuple(scores), tuple(titles), winner, loser, chain)
