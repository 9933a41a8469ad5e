"""The bots' styles and levels, in the player's words."""

from engine.characters import CHARACTERS, Level, Style
from lanplay.i18n import N_, _
from protocol.messages import Player
from protocol.roster import is_vacant

_STYLES: dict[Style, tuple[str, str]] = {
    "steady": (N_("steady bot"), N_("{name} plays by the book.")),
    "bold": (N_("bold bot"), N_("{name} likes to attack, and takes risks.")),
    "careful": (N_("careful bot"), N_("{name} holds back, and waits for a safe chance.")),
    "tricky": (N_("tricky bot"), N_("{name} is hard to read, and sets traps.")),
}
_LEVELS: dict[Level, str] = {
    "easy": N_("The bots' level is easy."),
    "normal": N_("The bots' level is normal."),
    "hard": N_("The bots' level is hard."),
}


def _style(player: Player) -> Style | None:
    return CHARACTERS.get(player.id.removeprefix("bot:")) if player.bot else None


def kind_of_bot(player: Player) -> str:
    if is_vacant(player):
        return _("empty seat")
    style = _style(player)
    return _(_STYLES[style][0]) if style else _("bot")


def portrait(player: Player) -> str:
    """Empty for anyone but a character."""
    style = _style(player)
    return _(_STYLES[style][1]).format(name=player.name) if style else ""


def level_text(level: Level) -> str:
    return _(_LEVELS[level])
