"""Hold'em in the player's words."""

from collections.abc import Iterable, Sequence

from engine.cards import Cards, parse_cards
from engine.game import Refusal, Seat
from engine.holdem import view as v
from engine.holdem.hands import Category, category, deciding_ranks, strength
from engine.holdem.pots import awards
from lanplay.client.holdem.reasons import reason
from lanplay.client.holdem.rules import RULES
from lanplay.client.holdem.typed import notation
from lanplay.client.text import Line, joined, say
from lanplay.client.units import chips_text
from lanplay.client.words import (
    GameWords,
    Option,
    RoundWords,
    about,
    place_name,
    rank_name,
    ranks_name,
)
from lanplay.i18n import N_, _, ngettext
from protocol.seen import Happened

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
_BOARDS = N_("First board: {what}"), N_("Second board: {what}")
_ANSWERS = {
    ("straddle", True): (N_("You straddle."), N_("{name} straddles.")),
    ("twice", True): (N_("You agree to run it twice."), N_("{name} agrees to run it twice.")),
    ("twice", False): (N_("You want it run once."), N_("{name} wants it run once.")),
}
_REFUSALS = {
    "not_an_action": N_("An action is fold, check, call, all-in, or raise and an amount."),
    "round_over": N_("The hand is over."),
    "not_the_dealers_turn": N_("The dealer must wait until the betting is done."),
    "not_asked": N_("The dealer is not asking that now."),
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
    # Of typed moves
    "nothing_to_call": N_("There is nothing to call: you can check."),
    "another_price": N_("That is not the price: it costs {call} to call."),
    "another_total": N_("That would be {total} now."),
}


def category_name(cards: Cards) -> str:
    return _(_HANDS[category(strength(cards))][0])


def hand_name(cards: Cards) -> str:
    """The best hand among two to seven cards."""
    kind, ranks = category(strength(cards)), deciding_ranks(strength(cards))
    name = _(_HANDS[kind][1]).format(
        rank=rank_name(ranks[0]), ranks=ranks_name(ranks[0]), others=ranks_name(ranks[:2][-1])
    )
    if kickers := ranks[_KICKER_AT.get(kind, len(ranks)) :]:
        return _("{hand}, {rank} kicker").format(hand=name, rank=rank_name(kickers[0]))
    return name


def stakes_text(stakes: v.Stakes) -> str:
    text = _("blinds {small}/{big}, ante {ante}") if stakes.ante else _("blinds {small}/{big}")
    return str(
        say(
            text,
            small=chips_text(stakes.small_blind),
            big=chips_text(stakes.big_blind),
            ante=chips_text(stakes.ante),
        )
    )


def board_lines(view: v.View) -> tuple[Line, ...]:
    """Nothing, unless there are two boards."""
    boards = (view.table, view.custom.second_board) if view.custom.second_board else ()
    return tuple(say(_(text), what=cards) for text, cards in zip(_BOARDS, boards, strict=False))


def winnings(
    awards: Sequence[v.Award], names: Sequence[str], me: Seat | None, view: v.View | None
) -> list[tuple[v.Award, Line, bool]]:
    """Each board's winnings, and whether they are the second's."""
    if not (view and view.custom.second_board):
        return [(award, line, False) for award, line in _winnings(awards, names, me)]
    half = len(awards) // 2
    return [
        (award, say(_(_BOARDS[second]), what=line), second)
        for second, given in ((False, awards[:half]), (True, awards[half:]))
        for award, line in _winnings(given, names, me)
    ]


def _winnings(
    awards: Sequence[v.Award], names: Sequence[str], me: Seat | None
) -> list[tuple[v.Award, Line]]:
    """An award and a sentence, for each run of pots that went to the same players."""
    runs: dict[v.Seats, list[int]] = {}
    for place, award in enumerate(awards):
        runs.setdefault(award.winners, []).append(place)
    told = []
    for winners, pots in runs.items():
        shares = tuple(map(sum, zip(*(awards[place].shares for place in pots), strict=True)))
        if len(winners) > 1:
            sentence = _("{names} split {pot} ({chips}).")
        elif winners == (me,):
            sentence = _("You win {pot} ({chips}).") if any(shares) else _("You win.")
        else:
            sentence = _("{names} wins {pot} ({chips}).") if any(shares) else _("{names} wins.")
        who = ", ".join(names[seat] for seat in winners)
        pot = _pots_name(pots[0], pots[-1], len(awards))
        line = say(sentence, names=who, pot=pot, chips=sum(shares))
        told.append((v.Award(winners, shares), line))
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


