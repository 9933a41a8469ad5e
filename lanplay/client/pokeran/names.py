"""What Pokeran's plays and stakes are called."""

from collections.abc import Sequence
from typing import cast

from engine.cards import SUITS, Cards, rank_of
from engine.pokeran.combos import ROWS, Combo, Kind, Ranking, Straights
from engine.pokeran.scoring import multiplier
from engine.pokeran.view import Chain, View
from lanplay.client.text import Line, say
from lanplay.client.words import ranks_name
from lanplay.i18n import N_, _, ngettext

KINDS = {
    Kind.SINGLE: N_("single"),
    Kind.PAIR: N_("pair"),
    Kind.THREE_OF_A_KIND: N_("three of a kind"),
    Kind.DOUBLE_PAIR: N_("double pair"),
    Kind.STRAIGHT: N_("straight"),
    Kind.FLUSH: N_("flush"),
    Kind.FULL_HOUSE: N_("full house"),
    Kind.FOUR_OF_A_KIND: N_("four of a kind"),
    Kind.STRAIGHT_FLUSH: N_("straight flush"),
    Kind.ROYAL_FLUSH: N_("royal flush"),
    Kind.BOMB: N_("bomb"),
}
_COMBOS = {
    Kind.SINGLE: N_("SINGLE {top}"),
    Kind.PAIR: N_("PAIR of {ranks}"),
    Kind.THREE_OF_A_KIND: N_("THREE {ranks}"),
    Kind.DOUBLE_PAIR: N_("DOUBLE PAIR, {ranks} and {others}"),
    Kind.STRAIGHT: N_("STRAIGHT to {top}"),
    Kind.FLUSH: N_("FLUSH, {top} high"),
    Kind.FULL_HOUSE: N_("FULL HOUSE, {ranks} over {others}"),
    Kind.FOUR_OF_A_KIND: N_("FOUR OF A KIND, {ranks}"),
    Kind.STRAIGHT_FLUSH: N_("STRAIGHT FLUSH to {top}"),
    Kind.ROYAL_FLUSH: N_("ROYAL FLUSH to {top}"),
    Kind.BOMB: N_("BOMB of {ranks}"),
}


def suit_order(suits: str) -> tuple[int, ...]:
    return tuple(map(SUITS.index, suits))


def straights(rule: str) -> dict[str, str]:
    """The `lowest` and the `highest` under that rule, as fields for a sentence."""
    rows = ["-".join(row).replace("T", "10") for row in ROWS[cast(Straights, rule)]]
    return {"lowest": rows[0], "highest": rows[-1]}


def laid_out(cards: Cards, ranking: Ranking) -> Cards:
    """Weakest first, except that a straight ends on its top: A 2 3 4 5."""
    if len(cards) != 5:
        return cards
    combo = ranking.classify(cards)
    if combo.kind not in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH):
        return cards
    cut = combo.cards.index(combo.top) + 1
    return combo.cards[cut:] + combo.cards[:cut]


def kind_name(cards: Cards, ranking: Ranking) -> str:
    combo = ranking.classify(cards)
    if combo.bombs > 1:
        return _("{count} bombs").format(count=combo.bombs)
    return _(KINDS[Kind.BOMB if combo.trumps else combo.kind])


def combo_name(combo: Combo) -> Line:
    ranks = ranks_name(rank_of(combo.top))
    if combo.bombs > 1:
        return say(_("{count} BOMBS, {ranks} high"), count=combo.bombs, ranks=ranks)
    other = next((card for card in combo.cards if rank_of(card) != rank_of(combo.top)), combo.top)
    others = ranks_name(rank_of(other))
    name = say(_(_COMBOS[combo.kind]), top=(combo.top,), ranks=ranks, others=others)
    return say(_("BOMB, {play}"), play=name) if combo.trumps and not combo.bombs else name


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def has_places(view: View) -> bool:
    return view.options.scoring == "places"


def cards_left(view: View, seat: int) -> str:
    """What a seat holds at the end, with its multiplier if those cards were paid for."""
    held = view.counts[seat]
    paid = view.result and not view.result.chain and not has_places(view)
    times = multiplier(held, 0, view.deal_size) if paid else 1
    return card_count(held) + f" ×{times}" * (times > 1)


def stakes_line(chain: Chain, names: Sequence[str]) -> Line:
    """What happens if the chain's latest bomb stands."""
    if not chain.cards:
        return say(_("{name} is already out, so nobody pays."), name=names[chain.bombed])
    return say(_("If nobody tops it, the round ends: {payment}."), payment=_payment(chain, names))


def open_chain_line(chain: Chain, names: Sequence[str]) -> Line:
    return say(_("A chain is open. {stakes}"), stakes=stakes_line(chain, names))


def chain_ending_line(chain: Chain, names: Sequence[str]) -> Line:
    return say(_("A bomb ends the round: {payment}."), payment=_payment(chain, names))


def _payment(chain: Chain, names: Sequence[str]) -> str:
    sentence = {
        1: _("{bomber} +{points}, {bombed} -{points} ({cards})"),
        2: _("{bomber} +{points}, {bombed} -{points} ({cards} ×2, most of the deal)"),
        3: _("{bomber} +{points}, {bombed} -{points} ({cards} ×3, bombed on a first play)"),
    }[chain.multiplier]
    return sentence.format(
        bomber=names[chain.bomber],
        bombed=names[chain.bombed],
        points=chain.points,
        cards=card_count(chain.cards),
    )
