"""A game's rules, a page at a time."""

from typing import Any

from engine.cards import parse_cards
from engine.catalog import GAMES
from lanplay.client.house_rules import summary
from lanplay.client.moment import Moment
from lanplay.client.panels import Block, Controls, Example, Panel
from lanplay.client.text import Line, literal
from lanplay.client.words import game_title, words_for
from lanplay.i18n import _


def help_pages(game: str, options: Any = None) -> list[tuple[str, tuple[Block, ...]]]:
    words, options = words_for(game), options or GAMES[game].options_type()

    def block(item: str | Line | tuple[str, str]) -> Block:
        if isinstance(item, Line):
            return item
        if isinstance(item, str):
            return literal(_(item))
        return Example(parse_cards(item[0]), _(item[1]))

    clock = _(
        "When the turn clock runs out, your time bank starts. When that is empty too, the"
        " safest move is played for you. The bank fills up again over five deals."
    )
    first, *rest = ((_(title), tuple(map(block, body))) for title, body in words.rules(options))
    if house := summary(game, options):
        first = first[0], (literal(house, "accent"), *first[1])
    room = (Controls("room", game), literal(clock))
    controls = Controls("game", game, words.lacks(options))
    return [first, (_("Controls"), (controls,)), *rest, (_("Room"), room)]


def help_panel(m: Moment[Any], game: str, options: Any = None) -> Panel:
    pages = {str(number): page for number, page in enumerate(help_pages(game, options), 1)}
    tab, tabs = m.tabs({number: title for number, (title, _blocks) in pages.items()})
    return Panel("help", game_title(game), pages[tab][1], tabs=tabs)
