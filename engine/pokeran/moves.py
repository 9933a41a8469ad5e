"""What a seat may play, worked out from its view alone."""

from collections import Counter

from engine.cards import Cards, rank_of, spell_card, spell_cards, suit_of
from engine.game import IllegalAction, Refusal, Seat
from engine.pokeran import holdings
from engine.pokeran.combos import Combo, Kind, bombs_needed
from engine.pokeran.view import PASS, Options, View

_USUAL = Options()


def judge(view: View, cards: Cards) -> Combo:
    """The combination, if it could be played now were it this seat's turn; else IllegalAction."""
    return check_play(view, view.seat, view.hand, cards)[0]


def check_turn(public: View, seat: Seat | None, action: Cards) -> None:
    if seat is None or seat != public.turn:
        raise IllegalAction("round_over" if public.result else "not_your_turn")
    if not action and not public.table:
        raise IllegalAction("leader_must_play")


def check_play(public: View, seat: Seat | None, hand: Cards, cards: Cards) -> tuple[Combo, Cards]:
    """The combination, and the rest of the hand."""
    options = public.options
    ranking = options.ranking
    try:
        rest = holdings.without(hand, cards)
    except ValueError:
        missing = Counter(cards) - Counter(hand)
        raise IllegalAction("not_in_hand", cards=spell_cards(ranking.in_order(missing))) from None
    try:
        combo = ranking.classify(cards)
        if len(cards) > 2:
            _check_allowed(combo.kind, options)
        if public.table:
            _check_answer(combo, ranking.classify(public.table))
        elif combo.bombs > 1:
            raise IllegalAction("cannot_lead_bombs")
        elif public.must_play_lowest and seat == public.opener and hand[0] not in cards:
            raise IllegalAction("must_play_lowest", cards=spell_card(hand[0]))
    except IllegalAction as illegal:
        raise _with_house_rules(illegal.refusal, options) from None
    return combo, rest


def _with_house_rules(refusal: Refusal, options: Options) -> IllegalAction:
    """So that whoever words it, with no view at hand, offers nothing that this table lacks."""
    values = ((key, getattr(options, key)) for key in Options.ADDED)
    house = {key: str(value) for key, value in values if value != getattr(_USUAL, key)}
    return IllegalAction(refusal.code, **refusal.details, **house)


def _check_allowed(kind: Kind, options: Options) -> None:
    if kind is Kind.DOUBLE_PAIR and options.decks == 1:
        raise IllegalAction("double_pair_needs_two_decks")
    if kind is Kind.THREE_OF_A_KIND and not options.triples:
        raise IllegalAction("no_triples")


def _check_answer(combo: Combo, target: Combo) -> None:
    if combo.bombs:
        if combo.bombs != bombs_needed(target):
            raise IllegalAction("bombs_needed", count=bombs_needed(target))
    elif not combo.trumps and (target.bombs or len(combo.cards) != len(target.cards)):
        kind = Kind.BOMB if target.trumps else target.kind
        raise IllegalAction("wrong_kind", kind=kind.name.lower(), count=len(target.cards))
    if combo.power <= target.power:
        raise IllegalAction("too_weak", kind=target.kind.name.lower())


def plays(view: View) -> list[Combo]:
    """Every combination that `judge` accepts, weakest first; leads go kind by kind."""
    ranking = view.options.ranking
    found = holdings.answers(view.table, view.hand, ranking) if view.table else _leads(view)
    return list(map(ranking.classify, found))


def legal(view: View) -> list[Cards]:
    """This seat's actions: PASS if allowed, then the plays, weakest first. Empty out of turn."""
    if view.seat is None or view.seat != view.turn:
        return []
    if not view.table:
        return _leads(view)
    return [PASS, *holdings.answers(view.table, view.hand, view.options.ranking)]


def _leads(view: View) -> list[Cards]:
    found = holdings.leads(view.hand, view.options)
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
