"""In a room: tells what changes, and takes moves and commands."""

import math
from collections.abc import Iterator
from time import monotonic
from typing import TypeAlias

from engine.game import IllegalAction, MalformedAction, Refusal
from lanplay.i18n import N_, _
from lanplay.ui import audit, guests
from lanplay.client.catalog import plain_for
from lanplay.ui.plain import telling
from lanplay.ui.plain.commands import ANYWHERE, Command, Reply, explain, obey
from lanplay.ui.plain.host import HOST_COMMANDS
from lanplay.ui.plain.player import PLAYER_COMMANDS, aid_command
from lanplay.ui.plain.speech import aloud, as_notation
from lanplay.client.scenes import RoomScene
from lanplay.client.room.trouble import Patience, interrupted, is_host, wait_or_separate
from lanplay.client.words import entries_since, refusal_text
from protocol.messages import Act, Leave, Request, Separate
from protocol.seen import Seen

Situation: TypeAlias = tuple[str, int, int]
"""A turn of the player's own: the room, the match and the turn's number."""

_INVITED = {"declined": N_("{name} declined."), "failed": N_("{name} did not answer.")}


class Room:
    def __init__(self, scene: RoomScene) -> None:
        self.scene = scene
        self.situation: Situation | None = None  # the one that was read out, while it lasts
        self._arriving = True
        self._step: object = None
        self._dealt: object = None
        self._trouble = ""  # as it was last told
        self._patience = Patience()
        self._audited: object = None
        self._asked = False  # whether to wait, in this halt

    def tell(self, scene: RoomScene) -> Iterator[str]:
        """What has happened. It is given every scene."""
        before = RoomScene(Seen("", scene.seen.room)) if self._arriving else self.scene
        self.scene, seen, old = scene, scene.seen, before.seen
        if self._arriving or seen.game != old.game:
            yield from telling.arrival(scene)
            yield plain_for(seen.game.name).how_to_move() + " " + _("Type help for commands.")
        elif seen.room.settings != old.room.settings:
            yield _("The settings have changed. Type settings to hear them.")
        self._patience.update(seen, monotonic())
        if scene.seen.room.guests and (
            self._arriving or before.seen.room.guests != scene.seen.room.guests
        ):
            yield from guests.explanation(scene)
        disclosure = audit.disclosure(scene)
        if disclosure and (self._arriving or not audit.disclosure(before)):
            yield disclosure
        for entry in entries_since(old.log, seen.log):
            yield from telling.entry_lines(seen, entry)
        if self._arriving or seen.names != old.names:
            yield telling.seating(seen)
        if seen.seat is None and (self._arriving or old.seat is not None):
            yield _("You are watching. Type seat to ask for a seat.")
        if seen.me in seen.room.waiting and seen.me not in old.room.waiting:
            yield _("You are watching, and get a seat at the next deal.")
        if (
            seen.room.handing_over
            and not old.room.handing_over
            and is_host(seen)
            and seen.room.phase == "playing"
        ):
            yield _("Type leave again to go at once, which voids this round.")
        if seen.refused != old.refused:
            yield from self.refusal()
        yield from _network_news(before, scene)
        self._arriving = False

    def prompt(self) -> Iterator[str]:
        """What is to be done now. It is asked once the scenes have stopped coming."""
        seen, room = self.scene.seen, self.scene.seen.room
        yield from self._interruption()
        yield from self._verdict()
        acting = seen.my_turn and seen.view and not seen.frozen
        situation = (room.id, room.match, seen.turn) if acting else None
        dealt = room.match, seen.round, seen.deal
        shuffling = seen.deal != room.deals  # the view is still the last round's
        if room.phase == "playing" and seen.view and not shuffling and self._dealt != dealt:
            self._dealt = dealt
            if seen.view.hand and not acting:
                yield telling.hand(self.scene)
        if situation and situation != self.situation:
            yield from telling.turn(self.scene)
        self.situation = situation
        step = None if interrupted(seen) else (room.match, room.settled, room.phase, room.host)
        if step and step != self._step and room.phase != "playing":
            if room.settled:
                yield telling.scores(seen)
            yield telling.next_step(seen)
        self._step = step

    def ask_in(self) -> float:
        """Seconds until `prompt` has something to say though nothing has changed."""
        left = self._patience.left(monotonic())
        return math.inf if left is None or self._asked else left

    def _interruption(self) -> Iterator[str]:
        seen, before = self.scene.seen, self._trouble
        self._trouble = telling.next_step(seen) if interrupted(seen) else ""
        if self._trouble != before:
            yield self._trouble or (
                telling.next_step(seen) if seen.frozen else _("The game goes on.")
            )
        asked, self._asked = self._asked, self._patience.run_out(monotonic())
        if self._asked and not asked:
            yield from self._question()

    def _question(self) -> list[str]:
        return [*wait_or_separate(self.scene.seen), _("Type wait, or separate to carry on.")]

    def _separate(self, _scene: RoomScene, _typed: str) -> Reply:
        return [Separate()] if self._asked else self._where_things_stand()

    def _wait(self, _scene: RoomScene, _typed: str) -> Reply:
        if self._asked:
            return [_("You are waiting. Type separate if you change your mind.")]
        return self._where_things_stand()

    def _where_things_stand(self) -> list[str]:
        if self.situation:
            return telling.turn(self.scene)
        return self._question() if self._asked else [telling.next_step(self.scene.seen)]

    def _verdict(self) -> Iterator[str]:
        """A round's "not opened" is no news, so it waits for the match's end."""
        seen, over = self.scene.seen, self.scene.seen.room.phase == "over"
        before, self._audited = self._audited, seen.audit
        if self.scene.practice or not seen.verdict or seen.audit == before:
            return
        if over or audit.mismatched(seen):
            yield audit.tally(seen) + "."
        elif seen.verdict != "not_opened":
            yield audit.latest(seen) + "."

    def refusal(self) -> list[str]:
        refused = self.scene.seen.refused
        return [self._worded(refused.refusal)] if refused else []

    def hear(self, line: str, heard: Situation | None) -> Reply:
        """`heard` is the situation that had been read out when the line arrived."""
        scene = self.scene
        if not line:
            return self._where_things_stand()
        own = (
            Command[RoomScene]("help ?", "", lambda *_any: self._help()),
            Command[RoomScene]("wait", "", self._wait),
            Command[RoomScene]("separate", "", self._separate),
            aid_command(scene.seen.game.name),
        )
        reply = obey((*own, *PLAYER_COMMANDS, *ANYWHERE), scene, line)
        if (
            reply is None
            and (reply := obey(HOST_COMMANDS, scene, line))
            and not is_host(scene.seen)
        ):
            return [self._worded(Refusal("host_only"))]
        if reply is None:
            return self._move(as_notation(line), heard)
        if scene.seen.lost and any(isinstance(p, Request) and p != Leave() for p in reply):
            return [_("Not sent: you are not connected. Try again in a moment.")]
        return reply

    def _move(self, typed: str, heard: Situation | None) -> Reply:
        seen = self.scene.seen
        try:
            if heard and heard == self.situation:
                return [Act(seen.turn, plain_for(seen.game.name).judge(seen, typed))]
            seen.game.parse(typed)
        except MalformedAction as malformed:
            return [self._worded(malformed.refusal) + " " + _("Type help for commands.")]
        except IllegalAction as illegal:
            return [self._worded(illegal.refusal)]
        if self.situation:
            return [_("Not played: you typed that before this turn was read out. Type it again.")]
        if interrupted(seen):
            return [_("Not played. {reason}").format(reason=telling.next_step(seen))]
        code = "paused" if seen.room.paused else "not_your_turn"
        reason = self._worded(Refusal("not_seated" if seen.seat is None else code))
        return [_("Not played. {reason}").format(reason=reason)]

    def _help(self) -> Reply:
        yield plain_for(self.scene.seen.game.name).how_to_move()
        yield _("Press Enter alone to hear where things stand.")
        yield from explain((*PLAYER_COMMANDS, aid_command(self.scene.seen.game.name)))
        yield from explain(HOST_COMMANDS if is_host(self.scene.seen) else ())
        yield from explain(ANYWHERE)

    def _worded(self, refusal: Refusal) -> str:
        return aloud(refusal_text(self.scene.seen.game.name, refusal))


def _network_news(before: RoomScene, scene: RoomScene) -> Iterator[str]:
    if scene.message and scene.message != before.message:
        yield scene.message
    known = {player.id for player in before.nearby}
    for player in scene.nearby:
        status = scene.invited.get(player.id, "")
        if player.id not in known:
            yield _("Nearby: {name}. Type invite and the name.").format(name=player.name)
        elif status in _INVITED and status != before.invited.get(player.id):
            yield _(_INVITED[status]).format(name=player.name)
