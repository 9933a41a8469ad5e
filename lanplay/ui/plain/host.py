"""The host's commands."""

from functools import partial

from lanplay.i18n import N_, _
from lanplay.ui.plain import settings, telling
from lanplay.ui.plain.commands import Command, Mistake, Reply, pick
from lanplay.client.scenes import Invite, RoomScene
from protocol import messages as m

_MOST_SEATS = 99  # that a message may name


def _pause(on: bool, scene: RoomScene, _typed: str) -> Reply:
    yield _("That is so already.") if scene.seen.room.paused == on else m.Pause(on)


def _lock(on: bool, scene: RoomScene, _typed: str) -> Reply:
    yield _("That is so already.") if scene.seen.room.locked == on else m.Lock(on)


def _remove(scene: RoomScene, typed: str) -> Reply:
    room = scene.seen.room
    player = pick(typed, [(player.name, player) for player in room.seats + room.watchers])
    if player.bot:
        yield m.Arrange(tuple(other.id for other in room.seats if other != player))
    else:
        yield m.Remove(player.id)


def _arrange(scene: RoomScene, typed: str) -> Reply:
    if not typed:
        raise Mistake(
            telling.seating(scene.seen)
            + " "
            + _("Add the seats in their new order, and bot for a new bot, as in arrange 2 1 bot.")
        )
    seats = [(player.name, player.id) for player in scene.seen.room.seats]
    names = [name.strip() for name in typed.split("," if "," in typed else None)][:_MOST_SEATS]
    yield m.Arrange(tuple(None if name.lower() == "bot" else pick(name, seats) for name in names))


def _invite(scene: RoomScene, typed: str) -> Reply:
    player = pick(typed, [(player.name, player) for player in scene.nearby])
    yield Invite(player)
    yield _("You invited {name}.").format(name=player.name)


HOST_COMMANDS: tuple[Command[RoomScene], ...] = (
    Command("set", N_("change a setting, as in set clock 60"), settings.change),
    Command("game switch", N_("switch to another game"), settings.switch_game),
    Command("invite", N_("invite a player nearby"), _invite),
    Command("arrange", N_("reorder the seats, and add or drop bots"), _arrange),
    Command("remove", N_("remove a player"), _remove),
    Command("pause", N_("pause the game"), partial(_pause, True)),
    Command("resume unpause", N_("go on after a pause"), partial(_pause, False)),
    Command("lock", N_("let nobody new in"), partial(_lock, True)),
    Command("unlock", N_("let people in again"), partial(_lock, False)),
    Command("end", N_("end the match after this round"), lambda _scene, _typed: [m.EndMatch()]),
)
