"""The lessons of a guided first hand. They go on until the player has seen a showdown."""

from collections.abc import Iterator

from engine.bots import Advice
from engine.holdem.choices import choices
from engine.holdem.hands import best_five
from engine.holdem.view import Result, View
from lanplay.i18n import N_, _
from lanplay.ui.terminal.room.teacher import Course, Lesson, Tip, farewell
from lanplay.client.holdem.words import chips, hand_name, winnings
from lanplay.ui.terminal.kit.table import short_names
from lanplay.client.words import cards_text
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


def lessons(seen: Seen, advice: Advice | None) -> Iterator[Lesson]:
    text = _(
        "Win the pot, the chips in the middle: either show the best five-card hand at the end, "
        "or bet so that everyone else gives up. The chips are only for play, so you have "
        "nothing to lose."
    )
    yield Lesson("goal", _("The goal"), text)
    view: View | None = seen.view
    if view is None or not view.hand:
        return
    if view.result:
        yield from _ending(seen, view, view.result)
    elif view.seat not in view.live:
        text = _(
            "You folded, so this hand costs you nothing more, and you cannot win it. What you "
            "had bet stays in the pot. Watch how the others finish."
        )
        yield Lesson("folded", _("Folding"), text)
    else:
        yield _street(view) if view.table else _blinds(seen, view)
        if not view.table:
            text = _(
                "{hole} are your hole cards, which nobody else can see. Five shared cards will "
                "follow. Pairs and high cards make the best start, and an ace is highest. Suits "
                "never rank."
            )
            yield Lesson("hole", _("Your cards"), text.format(hole=cards_text(view.hand)))
        if seen.my_turn:
            yield from _my_turn(view)


def _blinds(seen: Seen, view: View) -> Lesson:
    text = _(
        "Two players must bet before the deal, so that there is a pot to play for: the small "
        "blind (SB) {small} and the big blind (BB) {big}. They follow the button (D), which "
        "moves left every hand."
    ).format(small=chips(view.stakes.small_blind), big=chips(view.stakes.big_blind))
    mine = (
        _("You are the big blind.")
        if view.seat == view.big_blind
        else _("{name} is the big blind.")
    )
    mine = mine.format(name=short_names(seen)[view.big_blind])
    return Lesson("blinds", _("The blinds"), f"{text} {mine}")


def _street(view: View) -> Lesson:
    title, text = _STREETS[len(view.table)]
    cards = view.table + view.hand
    text = _(text).format(
        new=cards_text(view.table[3:][-1:] or view.table),
        hole=cards_text(view.hand),
        hand=hand_name(cards),
        five=cards_text(best_five(cards)),
    )
    return Lesson(title, _(title), text)


def _my_turn(view: View) -> Iterator[Lesson]:
    mine = choices(view, view.seat or 0)
    if mine.raises and view.table:
        text = _(
            "With a strong hand, bet or raise: the others must match you or fold. On your turn "
            "press r, type your total (now {least} to {most}), then Enter. Betting all you have "
            "is going all-in (a)."
        ).format(least=chips(mine.raises[0]), most=chips(mine.raises[-1]))
        yield Lesson("raising", _("Betting and raising"), text, keys="ra")
    if mine.call:
        text = _(
            "To stay in, you must match the highest bet: that is a call (c), and it costs you "
            "{call} now. Or you fold (f): you pay no more, and give up the hand. Good players "
            "fold most of their weak hands."
        )
        yield Lesson("calling", _("Call or fold"), text.format(call=chips(mine.call)), keys="cf")
    else:
        text = _(
            "There is no bet for you to match, so you can check (k): you stay in and pay "
            "nothing. If someone bets after you, your turn comes again. Never fold when you can "
            "check."
        )
        yield Lesson("checking", _("Checking"), text, keys="k")


def _ending(seen: Seen, view: View, result: Result) -> Iterator[Lesson]:
    winners, won = winnings(result, short_names(seen), seen.seat)[0]
    if not any(view.shown):
        text = _(
            "{won} Everyone else folded, so no cards are shown. Start another hand, and we will "
            "follow it to a showdown."
        )
        yield Lesson("no showdown", _("Everyone folded"), text.format(won=won))
        return
    cards = view.table + view.shown[winners[0]]
    text = _(
        "Those still in show their cards. The best five win, and equal hands share. Here that "
        "is {five} ({hand}). {won}"
    ).format(five=cards_text(best_five(cards)), hand=hand_name(cards), won=won)
    yield Lesson("showdown", _("The showdown"), text)
    yield farewell()


def tip(seen: Seen, advice: Advice) -> Tip:
    """Whatever the advice, never a fold or a raise, which could cut the lessons short."""
    view: View = seen.view
    seat = view.seat or 0
    call = choices(view, seat).call
    if not call:
        return Tip(_("Staying in is free. For the coach's opinion, press h."), ("k",), _("check"))
    keys = ("c", "enter") if call == view.stacks[seat] else ("c",)
    why = _("This once, stay in with any cards to see a whole hand.")
    return Tip(why, keys, _("call {chips}").format(chips=chips(call)))


COURSE = Course(lessons, tip)
