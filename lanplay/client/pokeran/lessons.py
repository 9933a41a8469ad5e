"""The lessons of a guided first round."""

from collections.abc import Iterator

from engine.bots import Advice
from engine.cards import PACK, Cards, rank_of
from engine.pokeran import holdings
from engine.pokeran.combos import TWO
from engine.pokeran.view import Result, View
from lanplay.client import coach
from lanplay.client.game import Teaching, brief_names, farewell
from lanplay.client.models import Lesson, Tip
from lanplay.client.moment import InRoom
from lanplay.client.pokeran.aids import plays
from lanplay.client.pokeran.names import has_places, kind_name, laid_out, straights, suit_order
from lanplay.client.text import SUIT_GLYPHS, joined, say, signed
from lanplay.client.words import place_name
from lanplay.i18n import N_, _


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
            yield from (*_bombs(view), _scores(view, view.result, view.seat), farewell())
        return
    if view.hand:
        yield _goal(view)
    if advice:
        yield from _my_turn(m, view, advice.action)
    if view.table and view.options.ranking.classify(view.table).trumps:
        yield from _bombs(view)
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
        yield _combinations(view)
    if len(move) == 5 or len(view.table) == 5:
        yield _paketan(view, view.table or move)
    if _bombs_held(view) or TWO in map(rank_of, move + view.table):
        yield from _bombs(view)
    if move:
        text = _("I suggest a move on every turn, and a {@hint:hint} picks its cards for you.")
        yield Teaching("picking", Lesson(_("Playing cards"), say(text), how=True))
    else:
        text = _(
            "When you cannot beat a play, or would rather keep your cards, you {@pass:pass}. That "
            "costs nothing, but you sit out the rest of this trick. Once all the others have "
            "passed, the last to play leads a new trick."
        )
        if not view.options.pass_locks:
            text = _(
                "When you cannot beat a play, or would rather keep your cards, you {@pass:pass}. "
                "If someone plays after that, you are back in. Once all the others have passed "
                "in a row, the last to play leads a new trick."
            )
        yield _teach("passing", _("Passing"), text)


def _goal(view: View) -> Teaching:
    text = _(
        "Be the first to get rid of your cards. Ranks run 3 4 5 6 7 8 9 10 J Q K A 2, so the 2 "
        "is highest. Between equal ranks the suit decides: {suits} from low to high. Your "
        "weakest card is {low} and your best is {high}"
    )
    suits = " ".join(SUIT_GLYPHS[suit] for suit in suit_order(view.options.suits))
    return _teach("goal", _("The goal"), text, suits=suits, low=view.hand[:1], high=view.hand[-1:])


def _beating(m: InRoom, view: View) -> Teaching:
    rule = _(
        "{name} played {cards} ({kind}). To beat it you need a stronger play with as many "
        "cards, or a bomb."
    )
    ranking = view.options.ranking
    if not ranking.trumps:
        rule = _(
            "{name} played {cards} ({kind}). To beat it you need a stronger play with as many "
            "cards."
        )
    mine = say(_("This time you hold nothing that does."))
    if answers := plays(m):
        text = _("Your {cards} would do, and you can {@next_play:step through your plays}.")
        mine = say(text, cards=laid_out(answers[0].cards, ranking))
    name, kind = brief_names(m.seen)[view.owner or 0], kind_name(view.table, ranking)
    told = joined([say(rule, name=name, cards=laid_out(view.table, ranking), kind=kind), mine])
    return Teaching("beating", Lesson(_("Beating a play"), told))


def _combinations(view: View) -> Teaching:
    rule = _(
        "Cards can go together: a pair, three of a kind, or a poker hand of five. Only a pair "
        "beats a pair, and so on. You can {@sort:sort} your cards by rank or by suit."
    )
    hand, ranking = view.hand, view.options.ranking
    threes = holdings.threes(hand, ranking) if view.options.triples else []
    if not view.options.triples:
        rule = _(
            "Cards can go together: a pair, or a poker hand of five, but not three alone. Only a "
            "pair beats a pair. You can {@sort:sort} your cards by rank or by suit."
        )
    mine = say(_("You hold only singles now."))
    if held := threes or holdings.pairs(hand, ranking) or holdings.paketan(hand, ranking):
        cards, kind = laid_out(held[0], ranking), kind_name(held[0], ranking)
        mine = say(_("You hold {cards} ({kind})."), cards=cards, kind=kind)
    return Teaching("combinations", Lesson(_("Combinations"), joined([say(rule), mine])))


def _paketan(view: View, cards: Cards) -> Teaching:
    text = _(
        "{cards} is a Paketan: five cards in one play. From weakest to strongest they are "
        "straight ({straights}), flush, full house, four of a kind plus any card, "
        "straight flush and royal flush."
    )
    rule, ranking = view.options.straights, view.options.ranking
    which = _("never with a 2") if rule == "no_twos" else _("{lowest} up to {highest}")
    which = which.format_map(straights(rule))
    return _teach("paketan", _("Paketan"), text, cards=laid_out(cards, ranking), straights=which)


_BOMBS = {
    "four": N_(
        "All four cards of a rank are a bomb, which beats any other play, even a 2. Bomb a 2 "
        "and, unless a higher bomb follows, the round ends: its owner pays you at least a point "
        "for each card they hold."
    ),
    "five": N_(
        "Four of a kind with a fifth card is a bomb, and so is a straight flush. It goes on any "
        "play, even a 2, and only a stronger bomb beats it."
    ),
}


def _bombs(view: View) -> Iterator[Teaching]:
    if view.options.bombs in _BOMBS:
        text, held = _(_BOMBS[view.options.bombs]), _bombs_held(view)
        if held:
            text += " " + _("You hold {cards}")
        cards = laid_out(held[0], view.options.ranking) if held else ()
        yield _teach("bombs", _("Bombs"), text, cards=cards)


def _bombs_held(view: View) -> list[Cards]:
    """Those that would go on a single card."""
    return holdings.trumps(PACK[:1], view.hand, view.options.ranking)


def _scores(view: View, result: Result, me: int) -> Teaching:
    if result.chain and not has_places(view):
        text = _(
            "A bomb ended this round, so the bombed player pays the bomber, and you score "
            "{score}. Usually everyone pays the first player out for the cards that they hold."
        )
    elif not has_places(view):
        text = _(
            "Everyone pays the first player out a point for each card left: doubled with most of "
            "the deal in hand, tripled with all of it. You score {score}. Points add up from "
            "round to round, and the winner leads the next."
        )
    elif result.chain:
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
    cards = laid_out(advice.action, m.seen.view.options.ranking)
    do = say(play if cards else _("{@pass:Pass} this time."), cards=cards)
    return Tip(coach.advice_line(advice, m.seen), do)
