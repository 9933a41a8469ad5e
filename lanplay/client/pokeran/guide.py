"""The lessons of a guided first round."""

from collections.abc import Iterator

from engine.bots import Advice
from engine.cards import RANKS, Cards, rank_of
from engine.pokeran import holdings
from engine.pokeran.combos import TWO, classify
from engine.pokeran.view import Result, View
from lanplay.i18n import _
from lanplay.ui.coach import reason
from lanplay.ui.terminal.room.teacher import Course, Lesson, Tip, farewell
from lanplay.client.pokeran.advice import legal_plays
from lanplay.client.pokeran.words import kind_name
from lanplay.ui.terminal.kit.table import short_names
from lanplay.client.words import card_text, cards_text, place_name, signed
from protocol.seen import Seen


def lessons(seen: Seen, advice: Advice | None) -> Iterator[Lesson]:
    view: View | None = seen.view
    if view is None:
        text = _(
            "Let's play a round of Pokeran against the bots. I explain each rule when it first "
            "matters, and the game waits while you read. There is no clock, so take your time."
        )
        yield Lesson("welcome", _("Welcome"), text)
    if view is None or view.seat is None:
        return
    if view.result:
        if seen.room.phase != "playing":  # only then does the leaderboard have the round
            yield from (_bombs(view), _scores(view.result, view.seat), farewell())
        return
    if view.hand:
        yield _goal(view.hand)
    if advice:
        yield from _my_turn(seen, view, advice.action)
    if view.table and classify(view.table).bombs:
        yield _bombs(view)
    if view.seat in view.places:
        text = _("You went out {place}! The others play on until only one of them holds cards.")
        place = place_name(view.places.index(view.seat) + 1)
        yield Lesson("out", _("Out of cards"), text.format(place=place))


def _my_turn(seen: Seen, view: View, move: Cards) -> Iterator[Lesson]:
    if view.table:
        yield _beating(seen, view)
    else:
        text = _(
            "You lead: the table is clear, so you may play a single card or any combination, "
            "but you cannot pass. The others must follow with as many cards. A lead is your "
            "best chance to shed low cards."
        )
        yield Lesson("leading", _("Leading"), text)
    if len(move) > 1 or len(view.table) > 1 or not view.table:
        yield _combinations(view.hand)
    if len(move) == 5 or len(view.table) == 5:
        text = _(
            "{cards} is a Paketan: five cards in one play. From weakest to strongest they are "
            "straight (never with a 2), flush, full house, four of a kind plus any card, "
            "straight flush and royal flush."
        )
        yield Lesson("paketan", _("Paketan"), text.format(cards=cards_text(view.table or move)))
    if holdings.bombs(view.hand, 1) or TWO in map(rank_of, move + view.table):
        yield _bombs(view)
    if move:
        text = _(
            "To pick a card, click it or type its rank (0 is the 10). Up changes its suit, Esc "
            "puts your picks back, and Enter plays them. I suggest a move on every turn, and h "
            "picks it for you."
        )
        yield Lesson("picking", _("Playing cards"), text, keys="34567890tjqka2h")
    else:
        text = _(
            "When you cannot beat a play, or would rather keep your cards, you pass (p). That "
            "costs nothing, but you sit out the rest of this trick. Once all the others have "
            "passed, the last to play leads a new trick."
        )
        yield Lesson("passing", _("Passing"), text, keys="p")


def _goal(hand: Cards) -> Lesson:
    text = _(
        "Be the first to get rid of your cards. Ranks run 3 4 5 6 7 8 9 10 J Q K A 2, so the 2 "
        "is highest. Between equal ranks the suit decides: ♦ ♣ ♥ ♠ from low to high. Your "
        "weakest card is {low} and your best is {high}"
    )
    return Lesson(
        "goal", _("The goal"), text.format(low=card_text(hand[0]), high=card_text(hand[-1]))
    )


def _beating(seen: Seen, view: View) -> Lesson:
    rule = _(
        "{name} played {cards} ({kind}). To beat it you need a stronger play with as many "
        "cards, or a bomb."
    ).format(
        name=short_names(seen)[view.owner or 0],
        cards=cards_text(view.table),
        kind=kind_name(classify(view.table)),
    )
    if answers := legal_plays(view):
        mine = _("Your {cards} would do, and Tab steps through all your choices.")
        mine = mine.format(cards=cards_text(answers[0].cards))
    else:
        mine = _("This time you hold nothing that does.")
    return Lesson("beating", _("Beating a play"), f"{rule} {mine}")


def _combinations(hand: Cards) -> Lesson:
    rule = _(
        "Cards can go together: a pair, three of a kind, or a poker hand of five. Only a pair "
        "beats a pair, and so on. Press s while you play to sort by rank or by suit."
    )
    if held := holdings.threes(hand) or holdings.pairs(hand) or holdings.paketan(hand):
        mine = _("You hold {cards} ({kind}).")
        mine = mine.format(cards=cards_text(held[0]), kind=kind_name(classify(held[0])))
    else:
        mine = _("You hold only singles now.")
    return Lesson("combinations", _("Combinations"), f"{rule} {mine}")


def _bombs(view: View) -> Lesson:
    text = _(
        "All four cards of a rank are a bomb, which beats any other play, even a 2. Bomb a 2 "
        "and, unless a higher bomb follows, the round ends: its owner pays you at least a point "
        "for each card they hold."
    )
    if held := holdings.bombs(view.hand, 1):
        text += " " + _("You hold {cards}").format(cards=cards_text(held[0]))
    return Lesson("bombs", _("Bombs"), text)


def _scores(result: Result, me: int) -> Lesson:
    if result.chain:
        text = _(
            "A bomb ended this round, so the bombed player pays the bomber, and you score "
            "{score}. Usually the places count: first +4, second +2, third +1 and last -4."
        )
    else:
        text = _(
            "First place scores +4 and the title Dewa Judi, second +2, third +1 and last -4. "
            "You score {score}. Points add up from round to round, and the winner leads the next."
        )
    return Lesson("scores", _("Scoring"), text.format(score=signed(result.scores[me])))


def tip(seen: Seen, advice: Advice) -> Tip:
    why, cards = reason(advice, seen), advice.action
    if not cards:
        return Tip(why, ("p",), _("pass"))
    move = _("play {cards}").format(cards=cards_text(cards))
    return Tip(why, (*_keys(seen.view.hand, cards), "enter"), move)


def _keys(hand: Cards, cards: Cards) -> list[str]:
    """A rank's key picks its lowest suit. Where that is wrong for several cards, h is quicker."""
    ranks = [RANKS[rank_of(card)].lower().replace("t", "0") for card in cards]
    skipped = [
        held
        for held in holdings.without(hand, cards)
        if any(rank_of(held) == rank_of(card) and held < card for card in cards)
    ]
    if len(cards) > 1 and skipped:
        return ["h"]
    return ranks + ["up"] * len(set(skipped))


COURSE = Course(lessons, tip)
