"""Pokeran in the player's words."""

from collections.abc import Sequence

from engine.cards import Cards, parse_cards
from engine.game import Refusal
from engine.pokeran.combos import Kind
from engine.pokeran.scoring import LOSER_TITLE, WINNER_TITLE
from engine.pokeran.view import Chained, Dealt, Ended, Passed, Played, TrickWon, View, WentOut
from lanplay.client.pokeran.names import (
    KINDS,
    cards_left,
    chain_ending_line,
    has_places,
    kind_name,
    laid_out,
    open_chain_line,
    straights,
)
from lanplay.client.pokeran.options import OPTIONS, PRESETS
from lanplay.client.pokeran.reasons import reason
from lanplay.client.pokeran.rules import rules
from lanplay.client.pokeran.typed import notation
from lanplay.client.text import Line, joined, say
from lanplay.client.words import GameWords, RoundWords, about, place_name
from lanplay.i18n import N_, _, ngettext
from protocol.seen import Happened

_REFUSALS = {
    "round_over": N_("The round is over."),
    "leader_must_play": N_("The leader must play and cannot pass."),
    "empty_action": N_("Name the cards to play, or pass."),
    "not_a_card": N_("“{text}” is not a card."),
    "not_in_hand": N_("The hand does not hold {cards}."),
    "must_play_lowest": N_("The opening play must include the lowest card, {cards}."),
    "two_in_straight": N_("A 2 cannot be in a straight."),
    "bomb_needs_all_suits": N_("A bomb needs all four suits. A fifth card makes four of a kind."),
    "four_needs_a_fifth": N_("Four of a kind needs a fifth card."),
    "no_triples": N_("At this table, three of a kind needs a pair to make a full house."),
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


def _refusal(refusal: Refusal) -> Line | None:
    details: dict[str, Cards | str | int] = dict(refusal.details)
    if "cards" in details:
        details["cards"] = parse_cards(str(details["cards"]))
    if "kind" in details:
        details["kind"] = _(KINDS[Kind[str(details["kind"]).upper()]])
    bombs = details.get("bombs", "four")
    match refusal.code, details.get("count"):
        case "not_a_combination", 3 if "triples" in details:
            sentence = _("Three cards make no play at this table.")
        case "not_a_combination", 4 if bombs != "four":
            sentence = _("Four cards make no play, except a double pair with two decks.")
        case "two_in_straight", _count if "straights" in details:
            sentence = _("Straights run from {lowest} up to {highest}.")
            details |= straights(str(details["straights"]))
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
        case "wrong_kind", 5 if bombs != "four":
            sentence = _("It takes five cards to beat this {kind}.")
        case "wrong_kind", _count if bombs == "none":
            sentence = _("It takes a higher {kind} to beat this play.")
        case "wrong_kind", 5:
            sentence = _("It takes five cards or a bomb to beat this {kind}.")
        case "wrong_kind", _count:
            sentence = _("It takes a higher {kind} or a bomb to beat this play.")
        case code, _count if code in _REFUSALS:
            sentence = _(_REFUSALS[code])
        case _unknown:
            return None
    return say(sentence, **details)


def _event(happened: Happened) -> Line | None:
    view: View = happened.view
    match happened.event:
        case Dealt(opener=seat, opening="lowest_card"):
            mine = _("You hold the lowest card, so you start.")
            return about(happened, seat, mine, _("{name} holds the lowest card and starts."))
        case Dealt(opener=seat):
            mine = _("You won the last round, so you start.")
            return about(happened, seat, mine, _("{name} won the last round and starts."))
        case Played(seat=seat, cards=cards):
            mine, theirs = _("You play {cards} ({kind})."), _("{name} plays {cards} ({kind}).")
            ranking = view.options.ranking
            cards, kind = laid_out(cards, ranking), kind_name(cards, ranking)
            return about(happened, seat, mine, theirs, cards=cards, kind=kind)
        case Passed(seat=seat):
            return about(happened, seat, _("You pass."), _("{name} passes."))
        case Chained(chain=chain):
            return open_chain_line(chain, happened.names)
        case WentOut(seat=seat, place=place) if has_places(view):
            mine, theirs = _("You go out {place}."), _("{name} goes out {place}.")
            return about(happened, seat, mine, theirs, place=place_name(place))
        case TrickWon(seat=seat):
            return about(happened, seat, _("You win the trick."), _("{name} wins the trick."))
        case Ended(result=result) if result.chain:
            return chain_ending_line(result.chain, happened.names)
        case Ended(result=result):
            mine, theirs = _("You win the round!"), _("{name} wins the round.")
            won = about(happened, result.winner, mine, theirs)
            return won if has_places(view) else joined([won, _left(view, happened.names)])
    return None


def _left(view: View, names: Sequence[str]) -> Line:
    seats = (seat for seat, held in enumerate(view.counts) if held)
    hands = ", ".join(f"{names[seat]} {cards_left(view, seat)}" for seat in seats)
    return say(_("Left in hand: {hands}."), hands=hands)


WORDS = GameWords(
    title=N_("Pokeran"),
    blurb=N_("Shed your cards first, with pairs, poker hands and bombs."),
    rounds=RoundWords(
        deal=N_("Next round"),
        first_deal=N_("Start the game"),
        scored=N_("Round {round}: {scores}."),
        count=lambda n: ngettext("{count} round", "{count} rounds", n).format(count=n),
        to_win=lambda n: ngettext("Win {count} round", "Win {count} rounds", n).format(count=n),
        to_play=lambda n: ngettext("Play {count} round", "Play {count} rounds", n).format(count=n),
        void=N_("The unfinished round is void, and it is dealt again."),
    ),
    options=OPTIONS,
    presets=PRESETS,
    titles={WINNER_TITLE: N_("Dewa Judi"), LOSER_TITLE: N_("Loser")},
    refusal=_refusal,
    event=_event,
    rules=rules,
    lacks=lambda options: () if options.ranking.trumps else ("bomb",),
    reason=reason,
    notation=notation,
)
