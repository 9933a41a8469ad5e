"""Checking a table's settings against its game."""

from typing import Any

import msgspec
from msgspec.structs import replace

from engine.catalog import GAMES
from engine.game import IllegalAction
from protocol.messages import Settings
from protocol.text import TITLE_CHARS, clean


def default_settings(game: str) -> Settings:
    rules = GAMES[game]
    return checked(Settings(game, seats=rules.default_seats, auto_deal=rules.deals_unasked))


def game_options(settings: Settings) -> Any:
    return msgspec.convert(settings.options, GAMES[settings.game].options_type)


def checked(settings: Settings) -> Settings:
    """The same settings with every option spelled out, or IllegalAction."""
    if settings.game not in GAMES:
        raise IllegalAction("bad_settings", cause="unknown game")
    try:
        options = msgspec.to_builtins(game_options(settings))
    except msgspec.ValidationError as error:
        raise IllegalAction("bad_settings", cause=clean(str(error), 200)) from None
    sizes = GAMES[settings.game].seats(game_options(settings))
    if settings.seats not in sizes:
        raise IllegalAction("bad_seats", least=sizes[0], most=sizes[-1])
    return replace(settings, options=options, title=clean(settings.title, TITLE_CHARS))