def _refusal(refusal: Refusal) -> Line | None:
    if refusal.code not in _REFUSALS:
        return None
    details: dict[str, Cards | int | str] = {**refusal.details}
    if "card" in details:
        details["card"] = parse_cards(str(details["card"]))
    return say(_(_REFUSALS[refusal.code]), **details)


def _event(happened: Happened) -> Line | None:
    match happened.event:
        case v.Refilled(seat=seat, chips=amount):
            mine, theirs = _("You get a fresh {chips}."), _("{name} gets a fresh {chips}.")
            return about(happened, seat, mine, theirs, chips=amount)
        case v.BlindsRose(stakes=stakes):
            text = stakes_text(stakes)
            return say(_("Level {level}: {stakes}."), level=stakes.level, stakes=text)
        case v.Dealt(button=seat):
            mine = _("New hand. You have the button.")
            return about(happened, seat, mine, _("New hand. {name} has the button."))
        case v.Acted(move=move):
            mine, theirs = (_MOVES | _ALL_INS if move.all_in else _MOVES)[move.kind]
            return about(happened, move.seat, _(mine), _(theirs), chips=move.amount)
        case v.Returned(seat=seat, chips=amount):
            mine = _("You take back {chips} uncalled.")
            theirs = _("{name} takes back {chips} uncalled.")
            return about(happened, seat, mine, theirs, chips=amount)
        case v.BoardDealt(street=street, cards=cards) if street in _STREETS:
            return say(_(_STREETS[street]), cards=cards)
        case v.Showed(seat=seat, cards=cards):
            mine, theirs = _("You show {cards}"), _("{name} shows {cards}")
            return about(happened, seat, mine, theirs, cards=cards)
        case v.Mucked(seat=seat):
            return about(happened, seat, _("You muck."), _("{name} mucks."))
        case v.Answered(seat=seat, question=asked, agrees=agrees) if (asked, agrees) in _ANSWERS:
            mine, theirs = _ANSWERS[asked, agrees]
            return about(happened, seat, _(mine), _(theirs))
        case v.SecondBoardDealt(cards=cards):
            return say(_(_BOARDS[1]), what=cards)
        case v.Ended(result=result):
            won = result.awards or (awards(happened.view) if happened.view else ())
            told = winnings(won, happened.names, happened.seat, happened.view)
            return joined(line for _award, line, _second in told) or None
        case v.KnockedOut(seat=seat, place=0):
            return about(happened, seat, _("You are out of chips."), _("{name} is out of chips."))
        case v.KnockedOut(seat=seat, place=place):
            mine, theirs = _("You finish {place}."), _("{name} finishes {place}.")
            return about(happened, seat, mine, theirs, place=place_name(place))
    return None


def _amounts(amounts: Iterable[int]) -> dict[bool | int | str, str]:
    return {amount: "" if amount else N_("none") for amount in amounts}


_BIG_BLINDS = (2, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 10_000, 20_000)
_SHORT = "25/50, 50/100, 100/200, 200/400, break 5, 300/600, 500/1k, 1k/2k"
_LONG = (
    "10/20, 15/30, 25/50, 50/100, break 10, 75/150, 100/200, 150/300/25, 200/400/50, break 10, "
    "300/600/75, 500/1k/100, 1k/2k/200"
)


def _sets_blinds(options: v.Options) -> bool:
    return not (options.tournament and options.levels)


