"""Whoever sits at a computer: plays any legal move after a moment, and keeps the game going."""

from protocol import messages as m


class Person:
    def __init__(self, process):
        self._process, self._world = process, process.world
        self._thinking = False

    def look(self):
        if not self._thinking and self._has_something_to_do(self._process.client.seen):
            self._thinking = True
            seconds = self._world.rng.uniform(0.1, 1.0) * self._world.think_seconds
            self._world.clock.after(seconds, self._process, self._act)

    def _has_something_to_do(self, seen):
        room = seen.room
        if seen.frozen or self._process.client.closed:
            return False
        if _sat_out(seen):
            return True
        if room.phase == "playing":
            return seen.my_turn and seen.view
        if room.phase == "between":
            return seen.seat is not None and not (room.settings.auto_deal or room.ready)
        return seen.hosting and self._world.clock.now > self._world.lobby_seconds

    def _act(self):
        self._thinking = False
        seen = self._process.client.seen
        if not self._has_something_to_do(seen):
            return
        if _sat_out(seen):
            self._process.send(m.SetPresence("here"))
        elif seen.room.phase == "playing":
            action = seen.game.random_action(seen.view, self._world.rng)
            self._process.send(m.Act(seen.turn, seen.game.spell(action)))
        else:
            self._process.send(m.Deal())


def _sat_out(seen):
    """By the room, after missed hands."""
    leaving = seen.hosting and seen.room.handing_over
    me = seen.seat is not None and seen.room.seats[seen.seat]
    return me and me.presence == "sitting_out" and not leaving
