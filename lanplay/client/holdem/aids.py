"""The hint and the odds, which share the line above the buttons."""

from functools import partial

from engine.bots import Advice
from engine.cards import PACK, Cards, rank_of, suit_of
from engine.holdem.bots.coach import Odds, odds
from engine.holdem.view import View
from lanplay.i18n import _, ngettext
from lanplay.ui.terminal.kit.canvas import Span
from lanplay.ui.coach import Coach, aids_off_text, best_move, hint_text, soonest, thinking_text
from lanplay.client.words import RANK_LABELS, SUIT_GLYPHS, card_text
from protocol.seen import Seen


class Aids:
    def __init__(self) -> None:
        self.advice: Advice | None = None
        self.showing_odds = False  # from hand to hand, until it is turned off
        self._odds: Odds | None = None
        self._note = ""  # an answer to the last key
        self._hinter, self._reckoner = Coach(), Coach()
        self._position: object = None

    def update(self, seen: Seen) -> None:
        position = seen.view, seen.room.settings.aids
        if position != self._position:
            self._position = position
            self.showing_odds &= seen.room.settings.aids
            self._forget_hint()
            self._reckon(seen.view)

    def key(self, key: str, seen: Seen) -> None:
        """`h` or `o`."""
        covered = self.showing_odds and self.advice is not None
        self._forget_hint()
        if not seen.room.settings.aids:
            self._note = aids_off_text()
        elif key == "h" and seen.my_turn:
            self._hinter.ask(best_move(seen), self._take_advice)
        elif key == "h":
            self._note = _("Ask for a hint when it is your turn.")
        elif not covered:
            self.showing_odds = not self.showing_odds
            self._reckon(seen.view)
            if self.showing_odds and not in_the_hand(seen.view):
                self._note = _("The odds show while you are in a hand.")

    def poll(self) -> float | None:
        return soonest(self._hinter.poll(), self._reckoner.poll())

    def line(self, seen: Seen, hidden: bool) -> Span | None:
        """The odds would give `hidden` cards away."""
        if self._note:
            return self._note, "plain"
        if self.advice:
            return hint_text(self.advice, seen), "accent"
        if self._hinter.thinking or (self._reckoner.thinking and not hidden):
            return thinking_text(), "dim"
        if self._odds and hidden:
            return _("The odds are hidden with your cards."), "dim"
        if self._odds:
            outs = _briefly(self._odds.outs, seen.view)
            return " ".join(odds_sentences(self._odds, outs)), "good"
        return None

    def _forget_hint(self) -> None:
        self._hinter.drop()
        self.advice, self._note = None, ""

    def _reckon(self, view: View) -> None:
        self._reckoner.drop()
        self._odds = None
        if self.showing_odds and in_the_hand(view):
            self._reckoner.ask(partial(odds, view), self._take_odds)

    def _take_advice(self, advice: Advice) -> None:
        self.advice = advice

    def _take_odds(self, figures: Odds) -> None:
        self._odds = figures


def in_the_hand(view: View) -> bool:
    """Once cards lie face up, odds against guessed hands would mislead."""
    return view.seat in view.live and not view.result and not any(view.shown)


def odds_sentences(figures: Odds, outs: str) -> list[str]:
    told = [_("Chance to win: about {equity}.").format(equity=f"{figures.equity:.0%}")]
    if figures.needed:
        told.append(_("A call needs {needed}.").format(needed=f"{figures.needed:.0%}"))
    if count := len(figures.outs):
        sentence = ngettext("{count} out: {cards}", "{count} outs: {cards}", count)
        told.append(sentence.format(count=count, cards=outs))
    return told


def _briefly(outs: Cards, view: View) -> str:
    """A suit or a rank stands for all of its cards that have not been seen."""
    blanks = set(PACK).difference(outs, view.hand, view.table)
    suits = {suit_of(card) for card in outs} - {suit_of(card) for card in blanks}
    rest = [card for card in sorted(outs, reverse=True) if suit_of(card) not in suits]
    ranks = {rank_of(card) for card in rest} - {rank_of(card) for card in blanks}
    kinds = [SUIT_GLYPHS[suit] for suit in sorted(suits)]
    kinds += [RANK_LABELS[rank] for rank in sorted(ranks, reverse=True)]
    groups = _("any {kinds}").format(kinds="/".join(kinds)) if kinds else ""
    singles = " ".join(card_text(card) for card in rest if rank_of(card) not in ranks)
    return ", ".join(filter(None, (groups, singles)))
