"""The chance to win, what a call needs, and the outs."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from engine.cards import PACK, Cards, rank_of, suit_of
from engine.holdem.bots import Odds, odds_of
from engine.holdem.view import View
from lanplay.client.coach import thinking_line
from lanplay.client.game import aids_bar
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.panels import Panel
from lanplay.client.scenes import Errand
from lanplay.client.text import NOTHING, RANK_LABELS, SUIT_GLYPHS, Line, joined, literal, say
from lanplay.i18n import _, ngettext


class Reckoning(Struct):
    showing: bool = False  # from hand to hand, until it is turned off


def update(m: InRoom) -> None:
    reckoning, allowed = m.state(Reckoning), not aids_bar(m.seen)
    reckoning.showing &= allowed
    if allowed and (reckoning.showing or m.focus.panel == "odds") and _in_the_hand(m.seen.view):
        m.request(Errand("odds", m.seen.view, partial(odds_of, m.seen.view)))


def offer(m: InRoom) -> Offer:
    reckoning = m.state(Reckoning)

    def switch(_value: str) -> None:
        reckoning.showing = not reckoning.showing
        if reckoning.showing and not _in_the_hand(m.seen.view):
            m.tell(_("The odds show while you are in a hand."))

    label = _("hide odds") if reckoning.showing else _("odds")
    return Offer("show_odds", label, switch, aids_bar(m.seen), chosen=reckoning.showing)


def line(m: InRoom, hidden: bool) -> Line:
    if not (m.state(Reckoning).showing and _in_the_hand(m.seen.view)):
        return NOTHING
    if hidden:
        return say(_("The odds are hidden with your cards."), "dim")
    return _told(m, partial(_briefly, m.seen.view))


def panel(m: InRoom) -> Panel:
    if bar := aids_bar(m.seen):
        told = literal(bar)
    elif not _in_the_hand(m.seen.view):
        told = say(_("There are odds only while you are in a hand."))
    else:
        told = _told(m, lambda outs: say("{outs}.", outs=outs))
    return Panel("odds", _("Odds"), (told,))


def _in_the_hand(view: View | None) -> bool:
    """Once cards lie face up, odds against guessed hands would mislead."""
    return bool(
        view and view.hand and view.seat in view.live and not (view.result or any(view.shown))
    )


def _told(m: InRoom, listed: Callable[[Cards], Line]) -> Line:
    if (answer := m.answer("odds", m.seen.view)) is None:
        return thinking_line()
    figures: Odds | None = answer.value
    if figures is None:
        return say(_("The odds could not be worked out."), "dim")
    told = [say(_("Chance to win: about {equity}."), equity=f"{figures.equity:.0%}")]
    if figures.needed:
        told.append(say(_("A call needs {needed}."), needed=f"{figures.needed:.0%}"))
    if count := len(figures.outs):
        sentence = ngettext("{count} out: {cards}", "{count} outs: {cards}", count)
        told.append(say(sentence, count=count, cards=listed(figures.outs)))
    return joined(told, "good")


def _briefly(view: View, outs: Cards) -> Line:
    """A suit or a rank stands for all of its cards that have not been seen."""
    blanks = set(PACK).difference(outs, view.hand, view.table)
    suits = {suit_of(card) for card in outs} - {suit_of(card) for card in blanks}
    rest = [card for card in sorted(outs, reverse=True) if suit_of(card) not in suits]
    ranks = {rank_of(card) for card in rest} - {rank_of(card) for card in blanks}
    kinds = [SUIT_GLYPHS[suit] for suit in sorted(suits)]
    kinds += [RANK_LABELS[rank] for rank in sorted(ranks, reverse=True)]
    groups = say(_("any {kinds}"), kinds="/".join(kinds)) if kinds else NOTHING
    singles = tuple(card for card in rest if rank_of(card) not in ranks)
    return joined((groups, say("{singles}", singles=singles or "")), gap=", ")