WORDS = GameWords(
    targets=(1_000, 2_500, 5_000, 10_000, 25_000, 100_000),
    title=N_("Hold'em"),
    blurb=N_("No-limit Texas Hold'em: two cards, five shared, and play chips."),
    rounds=RoundWords(
        deal=N_("Start a hand"),
        scored=N_("Hand {round}: {scores}."),
        count=lambda n: ngettext("{count} hand", "{count} hands", n).format(count=n),
        to_win=lambda n: ngettext("Win {count} hand", "Win {count} hands", n).format(count=n),
        to_play=lambda n: ngettext("Play {count} hand", "Play {count} hands", n).format(count=n),
        void=N_("The unfinished round is void: any bets go back, and it is dealt again."),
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
            applies=_sets_blinds,
        ),
        "small_blind": Option(
            N_("Small blind"),
            _amounts(sorted({*_BIG_BLINDS, *(big // 2 for big in _BIG_BLINDS)})),
            N_("Posted left of the button. At most the big blind."),
            applies=_sets_blinds,
        ),
        "ante": Option(
            N_("Ante"),
            _amounts((0, 1, 5, 10, 25, 50, 100, 250, 1_000)),
            N_("Paid by everyone before each hand. At most the big blind."),
            applies=_sets_blinds,
        ),
        "tournament": Option(
            N_("Tournament"),
            {False: N_("no"), True: N_("yes")},
            N_("The blinds rise, nobody gets fresh chips, and the last player left wins."),
        ),
        "big_blind_ante": Option(
            N_("Big-blind ante"),
            {False: N_("no"), True: N_("yes")},
            N_("The big blind pays one ante for the whole table."),
            applies=lambda options: bool(options.ante or options.levels),
        ),
        "straddle": Option(
            N_("Straddle"),
            {False: N_("no"), True: N_("yes")},
            N_("Before the deal, the player after the big blind may post twice it, and act last."),
        ),
        "run_twice": Option(
            N_("Run it twice"),
            {False: N_("no"), True: N_("yes")},
            N_("If all agree after an all-in, the rest of the board is dealt twice."),
            applies=lambda options: not options.tournament,
        ),
        "muck": Option(
            N_("Muck"),
            {False: N_("no"), True: N_("yes")},
            N_("At a showdown, a hand that cannot win is thrown away unseen."),
        ),
        "level_minutes": Option(
            N_("Minutes per level"),
            {0: N_("count hands"), **_amounts((3, 5, 10, 15, 20, 30, 60))},
            N_("The blinds rise by the clock, between hands. A pause stops it."),
            applies=lambda options: options.tournament,
        ),
        "refill": Option(
            N_("Rebuys"),
            {"auto": N_("when out of chips"), "ask": N_("by choice"), "never": N_("never")},
            N_("By choice, each player decides when to rebuy or top up, between hands."),
            applies=lambda options: not options.tournament,
        ),
        "max_buy_in": Option(
            N_("Top up to"),
            {0: N_("the starting stack"), **_amounts((5_000, 10_000, 25_000, 100_000))},
            N_("The most that a player may hold after buying chips."),
            applies=lambda options: options.refill == "ask" and not options.tournament,
        ),
        "hands_per_level": Option(
            N_("Hands per level"),
            _amounts((3, 5, 10, 15, 20, 30)),
            N_("In a tournament, how many hands are played before the blinds rise."),
            applies=lambda options: options.tournament and not options.level_minutes,
        ),
        "rebuy_levels": Option(
            N_("Rebuy levels"),
            _amounts((0, 1, 2, 3, 4, 6)),
            N_("Through this level, whoever is out may buy in again, and a latecomer may join."),
            applies=lambda options: options.tournament,
        ),
        "levels": Option(
            N_("Levels"),
            {"": N_("the usual steps"), _SHORT: N_("short evening"), _LONG: N_("long evening")},
            N_("Or type your own: 25/50, 50/100, break 10, 100/200/25. The last level repeats."),
            applies=lambda options: options.tournament,
        ),
    },
    titles={},
    refusal=_refusal,
    event=_event,
    rules=lambda _options: RULES,
    reason=reason,
    notation=notation,
)
