"""Checking a table's settings against its game, and fitting them to the people there."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, get_args

import msgspec
from msgspec.structs import fields, replace

from engine.catalog import GAMES
from engine.game import IllegalAction
from protocol.messages import Settings
from protocol.text import TITLE_CHARS, clean


def default_settings(game: str) -> Settings:
    rules = GAMES[game]
    return checked(Settings(game, seats=rules.default_seats, auto_deal=rules.deals_unasked))


def game_options(settings: Settings) -> Any:
    return msgspec.convert(settings.options, GAMES[settings.game].options_type)


def table_sizes(settings: Settings) -> range:
    return GAMES[settings.game].seats(game_options(settings))


def checked(settings: Settings) -> Settings:
    """The same settings with the options spelled out, or IllegalAction."""
    settings = _spelled_out(settings)
    if settings.seats not in (sizes := table_sizes(settings)):
        raise IllegalAction("bad_seats", least=sizes[0], most=sizes[-1])
    return settings


def fitted(settings: Settings, people: int) -> Settings:
    """The nearest checked settings that seat so many people, or IllegalAction.

    An option changes only if no number of seats would do, as when a second deck is needed.
    """
    for table in _variations(_spelled_out(settings)):
        if people <= (sizes := table_sizes(table))[-1]:
            return replace(table, seats=min(max(table.seats, people, sizes[0]), sizes[-1]))
    raise IllegalAction("too_many_people", people=people)


def _variations(settings: Settings) -> Iterator[Settings]:
    """The settings as they are, and then with each other value of an option that lists them."""
    yield settings
    for option in fields(GAMES[settings.game].options_type):
        for value in get_args(option.type):
            options = {**settings.options, option.name: value}
            with suppress(IllegalAction):
                yield _spelled_out(replace(settings, options=options))


def _spelled_out(settings: Settings) -> Settings:
    if settings.game not in GAMES:
        raise IllegalAction("bad_settings", cause="unknown game")
    try:
        options = game_options(settings).spelled()
    except msgspec.ValidationError as error:
        raise IllegalAction("bad_settings", cause=clean(str(error), 200)) from None
    return replace(settings, options=options, title=clean(settings.title, TITLE_CHARS))
