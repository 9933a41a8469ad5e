"""The lessons of a guided first hand. They go on until the player has seen a showdown."""

from collections.abc import Iterator

from engine.holdem.choices import choices
from engine.holdem.hands import best_five
from engine.holdem.view import View
from lanplay.client.game import Teaching, brief_names, farewell
from lanplay.client.holdem.customs import question
from lanplay.client.holdem.felt import wins
from lanplay.client.holdem.words import hand_name
from lanplay.client.models import Lesson, Tip
from lanplay.client.text import NOTHING, Line, joined, say
from lanplay.i18n import N_, _
from protocol.seen import Seen

_STREETS = {
    3: (
        N_("The flop"),
        N_(
            "The first three shared cards are {new} and everyone may use them. With your {hole} "
            "you have: {hand}. Now comes a new round of betting, starting left of the button."
        ),
    ),
    4: (
        N_("The turn"),
        N_(
            "The fourth shared card is {new} and you have: {hand}. Hands rank, from low to high: "
            "high card, pair, two pair, three of a kind, straight, flush, full house, four of a "
            "kind, straight flush."
        ),
    ),
    5: (
        N_("The river"),
        N_(
            "The last shared card is {new} and your best five of the seven are {five} ({hand}). "
            "After this last round of betting, everyone still in shows their cards."
        ),
    ),
}


def _teach(topic: str, title: str, text: Line) -> Teaching:
    return Teaching(topic, Lesson(title, text))


def lessons(seen: Seen) -> Iterator[Teaching]:
    text = _(
        "Win the pot, the chips in the middle: either show the best five-card hand at the end, "
        "or bet so that everyone else gives up. The chips are only for play, so you have "
        "nothing to lose."
    )
    yield _teach("goal", _("The goal"), say(text))
    view: View | None = seen.view
    if view is None or not view.hand:
        return
    if view.result:
        yield from _ending(seen)
    elif view.seat not in view.live:
        text = _(
            "You folded, so this hand costs you nothing more, and you cannot win it. What you "
            "had bet stays in the pot. Watch how the others finish."
        )
        yield _teach("folded", _("Folding"), say(text))
    else:
        yield _street(view) if view.table else _blinds(seen, view)
        if not view.table:
            text = _(
                "{hole} are your hole cards, which nobody else can see. Five shared cards will "
                "follow. Pairs and high cards make the best start, and an ace is highest. Suits "
                "never rank."
            )
            yield _teach("hole", _("Your cards"), say(text, hole=view.hand))
        if seen.my_turn and not view.custom.asking:
            yield from _my_turn(view)


def _blinds(seen: Seen, view: View) -> Teaching:
    text = _(
        "Two players must bet before the deal, so that there is a pot to play for: the small "
        "blind (SB) {small} and the big blind (BB) {big}. They follow the button (D), which "
        "moves left every hand."
    )
    mine = (
        _("You are the big blind.")
        if view.seat == view.big_blind
        else _("{name} is the big blind.")
    )
    told = say(text, small=view.stakes.small_blind, big=view.stakes.big_blind)
    whose = say(mine, name=brief_names(seen)[view.big_blind])
    return _teach("blinds", _("The blinds"), joined((told, whose)))


def _street(view: View) -> Teaching:
    title, text = _STREETS[len(view.table)]
    cards = view.table + view.hand
    new = view.table[3:][-1:] or view.table
    told = say(_(text), new=new, hole=view.hand, hand=hand_name(cards), five=best_five(cards))
    return _teach(title, _(title), told)


def _my_turn(view: View) -> Iterator[Teaching]:
    mine = choices(view, view.seat or 0)
    if mine.raises and view.table:
        text = _(
            "With a strong hand, bet or {@raise:raise}: the others must match you or fold. You "
            "name your total, which now may be {least} to {most}. Betting all you have is going "
            "{@all_in:all-in}."
        )
        told = say(text, least=mine.raises[0], most=mine.raises[-1])
        yield Teaching("raising", Lesson(_("Betting and raising"), told, how=True))
    if mine.call:
        text = _(
            "To stay in, you must match the highest bet: that is a {@call:call}, and it costs you "
            "{call} now. Or you {@fold:fold}: you pay no more, and give up the hand. Good players "
            "fold most of their weak hands."
        )
        yield _teach("calling", _("Call or fold"), say(text, call=mine.call))
    else:
        text = _(
            "There is no bet for you to match, so you can {@check:check}: you stay in and pay "
            "nothing. If someone bets after you, your turn comes again. Never fold when you can "
            "check."
        )
        yield _teach("checking", _("Checking"), say(text))


def _ending(seen: Seen) -> Iterator[Teaching]:
    win = wins(seen)[0]
    if not win.fives:
        text = _(
            "{won} Everyone else folded, so no cards are shown. Start another hand, and we will "
            "follow it to a showdown."
        )
        yield _teach("no showdown", _("Everyone folded"), say(text, won=win.sentence))
        return
    text = _(
        "Those still in show their cards. The best five win, and equal hands share. Here that "
        "is {five} ({hand}). {won}"
    )
    told = say(text, five=win.fives[0], hand=win.how, won=win.sentence)
    yield _teach("showdown", _("The showdown"), told)
    yield farewell()


def tip(view: View) -> Tip:
    """Whatever the advice, never a fold or a raise, which could cut the lessons short."""
    if view.custom.asking:
        return Tip(question(view), NOTHING)
    if call := choices(view, view.seat or 0).call:
        why = _("This once, stay in with any cards to see a whole hand.")
        return Tip(say(why), say(_("{@call:Call} {chips}."), chips=call))
    why = _("Staying in is free. The coach's opinion is in a {@hint:hint}.")
    return Tip(say(why), say(_("{@check:Check}.")))
