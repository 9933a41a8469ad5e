"""The panel that shows a ledger, of the match in play or of a past one, and exports it."""

from typing import Any

from lanplay.client.history import saving
from lanplay.client.ledger import Ledger, kind_title, ledger_grid
from lanplay.client.moment import InRoom, Moment
from lanplay.client.offers import Offer
from lanplay.client.panels import Block, Panel
from lanplay.client.standings import kind_of, ranking
from lanplay.client.text import literal
from lanplay.client.words import words_for
from lanplay.i18n import _


def room_panel(m: InRoom) -> Panel:
    seen = m.seen
    book = Ledger(seen.game.name, kind_of(seen), seen.room.settled, ranking(seen))
    return ledger_panel(m, book, seen.me)


def ledger_panel(m: Moment[Any], book: Ledger, me: str) -> Panel:
    rounds = _("After {rounds}").format(rounds=words_for(book.game).rounds.count(book.rounds))
    blocks: list[Block] = [
        literal(f"{kind_title(book.game, book.kind)} · {rounds}", "accent"),
        ledger_grid(book.standings, me),
    ]
    export = Offer("export", _("Export"), lambda _value: saving.ledger(m, book))
    return Panel("ledger", _("Ledger"), tuple(blocks), buttons=(export,) * saving.allowed(m))
