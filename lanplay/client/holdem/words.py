"""Hold'em in the player's words. Nothing here needs a terminal."""

from collections.abc import Iterable, Sequence

from engine.cards import Cards, parse_cards
from engine.game import Refusal, Seat
from engine.holdem import view as v
from engine.holdem.hands import Category, category, deciding_ranks, strength
from lanplay.i18n import N_, _, ngettext
from lanplay.client.holdem.help import pages
from lanplay.client.words import (
    GameWords,
    Option,
    RoundWords,
    about,
    cards_text,
    place_name,
    ranks_name,
)
from protocol.seen import Happened

_RANK = (
    N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven"), N_("eight"),
    N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king"), N_("ace"),
)  # fmt: skip
_HANDS = {
    Category.HIGH_CARD: (N_("high card"), N_("High card, {rank}")),
    Category.PAIR: (N_("pair"), N_("Pair of {ranks}")),
    Category.TWO_PAIR: (N_("two pair"), N_("Two pair, {ranks} and {others}")),
    Category.THREE_OF_A_KIND: (N_("three of a kind"), N_("Three {ranks}")),
    Category.STRAIGHT: (N_("straight"), N_("Straight, {rank} high")),
    Category.FLUSH: (N_("flush"), N_("Flush, {rank} high")),
    Category.FULL_HOUSE: (N_("full house"), N_("Full house, {ranks} over {others}")),
    Category.FOUR_OF_A_KIND: (N_("four of a kind"), N_("Four {ranks}")),
    Category.STRAIGHT_FLUSH: (N_("straight flush"), N_("Straight flush, {rank} high")),
    Category.ROYAL_FLUSH: (N_("royal flush"), N_("Royal flush")),
}
_KICKER_AT = {
    Category.PAIR: 1,
    Category.TWO_PAIR: 2,
    Category.THREE_OF_A_KIND: 1,
    Category.FOUR_OF_A_KIND: 1,
}
_MOVES = {
    "fold": (N_("You fold."), N_("{name} folds.")),
    "check": (N_("You check."), N_("{name} checks.")),
    "call": (N_("You call {chips}."), N_("{name} calls {chips}.")),
    "bet": (N_("You bet {chips}."), N_("{name} bets {chips}.")),
    "raise": (N_("You raise to {chips}."), N_("{name} raises to {chips}.")),
}
_ALL_INS = {
    "call": (N_("You call {chips}, all-in."), N_("{name} calls {chips}, all-in.")),
    "bet": (N_("You bet {chips}, all-in."), N_("{name} bets {chips}, all-in.")),
    "raise": (N_("You raise to {chips}, all-in."), N_("{name} raises to {chips}, all-in.")),
}
_STREETS = {3: N_("The flop: {cards}"), 4: N_("The turn: {cards}"), 5: N_("The river: {cards}")}
_REFUSALS = {
    "not_an_action": N_("An action is fold, check, call, all-in, or raise and an amount."),
    "round_over": N_("The hand is over."),
    "not_the_dealers_turn": N_("The dealer must wait until the betting is done."),
    "cannot_check": N_("A check is not free: it costs {call} to call."),
    "raise_too_small": N_("The least is {least}."),
    "raise_too_big": N_("The most is {most}, which is all-in."),
    "too_short_to_raise": N_("A call already takes the whole stack, so there is no raise."),
    "raise_not_reopened": N_("A short all-in does not reopen the betting: call or fold."),
    "nobody_to_raise": N_("Nobody has the chips to answer a raise."),
    "tournament_under_way": N_("The seats cannot change during a tournament."),
    "card_dealt_twice": N_("The {card} is dealt twice."),
    "wrong_card_count": N_("The number of cards here must be {expected}."),
    "hole_cards_first": N_("Everyone must have two cards first."),
    "cannot_show_now": N_("Only a player still in can show or muck, once the betting is done."),
    "not_the_cards_dealt": N_("Those are not the cards that were dealt."),
}


def chips(amount: int) -> str:
    return f"{amount:,}"


def category_name(cards: Cards) -> str:
    return _(_HANDS[category(strength(cards))][0])


def hand_name(cards: Cards) -> str:
    """The best hand among two to seven cards."""
    kind, ranks = category(strength(cards)), deciding_ranks(strength(cards))
    name = _(_HANDS[kind][1]).format(
        rank=_(_RANK[ranks[0]]), ranks=ranks_name(ranks[0]), others=ranks_name(ranks[:2][-1])
    )
    if kickers := ranks[_KICKER_AT.get(kind, len(ranks)) :]:
        return _("{hand}, {rank} kicker").format(hand=name, rank=_(_RANK[kickers[0]]))
    return name


def stakes_text(stakes: v.Stakes) -> str:
    text = _("blinds {small}/{big}, ante {ante}") if stakes.ante else _("blinds {small}/{big}")
    return text.format(
        small=chips(stakes.small_blind), big=chips(stakes.big_blind), ante=chips(stakes.ante)
    )


