"""The lessons of a guided first round."""

from collections.abc import Iterator

from engine.bots import Advice
from engine.cards import Cards, rank_of
from engine.pokeran import holdings
from engine.pokeran.combos import TWO, classify
from engine.pokeran.view import Result, View
from lanplay.client import coach
from lanplay.client.game import Teaching, brief_names, farewell
from lanplay.client.models import Lesson, Tip
from lanplay.client.moment import InRoom
from lanplay.client.pokeran.aids import plays
from lanplay.client.pokeran.names import kind_name
from lanplay.client.text import joined, say, signed
from lanplay.client.words import place_name
from lanplay.i18n import _


def lessons(m: InRoom, advice: Advice | None) -> Iterator[Teaching]:
    seen = m.seen
    view: View | None = seen.view
    if view is None:
        text = _(
            "Let's play a round of Pokeran against the bots. I explain each rule when it first "
            "matters, and the game waits while you read. There is no clock, so take your time."
        )
        yield _teach("welcome", _("Welcome"), text)
    if view is None or view.seat is None:
        return
    if view.result:
        if seen.room.phase != "playing":  # only then does the leaderboard have the round
            yield from (_bombs(view), _scores(view.result, view.seat), farewell())
        return
    if view.hand:
        yield _goal(view.hand)
    if advice:
        yield from _my_turn(m, view, advice.action)
    if view.table and classify(view.table).bombs:
        yield _bombs(view)
    if view.seat in view.places:
        text = _("You went out {place}! The others play on until only one of them holds cards.")
        place = place_name(view.places.index(view.seat) + 1)
        yield _teach("out", _("Out of cards"), text, place=place)


def _my_turn(m: InRoom, view: View, move: Cards) -> Iterator[Teaching]:
    if view.table:
        yield _beating(m, view)
    else:
        text = _(
            "You lead: the table is clear, so you may play a single card or any combination, "
            "but you cannot pass. The others must follow with as many cards. A lead is your "
            "best chance to shed low cards."
        )
        yield _teach("leading", _("Leading"), text)
    if len(move) > 1 or len(view.table) > 1 or not view.table:
        yield _combinations(view.hand)
    if len(move) == 5 or len(view.table) == 5:
        text = _(
            "{cards} is a Paketan: five cards in one play. From weakest to strongest they are "
            "straight (never with a 2), flush, full house, four of a kind plus any card, "
            "straight flush and royal flush."
        )
        yield _teach("paketan", _("Paketan"), text, cards=view.table or move)
    if holdings.bombs(view.hand, 1) or TWO in map(rank_of, move + view.table):
        yield _bombs(view)
    if move:
        text = _("I suggest a move on every turn, and a {@hint:hint} picks its cards for you.")
        yield Teaching("picking", Lesson(_("Playing cards"), say(text), how=True))
    else:
        text = _(
            "When you cannot beat a play, or would rather keep your cards, you {@pass:pass}. That "
            "costs nothing, but you sit out the rest of this trick. Once all the others have "
            "passed, the last to play leads a new trick."
        )
        yield _teach("passing", _("Passing"), text)


def _goal(hand: Cards) -> Teaching:
    text = _(
        "Be the first to get rid of your cards. Ranks run 3 4 5 6 7 8 9 10 J Q K A 2, so the 2 "
        "is highest. Between equal ranks the suit decides: ♦ ♣ ♥ ♠ from low to high. Your "
        "weakest card is {low} and your best is {high}"
    )
    return _teach("goal", _("The goal"), text, low=hand[:1], high=hand[-1:])


def _beating(m: InRoom, view: View) -> Teaching:
    rule = _(
        "{name} played {cards} ({kind}). To beat it you need a stronger play with as many "
        "cards, or a bomb."
    )
    mine = say(_("This time you hold nothing that does."))
    if answers := plays(m):
        text = _("Your {cards} would do, and you can {@next_play:step through your plays}.")
        mine = say(text, cards=answers[0].cards)
    name, kind = brief_names(m.seen)[view.owner or 0], kind_name(view.table)
    told = joined([say(rule, name=name, cards=view.table, kind=kind), mine])
    return Teaching("beating", Lesson(_("Beating a play"), told))


def _combinations(hand: Cards) -> Teaching:
    rule = _(
        "Cards can go together: a pair, three of a kind, or a poker hand of five. Only a pair "
        "beats a pair, and so on. You can {@sort:sort} your cards by rank or by suit."
    )
    mine = say(_("You hold only singles now."))
    if held := holdings.threes(hand) or holdings.pairs(hand) or holdings.paketan(hand):
        mine = say(_("You hold {cards} ({kind})."), cards=held[0], kind=kind_name(held[0]))
    return Teaching("combinations", Lesson(_("Combinations"), joined([say(rule), mine])))


def _bombs(view: View) -> Teaching:
    text = _(
        "All four cards of a rank are a bomb, which beats any other play, even a 2. Bomb a 2 "
        "and, unless a higher bomb follows, the round ends: its owner pays you at least a point "
        "for each card they hold."
    )
    if held := holdings.bombs(view.hand, 1):
        text += " " + _("You hold {cards}")
    return _teach("bombs", _("Bombs"), text, cards=held[0] if held else ())


def _scores(result: Result, me: int) -> Teaching:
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
    return _teach("scores", _("Scoring"), text, score=signed(result.scores[me]))


def _teach(topic: str, title: str, text: str, **fields: Cards | str) -> Teaching:
    return Teaching(topic, Lesson(title, say(text, **fields)))


def tip(m: InRoom, advice: Advice) -> Tip:
    play = _("Choose {cards} or a {@hint:hint}, then {@play:play}.")
    do = say(play if advice.action else _("{@pass:Pass} this time."), cards=advice.action)
    return Tip(coach.advice_line(advice, m.seen), do)
