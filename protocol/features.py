"""What a client can do beyond 0.1.0. A room that needs more than a client has turns it away."""

from msgspec.structs import replace

from engine.catalog import GAMES
from engine.game import Options
from protocol import messages as m
from protocol.settings import checked, default_settings, game_options
from protocol.succession import SUCCESSION

FEATURES = ("home_game", "house_rules", SUCCESSION)
OUTDATED = "outdated"  # the reason for closing
READING_SECONDS = 30.0

# An old client has no sentence for this, so it gets ours, in both of its languages.
_TITLE = "Update lanplay · Perbarui lanplay"
_ADVICE = (
    "This table's rules need a newer lanplay. Update it, or play in a browser: {link}",
    "Aturan meja ini perlu lanplay yang lebih baru. Perbarui, atau main di browser: {link}",
)
_NO_LINK = ("ask the host to turn on Phones.", "minta tuan rumah menyalakan Ponsel.")


def needed(settings: m.Settings) -> frozenset[str]:
    options: Options = game_options(settings)
    return options.features() | ({"home_game"} if settings.bots == "none" else set())


def lacking(room: m.RoomState, settings: m.Settings) -> list[m.Player]:
    """The people who would lose their place under these settings."""
    wanted = needed(settings)
    people = (player for player in room.seats + room.watchers if not (player.bot or player.left))
    return [player for player in people if not wanted <= set(player.features)]


def explanation(room: m.RoomState, player: m.PlayerId, name: str) -> list[m.Report]:
    """An empty lobby that any version can show, with the reason in its chat."""
    settings = checked(replace(default_settings("pokeran"), title=_TITLE, seats=2))
    lobby = m.RoomState(
        id=OUTDATED,
        host="bot:lanplay",
        code=None,
        settings=settings,
        seats=(m.Player("bot:lanplay", "lanplay", bot=True), m.Player("bot:", "-", bot=True)),
        standings=GAMES[settings.game].opening_standings(game_options(settings), 2),
        port=room.port,
        watchers=(m.Player(player, name),),
        locked=True,
    )
    links = (room.phones.url(),) * 2 if room.phones else _NO_LINK
    said = (text.format(link=link) for text, link in zip(_ADVICE, links, strict=True))
    return [lobby, *(m.Chat(lobby.host, "lanplay", text) for text in said)]