def winnings(result: v.Result, names: Sequence[str], me: Seat | None) -> list[tuple[v.Seats, str]]:
    """The winners and a sentence, for each run of pots that went to the same players."""
    runs: dict[v.Seats, list[int]] = {}
    for number, award in enumerate(result.awards):
        runs.setdefault(award.winners, []).append(number)
    told = []
    for winners, pots in runs.items():
        if len(winners) > 1:
            sentence = _("{names} split {pot} ({chips}).")
        else:
            sentence = (
                _("You win {pot} ({chips}).")
                if winners == (me,)
                else _("{names} wins {pot} ({chips}).")
            )
        total = sum(sum(result.awards[number].shares) for number in pots)
        who = ", ".join(names[seat] for seat in winners)
        pot = _pots_name(pots[0], pots[-1], len(result.awards))
        told.append((winners, sentence.format(names=who, pot=pot, chips=chips(total))))
    return told


def _pots_name(first: int, last: int, count: int) -> str:
    if last - first + 1 == count:
        return _("the pot") if count == 1 else _("every pot")
    if last == 0:
        return _("the main pot")
    if first == 0:
        name = ngettext(
            "the main pot and side pot {last}", "the main pot and {last} side pots", last
        )
    else:
        name = _("side pot {first}") if first == last else _("side pots {first} to {last}")
    return name.format(first=first, last=last)


def _refusal(refusal: Refusal) -> str | None:
    if refusal.code not in _REFUSALS:
        return None
    details = {
        name: chips(value) if isinstance(value, int) else value
        for name, value in refusal.details.items()
    }
    if "card" in details:
        details["card"] = cards_text(parse_cards(details["card"]))
    return _(_REFUSALS[refusal.code]).format_map(details)


def _event(happened: Happened) -> str | None:
    match happened.event:
        case v.Refilled(seat=seat, chips=amount):
            mine, theirs = _("You get a fresh {chips}."), _("{name} gets a fresh {chips}.")
            return about(happened, seat, mine, theirs, chips=chips(amount))
        case v.BlindsRose(stakes=stakes):
            return _("Level {level}: {stakes}.").format(
                level=stakes.level, stakes=stakes_text(stakes)
            )
        case v.Dealt(button=seat):
            mine, theirs = (
                _("New hand. You have the button."),
                _("New hand. {name} has the button."),
            )
            return about(happened, seat, mine, theirs)
        case v.Acted(move=move):
            mine, theirs = (_MOVES | _ALL_INS if move.all_in else _MOVES)[move.kind]
            return about(happened, move.seat, _(mine), _(theirs), chips=chips(move.amount))
        case v.Returned(seat=seat, chips=amount):
            mine, theirs = (
                _("You take back {chips} uncalled."),
                _("{name} takes back {chips} uncalled."),
            )
            return about(happened, seat, mine, theirs, chips=chips(amount))
        case v.BoardDealt(street=street, cards=cards) if street in _STREETS:
            return _(_STREETS[street]).format(cards=cards_text(cards))
        case v.Showed(seat=seat, cards=cards):
            mine, theirs = _("You show {cards}"), _("{name} shows {cards}")
            return about(happened, seat, mine, theirs, cards=cards_text(cards))
        case v.Ended(result=result):
            return " ".join(
                text for _seats, text in winnings(result, happened.names, happened.seat)
            )
        case v.KnockedOut(seat=seat, place=place):
            mine, theirs = _("You finish {place}."), _("{name} finishes {place}.")
            return about(happened, seat, mine, theirs, place=place_name(place))
    return None


def _amounts(amounts: Iterable[int]) -> dict[bool | int | str, str]:
    return {amount: chips(amount) if amount else N_("none") for amount in amounts}


_BIG_BLINDS = (2, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 10_000, 20_000)

WORDS = GameWords(
    targets=(1_000, 2_500, 5_000, 10_000, 25_000, 100_000),
    title=N_("Hold'em"),
    blurb=N_("No-limit Texas Hold'em: two cards, five shared, and play chips."),
    rounds=RoundWords(
        deal=N_("Start a hand"),
        scored=N_("Hand {round}: {scores}."),
        count=lambda count: ngettext("{count} hand", "{count} hands", count).format(count=count),
        recap=N_("Last hand"),
    ),
    options={
        "stack": Option(
            N_("Starting chips"),
            _amounts((200, 500, 1_000, 2_500, 5_000, 10_000, 25_000, 100_000, v.MAX_STACK)),
            N_("What everyone starts with. Fifty big blinds make a good game."),
        ),
        "big_blind": Option(
            N_("Big blind"),
            _amounts(_BIG_BLINDS),
            N_("The forced bet, and the least bet. The small blind follows at half."),
            brings=lambda big: {"small_blind": big // 2},
        ),
        "small_blind": Option(
            N_("Small blind"),
            _amounts(sorted({*_BIG_BLINDS, *(big // 2 for big in _BIG_BLINDS)})),
            N_("Posted left of the button. At most the big blind."),
        ),
        "ante": Option(
            N_("Ante"),
            _amounts((0, 1, 5, 10, 25, 50, 100, 250, 1_000)),
            N_("Paid by everyone before each hand. At most the big blind."),
        ),
        "tournament": Option(
            N_("Tournament"),
            {False: N_("no"), True: N_("yes")},
            N_("The blinds rise, nobody gets fresh chips, and the last player left wins."),
        ),
        "hands_per_level": Option(
            N_("Hands per level"),
            _amounts((3, 5, 10, 15, 20, 30)),
            N_("In a tournament, how many hands are played before the blinds rise."),
        ),
    },
    titles={},
    refusal=_refusal,
    event=_event,
    help=pages,
)
