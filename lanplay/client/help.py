"""A game's rules, a page at a time."""

from typing import Any

from engine.cards import parse_cards
from lanplay.client.moment import Moment
from lanplay.client.panels import Block, Controls, Example, Panel
from lanplay.client.text import literal
from lanplay.client.words import game_title, words_for
from lanplay.i18n import _


def help_pages(game: str) -> list[tuple[str, tuple[Block, ...]]]:
    def block(item: str | tuple[str, str]) -> Block:
        if isinstance(item, str):
            return literal(_(item))
        return Example(parse_cards(item[0]), _(item[1]))

    clock = _(
        "When the turn clock runs out, your time bank starts. When that is empty too, the"
        " safest move is played for you. The bank fills up again over five deals."
    )
    first, *rest = ((_(title), tuple(map(block, body))) for title, body in words_for(game).rules)
    room = (Controls("room", game), literal(clock))
    return [first, (_("Controls"), (Controls("game", game),)), *rest, (_("Room"), room)]


def help_panel(m: Moment[Any], game: str) -> Panel:
    pages = {str(number): page for number, page in enumerate(help_pages(game), 1)}
    tab, tabs = m.tabs({number: title for number, (title, _blocks) in pages.items()})
    return Panel("help", game_title(game), pages[tab][1], tabs=tabs)
