"""Settings that still seat everyone after a change of game or options."""

from msgspec import ValidationError
from msgspec.structs import replace

from engine.catalog import GAMES
from lanplay.i18n import _
from lanplay.ui.catalog import FOLDERS, words_for
from lanplay.ui.words import game_title
from protocol.messages import Settings
from protocol.settings import default_settings, game_options


def next_game(game: str) -> str:
    games = list(FOLDERS)
    return games[(games.index(game) + 1) % len(games)]


def table_sizes(settings: Settings) -> range:
    return GAMES[settings.game].seats(game_options(settings))


def fitted(settings: Settings) -> Settings | None:
    """With as near the same seats as the options allow, or None if the options clash."""
    try:
        sizes = table_sizes(settings)
    except ValidationError:
        return None
    return replace(settings, seats=min(max(settings.seats, sizes[0]), sizes[-1]))


def switched(settings: Settings, game: str, people: int) -> Settings:
    """The game's usual options, unless one must change to seat so many people."""
    usual = default_settings(game)
    usual = replace(
        settings, game=game, options=usual.options, auto_deal=usual.auto_deal, rounds=0, target=0
    )
    variations = (
        replace(usual, options={**usual.options, name: value})
        for name, option in words_for(game).options.items()
        for value in option.choices
    )
    tables = filter(None, map(fitted, (usual, *variations)))
    return max(tables, key=lambda table: min(table.seats, people))


def crowding(settings: Settings, people: int) -> str:
    """Why the people do not fit, or "" if they do."""
    if people <= settings.seats:
        return ""
    text = _("{people} people are seated, too many for {game} with {seats} seats.")
    return text.format(people=people, game=game_title(settings.game), seats=settings.seats)
