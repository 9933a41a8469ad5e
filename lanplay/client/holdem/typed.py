"""What people type, and the screen's own words in either language, as the engine's notation."""

import re

from engine.game import IllegalAction
from engine.holdem.choices import choices, raises
from engine.holdem.view import View
from lanplay.client.amounts import read_amount

_WORDS = {
    "check-or-fold": r"(check|cek) ?(or|atau|/) ?fold",
    "no-straddle": r"(no|tanpa|tidak)[-_ ]?straddle",
    "straddle": r"straddle",
    "twice": r"(run (it )?)?twice|dua kali",
    "once": r"(run (it )?)?once|sekali",
    "fold": r"fold|lipat|mundur",
    "check": r"check|cek",
    "all-in": r"all[-_ ]?in|max|maks|semua",
    "call": r"(call|ikut)( all[-_ ]?in)?",
    "min": r"minimum|minimal|min",
    "half": r"(half( the)?|½|1/2|setengah|separuh)( ?pot)?",
    "pot": r"pot",
}
_RAISE = re.compile(r"(raise|bet|naikkan|naik|taruh|pasang)( (to|ke|jadi))? ?")
_SIZES = ("min", "half", "pot", "all-in")


def sizes(view: View) -> dict[str, int]:
    """The ready-made raises of the seat whose view this is, each within its reach."""
    assert view.seat is not None
    pot, totals = view.pot + choices(view, view.seat).call, raises(view, view.seat)
    wanted = (0, view.price + (pot + 1) // 2, view.price + pot, totals[-1])
    return {name: within(totals, total) for name, total in zip(_SIZES, wanted, strict=True)}


def within(totals: range, total: int) -> int:
    return min(max(total, totals[0]), totals[-1])


def notation(typed: str, view: View | None) -> str:
    """What is not understood is left for the engine to refuse.

    >>> [notation(typed, None) for typed in ("Raise ke 2,5rb", "$300", "All in!")]
    ['raise 2500', 'raise 300', 'all-in']
    """
    text = " ".join(typed.lower().split()).rstrip(".!")
    if raising := _RAISE.match(text):
        text = text[raising.end() :]
    if (total := read_amount(text)) is not None:
        return f"raise {total}"
    for word, pattern in _WORDS.items():
        if (said := re.match(pattern, text)) and (word in _SIZES or not raising):
            rest = text[said.end() :]
            if not rest and word not in ("check-or-fold", "min", "half", "pot"):
                return word
            if not rest or (word in ("call", *_SIZES) and read_amount(rest) is not None):
                return _priced(word, read_amount(rest), view)
    return typed


def _priced(word: str, quoted: int | None, view: View | None) -> str:
    """A move that depends on the table. A figure that was typed with it must still be right."""
    if view is None or view.seat is None or view.seat != view.turn:
        raise IllegalAction("round_over" if view and view.result else "not_your_turn")
    call = choices(view, view.seat).call
    if word == "check-or-fold":
        return "fold" if call else "check"
    if word == "call":
        if not call and quoted:
            raise IllegalAction("nothing_to_call")
        if quoted not in (call, view.price):
            raise IllegalAction("another_price", call=call)
        return word
    total = sizes(view)[word]
    if quoted not in (None, total):
        raise IllegalAction("another_total", total=total)
    return word if word == "all-in" else f"raise {total}"
