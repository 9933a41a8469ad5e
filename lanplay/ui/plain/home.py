"""Outside a room: who you are, and where to play."""

from collections.abc import Iterator

from engine.numbers import parse_whole
from lanplay.i18n import N_, _
from lanplay.net.nearby import NearbyRoom
from lanplay.client import scenes as s
from lanplay.client.catalog import FOLDERS
from lanplay.ui.plain.commands import (
    ANYWHERE,
    SWITCHES,
    Command,
    Mistake,
    Reply,
    explain,
    obey,
    pick,
    pick_game,
    rules,
)
from lanplay.client.room.trouble import WAYS_BACK, way_back
from lanplay.client.words import game_title
from protocol.text import CODE_CHARS, NAME_CHARS, clean


class Home:
    def __init__(self, scene: s.HomeScene, *, passing: bool) -> None:
        self.scene = scene
        self._passing = passing  # on the way to a table, so the menu would only be noise
        self._told = s.HomeScene("")
        self._greeted = ""
        # A number is never reused, so that `join 2` means the room that was read out as 2.
        self._numbers: dict[str, int] = {}

    @property
    def busy(self) -> bool:
        """Whether what is typed now is meant for a scene that has yet to come."""
        scene = self.scene
        return not (scene.asking_name or scene.needs) and (self._passing or bool(scene.joining))

    def tell(self, scene: s.HomeScene) -> Iterator[str]:
        before, self._told, self.scene = self._told, scene, scene
        self._passing &= not scene.needs
        if scene.message and scene.message != before.message:
            yield scene.message
        if scene.asking_name:
            if scene != before:
                yield self._question()
            return
        if (scene.joining, scene.needs) != (before.joining, before.needs) and scene.joining:
            yield self._question() or _("Joining the room. Please wait.")
        if self.busy or scene.needs:
            return
        if self._greeted != scene.name:
            self._greeted = scene.name
            yield self._menu()
        if scene.interrupted != before.interrupted:
            yield from _ways_back(scene)
        known = {room.id for room in before.rooms}
        yield from (self._room(room) for room in scene.rooms if room.id not in known)
        if scene.invitation and scene.invitation != before.invitation:
            yield self._question()

    def hear(self, line: str) -> Reply:
        scene, word = self.scene, line.lower()
        if word in ("quit", "exit"):
            return [s.Quit()]
        if scene.asking_name:
            name = clean(line, NAME_CHARS) or scene.name
            self._told = s.HomeScene("")
            return [s.Rename(name)] if name else [self._question()]
        if not line or (scene.needs and word in ("help", "?")):
            return [self._question() or self._menu()]
        if scene.joining and word in ("cancel", "leave", "no"):
            return [s.CancelJoin()]
        if scene.joining and scene.needs == "code":
            return [s.Join(scene.joining.where, clean(line, CODE_CHARS), scene.joining.watch)]
        if scene.joining and scene.needs == "watch" and word in ("yes", "watch"):
            return [s.Join(scene.joining.where, scene.joining.code, watch=True)]
        if scene.invitation and word in SWITCHES:
            return [s.AnswerInvitation(SWITCHES[word])]
        return obey(self._commands(), scene, line) or [
            _("That is not a command here. Type help to hear them.")
        ]

    def _commands(self) -> list[Command[s.HomeScene]]:
        return [
            Command("play practise practice", N_("practise a game against bots"), _practise),
            Command("host", N_("open a room for a game"), _host),
            Command("resume back", N_("go back to an interrupted table"), _resume),
            Command("rooms", N_("list the rooms nearby"), self._rooms),
            Command("join", N_("join a room by its number, title or address"), self._join),
            Command("watch", N_("join a room without playing"), self._watch),
            Command("name", N_("change your name"), _rename),
            Command("rules", N_("hear a game's rules"), _rules),
            Command("help ?", N_("hear this list"), lambda *_any: explain(self._commands())),
            *ANYWHERE,
            Command("leave", N_("leave lanplay"), lambda *_any: [s.Quit()]),
        ]

    def _menu(self) -> str:
        return _(
            "Hello, {name}. Type play or host, then a game: {games}. "
            "Or type join, rooms, help or quit."
        ).format(name=self.scene.name, games=", ".join(FOLDERS))

    def _question(self) -> str:
        scene = self.scene
        if scene.asking_name and scene.name:
            return _("What is your name? Press Enter for {name}.").format(name=scene.name)
        if scene.asking_name:
            return _("What is your name?")
        if scene.needs == "code":
            return _("Type the room's code, or cancel.")
        if scene.needs == "watch":
            return _("Watch instead? Type yes or no.")
        if scene.invitation:
            room = scene.invitation.room
            sentence = _("Invitation from {host}, to play {game}. Type yes or no.")
            return sentence.format(host=room.host, game=game_title(room.game))
        return ""

    def _room(self, room: NearbyRoom) -> str:
        told = _("Room {number}: {title}, {game}, hosted by {host}, {players} of {seats} seats.")
        told = told.format(
            number=self._numbers.setdefault(room.id, len(self._numbers) + 1),
            title=room.title,
            game=game_title(room.game),
            host=room.host,
            players=room.players,
            seats=room.seats,
        )
        return told if room.reachable else f"{told} " + _("It cannot be reached.")

    def _rooms(self, scene: s.HomeScene, _typed: str) -> Reply:
        return [*map(self._room, scene.rooms)] or [
            _("No room is nearby yet. You will hear when one opens.")
        ]

    def _join(self, scene: s.HomeScene, typed: str) -> Reply:
        yield s.Join(self._where(typed))

    def _watch(self, scene: s.HomeScene, typed: str) -> Reply:
        yield s.Join(self._where(typed), watch=True)

    def _where(self, typed: str) -> NearbyRoom | str:
        rooms, number = self.scene.rooms, parse_whole(typed)
        if typed and number not in self._numbers.values():
            return typed
        found = [room for room in rooms if not typed or self._numbers.get(room.id) == number]
        if len(found) == 1:
            return found[0]
        if typed:
            raise Mistake(_("That room has closed."))
        raise Mistake(_("Add a room's number, title or address. Type rooms to hear them."))


def _ways_back(scene: s.HomeScene) -> Iterator[str]:
    for number, room in enumerate(scene.interrupted[:WAYS_BACK], 1):
        command = "resume" if number == 1 else f"resume {number}"
        yield _("{offer}. Type {command}.").format(offer=way_back(room), command=command)


def _resume(scene: s.HomeScene, typed: str) -> Reply:
    if not scene.interrupted:
        raise Mistake(_("No table was interrupted."))
    yield s.GoBack(pick(typed or "1", [(way_back(room), room.id) for room in scene.interrupted]))


def _practise(_scene: s.HomeScene, typed: str) -> Reply:
    yield s.Practise(pick_game(typed))


def _host(_scene: s.HomeScene, typed: str) -> Reply:
    yield s.HostRoom(pick_game(typed))


def _rename(scene: s.HomeScene, typed: str) -> Reply:
    name = clean(typed, NAME_CHARS)
    if name and name != scene.name:
        return [s.Rename(name)]
    return [_("You are {name}. To change that, add a new name.").format(name=scene.name)]


def _rules(_scene: s.HomeScene, typed: str) -> Reply:
    game, _space, page = typed.partition(" ")
    return rules(pick_game(game), page)
