"""What a seat may play, worked out from its view alone."""

from collections import Counter

from engine.cards import Cards, rank_of, spell_card, spell_cards, suit_of
from engine.game import IllegalAction
from engine.pokeran import holdings
from engine.pokeran.combos import Combo, Kind, bombs_needed, classify, in_order
from engine.pokeran.view import PASS, View

_DOUBLE_PAIR = Kind.DOUBLE_PAIR  # looking up a member of an enum is slow


def judge_action(view: View, action: Cards) -> Combo | None:
    """The combination that this seat may play now, or None for a pass; else IllegalAction."""
    if view.seat is None or view.seat != view.turn:
        raise IllegalAction("round_over" if view.result else "not_your_turn")
    if action:
        return judge(view, action)
    if not view.table:
        raise IllegalAction("leader_must_play")
    return None


def judge(view: View, cards: Cards) -> Combo:
    """The combination, if it could be played now were it this seat's turn; else IllegalAction."""
    try:
        holdings.without(view.hand, cards)
    except ValueError:
        missing = Counter(cards) - Counter(view.hand)
        raise IllegalAction("not_in_hand", cards=spell_cards(in_order(missing))) from None
    combo = classify(cards)
    if combo.kind is _DOUBLE_PAIR and view.options.decks == 1:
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
    if not view.table:
        return list(map(classify, _leads(view)))
    return list(map(classify, holdings.answers(view.table, view.hand, view.options.decks)))


def legal(view: View) -> list[Cards]:
    """This seat's actions: PASS if allowed, then the plays, weakest first. Empty out of turn."""
    if view.seat is None or view.seat != view.turn:
        return []
    if not view.table:
        return _leads(view)
    return [PASS] + holdings.answers(view.table, view.hand, view.options.decks)


def _leads(view: View) -> list[Cards]:
    found = holdings.leads(view.hand, view.options.decks)
    if view.must_play_lowest and view.seat == view.opener:
        return [cards for cards in found if view.hand[0] in cards]
    return found


def shortlist(view: View) -> list[Combo]:
    """Few enough plays to step through: the weakest of each kind and rank, and flush suit."""
    chosen: dict[tuple[Kind, int, int], Combo] = {}
    for combo in plays(view):
        suit = suit_of(combo.top) if combo.kind is Kind.FLUSH else 0
        chosen.setdefault((combo.kind, rank_of(combo.top), suit), combo)
    return list(chosen.values())
