"""Pokeran in the player's words. Nothing here needs a terminal."""

from engine.cards import parse_cards, rank_of
from engine.game import Refusal
from engine.pokeran.combos import Combo, Kind, classify
from engine.pokeran.scoring import LOSER_TITLE, WINNER_TITLE
from engine.pokeran.view import Chain, Chained, Dealt, Ended, Passed, Played, TrickWon, WentOut
from lanplay.i18n import N_, _, ngettext
from lanplay.client.pokeran.help import pages
from lanplay.client.words import (
    GameWords,
    Option,
    RoundWords,
    about,
    card_text,
    cards_text,
    place_name,
    ranks_name,
)
from protocol.seen import Happened

_KINDS = {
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
_REFUSALS = {
    "round_over": N_("The round is over."),
    "leader_must_play": N_("The leader must play and cannot pass."),
    "empty_action": N_("Name the cards to play, or pass."),
    "not_a_card": N_("“{text}” is not a card."),
    "not_in_hand": N_("The hand does not hold {cards}."),
    "must_play_lowest": N_("The opening play must include the lowest card, {cards}."),
    "two_in_straight": N_("A 2 cannot be in a straight."),
    "bomb_needs_all_suits": N_("A bomb needs all four suits. A fifth card makes four of a kind."),
    "double_pair_needs_two_decks": N_("A double pair is allowed only with two decks."),
    "cannot_lead_bombs": N_("Only one bomb can be led at a time."),
    "too_weak": N_("That does not beat the {kind} on the table."),
}
_NOT_A_COMBINATION = {
    2: N_("Two cards must be of one rank to make a pair."),
    3: N_("Three cards must be of one rank."),
    4: N_("Four cards must be a bomb, or a double pair with two decks."),
    5: N_("Five cards must be a straight, a flush, a full house or four of a kind."),
}


def kind_name(combo: Combo) -> str:
    if combo.bombs > 1:
        return _("{count} bombs").format(count=combo.bombs)
    return _(_KINDS[combo.kind])


def combo_name(combo: Combo) -> str:
    ranks = ranks_name(rank_of(combo.top))
    if combo.bombs > 1:
        return _("{count} BOMBS, {ranks} high").format(count=combo.bombs, ranks=ranks)
    other = next((card for card in combo.cards if rank_of(card) != rank_of(combo.top)), combo.top)
    others = ranks_name(rank_of(other))
    return _(_COMBOS[combo.kind]).format(top=card_text(combo.top), ranks=ranks, others=others)


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def stakes_text(chain: Chain, names: tuple[str, ...]) -> str:
    """What happens if the chain's latest bomb stands."""
    if not chain.cards:
        return _("{name} is already out, so nobody pays.").format(name=names[chain.bombed])
    sentence = _("If nobody tops it, the round ends: {payment}.")
    return sentence.format(payment=_payment(chain, names))


def chain_ending_text(chain: Chain, names: tuple[str, ...]) -> str:
    return _("A bomb ends the round: {payment}.").format(payment=_payment(chain, names))


def _payment(chain: Chain, names: tuple[str, ...]) -> str:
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


def _refusal(refusal: Refusal) -> str | None:
    details = dict(refusal.details)
    if "cards" in details:
        details["cards"] = cards_text(parse_cards(str(details["cards"])))
    if "kind" in details:
        details["kind"] = _(_KINDS[Kind[str(details["kind"]).upper()]])
    match refusal.code, details.get("count"):
        case "not_a_combination", int(count):
            known = _NOT_A_COMBINATION.get(count)
            sentence = _(known) if known else _("Those {count} cards make no play.")
        case "bombs_needed", int(count):
            sentence = ngettext(
                "That play takes exactly {count} bomb.",
                "That play takes exactly {count} bombs, laid together.",
                count,
            )
        case "wrong_kind", _count if refusal.details["kind"] == "bomb":
            sentence = _("Only a higher bomb beats a bomb.")
        case "wrong_kind", 5:
            sentence = _("It takes five cards or a bomb to beat this {kind}.")
        case "wrong_kind", _count:
            sentence = _("It takes a higher {kind} or a bomb to beat this play.")
        case code, _count if code in _REFUSALS:
            sentence = _(_REFUSALS[code])
        case _unknown:
            return None
    return sentence.format_map(details)


def _event(happened: Happened) -> str | None:
    match happened.event:
        case Dealt(opener=seat, opening="lowest_card"):
            mine = _("You hold the lowest card, so you start.")
            return about(happened, seat, mine, _("{name} holds the lowest card and starts."))
        case Dealt(opener=seat):
            mine = _("You won the last round, so you start.")
            return about(happened, seat, mine, _("{name} won the last round and starts."))
        case Played(seat=seat, cards=cards):
            mine, theirs = _("You play {cards} ({kind})."), _("{name} plays {cards} ({kind}).")
            kind = kind_name(classify(cards))
            return about(happened, seat, mine, theirs, cards=cards_text(cards), kind=kind)
        case Passed(seat=seat):
            return about(happened, seat, _("You pass."), _("{name} passes."))
        case Chained(chain=chain):
            return _("A chain is open. {stakes}").format(stakes=stakes_text(chain, happened.names))
        case WentOut(seat=seat, place=place):
            mine, theirs = _("You go out {place}."), _("{name} goes out {place}.")
            return about(happened, seat, mine, theirs, place=place_name(place))
        case TrickWon(seat=seat):
            return about(happened, seat, _("You win the trick."), _("{name} wins the trick."))
        case Ended(result=result) if result.chain:
            return chain_ending_text(result.chain, happened.names)
        case Ended(result=result):
            return about(
                happened, result.winner, _("You win the round!"), _("{name} wins the round.")
            )
    return None


WORDS = GameWords(
    title=N_("Pokeran"),
    blurb=N_("Shed your cards first, with pairs, poker hands and bombs."),
    rounds=RoundWords(
        deal=N_("Next round"),
        first_deal=N_("Start the game"),
        scored=N_("Round {round}: {scores}."),
        count=lambda count: ngettext("{count} round", "{count} rounds", count).format(count=count),
    ),
    options={
        "decks": Option(
            N_("Decks"),
            {1: N_("one"), 2: N_("two")},
            N_("Two decks seat up to eight and allow the double pair."),
        ),
        "dead_cards": Option(
            N_("Dead cards"),
            {True: N_("yes"), False: N_("no")},
            N_("Two or three players are dealt as if four. Without, they split the pack."),
        ),
        "open_with_lowest": Option(
            N_("Open with lowest"),
            {False: N_("no"), True: N_("yes")},
            N_("The first play of the match must include the lowest card dealt."),
        ),
    },
    titles={WINNER_TITLE: N_("Dewa Judi"), LOSER_TITLE: N_("Loser")},
    refusal=_refusal,
    event=_event,
    help=pages,
)
