"""The ways of scoring a round: by places, by the cards left, and by a chain."""

from typing import Literal

from engine.game import Seat
from engine.pokeran.combos import Kind
from engine.pokeran.view import Chain, Result, View

PLACE_POINTS = (4, 2, 1)
LAST_PLACE_POINTS = -4
WINNER_TITLE = "Dewa Judi"
LOSER_TITLE = "Loser"


def stakes(view: View) -> Chain | None:
    """The chain that this seat would make by bombing now. None if a bomb only takes the trick."""
    bombed, ranking = view.owner, view.options.ranking
    if view.seat is None or bombed is None or Kind.BOMB not in ranking.trumps:
        return None
    target = ranking.classify(view.table)
    if view.chain is None and (target.bombs or not target.twos):
        return None
    held = view.counts[bombed]
    return Chain(view.seat, bombed, held, multiplier(held, len(view.table), view.deal_size))


def multiplier(held: int, just_played: int, deal_size: int) -> Literal[1, 2, 3]:
    """What each card costs a player who is bombed, or is left holding it."""
    if held + just_played == deal_size:  # they had not played before
        return 3
    return 2 if held >= deal_size * 3 / 4 else 1


def by_places(view: View) -> Result:
    order = view.places + tuple([seat for seat, count in enumerate(view.counts) if count])
    scores = _place_points(view)
    scores[order[-1]] = LAST_PLACE_POINTS
    return _result(scores, order[0], order[-1], None)


def cards_left_points(held: int, deal_size: int) -> int:
    return held * multiplier(held, 0, deal_size)


def by_cards(view: View) -> Result:
    """Of equal losers, the earliest seat takes the title."""
    (winner,) = view.places
    scores = [-cards_left_points(held, view.deal_size) for held in view.counts]
    scores[winner] = -sum(scores)
    return _result(scores, winner, scores.index(min(scores)), None)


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
