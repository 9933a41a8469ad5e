"""What a seat may play, worked out from its view alone."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable

from engine.cards import Cards, rank_of, spell_card, spell_cards, suit_of
from engine.game import IllegalAction
from engine.pokeran import holdings
from engine.pokeran.combos import Combo, Kind, bombs_needed, classify, in_order
from engine.pokeran.view import PASS, View

_BY_SIZE: dict[int, Callable[[Cards], list[Combo]]] = {
    1: holdings.singles,
    2: holdings.pairs,
    3: holdings.threes,
    4: holdings.double_pairs,
    5: holdings.paketan,
}


def judge(view: View, cards: Cards) -> Combo:
    """The combination, if it could be played now were it this seat's turn; else IllegalAction."""
    try:
        holdings.without(view.hand, cards)
    except ValueError:
        missing = Counter(cards) - Counter(view.hand)
        raise IllegalAction("not_in_hand", cards=spell_cards(in_order(missing))) from None
    combo = classify(cards)
    if combo.kind is Kind.DOUBLE_PAIR and view.options.decks == 1:
        raise IllegalAction("double_pair_needs_two_decks")
    if view.table:
        _check_answer(combo, classify(view.table))
    elif combo.bombs > 1:
        raise IllegalAction("cannot_lead_bombs")
    elif view.must_play_lowest and view.seat == view.opener and view.hand[0] not in cards:
        raise IllegalAction("must_play_lowest", cards=spell_card(view.hand[0]))
    return combo


def _check_answer(combo: Combo, target: Combo) -> None:
    if combo.bombs:
        if combo.bombs != bombs_needed(target):
            raise IllegalAction("bombs_needed", count=bombs_needed(target))
    elif target.bombs or len(combo.cards) != len(target.cards):
        raise IllegalAction("wrong_kind", kind=target.kind.name.lower(), count=len(target.cards))
    if combo.power <= target.power:
        raise IllegalAction("too_weak", kind=target.kind.name.lower())


def plays(view: View) -> list[Combo]:
    """Every combination that `judge` accepts, weakest first; leads go kind by kind."""
    hand = view.hand
    if view.table:
        target = classify(view.table)
        found = holdings.bombs(hand, bombs_needed(target))
        if not target.bombs:
            found = _BY_SIZE[len(view.table)](hand) + found
        return found[bisect_right(found, target.power, key=holdings.POWER) :]
    found = holdings.singles(hand) + holdings.pairs(hand) + holdings.threes(hand)
    if view.options.decks == 2:
        found += holdings.double_pairs(hand)
    found += holdings.paketan(hand) + holdings.bombs(hand, 1)
    if view.must_play_lowest and view.seat == view.opener:
        return [combo for combo in found if hand[0] in combo.cards]
    return found


def legal(view: View) -> list[Cards]:
    """This seat's actions: PASS if allowed, then the plays, weakest first. Empty out of turn."""
    if view.seat is None or view.seat != view.turn:
        return []
    actions = [combo.cards for combo in plays(view)]
    return [PASS, *actions] if view.table else actions


def shortlist(view: View) -> list[Combo]:
    """Few enough plays to step through: the weakest of each kind and rank, and flush suit."""
    chosen: dict[tuple[Kind, int, int], Combo] = {}
    for combo in plays(view):
        suit = suit_of(combo.top) if combo.kind is Kind.FLUSH else 0
        chosen.setdefault((combo.kind, rank_of(combo.top), suit), combo)
    return list(chosen.values())
