"""Holding a hand's recorded result against what the rules give."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from math import gcd
from operator import sub

from engine.amounts import UNKNOWN_STACK, in_unit, is_unknown
from engine.game import Finished
from engine.holdem.phh import Hand, exact
from engine.holdem.view import Award, Chips, View


def verdict(hand: Hand, end: View, bets: Chips) -> Finished:
    """`bets` are those that lay on the table when the record ended."""
    net = is_unknown(max(hand.stacks))
    result: tuple[float, ...] = tuple(map(sub, end.stacks, hand.stacks)) if net else end.stacks
    if hand.decimals:
        result = tuple([in_unit(int(chips), hand.decimals) for chips in result])
    if hand.winnings is None:
        if hand.finishing_stacks is None:
            return Finished(result, net=net)
        if hand.finishing_stacks == result and not net:
            return Finished(result, True)
    rakes = set.intersection(*_rakes(hand, end, bets))
    if not rakes:
        return Finished(result, False, net=net)
    rake = min(rakes).scaleb(-hand.decimals)
    return Finished(result, True, float(rake) if rake % 1 else int(rake), net)


def _rakes(hand: Hand, end: View, bets: Chips) -> Iterator[set[Decimal]]:
    """For each result that is recorded, the rakes that would explain it."""
    assert end.result
    awards = end.result.awards
    due = _collected(awards, len(end.stacks))
    if hand.finishing_stacks is not None:
        paid = [
            Decimal(won) if is_unknown(ours) else _chips(stack, hand) - ours + won
            for stack, ours, won in zip(hand.finishing_stacks, end.stacks, due, strict=True)
        ]
        rakes = _explain(hand, awards, paid)
        unseen = any(won and is_unknown(ours) for ours, won in zip(end.stacks, due, strict=True))
        if not (rakes and unseen and hand.winnings):  # an unknown stack tells nothing of a rake
            yield rakes
    if hand.winnings is not None:
        paid = [_chips(won, hand) for won in hand.winnings]
        # Some sites count a bet that nobody called as won.
        uncalled = [max(0, bet - sorted(bets)[-2]) for bet in bets]
        yield _explain(hand, awards, paid) | _explain(hand, awards, list(map(sub, paid, uncalled)))


def _chips(amount: float, hand: Hand) -> Decimal:
    """What no stack could be is taken as a debt, which matches no result."""
    return exact(amount if 0 <= amount < UNKNOWN_STACK else -1).scaleb(hand.decimals)


def _explain(hand: Hand, awards: Sequence[Award], paid: list[Decimal]) -> set[Decimal]:
    due = _collected(awards, len(paid))
    rake = sum(due) - sum(paid, Decimal())
    sharers = {seat for award in awards if len(award.winners) > 1 for seat in award.winners}
    rounded = [
        abs(won - got) < 1 if seat in sharers else won == got
        for seat, (won, got) in enumerate(zip(due, paid, strict=True))
    ]
    raked = [
        fits or won / 2 <= got <= won for fits, won, got in zip(rounded, due, paid, strict=True)
    ]
    if rake > 0 and all(raked):
        return {rake}
    halves = {0, 0.5, -0.5}.issuperset(map(sub, due, paid))
    if halves or (not rake and (all(rounded) or _has_larger_odd_chip(hand, awards, paid))):
        return {Decimal()}
    return set()


def _has_larger_odd_chip(hand: Hand, awards: Sequence[Award], paid: list[Decimal]) -> bool:
    """The smallest chip on the table goes into every amount of the hand."""
    bets = [step.action.to for step in hand.steps.values()]
    pots = [sum(award.shares) for award in awards]
    chip = gcd(*hand.antes, *hand.blinds, *bets, *pots, *map(int, paid)) or 1
    again = []
    for award, pot in zip(awards, pots, strict=True):
        share, odd = divmod(pot // chip, len(award.winners))
        shares = [(share + (place < odd)) * chip for place in range(len(award.winners))]
        again.append(Award(award.winners, tuple(shares)))
    return not any(map(sub, _collected(again, len(paid)), paid))


def _collected(awards: Sequence[Award], seats: int) -> list[int]:
    won = [0] * seats
    for award in awards:
        for seat, share in zip(award.winners, award.shares, strict=True):
            won[seat] += share
    return won
