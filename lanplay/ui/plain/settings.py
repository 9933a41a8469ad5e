"""The room's settings, heard as a list and changed by name."""

from typing import Any, get_args

import msgspec
from msgspec.structs import replace

from engine.catalog import GAMES
from engine.characters import Level
from engine.game import IllegalAction
from engine.numbers import parse_whole
from lanplay.i18n import N_, _
from lanplay.client.catalog import words_for
from lanplay.ui.plain.commands import SWITCHES, Mistake, Reply, pick_game, pick_word
from lanplay.client.scenes import RoomScene
from lanplay.client.room.trouble import is_host
from lanplay.client.words import refusal_text
from protocol.messages import Configure, Settings
from protocol.settings import checked

_FIELDS = {
    "seats": N_("How many play. Bots hold the free seats."),
    "bots": N_("How well the bots play: easy, normal or hard."),
    "rounds": N_("The match ends after so many rounds, or never if 0."),
    "target": N_("The match ends at this score, or never if 0."),
    "clock": N_("Seconds for a turn, or no limit if 0."),
    "pace": N_("Seconds between moves."),
    "auto_deal": N_("Whether the next round is dealt unasked."),
    "aids": N_("Whether hints are allowed."),
    "guests": N_("Lets friends with nothing installed sit down, using ssh."),
    "audit": N_("Opens each shuffle afterwards, to prove it fair. That uncovers every hand."),
    "title": N_("Friends see this title in their list of rooms."),
}


def tell(scene: RoomScene, _typed: str) -> Reply:
    settings = scene.seen.room.settings
    options = words_for(settings.game).options
    helps = _FIELDS | {name: option.help or option.label for name, option in options.items()}
    for name, value in _values(settings).items():
        if value != "" and not (name in ("audit", "guests") and scene.practice):
            spoken = name.replace("_", " ")
            yield f"{spoken}: {_spell(value)}. {_(helps.get(name, ''))}".strip()
    if is_host(scene.seen):
        yield _("To change one, type set, its name and a value, as in set clock 60.")


def change(scene: RoomScene, typed: str) -> Reply:
    settings = _latest(scene)
    values, words = _values(settings), typed.replace("=", " ", 1).split()
    if words and words[0].lower() == "game":
        return switch_game(scene, " ".join(words[1:]))
    for length in range(len(words), 0, -1):
        if (name := "_".join(words[:length]).lower().replace("-", "_")) in values:
            value = _read(name, values[name], " ".join(words[length:]))
            return _configure(settings, _having(settings, name, value))
    names = ", ".join(name.replace("_", " ") for name in values)
    raise Mistake(_("Add a setting and its value. The settings are: {names}.").format(names=names))


def switch_game(scene: RoomScene, typed: str) -> Reply:
    settings, game = (
        _latest(scene),
        pick_game(typed.lower().removeprefix("game").strip().removeprefix("to ")),
    )
    if game == settings.game:
        raise Mistake(_("That is so already."))
    unasked = GAMES[game].deals_unasked
    switched = replace(settings, game=game, options={}, target=0, auto_deal=unasked)
    return _configure(settings, _fitted(switched))


def _latest(scene: RoomScene) -> Settings:
    return scene.seen.room.next_settings or scene.seen.room.settings


def _values(settings: Settings) -> dict[str, Any]:
    return {**settings.options, **{name: getattr(settings, name) for name in _FIELDS}}


def _spell(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:g}" if isinstance(value, float) else str(value)


def _read(name: str, old: object, typed: str) -> Any:
    if name == "bots":
        return pick_word(typed, {level: level for level in get_args(Level)})
    if isinstance(old, bool):
        return pick_word(typed, SWITCHES)
    if isinstance(old, str):
        return typed or old
    if (whole := 0 if typed.lower() in ("off", "none") else parse_whole(typed)) is not None:
        return whole
    if isinstance(old, float) and typed.replace(",", ".").replace(".", "", 1).isdecimal():
        return float(typed.replace(",", "."))
    raise Mistake(_("Add a number, as in set clock 60."))


def _having(settings: Settings, name: str, value: Any) -> Settings:
    if name in _FIELDS:
        return replace(settings, **{name: value})
    option = words_for(settings.game).options.get(name)
    brought = option.brings(value) if option and option.brings else {}
    return _fitted(replace(settings, options={**settings.options, name: value, **brought}))


def _fitted(settings: Settings) -> Settings:
    """With as near the same seats as the options allow."""
    try:
        return checked(settings)
    except IllegalAction as illegal:
        limits = illegal.refusal.details
        if illegal.refusal.code != "bad_seats":
            return settings
        seats = min(max(settings.seats, int(limits["least"])), int(limits["most"]))
        return replace(settings, seats=seats)


def _configure(old: Settings, new: Settings) -> Reply:
    try:
        # A room hangs up on a message that is out of range, so it is checked as the room would.
        new = checked(msgspec.convert(msgspec.to_builtins(new), Settings))
    except msgspec.ValidationError:
        raise Mistake(_("That number is too large.")) from None
    except IllegalAction as illegal:
        raise Mistake(refusal_text(new.game, illegal.refusal)) from None
    return [_("That is so already.") if new == old else Configure(new)]
